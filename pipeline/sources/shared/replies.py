"""Helpers for the models that read a service's JSON."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import (
    AliasChoices,
    AliasPath,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    WrapValidator,
)
from pydantic.alias_generators import to_camel

T = TypeVar("T")


def _none_if_invalid(given: object, validate: Callable[[object], object]) -> object:
    try:
        return validate(given)
    except ValidationError:
        return None


Lenient = Annotated[T | None, WrapValidator(_none_if_invalid)]
"""A detail that must not fail a read. It is None if it has an unexpected shape."""
LenientText = Annotated[str, BeforeValidator(lambda given: given if isinstance(given, str) else "")]
"""Text that must not fail a read. It is empty if it is null or of another type."""


class CamelModel(BaseModel):
    """A model of JSON whose keys are in camelCase. An id may come as a number."""

    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


def field_at(*names: str, **options: Any) -> Any:
    """Return a field that is read from the first of these dotted names that a reply has."""
    return Field(validation_alias=AliasChoices(*(AliasPath(*name.split(".")) for name in names)), **options)
