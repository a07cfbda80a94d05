"""`Text`, which holds a message in English and Chinese, and helpers for plain strings."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from string import Formatter
from typing import Literal

Language = Literal["en", "zh"]
LANGUAGES: dict[Language, str] = {"en": "English", "zh": "中文"}
HAN = "\u3400-\u9fff"
"""Chinese characters, for use inside a pattern's square brackets."""
_ANY_HAN = re.compile(f"[{HAN}]")


@dataclass(frozen=True)
class Text:
    """One sentence in English and Chinese. Stored values keep both, so each reader gets their own.

    Placeholders are `str.format`'s. A `Text` argument follows the language, a date reads "31 March" or
    "3月31日", a list is joined as in a sentence, and `{n:change|changes}` picks a word by number.
    """

    en: str
    zh: str

    def __call__(self, language: Language, /, **values: object) -> str:
        pattern = self.zh if language == "zh" else self.en
        return _Formatter(language).format(pattern, **values) if values else pattern

    def fill(self, **values: object) -> "Text":
        """Return the text with its placeholders filled in both languages."""
        return Text(self("en", **values), self("zh", **values))

    @classmethod
    def same(cls, text: str) -> "Text":
        """Return a text that is the same in both languages."""
        return cls(text, text)


class _Formatter(Formatter):
    def __init__(self, language: Language) -> None:
        self.language = language

    def format_field(self, value: object, format_spec: str) -> str:
        chinese = self.language == "zh"
        match value:
            case int() if "|" in format_spec:
                return format_spec.split("|")[value != 1]
            case Text():
                return value(self.language)
            case datetime():
                return f"{self.format_field(value.date(), '')} {value:%H:%M}"
            case date():
                return f"{value.month}月{value.day}日" if chinese else f"{value.day} {value:%B}"
            case list() | tuple():
                words = [self.format_field(each, "") for each in value]
                if chinese or len(words) < 2:
                    return "、".join(words)
                return f"{', '.join(words[:-1])} and {words[-1]}"
        return format(value, format_spec)


def is_chinese(text: str) -> bool:
    """Return whether the text has any Chinese character."""
    return bool(_ANY_HAN.search(text))


def fold(text: str) -> str:
    """Return the text with full-width characters and curly apostrophes as ASCII. Every character keeps its index."""
    if text.isascii():
        return text
    return "".join(plain if len(plain := unicodedata.normalize("NFKC", c)) == 1 else c for c in text).replace("’", "'")


def normalise(text: str) -> str:
    """Return the text in lower case, with full-width characters as ASCII and single spaces between its words."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def has_words(text: str, name: str) -> bool:
    """Return whether the text has each word of the name, in any case and in the singular or the plural."""
    words, text = re.findall(r"[^\W_]+", name.casefold()), text.casefold()
    return all(re.search(rf"(?<![a-z]){re.escape(word.removesuffix('s'))}", text) for word in words)


def has_phrase(text: str, phrase: str) -> bool:
    """Return whether the text has the phrase whole, in any letter case, singular or plural."""
    if is_chinese(phrase):
        return phrase in text
    singular = phrase[:-1] if re.fullmatch(r"[A-Za-z]{3,}s", phrase) else phrase
    return bool(re.search(rf"(?<![a-z\d]){re.escape(singular)}(?:e?s)?(?![a-z\d])", text, re.IGNORECASE))


def width(text: str) -> int:
    """Return a length that is fair to both languages: a Chinese character says about as much as three letters."""
    return len(text) + 2 * len(_ANY_HAN.findall(text))


def spaced(text: str) -> str:
    """Return Chinese text with a space between its characters and any Latin word or number beside them."""
    return re.sub(rf"(?<=[{HAN}])(?=[A-Za-z\d])|(?<=[A-Za-z\d])(?=[{HAN}])", " ", text)


def shorten(text: str, length: int) -> str:
    """Return the text cut to at most `length` characters, with an ellipsis last if it was longer."""
    return text if len(text) <= length else text[: length - 1] + "…"


def printable(text: str) -> str:
    """Return the text without the control characters that would steer a terminal or reverse its direction."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]", "", text)


class Refusal(ValueError):
    """Something a person asked for cannot be done. The text says why, and what to do next.

    It is a ValueError so that a validator of the settings can raise it, and pydantic goes on to the other keys.
    """

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


def name_some(names: Sequence[str], many: Text) -> Text:
    """Return up to four names as a list. Of more, three are named and `many` counts the rest."""
    if len(names) <= 4:
        return Text.same("{names}").fill(names=list(names))
    return many.fill(en=", ".join(names[:3]), zh=list(names[:3]), rest=len(names) - 3, total=len(names))


def all_of(causes: Iterable[Text | None]) -> Text | None:
    """Return the distinct causes joined into one, or None if there are none."""
    found = list(dict.fromkeys(filter(None, causes)))
    return Text("; ".join(each.en for each in found), "；".join(each.zh for each in found)) if found else None
