"""Splits a sentence into clauses, tracks whose work each is about, and applies a language's rules to them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from pipeline.domain.evidence import Stance
from pipeline.language.text import HAN, fold
from pipeline.sources.shared.remarks.stance.chinese import CHINESE
from pipeline.sources.shared.remarks.stance.english import ENGLISH
from pipeline.sources.shared.remarks.stance.grammar import OTHER, SELF, Grammar, Rule

LONGEST = 600
"""The most characters in a sentence. Anything longer is taken to be a pasted log."""

_QUOTED = r"\"[^\"]*\"|“[^”]*”|「[^」]*」|『[^』]*』|`[^`]*`"
_ADDRESS = r"https?://[!-~]*[\w/]"
_BARE_LINK = r"https?://[!-~]+|[!-~]*[#!]\d+"
_BEFORE_A_SECOND_NAME = rf" (?:{OTHER}+|[A-Z][a-z]+)$"
_ENDS_IN_A_SUBJECT = rf"\b(?:if|whether|that|when|because)(?: {OTHER}+|(?: [A-Z][a-z]+){{1,2}})$"
_SAME_IN_THE_PAST = r"(?:cut|set|split)\b"
"""Verbs that tell nothing done within a plan: "will update the docs and cut a release"."""
_SENTENCE_END = rf"{_QUOTED}|{_ADDRESS}|\b(?:e\.g|i\.e|vs|etc|approx)\.|(?P<end>[。！？]+|[.!?]+(?= +[^ a-z]|[{HAN}]))"


class Voice(Enum):
    """How the writer of a sentence relates to the person whose work is in question."""

    REPORTED = auto()
    """Someone else writes, so the person must be named as the subject."""
    SPOKEN = auto()
    """The person writes, so "I" and a bare verb are theirs."""
    LISTED = auto()
    """It is an entry in the person's own list, so "login fix done" is theirs too."""


@dataclass(frozen=True)
class Clause:
    """The stretch of a sentence that has one stance."""

    start: int
    end: int
    stance: Stance


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE)


def sentences(text: str) -> list[str]:
    """Return the sentences of a text. A full stop in a quotation, a URL or "e.g." does not end one."""
    ends = [match.end() for match in _compiled(f"(?-i:{_SENTENCE_END})").finditer(text) if match["end"]]
    pieces = (text[start:end].strip() for start, end in zip([0, *ends], [*ends, len(text)], strict=True))
    return [piece for piece in pieces if piece]


def clauses(sentence: str, voice: Voice = Voice.SPOKEN, label: Stance | None = None) -> list[Clause]:
    """Return the parts of a sentence that state the person's work, each with its stance.

    Names must be masked already. `label` is the stance of the heading above the sentence, such as "Done" or "下周计划".
    """
    if len(sentence) > LONGEST or label is Stance.MENTION:
        return []
    if label is Stance.BLOCKED and re.fullmatch(_ADDRESS, sentence):
        return [Clause(0, len(sentence), label)]  # A link alone names no work, but it does name what blocks.
    text = _compiled(f"{_QUOTED}|{_ADDRESS}").sub(lambda match: "`" * len(match[0]), fold(sentence))
    grammar = CHINESE if re.search(f"[{HAN}]", text) else ENGLISH
    text = _compiled(grammar.first_person).sub(OTHER if voice is Voice.REPORTED else SELF, text)
    if _compiled(grammar.ignored_sentence).search(text):
        return []
    runs = list(_matches(text, grammar, Voice.LISTED if label and voice is Voice.SPOKEN else voice, label))
    if not runs and label and voice is not Voice.REPORTED:
        return [Clause(0, len(text), label)] if _takes_label_stance(text, grammar, label) else []
    found: list[Clause] = []
    for rule, start, after, end in runs:
        if not _is_real_claim(rule, text[start:end], text[after:end], grammar, label):
            continue
        is_listed_as_a_plan = label is Stance.WILL_DO and _compiled(r"(?!continu)[a-z]+ing\b").match(text, start)
        is_a_plan = rule.stance is Stance.DOING and (is_listed_as_a_plan or _compiled(grammar.later).match(text, start))
        stance = Stance.WILL_DO if is_a_plan else rule.stance
        if found and found[-1].stance is stance and _compiled(grammar.separator).fullmatch(text, found[-1].end, start):
            start = found.pop().start
        found.append(Clause(start, end, stance))
    return found


def may_tell_of_work(sentence: str) -> bool:
    """Return whether a person's own words with no stance are worth showing them.

    A question is not, nor is a bare link, nor "none", nor a full sentence that names no work, such as "Makes sense."
    """
    text = fold(sentence)
    grammar = CHINESE if re.search(f"[{HAN}]", text) else ENGLISH
    if (
        text.endswith("?")
        or re.fullmatch(_BARE_LINK, text)
        or not re.search(r"[^\W\d]", text)
        or not re.search(r"\w\w", text)
    ):
        return False
    is_spoken = text.endswith((".", "!", "。")) or _compiled(grammar.nothing).match(text)
    return not is_spoken or bool(_compiled(grammar.work).search(text))


def _split_clauses(text: str, grammar: Grammar) -> Iterator[tuple[int, int]]:
    """Yield the start and end of each clause."""
    start = 0
    for separator in _compiled(grammar.separator).finditer(text):
        # In "the bug that Bo and Ann fixed", no clause begins at Ann.
        name_follows = separator[0] == " and " and text.startswith((SELF, OTHER), separator.end())
        if not (name_follows and re.search(_BEFORE_A_SECOND_NAME, text[start : separator.start()])):
            yield start, separator.start()
            start = separator.end()
    yield start, len(text)


def _matches(text: str, grammar: Grammar, voice: Voice, label: Stance | None) -> Iterator[tuple[Rule, int, int, int]]:
    """Yield the rule, start, object's start and end of each of the person's clauses that a rule matches.

    Clauses that follow it and match no rule are counted as part of it.
    """
    opening = _compiled(
        rf"[^\w{SELF}{OTHER}`']*(?:[{OTHER} ]++(?={SELF}))?(?:{grammar.filler})*(?:{OTHER}+ ?[和与跟、&] ?)*"
        rf"(?P<self>(?:由 ?)?{SELF}+ ?{grammar.companions}(?:{grammar.filler})*)?"
    )
    theirs = voice is not Voice.REPORTED
    run: tuple[Rule, int, int, int] | None = None
    begins: int | None = None
    for start, end in _split_clauses(text, grammar):
        lead = opening.match(text, start, end)
        assert lead
        rest = text[lead.end() : end]
        if not rest.strip(f" {OTHER}") and not run:
            begins = start if begins is None else begins
            continue
        named = bool(lead["self"]) or (SELF in rest and _is_topic_first(rest, grammar, voice))
        found = _rule_for(rest, lead[0], grammar, voice, label) if named or theirs else None
        is_in_a_plan = run[0].stance is Stance.WILL_DO if run else label is Stance.WILL_DO
        if is_in_a_plan and not lead["self"] and _compiled(_SAME_IN_THE_PAST).match(rest):
            found = None
        changed = not found and (not run or _compiled(grammar.other_clause).match(rest))
        # After a semicolon, a word about later days is another matter, and casts no doubt on what came before.
        moves_on = grammar is CHINESE and text[: lead.end()].rstrip().endswith(";") and _is_of_later_days(rest)
        if run and (found or moves_on or (changed and rest.startswith(OTHER))):
            yield run
            run = None
        if found:
            run, theirs = (found[0], start if begins is None else begins, lead.end() + found[1], end), True
        elif run:
            run = (*run[:3], end)
        if changed:
            theirs = bool(lead["self"]) and grammar is CHINESE and OTHER not in rest
        # In "to ask whether Bo, its author, plans to fix it", the verbs that follow are Bo's.
        theirs = theirs and not re.search(_ENDS_IN_A_SUBJECT, rest)
        begins = None
    if run:
        yield run


def _is_of_later_days(clause: str) -> bool:
    """Return whether a clause puts a new topic at a later time: 报表下周再看, but not 下周才生效."""
    return bool(_compiled(rf"(?!还|要|得)\w{{2,}}?(?:{CHINESE.later})(?!才)").match(clause))


def _is_topic_first(clause: str, grammar: Grammar, voice: Voice) -> bool:
    """Return whether the subject may follow the topic, as in "登录的问题我修好了"."""
    return grammar is CHINESE and OTHER not in clause and (voice is not Voice.REPORTED or f"由{SELF}" in clause)


def _rule_for(clause: str, lead: str, grammar: Grammar, voice: Voice, label: Stance | None) -> tuple[Rule, int] | None:
    """Return the first rule that matches the clause and where its match ends, or None."""
    # Some rules look behind to see whether there was a subject, so "x " stands in for one.
    before = "x " if SELF in lead else ""
    for rule in grammar.rules:
        if rule.subjectless and voice is Voice.REPORTED and not (before and clause.startswith("的")):
            continue
        if rule.reported and not (before and voice is Voice.REPORTED):
            continue
        is_own = voice is Voice.LISTED or (before and not rule.subjectless)
        if rule.listed and (label is Stance.WILL_DO or not is_own):
            continue
        # 完成对账文档 is also how a task is named, so it is not done under a label that says otherwise.
        if rule.listed and not rule.subjectless and label in (Stance.DOING, Stance.BLOCKED):
            continue
        if match := _compiled(rule.pattern).match(before + clause, len(before)):
            return rule, match.end() - len(before)
    return None


def _is_real_claim(rule: Rule, run: str, object_: str, grammar: Grammar, label: Stance | None) -> bool:
    """Return whether a matched clause is a real claim about work, and is not hedged, vague or small talk."""
    is_thin = not rule.whole and _compiled(grammar.vague_object).fullmatch(object_)
    if is_thin or _is_ruled_out(run, rule.stance, grammar):
        return False
    return bool(label) or _is_about_work(rule, run, object_, grammar)


def _is_ruled_out(text: str, stance: Stance, grammar: Grammar) -> bool:
    return bool(_compiled(grammar.doubt[stance]).search(text) or _compiled(grammar.small_talk).search(text))


def _is_about_work(rule: Rule, run: str, object_: str, grammar: Grammar) -> bool:
    if rule.whole or rule.stance not in (Stance.DONE, Stance.DOING):
        return not rule.plain or bool(_compiled(grammar.work).search(run if rule.whole else object_))
    # In Chinese any verb may be only the topic of its clause.
    return (not rule.plain and grammar is ENGLISH) or bool(_compiled(grammar.work_object).match(object_))


def _takes_label_stance(text: str, grammar: Grammar, label: Stance) -> bool:
    """Return whether a line with no stance of its own takes that of its label."""
    has_a_doer = _compiled(grammar.other_clause).match(text) and not _compiled(grammar.passive).match(text)
    is_anothers = text.startswith(OTHER) or (label is Stance.DONE and has_a_doer)
    if label is not Stance.BLOCKED and (is_anothers or _compiled(grammar.negation).search(text)):
        return False
    is_empty = _compiled(grammar.nothing).match(text) or not re.search(r"\w\w", text)
    return not (is_empty or _is_ruled_out(text, label, grammar))
