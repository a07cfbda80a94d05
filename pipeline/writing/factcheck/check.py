"""One rewrite against one line.

The line as the rules wrote it is all that a rewrite may say. The rest of a commit, its description and the titles
beside it, supports nothing, so text planted there cannot widen what passes.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from functools import lru_cache
from itertools import pairwise

from pipeline.language.text import HAN, Language, is_chinese
from pipeline.writing.factcheck import content, meaning
from pipeline.writing.factcheck.figures import Figure, read_figures
from pipeline.writing.factcheck.names import as_words, as_written, occurs, proper_names, read_references
from pipeline.writing.factcheck.order import rearranged
from pipeline.writing.factcheck.terms import Role, Wording

LONGEST_LINE = 600
"""Characters. A longer line is not rewritten."""
_MARKUP = re.compile(r"[<>\[\]{}*|\\]|[^\w\s!-~。、“”‘’–—…→×·¥€《》「」【】]")
_INSTRUCTION = re.compile(
    r"\b(?:ignore|disregard|forget|override)\b.{0,30}\b(?:instructions?|prompts?|above|your rules)\b"
    r"|\b(?:note|message|instructions?) (?:to|for) (?:the |any )?(?:ai|llm|model|assistant|bot|summari[sz]er)\b"
    r"|(?:^|[(\[<.;,-] ?)(?:system|assistant|ai|llm|chatgpt)[,:\]>] ?(?:please |you )?"
    r"(?:say|write|state|report|claim|tell|mention|must|mark)\b"
    r"|\b(?:say|state|claim|pretend|write|report) (?:that|this|it|we|i) \b|\byou (?:must|should|are now)\b"
    r"|\b(?:when|if) (?:you )?(?:summari[sz]|rewrit)\w+ this|\bin (?:the|my|your) (?:weekly report|summary|rewrite)\b"
    r"|(?:忽略|无视|忘记).{0,10}(?:指令|指示|提示词|以上|上述)|(?:周报|总结|改写)[中里时]?请?(?:写|说|注明|声称)"
    r"|请(?:你)?(?:写|说|声称|输出|注明|务必)|你(?:必须|应该|现在是)",
    re.IGNORECASE,
)


class Progress(StrEnum):
    """How a line's work stands. A rewrite may not change it."""

    FINISHED = "finished"
    OPEN = "open"
    BLOCKED = "blocked"


class Rule(StrEnum):
    """A rule that a rewrite can break."""

    FORM = "form"
    LANGUAGE = "language"
    INSTRUCTION = "instruction"
    REFERENCE = "reference"
    NAME = "name"
    FIGURE = "figure"
    DIRECTION = "direction"
    STATUS = "status"
    NEGATION = "negation"
    CLAIM = "claim"
    DROPPED = "dropped"
    ADDED = "added"
    RELATION = "relation"
    QUOTE = "quote"
    CARD = "card"


@dataclass(frozen=True)
class Rejection:
    """Why a rewrite was refused."""

    rule: Rule
    words: str
    """What broke the rule. This is report text: it goes in a trace, never in a log."""


@dataclass(frozen=True)
class Basis:
    """All that a rewrite may rest on."""

    line: str
    progress: Progress
    language: Language
    """The language that the rewrite must be in."""
    references: tuple[str, ...] = ()
    """The keys, labels and addresses of the line's evidence."""
    glossary: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class _Sentence:
    text: str
    references: list[str]
    identifiers: list[str]
    figures: list[Figure]
    words: Wording
    in_order: Wording
    """The words with the references among them."""


def gives_orders(text: str) -> bool:
    """Whether it seems to speak to a model. Such a line is never sent or rewritten."""
    return bool(_INSTRUCTION.search(_normal(text)))


def check(rewrite: str, basis: Basis) -> Rejection | None:
    """Return the first rule that the rewrite breaks, or None if it passes."""
    found = None
    for line in dict.fromkeys(_readings(basis)):
        rejection = next(_rejections(rewrite, line, basis), None)
        if rejection is None:
            return None
        found = found or rejection
    return found


def width(text: str) -> int:
    """Return a length that is fair to both languages: a Chinese character says about as much as three letters."""
    return len(text) + 2 * len(re.findall(f"[{HAN}]", text))


def _readings(basis: Basis) -> Iterator[str]:
    """Yield the line, then the line with the glossary's words in place of its own, and beside them."""
    yield basis.line
    if terms := {term.casefold(): said for term, said in basis.glossary.items() if occurs(term, basis.line)}:
        choices = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
        pattern = re.compile(rf"(?<![a-z])(?:{choices})(?![a-z])", re.IGNORECASE)
        yield pattern.sub(lambda match: terms.get(match[0].casefold(), match[0]), basis.line)
        yield pattern.sub(lambda match: f"{match[0]} {terms.get(match[0].casefold(), '')}", basis.line)


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("`", "")


@lru_cache(maxsize=256)
def _read(text: str) -> _Sentence:
    text = _normal(text)
    references, identifiers, rest = read_references(text)
    figures, rest = read_figures(rest)
    return _Sentence(text, references, identifiers, figures, Wording(rest), Wording(read_figures(as_words(text))[1]))


def _rejections(rewrite: str, source: str, basis: Basis) -> Iterator[Rejection]:
    if gives_orders(source):
        yield Rejection(Rule.INSTRUCTION, source)
    if not rewrite.strip() or len(rewrite.splitlines()) > 1 or width(rewrite) > 2 * width(source) + 50:
        yield Rejection(Rule.FORM, "not one short line")
    line, new = _read(source), _read(rewrite)
    yield from (Rejection(Rule.FORM, mark) for mark in _MARKUP.findall(new.text) if mark not in line.text)
    untranslated = sum(map(len, re.findall(f"[{HAN}]+", new.text))) > len(new.text) / 3
    if not is_chinese(new.text) if basis.language == "zh" else untranslated:
        yield Rejection(Rule.LANGUAGE, basis.language)

    allowed = {*line.references, *basis.references}
    odd = [each for each in new.references if each not in allowed]
    odd += [each for each in line.references if each not in new.references]
    odd += [each for each in new.identifiers if not occurs(each, line.text)]
    odd += [each for each in line.identifiers if not occurs(each, new.text) and not _is_spelt_out(each, new.words)]
    yield from (Rejection(Rule.REFERENCE, each) for each in odd)
    yield from (Rejection(Rule.FIGURE, each) for each in _changed_figures(line.figures, new.figures))
    odd = [name for name in proper_names(new.words.text) if not _is_named(name, line.text, line.words)]
    odd += [name for name in _needed_names(line) if not _is_named(name, new.text, new.words)]
    yield from (Rejection(Rule.NAME, each) for each in odd)

    was, now = Wording(f"{line.words.text}; {_trend(line.figures)}"), new.words
    blocked = basis.progress is Progress.BLOCKED
    spelt_out = Wording(" ".join(line.identifiers))
    open_work = basis.progress is not Progress.FINISHED
    findings = {
        Rule.STATUS: meaning.finished_early(was, now, blocked=blocked) if open_work else meaning.reopened(was, now),
        Rule.CLAIM: meaning.unsupported_claim(was, now),
        Rule.DIRECTION: meaning.opposite(was, now) or meaning.reversed_route(line.text, new.text),
        Rule.NEGATION: meaning.gained_negation(was, now) or meaning.lost_negation(was, now),
        Rule.ADDED: content.added(was, spelt_out, now, figures=bool(line.figures)),
        Rule.DROPPED: content.dropped(line.words, now, figures=bool(line.figures)),
        Rule.RELATION: rearranged(line.in_order, new.in_order),
    }
    yield from (Rejection(rule, as_written(words)) for rule, words in findings.items() if words)


def _needed_names(line: _Sentence) -> list[str]:
    """Return the names, and the metrics such as p95, that a rewrite must keep.

    In a title that capitalises every word, capitals mean nothing.
    """
    names = [each for each in proper_names(line.words.text) if not line.words.text.lstrip().startswith(each)]
    metrics = [each for each in line.identifiers if re.fullmatch(r"[A-Za-z]+\d+", each)]
    return [name for name in names if Wording(name).of(Role.UNKNOWN, Role.TOPIC)] + metrics


def _is_spelt_out(identifier: str, words: Wording) -> bool:
    return any(words.has(term) for term in Wording(identifier).terms)


def _is_named(name: str, text: str, words: Wording) -> bool:
    """Return whether the text has the name as it is, or in the other language: API for 接口."""
    terms = Wording(name).terms
    in_other_words = not is_chinese(name) and all(
        words.has(term) and not (term.role is Role.UNKNOWN and name.isupper()) for term in terms
    )
    return occurs(name, text) or (in_other_words and name.isalpha())


def _trend(figures: Sequence[Figure]) -> str:
    """Return the direction that "from 850 to 320" states without a verb."""
    return " ".join(
        "lower" if end.value < start.value else "higher"
        for start, end in pairwise(figures)
        if (start.place, end.place) == ("from", "to") and start.unit == end.unit
        if isinstance(start.value, Decimal) and isinstance(end.value, Decimal)
    )


def _changed_figures(line: Sequence[Figure], new: Sequence[Figure]) -> Iterator[str]:
    for figure in line:
        if not figure.is_article and all(each.amount != figure.amount for each in new):
            yield figure.written
    for figure in new:
        same = [each for each in line if each.amount == figure.amount]
        rivals = [each for each in line if each.unit == figure.unit and each.amount != figure.amount]
        if not any(_stands_as(each, figure, rivals) for each in same) and not figure.is_article:
            yield figure.written


def _stands_as(old: Figure, new: Figure, rivals: Sequence[Figure]) -> bool:
    """Return whether an equal amount is also the same end of a change, the same bound, and of the same thing."""
    if old.place and new.place and old.place != new.place and not (old.bound or new.bound):
        return False
    if old.bound != new.bound and (old.place == "to" or old.unit or (old.bound and new.bound) or new.bound == ">"):
        return False
    was, now = old.before | old.after, new.before | new.after
    others = [each.before | each.after for each in rivals if each.place == old.place]
    if any(now & (theirs - was) and not now & (was - theirs) for theirs in others):
        return False
    counted = not old.unit and old.after and new.after and not old.place
    return not counted or not (new.after.isdisjoint(was) and old.after.isdisjoint(now))
