"""Reading reports and evidence, and adding a note, as the token's person."""

from dataclasses import replace
from threading import BoundedSemaphore

from handlers.api.callers import Caller, NotFound, NotReady
from handlers.api.runs import person_called, why_withheld
from handlers.core.access import access_report
from handlers.core.context import RequestContext
from handlers.drafts.jobs import preview
from handlers.drafts.requests import RECENT
from handlers.history.answering import answer
from handlers.history.arguments import weeks_named
from handlers.history.finding import Findings
from handlers.history.queries import Page, SearchHit, list_reports, search_reports
from handlers.people.joining import how_to_join
from handlers.writing.notes import add_note
from pipeline.authoring.edit import MAX_TEXT
from pipeline.domain.masking import mask_known
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report, State
from pipeline.domain.team_week import team_as_author
from pipeline.language.text import Refusal, Text
from pipeline.output.json import document
from storage.engines import Busy

_READERS = BoundedSemaphore(8)
"""Limits the calls that read sources. Each holds one of the server's threads, which chat webhooks need too."""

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
    """Return a report as a JSON document. An empty `user` means the caller."""
    with caller.ctx() as ctx:
        period = ctx.org.week_of(ctx.person, ctx.now, week)
        author = person_called(caller, ctx.store, user) if user else ctx.person
        return _document(ctx, author.id if author else user, period)


def team_report(caller: Caller, team_id: str, week: str) -> dict[str, object]:
    """Return a team's report as a JSON document: its draft to its writer, and what was submitted to its readers."""
    with caller.ctx() as ctx:
        return _document(ctx, team_as_author(team_id), ctx.org.week_of(ctx.person, ctx.now, week))


def _document(ctx: RequestContext, author: str, period: Period) -> dict[str, object]:
    stored = ctx.store.reports.find(author, period)
    try:
        seen = access_report(ctx.store, ctx.org, ctx.person.id, stored.id if stored else "")
    except Refusal:
        raise NotFound(_NOT_OPEN) from None
    # The age of the data matters while a report is written, not while it waits to be read.
    is_a_draft = seen.report.author == ctx.person.id and not seen.report.state.submitted
    return document(_with_a_body(seen.report), ctx.now if is_a_draft else seen.submitted_at or ctx.now)


def ask(caller: Caller, question: str) -> Findings:
    """Return the lines that answer a question. The caller is a model itself, so none is asked to reword them."""
    return answer(replace(caller.services, writer=None), caller.person, mask_known(question)).findings


def find(caller: Caller, words: str | None, user: str, weeks: str, page: int) -> Page[SearchHit]:
    """Search the reports or, if `words` is None, list them.

    An unknown person gives an empty page, just like one whose reports the caller may not read.
    """
    with caller.ctx() as ctx:
        store, org, me = ctx.store, ctx.org, ctx.person.id
        author = person_called(caller, store, user) if user else None
        person = author.id if author else user or None
        during = weeks_named(ctx, weeks) if weeks else None
        if words is None:
            return list_reports(store, org, me, person=person, weeks=during, page=page)
        return search_reports(store, org, me, words, person=person, weeks=during, page=page)


def evidence(caller: Caller, week: str) -> dict[str, object]:
    """Return the evidence that a draft of the week would use now. Only snapshots are saved, and no model is called."""
    with caller.ctx() as ctx:
        if not ctx.org.teams_of(ctx.person.id):
            raise Refusal(how_to_join(ctx.store, ctx.org, ctx.person))
        period = ctx.org.week_of(ctx.person, ctx.now, week)
    if not _READERS.acquire(blocking=False):
        raise Busy
    try:
        fresh = preview(replace(caller.services, writer=None), ctx.person, period, ctx.now - RECENT)
    finally:
        _READERS.release()
    whole = document(_with_a_body(fresh), ctx.now)
    return {key: whole[key] for key in ("person", "period", "sources", "evidence", "warnings")}


def note(caller: Caller, text: str) -> str:
    """Add a note to the caller's report, and return a sentence that says where it went."""
    if not text.strip() or len(text) > MAX_TEXT:
        raise Refusal(_TOO_LONG.fill(n=MAX_TEXT) if text.strip() else _EMPTY)
    with caller.ctx(writing=True) as ctx:
        return add_note(ctx, mask_known(text)).message.summary


def _with_a_body(report: Report) -> Report:
    """Return the report, or refuse one that is not drafted: its empty fields would look like an idle week."""
    if report.body is Body.WITHHELD:
        raise NotReady(why_withheld(report))
    if report.body is Body.PENDING:
        raise NotReady(_SKIPPED if report.state is State.SKIPPED else _PENDING)
    return report
