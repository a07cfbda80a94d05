"""Which of a report's lines a model may write, and all that it is told about each."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass

from pipeline.domain.change_type import Type
from pipeline.domain.evidence import Evidence, EvidenceKind, Stance, stable_id
from pipeline.domain.item import Flag, Item, Kind
from pipeline.domain.line import LabelKind, LineState
from pipeline.domain.report import SUMMARY, Report
from pipeline.domain.theme import Signal
from pipeline.drafting.titles import read_title
from pipeline.language.text import Language, has_phrase, is_chinese, normalise, printable, shorten
from pipeline.output.summary import main_lines, summary_basis
from pipeline.writing.claims import FactClaim, Progress
from pipeline.writing.instructions import gives_orders

MOST_EVIDENCE = 2400
"""Characters for one sentence. The entries past it, which are the least important, are only counted."""
_LONGEST_ENTRY, _LONGEST_DESCRIPTION, _LONGEST_GIST = 800, 400, 400
_PROGRESS = {
    Kind.FINISHED: Progress.FINISHED,
    Kind.ROUTINE: Progress.FINISHED,
    Kind.COLLABORATION: Progress.FINISHED,
    Kind.ONGOING: Progress.IN_PROGRESS,
    Kind.PLAN: Progress.PLANNED,
    Kind.RISK: Progress.BLOCKED,
}
_ONLY_A_PART = "only a part of this is done"
_CAVEATS = {
    LabelKind.UNFINISHED: "not finished",
    LabelKind.PART_OF_TICKET: _ONLY_A_PART,
    LabelKind.PART_OF_THEIR_TICKET: _ONLY_A_PART,
    LabelKind.AS_TESTER: "the author tested this, and someone else built it",
}
"""The labels without which a piece's title would say too much."""
_SORTS: dict[Type | None, str] = {Type.TESTS: "a change to tests", Type.DOCS: "a change to documentation"}
_TITLED = (EvidenceKind.COMMIT, EvidenceKind.PULL_REQUEST, EvidenceKind.MERGE, EvidenceKind.TICKET, EvidenceKind.REMARK)


@dataclass(frozen=True)
class Brief:
    """The request for one sentence."""

    line: str
    """The id of its line, or `SUMMARY`."""
    basis: str
    """A fingerprint of what the line rests on. The sentence is used only while that stays the same."""
    evidence: tuple[str, ...]
    status: Progress
    language: Language
    title: str = ""
    """The rules' words. A model that returns them has found nothing to improve."""
    card: str = ""
    longest: int = 0
    """For an audience's version: the most that the sentence may take, by `width`."""

    request: str = ""
    """How the author wants the line changed, in their words."""
    question: str = ""
    """What the sentence is to answer."""

    def claim(self, sentence: str) -> FactClaim:
        return FactClaim(self.evidence, sentence, self.status, self.card)

    @property
    def fingerprint(self) -> str:
        """A hash of all that a model is told."""
        return stable_id(json.dumps(asdict(self) | {"line": self.line == SUMMARY, "basis": ""}))


@dataclass(frozen=True)
class Briefing:
    """Makes the briefs for one report."""

    report: Report
    glossary: Mapping[str, str]
    with_details: bool
    """Descriptions and unclear remarks are sent too."""

    def briefs(self) -> list[Brief]:
        """Return a brief for each line that a model may write, and for the opening sentence."""
        found = (*map(self.of_line, self.report.lines), self._of_summary())
        return [each for each in found if each]

    def of_line(self, line: Item) -> Brief | None:
        """Return the line's brief, or None if the line is to keep its words."""
        status = _PROGRESS.get(line.kind)
        if (
            not status
            or not takes_a_sentence(line, self.report)
            or not self._may_send(line)
            or not self._has_news(line)
        ):
            return None
        entries = [entry for piece in _told_pieces(line) if (entry := self._entry(piece))]
        if not entries:
            return None
        entries = _within_limit(entries, len(line.pieces))
        if line.theme and line.theme.title and not line.head and not gives_orders(line.theme.title):
            entries.insert(0, f"[these are grouped under: {line.theme.title}]")
        elif line.theme and line.theme.signal is Signal.OVERFLOW:
            entries.insert(0, "[the lesser work of the week, with no common subject]")
        return Brief(
            line.id,
            state_of(line, self.report),
            self._with_glossary(entries),
            status,
            self.report.language,
            _title(line).partition(" [")[0],
        )

    def on_request(self, line: Item, request: str) -> Brief | None:
        """Return the brief for a line that its author asks to have reworded, or None if that line is private.

        Here the line's present words are sent even if they are the author's own.
        """
        if any(each.disclosed for each in line.pieces) or not self.report.private_evidence.isdisjoint(line.evidence):
            return None
        details = [entry for part in line.details if (entry := part.author_text or self._entry(part))]
        words = line.text.removesuffix(line.suffix)
        entries = self._with_glossary(_within_limit([words[:MOST_EVIDENCE], *details], 1 + len(details)))
        status = _PROGRESS.get(self.report.template.kind_of(line), Progress.FINISHED)
        language: Language = "zh" if is_chinese(words) else "en"
        if asked := re.search(r"(?i)(chinese|中文)|english|英文", request):
            language = "zh" if asked[1] else "en"
        return Brief(line.id, "", entries, status, language, words, request=request)

    def _of_summary(self) -> Brief | None:
        report, lines = self.report, main_lines(self.report)
        if not lines or report.summary is not None or report.is_unwritten(SUMMARY):
            return None
        if not all(self._may_send(line) for line in lines):
            return None
        is_open = [report.template.kind_of(line) is Kind.ONGOING for line in lines]
        entries = [_gist(line) + " [in progress]" * each for line, each in zip(lines, is_open, strict=True)]
        entries.insert(0, "[the week's main work, the largest first]")
        if others := sum(len(line.pieces) for line in report.lines if line.stage and line not in lines):
            entries.append(f"[and {others} smaller changes]")
        status = Progress.IN_PROGRESS if all(is_open) else Progress.FINISHED
        return Brief(SUMMARY, summary_basis(report), self._with_glossary(entries), status, report.language)

    def _may_send(self, line: Item) -> bool:
        """Return whether all of the line is drafted from evidence that the team may see, and none of it is typed."""
        evidence = self.report.evidence_of(line)
        is_typed = any(
            each.author_text or {Flag.REWORDED, Flag.CORRECTED} & {*each.flags} for each in (line, *line.parts)
        )
        is_typed = is_typed or any(each.kind == EvidenceKind.NOTE for each in evidence)
        is_private = any(each.disclosed for each in (line, *line.parts)) or not self.report.private_evidence.isdisjoint(
            line.evidence
        )
        return bool(evidence) and not is_typed and not is_private

    def _has_news(self, line: Item) -> bool:
        """Return False for counts, releases and lists of files: those are the product's own words already."""
        if line.theme and line.theme.signal is Signal.ROUTINE:
            return False
        if line.kind is Kind.COLLABORATION:
            stances = {each.statement and each.statement.stance for each in self.report.evidence_of(line)}
            return stances == {Stance.DONE}
        is_a_release = line.content.state is LineState.RELEASED or (line.type is Type.RELEASE and not line.parts)
        return not is_a_release and Flag.UNNAMED not in line.flags

    def _entry(self, piece: Item) -> str:
        """Return one piece of work: its title, then the other titles and the descriptions that it rests on."""
        title = _title(piece)
        if not title:
            return ""
        own = [each for each in self.report.evidence_of(piece) if self._tells_of(each, piece)]
        notes = {"includes": list(_other_titles(own, title))}
        if self.with_details:
            # A remark's `detail` is the conversation around it, which is other people's.
            described = (each.detail for each in own if each.kind != EvidenceKind.REMARK)
            notes = {"description": [shorten(each, _LONGEST_DESCRIPTION) for each in described if each][:1], **notes}
        for name, texts in notes.items():
            if safe := [each for each in dict.fromkeys(texts) if not gives_orders(each)]:
                title += f" [{name}: {'; '.join(safe)}]"
        return shorten(" ".join(printable(title).split()), _LONGEST_ENTRY)

    def _tells_of(self, evidence: Evidence, piece: Item) -> bool:
        """Return whether the evidence says what the piece did. An open ticket beside it and an undone commit do not."""
        if evidence.statement and evidence.statement.stance is Stance.MENTION and not self.with_details:
            return False
        is_undone = bool(evidence.undoes) or len(evidence.reversals) % 2 == 1
        return evidence.kind in _TITLED and evidence.id not in piece.context and not is_undone

    def _with_glossary(self, entries: Sequence[str]) -> tuple[str, ...]:
        text = " ".join(entries)
        terms = [f"{term} = {said}" for term, said in sorted(self.glossary.items()) if has_phrase(text, term)]
        return (*entries, f"[glossary: {'; '.join(terms)}]") if terms else tuple(entries)


def for_a_question(key: str, words: str, kind: Kind, question: str) -> Brief:
    """Return the brief for one sentence of an answer, in the question's language, from a line with these words."""
    language: Language = "zh" if is_chinese(question) else "en"
    status = _PROGRESS.get(kind, Progress.FINISHED)
    return Brief(key, "", (words[:MOST_EVIDENCE],), status, language, words, question=question)


def takes_a_sentence(line: Item, report: Report) -> bool:
    """Return whether the author has left the line's words to the bot, and has not given it another status."""
    return not (line.author_text or report.is_unwritten(line.id)) and report.template.keeps_status_of(line)


def state_of(line: Item, report: Report) -> str:
    """Return a fingerprint of the line that changes with its work, and with any edit."""
    return stable_id(report.basis_of(line), line.field, str(line.held))


def _told_pieces(line: Item) -> list[Item]:
    """Return the line's pieces, its head first. A step that was marked as unfinished is left to those that follow."""
    pieces = sorted(line.pieces, key=lambda piece: piece.id != line.head)
    return [piece for piece in pieces if LabelKind.UNFINISHED.of() not in piece.content.labels] or pieces


def _title(piece: Item) -> str:
    """Return the rules' words for a piece with its scope and caveats, or empty text if they address a model."""
    content = piece.content
    caveats = [*dict.fromkeys(_CAVEATS[each.kind] for each in content.labels if each.kind in _CAVEATS)]
    caveats += [_SORTS[piece.type]] if piece.type in _SORTS and not (content.prefix or piece.parts) else []
    title = content.without_labels(*LabelKind).text + "".join(f" [{each}]" for each in caveats)
    return "" if gives_orders(title) else title


def _other_titles(evidence: Iterable[Evidence], title: str) -> Iterator[str]:
    """Yield the titles and changelog entries that say more than `title` does."""
    words = set(_words(title))
    for each in evidence:
        read = read_title(each.title)
        texts = [*(note.text for note in each.notes), *([] if read.vague or read.catches_up else [read.text])]
        # The rules put a title's verbs into the past, so a few words differ in any case.
        yield from (text for text in texts if 2 * len(set(_words(text)) - words) > len(set(_words(text))))


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z\d]+|\w", normalise(text))


def _gist(line: Item) -> str:
    """Return a line as the opening sentence needs it: its first titles, and how many changes it holds."""
    titles = shorten("; ".join(filter(None, map(_title, _told_pieces(line)))), _LONGEST_GIST)
    name = line.theme.title if line.theme and not line.head and not gives_orders(line.theme.title) else ""
    facts = [f"grouped under: {name}"] if name else []
    facts += [f"{len(line.parts)} changes"] if line.parts else []
    return " ".join([*(f"[{each}]" for each in facts), *printable(titles).split()])


def _within_limit(entries: Sequence[str], total: int) -> list[str]:
    kept, room = [], MOST_EVIDENCE
    for entry in entries:
        if (room := room - len(entry)) < 0:
            break
        kept.append(entry)
    return kept if len(kept) == total else [*kept, f"[and {total - len(kept)} smaller changes]"]
