"""What a person's earlier reports and notes mean for the one in hand."""

from collections.abc import Iterator, Mapping

from pipeline.authoring.notes import Note, as_note
from pipeline.compose import History
from pipeline.period import Period, Span
from pipeline.report import State
from storage.db import Store
from storage.reports import Outcome

LONGEST_CARRY = 8
"""Weeks. Work that is older than this is no longer news."""


def unseen_weeks(store: Store, person: str, period: Period) -> dict[Period, Outcome | None]:
    """The weeks since the person's first report that no report has seen to their end, oldest first.

    Last week is not among them while its draft is open: its work is in that.
    """
    outcomes = store.reports.outcomes(person, since=period.shifted(-LONGEST_CARRY))
    records = {week: each for week, each in outcomes.items() if week != period.id and _is_on_record(each)}
    first = min((week for week, each in outcomes.items() if week != period.id), default=period.id)
    unseen = {}
    for week in (period.shifted(n) for n in range(-LONGEST_CARRY, 0)):
        outcome = outcomes.get(week.id)
        is_open = week == period.shifted(-1) and outcome and outcome.state is State.DRAFT and not outcome.handed_in_at
        if week.id >= first and not is_open and not _is_seen(week, records):
            unseen[week] = outcome
    return unseen


def history_of(store: Store, person: str, period: Period) -> History:
    unseen = unseen_weeks(store, person, period)
    first = next(iter(unseen), period)
    # One week further back: a change of time zone makes neighbouring periods overlap.
    claims = store.reports.claimed_elsewhere(person, period, since=first.shifted(-1))
    last = store.reports.last_shared(person, before=period)
    carried = Span(first.start, list(unseen)[-1].end) if unseen else None
    notes = store.notes.during(person, Span(first.start, period.end))
    notes = tuple(each for each in notes if each.written_at in period or (carried and each.written_at in carried))
    skipped = [each.report for each in unseen.values() if each and each.state is State.SKIPPED]
    return History(
        claims=claims,
        carried=carried,
        unreported=tuple(week for week, outcome in unseen.items() if not _is_accounted_for(outcome)),
        notes=(*_typed_into(store, skipped), *notes),
        last=last if last and period.weeks_since(last.period.id) <= LONGEST_CARRY else None,
    )


def last_reflection(store: Store, person: str, period: Period) -> str | None:
    last = store.reports.last_shared(person, before=period)
    return last.reflection if last else None


def _is_on_record(outcome: Outcome) -> bool:
    return bool(outcome.handed_in_at) or outcome.state is State.ARCHIVED


def _is_seen(week: Period, records: Mapping[str, Outcome]) -> bool:
    middle = week.start + (week.end - week.start) / 2
    return any(
        each.read_at and each.read_at >= week.end and (its_week == week.id or (each.carried and middle in each.carried))
        for its_week, each in records.items()
    )


def _is_accounted_for(outcome: Outcome | None) -> bool:
    """The week was skipped, or reported from its sources."""
    return outcome is not None and (
        outcome.state is State.SKIPPED or (_is_on_record(outcome) and bool(outcome.read_at))
    )


def _typed_into(store: Store, report_ids: list[str]) -> Iterator[Note]:
    for report in filter(None, map(store.reports.get, report_ids)):
        yield from (as_note(item, report.period) for item in report.lines if item.author_text and not item.anchors)
