from tests.pipeline.sources.git.conftest import repo

__all__ = ["repo"]
