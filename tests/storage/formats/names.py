"""The names that a release leaves in messages and in the database, each with the arguments that it may carry.

`tests.storage.formats.unfinished` keeps them with its Fridays, which cannot show every button.
"""

import json
from collections.abc import Callable, Mapping
from inspect import signature
from pathlib import Path

from handlers import features
from storage.jobs import JobKind
from tests.storage.formats import files

FOLDER = Path(__file__).parent / "names"
_MOST_ARGUMENTS = 6


def understood() -> set[str]:
    """Return every name that today's code handles. A handler's name comes once for each number of arguments."""
    return {
        *_calls("button", features.BUTTONS, given=1),
        *_calls("form", features.FORMS, given=2),
        *_calls("post", features.POSTS, given=1),
        *(f"scheduled {kind}" for kind in features.SCHEDULED),
        *(f"job {kind}" for kind in JobKind),
    }


def keep(label: str) -> None:
    files.write(FOLDER / f"{label}.json", json.dumps(sorted(understood()), indent=0) + "\n")


def _calls(sort: str, handlers: Mapping[str, Callable], given: int) -> set[str]:
    """`given` is how many arguments the bot passes before the stored ones."""
    return {
        f"{sort} {name} {count}"
        for name, handler in handlers.items()
        for count in range(_MOST_ARGUMENTS + 1)
        if _takes(handler, given + count)
    }


def _takes(handler: Callable, count: int) -> bool:
    try:
        signature(handler).bind(*range(count))
    except TypeError:
        return False
    return True
