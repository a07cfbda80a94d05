"""Tells from a ticket's history who built it and who tested it.

A ticket is the work of whoever last held it while it was in progress. Someone who held it only at a later stage
checked that work.
"""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from pipeline.domain.evidence import Status
from pipeline.sources.shared.trackers.vocabulary import CLOSED, Workflow, fold

_ONE_HAND_OVER = timedelta(minutes=15)
"""A change of status and a change of assignee that are this close together are one act."""
_CODE_REVIEW = re.compile("(?:code|peer)review|代码(?:评审|审查|审核)")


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


class Credit(NamedTuple):
    developer: str | None
    tester: str | None
    is_being_checked: bool
    """Someone other than the developer now holds it, to check it."""

    def status(self, given: Status) -> Status:
        """Return the ticket's status, given what its name means. One that is being checked is in review."""
        return Status.IN_REVIEW if self.is_being_checked and given is Status.IN_PROGRESS else given


class _Stage(Enum):
    WAITING = auto()
    WORK = auto()
    CHECK = auto()
    CLOSED = auto()


class _Period(NamedTuple):
    """A time during which a ticket kept its status and its assignee."""

    state: State
    holder: str | None
    start: datetime | None = None
    moved_by: str | None = None


def credit(state: State, holder: str | None, changes: Sequence[Change], workflow: Workflow) -> Credit:
    """Return who is credited for a ticket that has this status and assignee now. `changes` are oldest first."""
    if not any(each.is_reassigned for each in changes):
        return Credit(holder, None, is_being_checked=False)
    periods = _join_hand_overs(_periods(state, holder, changes))
    stages = _stages([each.state for each in periods], workflow)
    developer = tester = checker = None
    before, stage_before = periods[0], stages[0]
    for period, stage in zip(periods, stages, strict=True):
        is_reassigned = period.holder != before.holder
        if stage is _Stage.WORK:
            # Whoever sends a ticket back and is still its assignee has not taken the work over.
            if period.holder and (is_reassigned or period.holder != checker):
                developer, checker = period.holder, None
        elif stage is _Stage.WAITING:
            if is_reassigned and period.holder != developer:
                developer = None
        elif stage is _Stage.CHECK:
            skipped_work = developer is None and stage_before is _Stage.WAITING
            if skipped_work and (not is_reassigned or period.moved_by == before.holder):
                developer = before.holder
            if developer and period.holder not in (None, developer):
                checker = period.holder
                tester = tester if _CODE_REVIEW.search(fold(period.state.name)) else checker
        before, stage_before = period, stage
    if developer is None or (holder is None and stages[-1] in (_Stage.WAITING, _Stage.WORK)):
        developer = holder
    is_being_checked = stages[-1] is _Stage.CHECK and holder not in (None, developer)
    return Credit(developer, None if tester == developer else tester, is_being_checked)


def _periods(state: State, holder: str | None, changes: Sequence[Change]) -> list[_Period]:
    """Return the periods, oldest first. They are found backwards from today, as a history may lack its beginning."""
    periods = []
    for change in reversed(changes):
        periods.append(_Period(state, holder, change.at, change.by))
        state = change.old_state or state
        holder = change.old_holder if change.is_reassigned else holder
    return [_Period(state, holder), *reversed(periods)]


def _join_hand_overs(periods: Sequence[_Period]) -> list[_Period]:
    """Return the periods without those that lay only between giving a ticket to someone and moving it on."""
    joined = [periods[0]]
    for period in periods[1:]:
        last = joined[-1]
        is_soon = last.start and period.start and period.start - last.start <= _ONE_HAND_OVER
        if is_soon and last.state == joined[-2].state and period.holder == last.holder:
            joined.pop()
        joined.append(period)
    return joined


def _stages(states: Sequence[State], workflow: Workflow) -> list[_Stage]:
    checks = _checking_states(dict.fromkeys(states), workflow)
    stages = []
    for state in states:
        verdict = workflow.judge(*state)
        if verdict.status in CLOSED:
            stages.append(_Stage.CLOSED)
        elif verdict.blocked or verdict.status is Status.TO_DO:
            stages.append(_Stage.WAITING)
        else:
            stages.append(_Stage.CHECK if state in checks else _Stage.WORK)
    # In a closing status that another follows, as Closed follows Resolved, the work is verified.
    last = None
    for at in reversed(range(len(states))):
        last = (last or states[at]) if stages[at] is _Stage.CLOSED else None
        if last and states[at] != last:
            stages[at] = _Stage.CHECK
    return stages


def _checking_states(states: Iterable[State], workflow: Workflow) -> set[State]:
    """Return the statuses in which work is checked, given a ticket's statuses in the order that it reached them.

    One whose name says nothing is a check if it comes after a known status of work or review. Where no name says
    anything, the first status under way is the work.
    """
    verdicts = {state: workflow.judge(*state) for state in states}
    under_way = [
        state
        for state, verdict in verdicts.items()
        if verdict.status in (Status.IN_PROGRESS, Status.IN_REVIEW) and not verdict.blocked
    ]
    by_name = {state: workflow.judge(state.name).status for state in under_way}
    known = (at for at, state in enumerate(under_way) if by_name[state] in (Status.IN_PROGRESS, Status.IN_REVIEW))
    later = under_way[next(known, 0) + 1 :]
    reviews = {state for state in under_way if verdicts[state].status is Status.IN_REVIEW}
    return reviews | {state for state in later if by_name[state] is not Status.IN_PROGRESS}
