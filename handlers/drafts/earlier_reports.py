"""What a new draft takes from earlier weeks: unreported work, notes, unsent edits, and the lead's recurring topics."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from handlers.core.access import access_reports_of
from handlers.core.planning import LONGEST_CARRY
from handlers.people.claiming import open_questions
from pipeline.authoring.hints import WEEKS_NEEDED, recurring_topic
from pipeline.domain.item import Claim
from pipeline.domain.matching import MatchReason
from pipeline.domain.period import Period, Span
from pipeline.domain.report import Report, State
from pipeline.drafting.inputs import History
from pipeline.drafting.unsent import borrowed_claims
from pipeline.organisation import Organisation
from storage.db import Store
from storage.reports import Outcome

_EVER = datetime(1971, 1, 4, tzinfo=UTC)


def unseen_weeks(store: Store, person: str, period: Period) -> dict[Period, Outcome | None]:
    """Return the earlier weeks that no report has covered to their end, oldest first.

    Weeks before the person's first report do not count. Nor does last week while its draft is open, since its work is
    in that draft.
    """
    outcomes = store.reports.outcomes(person, since=period.shifted(-LONGEST_CARRY))
    return _unseen_weeks(store, period, outcomes, store.reports.last_shared(person, before=period))


def history_of(store: Store, person: str, period: Period) -> History:
    """Return everything from the person's other weeks that drafting this period needs."""
    last = store.reports.last_shared(person, before=period)
    typed_since = _typed_since(period, last)
    outcomes = store.reports.outcomes(person, since=typed_since)
    unseen = _unseen_weeks(store, period, outcomes, last)
    first = next(iter(unseen), period)
    notes = store.notes.during(person, Span(typed_since.start, period.end))
    unsent = _unsent_drafts(store, period, outcomes)
    beginnings = [first.start, *(each.written_at for each in notes), *(each.period.start for each in unsent)]
    # One week further back: a change of time zone makes neighbouring periods overlap.
    since = Period.containing(min(beginnings), period.zone, period.first_day.weekday()).shifted(-1)
    links = store.links.of(person)
    questions = open_questions(store, person) if links else []
    return History(
        claims=store.reports.claimed_elsewhere(person, period, since)
        - _borrowed_claims(store, person, period, outcomes),
        carried=Span(first.start, list(unseen)[-1].end) if unseen else None,
        unreported=tuple(week for week, outcome in unseen.items() if not _is_accounted_for(outcome)),
        notes=notes,
        last=last if last and period.weeks_since(last.period.id) <= LONGEST_CARRY else None,
        unsent=unsent,
        has_owner=lambda account: store.people.owner(account) is not None,
        asked=frozenset(each.account for each in questions),
        disputed=frozenset(e.account for e in links if e.reason is MatchReason.DISPUTED and e.approved is None),
        disowned=frozenset(each.account for each in links if each.approved is False),
    )


def last_reflection(store: Store, person: str, period: Period) -> str | None:
    last = store.reports.last_shared(person, before=period)
    return last.reflection if last else None


def _typed_since(period: Period, last: Report | None) -> Period:
    """Return the first week whose notes and edits may still be waiting for a report."""
    if last is None:
        return Period.containing(_EVER, period.zone)
    return period.shifted(-max(LONGEST_CARRY, period.weeks_since(last.period.id)))


def _unseen_weeks(
    store: Store, period: Period, outcomes: Mapping[str, Outcome], last: Report | None
) -> dict[Period, Outcome | None]:
    @cache
    def has_seen(outcome: Outcome) -> bool:
        """Return whether the report covers the weeks that it read.

        A quiet one has no reader, so only if it found no work.
        """
        quiet = store.reports.get(outcome.report) if outcome.state is State.ARCHIVED else None
        return not any(item.tells_finished_work for item in quiet.items) if quiet else bool(outcome.submitted_at)

    weeks = [period.shifted(n) for n in range(-LONGEST_CARRY, 0)]
    recent = {week: each for week, each in outcomes.items() if week != period.id and week >= weeks[0].id}
    # Loading a report locks it. Locks are only ever taken from later weeks to earlier ones, so none can deadlock.
    records = {week: each for week, each in recent.items() if week < period.id or each.submitted_at}
    first = min(recent, default=period.id)
    unseen = {}
    for week in weeks:
        outcome = recent.get(week.id)
        is_open = week == weeks[-1] and outcome and outcome.state is State.DRAFT and not outcome.submitted_at
        if week.id < first or is_open:
            continue
        had_a_gap = last is not None and last.period.id == week.id and last.has_a_gap
        if had_a_gap or not any(map(has_seen, _reports_covering(week, records))):
            unseen[week] = outcome
    return unseen


def _reports_covering(week: Period, outcomes: Mapping[str, Outcome]) -> list[Outcome]:
    """Return the reports whose sources were read for this week after it had ended."""
    middle = week.start + (week.end - week.start) / 2
    return [
        each
        for its_week, each in outcomes.items()
        if each.read_at and each.read_at >= week.end
        if its_week == week.id or (each.carried and middle in each.carried)
    ]


def _is_accounted_for(outcome: Outcome | None) -> bool:
    """Return whether the week was skipped, quiet, or reported from its sources."""
    if outcome is None:
        return False
    return outcome.state in (State.SKIPPED, State.ARCHIVED) or bool(outcome.submitted_at and outcome.read_at)


def _unsent_drafts(store: Store, period: Period, outcomes: Mapping[str, Outcome]) -> tuple[Report, ...]:
    """Return the earlier drafts that hold an edit or a reflection that was never submitted, newest first."""
    ids = [
        each.report
        for week, each in sorted(outcomes.items(), reverse=True)
        if week < period.id and each.state in (State.DRAFT, State.SKIPPED)
    ]
    drafts = (_since_submitted(store, each) for each in map(store.reports.get, ids) if each)
    return tuple(each for each in drafts if each.reflection or any(item.held for item in each.items))


def _since_submitted(store: Store, draft: Report) -> Report:
    """Return a draft that was amended or sent back with only what changed since its shared revision."""
    frozen = store.reports.revision(draft.id, draft.shared) if draft.shared else None
    if frozen is None:
        return draft
    submitted = {(item.id, item.edits) for item in frozen[0].items}
    return replace(draft, reflection=None, items=tuple(i for i in draft.items if (i.id, i.edits) not in submitted))


def _borrowed_claims(store: Store, person: str, period: Period, outcomes: Mapping[str, Outcome]) -> set[Claim]:
    """Return the claims that later reports made on this period's work. They do not keep it out of this report."""
    later = [week for week, each in outcomes.items() if week > period.id and each.submitted_at]
    claims: set[Claim] = set()
    for week in later:
        after = period.shifted(1 - period.weeks_since(week))
        report = store.reports.last_shared(person, before=after)
        claims.update(borrowed_claims(report, period) if report else ())
    return claims


def hint_for(store: Store, org: Organisation, report: Report) -> str | None:
    """Return a topic that the lead keeps raising and the draft lacks. It uses only what the author may read."""
    team = org.home_of(report.person)
    if team is None or team.lead is None or team.lead == report.person:
        return None
    periods = [report.period.shifted(-n) for n in range(WEEKS_NEEDED + 1)]
    focus_since = (team.focus and store.teams.focus_since(team.id)) or report.period.id
    said = {period.id: [team.focus] if period.id >= focus_since else [] for period in periods}
    earlier = store.reports.comments_and_hints(report.person, since=periods[-1], before=report.period)
    for own in earlier:
        said[own.period.id] += [comment.text for comment in own.comments if comment.by == team.lead]
    for theirs in (each.report for each in access_reports_of(store, org, report.person, team.lead, periods[-1])):
        if theirs.period.id in said:
            said[theirs.period.id] += [*(item.text for item in theirs.lines), theirs.reflection or ""]
    return recurring_topic(list(said.values()), report, offered=[own.hint for own in earlier if own.hint])
