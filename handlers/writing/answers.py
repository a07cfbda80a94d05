"""An author's answer to a reviewer's comment, and the message that brings either one to the other person."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile

from handlers.core import outbox, report_writes
from handlers.core.access import access_as_author, access_report, require_in_person
from handlers.core.context import RenderContext, RequestContext
from handlers.core.labels import OPEN, SEND, build_form
from handlers.core.messages import Button, Control, Form, Input, Message, Notice, notice
from handlers.core.outbox import Topic
from handlers.drafts.actions import DraftAction
from handlers.writing.actions import WritingAction
from pipeline.domain.report import Comment, Report
from pipeline.language.text import Language, Refusal, Text, shorten
from storage.db import Store

_TEXT = "answer"
_WEEKS_BACK = 8

_ANSWER = Text("Answer", "回复")
_TO = Text("Your answer to {names}", "给 {names} 的回复")
_SAID = Text("{name}: {text}", "{name}：{text}")
_NOBODY_ASKED = Text(
    "Nobody has commented on this report, so there is nobody to answer.", "还没有人评论这份周报，无需回复。"
)
_WRITE_IT = Text("Write your answer first.", "请先写下回复。")
_SENT = Text("Sent {names} your answer.", "回复已发给 {names}。")
_COMMENTED = Text("{name} commented on your report for {week}: “{text}”", "{name} 评论了你{week}的周报：“{text}”")
_ON_A_LINE = Text(
    "{name} commented on “{line}” in your report for {week}: “{text}”",
    "{name} 评论了你{week}周报中的“{line}”：“{text}”",
)
_ANSWERED = Text(
    "{name} answered your comment on their report for {week}: “{text}”", "{name} 回复了你对其{week}周报的评论：“{text}”"
)


def unanswered(report: Report) -> list[Comment]:
    """Return the reviewers' comments on the last revision that came after the author last answered them."""
    waiting: list[Comment] = []
    for each in (each for each in report.comments if each.revision == report.revision):
        waiting = [one for one in waiting if one.by != each.to] if each.to else [*waiting, each]
    return waiting


def latest_commented(ctx: RequestContext) -> Report | None:
    """Return the sender's report that has the newest comment of a reviewer's."""
    outcomes = ctx.store.reports.outcomes(ctx.person.id, since=ctx.this_week.shifted(-_WEEKS_BACK)).values()
    reports = [report for each in outcomes if each.submitted_at and (report := ctx.store.reports.get(each.report))]
    commented = [(each.at, report) for report in reports for each in report.comments if not each.to]
    return max(commented, key=lambda pair: pair[0])[1] if commented else None


def answer_buttons(report: Report, language: Language) -> list[Button]:
    return [WritingAction.ANSWER.button(_ANSWER, language, report.id, "")] if unanswered(report) else []


def open_answer(ctx: RequestContext, report_id: str, key: str) -> Form:
    asked = _to_answer(access_as_author(ctx, report_id), key)
    names = [*dict.fromkeys(each.name for each in asked)]
    box = Input(_TEXT, _TO(ctx.language, names=names), Control.TEXT, required=True)
    quoted = (_SAID(ctx.language, name=each.name, text=shorten(each.text, 300)) for each in asked[-10:])
    return build_form(_ANSWER, WritingAction.ANSWER.on(report_id, key), [box], ctx.language, *quoted, submit=SEND)


def save_answer(ctx: RequestContext, values: Mapping[str, str], report_id: str, key: str) -> None:
    answer(ctx, report_id, values.get(_TEXT, ""), key)


def answer(ctx: RequestContext, report_id: str, text: str, key: str = "") -> Notice:
    """Send the text to whoever wrote the comment with this key or, with none, to each reviewer who awaits an answer."""
    require_in_person(ctx)
    report = access_as_author(ctx, report_id)
    names = {each.by: each.name for each in _to_answer(report, key)}
    if not text.strip():
        raise Refusal(_WRITE_IT)
    answers = [
        Comment(ctx.person.id, ctx.person.name, text.strip(), ctx.now, report.revision, to=each) for each in names
    ]
    save_and_tell(ctx.store, report, answers)
    return notice(_SENT(ctx.language, names=[*names.values()]))


def save_and_tell(store: Store, report: Report, comments: list[Comment]) -> None:
    """Add the comments to the report, and send each to the person whom it is for.

    What its writer has only just said is left out: someone who was told to try again may do so after the platform
    has delivered their first try once more.
    """
    last_said = [*takewhile(lambda each: each.by == comments[0].by, reversed(report.comments))] if comments else []
    comments = [new for new in comments if not any(replace(old, at=new.at) == new for old in last_said)]
    report_writes.save(store, replace(report, comments=(*report.comments, *comments)))
    for comment in comments:
        outbox.show(store, comment.to or report.author, Topic.COMMENT.about(report.id, comment.key))


def render_comment(view: RenderContext, report_id: str, key: str) -> Message | None:
    try:
        report, language = access_report(view.store, view.org, view.viewer, report_id).report, view.language
    except Refusal:
        return None
    comment = next((each for each in report.comments if each.key == key), None)
    if comment is None:
        return None
    line, buttons = report.item(comment.item or ""), [DraftAction.OPEN.button(OPEN, language, report.id)]
    if not comment.to:
        buttons.insert(0, WritingAction.ANSWER.button(_ANSWER, language, report.id, key))
    news = _ANSWERED if comment.to else _ON_A_LINE if line else _COMMENTED
    words = line and shorten(line.text, 60)
    return Message.saying(
        news(language, name=comment.name, week=report.period.label, line=words, text=comment.text), *buttons
    )


def _to_answer(report: Report, key: str) -> list[Comment]:
    theirs = [each for each in report.comments if not each.to]
    found = [each for each in theirs if each.key == key] or unanswered(report) or theirs[-1:]
    if not found:
        raise Refusal(_NOBODY_ASKED)
    return found
