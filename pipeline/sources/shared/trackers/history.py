"""A ticket's history, as the periods in which it kept one status and one assignee."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from pipeline.domain.evidence import CLOSED, UNDER_WAY, Status
from pipeline.sources.shared.trackers.vocabulary import Workflow

_ONE_HAND_OVER = timedelta(minutes=15)
"""A change of status and a change of assignee that are this close together are one act."""


class State(NamedTuple):
    """A status of a tracker, and the tracker's own category for it."""

    name: str
    group: Status | None


class Change(NamedTuple):
    """A change of a ticket's status, its assignee or both, with what it replaced. People are the tracker's ids."""

    at: datetime
    by: str | None
    old_state: State | None = None
    is_reassigned: bool = False
    old_holder: str | None = None


class History(NamedTuple):
    """A ticket's status and assignee now, and how it got them."""

    state: State
    holder: str | None
    changes: Sequence[Change]
    """Oldest first."""
    testers: Sequence[str] = ()
    """Those whom a field of the ticket names as its testers."""


class Stage(Enum):
    """What is being done with a ticket in some status."""

    WAITING = auto()
    WORK = auto()
    CHECK = auto()
    CLOSED = auto()


class Period(NamedTuple):
    """A time during which a ticket kept its status and its assignee."""

    state: State
    holder: str | None
    start: datetime | None = None
    moved_by: str | None = None

    def is_only_reassigned_since(self, before: "Period") -> bool:
        """Return whether it began with a change of assignee that no change of status went with."""
        return self.holder != before.holder and self.state == before.state and not _are_one_act(before, self)


def staged_periods(history: History, workflow: Workflow) -> list[tuple[Period, Stage]]:
    """Return the ticket's periods, oldest first, each with its stage."""
    periods = _join_hand_overs(_periods(history.state, history.holder, history.changes))
    return list(zip(periods, _stages([each.state for each in periods], workflow), strict=True))


def _are_one_act(first: Period, second: Period) -> bool:
    return bool(first.start and second.start and second.start - first.start <= _ONE_HAND_OVER)


def _periods(state: State, holder: str | None, changes: Sequence[Change]) -> list[Period]:
    """Return the periods, oldest first. They are found backwards from today, as a history may lack its beginning."""
    periods = []
    for change in reversed(changes):
        periods.append(Period(state, holder, change.at, change.by))
        state = change.old_state or state
        holder = change.old_holder if change.is_reassigned else holder
    return [Period(state, holder), *reversed(periods)]


def _join_hand_overs(periods: Sequence[Period]) -> list[Period]:
    """Return the periods without those that lay only between giving a ticket to someone and moving it on."""
    joined = [periods[0]]
    for period in periods[1:]:
        last = joined[-1]
        if _are_one_act(last, period) and last.state == joined[-2].state and period.holder == last.holder:
            joined.pop()
        joined.append(period)
    return joined


def _stages(states: Sequence[State], workflow: Workflow) -> list[Stage]:
    checks = _checking_states(dict.fromkeys(states), workflow)
    stages = []
    for state in states:
        verdict = workflow.judge(*state)
        if verdict.status in CLOSED:
            stages.append(Stage.CLOSED)
        elif verdict.blocked or verdict.status is Status.TO_DO:
            stages.append(Stage.WAITING)
        else:
            stages.append(Stage.CHECK if state in checks else Stage.WORK)
    # In a closing status that another follows, as Closed follows Resolved, the work is verified.
    last = None
    for at in reversed(range(len(states))):
        last = (last or states[at]) if stages[at] is Stage.CLOSED else None
        if last and states[at] != last:
            stages[at] = Stage.CHECK
    return stages


def _checking_states(states: Iterable[State], workflow: Workflow) -> set[State]:
    """Return the statuses in which work is checked, given a ticket's statuses in the order that it reached them.

    One whose name says nothing is a check if it comes after a known status of work or review. Where no name says
    anything, the first status under way is the work.
    """
    verdicts = {state: workflow.judge(*state) for state in states}
    under_way = [state for state, verdict in verdicts.items() if verdict.status in UNDER_WAY and not verdict.blocked]
    by_name = {state: workflow.judge(state.name).status for state in under_way}
    known = (at for at, state in enumerate(under_way) if by_name[state] in UNDER_WAY)
    later = under_way[next(known, 0) + 1 :]
    reviews = {state for state in under_way if verdicts[state].status is Status.IN_REVIEW}
    return reviews | {state for state in later if by_name[state] is not Status.IN_PROGRESS}
