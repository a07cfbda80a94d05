"""Lists of reports, search results and roll-ups, as messages."""

from dataclasses import dataclass

from handlers.core.labels import COPY, OPEN
from handlers.core.messages import Action, Block, Button, Buttons, Line, Message, Paragraph, Section, Span, plain
from handlers.core.sections import entry_line, footnote
from handlers.drafts.actions import DraftAction
from handlers.history.queries import Page, Quote, SearchHit
from pipeline.dates.ranges import Weeks
from pipeline.domain.report import State
from pipeline.domain.review import STATE_NAMES
from pipeline.language.text import Language, Text
from pipeline.output.outline import PLAN, Entry, labelled
from pipeline.rollup.summary import Rollup

_MOST_LINES, _LONGEST_LINE = 3, 300
"""Of one report in a list. Open shows the whole."""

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
_ONLY_YOU = Text("Roll-up, only you see it", "阶段总结，仅你可见")
_THE_REST = Text(
    "Long themes show their weightiest lines. “history” and “search” find the others.",
    "内容较多的方向只列出最重要的几条，其余可用“历史”或“搜索”查看。",
)


@dataclass(frozen=True)
class ResultPage:
    page: Page[SearchHit]
    filters: tuple[str, ...]
    """The person and the range, as they were understood."""
    older: Action | None


def history_message(listing: ResultPage, language: Language) -> Message:
    return _listed(_HISTORY, listing, _NO_REPORTS, language)


def search_message(listing: ResultPage, words: str, language: Language) -> Message:
    return _listed(_SEARCH.fill(words=words), listing, _NO_MATCHES, language)


def rollup_message(rollup: Rollup, copy: Action) -> Message:
    language = rollup.language
    blocks: list[Block] = [Paragraph(plain(text)) for text in (rollup.summary, *(f"⚠ {gap}" for gap in rollup.gaps))]
    for part in rollup.parts:
        more = ((Span(part.more(language), muted=True),),) if part.rest else ()
        title = " · ".join(filter(None, [part.title, part.note]))
        blocks.append(Section(title, tuple(entry_line(entry, language) for entry in part.entries), more))
    blocks += footnote(_THE_REST(language) if any(part.rest for part in rollup.parts) else "")
    blocks += [Buttons((Button(COPY(language), copy, primary=True),))] if rollup.parts else []
    return Message(rollup.title, tuple(blocks), rollup.title, _ONLY_YOU(language))


def _listed(what: Text, listing: ResultPage, nothing: Text, language: Language) -> Message:
    page = listing.page
    title = " · ".join([what(language), *listing.filters, *([_PAGE(language, n=page.number)] * (page.number > 1))])
    blocks: list[Block] = [Paragraph((Span(title, bold=True),))]
    blocks += [_section(each, language) for each in page.found] or [Paragraph(plain(nothing(language)))]
    blocks += [Buttons((Button(_OLDER(language), listing.older),))] if listing.older else []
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
    """One that was sent back or is being amended is a draft to its author alone."""
    return _REVISING if found.state is State.DRAFT and found.submitted_at else STATE_NAMES[found.state]


def _quote(quote: Quote, language: Language) -> Line:
    """It says where it stands, since a plan reads much like its finish."""
    text = f"{quote.text} — {labelled(PLAN, language)}{quote.plan}" if quote.plan else quote.text
    text = text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "…"
    return entry_line(Entry("", text, quote.links, (quote.label(language),)), language)
