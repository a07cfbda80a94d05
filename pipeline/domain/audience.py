"""The `[[audiences]]` tables, and the four built-in ones."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from pipeline.domain.config import Config
from pipeline.language.text import Text

Subject = Annotated[str, Field(min_length=1, max_length=40)]
"""A topic that the rules know, or else a word to look for."""


class Audience(Config):
    """A card that describes one kind of reader: what their version of a report includes, and how long it is."""

    name: str = Field(pattern=r"^[a-z][a-z0-9_-]{0,31}$")
    label: str = Field(default="", max_length=40)
    cares_about: tuple[Subject, ...] = Field(default=("results", "blockers", "plans"), max_length=30)
    """The subjects to include, the most important first."""
    leaves_out: tuple[Subject, ...] = Field(default=(), max_length=30)
    must_include: tuple[Subject, ...] = Field(default=(), max_length=5)
    """The subjects that the version must either cover or list as missing."""
    length: int = Field(default=600, ge=100, le=20_000)
    """The most that the version may take, in Chinese characters. Three Latin letters count as one."""
    conclusion_first: bool = False

    @property
    def title(self) -> Text:
        return _TITLES[self.name] if self.name in _TITLES and not self.label else Text.same(self.label or self.name)


_TITLES = {
    "lead": Text("Team lead", "团队负责人"),
    "pm": Text("PM", "产品经理"),
    "hrbp": Text("HRBP", "HRBP"),
    "director": Text("Director", "总监"),
}
_PRODUCT_CHANGES = ("releases", "features", "fixes", "performance", "security")
_BUILT_IN: dict[str, dict[str, object]] = {
    "lead": {
        "cares_about": ("blockers", "results", "plans", "collaboration", "blocker_plans", "reflection"),
        "leaves_out": ("routine",),
        "length": 1500,
    },
    "pm": {
        "cares_about": (*_PRODUCT_CHANGES, "blockers", "plans", "blocker_plans"),
        "leaves_out": ("routine", "refactoring"),
        "must_include": ("releases",),
    },
    "hrbp": {
        "cares_about": ("collaboration", "highlights", "blockers"),
        "leaves_out": ("routine", "refactoring"),
        "must_include": ("collaboration",),
        "length": 400,
    },
    "director": {
        "cares_about": ("figures", "security", "releases", "blockers", "highlights"),
        "leaves_out": ("routine", "refactoring"),
        "must_include": ("figures",),
        "length": 200,
        "conclusion_first": True,
    },
}


def audiences(configured: Iterable[Audience] = ()) -> dict[str, Audience]:
    """Return all cards by name. A table that names a built-in card changes only the keys that it sets."""
    cards = dict(_BUILT_IN)
    for each in configured:
        cards[each.name] = cards.get(each.name, {}) | each.model_dump(exclude_unset=True)
    return {name: Audience.model_validate(card | {"name": name}) for name, card in cards.items()}
