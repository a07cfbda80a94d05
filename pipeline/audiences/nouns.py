"""Finds a card's subject in a line of either language: “refund” finds 退款."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from pipeline.language.text import HAN, has_phrase


def mentions(text: str, subject: str) -> bool:
    """Return whether the text has the subject as written or, if that is made of known nouns, each of those."""
    if has_phrase(text, subject):
        return True
    nouns, text = _nouns_of(subject.casefold().strip()), text.replace("-", " ")
    return bool(nouns) and all(any(has_phrase(text, word) for word in _words_for()[noun]) for noun in nouns)


def _nouns_of(subject: str) -> list[str]:
    """Return the subject cut into known nouns, the longest first, or nothing if it has any other word."""
    tokens, known, nouns = re.findall(rf"[{HAN}]|[^\W_{HAN}]+", subject), _words_for(), []
    while tokens:
        for size in range(len(tokens), 0, -1):
            phrase = ("" if re.match(f"[{HAN}]", tokens[0]) else " ").join(tokens[:size])
            if noun := next((each for each in (phrase, phrase.removesuffix("s")) if each in known), None):
                break
        else:
            return []
        nouns.append(noun)
        tokens = tokens[size:]
    return nouns


@cache
def _words_for() -> Mapping[str, set[str]]:
    words: dict[str, set[str]] = {}
    for line in (files(__package__) / "nouns.txt").read_text(encoding="utf-8").splitlines()[1:]:
        row = [word.replace("_", " ") for word in line.split()]
        for word in row:
            words.setdefault(word, set()).update(row)
    return words
