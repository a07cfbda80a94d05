"""The only way to load a report for someone. A draft is its author's alone."""

from dataclasses import dataclass, replace
from datetime import datetime

from handlers.workspace import TERMINAL, Turn
from pipeline.authoring.review import Part
from pipeline.item import REFERENCE, REMOVED
from pipeline.report import Body, Report, State
from pipeline.text import Refusal, Text
from storage.db import Store

# The same words whether it is missing or someone else's, so that neither can be told from outside.
_NOT_YOURS = Text(
    "That report is not open to you. Ask for `status` to see the ones that are.",
    "你无权查看这份周报。发送 `状态` 可以查看你能打开的周报。",
)
_SUBMITTED = Text(
    "This report has been submitted, so it can no longer be changed. A `note` goes into your next one.",
    "这份周报已提交，不能再修改。用 `记录` 补充的内容会写进下一份周报。",
)
_NO_BODY = Text(
    "There is no draft to change yet. Use the buttons on the report's latest message.",
    "还没有可修改的草稿，请使用周报最新消息上的按钮。",
)
_NOT_FROM_THE_SHELL = Text(
    "The shell cannot submit or approve for {name}, who uses a chat platform. They can do it there.",
    "{name} 使用聊天平台，命令行不能代为提交或批准，请由本人在聊天中操作。",
)


@dataclass(frozen=True)
class Sight:
    """A report as one person may see it."""

    report: Report
    part: Part
    submitted_at: datetime | None


def access_report(store: Store, person: str, report_id: str) -> Sight:
    live = store.reports.get(report_id)
    frozen = store.reports.revision(report_id, live.revision) if live and live.revision else None
    if live and live.person == person:
        return Sight(live, Part.AUTHOR, frozen and frozen[1])
    if live and frozen and live.lead == person:
        return Sight(replace(_as_submitted(frozen[0]), state=live.state), Part.LEAD, frozen[1])
    raise Refusal(_NOT_YOURS)


def access_own_report(turn: Turn, report_id: str) -> Report:
    """The author's own, not yet submitted."""
    sight = access_report(turn.store, turn.person.id, report_id)
    if sight.part is not Part.AUTHOR:
        raise Refusal(_NOT_YOURS)
    if sight.report.state.submitted:
        raise Refusal(_SUBMITTED)
    return sight.report


def access_draft(turn: Turn, report_id: str) -> Report:
    """The author's own, with a body to change."""
    report = access_own_report(turn, report_id)
    if report.state is not State.DRAFT or report.body is not Body.WRITTEN:
        raise Refusal(_NO_BODY)
    return report


def access_for_review(turn: Turn, report_id: str) -> tuple[Report, Part]:
    """The stored report, to move between states and never to show."""
    part = access_report(turn.store, turn.person.id, report_id).part
    report = turn.store.reports.get(report_id)
    assert report
    return report, part


def insist_in_person(turn: Turn) -> None:
    """Submitting and approving are a person's own acts, and the shell belongs to the admin."""
    if turn.address.service == TERMINAL and (turn.workspace.chats or turn.store.people.chat_accounts(turn.person)):
        raise Refusal(_NOT_FROM_THE_SHELL.fill(name=turn.person.name))


def _as_submitted(report: Report) -> Report:
    """Without what the author left out. A dismissed blocker is the exception."""
    items = tuple(item for item in report.items if item.field not in (REMOVED, REFERENCE) or item.blocker)
    cited = {each for item in items for each in item.evidence}
    return replace(report, items=items, evidence=tuple(each for each in report.evidence if each.id in cited))
