"""The base of every table in `weekly-report.toml`."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, ValidationInfo, model_validator

_MOST_LISTED = 20


def nearest(word: str, known: list[str]) -> str:
    """Return a sentence that suggests the known name closest to a mistyped one, or else lists the choices."""
    close = get_close_matches(word.lower(), known, n=1)
    if close:
        return f"Did you mean “{close[0]}”?"
    more = " and others" if len(known) > _MOST_LISTED else ""
    return f"Choose from: {', '.join(known[:_MOST_LISTED])}{more}." if known else "None is defined."


class Config(BaseModel):
    """An immutable table of settings that refuses unknown keys."""

    # Errors never echo their input: a mistyped table may hold a secret.
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, hide_input_in_errors=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, table: Any) -> Any:
        known = list(cls.model_fields)
        if isinstance(table, dict) and (unknown := [key for key in table if key not in known]):
            raise ValueError(" ".join(f"unknown key “{key}”. {nearest(key, known)}" for key in unknown))
        return table


def _resolve_path(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path.cwd())
    return (folder / path.expanduser()).resolve()


ConfigPath = Annotated[Path, AfterValidator(_resolve_path)]
"""A path that is relative to the settings file."""


def _check_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise ValueError('write the name of an encoding, such as "utf-8", "gbk", "cp1252" or "utf-16"') from None
    return name


def _check_variable_name(name: str) -> str:
    # Many tokens would pass for a name, and a name is shown in errors.
    if not re.fullmatch(r"[A-Za-z_]\w*", name) or re.search(r"(?=.*[a-z])[^\W_]{24}", name):
        raise ValueError("write the name of a variable, such as API_TOKEN, and put the token itself in .env")
    return name


Encoding = Annotated[str, AfterValidator(_check_encoding)]
VariableName = Annotated[str, AfterValidator(_check_variable_name)]
"""The type of a `*_env` setting."""
