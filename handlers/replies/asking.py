"""Asks what a reply was meant for where that is in doubt, and acts on the answer. The text is stored meanwhile."""

from collections.abc import Sequence

from handlers.core.access import VisibleReport, access_draft
from handlers.core.context import RequestContext
from handlers.core.messages import Notice, notice
from handlers.replies.actions import ReplyAction
from handlers.replies.commenting import review_by_reply
from handlers.replies.editing import edit_draft
from handlers.writing import answers, notes
from pipeline.authoring.replies.parse import read_reply
from pipeline.domain.report import Report
from pipeline.language.text import Refusal, Text, shorten
from pipeline.output.numbering import Numbering

_MOST_REVIEWS = 5

_WHICH = Text("What shall I do with this? “{text}”", "这段话要怎么处理？“{text}”")
_IS_IT = Text("Nothing has changed yet. Did you mean “{text}” as an edit?", "还没有任何改动。“{text}”是要修改草稿吗？")
_MY_DRAFT, _DRAFT_FOR = Text("Edit my draft", "修改我的草稿"), Text("Edit my draft for {week}", "修改我{week}的草稿")
_TEAMS_DRAFT = Text("Edit {team}'s report for {week}", "修改 {team} {week}的团队周报")
_THEIR_REPORT = Text("Send it to {name}", "发给 {name}")
_ANSWER = Text("Answer {name}", "回复 {name}")
_RENUMBERED = Text(
    "Nothing changed: the draft has new numbers since you wrote “{text}”. Send it again with those.",
    "没有改动：你发送“{text}”之后，草稿已重新编号。请按新的编号再发一次。",
)
_JUST_TEXT = Text("Just keep the text", "只保存这段文字")


def ask_which(
    ctx: RequestContext,
    text: str,
    drafts: Sequence[Report],
    reviews: Sequence[VisibleReport] = (),
    *,
    answering: Sequence[Report] = (),
) -> Notice:
    """Return the question, with a button for each draft that the text may edit and each report that it may be about."""
    language, typed_id = ctx.language, notes.store_typed(ctx, text)
    buttons = [
        ReplyAction.AS_EDIT.button(
            draft_label(each) if len(drafts) > 1 else _MY_DRAFT,
            language,
            typed_id,
            each.id,
            Numbering.of(each).stamp,
            0,
        )
        for each in drafts
    ]
    for each in filter(answers.unanswered, answering):
        label = _ANSWER.fill(name=answers.unanswered(each)[-1].name)
        buttons.append(ReplyAction.AS_ANSWER.button(label, language, typed_id, each.id))
    for report in (each.report for each in reviews[:_MOST_REVIEWS]):
        label = _THEIR_REPORT.fill(name=report.author_name)
        buttons.append(ReplyAction.AS_COMMENT.button(label, language, typed_id, report.id, report.revision))
    keep = ReplyAction.AS_TEXT.button(_JUST_TEXT, language, typed_id)
    question = _IS_IT if len(buttons) == len(drafts) == 1 else _WHICH
    return notice(question(language, text=shorten(" ".join(text.split()), 80)), *buttons, keep)


def draft_label(report: Report) -> Text:
    return (_TEAMS_DRAFT if report.team else _DRAFT_FOR).fill(team=report.author_name, week=report.period.label)


def as_edit(ctx: RequestContext, typed_id: str, report_id: str, stamp: str, making_room: str) -> Notice:
    text, report = notes.unsaved_note(ctx, typed_id).text, access_draft(ctx, report_id)
    reading = read_reply(text, report.template)
    if reading is None or not making_room.isdecimal():
        raise Refusal(notes.GONE)
    if not Numbering.of(report).still_has(stamp):
        raise Refusal(_RENUMBERED.fill(text=shorten(text, 200)))
    notes.mark_used(ctx, typed_id)
    return edit_draft(ctx, report, reading, text, int(making_room))


def as_comment(ctx: RequestContext, typed_id: str, report_id: str, revision: str) -> Notice:
    text = notes.unsaved_note(ctx, typed_id).text
    notes.mark_used(ctx, typed_id)
    return review_by_reply(ctx, report_id, revision, text)


def as_answer(ctx: RequestContext, typed_id: str, report_id: str) -> Notice:
    text = notes.unsaved_note(ctx, typed_id).text
    notes.mark_used(ctx, typed_id)
    return answers.answer(ctx, report_id, text)


def as_text(ctx: RequestContext, typed_id: str) -> None:
    notes.unsaved_note(ctx, typed_id)
    notes.offer(ctx, typed_id)
