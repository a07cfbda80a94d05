"""From snapshots to a report. A first draft and a refresh are the same step: the first starts from a blank report."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pipeline.authoring.carry import carried_forward
from pipeline.authoring.notes import Note
from pipeline.authoring.refresh import refreshed
from pipeline.drafting.rank import ImpactRules
from pipeline.drafting.work import find_work
from pipeline.evidence import Snapshot, SourceState, SourceStatus
from pipeline.item import REMOVED, Claim, Impact, Kind
from pipeline.people import Person
from pipeline.period import Span
from pipeline.report import Body, Report
from pipeline.text import Text

_NO_ACCOUNT = Text(
    "no e-mail address or account of yours is known there; add one with `link email ADDRESS`",
    "还不知道你在其中的邮箱或账号，请用 `关联 邮箱 地址` 添加",
)
_NEVER_SEEN = Text(
    "it has nothing, at any time, from {accounts}; if you use another address, add it with `link email ADDRESS`",
    "其中从未出现过 {accounts}；如果你用的是别的邮箱，请用 `关联 邮箱 地址` 添加",
)


@dataclass(frozen=True)
class Rules:
    impact: ImpactRules
    quiet_below: Impact = Impact.MEDIUM


@dataclass(frozen=True)
class History:
    """What a person has already told the bot and their readers."""

    claims: frozenset[Claim] = frozenset()
    """Made by their reports for other periods."""
    carried: Span | None = None
    """The week of their last report and those skipped since. What no report has seen of them belongs in this one."""
    notes: tuple[Note, ...] = ()
    last: Report | None = None
    """As submitted. Its plan and blockers carry forward."""


def compose(
    report: Report,
    person: Person,
    snapshots: Sequence[Snapshot],
    rules: Rules,
    history: History,
) -> Report:
    works = find_work(
        person, report.period, snapshots, rules=rules.impact, claims=history.claims, carried=history.carried
    )
    cited = {evidence.source for work in works for evidence in work.evidence}
    statuses = [_as_seen_by(person, snapshot, snapshots, cited) for snapshot in snapshots]
    report = replace(report, author_name=person.name, language=person.language)
    if report.body is not Body.WRITTEN and _no_honest_draft(statuses):
        works, body = [], Body.WITHHELD
    else:
        body = Body.WRITTEN
    notes = [note for note in history.notes if note.claim not in history.claims]
    unread = {status.name for status in statuses if not status.state.has_data}
    report = refreshed(report, works, notes, unread)
    sources = tuple(_standing_on_earlier_read(status, report) for status in statuses)
    report = replace(report, body=body, sources=sources)
    if history.last:
        unbroken = history.carried is not None and history.carried.end >= report.period.start
        report = carried_forward(report, history.last, unbroken=unbroken)
    return replace(report, quiet=_is_quiet(report, rules.quiet_below))


def _as_seen_by(person: Person, snapshot: Snapshot, everything: Sequence[Snapshot], cited: set[str]) -> SourceStatus:
    status = snapshot.status
    if status.state is not SourceState.OK or status.name in cited:
        return status
    # Someone who commits to one of the team's repositories is known to all of them.
    proven = {account.service for each in everything for account in person.accounts & each.known_accounts}
    services = {account.service for account in snapshot.known_accounts}
    if not services or services & proven:
        return replace(status, state=SourceState.EMPTY)
    tried = sorted(account.name for account in person.accounts if account.service in services)
    return replace(status, state=SourceState.UNLINKED, cause=_NEVER_SEEN.fill(accounts=tried) if tried else _NO_ACCOUNT)


def _no_honest_draft(statuses: Sequence[SourceStatus]) -> bool:
    tried = [status for status in statuses if status.state is not SourceState.DISABLED]
    failed = [status for status in tried if status.state in (SourceState.UNAVAILABLE, SourceState.NOT_FOUND)]
    return any(status.required for status in failed) or (bool(failed) and len(failed) == len(tried))


def _standing_on_earlier_read(status: SourceStatus, report: Report) -> SourceStatus:
    """A refresh keeps the lines of a source that failed, so for this report the earlier read stands in."""
    earlier = next((each for each in report.sources if each.name == status.name), None)
    failed = status.state in (SourceState.UNAVAILABLE, SourceState.NOT_FOUND)
    if failed and earlier and earlier.state.has_data and report.body is Body.WRITTEN:
        return replace(status, state=SourceState.STALE, fetched_at=earlier.fetched_at)
    return status


def _is_quiet(report: Report, bar: Impact) -> bool:
    notable = any(
        item.origin == "author" or (item.impact.reaches(bar) and item.kind is not Kind.DOUBTFUL)
        for item in report.items
        if item.field != REMOVED
    )
    return bool(report.sources) and all(status.state.complete for status in report.sources) and not notable
