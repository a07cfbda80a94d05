"""The sorts of change. `[impact] types` names them, and lines store them."""

from enum import StrEnum


class Type(StrEnum):
    """What sort of change it is."""

    SECURITY = "security"
    RELEASE = "release"
    BREAKING = "breaking"
    FEATURE = "feature"
    PERFORMANCE = "performance"
    FIX = "fix"
    CHANGE = "change"
    REVERT = "revert"
    REFACTOR = "refactor"
    DOCS = "docs"
    TESTS = "tests"
    DEPENDENCIES = "dependencies"
    BUILD = "build"
    STYLE = "style"
    CHORE = "chore"


CHORES = (Type.DOCS, Type.TESTS, Type.DEPENDENCIES, Type.BUILD, Type.STYLE, Type.CHORE)
"""The sorts that are routine, unless they are large or most of a week."""
