"""Checks a sentence against its evidence as far as code can. What is left is the checker's to judge."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import pairwise

from pipeline.language.inflection import IRREGULAR_PAST
from pipeline.language.text import HAN, Language, is_chinese, printable, width
from pipeline.writing.claims import FactClaim, Progress, Rejection, Rule
from pipeline.writing.factcheck.figures import Figure, read_figures
from pipeline.writing.factcheck.names import unknown_names, unknown_references, without_references

LONGEST_SENTENCE = 270
"""By `width`: some 40 words, or 90 Chinese characters."""
_MARKUP = re.compile(r"[<>\[\]{}*|\\]|[^\w\s!-~。、“”‘’–—…→×·¥€《》「」【】]")
_SMALL_COUNTS = [str(number) for number in range(11)]
_STILL_OPEN = re.compile(
    r"^(?:\w+ing|started|began|continued|worked)\b(?! (?:now|no longer|has|have)\b)"
    r"|\b(?:in progress|in review|under way|underway|being|blocked|waiting|stuck|delayed|yet|will)\b"
    r"|^正|正在|[行发审]中|继续|^已?开始|着手|计划|尚未|仍在|等待|待[评合]|受阻|阻塞|延期|推迟",
    re.IGNORECASE,
)
_PAST = "|".join(past for verb, past in IRREGULAR_PAST.items() if past != verb)
_DONE = re.compile(
    rf"^(?:\w+[^e]ed|{_PAST})\b|\b(?:now|no longer|ha(?:s|ve) been)\b|已(?![知有])|完成了|^..了|不再", re.IGNORECASE
)


def check_form(claim: FactClaim, language: Language) -> Rejection | None:
    """Return why the sentence cannot be a line of a report in this language, or None if it can."""
    sentence, evidence = _normal(claim.sentence), _normal(" ".join(claim.evidence))
    if len(sentence.splitlines()) != 1 or width(sentence) > LONGEST_SENTENCE or printable(sentence) != sentence:
        return Rejection(Rule.FORM, "not one short line")
    if marks := [mark for mark in _MARKUP.findall(sentence) if mark not in evidence]:
        return Rejection(Rule.FORM, marks[0])
    is_mostly_chinese = 3 * len(re.findall(f"[{HAN}]", sentence)) > len(sentence)
    is_wrong = not is_chinese(sentence) if language == "zh" else is_mostly_chinese
    return Rejection(Rule.LANGUAGE, language) if is_wrong else None


def check_facts(claim: FactClaim) -> Rejection | None:
    """Return the first fact in the sentence that its evidence lacks or contradicts, or None."""
    return next(_rejections(claim), None)


def _rejections(claim: FactClaim) -> Iterator[Rejection]:
    sentence, entries = _normal(claim.sentence), [_normal(each) for each in claim.evidence]
    evidence = "\n".join(entries)
    yield from (Rejection(Rule.REFERENCE, each) for each in unknown_references(sentence, evidence))
    said = read_figures(without_references(sentence))
    known = [figure for entry in entries for figure in read_figures(without_references(entry))]
    for figure in said:
        same = [each for each in known if _is_the_same(figure, each)]
        if not same and not _is_left_to_the_checker(figure, sentence, entries, known):
            yield Rejection(Rule.FIGURE, figure.written)
        elif same and all(_is_reversed(figure, each) for each in same):
            yield Rejection(Rule.DIRECTION, figure.written)
    yield from (Rejection(Rule.DIRECTION, each) for each in _changes_against_their_verb(said))
    yield from (Rejection(Rule.NAME, each) for each in unknown_names(sentence, evidence))
    if claim.status is not Progress.FINISHED and not _STILL_OPEN.search(sentence) and (done := _DONE.search(sentence)):
        yield Rejection(Rule.STATUS, done[0])


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("`", "")


def _is_the_same(said: Figure, known: Figure) -> bool:
    """Return whether two figures are one amount. A sentence may leave out a date's year."""
    return said.amount == known.amount or (
        said.unit == known.unit == "date" and str(said.value)[0] == "-" and str(known.value).endswith(str(said.value))
    )


def _is_left_to_the_checker(figure: Figure, sentence: str, entries: Sequence[str], known: Sequence[Figure]) -> bool:
    """Return whether a figure that the evidence does not state may still follow from it.

    “Doubled” may sum up a change, and a bare number may count what the evidence lists or come from a name like “http2”.
    """
    if figure.unit:
        return (
            figure.unit in ("x", "%") and figure.written not in sentence and any(each.place == "from" for each in known)
        )
    number = str(figure.value)
    in_digits = re.compile(rf"(?<![\d.]){re.escape(number)}(?!\.?\d)")
    may_count = number in _SMALL_COUNTS and (int(number) <= len(entries) or not in_digits.search(sentence))
    return may_count or any(map(in_digits.search, entries))


def _is_reversed(said: Figure, known: Figure) -> bool:
    """Return whether an amount has moved to the other end of a change, or its limit or its verb has turned round."""
    if {said.bound, known.bound} == {"<", ">"} or {said.trend, known.trend} == {"up", "down"}:
        return True
    return bool(said.place and known.place) and said.place != known.place and not (said.bound or known.bound)


def _changes_against_their_verb(figures: Sequence[Figure]) -> Iterator[str]:
    """Yield the end of each change such as “raised from 850 to 320 ms”."""
    for start, end in pairwise(figures):
        is_a_change = (start.place, end.place, start.unit) == ("from", "to", end.unit)
        if not (is_a_change and isinstance(start.value, Decimal) and isinstance(end.value, Decimal)):
            continue
        if start.trend == ("up" if end.value < start.value else "down"):
            yield end.written
