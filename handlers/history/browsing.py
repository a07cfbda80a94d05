"""The `history` and `search` commands, and their pages of results."""

from collections.abc import Callable

from handlers.core.context import RequestContext
from handlers.core.labels import OPEN
from handlers.core.messages import Block, Buttons, Line, Message, Notice, Paragraph, Section, Span, plain
from handlers.core.sections import entry_line
from handlers.drafts.actions import DraftAction
from handlers.history.actions import HistoryAction
from handlers.history.arguments import HistoryQuery, read_history, read_search
from handlers.history.queries import Page, Quote, SearchHit, list_reports, search_reports
from pipeline.dates.ranges import Weeks
from pipeline.domain.report import State
from pipeline.domain.review import STATE_NAMES
from pipeline.language.text import Language, Refusal, Text
from pipeline.output.outline import PLAN, Entry, labelled

PAGE = 5
"""Reports in one answer: about two screens of a phone."""

_GONE = Text("Those results are no longer on offer. Ask again.", "这些结果已失效，请重新查询。")

_MOST_LINES, _LONGEST_LINE = 3, 300
"""Limits for one report in a list. Its Open button shows the whole."""

_HISTORY = Text("Reports", "历史周报")
_SEARCH = Text("Search for “{words}”", "搜索“{words}”")
_PAGE = Text("page {n}", "第 {n} 页")
_OLDER = Text("Older", "更早")
_REVISING = Text("Submitted, being revised", "已提交，修改中")
_MORE_LINES = Text("and {n} more {n:line|lines}", "另有 {n} 条")
_NO_REPORTS = Text(
    "No report that is open to you was found. Try a wider range, or “history all”.",
    "没有找到你可以查看的周报。可以放宽时间范围，或发送“历史 全部”。",
)
_NO_MATCHES = Text(
    "No line has all those words, in the submitted reports that are open to you. Try fewer words.",
    "在你可以查看的已提交周报中，没有哪一条同时包含这些词。可以少写几个词再试。",
)


def history(ctx: RequestContext, rest: str, page: int = 1) -> Notice:
    asked = read_history(ctx, rest)
    found = list_reports(
        ctx.store, ctx.org, ctx.person.id, person=asked.person, weeks=asked.weeks, page=page, size=PAGE
    )
    return Notice(_results(ctx, rest, asked, found))


def search(ctx: RequestContext, rest: str, page: int = 1) -> Notice:
    asked = read_search(ctx, rest)
    found = search_reports(
        ctx.store, ctx.org, ctx.person.id, asked.words, person=asked.person, weeks=asked.weeks, page=page, size=PAGE
    )
    return Notice(_results(ctx, rest, asked, found), doubtful=not found.found or len(asked.words.split()) > 2)


def show_older(
    command: Callable[[RequestContext, str, int], Notice], ctx: RequestContext, key: str, page: str
) -> Notice:
    """Handle the Older button: run the stored command again for a later page."""
    rest = ctx.store.stash.get(ctx.person.id, key)
    if rest is None or not page.isdecimal():
        raise Refusal(_GONE)
    return command(ctx, rest, int(page))


def _results(ctx: RequestContext, rest: str, asked: HistoryQuery, page: Page[SearchHit]) -> Message:
    """Return one page of a search or, if the query has no words, of the history."""
    if asked.words:
        what, nothing, older = _SEARCH.fill(words=asked.words), _NO_MATCHES, HistoryAction.OLDER_MATCHES
    else:
        what, nothing, older = _HISTORY, _NO_REPORTS, HistoryAction.OLDER_REPORTS
    language, name = ctx.language, asked.person and ctx.store.people.name(asked.person)
    number = _PAGE(language, n=page.number) if page.number > 1 else None
    title = " · ".join(filter(None, [what(language), name, asked.weeks.label(language) if asked.weeks else "", number]))
    blocks: list[Block] = [Paragraph((Span(title, bold=True),))]
    blocks += [_section(each, language) for each in page.found] or [Paragraph(plain(nothing(language)))]
    if page.more:
        key = ctx.store.stash.put(ctx.person.id, rest, ctx.now)
        blocks.append(Buttons((older.button(_OLDER, language, key, page.number + 1),)))
    return Message(title, tuple(blocks))


def _section(found: SearchHit, language: Language) -> Section:
    week, more = Weeks(found.period, found.period).dates, len(found.lines) - _MOST_LINES
    return Section(
        " · ".join([found.name, week(language), _state(found)(language)]),
        tuple(_quote(each, language) for each in found.lines[:_MOST_LINES]),
        ((Span(_MORE_LINES(language, n=more), muted=True),),) if more > 0 else (),
        (DraftAction.OPEN.button(OPEN, language, found.report),),
    )


def _state(found: SearchHit) -> Text:
    """Return the state's name. A report that was sent back or is being amended is not called a draft."""
    return _REVISING if found.state is State.DRAFT and found.submitted_at else STATE_NAMES[found.state]


def _quote(quote: Quote, language: Language) -> Line:
    """Return the line with its field's name, since planned and finished work read much alike."""
    text = f"{quote.text} — {labelled(PLAN, language)}{quote.plan}" if quote.plan else quote.text
    text = text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "…"
    return entry_line(Entry("", text, quote.links, (quote.label(language),)), language)
