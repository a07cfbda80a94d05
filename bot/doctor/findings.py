"""The result of a check."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pipeline.language.text import Text

PEOPLE, TEAMS = Text("{n} people", "{n} 人"), Text("{n} teams", "{n} 个团队")
SOURCE = Text("source {name}", "数据源 {name}")
_MORE = Text("{en} and {rest} more", "{zh} 等")
_LINE = Text("{verdict} {about}: {text}", "{verdict} {about}：{text}")


class Verdict(StrEnum):
    """How a check came out. The value is the sign that begins its line."""

    FINE = "✓"
    NOTE = "⚠"
    BROKEN = "✗"
    LOOK = "?"
    """The admin must check this by eye."""


@dataclass(frozen=True)
class Finding:
    """One line of the doctor's output."""

    verdict: Verdict
    about: str | Text
    """What was checked. It is a key of the settings where there is one, and so the same in every language."""
    text: Text
    kind: Text | None = None
    """What a summary calls `n` findings like this, as in "{n} sources". With none, it always has its own line."""
    name: str = ""
    """What a summary calls this one among those with the same trouble."""
    stops_drafts: bool = False
    """It is not broken, and yet someone gets no draft for it."""
    only_in_full: bool = False

    @property
    def line(self) -> Text:
        return _LINE.fill(verdict=self.verdict.value, about=self.about, text=self.text)


def first_few(names: Sequence[str], most: int = 5) -> Text:
    """Return the first different names, and then how many more there are."""
    different = list(dict.fromkeys(names))
    first, rest = different[:most], len(different) - most
    if rest <= 1:
        return Text.same("{names}").fill(names=different)
    return _MORE.fill(en=", ".join(first), zh=first, rest=rest)
