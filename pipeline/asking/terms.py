"""The terms by which a question finds a line: English stems, pairs of Chinese characters, and the line's kind.

They are stored in an index, so a change here needs a migration that fills it again.
"""

import re
from enum import StrEnum
from functools import lru_cache

from snowballstemmer import stemmer

from pipeline.domain.change_type import Type
from pipeline.domain.item import DONE, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import HAN, normalise

_WORD = re.compile(rf"[{HAN}]+|[a-z]+-\d+|v?\d+(?:\.\d+)+|[^\W_{HAN}]+")
_LONGEST = 40
_A_RELEASE = re.compile(r"\b(?:released|launched|went live)\b|发布|上线|发版", re.IGNORECASE)
_FUNCTION_WORDS = frozenset(
    re.findall(r"\w+", "a an and are as at be by for from in into is it its of on or that the this to was were with")
)


class LineSort(StrEnum):
    """What a line tells. Each value is a term that no word can be."""

    DONE = "#done"
    RELEASE = "#release"
    ONGOING = "#ongoing"
    PLAN = "#plan"
    RISK = "#risk"


_SORTS = {Kind.ONGOING: LineSort.ONGOING, Kind.PLAN: LineSort.PLAN, Kind.RISK: LineSort.RISK}


def terms_of(text: str) -> list[str]:
    """Return the text's terms in their order."""
    terms = []
    for word in _WORD.findall(normalise(text)):
        if re.match(f"[{HAN}]", word):
            terms += [word[at : at + 2] for at in range(max(1, len(word) - 1))]
        elif word not in _FUNCTION_WORDS and len(word) <= _LONGEST:
            terms.append(_stem(word))
            # “1.76” finds 1.76.0, and “arm” finds arm64.
            terms += [_stem(found[0])] if (found := re.match(r"v?\d+\.\d+(?=\.)|[a-z]{3,}(?=\d+$)", word)) else []
    return terms


def sorts_of(item: Item, report: Report) -> set[LineSort]:
    kind = report.template.kind_of(item)
    if kind not in (*DONE, Kind.COLLABORATION):
        return {_SORTS.get(kind, LineSort.DONE)}
    is_a_release = item.type is Type.RELEASE or _A_RELEASE.search(item.text)
    return {LineSort.DONE, LineSort.RELEASE} if is_a_release else {LineSort.DONE}


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    # A stemmer keeps its word while it works, so threads cannot share one.
    return word.removeprefix("v") if word[-1].isdigit() and "." in word else str(stemmer("english").stemWord(word))
