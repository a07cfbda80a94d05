"""What is left of a report for someone other than its author."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from pipeline.domain.evidence import Evidence, Tracking
from pipeline.domain.item import Blocker, Flag, Item, Kind
from pipeline.domain.line import LineContent
from pipeline.domain.report import Report
from pipeline.domain.theme import Theme
from pipeline.drafting.contradictions import tickets_in
from pipeline.drafting.notes import SOURCE as OWN_NOTES
from pipeline.drafting.themes.lines import without_parts
from pipeline.output.caveats import CAUSE_IS_THE_AUTHORS
from pipeline.output.summary import current_model_summary


def sources_under(item: Item, report: Report) -> set[str] | None:
    """Return the sources that a reader needs for this line, or None if it is its author's alone."""
    known = report.evidence_by_id
    if report.is_private(item) or not all(each in known for each in item.evidence):
        return None
    return {known[each].source for each in item.evidence} - {OWN_NOTES}


def readable_lines(report: Report, sources: Collection[str]) -> list[Item]:
    """Return the lines that a reader with these sources may see. A theme is made again from its visible pieces."""
    found = (
        without_hidden(line, report, lambda piece: _is_readable_with(piece, report, sources)) for line in report.lines
    )
    return [line for line in found if line]


def without_hidden(line: Item, report: Report, may_see: Callable[[Item], bool]) -> Item | None:
    """Return the line with only the pieces that pass, under the same id, or None if none does."""
    hidden = {piece.id for piece in line.pieces if not may_see(piece)}
    if hidden and line.author_text and line.parts:
        # The author's title may tell of the hidden pieces, and the words that it replaced stay hidden too.
        hidden |= {line.head or ""}
        line = replace(line, author_text=None, theme=line.theme and Theme(line.theme.signal, line.theme.key))
    left = without_parts(line, hidden, report.evidence_by_id)
    return left and replace(left, id=line.id)


def count_hidden(report: Report, shown: Iterable[Item]) -> int:
    """Return how many of the report's pieces of work are on none of the lines that are `shown`."""
    return len(report.pieces) - sum(len(line.parts) or 1 for line in shown if report.template.field(line.field))


def dismissed_for_reviewers(report: Report, sources: Collection[str], reported: Sequence[Item]) -> list[Item]:
    """Return the blockers that the author took out and that reviewers could know of anyway.

    Each has the words of its source or, if it is among the `reported` blockers of the last report, of that report.
    What the author typed into it since was never submitted.
    """
    found = []
    for item in report.dismissed_blockers:
        earlier = next((each for each in reported if not set(item.anchors).isdisjoint(each.lasting_anchors)), None)
        is_sourced = bool(item.cited) and _is_readable_with(replace(item, disclosed=False), report, sources)
        if earlier:
            evidence, cited = (item.evidence, item.cited) if is_sourced else ((), ())
            found.append(replace(earlier, id=item.id, field=item.field, evidence=evidence, cited=cited, held=True))
        elif is_sourced and item.kind is Kind.RISK and item.blocker:
            blocker = Blocker(item.blocker.first_seen) if item.blocker_edited else replace(item.blocker, plan=None)
            found.append(replace(item, author_text=None, blocker=blocker))
    return found


def without_private_evidence(item: Item, report: Report) -> Item:
    """Return the line without its links to a private channel or meeting."""
    private = report.private_evidence
    evidence = tuple(each for each in item.evidence if each not in private)
    return replace(item, evidence=evidence, cited=tuple(each for each in item.cited if each not in private))


def redact(report: Report, items: Iterable[Item], sources: Collection[str], *, reflection: bool) -> Report:
    """Return the report with only these items, and of the evidence only what they link to."""
    known = report.evidence_by_id
    shown, evidence, retitled = [], {}, dict[str, Evidence]()
    for item in (without_private_evidence(each, report) for each in items):
        cited = set(item.cited)
        linked = dict.fromkeys(each for each in item.evidence if each in cited or known[each].source == OWN_NOTES)
        # The warning that a line contradicts the tracker needs the ticket, linked or not.
        tickets = [each.id for each in tickets_in(item, report) if each.source in sources]
        for each in (*linked, *tickets):
            evidence[each] = _without_parent(known[each])
        for reworded, replaced in _rewordings(item):
            retitled |= {each: _retitled(known[each], reworded.text) for each in replaced if each in linked}
        shown.append(_as_submitted(item, linked))
    # A model's opening sentence that no longer shows may tell of a line that the author has since taken out.
    is_summed_up = report.summary is None and not count_hidden(report, shown)
    return replace(
        report,
        items=tuple(shown),
        evidence=tuple((evidence | retitled).values()),
        sources=tuple(
            replace(status, cause=None) if status.state in CAUSE_IS_THE_AUTHORS else status
            for status in report.sources
            if status.name in sources
        ),
        reflection=report.reflection if reflection else None,
        # The author may have confirmed “no blockers” before one came up. A reader who may not see that blocker
        # must not be told that there is none.
        no_blockers=report.no_blockers and not report.blockers,
        template=replace(report.template, warnings=()),
        comments=(),
        hint=None,
        # Text that was made from every line is only for those who may see them all. The rules make it again for others.
        summary=report.summary if not (report.summary and count_hidden(report, shown)) else None,
        model_summary=current_model_summary(report) if is_summed_up else None,
        projects=(),
        numbers=(),
        undoable=(),
    )


def _rewordings(line: Item) -> Iterator[tuple[Item, Sequence[str]]]:
    """Yield the line and each of its parts whose words the author replaced, with the evidence that had those words."""
    for item in (line, *line.parts):
        if item.author_text or Flag.REWORDED in item.flags:
            # The details of a reworded theme are still shown, so their evidence keeps its titles.
            kept = {each for part in item.details for each in part.cited} - {item.theme and item.theme.evidence}
            yield item, [each for each in item.evidence if each not in kept]


def _is_readable_with(item: Item, report: Report, sources: Collection[str]) -> bool:
    needed = sources_under(item, report)
    return needed is not None and all(name in sources for name in needed)


def _as_submitted(item: Item, linked: Collection[str]) -> Item:
    """Return the line as its author submitted it, without the wordings that they replaced.

    The blocker's plan from an earlier report is dropped too, since that report has readers of its own.
    """
    blocker = item.blocker and replace(item.blocker, last_plan=None)
    parts = [_as_submitted(part, linked) for part in item.parts]
    if item.author_text:
        parts = [_in_words_of(item, part) if part.id == item.head else replace(part, belongs_to=()) for part in parts]
    evidence = tuple(each for each in item.evidence if each in linked)
    # An epic's title is known only to those who are shown its link.
    belongs_to = tuple(each for each in item.belongs_to if each.evidence is None or each.evidence in linked)
    item = replace(item, evidence=evidence, unshown=(), blocker=blocker, parts=tuple(parts), belongs_to=belongs_to)
    return _in_words_of(item, item) if item.author_text else item


def _in_words_of(line: Item, item: Item) -> Item:
    """Return the item with the author's words for `line`, and with none of the words that those replaced."""
    # A reworded line keeps a title, with the author's words: an empty title would mark it as added by the author.
    content = LineContent(item.rule_text and line.text)
    theme = item.theme and Theme(item.theme.signal, evidence=item.theme.evidence)
    # Having a sentence keeps the details folded, as the author saw them.
    sentence = item.model_text and line.text
    return replace(item, content=content, author_text=line.author_text, model_text=sentence, belongs_to=(), theme=theme)


def _without_parent(evidence: Evidence) -> Evidence:
    """Return the evidence without its epic's title, which the author may have replaced."""
    return replace(evidence, tracking=replace(evidence.tracking, parent=None)) if evidence.tracking else evidence


def _retitled(evidence: Evidence, title: str) -> Evidence:
    """Return the evidence with the author's words as its title, and none of the source's words that they replaced."""
    tracking = evidence.tracking and Tracking(evidence.tracking.status, due=evidence.tracking.due)
    return replace(
        evidence, title=title, detail="", result="", notes=(), subjects=(), tickets=(), branch="", tracking=tracking
    )
