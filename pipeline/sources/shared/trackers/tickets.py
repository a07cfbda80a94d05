"""A ticket in the form that all trackers share, and the choice of those that a week needs."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.evidence import CLOSED, Actor, Evidence, EvidenceKind, Status, Tracking, stable_id
from pipeline.domain.links import web_url
from pipeline.domain.period import Span
from pipeline.language.text import printable, shorten

_DETAIL_LENGTH = 300


class Ticket(NamedTuple):
    """A ticket or a card, as read from any tracker."""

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
    project: str = ""


@dataclass(frozen=True)
class TicketFilter:
    """Keeps the tickets that bear on a span, as evidence."""

    source: str
    origin: str
    span: Span
    now: datetime
    keeps_backlog: bool = False
    """Whether idle to-do tickets are kept. On a board they are the plan, but in a tracker most are backlog."""

    def evidence(self, ticket: Ticket) -> Evidence | None:
        """Return the ticket as evidence, or None if it has nothing to do with the span."""
        if not self._is_relevant(ticket):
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
            detail=opening(ticket.description),
            tracking=ticket.tracking,
            project=one_line(ticket.project),
        )

    def select(self, tickets: Iterable[Ticket]) -> tuple[Evidence, ...]:
        """Return the evidence of the relevant tickets, each once: one that changes during paging can come twice."""
        return tuple({each.id: each for each in map(self.evidence, tickets) if each}.values())

    def _is_relevant(self, ticket: Ticket) -> bool:
        tracking = ticket.tracking
        if ticket.created and ticket.created >= self.span.end:
            return False
        if tracking.status in CLOSED:
            # With no time of closing, the last change is the latest that it can have been closed.
            latest = ticket.closed or ticket.touched
            return latest >= self.span.start if latest else tracking.status is Status.DONE
        if self.keeps_backlog or tracking.status is not Status.TO_DO or tracking.obstacles or tracking.due:
            return True
        return ticket.touched is not None and ticket.touched >= self.span.start


def opening(description: str) -> str:
    """Return the part of a description that evidence keeps."""
    return shorten(one_line(description[: 4 * _DETAIL_LENGTH]), _DETAIL_LENGTH)


def one_line(text: str) -> str:
    """Return the text on one line, without control characters."""
    if text.isprintable():
        return text.strip()
    text = " ".join(text.split())
    return text if text.isprintable() else printable(text)
