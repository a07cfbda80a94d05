"""The settings that say which changes matter more, or less, than their words and size show."""

from collections.abc import Mapping

from pipeline.domain.change_type import Type
from pipeline.domain.config import Config
from pipeline.domain.item import Impact


class ImpactRules(Config):
    """The `[impact]` table. Security fixes and releases rank high whatever their paths."""

    high_paths: tuple[str, ...] = ()
    """A change to any of these is high, unless it is a chore."""
    medium_paths: tuple[str, ...] = ()
    """A change to any of these is never routine: `docs/` for a team of writers."""
    low_paths: tuple[str, ...] = ()
    """A change to nothing but these, docs, tests, build files and dependencies is routine."""
    types: Mapping[Type, Impact] = {}
