"""The result of a check."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pipeline.language.text import Language, Text

_MOST_NAMED = 5
_MORE = Text("{count} more", "另外 {count} 个")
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
    about: str
    """What was checked. It is a key of the settings where there is one, and so the same in every language."""
    text: Text

    def line(self, language: Language) -> str:
        return _LINE(language, verdict=self.verdict.value, about=self.about, text=self.text)


def first_few(names: Sequence[str]) -> list[str | Text]:
    """Return the first five different names, and then how many more there are."""
    different = list(dict.fromkeys(names))
    rest = len(different) - _MOST_NAMED
    return [*different[:_MOST_NAMED], *([_MORE.fill(count=rest)] if rest > 0 else [])]
