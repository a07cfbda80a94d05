"""Tells from a ticket's history who built it and who tested it.

A ticket is the work of whoever last held it while it was in progress. Someone who held it only at a later stage
checked that work. Where it changed hands with no change of status, what the receiver does on other tickets decides.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from pipeline.domain.evidence import Role, Status
from pipeline.sources.shared.trackers.history import History, Period, Stage, staged_periods
from pipeline.sources.shared.trackers.vocabulary import Workflow, fold

_CODE_REVIEW = re.compile("(?:code|peer)review|代码(?:评审|审查|审核)")
_ANY_REVIEW = re.compile("(?<!p)review|评审|审查|审核")


class Credit(NamedTuple):
    """Who is credited for a ticket. People are the tracker's ids."""

    developer: str | None
    tester: str | None = None
    is_being_checked: bool = False
    """Someone other than the developer now holds it, to check it."""
    closer: str | None = None
    """Who closed it. It is given in place of a developer, where the history does not tell who built it."""

    @property
    def roles(self) -> list[tuple[Role, str]]:
        roles = ((Role.ASSIGNEE, self.developer), (Role.TESTER, self.tester), (Role.CLOSER, self.closer))
        return [(role, person) for role, person in roles if person]

    def status(self, given: Status) -> Status:
        """Return the ticket's status, given what its name means. One that is being checked is in review."""
        return Status.IN_REVIEW if self.is_being_checked and given is Status.IN_PROGRESS else given


@dataclass
class _Hands:
    """Who has had a ticket so far, as its history is followed."""

    developer: str | None = None
    tester: str | None = None
    checker: str | None = None
    """Whoever last got it to test or to review."""
    rival: str | None = None
    """The earlier developer, while it is not known whether `developer` was given the ticket to build or to test."""
    is_tested_in_progress: bool = False


class Credits:
    """Credits a source's tickets. `histories` is all of them, and is read only if some ticket's own leaves a doubt."""

    def __init__(self, workflow: Workflow, histories: Iterable[History]) -> None:
        self._workflow, self._histories = workflow, histories

    def of(self, history: History) -> Credit:
        holder = history.holder
        if not any(each.is_reassigned for each in history.changes):
            return Credit(holder)
        periods = staged_periods(history, self._workflow)
        hands = _Hands()
        for (before, stage_before), (period, stage) in pairwise([periods[0], *periods]):
            hands.is_tested_in_progress = False
            if stage is Stage.WORK:
                self._follow_work(hands, before, period, history)
            elif stage is Stage.CHECK:
                self._follow_check(hands, before, period, was_waiting=stage_before is Stage.WAITING)
            elif stage is Stage.WAITING and period.holder not in (before.holder, hands.developer):
                hands.developer = hands.rival = None
        developer, (last, stage) = hands.developer, periods[-1]
        if hands.rival and stage is Stage.CLOSED:
            closings = (now.moved_by for (before, _), (now, _) in pairwise(periods) if before.state != now.state)
            return Credit(None, hands.tester, closer=[*closings][-1])
        if developer is None or (last.holder is None and stage in (Stage.WAITING, Stage.WORK)):
            developer = holder
        is_being_checked = hands.is_tested_in_progress or (stage is Stage.CHECK and holder not in (None, developer))
        return Credit(developer, None if hands.tester == developer else hands.tester, is_being_checked)

    def _follow_work(self, hands: _Hands, before: Period, period: Period, history: History) -> None:
        holder = period.holder
        # Whoever sends a ticket back and is still its assignee has not taken the work over.
        if holder is None or holder == before.holder == hands.checker:
            return
        earlier, rival = hands.developer, None
        if earlier and holder not in (earlier, hands.rival) and period.is_only_reassigned_since(before):
            role = Role.TESTER if holder in history.testers else self._usual_roles.get(holder)
            if role is Role.TESTER:
                hands.tester = hands.checker = holder
                hands.is_tested_in_progress = True
                return
            # With no status to say that it is ready, a tester has to be given a ticket, and does not take it.
            rival = earlier if role is None and period.moved_by != holder else None
        hands.developer, hands.checker, hands.rival = holder, None, rival

    def _follow_check(self, hands: _Hands, before: Period, period: Period, *, was_waiting: bool) -> None:
        holder = period.holder
        if hands.developer is None and was_waiting and before.holder in (holder, period.moved_by):
            hands.developer = before.holder
        if hands.developer is None or holder is None or holder == hands.developer:
            return
        is_taken_over = period.is_only_reassigned_since(before) and self._usual_roles.get(holder) is Role.ASSIGNEE
        if not (is_taken_over or _CODE_REVIEW.search(fold(period.state.name))):
            hands.tester = holder
        hands.checker, hands.rival = holder, None

    @cached_property
    def _usual_roles(self) -> dict[str, Role]:
        """The role of each person who only builds, or only tests.

        One builds who has started a ticket. One tests who is named as a tester, has held another's ticket in a
        checking status that is not a review, or has been given tickets in progress by several colleagues.
        """
        builders, testers = set[str | None](), set[str | None]()
        given_by: dict[str | None, set[str]] = defaultdict(set)
        for history in self._histories:
            periods = staged_periods(history, self._workflow)
            workers = [period.holder for period, stage in periods if stage is Stage.WORK]
            builders.update(workers[:1])
            testers.update(history.testers)
            for (before, _), (period, stage) in pairwise(periods):
                if stage is Stage.WORK and before.holder and period.is_only_reassigned_since(before):
                    if period.holder not in (period.moved_by, workers[0]):
                        given_by[period.holder].add(before.holder)
                elif stage is Stage.CHECK and workers and period.holder not in workers and not _is_a_review(period):
                    testers.add(period.holder)
        testers.update(person for person, givers in given_by.items() if len(givers) > 1)
        return {each: Role.TESTER if each in testers else Role.ASSIGNEE for each in builders ^ testers if each}


def _is_a_review(period: Period) -> bool:
    return bool(_ANY_REVIEW.search(fold(period.state.name)))
