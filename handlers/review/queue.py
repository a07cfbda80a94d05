"""One message with every report that waits for a reviewer, those with blockers first."""

from collections.abc import Sequence

from handlers.core.access import VisibleReport, access_all_shared
from handlers.core.context import RenderContext
from handlers.core.labels import APPROVE, OPEN
from handlers.core.messages import Block, Button, Buttons, Line, Message, Paragraph, Section, Span, Tone, plain
from handlers.core.sections import blocker_lines, entry_line, remark_line, warning_lines
from handlers.drafts.actions import DraftAction
from handlers.review.actions import ReviewAction
from pipeline.domain.evidence import stable_id
from pipeline.domain.item import DONE, Item
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text
from pipeline.organisation import Organisation
from pipeline.output.outline import REFLECTION, Remark, entries, labelled, place_of
from pipeline.output.summary import summary_of, summary_origin
from storage.db import Store

PAGE = 10
_LINES_SHOWN = 3

_TITLE = Text("Review queue", "审阅队列")
_WAITING = Text("{n} {n:report waits|reports wait} for you", "{n} 份周报等你审阅")
_EMPTY = Text("Nothing waits for you", "没有等你审阅的周报")
_ALL_DONE = Text("You have dealt with every report so far.", "目前的周报都处理完了。")
_MORE_LINES = Text("{n} more {n:line|lines} in the report", "周报中另有 {n} 条")
_DISMISSED = Text("The author dismissed {n} {n:blocker|blockers}", "作者移除了 {n} 个阻塞项")
_MORE_REPORTS = Text("{n} more will appear here as you work through these.", "还有 {n} 份，处理完上面的就会显示。")
_APPROVE_SHOWN = Text("Approve all shown ({n})", "批准以上 {n} 份")
_OPEN_QUEUE = Text("Open the queue", "打开审阅队列")


def waiting_for(store: Store, org: Organisation, reviewer: str) -> list[VisibleReport]:
    """Return the reports that wait for the reviewer, those with blockers first."""
    # A reviewer who has just left the team is still awaited until the team's next check replaces them.
    waiting = access_all_shared(store, org, reviewer, store.reports.awaiting(reviewer))
    return sorted(waiting, key=lambda each: (not each.report.blockers, not each.report.dismissed_blockers))


def mark_of(shown: Sequence[VisibleReport]) -> str:
    """Return a checksum of exactly these revisions, so that a click on an old queue approves nothing unseen."""
    return stable_id(*(f"{each.report.id}:{each.report.revision}:{each.report.state}" for each in shown))


def button(language: Language, *, primary: bool = False) -> Button:
    return ReviewAction.QUEUE.button(_OPEN_QUEUE, language, primary=primary)


def title_of(report: Report, language: Language) -> str:
    return f"{report.author_name} · {report.period.label(language)}"


def count_of(waiting: int, language: Language) -> str:
    return (_WAITING if waiting else _EMPTY)(language, n=waiting)


def render_queue(view: RenderContext, _reviewer: str) -> Message:
    waiting, language = waiting_for(view.store, view.org, view.viewer), view.language
    shown, count = waiting[:PAGE], count_of(len(waiting), language)
    blocks: list[Block] = [_section(visible, language) for visible in shown]
    if len(waiting) > PAGE:
        blocks.append(Paragraph(plain(_MORE_REPORTS(language, n=len(waiting) - PAGE)), small=True))
    if shown:
        label = _APPROVE_SHOWN.fill(n=len(shown))
        blocks.append(Buttons((ReviewAction.APPROVE_SHOWN.button(label, language, mark_of(shown), primary=True),)))
    else:
        blocks.append(Paragraph(plain(_ALL_DONE(language))))
    return Message(count, tuple(blocks), _TITLE(language), count, Tone.WAITING if shown else Tone.DONE)


def _section(visible: VisibleReport, language: Language) -> Section:
    report = visible.report
    assert visible.submitted_at
    others = [item for item in report.lines if item not in report.blockers]
    lines = [_line(report, item, language) for item in others[:_LINES_SHOWN]]
    # The rules' opening sentence is made of these same lines.
    if summary_origin(report) != "rules" and (summary := summary_of(report)):
        lines.insert(0, plain(summary))
    after = warning_lines(report, language, visible.submitted_at)
    if report.dismissed_blockers:
        after.append(plain(f"⚠ {_DISMISSED(language, n=len(report.dismissed_blockers))}"))
    if report.reflection:
        after.append(remark_line(Remark(labelled(REFLECTION, language), report.reflection)))
    if len(others) > _LINES_SHOWN:
        after.append((Span(_MORE_LINES(language, n=len(others) - _LINES_SHOWN), muted=True),))
    menu = (
        DraftAction.OPEN.button(OPEN, language, report.id),
        ReviewAction.APPROVE.button(APPROVE, language, report.id, report.revision),
    )
    return Section(title_of(report, language), (*blocker_lines(report, language), *lines), tuple(after), menu)


def _line(report: Report, item: Item, language: Language) -> Line:
    """Return a line under its field's name, unless it is finished work, which a bare line would be taken for."""
    (entry,) = entries(report, [item], language)
    line = entry_line(entry, language)
    if report.template.kind_of(item) in DONE:
        return line
    return (Span(labelled(place_of(report, item), language), muted=True), *line)
