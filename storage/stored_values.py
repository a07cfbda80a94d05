"""Turns values into what a column holds, and JSON or rows back into dataclasses."""

from functools import cache
from hashlib import sha256
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import TypeAdapter

T = TypeVar("T")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_json(value: object) -> str:
    """Return a dataclass as JSON for a column. Its fields are part of the stored format: add them with defaults."""
    kind: type = type(value)
    return _adapter(kind).dump_json(value).decode()


def from_json(kind: type[T], text: str) -> T:
    key: type = kind
    value: T = _adapter(key).validate_json(text)
    return value


def from_row(kind: type[T], row: sa.Row[*tuple[Any, ...]], **converted: object) -> T:
    """Return a dataclass with each field taken from `converted`, or else from the row's column of the same name."""
    plain = {name: getattr(row, name) for name in kind.__annotations__ if name not in converted}
    return kind(**plain, **converted)


def hash_secret(secret: str) -> str:
    """Return what is stored of a token or a link code. The bot makes both at random, so the hash has no salt."""
    return sha256(secret.encode()).hexdigest()
