"""The `[[templates]]` tables of `weekly-report.toml`."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from bot.config import names
from bot.config.teams import Id
from pipeline.domain import template
from pipeline.domain.config import Config, Problem
from pipeline.domain.item import Impact, Kind
from pipeline.language.text import Refusal, Text

_NO_BLOCKERS = Text(
    'no field takes blockers. Add "risk" to the `takes` of one.',
    '没有字段接收风险与阻塞。请在某个字段的 `takes` 中加入 "risk"。',
)


class Label(Config):
    """A field's label in both languages."""

    en: str = Field(min_length=1)
    zh: str = Field(min_length=1)


class FieldConfig(Config):
    """One field of a template."""

    key: str = Field(pattern=r"^[a-z][a-z0-9_]{0,31}$")
    label: Annotated[Label, BeforeValidator(lambda v: {"en": v, "zh": v} if isinstance(v, str) else v)]
    takes: tuple[Kind, ...] = ()
    min_impact: Impact = Impact.LOW
    max_items: int | None = Field(default=None, ge=1)
    required: bool = False
    limit: int | None = Field(default=None, ge=1)
    unit: template.Unit = template.Unit.CODE_POINTS
    summary_of: str | None = None

    def field(self) -> template.Field:
        return template.Field(**{**dict(self), "label": Text(self.label.en, self.label.zh)})


class TemplateConfig(Config):
    """One `[[templates]]` table."""

    name: Id
    fields: tuple[FieldConfig, ...] = Field(min_length=1, max_length=20)
    reflection_in: str
    blocker_plan_in: str
    links: bool = True

    @classmethod
    def wrong_names(cls, table: Mapping[str, Any]) -> Iterator[Problem]:
        return names.in_template(table)

    @model_validator(mode="after")
    def _takes_blockers(self) -> Self:
        if not any(Kind.RISK in field.takes for field in self.fields):
            raise Refusal(_NO_BLOCKERS)
        return self

    def template(self) -> template.Template:
        fields = tuple(each.field() for each in self.fields)
        return template.Template(self.name, fields, self.reflection_in, self.blocker_plan_in, self.links)
