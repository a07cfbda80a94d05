"""What a person's earlier reports and notes mean for the one in hand."""

from pipeline.compose import History
from pipeline.period import Period, Span
from pipeline.report import State
from storage.db import Store

LONGEST_CARRY = 8
"""Weeks. Work that a report older than this missed is no longer news."""


def carried_weeks(store: Store, person: str, period: Period) -> list[Period]:
    """The last week on record and the skipped ones that follow it. A week that was simply left out is not carried."""
    outcomes = store.reports.outcomes(person, since=period.shifted(-LONGEST_CARRY))
    carried: list[Period] = []
    for week in (period.shifted(n) for n in range(-LONGEST_CARRY, 0)):
        outcome = outcomes.get(week.id)
        if outcome and (outcome.handed_in_at or outcome.state is State.ARCHIVED):
            carried = [week]
        elif outcome and outcome.state is State.SKIPPED:
            carried = [*carried, week] if carried[-1:] == [week.shifted(-1)] else [week]
    return carried


def history_of(store: Store, person: str, period: Period) -> History:
    weeks = carried_weeks(store, person, period)
    first = weeks[0] if weeks else period
    # One week further back: a change of time zone makes neighbouring periods overlap.
    claims = store.reports.claimed_elsewhere(person, period, since=first.shifted(-1))
    last = store.reports.last_shared(person, before=period)
    return History(
        claims=claims,
        carried=Span(first.start, weeks[-1].end) if weeks else None,
        notes=store.notes.during(person, Span(first.start, period.end)),
        last=last if last and period.weeks_since(last.period.id) <= LONGEST_CARRY else None,
    )


def last_reflection(store: Store, person: str, period: Period) -> str | None:
    last = store.reports.last_shared(person, before=period)
    return last.reflection if last else None
