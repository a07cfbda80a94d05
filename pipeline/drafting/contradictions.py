"""Where the author's own words disagree with the tracker's schedule. It is a warning, and never stops a submission."""

import re
from collections.abc import Iterator
from datetime import date

from pipeline.dates.prose import deadline_in
from pipeline.domain.evidence import Evidence, EvidenceKind, Status
from pipeline.domain.item import OPEN, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Text
from pipeline.language.ticket_keys import mentioned_tickets

_SHORTEST_TITLE = 12
"""In bytes. A shorter title, such as "Docs", turns up in lines that are about something else."""
_LONGEST_QUOTE = 60
_CALLS_IT_DONE = re.compile(
    r"\b(?:finished|completed?|done|closed|resolved|shipped|delivered|fixed)\b|完成|已?(?:上线|解决|关闭|修复)",
    re.IGNORECASE,
)
_ONLY_IN_PART = re.compile(
    r"\b(?:not|almost|nearly|half|partly|part|still open)\b|n[’']t\b|\d ?%|[未没]|部分|一半|即将|基本", re.IGNORECASE
)
_COMES_AFTER = re.compile(r"\b(?:follow[- ]?up|monitor|watch|after|post-?mortem)|后续|观察|复盘|之后", re.IGNORECASE)

_WARNING = Text(
    "“{line}” differs from {source}, where {ticket} {fact}. The line or the ticket needs correcting.",
    "“{line}”与 {source} 不一致：{ticket} {fact}。请核对这一行或工单。",
)
_DUE = Text("is due {day}", "的截止日期是{day}")
_OPEN = Text("is still open", "尚未完成")
_CLOSED = {Status.DONE: Text("is finished", "已完成"), Status.DROPPED: Text("was dropped", "已取消")}


def contradictions(report: Report) -> Iterator[Text]:
    """Yield a warning for each line of the author's that disagrees with a ticket's status or due date."""
    for item in report.lines:
        for ticket in tickets_in(item, report):
            if fact := _fact(item, ticket, report):
                line = item.text if len(item.text) <= _LONGEST_QUOTE else item.text[: _LONGEST_QUOTE - 1] + "…"
                name = ticket.label if ticket.label != ticket.source else f"“{ticket.title}”"
                yield _WARNING.fill(line=line, source=ticket.source, ticket=name, fact=fact)


def tickets_in(item: Item, report: Report) -> list[Evidence]:
    """Return the tickets that an author's line names by key, else by title or as its evidence."""
    if not item.author_text:
        return []
    text = item.author_text.casefold()
    keys = {*mentioned_tickets(text.upper()), *re.findall(r"#\d+", text)}
    tickets = [each for each in report.evidence if each.kind == EvidenceKind.TICKET and each.tracking]
    return [each for each in tickets if each.label.upper() in keys] or [
        each
        for each in tickets
        if (each.id in item.evidence and each.id not in item.context and not item.blocker)
        or (len(each.title.encode()) >= _SHORTEST_TITLE and each.title.casefold() in text)
    ]


def _fact(item: Item, ticket: Evidence, report: Report) -> Text | None:
    """Return what the tracker says against the line, or None if they agree."""
    assert ticket.tracking
    status, due, period = ticket.tracking.status, ticket.tracking.due, report.period
    closed = None if ticket.finished_at and ticket.finished_at >= period.end else _CLOSED.get(status)
    if report.template.kind_of(item) in OPEN:
        if closed:
            return None if _COMES_AFTER.search(item.text) else closed
        day = _day_in(item.text, min(period.local(ticket.fetched_at).date(), period.last_day))
        # One date in a line about two tickets may be either's.
        is_clear = len(set(mentioned_tickets(item.text))) < 2
        return _DUE.fill(day=due) if due and day and day != due and is_clear else None
    is_done = _CALLS_IT_DONE.search(item.text) and not _ONLY_IN_PART.search(item.text)
    if is_done and report.template.kind_of(item) is Kind.FINISHED and closed is not _CLOSED[Status.DONE]:
        return closed or _OPEN
    return None


def _day_in(text: str, today: date) -> date | None:
    found = deadline_in(text, today) or deadline_in(text, today, cued=False)
    return found.day if found else None
