"""The words, and the form layout, that several features share."""

import re
from collections.abc import Iterable

from handlers.core.messages import Action, Form, Input, plain
from pipeline.authoring.gate import Duty
from pipeline.language.text import Language, Text
from pipeline.output.outline import REFLECTION

SAVE = Text("Save", "保存")
SEND = Text("Send", "发送")
CANCEL = Text("Cancel", "取消")
APPROVE = Text("Approve", "批准")
COPY = Text("Copy", "复制")
DRAFT_NOW = Text("Draft it now", "现在就写")
EDIT = Text("Edit", "编辑")
OPEN = Text("Open", "打开")
SKIP = Text("Skip this week", "本周跳过")
READERS = Text("For another reader", "其他读者版本")
RETRY = Text("Retry", "重试")
DISMISSING = Text(
    "Your reviewers will see a blocker that you take out if it came from the team's sources or your last report.",
    "移出的阻塞项如果来自团队的数据源或你的上一份周报，审阅人仍能看到。",
)
DUTIES = {Duty.REFLECTION: REFLECTION, Duty.BLOCKER_PLAN: Text("Blocker plan", "阻塞应对")}


def for_chat(cause: Text) -> Text:
    """Return the text with quotation marks in place of backticks, which suit the shell but show literally in chat."""
    return Text(*(re.sub("`([^`]+)`", r"“\1”", each) for each in (cause.en, cause.zh)))


def build_form(
    title: Text, action: Action, inputs: Iterable[Input], language: Language, *intro: str, submit: Text = SAVE
) -> Form:
    """Return a form with the usual buttons. Empty lines of `intro` are left out."""
    lines = tuple(plain(line) for line in intro if line)
    return Form(title(language), action, tuple(inputs), submit(language), CANCEL(language), language, lines)
