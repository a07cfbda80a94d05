"""A submitted report, for its author, its reviewers or its readers."""

from collections.abc import Callable
from dataclasses import dataclass

from handlers.audiences.actions import AudienceAction
from handlers.core.access import VisibleReport
from handlers.core.labels import APPROVE, READERS, for_chat
from handlers.core.messages import Block, Button, Buttons, Message, Paragraph, Section, Tone, plain
from handlers.core.sections import comment_sections, entry_line, footnote, report_message, warning_blocks
from handlers.review.actions import ReviewAction
from handlers.review.differences import since_revision
from handlers.review.forms import review_buttons
from handlers.writing.actions import WritingAction
from handlers.writing.field_views import field_sections
from pipeline.domain.report import Report, State
from pipeline.domain.review import Move, ReviewRole, allows
from pipeline.language.text import Language, Text
from pipeline.output.outline import entries, freshness

_WAITING_FOR = Text("Submitted, waiting for {names}", "已提交，等待 {names} 审阅")
_WAITING_FOR_YOU = Text("Waiting for your review", "等你审阅")
_APPROVED_BY = Text("Approved by {names}", "{names} 已批准")
_FINAL = Text("Submitted and final", "已提交并定稿")
_WITH_ITS_AUTHOR = Text("As last submitted; its author is changing it", "上次提交的版本，作者正在修改")
_NOT_NOTIFIED = Text(
    "Your report is saved, but I could not tell {name} yet: {cause}.", "周报已保存，但还没能通知 {name}：{cause}。"
)
_ONLY_CHANGES = Text(
    "This is revision {n}. Here is what changed since you saw it.", "这是第 {n} 版，以下是与上一次相比的改动。"
)
_HIDDEN = Text(
    "{n} {n:line rests|lines rest} on another team's sources or on private ones, and {n:is|are} not shown.",
    "另有 {n} 条来自其他团队的数据源或私密来源，未显示。",
)
_SUBMITTED_AT = Text("Submitted {when}", "提交于 {when}")
_REVISION = Text("Revision {n}", "第 {n} 版")
_DISMISSED = Text("Blockers that the author dismissed", "作者移除的阻塞项")
_GONE = Text(
    "This report is no longer open to you: its author withdrew it, it has passed to another reviewer, or your place "
    "in its team has changed.",
    "这份周报已被作者撤回、转给其他审阅人，或你在该团队的角色有变，你无需再处理。",
)
_COPY_ALL, _WITHDRAW, _AMEND = Text("Copy all", "复制全部"), Text("Withdraw", "撤回"), Text("Amend", "修订")
_COMPARE, _WHOLE = Text("Since last week", "与上周对比"), Text("Whole report", "查看全文")


@dataclass(frozen=True)
class ReviewDisplay:
    """What the message says beyond the report itself."""

    language: Language
    name_of: Callable[[str], str]
    unreached: tuple[tuple[str, Text], ...] = ()
    """Reviewers who could not be told, with the cause."""
    earlier: Report | None = None
    """A revision that the viewer has seen."""


def no_longer_open(language: Language) -> Message:
    return Message.saying(_GONE(language))


def submitted_message(visible: VisibleReport, review: ReviewDisplay) -> Message:
    report, language, at = visible.report, review.language, visible.submitted_at
    assert at
    my_turn = allows(report, Move.APPROVE, visible.part)
    earlier = review.earlier if my_turn else None
    blocks: list[Block] = [
        Paragraph(plain(f"⚠ {_NOT_NOTIFIED(language, name=review.name_of(who), cause=for_chat(cause))}"))
        for who, cause in review.unreached
    ]
    blocks += warning_blocks(report, language, at)
    if earlier:
        blocks += [
            Paragraph(plain(_ONLY_CHANGES(language, n=report.revision))),
            *since_revision(earlier, report, language),
        ]
    else:
        blocks += field_sections(report, language, editable=False)
    seen = {item.id for item in earlier.dismissed_blockers} if earlier else set()
    if dismissed := entries(report, [item for item in report.dismissed_blockers if item.id not in seen], language):
        blocks.append(Section(_DISMISSED(language), tuple(entry_line(entry, language) for entry in dismissed)))
    blocks += [
        *comment_sections(report, earlier or report, language),
        Buttons(tuple(_buttons(visible, language, partial=bool(earlier)))),
    ]
    blocks += footnote(
        _HIDDEN(language, n=visible.hidden) if visible.hidden else "",
        _REVISION(language, n=report.revision) if report.revision > 1 else "",
        _SUBMITTED_AT(language, when=report.period.local(at)),
        freshness(report, language),
    )
    tone = Tone.DONE if report.state is State.FINAL else Tone.WAITING if report.awaited else Tone.PLAIN
    return report_message(report, _WAITING_FOR_YOU if my_turn else _status(report, review), tone, blocks, language)


def _status(report: Report, review: ReviewDisplay) -> Text:
    if report.awaited:
        return _WAITING_FOR.fill(names=[*map(review.name_of, report.awaited)])
    if report.state is not State.FINAL:
        return _WITH_ITS_AUTHOR
    return _APPROVED_BY.fill(names=review.name_of(report.lead)) if report.lead else _FINAL


def _buttons(visible: VisibleReport, language: Language, *, partial: bool) -> list[Button]:
    report, part = visible.report, visible.part
    this = language, report.id, report.revision
    if part is ReviewRole.AUTHOR:
        back = (
            WritingAction.AMEND.button(_AMEND, *this)
            if allows(report, Move.AMEND, part)
            else WritingAction.WITHDRAW.button(_WITHDRAW, *this)
        )
        return [
            WritingAction.COPY_ALL.button(_COPY_ALL, language, report.id),
            AudienceAction.READERS.button(READERS, language, report.id),
            back,
        ]
    buttons = [ReviewAction.APPROVE.button(APPROVE, *this, primary=True)] if allows(report, Move.APPROVE, part) else []
    if part is not ReviewRole.READER:
        buttons += review_buttons(report, language, rework=allows(report, Move.SEND_BACK, part))
    buttons += [ReviewAction.WHOLE.button(_WHOLE, language, report.id)] if partial else []
    return [*buttons, ReviewAction.COMPARE.button(_COMPARE, language, report.id)]
