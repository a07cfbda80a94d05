"""Answers to greetings and to words such as “submit”, which are neither commands nor text for the report."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from handlers.core import outbox
from handlers.core.context import RequestContext
from handlers.core.labels import DRAFT_NOW, SKIP
from handlers.core.messages import Notice, notice
from handlers.core.outbox import Topic
from handlers.drafts import requests
from handlers.drafts.actions import DraftAction
from handlers.review import queue
from handlers.schedule import snooze_and_away
from handlers.writing.actions import WritingAction
from handlers.writing.draft_view import deadline_of
from handlers.writing.notes import latest_draft
from pipeline.domain.report import Report
from pipeline.language.text import Refusal, Text

_POLITE = re.compile(r"^(?:please |请?帮我|请)|(?:,? please|吧)$", re.IGNORECASE)
_AGREES = re.compile(
    r"(?:(?:it |that |all )?looks? (?:good|fine|great|right)(?: to me)?|all good|done"
    r"|没问题|可以了?|就这样吧?|写好了|👍)\W*",
    re.IGNORECASE,
)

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
_TO_SKIP = Text("Skip {week}? Its work will be in your next draft.", "要跳过{week}吗？这一周的工作会写进下一份草稿。")
_NOT_DUE = Text("This report has no deadline, so there is nothing to skip.", "这份周报没有截止时间，不需要跳过。")
_TO_REOPEN = Text(
    "Press “Withdraw” at the foot of your report, or “Amend” if it has been approved.",
    "请点周报末尾的“撤回”；已经批准的请点“修订”。",
)
_NONE_SUBMITTED = Text("You have no recent report that is submitted.", "你最近没有已提交的周报。")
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


def only_agrees(text: str) -> bool:
    """Return whether the text is no more than “looks good”. It may be for a colleague, so it is no command."""
    return bool(_AGREES.fullmatch(text))


def answer_agreement(ctx: RequestContext) -> Notice:
    return point_to_the_draft(_TO_SUBMIT, ctx, "") if latest_draft(ctx) else acknowledge(ctx, "")


def _require_draft(ctx: RequestContext) -> Report:
    if report := latest_draft(ctx):
        return report
    raise Refusal(_NO_DRAFT)


def point_to_the_draft(how: Text, ctx: RequestContext, _words: str) -> Notice:
    """Repost the draft and say what to do with it. Only a button knows which version its author saw."""
    outbox.repost(ctx.store, ctx.person.id, Topic.REPORT.about(_require_draft(ctx).id), ctx.address)
    return notice(how(ctx.language))


def refresh(ctx: RequestContext, _words: str) -> Notice:
    report = _require_draft(ctx)
    outbox.repost(ctx.store, ctx.person.id, Topic.REPORT.about(report.id), ctx.address)
    return requests.refresh(ctx, report.id)


def snooze(ctx: RequestContext, _words: str) -> Notice:
    return snooze_and_away.snooze(ctx, _require_draft(ctx).id)


def offer_to_skip(ctx: RequestContext, _words: str) -> Notice:
    report = _require_draft(ctx)
    if not deadline_of(ctx.org, report):
        return notice(_NOT_DUE(ctx.language))
    skip = WritingAction.SKIP.button(SKIP, ctx.language, report.id)
    return notice(_TO_SKIP(ctx.language, week=report.period.label), skip)


def point_to_the_submitted(ctx: RequestContext, _words: str) -> Notice:
    outcomes = ctx.store.reports.outcomes(ctx.person.id, since=ctx.last_week)
    submitted = [outcomes[week] for week in sorted(outcomes) if outcomes[week].state.submitted]
    if not submitted:
        raise Refusal(_NONE_SUBMITTED)
    outbox.repost(ctx.store, ctx.person.id, Topic.REPORT.about(submitted[-1].report), ctx.address)
    return notice(_TO_REOPEN(ctx.language))


def point_to_the_queue(ctx: RequestContext, _words: str) -> Notice:
    if not queue.waiting_for(ctx.store, ctx.org, ctx.person.id):
        raise Refusal(_NO_REVIEWS)
    outbox.repost(ctx.store, ctx.person.id, Topic.QUEUE.about(ctx.person.id), ctx.address)
    return notice(_TO_REVIEW(ctx.language))


_ANSWERS: Mapping[str, Callable[[RequestContext, str], Notice]] = {
    r"(?:hi|hello|hey)(?: there| bot)?|good (?:morning|afternoon)|start|[你您]好|在吗|哈喽|早(?:上好)?": greet,
    r"thanks|thank you|thx|ok|okay|谢谢|多谢|好的?(?:[,， ]?谢谢)?|嗯+|收到": acknowledge,
    r"(?:re)?submit(?: (?:it|my report|for review))?|send it|(?:重新)?提交(?:周报|审阅)?": partial(
        point_to_the_draft, _TO_SUBMIT
    ),
    r"refresh|刷新": refresh,
    r"snooze|remind me later|(?:稍后|晚点|待会)再?提醒我?": snooze,
    r"(?:withdraw|amend)(?: it| my report)?|撤回周报|修订(?:周报)?": point_to_the_submitted,
    r"skip(?: this week)?|(?:本周)?跳过|跳过[本这]周|[本这]周不写了?": offer_to_skip,
    r"edit|编辑|怎么修?改": partial(point_to_the_draft, _TO_EDIT),
    r"approved?|lgtm|queue|(?:my )?reviews?|批准|同意|通过|待?审阅|审阅队列": point_to_the_queue,
}


def answer_to(text: str) -> Callable[[RequestContext, str], Notice] | None:
    said = _POLITE.sub("", text.rstrip(".!?。！？"))
    return next((run for pattern, run in _ANSWERS.items() if re.fullmatch(pattern, said, re.IGNORECASE)), None)
