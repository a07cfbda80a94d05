"""Which open tickets are next week's plan, and how pressing each is."""

from datetime import date, timedelta

from pipeline.domain.evidence import UNDER_WAY, Evidence, Role, Status, Tracking
from pipeline.domain.line import Label, LabelKind
from pipeline.domain.people import NAME
from pipeline.domain.period import Span
from pipeline.drafting.week import Week
from pipeline.drafting.work import Urgency

PLAN_LINES = 8
"""Tickets with no work on them this week fill the plan up to this many lines."""
MOST_WAITING = 10
"""How many tickets wait in the reference area for one reason. The rest are counted."""
IDLE_AFTER = timedelta(weeks=4)


def tracking_of(evidence: Evidence) -> Tracking:
    assert evidence.tracking
    return evidence.tracking


def status_at_end(ticket: Evidence, span: Span) -> Status:
    """Return the status that the ticket had when the span ended, which may differ from today's."""
    tracking = tracking_of(ticket)
    started = tracking.started_at
    if ticket.finished_at and ticket.finished_at >= span.end:
        return Status.IN_PROGRESS if started and started < span.end else Status.TO_DO
    return Status.TO_DO if tracking.status in UNDER_WAY and started and started >= span.end else tracking.status


def is_planned(ticket: Evidence, week: Week) -> bool:
    """Return whether an open ticket belongs in the plan. A tester's does once it is in review or due."""
    due, status = tracking_of(ticket).due, status_at_end(ticket, week.span)
    is_due = due is not None and due <= week.horizon
    if Role.ASSIGNEE not in week.roles(ticket):
        return (is_due or status is Status.IN_REVIEW) and not is_idle(ticket, week)
    return _is_card(ticket) or ((is_due or status in UNDER_WAY) and not is_idle(ticket, week))


def is_idle(ticket: Evidence, week: Week) -> bool:
    """Return whether nobody has touched the ticket for four weeks, and its due date is not recent or ahead."""
    tracking, since = tracking_of(ticket), week.span.end - IDLE_AFTER
    if tracking.due and since.date() <= tracking.due:
        return False
    # A forge does not say when an open issue was last worked on, and gives the time that it was opened.
    is_unknown = ticket.touched_at is None or (tracking.status in UNDER_WAY and "#" in ticket.ref)
    return not is_unknown and max(filter(None, (ticket.touched_at, tracking.started_at))) < since


def _is_card(ticket: Evidence) -> bool:
    """Return whether the ticket comes from a board or a task list. Those name an assignee; a tracker gives a login."""
    accounts = [account for actor in ticket.actors for account in actor.accounts]
    return any(each.service == NAME for each in accounts) or not any(each.is_login for each in accounts)


def urgency(priority: int | None, due: date | None, week: Week, *, under_way: bool) -> Urgency:
    presses = priority == 0 or (due is not None and due <= week.horizon)
    unless_pressing = 1 if under_way else 2
    return 0 if presses else unless_pressing, 2 if priority is None else priority, due or date.max


def schedule(priority: int | None, due: date | None, today: date) -> tuple[Label, ...]:
    """Return the labels for a plan's priority and due date."""
    found = [] if priority is None else [Label(LabelKind.PRIORITY, count=priority)]
    if due:
        kind = LabelKind.OVERDUE if due < today else LabelKind.DUE
        found.append(Label(kind, day=due, shows_year=abs(due - today).days >= 180))
    return tuple(found)
