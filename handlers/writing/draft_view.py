"""The draft's message, which only its author sees, and the sections that show a report's fields."""

from dataclasses import replace
from datetime import datetime

from handlers.audiences.actions import AudienceAction
from handlers.core.context import RenderContext
from handlers.core.detail_pages import detail_pages
from handlers.core.labels import COPY, DUTIES, EDIT, OPEN, READERS, RETRY, SKIP
from handlers.core.lead_actions import PASS_ON, LeadAction
from handlers.core.messages import Block, Button, Buttons, Message, Paragraph, Section, Tone, plain
from handlers.core.sections import (
    comment_sections,
    footnote,
    page_of,
    report_message,
    sections,
    warning_blocks,
)
from handlers.drafts.actions import DraftAction
from handlers.drafts.earlier_reports import last_reflection
from handlers.drafts.team_drafts import late_reports
from handlers.memory.actions import MemoryAction
from handlers.memory.views import WRONG
from handlers.people.claiming import open_questions
from handlers.writing.actions import WritingAction
from handlers.writing.answers import answer_buttons
from handlers.writing.originals import wording_buttons
from handlers.writing.project_health import SET_HEALTH
from handlers.writing.questions import needs_questions, question_blocks
from handlers.writing.reader_preview import ReaderPreview, reader_preview
from handlers.writing.submit_form import SUBMIT
from pipeline.authoring.gate import Duty, empty_fields, open_duties, overlong_fields
from pipeline.authoring.hints import mentions
from pipeline.domain.item import REFERENCE, REMOVED, Flag
from pipeline.domain.report import Body, Report, State
from pipeline.domain.review import STATE_NAMES
from pipeline.domain.template import PROJECTS
from pipeline.language.text import Language, Text
from pipeline.memory.corrections import can_be_wrong
from pipeline.organisation import Organisation
from pipeline.output.caveats import freshness
from pipeline.output.numbering import Numbering
from pipeline.output.originals import marked, marked_summary
from pipeline.output.outline import DETAILS, Outline, outline
from pipeline.output.summary import has_model_words, summary_of

_DRAFT = Text("Draft, only you see it", "草稿，仅你可见")
_SENT_BACK = Text("Sent back by {name} for rework", "{name} 已退回，请修改")
_AMENDING = Text("Amending; others see the last final revision", "修订中，其他人看到的仍是上一版定稿")
_NO_DRAFT = Text("No draft yet", "暂时无法生成草稿")

_WITHHELD = Text(
    "A draft without this would leave out your work. Retry once it is fixed, or write the report yourself.",
    "缺少这些数据，草稿会漏掉你的工作。可以在修复后重试，也可以自己填写。",
)
_QUIET_NOTICE = Text(
    "I found nothing beyond routine work, so the week is on record as quiet. No report is due.",
    "这周没有发现日常事务以外的工作，不用交周报。",
)
_SKIPPED_NOTICE = Text(
    "No report is due for this week, and its work will be in your next draft. What you wrote here is kept.",
    "这一周不用交周报，期间的工作会写进下一份草稿。你在这里写过的内容都还在。",
)
_HINT = Text(
    "Hint: “{topic}” has come up from your lead in three recent weeks, and is not in this draft. Add it if it applies.",
    "提示：负责人最近三周都提到了“{topic}”，这份草稿里还没有。如果相关，可以补上。",
)
_POLISHED = Text(
    "✎ Written by a model: read it once. The original titles are under Details.",
    "✎ 由模型撰写，请过目。原始标题见“明细”。",
)
_REPLY_TO_EDIT = Text(
    "Reply to edit: “drop {n}”, “{n}: new words”, “add: ran the incident review”",
    "直接回复即可修改：“删除 {n}”“{n}：新的内容”“补充：主持了故障复盘”",
)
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

REFRESH = Text("Refresh", "刷新")
LATE = Text("{n} more {n:report has|reports have} come in since this draft.", "生成草稿后又收到 {n} 份周报。")
_LATE_FOR_SUBMITTED = Text(
    "{n} more {n:report has|reports have} come in since. To add {n:it|them}, reopen this one and press Refresh.",
    "之后又收到 {n} 份周报。如需补入，请撤回或修订这份周报，再点“刷新”。",
)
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


def draft_message(view: RenderContext, report: Report) -> Message | None:
    """Return the message of a report that is not submitted, or None while it has not been drafted."""
    language = view.language
    anyway = DraftAction.WRITE_ANYWAY.button(_ANYWAY, language, report.id)
    if report.state is State.SKIPPED:
        blocks = _offer(_SKIPPED_NOTICE(language), anyway)
        return report_message(report, STATE_NAMES[report.state], Tone.PLAIN, blocks, language)
    if report.body is Body.PENDING:
        return None
    if report.state is State.ARCHIVED:
        blocks = _offer(_QUIET_NOTICE(language), anyway) + _left_open(view, report)
        blocks += footnote(freshness(report, language))
        return report_message(report, STATE_NAMES[report.state], Tone.PLAIN, blocks, language)
    if report.body is Body.WITHHELD:
        retry = DraftAction.REFRESH.button(RETRY, language, report.id, primary=True)
        by_hand = DraftAction.WRITE_ANYWAY.button(_BY_HAND, language, report.id)
        blocks = [*warning_blocks(report, language, view.now), *_offer(_WITHHELD(language), retry, by_hand)]
        return report_message(report, _NO_DRAFT, Tone.TROUBLE, blocks, language)
    readers = reader_preview(view.store, view.org, report, view.now)
    blocks = [*_body(view, report, readers), *_next_steps(view, report, readers), *_left_open(view, report)]
    if report.rework:
        return report_message(report, _SENT_BACK.fill(name=report.rework[0].name), Tone.TROUBLE, blocks, language)
    return report_message(report, _AMENDING if report.shared else _DRAFT, Tone.DRAFT, blocks, language)


def deadline_of(org: Organisation, draft: Report) -> datetime | None:
    """Return when a person's draft is due. One that was submitted before has no deadline, and cannot be skipped."""
    return None if draft.shared or draft.team else org.schedule_of(draft.person).deadline_of(draft.period)


def late_blocks(view: RenderContext, report: Report) -> list[Block]:
    """Return word of the reports that a team's report does not have yet, and how to bring them in."""
    if not (late := late_reports(view.store, view.org, report)):
        return []
    if report.state.submitted:
        return [Paragraph(plain(_LATE_FOR_SUBMITTED(view.language, n=late)))]
    return _offer(LATE(view.language, n=late), DraftAction.REFRESH.button(REFRESH, view.language, report.id))


def _body(view: RenderContext, report: Report, readers: ReaderPreview) -> list[Block]:
    language = view.language
    blocks = [*warning_blocks(report, language, view.now), *comment_sections(report, report, language)]
    blocks += late_blocks(view, report)
    writes_code = view.org.writes_code(report.person)
    asks = needs_questions(report, writes_code=writes_code) and not _awaits_a_claim(view, report)
    blocks += question_blocks(report, language) if asks else []
    blocks += field_sections(report, language, editable=True, only_filled=asks and not writes_code)
    blocks += footnote(_POLISHED(language) if has_model_words(report) else "")
    if removed := len(report.items_in(REMOVED)):
        # The form shows one page of them, and the next moves up as those are brought back.
        restore = WritingAction.EDIT.button(_RESTORE, language, report.id, REMOVED, 0)
        title = _REMOVED.fill(n=removed)
        left_out = sum(Flag.LEFT_OUT in item.flags for item in report.items_in(REMOVED))
        title = _BY_PREFERENCE.fill(removed=title, n=left_out) if left_out else title
        blocks.append(Section(title(language), menu=(restore,), folded=True))
    if dismissed := readers.dismissed_blockers:
        blocks += footnote(_STILL_SEEN(language, n=dismissed))
    if hidden := readers.hidden_lines:
        blocks += footnote(_NOT_SEEN(language, n=hidden))
    if report.hint and not mentions(report, report.hint):
        blocks += footnote(_HINT(language, topic=report.hint))
    return blocks


def _awaits_a_claim(view: RenderContext, report: Report) -> bool:
    """Return whether “Are these yours?” stands beneath the draft. Its answer may be all that the draft lacks."""
    sources = {each.name for each in report.sources}
    return any(each.example and each.example.source in sources for each in open_questions(view.store, report.person))


def _next_steps(view: RenderContext, report: Report, readers: ReaderPreview) -> list[Block]:
    """Return the checklist and the buttons at the foot of a draft."""
    last = last_reflection(view.store, report.person, report.period) if report.reflection else None
    language, duties = view.language, open_duties(report, last)
    faults = empty_fields(report) + overlong_fields(report)
    checklist = "   ".join(f"{'☐' if duty in duties else '✓'} {DUTIES[duty](language)}" for duty in Duty)
    shown = f"{report.basis}.{readers.checksum}"
    is_next = not needs_questions(report, writes_code=view.org.writes_code(report.person))
    buttons = [WritingAction.SUBMIT.button(SUBMIT, language, report.id, report.revision, shown, primary=is_next)]
    buttons += answer_buttons(report, language)
    for duty, (act, add, change) in _DUTY_BUTTONS.items():
        buttons.append(act.button(add if duty in duties else change, language, report.id))
    buttons.append(DraftAction.REFRESH.button(REFRESH, language, report.id))
    buttons += details_buttons(report, language)
    if report.is_untouched_amendment:
        buttons.append(WritingAction.KEEP_FINAL.button(_KEEP_FINAL, language, report.id, report.revision))
    menu = [AudienceAction.READERS.button(READERS, language, report.id)] if report.lines else []
    menu += wording_buttons(report, language)
    deadline = deadline_of(view.org, report)
    menu += [WritingAction.SKIP.button(SKIP, language, report.id)] if deadline else []
    due = _WAS_DUE if deadline and deadline <= view.now else _DUE
    remarks = [*(f"☐ {fault.problem(language)}" for fault in faults), readers.reflection(language)]
    return [
        Section(checklist, after=tuple(map(plain, remarks)), menu=tuple(menu)),
        Buttons(tuple(buttons)),
        *footnote(
            _REPLY_TO_EDIT(language, n=Numbering.of(report).number_of(report.lines[-1].id)) if report.lines else ""
        ),
        *footnote(
            due(language, when=report.period.local(deadline)) if deadline else "",
            freshness(report, language),
        ),
    ]


def _left_open(view: RenderContext, report: Report) -> list[Block]:
    """Return a reminder of the previous week's draft, if that was neither submitted nor skipped."""
    earlier, language = view.store.reports.unsent(report.person, report.period.shifted(-1)), view.language
    if earlier is None or earlier.team or not earlier.lines:
        return []
    menu = (
        DraftAction.OPEN.button(OPEN, language, earlier.id),
        WritingAction.SKIP.button(_BRING_HERE, language, earlier.id),
    )
    return [Section(_LEFT_OPEN(language, week=earlier.period.label), menu=menu)]


def _offer(text: str, *buttons: Button) -> list[Block]:
    return [Paragraph(plain(text)), Buttons(buttons)]


def field_sections(report: Report, language: Language, *, editable: bool, only_filled: bool = False) -> list[Block]:
    """Return the opening sentence and the fields, with the reference area if the report is `editable`."""
    keys = [field.key for field in report.template.fields]
    keys += [REFERENCE] if editable and report.items_in(REFERENCE) else []
    numbering, fields = Numbering.of(report), [outline(report, key, language) for key in keys]
    fields = [replace(each, entries=tuple(map(numbering.numbered, each.entries))) for each in fields]
    fields = [*map(marked, fields)] if editable else fields
    summary = marked_summary(report) if editable else summary_of(report)
    blocks: list[Block] = [Paragraph(plain(summary))] if summary else []
    for field in fields:
        # A reader needs no heading for what there is none of. The author adds lines under it.
        if (editable and not only_filled) or field.entries or field.remarks:
            for page, section in enumerate(sections(report, field, language)):
                blocks.append(replace(section, menu=_menu(report, field, page, language, editable=editable)))
    return blocks


def _menu(report: Report, field: Outline, page: int, language: Language, *, editable: bool) -> tuple[Button, ...]:
    """Return a field's menu. Each page of a long field has an Edit for its own lines."""
    key, menu = field.key, []
    if editable and report.team and key == PROJECTS and field.remarks:
        menu.append(WritingAction.HEALTH.button(SET_HEALTH, language, report.id))
    if editable:
        menu.append(WritingAction.EDIT.button(EDIT, language, report.id, key, page))
    if report.template.field(key) and (field.entries or field.remarks):
        menu.append(WritingAction.COPY.button(COPY, language, report.id, key))
    if editable and report.team and report.blockers and key == report.template.blocker_plan_in:
        menu.append(LeadAction.PASS_ON.button(PASS_ON, language, report.id))
    if editable and any(map(can_be_wrong, page_of(report.items_in(key), page))):
        menu.append(MemoryAction.WRONG.button(WRONG, language, report.id, key, page))
    return tuple(menu)


def details_buttons(report: Report, language: Language) -> list[Button]:
    return [WritingAction.DETAILS.button(DETAILS, language, report.id, 0)] if detail_pages(report) else []
