"""A ticket as any tracker has it, and which tickets a week needs."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Status, Tracking, stable_id
from pipeline.domain.links import web_url
from pipeline.domain.period import Span
from pipeline.language.text import printable, shorten
from pipeline.sources.shared.trackers.vocabulary import CLOSED

_DETAIL_LENGTH = 300


class Ticket(NamedTuple):
    native_id: str
    ref: str
    title: str
    url: str | None
    actors: tuple[Actor, ...]
    tracking: Tracking
    created: datetime | None = None
    touched: datetime | None = None
    closed: datetime | None = None
    """The tracker's own time for finishing or dropping it."""
    description: str = ""
    label: str = ""
    """The text of its link. If empty, it is `ref`."""
    anchors: tuple[Anchor, ...] = ()
    """If empty, the ticket is anchored by its `ref`."""


@dataclass(frozen=True)
class TicketFilter:
    """Keeps the tickets that bear on a span, as evidence."""

    source: str
    origin: str
    span: Span
    now: datetime
    keeps_backlog: bool = False
    """On a board every unfinished card is a part of the plan. In a tracker most of them are idle."""

    def evidence(self, ticket: Ticket) -> Evidence | None:
        if not self._matters(ticket):
            return None
        status = ticket.tracking.status
        closed = ticket.closed if status in CLOSED else None
        # With no time of creation, the earliest time that it is known to have existed stands in.
        first_seen = ticket.created or ticket.tracking.started_at or closed
        return Evidence(
            id=stable_id(self.origin, ticket.native_id),
            source=self.source,
            kind=EvidenceKind.TICKET,
            ref=ticket.ref,
            title=one_line(ticket.title),
            label=ticket.label or ticket.ref,
            url=web_url(ticket.url),
            occurred_at=first_seen if first_seen and first_seen < self.span.end else self.span.start,
            fetched_at=self.now,
            actors=ticket.actors,
            anchors=ticket.anchors or (AnchorKind.TICKET.of(ticket.ref),),
            finished_at=closed if status is Status.DONE else None,
            touched_at=ticket.touched or closed,
            detail=shorten(one_line(ticket.description[: 4 * _DETAIL_LENGTH]), _DETAIL_LENGTH),
            tracking=ticket.tracking,
        )

    def sift(self, tickets: Iterable[Ticket]) -> tuple[Evidence, ...]:
        """A ticket that changes while pages are read can come twice."""
        return tuple({each.id: each for each in map(self.evidence, tickets) if each}.values())

    def _matters(self, ticket: Ticket) -> bool:
        tracking = ticket.tracking
        if ticket.created and ticket.created >= self.span.end:
            return False
        if tracking.status in CLOSED:
            # The last change does not say when it was finished, but it does say that it was no later.
            latest = ticket.closed or ticket.touched
            return latest >= self.span.start if latest else tracking.status is Status.DONE
        if self.keeps_backlog or tracking.status is not Status.TO_DO or tracking.obstacles or tracking.due:
            return True
        return ticket.touched is not None and ticket.touched >= self.span.start


def one_line(text: str) -> str:
    if text.isprintable():
        return text.strip()
    text = " ".join(text.split())
    return text if text.isprintable() else printable(text)
