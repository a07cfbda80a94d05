"""From snapshots to a report. A first draft and a refresh are the same step: the first starts from a blank report."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

from pipeline.domain.evidence import Evidence, EvidenceKind, Snapshot, SourceState, SourceStatus
from pipeline.domain.item import MIN_CONFIDENCE, Claim, Impact, Stage
from pipeline.domain.people import CHAT_SERVICES, EMAIL, NAME, Account, Person
from pipeline.domain.period import Period, Span
from pipeline.domain.report import Body, Report
from pipeline.drafting.carry import carry_forward, settle_inherited
from pipeline.drafting.namesakes import unlinked_commits
from pipeline.drafting.notes import Note
from pipeline.drafting.quiet import is_quiet
from pipeline.drafting.rank import ImpactRules
from pipeline.drafting.refresh import refresh, without_unused_spares
from pipeline.drafting.unsent import inherit_edits, inherit_reflection
from pipeline.drafting.work import find_work
from pipeline.language.text import Text
from pipeline.sources.shared.gaps import all_of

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
_MOST_SCHEDULED = 200
"""How many tickets that are on no line a report keeps, to hold the author's own lines against."""


@dataclass(frozen=True)
class Rules:
    impact: ImpactRules
    quiet_below: Impact = Impact.MEDIUM
    min_confidence: float = MIN_CONFIDENCE
    verify_deployments: bool = False


@dataclass(frozen=True)
class History:
    """What a person has already told the bot and their readers."""

    claims: frozenset[Claim] = frozenset()
    """Made by their reports for other periods."""
    carried: Span | None = None
    """Earlier weeks. What no report has seen of them belongs in this one."""
    unreported: tuple[Period, ...] = ()
    """Those of them for which the author let the report go. Their work waits in the reference area."""
    notes: tuple[Note, ...] = ()
    last: Report | None = None
    """As submitted. Its plan and blockers carry forward."""
    unsent: tuple[Report, ...] = ()
    """Earlier drafts that were skipped or left open, newest first. The author's edits in them carry over."""
    has_owner: Callable[[Account], bool] = lambda _: False
    """Whether an account is known to be someone's."""


def compose(
    report: Report,
    person: Person,
    snapshots: Sequence[Snapshot],
    rules: Rules,
    history: History,
) -> Report:
    """The report with the person's work, their notes and what earlier weeks leave for it. Their edits are kept."""
    template = report.template
    report = replace(report, template=template.with_spare_fields())
    report = inherit_edits(report, history.unsent, history.last, history.claims)
    report = inherit_reflection(report, history.unsent, history.last)
    inherited = [item for item in report.items if item.inherited]
    works = find_work(
        person,
        report.period,
        snapshots,
        rules=rules.impact,
        claims=history.claims.union(*(item.claims for item in inherited if item.tells_finished_work)),
        carried=history.carried,
        min_confidence=rules.min_confidence,
        verify_deployments=rules.verify_deployments,
    )
    cited = {evidence.source for work in works for evidence in work.evidence}
    cited |= {each.source for each in report.evidence if any(each.id in item.evidence for item in inherited)}
    statuses = [
        _with_lookalikes(_as_seen_by(person, each, snapshots, cited), person, each, report.period, history)
        for each in snapshots
    ]
    report = replace(report, author_name=person.name, language=person.language)
    if report.body is not Body.WRITTEN and _no_honest_draft(statuses):
        works, body = [], Body.WITHHELD
    else:
        body = Body.WRITTEN
    notes = [note for note in history.notes if note.claim not in history.claims]
    # An unlinked source was read: lines from an account that is no longer the person's do not stay.
    unread = {snapshot.status.name for snapshot in snapshots if not snapshot.status.state.has_data}
    report = refresh(report, works, notes, unread, history.unreported)
    sources = tuple(_standing_on_earlier_read(status, report) for status in statuses)
    report = replace(report, body=body, sources=sources, carried=history.carried)
    current = {each.id: each for snapshot in snapshots for each in snapshot.involving(person.accounts) if each.tracking}
    if inherited:
        report = settle_inherited(report, history.unsent, person, current)
    if history.last:
        unbroken = history.carried is not None and history.carried.end >= report.period.start
        report = carry_forward(report, history.last, person, current, unbroken=unbroken)
    if body is Body.WRITTEN:
        report = _with_schedule(report, current.values(), history.claims)
    report = without_unused_spares(report, template)
    return replace(report, quiet=is_quiet(report, person, works, rules.quiet_below))


def _as_seen_by(person: Person, snapshot: Snapshot, everything: Sequence[Snapshot], cited: set[str]) -> SourceStatus:
    """A source may be cited, for a ticket that a commit names, and still not know the person."""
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
    command = _LINK_ADDRESS if service == EMAIL else _LINK_CHAT if service in CHAT_SERVICES else _LINK_ACCOUNT
    tried = person.names_on(service)
    cause = _NO_ACCOUNT if not tried else _NEVER_SEEN if service == EMAIL else _UNKNOWN_THERE
    cause = cause.fill(accounts=tried, command=command.fill(service=service))
    return replace(status, state=SourceState.UNLINKED, cause=cause)


def _with_lookalikes(
    status: SourceStatus, person: Person, snapshot: Snapshot, period: Period, history: History
) -> SourceStatus:
    """Work that bears the person's name and matches none of their accounts is a gap, not an idle week."""

    def is_due(commit: Evidence) -> bool:
        at = commit.finished_at or commit.occurred_at
        is_late = history.carried is not None and at in history.carried
        return is_late or at in period or commit.occurred_at in period

    if not (snapshot.status.state.has_data and snapshot.evidence):
        return status
    if snapshot.evidence[0].kind != EvidenceKind.TICKET:
        cause = unlinked_commits(person, snapshot, is_due, history.has_owner)
    elif status.state.has_data:
        # A draft from Git alone does not pay for loading this.
        from pipeline.drafting.joining.lookalikes import unclaimed_cards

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
    """The service whose account one needs there. None where a name will do: silence then says nothing of accounts."""
    services = {account.service for account in snapshot.known_accounts}
    return None if NAME in services else min(services - {EMAIL} or services, default=None)


def _with_schedule(report: Report, current: Iterable[Evidence], claims: frozenset[Claim]) -> Report:
    """The nearest due dates first. An undated card that was reported before would come back in a replay."""
    untold = (each for each in current if each.finished_at or Claim(each.id, Stage.FINISHED) not in claims)
    tickets = ((each.tracking.due, each) for each in untold if each.kind == EvidenceKind.TICKET and each.tracking)
    nearest = sorted(tickets, key=lambda pair: abs(pair[0] - report.period.last_day) if pair[0] else timedelta.max)
    evidence = {each.id: each for each in report.evidence}
    others = [each for _, each in nearest[:_MOST_SCHEDULED] if each.id not in evidence]
    return replace(report, evidence=(*report.evidence, *others))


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
