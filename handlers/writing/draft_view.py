"""A report in its author's hands."""

from dataclasses import dataclass
from datetime import datetime

from handlers.audiences.actions import AudienceAction
from handlers.core.labels import DUTIES, OPEN, READERS, RETRY, SKIP
from handlers.core.messages import Block, Button, Buttons, Message, Paragraph, Section, Tone, plain
from handlers.core.sections import comment_sections, footnote, report_message, warning_blocks
from handlers.drafts.actions import DraftAction
from handlers.writing.actions import WritingAction
from handlers.writing.field_views import field_sections, with_menu
from handlers.writing.reader_preview import ReaderPreview
from pipeline.authoring.gate import Duty, empty_fields, open_duties, overlong_fields
from pipeline.authoring.hints import mentions
from pipeline.domain.item import REFERENCE, REMOVED, Flag
from pipeline.domain.report import Body, Report, State
from pipeline.domain.review import STATE_NAMES
from pipeline.language.text import Language, Text
from pipeline.output.outline import freshness

_DRAFT = Text("Draft, only you see it", "草稿，仅你可见")
_SENT_BACK = Text("Sent back by {name} for rework", "{name} 已退回，请修改")
_AMENDING = Text("Amending; others see the last final revision", "修订中，其他人看到的仍是上一版定稿")
_NO_DRAFT = Text("No draft yet", "暂时无法生成草稿")
_QUIET = Text("A quiet week", "平静的一周")

_WITHHELD = Text(
    "A draft without this would leave out your work. Retry once it is mended, or write the report yourself.",
    "缺少这些数据，草稿会漏掉你的工作。可以在修复后重试，也可以自己填写。",
)
_QUIET_NOTICE = Text(
    "I read every source and found nothing beyond routine, so the week is on record as quiet. You need do nothing.",
    "所有数据源都已读取，没有发现日常事务之外的工作，本周已记为平静的一周。你不需要做任何事。",
)
_SKIPPED_NOTICE = Text(
    "No report is due for this week, and its work will be in your next draft. What you wrote here is kept.",
    "这一周不用交周报，期间的工作会写进下一份草稿。你在这里写过的内容都还在。",
)
_HINT = Text(
    "Hint: “{topic}” has come up from your lead in three recent weeks, and is not in this draft. Add it if it applies.",
    "提示：负责人最近三周都提到了“{topic}”，这份草稿里还没有。如果相关，可以补上。",
)
_POLISHED = Text("A model reworded some lines; read them once", "部分措辞经模型润色，请过目")
_DUE, _WAS_DUE = Text("Due {when}", "{when} 截止"), Text("Was due {when}", "已于 {when} 截止")
_LEFT_OPEN = Text("Your draft for {week} is still open", "你{week}的草稿还没提交")
_BRING_HERE = Text("Skip it, and report its work here", "跳过它，把工作并入这一份")
_STILL_SEEN = Text(
    "Your reviewers will see {n} dismissed {n:blocker|blockers}.", "审阅人仍能看到被移除的 {n} 个阻塞项。"
)
_NOT_SEEN = Text(
    "Your reviewers will not see {n} {n:line|lines} from sources that their team does not read.",
    "有 {n} 条来自审阅人所在团队不读取的数据源，他们看不到。",
)
_REMOVED = Text("{n} removed {n:line|lines}", "已移除 {n} 条")
_BY_PREFERENCE = Text("{removed}, {n} by your preferences", "{removed}，其中 {n} 条按你的偏好略去")
_RESTORE = Text("Bring back", "恢复")

_REFRESH, _SUBMIT = Text("Refresh", "刷新"), Text("Submit for review", "提交审阅")
_KEEP_FINAL = Text("Leave it final", "不改了")
_BY_HAND, _ANYWAY = Text("Write it by hand", "自己填写"), Text("Write it anyway", "仍然要写")
_DUTY_BUTTONS = {
    Duty.REFLECTION: (
        WritingAction.REFLECT,
        Text("Add reflection", "填写本周思考"),
        Text("Change reflection", "修改本周思考"),
    ),
    Duty.BLOCKER_PLAN: (
        WritingAction.PLAN,
        Text("Add blocker plan", "填写阻塞应对"),
        Text("Change blocker plan", "修改阻塞应对"),
    ),
}


@dataclass(frozen=True)
class DraftDisplay:
    """What the message says beyond the report itself."""

    language: Language
    now: datetime
    readers: ReaderPreview
    last_reflection: str | None = None
    deadline: datetime | None = None
    left_open: Report | None = None
    """The draft of the week before, if it was neither submitted nor skipped."""


def draft_message(report: Report, setting: DraftDisplay) -> Message | None:
    """None while there is nothing to show yet."""
    language = setting.language
    anyway = DraftAction.WRITE_ANYWAY.button(_ANYWAY, language, report.id)
    if report.state is State.SKIPPED:
        return report_message(
            report, STATE_NAMES[report.state], Tone.PLAIN, _offer(_SKIPPED_NOTICE(language), anyway), language
        )
    if report.body is Body.PENDING:
        return None
    if report.state is State.ARCHIVED:
        blocks = [
            *_offer(_QUIET_NOTICE(language), anyway),
            *_left_open(setting),
            *footnote(freshness(report, language)),
        ]
        return report_message(report, _QUIET, Tone.PLAIN, blocks, language)
    if report.body is Body.WITHHELD:
        retry = DraftAction.REFRESH.button(RETRY, language, report.id, primary=True)
        by_hand = DraftAction.WRITE_ANYWAY.button(_BY_HAND, language, report.id)
        blocks = [*warning_blocks(report, language, setting.now), *_offer(_WITHHELD(language), retry, by_hand)]
        return report_message(report, _NO_DRAFT, Tone.TROUBLE, blocks, language)
    status = _SENT_BACK.fill(name=report.rework[0].name) if report.rework else _AMENDING if report.shared else _DRAFT
    blocks = [*_body(report, setting), *_next_steps(report, setting), *_left_open(setting)]
    return report_message(report, status, Tone.TROUBLE if report.rework else Tone.DRAFT, blocks, language)


def _body(report: Report, setting: DraftDisplay) -> list[Block]:
    language = setting.language
    blocks = [*warning_blocks(report, language, setting.now), *comment_sections(report, report, language)]
    blocks += field_sections(report, language, editable=True)
    if report.items_in(REFERENCE):
        blocks += with_menu(report, REFERENCE, language, editable=True)
    if removed := len(report.items_in(REMOVED)):
        # The form shows one page of them, and the next moves up as those are brought back.
        restore = WritingAction.EDIT.button(_RESTORE, language, report.id, REMOVED, 0)
        title, left_out = (
            _REMOVED.fill(n=removed),
            sum(Flag.LEFT_OUT in item.flags for item in report.items_in(REMOVED)),
        )
        title = _BY_PREFERENCE.fill(removed=title, n=left_out) if left_out else title
        blocks.append(Section(title(language), menu=(restore,), folded=True))
    if dismissed := setting.readers.dismissed_blockers:
        blocks += footnote(_STILL_SEEN(language, n=dismissed))
    if hidden := setting.readers.hidden_lines:
        blocks += footnote(_NOT_SEEN(language, n=hidden))
    if report.hint and not mentions(report, report.hint):
        blocks += footnote(_HINT(language, topic=report.hint))
    return blocks


def _next_steps(report: Report, setting: DraftDisplay) -> list[Block]:
    language, duties = setting.language, open_duties(report, setting.last_reflection)
    faults = empty_fields(report) + overlong_fields(report)
    checklist = "   ".join(f"{'☐' if duty in duties else '✓'} {DUTIES[duty](language)}" for duty in Duty)
    buttons = [
        act.button(add if duty in duties else change, language, report.id, primary=[duty] == duties[:1])
        for duty, (act, add, change) in _DUTY_BUTTONS.items()
    ]
    buttons.append(DraftAction.REFRESH.button(_REFRESH, language, report.id))
    shown, is_ready = f"{report.basis}.{setting.readers.checksum}", not duties and not faults
    buttons.append(WritingAction.SUBMIT.button(_SUBMIT, language, report.id, report.revision, shown, primary=is_ready))
    if report.is_untouched_amendment:
        buttons.append(WritingAction.KEEP_FINAL.button(_KEEP_FINAL, language, report.id, report.revision))
    menu = [AudienceAction.READERS.button(READERS, language, report.id)] if report.lines else []
    deadline = None if report.shared else setting.deadline
    menu += [WritingAction.SKIP.button(SKIP, language, report.id)] if deadline else []
    due = _WAS_DUE if deadline and deadline <= setting.now else _DUE
    remarks = [*(f"☐ {fault.problem(language)}" for fault in faults), setting.readers.reflection(language)]
    return [
        Section(checklist, after=tuple(map(plain, remarks)), menu=tuple(menu)),
        Buttons(tuple(buttons)),
        *footnote(
            due(language, when=report.period.local(deadline)) if deadline else "",
            freshness(report, language),
            _POLISHED(language) if report.mode.kind == "model" else "",
        ),
    ]


def _left_open(setting: DraftDisplay) -> list[Block]:
    earlier, language = setting.left_open, setting.language
    if earlier is None:
        return []
    menu = (
        DraftAction.OPEN.button(OPEN, language, earlier.id),
        WritingAction.SKIP.button(_BRING_HERE, language, earlier.id),
    )
    return [Section(_LEFT_OPEN(language, week=earlier.period.label), menu=menu)]


def _offer(text: str, *buttons: Button) -> list[Block]:
    return [Paragraph(plain(text)), Buttons(buttons)]
