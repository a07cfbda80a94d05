"""Answers to greetings and to words such as “submit”, which are neither commands nor text for the report."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from handlers.core import outbox
from handlers.core.context import RequestContext
from handlers.core.labels import DRAFT_NOW
from handlers.core.messages import Notice, notice
from handlers.core.outbox import Topic
from handlers.drafts.actions import DraftAction
from handlers.review import queue
from pipeline.domain.report import Body
from pipeline.language.text import Refusal, Text

_HELLO = Text(
    "Hello. I draft your weekly report from your work, and only you see it until you submit. "
    "Send “help” for all that I can do.",
    "你好，我可以根据你这周的工作起草周报，提交前只有你能看到。发送“帮助”可查看全部功能。",
)
_WELCOME = Text("Any time.", "不客气。")
_NO_DRAFT = Text(
    "You have no draft open. Send “draft” to start one, or “status” to see how your reports stand.",
    "你现在没有待提交的草稿。发送“周报”可生成草稿，发送“状态”可查看进度。",
)
_TO_SUBMIT = Text(
    "Look over your draft, and press “Submit for review” at its foot.", "请看一遍草稿，再点草稿末尾的“提交审阅”。"
)
_TO_REFRESH = Text("Press “Refresh” at the foot of your draft.", "请点草稿末尾的“刷新”。")
_TO_SKIP = Text(
    "If the report has a deadline, “Skip this week” is in the menu beside your draft's checklist.",
    "有截止时间的周报可以跳过，请在草稿待办清单旁选择“本周跳过”。",
)
_TO_EDIT = Text(
    "Reply with a line's number, as in “drop 2” or “2: new words”, or choose “Edit” beside its field.",
    "直接回复编号即可修改，例如“删除 2”“2：新的内容”；也可以在栏目旁选择“编辑”。",
)
_TO_REVIEW = Text("To approve a report, use its button in your queue.", "要批准周报，请在审阅队列里点对应的按钮。")
_NO_REVIEWS = Text("No report waits for your review.", "没有等你审阅的周报。")


def greet(ctx: RequestContext, _words: str) -> Notice:
    return notice(
        _HELLO(ctx.language), DraftAction.DRAFT.button(DRAFT_NOW, ctx.language, ctx.due_week.id, primary=True)
    )


def acknowledge(ctx: RequestContext, _words: str) -> Notice:
    return notice(_WELCOME(ctx.language), passing=True)


def point_to_the_draft(how: Text, ctx: RequestContext, _words: str) -> Notice:
    """Repost the draft and say which button to press. Only a button knows which version its author saw."""
    for report in ctx.store.reports.drafts(ctx.person.id, since=ctx.last_week):
        if report.body is Body.WRITTEN:
            outbox.repost(ctx.store, ctx.person.id, Topic.REPORT.about(report.id), ctx.address)
            return notice(how(ctx.language))
    raise Refusal(_NO_DRAFT)


def point_to_the_queue(ctx: RequestContext, _words: str) -> Notice:
    if not queue.waiting_for(ctx.store, ctx.org, ctx.person.id):
        raise Refusal(_NO_REVIEWS)
    outbox.repost(ctx.store, ctx.person.id, Topic.QUEUE.about(ctx.person.id), ctx.address)
    return notice(_TO_REVIEW(ctx.language))


_ANSWERS: Mapping[str, Callable[[RequestContext, str], Notice]] = {
    r"hi|hello|hey|start|[你您]好|在吗": greet,
    r"thanks|thank you|thx|ok|okay|谢谢|多谢|好的?|收到": acknowledge,
    r"submit(?: (?:it|my report|for review))?|提交(?:周报|审阅)?": partial(point_to_the_draft, _TO_SUBMIT),
    r"refresh|刷新": partial(point_to_the_draft, _TO_REFRESH),
    r"skip(?: this week)?|(?:本周)?跳过|跳过本周": partial(point_to_the_draft, _TO_SKIP),
    r"edit|编辑": partial(point_to_the_draft, _TO_EDIT),
    r"approved?|lgtm|queue|(?:my )?reviews?|批准|同意|通过|待?审阅|审阅队列": point_to_the_queue,
}


def answer_to(text: str) -> Callable[[RequestContext, str], Notice] | None:
    said = text.rstrip(".!?。！？")
    return next((run for pattern, run in _ANSWERS.items() if re.fullmatch(pattern, said, re.IGNORECASE)), None)
