"""Reads the files that `eval` takes, which have one JSON object on each line."""

import json
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

LARGEST_FILE = 50_000_000
"""In bytes: some ten thousand weeks."""
_Row = TypeVar("_Row", bound=BaseModel)


class CasesError(Exception):
    """A file of cases or claims cannot be used. The message names the file, the line and the fix."""


def read_json_lines(file: Traversable, kind: type[_Row], noun: str) -> Iterator[tuple[str, _Row]]:
    """Yield each row with its place in the file, or raise CasesError. `noun` is what messages call a row."""
    text = _text_of(file)
    if not text.strip():
        raise CasesError(f"{file} has no {noun}s. Write each {noun} as one JSON object on one line.")
    # Not `splitlines`: a JSON string may hold U+2028.
    for number, line in enumerate(text.split("\n"), 1):
        where = f"{file}, line {number}"
        try:
            if line.strip():
                yield where, kind.model_validate(json.loads(line))
        except ValidationError as error:
            first = error.errors()[0]
            key = "".join(f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in first["loc"])
            problem = first["msg"].removeprefix("Value error, ")
            raise CasesError(": ".join(filter(None, [where, key.lstrip("."), problem]))) from None
        except (ValueError, RecursionError):
            raise CasesError(f"{where} is not JSON. Write each {noun} as one object on one line.") from None


def _text_of(file: Traversable) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise CasesError(f"{file} is over {LARGEST_FILE // 1_000_000} MB. Split it, and score each part.")
        return data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError:
        raise CasesError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise CasesError(f"{file} cannot be read: {error.strerror}.") from None
