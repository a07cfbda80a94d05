"""Whole weeks and months that cross features, on the platforms and databases that the handlers' tests use."""

from tests.handlers.conftest import closed_office, database, fake, office, pytest_generate_tests

__all__ = ["closed_office", "database", "fake", "office", "pytest_generate_tests"]
