"""What is left of a report for someone other than its author."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from pipeline.domain.evidence import Evidence, Tracking
from pipeline.domain.item import Flag, Item, Kind
from pipeline.domain.line import LineContent
from pipeline.domain.report import Report
from pipeline.drafting.contradictions import tickets_in
from pipeline.drafting.notes import SOURCE as OWN_NOTES


def sources_under(item: Item, report: Report) -> set[str] | None:
    """Return the sources that a reader needs for this line, or None if it is its author's alone."""
    known = report.evidence_by_id
    if report.is_private(item) or not all(each in known for each in item.evidence):
        return None
    return {known[each].source for each in item.evidence} - {OWN_NOTES}


def readable_lines(report: Report, sources: Collection[str]) -> list[Item]:
    return [item for item in report.lines if _is_readable_with(item, report, sources)]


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
            found.append(replace(item, author_text=None, blocker=replace(item.blocker, plan=None)))
    return found


def without_private_evidence(item: Item, report: Report) -> Item:
    """Return the line without its links to a private channel or meeting."""
    private = report.private_evidence
    evidence = tuple(each for each in item.evidence if each not in private)
    return replace(item, evidence=evidence, cited=tuple(each for each in item.cited if each not in private))


def redact(report: Report, items: Iterable[Item], sources: Collection[str], *, reflection: bool) -> Report:
    """Return the report with only these items, and of the evidence only what they link to."""
    known = report.evidence_by_id
    shown, evidence, retitled = [], {}, {}
    for item in (without_private_evidence(each, report) for each in items):
        linked = [each for each in item.evidence if each in item.cited or known[each].source == OWN_NOTES]
        # The warning that a line contradicts the tracker needs the ticket, linked or not.
        tickets = [each.id for each in tickets_in(item, report) if each.source in sources]
        for each in (*linked, *tickets):
            evidence[each] = known[each]
            if each in item.evidence and (item.author_text or Flag.REWORDED in item.flags):
                retitled[each] = _retitled(known[each], item.text)
        shown.append(_as_submitted(item, linked))
    return replace(
        report,
        items=tuple(shown),
        evidence=tuple((evidence | retitled).values()),
        sources=tuple(status for status in report.sources if status.name in sources),
        reflection=report.reflection if reflection else None,
        # The author may have confirmed “no blockers” before one came up. A reader who may not see that blocker
        # must not be told that there is none.
        no_blockers=report.no_blockers and not report.blockers,
        template=replace(report.template, warnings=()),
        comments=(),
        hint=None,
    )


def _is_readable_with(item: Item, report: Report, sources: Collection[str]) -> bool:
    needed = sources_under(item, report)
    return needed is not None and all(name in sources for name in needed)


def _as_submitted(item: Item, linked: Sequence[str]) -> Item:
    """Return the line as its author submitted it, without the wordings that they replaced.

    The blocker's plan from an earlier report is dropped too, since that report has readers of its own.
    """
    blocker = item.blocker and replace(item.blocker, last_plan=None)
    item = replace(item, evidence=tuple(linked), unshown=(), blocker=blocker)
    # A reworded line keeps a title, with the author's words: an empty title would mark it as added by the author.
    content = LineContent(item.rule_text and item.text)
    return replace(item, content=content, model_text=None) if item.author_text else item


def _retitled(evidence: Evidence, title: str) -> Evidence:
    """Return the evidence with the author's words as its title, and none of the source's words that they replaced."""
    tracking = evidence.tracking and Tracking(evidence.tracking.status, due=evidence.tracking.due)
    return replace(evidence, title=title, detail="", notes=(), branch="", tracking=tracking)
