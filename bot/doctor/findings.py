"""What a check has to say."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pipeline.language.text import Language, Text

_MOST_NAMED = 5
_MORE = Text("{count} more", "另外 {count} 个")
_LINE = Text("{verdict} {about}: {text}", "{verdict} {about}：{text}")


class Verdict(StrEnum):
    FINE = "✓"
    NOTE = "⚠"
    BROKEN = "✗"
    LOOK = "?"
    """Only a person can tell."""


@dataclass(frozen=True)
class Finding:
    verdict: Verdict
    about: str
    """A key of the settings where there is one, and so the same in every language."""
    text: Text

    def line(self, language: Language) -> str:
        return _LINE(language, verdict=self.verdict.value, about=self.about, text=self.text)


def first_few(names: Sequence[str]) -> list[str | Text]:
    different = list(dict.fromkeys(names))
    rest = len(different) - _MOST_NAMED
    return [*different[:_MOST_NAMED], *([_MORE.fill(count=rest)] if rest > 0 else [])]
