"""The Details message, which lists every piece of work beneath a report's lines, and the original titles."""

from dataclasses import replace

from handlers.core import outbox
from handlers.core.access import access_draft, access_report
from handlers.core.context import RenderContext, RequestContext
from handlers.core.detail_pages import DetailList, detail_pages
from handlers.core.labels import EDIT
from handlers.core.messages import Block, Buttons, Form, Message, Section, Tone, plain
from handlers.core.outbox import Topic
from handlers.core.sections import PAGE, entry_line, nested, page_of, report_message
from handlers.memory.actions import MemoryAction
from handlers.memory.views import WRONG
from handlers.writing.actions import WritingAction
from handlers.writing.editing import NO_SUCH_LINE, change_as_shown, edit_form
from handlers.writing.originals import USE_ORIGINAL
from pipeline.domain.item import REFERENCE
from pipeline.domain.report import SUMMARY, Report, State
from pipeline.domain.review import ReviewRole
from pipeline.language.text import Language, Refusal, Text
from pipeline.memory.corrections import can_be_wrong
from pipeline.output.numbering import Numbering
from pipeline.output.outline import DETAILS, entries, field_label
from pipeline.output.summary import original_summary, summary_of, summary_origin

_PAGE_OF = Text("{details}, page {n} of {of}", "{details}，第 {n}/{of} 页")
_ORIGINAL = Text("Original: {text}", "原文：{text}")
_NO_OPENING = Text("no opening sentence", "没有开头的概述")
_NEXT = Text("Next page", "下一页")
_NONE_LEFT = Text("There are no more details here.", "这里已没有更多明细。")


def open_details(ctx: RequestContext, report_id: str, page: str) -> None:
    report = access_report(ctx.store, ctx.org, ctx.person.id, report_id).report
    outbox.repost(ctx.store, ctx.person.id, Topic.PIECES.about(report.id, str(_number(page))), ctx.address)


def render_details(view: RenderContext, report_id: str, page: str) -> Message | None:
    language, number = view.language, int(page)
    try:
        visible = access_report(view.store, view.org, view.viewer, report_id)
    except Refusal:
        return Message.saying(_NONE_LEFT(language)) if view.was_shown else None
    report, pages = visible.report, detail_pages(visible.report)
    if number >= len(pages):
        return Message.saying(_NONE_LEFT(language))
    editable = visible.role is ReviewRole.AUTHOR and report.state is State.DRAFT
    blocks: list[Block] = [_section(each, report, language, editable=editable) for each in pages[number]]
    if number == 0 and summary_origin(report) == "model":
        blocks.insert(0, _opening(report, language, editable=editable))
    if number + 1 < len(pages):
        blocks.append(Buttons((WritingAction.DETAILS.button(_NEXT, language, report.id, number + 1),)))
    status = _PAGE_OF.fill(details=DETAILS, n=number + 1, of=len(pages)) if len(pages) > 1 else DETAILS
    return report_message(report, status, Tone.PLAIN, blocks, language)


def open_editor(ctx: RequestContext, report_id: str, line_id: str, page: str) -> Form:
    """Return the form that rewords a line's details, or takes them out of it."""
    report = access_draft(ctx, report_id)
    line = report.item(line_id)
    if line is None or not (details := page_of(line.details, _number(page))):
        raise Refusal(NO_SUCH_LINE)
    return edit_form(report, line.id, [change_as_shown(each, line.id) for each in details], "", ctx.language)


def _section(listed: DetailList, report: Report, language: Language, *, editable: bool) -> Section:
    numbering = Numbering.of(report)
    if listed.line:
        (whole,) = map(numbering.numbered, entries(report, [listed.line], language))
        title, found = f"{whole.number}. {whole.text}", whole.details[listed.page * PAGE :][:PAGE]
        edit, place = WritingAction.EDIT_DETAILS, listed.line.id
    else:
        title, found = field_label(report, REFERENCE)(language), entries(report, list(listed.items), language)
        found = tuple(map(numbering.numbered, found))
        edit, place = WritingAction.EDIT, REFERENCE
    menu = [edit.button(EDIT, language, report.id, place, listed.page)] if listed.items else []
    lines = [nested(line) if listed.line else line for line in (entry_line(each, language) for each in found)]
    if listed.line and whole.original and listed.page == 0:
        beneath = {link for each in whole.details for link in each.links}
        links = tuple(link for link in whole.links if link not in beneath)
        original = replace(
            whole, text=_ORIGINAL(language, text=whole.original), links=links, details=(), marks=(), number=0
        )
        lines.insert(0, entry_line(original, language))
        menu.insert(0, WritingAction.USE_TITLES.button(USE_ORIGINAL, language, report.id, place))
    if any(map(can_be_wrong, listed.items)):
        menu.append(MemoryAction.WRONG.button(WRONG, language, report.id, place, listed.page))
    return Section(title, tuple(lines), menu=tuple(menu) if editable else ())


def _opening(report: Report, language: Language, *, editable: bool) -> Section:
    original = _ORIGINAL(language, text=original_summary(report) or _NO_OPENING)
    menu = (WritingAction.USE_TITLES.button(USE_ORIGINAL, language, report.id, SUMMARY),) if editable else ()
    return Section(summary_of(report) or "", (plain(original),), menu=menu)


def _number(page: str) -> int:
    return int(page) if page.isdecimal() and len(page) < 6 else 0
