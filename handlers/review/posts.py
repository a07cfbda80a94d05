"""A report's message: the draft for its author, or the submitted revision for its author, reviewers and readers."""

from handlers.audiences.actions import AudienceAction
from handlers.core.access import VisibleReport, access_earlier_revision, access_report
from handlers.core.context import RenderContext
from handlers.core.labels import APPROVE, READERS, for_chat
from handlers.core.lead_actions import PASS_ON, LeadAction
from handlers.core.messages import Block, Button, Buttons, Message, Paragraph, Section, Tone, plain
from handlers.core.outbox import Topic
from handlers.core.publish_actions import PUBLISH, PublishAction
from handlers.core.sections import comment_sections, entry_line, footnote, report_message, warning_blocks
from handlers.review.actions import ReviewAction
from handlers.review.differences import since_revision
from handlers.review.forms import review_buttons
from handlers.writing.actions import WritingAction
from handlers.writing.answers import answer_buttons
from handlers.writing.draft_view import details_buttons, draft_message, field_sections, late_blocks
from pipeline.domain.report import Report, State
from pipeline.domain.review import Move, ReviewRole, allows
from pipeline.language.text import Language, Refusal, Text
from pipeline.output.caveats import freshness
from pipeline.output.outline import entries
from storage.db import Store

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
_REPLY_TO_REVIEW = Text(
    "Reply to this message to comment (“2: which customers?”) or to ask for rework (“send back 2: …”).",
    "回复这条消息即可评论（“2：影响哪些客户？”）或退回（“退回 2：……”）。",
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


def render_report(view: RenderContext, report_id: str, *, whole: bool = False) -> Message | None:
    """Return the draft for its author, or the submitted revision. A reviewer sees only what changed, unless `whole`."""
    try:
        visible = access_report(view.store, view.org, view.viewer, report_id)
    except Refusal:
        return Message.saying(_GONE(view.language)) if view.was_shown else None
    if visible.role is ReviewRole.AUTHOR and not visible.report.state.submitted:
        return draft_message(view, visible.report)
    return _submitted_message(view, visible, whole=whole)


def _why_unreached(store: Store, report: Report, reviewer: str) -> Text | None:
    """Return why the reviewer's notification has not been delivered, or None."""
    posts = store.posts.of(Topic.REPORT.about(report.id), reviewer)
    posts = posts or store.posts.of(Topic.QUEUE.about(reviewer), reviewer)
    return posts[0].failure if posts and all(each.due for each in posts) else None


def _submitted_message(view: RenderContext, visible: VisibleReport, *, whole: bool) -> Message:
    report, language, at = visible.report, view.language, visible.submitted_at
    assert at
    may_approve = allows(report, Move.APPROVE, visible.role)
    earlier = access_earlier_revision(view.store, view.org, view.viewer, visible) if may_approve and not whole else None
    blocks: list[Block] = [
        Paragraph(plain(f"⚠ {_NOT_NOTIFIED(language, name=view.store.people.name(who), cause=for_chat(cause))}"))
        for who in report.awaited
        if visible.role is ReviewRole.AUTHOR and (cause := _why_unreached(view.store, report, who))
    ]
    blocks += warning_blocks(report, language, at)
    blocks += late_blocks(view, report) if visible.role is ReviewRole.AUTHOR else []
    if earlier:
        blocks.append(Paragraph(plain(_ONLY_CHANGES(language, n=report.revision))))
        blocks += since_revision(earlier, report, language)
    else:
        blocks += field_sections(report, language, editable=False)
    seen = {item.id for item in earlier.dismissed_blockers} if earlier else set()
    if dismissed := entries(report, [item for item in report.dismissed_blockers if item.id not in seen], language):
        blocks.append(Section(_DISMISSED(language), tuple(entry_line(entry, language) for entry in dismissed)))
    blocks += comment_sections(report, earlier or report, language)
    blocks.append(Buttons((*_buttons(visible, language, partial=bool(earlier)), *details_buttons(report, language))))
    blocks += footnote(_REPLY_TO_REVIEW(language) if may_approve else "")
    blocks += footnote(
        _HIDDEN(language, n=visible.hidden) if visible.hidden else "",
        _REVISION(language, n=report.revision) if report.revision > 1 else "",
        _SUBMITTED_AT(language, when=report.period.local(at)),
        freshness(report, language),
    )
    status, tone = _status(report, view)
    return report_message(report, _WAITING_FOR_YOU if may_approve else status, tone, blocks, language)


def _status(report: Report, view: RenderContext) -> tuple[Text, Tone]:
    if report.awaited:
        return _WAITING_FOR.fill(names=[*map(view.store.people.name, report.awaited)]), Tone.WAITING
    if report.state is not State.FINAL:
        return _WITH_ITS_AUTHOR, Tone.PLAIN
    return (_APPROVED_BY.fill(names=view.store.people.name(report.lead)) if report.lead else _FINAL), Tone.DONE


def _buttons(visible: VisibleReport, language: Language, *, partial: bool) -> list[Button]:
    report, role = visible.report, visible.role
    this = language, report.id, report.revision
    if role is ReviewRole.AUTHOR:
        amend, withdraw = WritingAction.AMEND.button(_AMEND, *this), WritingAction.WITHDRAW.button(_WITHDRAW, *this)
        return [
            WritingAction.COPY_ALL.button(_COPY_ALL, language, report.id),
            AudienceAction.READERS.button(READERS, language, report.id),
            *([PublishAction.REPORT.button(PUBLISH, language, report.id)] if report.team else []),
            amend if allows(report, Move.AMEND, role) else withdraw,
            *answer_buttons(report, language),
        ]
    buttons = [ReviewAction.APPROVE.button(APPROVE, *this, primary=True)] if allows(report, Move.APPROVE, role) else []
    if role is not ReviewRole.READER:
        buttons += review_buttons(report, language, rework=allows(report, Move.SEND_BACK, role))
    if role is ReviewRole.LEAD and report.blockers:
        buttons.append(LeadAction.PASS_ON.button(PASS_ON, language, report.id))
    buttons += [ReviewAction.WHOLE.button(_WHOLE, language, report.id)] if partial else []
    return [*buttons, ReviewAction.COMPARE.button(_COMPARE, language, report.id)]
