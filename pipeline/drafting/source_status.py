"""The state of each source for one person: read in full, empty, partly read, or without their account."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.domain.evidence import Evidence, EvidenceKind, Snapshot, SourceState, SourceStatus
from pipeline.domain.people import CHAT_SERVICES, EMAIL, NAME, Person
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report
from pipeline.drafting.inputs import History
from pipeline.drafting.lookalikes import unclaimed_cards
from pipeline.drafting.namesakes import unlinked_commits
from pipeline.drafting.week import Week
from pipeline.drafting.work import Work
from pipeline.language.text import Text, all_of

_NO_ACCOUNT = Text(
    "no e-mail address or account of yours is known there; add one with {command}",
    "还不知道你在其中的邮箱或账号，请用 {command} 添加",
)
_NEVER_SEEN = Text(
    "it has nothing, at any time, from {accounts}; if you use another address, add it with {command}",
    "其中从未出现过 {accounts}；如果你用的是别的邮箱，请用 {command} 添加",
)
_UNKNOWN_THERE = Text(
    "it knows no active account {accounts}; if yours has changed, add the new one with {command}",
    "其中没有 {accounts} 这个有效账号；如果账号已变更，请用 {command} 添加",
)
_LINK_ADDRESS = Text("“link email ADDRESS”", "“关联 邮箱 地址”")
_LINK_ACCOUNT = Text("“link {service} ACCOUNT”", "“关联 {service} 账号”")
_LINK_CHAT = Text("“link {service}”", "“关联 {service}”")


def source_statuses(week: Week, report: Report, works: Sequence[Work], history: History) -> list[SourceStatus]:
    """Return the state of each source for this person, with the cause of any gap."""
    inherited = {each for item in report.items if item.inherited for each in item.evidence}
    cited = {each.source for work in works for each in work.evidence}
    cited |= {each.source for each in report.evidence if each.id in inherited}
    return [
        _with_lookalikes(_as_seen_by(week.person, each, week.snapshots, cited), week.person, each, week.period, history)
        for each in week.snapshots
    ]


def record_sources(report: Report, statuses: Sequence[SourceStatus]) -> Report:
    """Return the report with these statuses. A first draft is withheld if its sources allow no honest one."""
    is_withheld = report.body is not Body.WRITTEN and _must_withhold(statuses)
    sources = tuple(_mark_stale(status, report) for status in statuses)
    return replace(report, body=Body.WITHHELD if is_withheld else Body.WRITTEN, sources=sources)


def _as_seen_by(person: Person, snapshot: Snapshot, everything: Sequence[Snapshot], cited: set[str]) -> SourceStatus:
    """Return the source's status for this person: empty if it has nothing of theirs, unlinked if it does not know
    them.

    Being cited is not enough, since a commit may name a ticket in a tracker that does not know the person.
    """
    status = snapshot.status
    if status.state is not SourceState.OK:
        return status
    service = _identified_by(snapshot)
    # Whoever one of the team's repositories knows is known to all of them, and so with the projects of one tracker.
    alike = (each for each in everything if _identified_by(each) == service)
    if (
        service is None
        or (service in CHAT_SERVICES and person.names_on(service))
        or snapshot.involving(person.accounts)
        or not person.accounts.isdisjoint(snapshot.known_accounts)
        or any(account.service == service for each in alike for account in person.accounts & each.known_accounts)
    ):
        return status if status.name in cited else replace(status, state=SourceState.EMPTY)
    command = {EMAIL: _LINK_ADDRESS, **dict.fromkeys(CHAT_SERVICES, _LINK_CHAT)}.get(service, _LINK_ACCOUNT)
    tried, not_found = person.names_on(service), _NEVER_SEEN if service == EMAIL else _UNKNOWN_THERE
    cause = (not_found if tried else _NO_ACCOUNT).fill(accounts=tried, command=command.fill(service=service))
    return replace(status, state=SourceState.UNLINKED, cause=cause)


def _with_lookalikes(
    status: SourceStatus, person: Person, snapshot: Snapshot, period: Period, history: History
) -> SourceStatus:
    """Return the status with a gap if the source has work that bears the person's name and matches no account."""

    def is_due(commit: Evidence) -> bool:
        at = commit.finished_at or commit.occurred_at
        is_late = history.carried is not None and at in history.carried
        return is_late or at in period or commit.occurred_at in period

    if not (snapshot.status.state.has_data and snapshot.evidence):
        return status
    if snapshot.evidence[0].kind != EvidenceKind.TICKET:
        cause = unlinked_commits(person, snapshot, is_due, history)
    elif status.state.has_data:
        cause = unclaimed_cards(person, snapshot)
    else:
        cause = None
    if not cause:
        return status
    if snapshot.status.cause:
        return replace(status, cause=all_of([snapshot.status.cause, cause]))
    state = SourceState.PARTIAL if snapshot.involving(person.accounts) else SourceState.UNLINKED
    return replace(status, state=state, cause=cause)


def _identified_by(snapshot: Snapshot) -> str | None:
    """Return the service whose account a person needs in this source, or None where a name will do."""
    services = {account.service for account in snapshot.known_accounts}
    return None if NAME in services else min(services - {EMAIL} or services, default=None)


def _must_withhold(statuses: Sequence[SourceStatus]) -> bool:
    """Return whether a required source failed, or every source did."""
    tried = [status for status in statuses if status.state is not SourceState.DISABLED]
    failed = [status for status in tried if status.state in (SourceState.UNAVAILABLE, SourceState.NOT_FOUND)]
    return any(status.required for status in failed) or (bool(failed) and len(failed) == len(tried))


def _mark_stale(status: SourceStatus, report: Report) -> SourceStatus:
    """Mark a source that failed on a refresh as stale, since the report keeps the lines of its earlier read."""
    earlier = next((each for each in report.sources if each.name == status.name), None)
    failed = status.state in (SourceState.UNAVAILABLE, SourceState.NOT_FOUND)
    if failed and earlier and earlier.state.has_data and report.body is Body.WRITTEN:
        return replace(status, state=SourceState.STALE, fetched_at=earlier.fetched_at)
    return status
