from tests.pipeline.git.conftest import repo

__all__ = ["repo"]
