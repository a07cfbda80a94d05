"""Reviews given and meetings run."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind, Role
from pipeline.domain.item import Impact, Kind
from pipeline.domain.period import Span
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.week import Week, anchor_of
from pipeline.drafting.work import Work


def with_reviews(works: Sequence[Work], week: Week) -> list[Work]:
    """Return the work with one piece for each pull request reviewed, even if they also merged it."""
    merged = {anchor_of(work.evidence[0]): work for work in works if work.status is WorkStatus.MERGED}
    reviewed, absorbed = [], set()
    for anchor, reviews in _grouped(EvidenceKind.REVIEW, Role.REVIEWER, week).items():
        last = reviews[-1]
        authors = tuple(actor.name for actor in last.actors if actor.role is Role.REVIEWED and not actor.bot)
        work = week.work(
            Kind.COLLABORATION, WorkStatus.REVIEWED, AnchorKind.REVIEWED.of(anchor), last, last.occurred_at
        )
        work = replace(work, evidence=tuple(reviews), others=authors, impact=Impact.MEDIUM if authors else Impact.LOW)
        if (merge := merged.get(anchor)) and merge.carried == work.carried:
            absorbed.add(merge.anchors)
            work = replace(work, evidence=work.evidence + merge.evidence, anchors=work.anchors + merge.anchors)
        reviewed.append(work)
    return [*(work for work in works if work.anchors not in absorbed), *reviewed]


def meetings(week: Week) -> Iterator[Work]:
    """Yield one piece of work for each series of meetings run. Its impact is low, so the week may still be quiet."""
    leave = [each for each in week.of_kind(EvidenceKind.LEAVE) if Role.AUTHOR in week.roles(each)]
    away = [Span(each.occurred_at, each.finished_at) for each in leave if each.finished_at]
    for anchor, booked in _grouped(EvidenceKind.MEETING, Role.AUTHOR, week).items():
        # A series goes on under its organiser's name while they are away.
        if not (held := [each for each in booked if not any(each.occurred_at in days for days in away)]):
            continue
        work = week.work(Kind.COLLABORATION, WorkStatus.HOSTED, anchor, held[-1], held[-1].occurred_at)
        yield replace(work, evidence=tuple(held), impact=Impact.LOW)


def _grouped(kind: EvidenceKind, role: Role, week: Week) -> dict[Anchor, list[Evidence]]:
    groups = defaultdict(list)
    for each in sorted(week.of_kind(kind), key=lambda each: each.occurred_at):
        if role in week.roles(each) and week.is_news(each, each.occurred_at):
            groups[anchor_of(each)].append(each)
    return groups
