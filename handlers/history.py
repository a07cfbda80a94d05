"""What a person's earlier reports and notes mean for the one in hand."""

from pipeline.compose import History
from pipeline.period import Period, Span
from storage.db import Store

LONGEST_CARRY = 8
"""Weeks. Work that a report older than this missed is no longer news."""


def carried_period(store: Store, person: str, period: Period) -> Period | None:
    last = store.reports.last_submitted(person, before=period)
    return last.period if last and last.period.first_day >= period.shifted(-LONGEST_CARRY).first_day else None


def history_of(store: Store, person: str, period: Period) -> History:
    carried = carried_period(store, person, period)
    # One week further back: a change of time zone makes neighbouring periods overlap.
    claims = store.reports.claimed_elsewhere(person, period, since=(carried or period).shifted(-1))
    return History(claims, carried, store.notes.during(person, Span((carried or period).start, period.end)))


def last_reflection(store: Store, person: str, period: Period) -> str | None:
    last = store.reports.last_submitted(person, before=period)
    return last.reflection if last else None
