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
_NUMBER = re.compile(r"\d+(?:\.\d+)*")
_SMALL_COUNTS = [str(number) for number in range(11)]
_PAST = "|".join(past for verb, past in IRREGULAR_PAST.items() if past != verb)
_OPENS_AS_DONE = re.compile(
    rf"^(?!started|began|continued|worked|embed)(?:\w+[^e]ed|{_PAST})\b|^已(?![知有]|经?(?:开始|着手))|^(?!开始).{{2}}了",
    re.IGNORECASE,
)
_OPENS_AS_UNDER_WAY = re.compile(
    r"^(?:\w+ing|started|began)\b(?! (?:now|no longer|has|have)\b)|正在|^正|^计划", re.IGNORECASE
)
_HOLDS_NOW = re.compile(r"\b(?:now|no longer)\b|现已|已经?(?:完成|上线|发布|支持)", re.IGNORECASE)
_WAS_FINISHED = re.compile(r"\b(?:was|were|is|are|been) (?:completed|finished|shipped|released|merged|done)$")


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
    # A blocker tells what has happened, such as “the certificate has expired”, so its tense says nothing.
    if claim.status in (Progress.IN_PROGRESS, Progress.PLANNED) and (done := _told_as_done(sentence)):
        yield Rejection(Rule.STATUS, done[0])


def _told_as_done(sentence: str) -> re.Match[str] | None:
    """Return the words that tell work as done. After “Adding…”, a word such as “now” only describes the goal."""
    holds_now = None if _OPENS_AS_UNDER_WAY.search(sentence) else _HOLDS_NOW.search(sentence)
    return _OPENS_AS_DONE.search(sentence) or _WAS_FINISHED.search(sentence) or holds_now


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("`", "")


def _is_the_same(said: Figure, known: Figure) -> bool:
    """Return whether two figures are one amount. A sentence may leave out a date's year."""
    return said.amount == known.amount or (
        said.unit == known.unit == "date" and str(said.value)[0] == "-" and str(known.value).endswith(str(said.value))
    )


def _is_left_to_the_checker(figure: Figure, sentence: str, entries: Sequence[str], known: Sequence[Figure]) -> bool:
    """Return whether a figure that was not read in the evidence may still follow from it.

    Its digits may stand there in a form that code does not read, as in “30m”, “4/15” or “http2”. A small number may
    count what the evidence lists, “一小时” may be “an hour”, and “doubled” may sum up a change.
    """
    evidence, numbers = " ".join(entries), set(_NUMBER.findall(figure.written))
    with_a_unit = {number for each in known if each.unit for number in _NUMBER.findall(each.written)}
    if numbers and numbers <= set(_NUMBER.findall(evidence)) - (with_a_unit if figure.unit else set()):
        return True
    is_spelt_out = numbers.isdisjoint(_NUMBER.findall(sentence))
    if not figure.unit:
        return figure.value in _SMALL_COUNTS and (is_spelt_out or int(figure.value) <= len(entries))
    if figure.unit not in ("x", "%"):
        return is_spelt_out and numbers == {"1"} and not with_a_unit
    has_a_change = any(each.place == "from" for each in known) or re.search("(?i)doubl|twice|hal[fv]", evidence)
    return is_spelt_out and bool(has_a_change)


def _is_reversed(said: Figure, known: Figure) -> bool:
    """Return whether an amount has moved to the other end of a change, or its verb has turned round."""
    if {said.trend, known.trend} == {"up", "down"}:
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
