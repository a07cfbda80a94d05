"""Joins what forges, trackers, notes, chat and calendars say to a person's code: one piece of work, one line."""

from collections.abc import Collection
from dataclasses import replace

from pipeline.domain.evidence import Visibility
from pipeline.drafting.attribute import attribute
from pipeline.drafting.joining.code import reconcile, with_review_state
from pipeline.drafting.joining.remarks import with_remarks
from pipeline.drafting.joining.teamwork import meetings, with_reviews
from pipeline.drafting.joining.tickets import with_tickets
from pipeline.drafting.joining.week import Week
from pipeline.drafting.work import Work, code_work

__all__ = ["Week", "joined_work"]


def joined_work(week: Week, holders: Collection[str | None]) -> list[Work]:
    code, told = reconcile(week)
    shares = attribute(week.person, week.period, code, {*holders, *told}, week.claims, week.carried)
    works = code_work(shares, week.period, week.rules, guess_tickets=bool(shares) and not week.has_tracker)
    works = with_tickets([with_review_state(work, week) for work in works], code.values(), week)
    return [_held_back_if_private(work) for work in (*with_reviews(with_remarks(works, week), week), *meetings(week))]


def _held_back_if_private(work: Work) -> Work:
    """What rests on a private channel or meeting waits in the reference area until its author moves it."""
    is_private = any(each.visibility is Visibility.PRIVATE for each in work.evidence)
    return replace(work, waits=True) if is_private else work
