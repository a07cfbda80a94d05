"""What submitted reports say of the bot's drafts. It is the admin's, and reads no draft."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from statistics import median

from pipeline.evidence import Snapshot, SourceState, SourceStatus
from pipeline.matching import identified
from pipeline.memory.feedback import Reviewed, case_of
from pipeline.memory.learning import HandedIn
from pipeline.organisation import Organisation
from storage.db import Store


@dataclass
class Figures:
    """Of a group of reports. Nothing in it says whose they are."""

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
    found = Figures()
    for handed_in in store.memories.handed_in(people, first, last):
        history, traces = store.reports.history(handed_in.report.id), store.traces.of(handed_in.report.id)
        calls = [each.call for each in traces if each.call]
        found.reports += 1
        found.drafted += len(handed_in.drafted)
        found.unedited += sum(not handed_in.was_edited(item) for item in handed_in.drafted)
        found.sent_back += any(
            each.rework for each in (store.reports.get(handed_in.report.id) or handed_in.report).comments
        )
        found.model_calls += len(calls)
        found.rejections.update(each.rule.value for call in calls for each in call.rejections)
        submitted = next(each.at for each in history if each.new_state.submitted)
        found.minutes.append((submitted - history[0].at).total_seconds() / 60)
    return found


def cases(
    store: Store, org: Organisation, people: Collection[str] | None, first: str, last: str
) -> Iterator[dict[str, object]]:
    for handed_in in store.memories.handed_in(people, first, last):
        report = handed_in.report
        if author := store.people.get(report.person):
            kept = Snapshot(SourceStatus("", SourceState.OK), report.evidence)
            author = identified(author, org.names_of(author.id), [kept])
            if case := case_of(_reviewed(store, handed_in), author):
                yield case


def _reviewed(store: Store, handed_in: HandedIn) -> Reviewed:
    report = handed_in.report
    live = store.reports.get(report.id) or report
    rejections = {}
    for comment in live.comments:
        frozen = store.reports.revision(report.id, comment.revision) if comment.rework and comment.item else None
        if frozen and comment.revision <= report.revision and (item := frozen[0].item(comment.item or "")):
            rejections[item.id] = item, comment.text
    wordings = [each.wording for each in store.memories.of(report.person).corrections]
    return Reviewed(handed_in, live.approved == report.revision, rejections, wordings)
