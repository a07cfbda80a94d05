"""Helpers for the models that read a service's JSON."""

from typing import Any

from pydantic import AliasChoices, AliasPath, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel


class CamelModel(BaseModel):
    """A model of JSON whose keys are in camelCase. An id may come as a number."""

    model_config = ConfigDict(alias_generator=to_camel, coerce_numbers_to_str=True)


def field_at(*names: str, **options: Any) -> Any:
    """Return a field that is read from the first of these dotted names that a reply has."""
    return Field(validation_alias=AliasChoices(*(AliasPath(*name.split(".")) for name in names)), **options)
