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
    "Your notes are lines of your draft. To change or remove a line, choose “Edit” beside its field.",
    "你的记录都在草稿里。要修改或删除某一条，请在它所在的栏目选择“编辑”。",
)
_NO_DRAFT_TO_EDIT = Text(
    "Your notes become lines of your draft, where “Edit” changes or removes them. Send “draft” to see it.",
    "你的记录会写进草稿，在那里点“编辑”即可修改或删除。发送“周报”可查看草稿。",
)
_TO_REVIEW = Text("To approve a report, use its button in your queue.", "要批准周报，请在审阅队列里点对应的按钮。")
_NO_REVIEWS = Text("No report waits for your review.", "没有等你审阅的周报。")


def greet(ctx: RequestContext, _words: str) -> Notice:
    return notice(
        _HELLO(ctx.language), DraftAction.DRAFT.button(DRAFT_NOW, ctx.language, ctx.due_week.id, primary=True)
    )


def acknowledge(ctx: RequestContext, _words: str) -> Notice:
    return notice(_WELCOME(ctx.language), passing=True)


def point_to_the_draft(how: Text, ctx: RequestContext, _words: str, *, otherwise: Text = _NO_DRAFT) -> Notice:
    """Repost the draft and say which button to press. Only a button knows which version its author saw."""
    for report in ctx.store.reports.drafts(ctx.person.id, since=ctx.last_week):
        if report.body is Body.WRITTEN:
            outbox.repost(ctx.store, ctx.person.id, Topic.REPORT.about(report.id), ctx.address)
            return notice(how(ctx.language))
    raise Refusal(otherwise)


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
    r"edit|undo|(?:my )?notes|(?:delete|remove) (?:that |the |my )?note|编辑|撤销|我的记录|(?:删除|撤销)记录": partial(
        point_to_the_draft, _TO_EDIT, otherwise=_NO_DRAFT_TO_EDIT
    ),
    r"approved?|lgtm|queue|(?:my )?reviews?|批准|同意|通过|待?审阅|审阅队列": point_to_the_queue,
}


def answer_to(text: str) -> Callable[[RequestContext, str], Notice] | None:
    said = text.rstrip(".!?。！？")
    return next((run for pattern, run in _ANSWERS.items() if re.fullmatch(pattern, said, re.IGNORECASE)), None)
