"""Turns chat messages into evidence. Only what the writer says of their own work is kept."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import Field

from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Stance, Visibility, stable_id
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import printable
from pipeline.sources.base import Source, SourceContext
from pipeline.sources.shared.remarks.action_items import read_action_item
from pipeline.sources.shared.remarks.claims import read_statement
from pipeline.sources.shared.remarks.labels import Label
from pipeline.sources.shared.remarks.markdown import outline
from pipeline.sources.shared.remarks.minutes import LONGEST_LINE
from pipeline.sources.shared.remarks.names import Roster, mask_names
from pipeline.sources.shared.remarks.outline import entries
from pipeline.sources.shared.remarks.stance import Voice, clauses, sentences


@dataclass(frozen=True)
class Post:
    """A chat message, from either platform."""

    origin: str
    ref: str
    writer: Actor
    at: datetime
    text: str
    """The message as plain text, except for Markdown's bullets, quotations and code."""
    place: str
    url: str | None
    private: bool
    has_image: bool = False
    mentions: Mapping[str, Account] = field(default_factory=dict)


class ChatSource(Source):
    """A source that reads chat. A subclass fetches the posts, and this class makes them evidence."""

    holds_conversations = True

    look_back_days: Annotated[int, Field(ge=0, le=365)] = 14
    """How far back to look for threads. Neither platform lists replies by time, only by their first message."""

    def earliest_parent(self, span: Span) -> datetime:
        return span.start - timedelta(days=self.look_back_days)

    def remarks(self, posts: Iterator[Post], now: datetime, context: SourceContext) -> tuple[Evidence, ...]:
        """Return one piece of evidence for each statement that a writer makes about their own work."""
        roster, zone = Roster(context.names), ZoneInfo(context.zone)
        found = (each for post in posts for each in self._remarks(post, roster.with_mentions(post.mentions), zone, now))
        return tuple({each.id: each for each in found}.values())

    def _remarks(self, post: Post, roster: Roster, zone: ZoneInfo, now: datetime) -> Iterator[Evidence]:
        day = post.at.astimezone(zone).date()
        lines = [line for line in outline(post.text, roster, lambda _: None) if len(line.text) <= LONGEST_LINE]
        for entry in entries(lines, roster):
            checked = lines[entry.index].checked
            label = entry.label.stance if entry.label and (not entry.nested or entry.label is Label.EARLIER) else None
            if checked is not None:
                label = Stance.DONE if checked else Stance.WILL_DO
            # Action items belong to the people they name. Whoever posted them may only have taken the notes.
            if entry.in_section or (entry.label is Label.ACTIONS and not entry.tagged):
                continue
            if label is Stance.WILL_DO and read_action_item(entry.text, roster, day, blocker=False).owner:
                continue
            voice = Voice.LISTED if entry.label is Label.PROGRESS else Voice.SPOKEN
            for sentence in sentences(entry.text):
                for part in clauses(mask_names(sentence, roster.find(sentence), None), voice, label):
                    text, statement = read_statement(sentence[part.start : part.end], part.stance, roster, day)
                    yield Evidence(
                        id=stable_id(post.origin, post.ref, text),
                        source=self.name,
                        kind=EvidenceKind.REMARK,
                        ref=post.ref,
                        title=printable(text),
                        label=printable(post.place),
                        url=post.url,
                        occurred_at=post.at,
                        fetched_at=now,
                        actors=(post.writer,),
                        visibility=Visibility.PRIVATE if post.private else Visibility.TEAM,
                        detail=printable(lines[entry.index].text[:600]),
                        statement=replace(statement, has_image=post.has_image),
                    )
