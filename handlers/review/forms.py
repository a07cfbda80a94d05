"""A reviewer's forms: a comment, and the reasons for rework."""

from collections.abc import Iterator, Mapping

from handlers.core.labels import SEND, build_form
from handlers.core.messages import Button, Control, Form, Input
from handlers.review.actions import ReviewAction
from pipeline.domain.item import Item
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text
from pipeline.output.numbering import Numbering

COMMENT, OVERALL = "comment", "overall"
_PAGE = 35

_COMMENT = Text("Comment", "评论")
_TO = Text("Your comment to {name}", "给 {name} 的评论")
_REWORK, _SEND_BACK = Text("Ask for rework", "退回修改"), Text("Send back", "退回")
_REWORK_LINES = Text("Rework lines {first}–{last}", "退回第 {first}–{last} 条")
_HOW = Text(
    "Write a reason under each line that needs rework, and leave the others empty.",
    "在需要修改的内容下面写明原因，其余留空即可。",
)
_OVERALL = Text("Anything about the report as a whole", "对整份周报的意见")


def review_buttons(report: Report, language: Language, *, rework: bool) -> list[Button]:
    """Return Comment and, if allowed, Rework. A report too long for one form gets a Rework button for each page."""
    buttons = [ReviewAction.COMMENT.button(_COMMENT, language, report.id, report.revision)]
    count = len(_markable(report))
    for page, first in enumerate(range(0, max(count, 1) if rework else 0, _PAGE)):
        label = _REWORK_LINES.fill(first=first + 1, last=min(first + _PAGE, count)) if count > _PAGE else _REWORK
        buttons.append(ReviewAction.REWORK.button(label, language, report.id, report.revision, page))
    return buttons


def comment_form(report: Report, language: Language) -> Form:
    box = Input(COMMENT, _TO(language, name=report.author_name), Control.TEXT, required=True)
    action = ReviewAction.COMMENT.on(report.id, report.revision)
    return build_form(_COMMENT, action, [box], language, submit=SEND)


def rework_form(report: Report, page: int, language: Language) -> Form:
    numbering = Numbering.of(report)
    numbers = {line.id: f"{numbering.number_of(line.id)}. " for line in report.lines}
    shown = _markable(report)[page * _PAGE : (page + 1) * _PAGE]
    lines = [Input(_reason_for(item), numbers.get(item.id, "") + item.text) for item in shown]
    inputs = (*lines, Input(OVERALL, _OVERALL(language), Control.TEXT))
    action = ReviewAction.REWORK.on(report.id, report.revision, page)
    return build_form(_REWORK, action, inputs, language, _HOW(language), submit=_SEND_BACK)


def read_reasons(values: Mapping[str, str], report: Report) -> Iterator[tuple[str | None, str]]:
    """Yield each reason that was typed, after its line's id. The id is None for the report as a whole."""
    for name, item in {**{_reason_for(item): item.id for item in _markable(report)}, OVERALL: None}.items():
        if text := values.get(name, "").strip():
            yield item, text


def _markable(report: Report) -> list[Item]:
    return [*report.lines, *report.dismissed_blockers]


def _reason_for(item: Item) -> str:
    return f"why_{item.id}"
