"""The base of every table in `weekly-report.toml`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    ModelWrapValidatorHandler,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import ErrorDetails, InitErrorDetails, PydanticCustomError

from pipeline.language.text import Refusal, Text

Place = tuple[str | int, ...]
"""The keys and list positions that lead to a value, as in ("teams", 0, "lead")."""
Problem = tuple[Place, Text]

_MOST_LISTED = 20

_DID_YOU_MEAN = Text("Did you mean “{name}”?", "是不是想写“{name}”？")
_CHOOSE_FROM = Text("Choose from: {en}.", "可选：{zh}。")
_CHOOSE_FROM_MANY = Text("Choose from: {en} and others.", "可选：{zh} 等。")
_NONE_DEFINED = Text("None is defined.", "文件中还没有定义，请先添加。")
_UNKNOWN_KEY = Text("unknown key “{key}”. {suggestion}", "没有“{key}”这个配置项。{suggestion}")
_NOT_A_PATH = Text(
    "this path cannot be followed. Write it in full, without ~.", "无法解析这个路径。请写出完整路径，不要使用 ~。"
)
_NOT_AN_ENCODING = Text(
    'write the name of an encoding, such as "utf-8", "gbk", "cp1252" or "utf-16".',
    '请填写编码名称，如 "utf-8"、"gbk"、"cp1252" 或 "utf-16"。',
)
_NOT_A_VARIABLE = Text(
    "write the name of a variable, such as API_TOKEN, and put the token itself in .env.",
    "请填写环境变量的名称（如 API_TOKEN），令牌本身请写在 .env 中。",
)


def closest(word: str, known: Iterable[str]) -> str | None:
    """Return the known name that a mistyped one most likely means."""
    by_lower_case = {name.lower(): name for name in known}
    return next((by_lower_case[each] for each in get_close_matches(word.lower(), by_lower_case, n=1)), None)


def suggestion(word: str, known: Sequence[str]) -> Text:
    """Return a sentence that suggests the known name closest to a mistyped one, or else lists the choices."""
    if close := closest(word, known):
        return _DID_YOU_MEAN.fill(name=close)
    listed = known[:_MOST_LISTED]
    choices = _CHOOSE_FROM_MANY if len(known) > _MOST_LISTED else _CHOOSE_FROM
    return choices.fill(en=", ".join(listed), zh=list(listed)) if known else _NONE_DEFINED


def nearest(word: str, known: list[str]) -> str:
    """Return `suggestion` in English, for an error about a command's options."""
    return suggestion(word, known).en


class UnknownKey(Refusal):
    """A table has a key that it does not take. `meant` is the key that it resembles, if any."""

    def __init__(self, key: str, known: Sequence[str]) -> None:
        super().__init__(_UNKNOWN_KEY.fill(key=key, suggestion=suggestion(key, known)))
        self.key, self.meant = key, closest(key, known)


class Config(BaseModel):
    """An immutable table of settings that refuses unknown keys, and reports all of its errors together.

    A validator refuses a value by raising `Refusal`, whose text the admin reads in their own language.
    """

    # Errors never echo their input: a mistyped table may hold a secret.
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True, hide_input_in_errors=True, defer_build=True)

    @classmethod
    def wrong_names(cls, table: Mapping[str, Any]) -> Iterable[Problem]:
        """Return the problems with the names by which the table's parts refer to one another.

        The table is as it was written, so that these are found whatever else is wrong with it.
        """
        return ()

    @model_validator(mode="wrap")
    @classmethod
    def _find_every_error(cls, table: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(table, dict):
            return validate(table)
        known = list(cls.model_fields)
        unknown = [UnknownKey(key, known) for key in table if key not in known]
        misspelt = {each.meant for each in unknown if each.meant and each.meant not in table}
        errors = [_error((each.key,), each) for each in unknown]
        errors += [_error(place, Refusal(text)) for place, text in cls.wrong_names(table)]
        failed: list[InitErrorDetails] = []
        try:
            valid = validate(table)
            if not errors:
                return valid
        except ValidationError as error:
            failed = [_again(each) for each in error.errors() if misspelt.isdisjoint(each["loc"][:1])]
        wrong = misspelt.union(str(each["loc"][0]) for each in failed)
        errors += failed + cls._errors_between_keys(table, wrong, validate)
        raise ValidationError.from_exception_data(cls.__name__, errors, hide_input=True)

    @classmethod
    def _errors_between_keys(
        cls, table: dict[str, Any], wrong: set[str], validate: ModelWrapValidatorHandler[Self]
    ) -> list[InitErrorDetails]:
        """Run the checks on the whole table, which pydantic skips after any error, unless they read a wrong key."""
        decorators = cls.__pydantic_decorators__.model_validators.values()
        errors = []
        for check in (each.func for each in decorators if each.info.mode == "after"):
            try:
                rest = validate({key: value for key, value in table.items() if key not in wrong})
                for key in wrong:
                    vars(rest).pop(key, None)
                check(rest)
            except (ValidationError, AttributeError):
                continue
            except ValueError as error:
                errors.append(_error((), error))
        return errors


def _again(error: ErrorDetails) -> InitErrorDetails:
    """Return an error in the form in which it can be raised again. Not all of pydantic's types can be given by name."""
    kind = PydanticCustomError(error["type"], error["msg"], error.get("ctx"))
    return {"type": kind, "loc": error["loc"], "input": None}


def _error(place: Place, error: ValueError) -> InitErrorDetails:
    return {"type": "value_error", "loc": place, "input": None, "ctx": {"error": error}}


def resolve_path(path: Path, info: ValidationInfo) -> Path:
    """Return the absolute form of a path that is relative to the settings file."""
    folder: Path = (info.context or {}).get("folder", Path.cwd())
    try:
        return (folder / path.expanduser()).resolve()
    except (RuntimeError, ValueError, OSError):
        raise Refusal(_NOT_A_PATH) from None


ConfigPath = Annotated[Path, AfterValidator(resolve_path)]
"""A path that is relative to the settings file."""


def _check_encoding(name: str) -> str:
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise Refusal(_NOT_AN_ENCODING) from None
    return name


def _check_variable_name(name: str) -> str:
    # Many tokens would pass for a name, and a name is shown in errors.
    if not re.fullmatch(r"[A-Za-z_]\w*", name) or re.search(r"(?=.*[a-z])[^\W_]{24}", name):
        raise Refusal(_NOT_A_VARIABLE)
    return name


Encoding = Annotated[str, AfterValidator(_check_encoding)]
VariableName = Annotated[str, AfterValidator(_check_variable_name)]
"""The type of a `*_env` setting."""
