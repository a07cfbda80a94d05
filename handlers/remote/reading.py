"""Reading reports and evidence, and adding a note, as the token's person."""

from dataclasses import replace
from threading import BoundedSemaphore

from handlers.access import access_report
from handlers.archive.queries import Found, Page, list_reports, search_reports
from handlers.cases.drafting import RECENT
from handlers.cases.noting import add_note
from handlers.jobs.drafts import preview
from handlers.remote.callers import Caller, NotFound, NotReady
from handlers.remote.runs import person_called, why_withheld
from handlers.views.joining import how_to_join
from pipeline.authoring.edit import MAX_TEXT
from pipeline.export.json import document
from pipeline.masking import mask_known
from pipeline.report import Body, Report, State
from pipeline.schedule.ranges import parse_range
from pipeline.text import Refusal, Text
from storage.engines import Busy

_READERS = BoundedSemaphore(8)
"""A call that waits for a slow source holds one of the server's threads, which chat webhooks need too."""

# The same words whether the person or the report is missing, or it is someone else's.
_NOT_OPEN = Text(
    "No such report is open to you. Your history lists the ones that are.",
    "没有你能查看的这份周报。历史记录中列出了你能查看的周报。",
)
_PENDING = Text("This draft has not been written yet. Ask again in a moment.", "草稿还没生成，请稍后再试。")
_SKIPPED = Text(
    "You skipped this week. Ask for it in chat to write it after all.", "你已跳过这一周。如需补写，请在聊天中重新生成。"
)
_TOO_LONG = Text(
    "A note may have {n} characters. Shorten it, or send it in parts.", "一条记录最多 {n} 个字符，请精简或分几次发送。"
)
_EMPTY = Text("The note is empty. Put its words in `text`.", "记录是空的，请把内容写在 `text` 中。")


def report(caller: Caller, user: str, week: str) -> dict[str, object]:
    with caller.turn() as turn:
        period = turn.org.week_of(turn.person, turn.now, week)
        author = person_called(caller, turn.store, user) if user else turn.person
        stored = turn.store.reports.find(author.id if author else user, period)
        try:
            seen = access_report(turn.store, turn.org, turn.person.id, stored.id if stored else "").report
        except Refusal:
            raise NotFound(_NOT_OPEN) from None
    return document(_with_a_body(seen), turn.now)


def find(caller: Caller, words: str | None, user: str, weeks: str, page: int) -> Page[Found]:
    """Without words, the history. Someone unknown has no reports, just as someone whose reports are closed."""
    with caller.turn() as turn:
        store, org, me = turn.store, turn.org, turn.person.id
        author = person_called(caller, store, user) if user else None
        person = author.id if author else user or None
        during = parse_range(weeks, turn.this_week.local(turn.now).date(), turn.this_week) if weeks else None
        if words is None:
            return list_reports(store, org, me, person=person, weeks=during, page=page)
        return search_reports(store, org, me, words, person=person, weeks=during, page=page)


def evidence(caller: Caller, week: str) -> dict[str, object]:
    """What a draft of the week would rest on now. Nothing is saved but the snapshots, and no model is asked."""
    with caller.turn() as turn:
        if not turn.org.teams_of(turn.person.id):
            raise Refusal(how_to_join(turn.store, turn.org, turn.person))
        period = turn.org.week_of(turn.person, turn.now, week)
    if not _READERS.acquire(blocking=False):
        raise Busy
    try:
        fresh = preview(replace(caller.workspace, model=None), turn.person, period, turn.now - RECENT)
    finally:
        _READERS.release()
    whole = document(_with_a_body(fresh), turn.now)
    return {key: whole[key] for key in ("person", "period", "sources", "evidence", "warnings")}


def note(caller: Caller, text: str) -> str:
    """Says where it went."""
    if not text.strip() or len(text) > MAX_TEXT:
        raise Refusal(_TOO_LONG.fill(n=MAX_TEXT) if text.strip() else _EMPTY)
    with caller.turn(writing=True) as turn:
        return add_note(turn, mask_known(text)).message.summary


def _with_a_body(report: Report) -> Report:
    """Empty fields would read as an idle week."""
    if report.body is Body.WITHHELD:
        raise NotReady(why_withheld(report))
    if report.body is Body.PENDING:
        raise NotReady(_SKIPPED if report.state is State.SKIPPED else _PENDING)
    return report
