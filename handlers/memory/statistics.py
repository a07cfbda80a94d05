"""Statistics and evaluation cases for the admin. They come from submitted reports only, never from drafts."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from statistics import median

from pipeline.domain.evidence import Snapshot, SourceState, SourceStatus
from pipeline.domain.matching import with_matched_accounts
from pipeline.memory.feedback import ReviewedReport, case_of
from pipeline.memory.learning import SubmittedReport
from pipeline.organisation import Organisation
from storage.db import Store


@dataclass
class Figures:
    """Totals for a group of reports, with nothing that identifies an author."""

    reports: int = 0
    drafted: int = 0
    unedited: int = 0
    sent_back: int = 0
    model_calls: int = 0
    rejections: Counter[str] = field(default_factory=Counter)
    minutes: list[float] = field(default_factory=list)

    @property
    def median_minutes(self) -> float | None:
        return round(median(self.minutes), 1) if self.minutes else None


def figures(store: Store, people: Collection[str] | None, first: str, last: str) -> Figures:
    """Return the totals for these people's reports between two period ids. None means everyone."""
    found = Figures()
    for submitted in store.memories.submitted_reports(people, first, last):
        history, traces = store.reports.history(submitted.report.id), store.traces.of(submitted.report.id)
        calls = [each.call for each in traces if each.call]
        found.reports += 1
        found.drafted += len(submitted.drafted)
        found.unedited += sum(not submitted.was_edited(item) for item in submitted.drafted)
        live = store.reports.get(submitted.report.id) or submitted.report
        found.sent_back += any(each.rework for each in live.comments)
        found.model_calls += len(calls)
        found.rejections.update(each.rule for call in calls for each in call.rejections)
        submitted_at = next(each.at for each in history if each.new_state.submitted)
        found.minutes.append((submitted_at - history[0].at).total_seconds() / 60)
    return found


def cases(
    store: Store, org: Organisation, people: Collection[str] | None, first: str, last: str
) -> Iterator[dict[str, object]]:
    """Yield an evaluation case for each submitted report that gives one."""
    for submitted in store.memories.submitted_reports(people, first, last):
        report = submitted.report
        if author := store.people.get(report.person):
            kept = Snapshot(SourceStatus("", SourceState.OK), report.evidence)
            author = with_matched_accounts(author, org.names_of(author.id), [kept])
            if case := case_of(_with_reviews(store, submitted), author):
                yield case


def _with_reviews(store: Store, submitted: SubmittedReport) -> ReviewedReport:
    report = submitted.report
    live = store.reports.get(report.id) or report
    rejections = {}
    for comment in live.comments:
        frozen = store.reports.revision(report.id, comment.revision) if comment.rework and comment.item else None
        if frozen and comment.revision <= report.revision and (item := frozen[0].item(comment.item or "")):
            rejections[item.id] = item, comment.text
    wordings = [each.wording for each in store.memories.of(report.person).corrections]
    return ReviewedReport(submitted, live.approved == report.revision, rejections, wordings)
