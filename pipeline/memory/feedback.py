"""A submitted report as an evaluation case: its evidence, and what people made of each drafted line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pydantic_core import to_jsonable_python

from pipeline.domain.evidence import Evidence, Visibility
from pipeline.domain.item import Flag, Item, Kind
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from pipeline.drafting.notes import SOURCE as OWN_NOTES
from pipeline.memory.corrections import OTHER_WEEK, CorrectionReason, reason_for
from pipeline.memory.learning import SubmittedReport
from pipeline.memory.phrases import swaps

REJECTED = "rejected"


@dataclass(frozen=True)
class ReviewedReport:
    """A submitted report with what its author and its reviewers said about its lines."""

    submitted: SubmittedReport
    is_final: bool
    rejections: Mapping[str, tuple[Item, str]]
    """By id: a line as the reviewer who sent it back saw it, and their reason."""
    wordings: Sequence[str]
    """The wordings that the author gave to correct a wrong fact."""


@dataclass(frozen=True)
class LineVerdict:
    """What became of one drafted line. It is exported as an entry of a case's `lines`."""

    evidence: tuple[str, ...]
    kind: Kind
    verdict: str
    draft: str
    final: str | None
    """None for a line that was taken out."""
    reason: str | None = None


def case_of(reviewed: ReviewedReport, author: Person) -> dict[str, object] | None:
    """Return the report as an evaluation case in JSON form, or None if none of its lines may be shared."""
    report = reviewed.submitted.report
    shareable = {e.id: e for e in report.evidence if e.visibility is Visibility.TEAM and e.source != OWN_NOTES}
    items = [item for item in reviewed.submitted.drafted if item.evidence and {*item.evidence} <= shareable.keys()]
    if not items:
        return None
    lines = [_verdict_on(item, reviewed) for item in items]
    used = {each: shareable[each] for item in items for each in item.evidence}
    finals = " ".join(item.text for item in report.lines).casefold()
    expected, never = [], []
    for item, line in zip(items, lines, strict=True):
        changed = swaps(line.draft, line.final) if line.verdict == CorrectionReason.WRONG_FACT and line.final else []
        never += [wrong for wrong, _ in changed if wrong.casefold() not in finals and "|" not in wrong]
        # A line that the author merely chose to leave out is still true, so it is expected. Carried work is not:
        # it cannot be drafted from this week's evidence alone.
        is_misplaced = line.verdict in (CorrectionReason.NOT_MINE, *OTHER_WEEK)
        is_withdrawn = line.verdict == REJECTED and not line.final
        if item.stage and not (is_misplaced or is_withdrawn or Flag.CARRIED in item.flags):
            says = [right for _, right in changed if right]
            expected.append({"evidence": item.evidence, "kind": item.kind, "says": says})
    case = {
        "id": report.id,
        "week": report.period.id,
        "author": report.author_name,
        "language": report.language,
        "zone": report.period.zone,
        "evidence": [_fact(each, used, report, author) for each in used.values()],
        "expected": expected,
        "never": never,
        "lines": lines,
    }
    written: dict[str, object] = to_jsonable_python(case)
    return written


def _verdict_on(item: Item, reviewed: ReviewedReport) -> LineVerdict:
    draft, why = item.drafted_text, None
    final = item.text if reviewed.submitted.report.template.field(item.field) else None
    if item.id in reviewed.rejections:
        sent_back, why = reviewed.rejections[item.id]
        verdict, draft = REJECTED, sent_back.text
        # Until it is submitted again, the line that was sent back has no final form.
        if sent_back == item and not reviewed.is_final:
            final = None
    elif reason := reason_for(item):
        verdict = reason.value
    elif final is None:
        verdict = "removed"
    elif item.author_text:
        verdict = CorrectionReason.WRONG_FACT.value if item.author_text in reviewed.wordings else "reworded"
    elif reviewed.submitted.was_moved(item):
        verdict = "moved"
    else:
        verdict = "approved" if reviewed.is_final else "kept"
    return LineVerdict(item.evidence, item.kind, verdict, draft, final, why)


def _fact(evidence: Evidence, used: Mapping[str, Evidence], report: Report, author: Person) -> dict[str, object]:
    """Return the evidence as a case writes it. A case knows people only by name, so the author always gets one name."""
    people: dict[str, list[str]] = {}
    for actor in evidence.actors:
        name = actor.name.strip() if author.accounts.isdisjoint(actor.accounts) else report.author_name
        people.setdefault(actor.role, []).append(f"{name.removesuffix('[bot]')}[bot]" if actor.bot else name or "?")
    same = ("branch", "detail", "paths", "notes", "anchors", "repeats", "reversals", "tracking", "statement")
    fact = {
        "id": evidence.id,
        "title": evidence.title.strip() or evidence.ref,
        "at": evidence.occurred_at,
        "kind": evidence.kind,
        "open": evidence.finished_at is None,
        "finished": evidence.finished_at,
        "people": people,
        "part_of": evidence.part_of if evidence.part_of in used else None,
        "undoes": [each for each in evidence.undoes if each in used],
        **{name: getattr(evidence, name) for name in same},
    }
    return {key: value for key, value in fact.items() if value}
