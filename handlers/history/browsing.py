"""`history` and `search`."""

from collections.abc import Callable

from handlers.core.context import RequestContext
from handlers.core.messages import Action, Notice
from handlers.history.actions import HistoryAction
from handlers.history.arguments import HistoryQuery, read_history, read_search
from handlers.history.queries import list_reports, search_reports
from handlers.history.views import ResultPage, history_message, search_message
from pipeline.language.text import Refusal, Text

PAGE = 5
"""Reports in one answer: about two screens of a phone."""

_GONE = Text("Those results are no longer on offer. Ask again.", "这些结果已失效，请重新查询。")


def history(ctx: RequestContext, rest: str, page: int = 1) -> Notice:
    asked = read_history(ctx, rest)
    found = list_reports(
        ctx.store, ctx.org, ctx.person.id, person=asked.person, weeks=asked.weeks, page=page, size=PAGE
    )
    older = _older(ctx, HistoryAction.OLDER_REPORTS, rest, page) if found.more else None
    return Notice(history_message(ResultPage(found, _filters(ctx, asked), older), ctx.language))


def search(ctx: RequestContext, rest: str, page: int = 1) -> Notice:
    asked = read_search(ctx, rest)
    found = search_reports(
        ctx.store, ctx.org, ctx.person.id, asked.words, person=asked.person, weeks=asked.weeks, page=page, size=PAGE
    )
    older = _older(ctx, HistoryAction.OLDER_MATCHES, rest, page) if found.more else None
    message = search_message(ResultPage(found, _filters(ctx, asked), older), asked.words, ctx.language)
    return Notice(message, doubtful=not found.found or len(asked.words.split()) > 2)


def older_reports(ctx: RequestContext, key: str, page: str) -> Notice:
    return _again(history, ctx, key, page)


def older_matches(ctx: RequestContext, key: str, page: str) -> Notice:
    return _again(search, ctx, key, page)


def _older(ctx: RequestContext, act: HistoryAction, rest: str, page: int) -> Action:
    return act.on(ctx.store.search.remember(ctx.person.id, rest, ctx.now), page + 1)


def _again(command: Callable[[RequestContext, str, int], Notice], ctx: RequestContext, key: str, page: str) -> Notice:
    rest = ctx.store.search.recall(ctx.person.id, key)
    if rest is None or not page.isdecimal():
        raise Refusal(_GONE)
    return command(ctx, rest, int(page))


def _filters(ctx: RequestContext, asked: HistoryQuery) -> tuple[str, ...]:
    name = asked.person and ctx.store.people.name(asked.person)
    return tuple(filter(None, [name, asked.weeks.label(ctx.language) if asked.weeks else None]))
