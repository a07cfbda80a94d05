"""From the sources' snapshots to one person's pieces of work."""

from dataclasses import replace

from pipeline.domain.evidence import EvidenceKind, Visibility
from pipeline.domain.item import Flag, Kind
from pipeline.domain.line import LabelKind
from pipeline.drafting.attribute import CODE, attribute
from pipeline.drafting.belonging import with_belonging
from pipeline.drafting.code_work import code_work
from pipeline.drafting.joining.code import reconcile, with_review_state
from pipeline.drafting.joining.remarks import with_remarks
from pipeline.drafting.joining.teamwork import meetings, with_reviews
from pipeline.drafting.joining.tickets import with_tickets
from pipeline.drafting.projects import with_projects
from pipeline.drafting.week import Week
from pipeline.drafting.weight import weigh
from pipeline.drafting.work import CONFIRMED, HEARSAY, Work, best_first
from pipeline.language.measurements import figures


def find_work(week: Week) -> list[Work]:
    """Return the person's work that no report has told, the best first. No two pieces share an anchor."""
    code, holders = reconcile(week)
    contributions = attribute(week.person, week.period, code, holders, week.claims, week.carried)
    works = code_work(contributions, week.period, week.rules.impact, guess_tickets=not week.has_tracker)
    works = [with_review_state(work, week) for work in works]
    works = with_tickets(works, code.values(), week)
    works = with_remarks(works, week)
    works = [*with_reviews(works, week), *meetings(week)]
    works = [_settle_confidence(_hold_back_if_private(work), week.rules.min_confidence) for work in works]
    works = [replace(with_belonging(work, week), weight=weigh(work)) for work in works]
    return sorted(with_projects(works, week.rules.projects), key=best_first)


def _hold_back_if_private(work: Work) -> Work:
    """Work that rests on a private channel or meeting waits in the reference area until its author moves it."""
    is_private = any(each.visibility is Visibility.PRIVATE for each in work.evidence)
    return replace(work, set_aside=True) if is_private else work


def _settle_confidence(work: Work, bar: float) -> Work:
    """Raise the confidence of a confirmed figure, and send work below `bar` to the reference area."""
    if work.kind is Kind.FINISHED and work.confidence >= HEARSAY and _is_confirmed(work):
        work = replace(work, confidence=CONFIRMED)
    if work.confidence >= bar or work.set_aside:
        return work
    too_low = LabelKind.LOW_CONFIDENCE.of(f"{work.confidence:g}", f"{bar:g}")
    why = LabelKind.UNCONFIRMED_FIGURE.of() if work.confidence == HEARSAY else too_low
    return replace(work, set_aside=True, labels=(*work.labels, why), flags=(*work.flags, Flag.LOW_CONFIDENCE))


def _is_confirmed(work: Work) -> bool:
    """Return whether two of these state the work's figures: commit messages, the diff, a ticket, a remark."""
    words = " ".join(each.title.text for each in work.headlines)
    witnesses: dict[str, str] = {}
    for each in work.evidence:
        kind = EvidenceKind.COMMIT if each.kind in CODE else each.kind
        witnesses[kind] = f"{witnesses.get(kind, '')}\n{each.title}\n{'' if each.statement else each.detail}"
        counted = [f"{each.size} files"] if "files" in words or "文件" in words else []
        if diff := [*(note.text for note in each.notes), *counted]:
            witnesses["diff"] = "\n".join([witnesses.get("diff", ""), *diff])
    stated = figures(words) if len(witnesses) > 1 else set()
    return bool(stated) and sum(stated <= figures(text) for text in witnesses.values()) > 1
