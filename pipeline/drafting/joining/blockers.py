"""What holds a ticket or a pull request up."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from pipeline.domain.anchor import Anchor
from pipeline.domain.evidence import Evidence, EvidenceKind, Obstacle, stable_id
from pipeline.domain.item import Kind
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.joining.plan import tracking_of
from pipeline.drafting.week import Week
from pipeline.drafting.work import Work, blocker_anchor
from pipeline.language.text import Text


def blockers(held_up: Iterable[Evidence], week: Week) -> Iterator[Work]:
    """Yield one piece of work for each obstacle, however many tickets or pull requests it holds up."""
    found: dict[str, Work] = {}
    for blocked in held_up:
        for obstacle in tracking_of(blocked).obstacles:
            anchor = blocker_anchor(obstacle, blocked)
            work = found.get(anchor) or _blocker(obstacle, blocked, anchor, week)
            found[anchor] = work if blocked in work.evidence else replace(work, evidence=(*work.evidence, blocked))
    yield from found.values()


def _blocker(obstacle: Obstacle, blocked: Evidence, anchor: Anchor, week: Week) -> Work:
    cause = blocked
    if obstacle.ref and obstacle.title:
        # The ticket in the way may be another team's, which the source shows only in this link.
        ref, title, url = obstacle.ref, obstacle.title, obstacle.url
        times = blocked.occurred_at, blocked.fetched_at
        cause = Evidence(stable_id(anchor), blocked.source, EvidenceKind.TICKET, ref, title, ref, url, *times)
    work = week.work(Kind.RISK, WorkStatus.OPEN, anchor, cause, week.span.start)
    return replace(work, wording=Text.same(obstacle.title) if obstacle.title else None, obstacle=obstacle)
