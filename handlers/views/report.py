"""A report as one message, for its author or its reviewer."""

from dataclasses import dataclass
from datetime import datetime

from handlers.access import Sight
from handlers.actions import Act
from handlers.messages import Block, Button, Buttons, Message, Paragraph, Section, Tone, plain
from handlers.views.fields import line, sections
from handlers.views.words import APPROVE, DUTIES, RETRY
from pipeline.authoring.gate import Duty, empty_fields, open_duties, overlong_fields
from pipeline.authoring.review import Part
from pipeline.export.outline import entries, freshness, outline, warnings
from pipeline.item import REFERENCE, REMOVED
from pipeline.report import Body, Report, State
from pipeline.text import Language, Text

_DRAFT = Text("Draft, only you see it", "草稿，仅你可见")
_WAITING_FOR = Text("Submitted, waiting for {lead}", "已提交，等待 {lead} 审阅")
_WAITING_FOR_YOU = Text("Waiting for your review", "等你审阅")
_APPROVED_BY = Text("Approved by {lead}", "{lead} 已批准")
_FINAL = Text("Submitted and final", "已提交并定稿")
_NO_DRAFT = Text("No draft yet", "暂时无法生成草稿")
_QUIET = Text("A quiet week", "平静的一周")
_SUMMARY = Text("Weekly report of {name}, {week}: {status}", "{name} {week}的周报：{status}")

_WITHHELD = Text(
    "A draft without this would leave out your work. Retry once it is mended, or write the report yourself.",
    "缺少这些数据，草稿会漏掉你的工作。可以在修复后重试，也可以自己填写。",
)
_QUIET_NOTICE = Text(
    "I read every source and found nothing beyond routine, so the week is on record as quiet. You need do nothing.",
    "所有数据源都已读取，没有发现日常事务之外的工作，本周已记为平静的一周。你不需要做任何事。",
)
_NOT_NOTIFIED = Text(
    "Your report is saved, but I could not tell {lead} yet: {cause}.",
    "周报已保存，但还没能通知 {lead}：{cause}。",
)
_SUBMITTED_AT = Text("Submitted {when}", "提交于 {when}")
_DISMISSED = Text("Blockers that the author dismissed", "作者移除的阻塞项")
_REMOVED = Text("{n} removed {n:line|lines}", "已移除 {n} 条")
_RESTORE = Text("Bring back", "恢复")

_REFRESH, _SUBMIT = Text("Refresh", "刷新"), Text("Submit for review", "提交审阅")
_BY_HAND, _ANYWAY = Text("Write it by hand", "自己填写"), Text("Write it anyway", "仍然要写")
_DUTY_BUTTONS = {
    Duty.REFLECTION: (Act.REFLECT, Text("Add reflection", "填写本周思考"), Text("Change reflection", "修改本周思考")),
    Duty.BLOCKER_PLAN: (
        Act.PLAN,
        Text("Add blocker plan", "填写阻塞应对"),
        Text("Change blocker plan", "修改阻塞应对"),
    ),
}


@dataclass(frozen=True)
class Setting:
    """What the message says beyond the report itself."""

    language: Language
    now: datetime
    lead_name: str = ""
    lead_unreached: Text | None = None
    last_reflection: str | None = None


def report_message(sight: Sight, setting: Setting) -> Message | None:
    """None while there is nothing to show yet."""
    report = sight.report
    if report.body is Body.PENDING:
        return None
    if report.state.submitted:
        status, tone, blocks = _submitted(sight, setting)
    elif report.state is State.ARCHIVED:
        status, tone, blocks = _QUIET, Tone.PLAIN, _quiet(report, setting.language)
    elif report.body is Body.WITHHELD:
        status, tone, blocks = _NO_DRAFT, Tone.TROUBLE, _withheld(report, setting)
    else:
        status, tone, blocks = _DRAFT, Tone.DRAFT, _draft(report, setting)
    language, week = setting.language, report.period.label
    summary = _SUMMARY(language, name=report.author_name, week=week, status=status)
    return Message(summary, tuple(blocks), f"{report.author_name} · {week(language)}", status(language), tone)


def _draft(report: Report, setting: Setting) -> list[Block]:
    language = setting.language
    blocks = [*_warnings(report, language, setting.now), *_fields(report, language, editable=True)]
    if report.items_in(REFERENCE):
        blocks += sections(report, outline(report, REFERENCE, language), language, editable=True)
    if removed := len(report.items_in(REMOVED)):
        # The form shows one page of them, and the next moves up as those are brought back.
        restore = Act.EDIT.button(_RESTORE, language, report.id, REMOVED, 0)
        blocks.append(Section(_REMOVED(language, n=removed), menu=(restore,), folded=True))

    duties = open_duties(report, setting.last_reflection)
    faults = empty_fields(report) + overlong_fields(report)
    checklist = "   ".join(f"{'☐' if duty in duties else '✓'} {DUTIES[duty](language)}" for duty in Duty)
    blocks.append(Paragraph(plain("\n".join([checklist, *(f"☐ {fault.problem(language)}" for fault in faults)]))))
    buttons = [
        act.button(add if duty in duties else change, language, report.id, primary=[duty] == duties[:1])
        for duty, (act, add, change) in _DUTY_BUTTONS.items()
    ]
    buttons.append(Act.REFRESH.button(_REFRESH, language, report.id))
    buttons.append(Act.SUBMIT.button(_SUBMIT, language, report.id, primary=not duties and not faults))
    return [*blocks, Buttons(tuple(buttons)), *_small(freshness(report, language))]


def _submitted(sight: Sight, setting: Setting) -> tuple[Text, Tone, list[Block]]:
    report, language = sight.report, setting.language
    submitted_at = sight.submitted_at or setting.now
    waiting = report.state is not State.FINAL
    blocks: list[Block] = []
    if waiting and setting.lead_unreached:
        problem = _NOT_NOTIFIED(language, lead=setting.lead_name, cause=setting.lead_unreached)
        blocks.append(Paragraph(plain(f"⚠ {problem}")))
    blocks += [*_warnings(report, language, submitted_at), *_fields(report, language, editable=False)]
    if dismissed := entries(report, report.dismissed_blockers, language):
        blocks.append(Section(_DISMISSED(language), tuple(line(entry, language) for entry in dismissed)))
    if waiting and sight.part is Part.LEAD:
        blocks.append(Buttons((Act.APPROVE.button(APPROVE, language, report.id, report.revision, primary=True),)))
    blocks += _small(_SUBMITTED_AT(language, when=report.period.local(submitted_at)), freshness(report, language))
    if waiting:
        status = _WAITING_FOR_YOU if sight.part is Part.LEAD else _WAITING_FOR
    else:
        status = _APPROVED_BY if report.lead else _FINAL
    return status.fill(lead=setting.lead_name), Tone.WAITING if waiting else Tone.DONE, blocks


def _withheld(report: Report, setting: Setting) -> list[Block]:
    language = setting.language
    retry = Act.REFRESH.button(RETRY, language, report.id, primary=True)
    by_hand = Act.WRITE_ANYWAY.button(_BY_HAND, language, report.id)
    return [*_warnings(report, language, setting.now), *_offer(_WITHHELD(language), retry, by_hand)]


def _quiet(report: Report, language: Language) -> list[Block]:
    anyway = Act.WRITE_ANYWAY.button(_ANYWAY, language, report.id)
    return [*_offer(_QUIET_NOTICE(language), anyway), *_small(freshness(report, language))]


def _fields(report: Report, language: Language, *, editable: bool) -> list[Block]:
    fields = [outline(report, field.key, language) for field in report.template.fields]
    return [section for field in fields for section in sections(report, field, language, editable=editable)]


def _warnings(report: Report, language: Language, now: datetime) -> list[Block]:
    return [Paragraph(plain(f"⚠ {warning}")) for warning in warnings(report, language, now)]


def _offer(text: str, *buttons: Button) -> list[Block]:
    return [Paragraph(plain(text)), Buttons(buttons)]


def _small(*facts: str) -> list[Block]:
    return [Paragraph(plain(" · ".join(filter(None, facts))), small=True)] if any(facts) else []
