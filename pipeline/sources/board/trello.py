"""Cards from Trello's JSON export."""

from collections.abc import Sequence
from datetime import tzinfo
from pathlib import Path
from typing import Any

from pydantic import AwareDatetime, ValidationError, model_validator
from pydantic_core import from_json

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import CLOSED, UNDER_WAY, Actor, Obstacle, Role, Status, Tracking
from pipeline.domain.people import Account
from pipeline.language.text import Text, all_of
from pipeline.sources.base import Reading
from pipeline.sources.shared.replies import CamelModel, LenientText, field_at
from pipeline.sources.shared.trackers.columns import quote_names
from pipeline.sources.shared.trackers.table import NO_CARDS, Table, unknown_statuses
from pipeline.sources.shared.trackers.tickets import Ticket, one_line
from pipeline.sources.shared.trackers.vocabulary import Workflow, priority, says_blocked

_NOT_TRELLO = Text(
    "{file} is not a whole Trello export ({reason}); use “Export as JSON” in the board's menu again",
    "{file} 不是完整的 Trello 导出文件（{reason}），请在看板菜单中重新“导出为 JSON”",
)
_BAD_CARDS = Text(
    "{n:card|cards} {cards} could not be read and {n:was|were} left out; export the board again",
    "卡片 {cards} 无法读取，已略过，请重新导出看板",
)


class _Model(CamelModel):
    """A part of the export. A null or an empty string counts as absent."""

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, raw: Any) -> Any:
        return {key: value for key, value in raw.items() if value not in (None, "")} if isinstance(raw, dict) else raw


class _Label(_Model):
    name: str = ""


class _List(_Label):
    id: str
    closed: bool = False


class _Member(_Model):
    id: str
    full_name: str = ""
    username: str = ""

    def actor(self) -> Actor:
        names = [one_line(name) for name in (self.full_name, self.username) if name] or [self.id]
        return Actor(Role.ASSIGNEE, names[0], tuple(dict.fromkeys(map(Account.called, names))))


class _Action(_Model):
    type: str = ""
    date: AwareDatetime
    card: str = field_at("data.card.id", default="")
    moved_to: _List | None = field_at("data.listAfter", default=None)
    was_complete: bool | None = field_at("data.old.dueComplete", default=None)


class _Card(_Model):
    id: str
    name: str
    id_list: str
    id_short: int | None = None
    id_members: tuple[str, ...] = ()
    desc: str = ""
    labels: tuple[_Label, ...] = ()
    closed: bool = False
    is_template: bool = False
    card_role: str = ""
    due: AwareDatetime | None = None
    due_complete: bool = False
    date_completed: AwareDatetime | None = None
    date_last_activity: AwareDatetime | None = None
    short_url: str | None = None
    url: str | None = None


class _Board(_Model):
    name: LenientText = ""
    cards: list[Any]
    lists: list[_List]
    members: tuple[_Member, ...] = ()
    actions: tuple[_Action, ...] = ()


def read_trello(path: Path, encoding: str, table: Table) -> Reading:
    """Return the cards of an export as evidence. Templates, separators and archived open cards are left out."""
    board, workflow, names = _load(path, encoding), table.settings.workflow(), table.names
    lists = {each.id: each for each in board.lists}
    members = {each.id: names.mark_if_unlisted(each.actor()) for each in board.members}
    history: dict[str, list[_Action]] = {}
    for action in sorted(board.actions, key=lambda each: each.date):
        history.setdefault(action.card, []).append(action)

    tickets, unusable, unknown = [], [], []
    for number, raw in enumerate(board.cards, 1):
        try:
            card = _Card.model_validate(raw)
            column = lists[card.id_list]
        except (ValidationError, KeyError):
            unusable.append(str((isinstance(raw, dict) and (raw.get("name") or raw.get("shortUrl"))) or number))
            continue
        # A member who has left the board is not in the export, and their cards are not the owner's.
        actors = tuple(members[each] for each in card.id_members if each in members)
        actors = actors if card.id_members else names.unassigned
        ticket = _ticket(card, column, actors, history.pop(card.id, []), workflow, table.zone)
        is_archived = (card.closed or column.closed) and ticket.tracking.status not in CLOSED
        if not (is_archived or card.is_template or card.card_role == "separator"):
            tickets.append(ticket._replace(project=board.name))
            unknown += [] if workflow.judge(column.name).understood else [column.name]

    statuses = [workflow.judge(each.name).status for each in board.lists] + [each.tracking.status for each in tickets]
    gaps = [
        None if board.cards else NO_CARDS,
        _BAD_CARDS.fill(n=len(unusable), cards=quote_names(unusable, 8)) if unusable else None,
        unknown_statuses(unknown, has_finished=Status.DONE in statuses),
    ]
    accounts = names.accounts().union(*(member.accounts for member in members.values()))
    return Reading(table.ticket_filter.select(tickets), accounts, all_of(gaps))


def _load(path: Path, encoding: str) -> _Board:
    text = path.read_text(encoding).lstrip("\ufeff")
    try:
        return _Board.model_validate(from_json(text))
    except ValidationError as error:
        first = error.errors()[0]
        reason = f"{'.'.join(map(str, first['loc'])) or 'board'}: {first['msg']}"
    except ValueError as error:
        reason = str(error)
    raise SourceError(_NOT_TRELLO.fill(file=path.name, reason=reason))


def _ticket(
    card: _Card, column: _List, actors: tuple[Actor, ...], history: Sequence[_Action], workflow: Workflow, zone: tzinfo
) -> Ticket:
    """Return a card as a ticket. `history` holds its actions, oldest first, which say when it started and ended."""
    verdict = workflow.judge(column.name)
    status = Status.DONE if card.due_complete and verdict.status not in CLOSED else verdict.status
    started = arrived = ticked = None
    for action in history:
        if action.was_complete is False:
            ticked = action.date
        if action.moved_to:
            reached = workflow.judge((column if action.moved_to.id == column.id else action.moved_to).name).status
            # Tidying a card from "Done" into "Done (March)" does not finish it again.
            arrived = (arrived or action.date) if reached is status else None
            started = started or (action.date if reached in UNDER_WAY else None)
    ticked = (card.date_completed or ticked) if card.due_complete else None
    labels = tuple(one_line(label.name) for label in card.labels if label.name)
    blocked = status not in CLOSED and (verdict.blocked or any(map(says_blocked, labels)))
    return Ticket(
        native_id=card.id,
        ref=card.id,
        label="Trello" if card.id_short is None else f"#{card.id_short}",
        title=card.name,
        url=card.short_url or card.url,
        actors=actors,
        tracking=Tracking(
            status,
            one_line(column.name),
            labels=labels,
            priority=min((rank for rank in map(priority, labels) if rank is not None), default=None),
            due=card.due.astimezone(zone).date() if card.due else None,
            started_at=None if status is Status.TO_DO else started,
            obstacles=(Obstacle(),) if blocked else (),
        ),
        created=next((action.date for action in history if action.type in ("createCard", "copyCard")), None),
        touched=card.date_last_activity,
        closed=min(filter(None, (arrived if verdict.status in CLOSED else None, ticked)), default=None),
        description=card.desc,
    )
