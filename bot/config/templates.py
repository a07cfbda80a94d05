"""The `[[templates]]` tables of `weekly-report.toml`."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from bot.config.names import all_different, all_known
from bot.config.teams import Id
from pipeline.domain import template
from pipeline.domain.config import Config
from pipeline.domain.item import REFERENCE, REMOVED, Impact, Kind
from pipeline.language.text import Text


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

    @model_validator(mode="after")
    def _fields_fit_together(self) -> Self:
        keys = [field.key for field in self.fields]
        all_different("field key", [*keys, REFERENCE, REMOVED])
        summarised = [each.summary_of for each in self.fields if each.summary_of]
        all_known("field", [self.reflection_in, self.blocker_plan_in, *summarised], keys)
        if not any(Kind.RISK in field.takes for field in self.fields):
            raise ValueError('no field takes blockers. Add "risk" to the `takes` of one.')
        return self

    def template(self) -> template.Template:
        fields = tuple(each.field() for each in self.fields)
        return template.Template(self.name, fields, self.reflection_in, self.blocker_plan_in, self.links)
