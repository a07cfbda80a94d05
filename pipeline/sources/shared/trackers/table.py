"""Cards from the rows of a table: an exported board or a Bitable."""

import re
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cache, lru_cache
from itertools import chain
from operator import attrgetter
from typing import TypeVar
from unicodedata import normalize
from urllib.parse import quote
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator

from pipeline.clients.errors import SourceError
from pipeline.dates.cells import AmbiguousDate, DateOrder, Dates
from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import CLOSED, Actor, Evidence, Obstacle, Parent, Role, Status, Tracking
from pipeline.domain.links import web_url
from pipeline.domain.period import Span, zone_named
from pipeline.language.text import Text, all_of
from pipeline.sources.base import Reading, SourceContext
from pipeline.sources.shared.trackers import vocabulary
from pipeline.sources.shared.trackers.columns import Cells, Columns, quote_names
from pipeline.sources.shared.trackers.names import Names
from pipeline.sources.shared.trackers.parents import Parents
from pipeline.sources.shared.trackers.progress import Progress
from pipeline.sources.shared.trackers.rows import TRACKER_KEY, Row, content_hash, identify, name_card
from pipeline.sources.shared.trackers.tickets import Ticket, TicketFilter, one_line
from pipeline.sources.shared.trackers.vocabulary import NO, NOTHING, YES, Verdict, WorkflowSource, fold

MOST_ROWS = 200_000
_MOST_NAMED = 8
_FEWEST_TO_DOUBT = 5
"""A few cards may all be a guest's, or all lack a status. More that do have probably been misread."""
_DATED = attrgetter("finished", "due", "created", "started", "updated", "category_changed", "canceled")
_DESCRIBING = attrgetter("status", "type", "labels", "priority", "points")
_STATES = attrgetter("status", "finished", "progress", "category")
_SUMS = ("total", "totals", "subtotal", "grandtotal", "合计", "总计", "小计")
_FILLER = re.compile(r"\d*|[-`=_*~ ]+|[(（\[][^()（）]{1,20}[)）\]]")
"""A cell that does not make its row a card: a number, a rule or a code fence, or a unit in brackets."""
_T = TypeVar("_T")

TOO_MANY_ROWS = Text(
    "it has more than {most:,} rows; leave out the cards that were finished long ago",
    "行数超过 {most:,}，请去掉早已完成的卡片",
)
NO_CARDS = Text(
    "the board has no cards; check that no filter hides them", "看板中没有任何卡片，请检查是否被筛选条件隐藏"
)
_NO_ASSIGNEES = Text(
    'no card has an assignee; name the column that holds them as in columns = { assignee = "…" }, '
    "or set “owner” if all the cards are one person's",
    '所有卡片都没有负责人，请用 columns = { assignee = "…" } 指定负责人所在的列；'
    "如果卡片都属于同一个人，也可以设置“owner”",
)
_ALL_STRANGERS = Text(
    "none of its assignees, such as {names}, is in [[people]]; add these names to their “aliases”, "
    'or name the right column as in columns = {{ assignee = "…" }}',
    "看板上的负责人（如 {names}）都不在 [[people]] 中，请把这些名字加入各自的“aliases”，"
    '或用 columns = {{ assignee = "…" }} 指定正确的列',
)
_NO_STATUSES = Text(
    "no card has a status, so all were read as still to do; fill it in, as colours are not read, "
    'or name its column as in columns = { status = "…" }',
    "所有卡片都没有状态，已全部按待办处理；单元格颜色不会被读取，请填写状态，"
    '或用 columns = { status = "…" } 指定状态列',
)
_AMBIGUOUS = Text(
    'the date “{value}” in row {row} can be read in more than one way; set “date_order” to "dmy" (day first), '
    '"mdy" (month first) or "ymd"',
    '第 {row} 行的日期“{value}”有多种读法，请把“date_order”设为 "dmy"（日在前）、"mdy"（月在前）或 "ymd"（年在前）',
)
_ROWS = Text("{n:row|rows} {rows}", "第 {rows} 行")
_MORE_ROWS = Text("{n:,} rows, the first being {rows},", "第 {rows} 行等 {n:,} 行")
_NO_TITLE = Text(
    "{rows} {n:has|have} no title and {n:was|were} left out; fill it in", "{rows}没有标题，已略过，请补上标题"
)
_NO_DATE = Text(
    "{rows} {n:was|were} read without a date that is not understood, such as “{value}”; "
    "write it as 2026-04-10, or check “date_order”",
    "{rows}的日期无法识别（如“{value}”），已按没有该日期处理，请写成 2026-04-10 的形式或检查“date_order”",
)
_SAME_KEY = Text(
    "{rows} {n:repeats|repeat} a key such as “{value}” with other values; keep one row for each card",
    "{rows}的编号（如“{value}”）与前面重复但内容不同，请每张卡片只保留一行",
)
_NONE_FINISHED = Text(
    "no card counts as finished, and the meaning of {names} is not known; "
    "list finished columns in “done”, and others in “statuses”",
    "没有任何卡片算作已完成，且无法识别状态 {names}，请把表示完成的列写入“done”，其余写入“statuses”",
)


class TableSource(WorkflowSource):
    """The settings that an exported board and a Bitable share."""

    owner: str | None = Field(default=None, min_length=1)
    columns: Columns = Field(default_factory=Columns)
    date_order: DateOrder | None = None
    timezone: str | None = None

    @field_validator("timezone")
    @classmethod
    def _is_a_zone(cls, name: str | None) -> str | None:
        return name and zone_named(name)

    def zone(self, context: SourceContext) -> ZoneInfo:
        return ZoneInfo(self.timezone or context.zone)


class Faults:
    """Collects what is wrong with which rows. Iterating gives one message for each kind of fault."""

    def __init__(self) -> None:
        self._found: dict[Text, tuple[str, dict[str, None]]] = {}

    def add(self, fault: Text, place: str, value: str = "") -> None:
        self._found.setdefault(fault, (value, {}))[1][place] = None

    def __iter__(self) -> Iterator[Text]:
        for fault, (value, places) in self._found.items():
            n = len(places)
            rows = (_ROWS if n <= _MOST_NAMED else _MORE_ROWS).fill(n=n, rows=list(places)[:_MOST_NAMED])
            yield fault.fill(rows=rows, n=n, value=one_line(value)[:40])


@dataclass
class Table:
    """Collects the rows of a board, and then turns them into evidence.

    All rows are needed first: a later one can settle the order of day and month, or block an earlier one.
    """

    settings: TableSource
    ticket_filter: TicketFilter
    context: SourceContext
    card_url: str | None = None

    def __post_init__(self) -> None:
        self.zone = self.settings.zone(self.context)
        # Times of one zone compare several times faster than times of two.
        span = self.ticket_filter.span
        span = Span(span.start.astimezone(self.zone), span.end.astimezone(self.zone))
        self.ticket_filter = replace(self.ticket_filter, span=span)
        self.faults = Faults()
        self.names = Names(self.context.names, self.settings.owner)
        self._rows: deque[Row] = deque()
        self._judge = cache(self.settings.workflow().judge)
        self._unknown_statuses: dict[str, None] = {}
        self._has_finished = False

    def add(self, row: Row) -> None:
        """Keep a row. Totals and blank rows are skipped, and any other with no title is recorded as a fault."""
        cells = row.cells
        if is_sum(cells):
            return
        if cells.title:
            self._rows.append(row)
        # A template's spare rows come numbered, and with their boxes unticked.
        elif any(not _FILLER.fullmatch(cell) and fold(cell) not in NO for cell in cells.own):
            self.faults.add(_NO_TITLE, row.place)
        if len(self._rows) > MOST_ROWS:
            raise SourceError(TOO_MANY_ROWS.fill(most=MOST_ROWS))

    def reading(self) -> Reading:
        """Return the evidence and the faults of all the rows. This consumes them, so call it once."""
        dated = filter(None, chain.from_iterable(_DATED(row.cells) for row in self._rows))
        week = min(self.ticket_filter.now, self.ticket_filter.span.end).date()
        self._dates = Dates(self.zone, self.settings.date_order, dated, self.ticket_filter.now, week)
        wanted = {part.upper() for row in self._rows if row.cells.blocked for part in _blockers(row.cells.blocked)}
        rows = self._rows if wanted else ()
        keyed = ((key.upper(), row) for row in rows for key in (row.cells.key, row.native_id))
        self._blocking = {key: row for key, row in keyed if key in wanted}
        self._parents = Parents(self._rows, self.ticket_filter, self._url)
        self._progress = Progress(row.cells.progress for row in self._rows)
        self.names.find_forge(row.cells.url for row in self._rows)
        is_assigned = any(self._assignees(row.cells) or row.cells.finished_by for row in self._rows)
        nobody = _NO_ASSIGNEES if self._rows and not is_assigned else None
        empty = None if self._rows or any(self.faults) else NO_CARDS
        has_several = len(self._rows) >= _FEWEST_TO_DOUBT
        blank = _NO_STATUSES if has_several and not any(any(_STATES(row.cells)) for row in self._rows) else None
        evidence = tuple(self._evidence())
        if has_several and (strangers := self.names.strangers(self.context.ids)):
            nobody = _ALL_STRANGERS.fill(names=quote_names(strangers[:3]))
        unknown = unknown_statuses(list(self._unknown_statuses), has_finished=self._has_finished)
        return Reading(evidence, self.names.accounts(), all_of([empty, nobody, blank, *self.faults, unknown]))

    def _evidence(self) -> Iterator[Evidence]:
        copies: set[int] = set()
        uses: dict[str, int] = {}
        while self._rows:
            # Each row is let go as its evidence is made, which keeps a large board's memory down.
            row = self._rows.popleft()
            if (content := content_hash(row)) in copies:
                continue
            copies.add(content)
            identity = identify(row)
            use = uses[identity] = uses.get(identity, 0) + 1
            unread: list[str] = []
            ticket = self._ticket(row, identity if use == 1 else f"{identity}\0{use}", unread)
            if ticket and (evidence := self.ticket_filter.evidence(ticket)):
                if unread:
                    self.faults.add(_NO_DATE, row.place, unread[0])
                if use > 1 and TRACKER_KEY.fullmatch(identity):
                    self.faults.add(_SAME_KEY, row.place, identity)
                yield evidence

    def _ticket(self, row: Row, identity: str, unread: list[str]) -> Ticket | None:
        """Return the row as a ticket, or None if it was archived while open or was closed before the span.

        Dates that cannot be read are appended to `unread`.
        """
        cells, moment = row.cells, self._dates.moment
        verdict, closed = self._read_status(row, unread)
        status, is_open = verdict.status, verdict.status not in CLOSED
        actors = self._assignees(cells)
        if cells.finished_by and status is Status.DONE:
            # ZenTao hands a finished task back to its creator, and a closed one to "Closed".
            actors = self.names.actors(Role.ASSIGNEE, cells.finished_by) or actors
        actors += self.names.actors(Role.TESTER, cells.tester) if cells.tester else ()
        self._has_finished = self._has_finished or (status is Status.DONE and not verdict.unsure)
        if not verdict.understood and cells.status:
            self._unknown_statuses[cells.status] = None
        if is_open and cells.archived and fold(cells.archived) not in NO:
            return None
        if closed and closed < self.ticket_filter.span.start:
            return None  # Most of a large board ends here, before its other cells are parsed.
        started = cells.started or (cells.category_changed if is_open else "")
        tracking = _tracking(
            verdict,
            _DESCRIBING(self._progress.read(cells)[0]),
            _read_date(self._dates.day, cells.due, row, unread),
            None if status is Status.TO_DO else _read_date(moment, started, row, unread),
            self._obstacles(cells.blocked) if is_open and cells.blocked else (),
            parent=self._parents.of(row),
        )
        ref, label, anchor = name_card(row, identity, self.ticket_filter)
        return Ticket(
            native_id=identity,
            ref=ref,
            label=label,
            title=cells.title,
            url=self._url(cells),
            anchors=(AnchorKind.TICKET.of(anchor),),
            actors=actors,
            tracking=tracking,
            created=_read_date(moment, cells.created, row, unread),
            touched=_read_date(moment, cells.updated, row, unread),
            closed=closed,
            description=cells.description,
            project="" if fold(cells.project) in NOTHING else cells.project,
        )

    def _read_status(self, row: Row, unread: list[str]) -> tuple[Verdict, datetime | None]:
        """Return the row's status and when it was closed. A tick, 100% or a past completion date also closes it."""
        now = self.ticket_filter.now
        cells, by_progress = self._progress.read(row.cells)
        verdict = self._judge(cells.status, vocabulary.category(cells.category), cells.resolution)
        ticked = 0 < len(cells.finished) < 8 and fold(cells.finished) in YES
        is_blank = not cells.status or fold(cells.status) in NOTHING
        # An open status outweighs a completion date, which may be a plan or left from before reopening. A section
        # does not, because a completed card stays in it.
        if verdict.understood and verdict.status not in CLOSED and not (ticked or cells.section):
            return verdict, None
        if by_progress and by_progress is not Status.DONE and is_blank and not verdict.understood and not ticked:
            return Verdict(Status.DROPPED if cells.canceled else by_progress), None
        cell = cells.canceled or ("" if ticked else cells.finished) or cells.category_changed
        closed = _read_date(self._dates.moment, cell, row, unread)
        # A completion date that has not come yet is a plan.
        if closed and closed > now and closed.date() > now.astimezone(closed.tzinfo).date():
            closed = None
        if verdict.status not in CLOSED and (closed or ticked or by_progress is Status.DONE):
            is_plain = ticked or is_blank or cells.section
            done = Verdict(Status.DONE, unsure="" if is_plain else cells.status)
            verdict = Verdict(Status.DROPPED) if cells.canceled else done
        return verdict, closed

    def _assignees(self, cells: Cells) -> tuple[Actor, ...]:
        actors = self.names.actors(Role.ASSIGNEE, cells.assignee, cells.assignee_id)
        if cells.assignee_name:
            actors = self.names.with_other_names(actors, cells.assignee_name)
        if "@" in cells.assignee_email:
            actors = self.names.with_other_names(actors, cells.assignee_email)
        return actors or self.names.unassigned

    def _url(self, cells: Cells) -> str | None:
        own = web_url(cells.url) if cells.url else None
        if self.card_url and cells.key and not own:
            return self.card_url.replace("{key}", quote(cells.key, safe=""))
        return own

    def _obstacles(self, cell: str) -> tuple[Obstacle, ...]:
        """Return the obstacles that a "blocked" cell names, except for cards that are already closed."""
        found, flagged = [], False
        for part in _blockers(cell):
            if fold(part) in YES:
                flagged = True
            elif (other := self._blocking.get(part.upper())) is None:
                found.append(Obstacle(ref=part) if TRACKER_KEY.fullmatch(part) else Obstacle(title=part))
            elif not self._read_status(other, [])[0].is_over:
                owner = ", ".join(each.name for each in self._assignees(other.cells)) or None
                due: date | None = _read_date(self._dates.day, other.cells.due, other, [])
                found.append(Obstacle(one_line(other.cells.title), other.cells.key, self._url(other.cells), owner, due))
        return tuple(found) or ((Obstacle(),) if flagged else ())


def is_sum(cells: Cells) -> bool:
    """Return whether the row is a spreadsheet's total, and not a card."""
    return not (cells.status or cells.assignee) and fold(cells.title or cells.key) in _SUMS


def unknown_statuses(names: list[str], *, has_finished: bool) -> Text | None:
    """Return a warning if some statuses are unknown and no card counts as finished.

    An unknown status is read as "to do", so finished work may then be reported as plans.
    """
    return _NONE_FINISHED.fill(names=quote_names(names, _MOST_NAMED)) if names and not has_finished else None


def _read_date(read: Callable[[str], _T], cell: str, row: Row, unread: list[str]) -> _T | None:
    """Return the cell's date, or None. An unreadable one is appended to `unread`, and an ambiguous one raises."""
    if not cell:
        return None
    try:
        return read(cell)
    except AmbiguousDate:
        raise SourceError(_AMBIGUOUS.fill(value=one_line(cell)[:40], row=row.place)) from None
    except ValueError:
        if fold(cell) not in NOTHING + NO:
            unread.append(cell)
        return None


def _blockers(cell: str) -> list[str]:
    """Return the ticket keys in a cell, and any line that gives a reason in words instead."""
    found: list[str] = []
    for line in filter(None, map(one_line, cell.split("\n") if cell else ())):
        keys = re.split(r"[\s,;，；、]+", line)
        if all(map(TRACKER_KEY.fullmatch, keys)):
            found += keys
        elif fold(line) not in NO + NOTHING:
            found.append(line)
    return found


@lru_cache(maxsize=4096)
def _tracking(
    verdict: Verdict,
    cells: tuple[str, ...],
    due: date | None,
    started: datetime | None,
    blocks: tuple[Obstacle, ...],
    *,
    parent: Parent | None,
) -> Tracking:
    """Return a card's tracking. It is cached so that the many cards with the same values share one object."""
    name, kind, tags, priority, points = cells
    labels = tuple(filter(None, map(one_line, re.split("[,;，；、\n]", tags))))
    flagged = verdict.blocked or (verdict.status not in CLOSED and any(map(vocabulary.says_blocked, labels)))
    return Tracking(
        verdict.status,
        one_line(name),
        one_line(kind),
        labels,
        vocabulary.priority(priority),
        due,
        _points(points),
        started,
        blocks or ((Obstacle(),) if flagged else ()),
        unsure=one_line(verdict.unsure),
        parent=parent,
    )


def _points(cell: str) -> float | None:
    """Return the cell as story points, or None for an estimate such as "M" or "2 days"."""
    with suppress(ValueError):
        return points if 0 <= (points := float(normalize("NFKC", cell).replace(",", "."))) < 10_000 else None
    return None
