"""Submitting a report, and skipping a week."""

from collections.abc import Mapping

from handlers.core import outbox, report_writes, reviewers
from handlers.core.access import access_draft, access_for_review, access_unsubmitted
from handlers.core.context import RequestContext
from handlers.core.messages import Notice, Reply, notice
from handlers.core.outbox import Topic
from handlers.drafts.earlier_reports import history_of, last_reflection
from handlers.drafts.team_drafts import inputs_of
from handlers.memory.preferences import learn_from
from handlers.writing.actions import WritingAction
from handlers.writing.answers import answer_buttons, unanswered
from handlers.writing.notes import keep_typed
from handlers.writing.reader_preview import reader_preview
from handlers.writing.submit_form import read_submit_form, submit_form
from pipeline.authoring.gate import empty_fields, open_duties, overlong_fields
from pipeline.domain.item import Item
from pipeline.domain.report import Report
from pipeline.domain.review import Move, ReviewRole
from pipeline.language.text import Refusal, Text, shorten
from pipeline.teams.compose import has_lost_a_source
from storage.jobs import Job, JobKind

_NOT_SUBMITTED = Text("Not submitted yet.", "还不能提交。")
_REPORTED_ALREADY = Text(
    "Not submitted yet: some of this work is in another report that you submitted meanwhile. "
    "I am taking it out; look over the draft and submit again.",
    "还不能提交：部分工作已写进你刚提交的另一份周报。我正在把它们移除，请检查草稿后再提交。",
)
_EDITED_ALREADY = Text(
    "Not submitted yet: “{line}” is in another report that you have submitted. Remove it with Edit, and submit again.",
    "还不能提交：“{line}”已写进你提交的另一份周报。请点“编辑”移除后再提交。",
)
_NEW_WORK = Text(
    "Not submitted yet: the draft has new work or wording since that message. Look over it, and submit again.",
    "还不能提交：那条消息之后，草稿里又有了新的工作或措辞。请看过后再提交。",
)
_NEW_READERS = Text(
    "Not submitted yet: the readers have changed since that message. {readers} If that is fine, submit again.",
    "还不能提交：那条消息之后，读者有了变化。{readers}确认无误后请再次提交。",
)
_SOURCE_GONE = Text(
    "Not submitted yet: a line of this draft has since been sent back, withdrawn or changed. I am bringing the draft "
    "up to date; look over it and submit again.",
    "还不能提交：草稿中有内容已被退回、撤回或修改。我正在更新草稿，请检查后再提交。",
)
_NOT_ITS_LEAD = Text(
    "Only the team's lead or deputy can submit its report.", "只有团队负责人或代理人可以提交团队周报。"
)
_ALREADY_SUBMITTED = Text("This report has been submitted already.", "这份周报已经提交过了。")
_NOTHING_NEW = Text(
    "Not submitted yet: nothing has changed since {name} sent it back with “{reason}”, and you have not answered.",
    "还没有提交：{name} 退回时说“{reason}”，此后周报没有改动，你也还没有回复。",
)
_ANYWAY = Text("Submit it as it is", "仍然提交")
_SUBMITTED = Text("✓ Submitted.", "✓ 已提交。")
_KEPT = Text("What you wrote is saved. {problem}", "你填写的内容已保存。{problem}")
_SKIPPED = Text(
    "{week} is skipped, and you are not counted as late. Its work will be in your next draft.",
    "已跳过{week}，不算迟交。这一周的工作会写进下一份草稿。",
)


def submit(ctx: RequestContext, report_id: str, revision: str, shown: str, anyway: str = "") -> Reply:
    """Submit the draft, or open the form with what is still needed.

    `shown` is what the button's message showed: the draft's basis and, after a dot, the checksum of its readers. If
    either has changed, the author must look again first. `anyway` confirms a report that was sent back and is the same.
    """
    basis, _, named_readers = shown.partition(".")
    report = _draft_to_submit(ctx, report_id, revision)
    if basis != report.basis:
        outbox.repost(ctx.store, ctx.person.id, Topic.REPORT.about(report.id), ctx.address)
        return notice(_NEW_WORK(ctx.language))
    if duties := open_duties(report, last_reflection(ctx.store, report.person, report.period)):
        return submit_form(ctx, report, duties, basis)
    if not anyway and _ignores_its_reviewer(ctx, report):
        confirm = WritingAction.SUBMIT.button(_ANYWAY, ctx.language, report.id, revision, shown, "anyway")
        asked = _NOTHING_NEW(ctx.language, name=report.rework[0].name, reason=shorten(report.rework[0].text, 200))
        return notice(asked, *answer_buttons(report, ctx.language), confirm)
    if faults := empty_fields(report) + overlong_fields(report):
        return notice("\n".join(text(ctx.language) for text in (_NOT_SUBMITTED, *(each.problem for each in faults))))
    if report.team and has_lost_a_source(report, inputs_of(ctx.store, ctx.org, report, ctx.now)):
        ctx.store.enqueue(Job(JobKind.DRAFT, report.id, ctx.now.isoformat()))
        return notice(_SOURCE_GONE(ctx.language))
    taken = frozenset() if report.team else history_of(ctx.store, report.person, report.period).claims
    # Two open drafts can both carry the same late work; the one submitted second gives it up.
    if repeated := [item for line in report.lines for item in _claimants(line) if item.claims and item.claims <= taken]:
        ctx.store.enqueue(Job(JobKind.DRAFT, report.id, ctx.now.isoformat()))
        edited = [item.text for item in repeated if item.held]
        return notice((_EDITED_ALREADY.fill(line=edited[0]) if edited else _REPORTED_ALREADY)(ctx.language))
    readers = reader_preview(ctx.store, ctx.org, report, ctx.now)
    if named_readers and named_readers != readers.checksum:
        outbox.repost(ctx.store, ctx.person.id, Topic.REPORT.about(report.id), ctx.address)
        return notice(_NEW_READERS(ctx.language, readers=readers.reflection))

    report = reviewers.assign(ctx.store, ctx.org, report, ctx.now)
    reason = "submitted for review" if report.lead or report.peers else "submitted; there is nobody to review it"
    report = report_writes.transition_by_sender(ctx, report, Move.SUBMIT, ReviewRole.AUTHOR, reason)
    learn_from(ctx.store, report, ctx.now)
    if report.awaited:
        ctx.store.enqueue(Job(JobKind.CHECK_REVIEWERS, report.id))
    return None


def save_and_submit(ctx: RequestContext, values: Mapping[str, str], report_id: str, revision: str, shown: str) -> Reply:
    """Save what Submit's form holds, and submit. It stays saved even if something else then holds the report back."""
    report = _draft_to_submit(ctx, report_id, revision)
    filled, form = read_submit_form(ctx, report, values, shown.partition(".")[0])
    if filled.errors:
        return filled.refusal(form)
    report_writes.save(ctx.store, filled.report)
    held_back = submit(ctx, report_id, revision, shown)
    if isinstance(held_back, Notice):
        return notice(_KEPT(ctx.language, problem=held_back.message.summary))
    return held_back or notice(_SUBMITTED(ctx.language))


def _draft_to_submit(ctx: RequestContext, report_id: str, revision: str) -> Report:
    stored = ctx.store.reports.get(report_id)
    if stored and stored.author == ctx.person.id and stored.state.submitted:
        raise Refusal(_ALREADY_SUBMITTED)
    report = access_draft(ctx, access_for_review(ctx, report_id, revision)[0].id)
    if report.team and not ((team := ctx.org.teams.get(report.team.id)) and team.is_led_by(ctx.person.id)):
        raise Refusal(_NOT_ITS_LEAD)
    return report


def _ignores_its_reviewer(ctx: RequestContext, report: Report) -> bool:
    """Return whether the report was sent back, and its author has neither changed it nor answered."""
    if not any(each.rework for each in unanswered(report)):
        return False
    sent = ctx.store.reports.revision(report.id, report.revision)
    return sent is not None and sent[0].wording == report.wording


def _claimants(line: Item) -> list[Item]:
    """Return what can give up its work: each piece of a line that a refresh may regroup, or else the whole line."""
    return [line] if line.held else line.pieces


def skip(ctx: RequestContext, report_id: str) -> Notice:
    report = access_unsubmitted(ctx, report_id)
    report = report_writes.transition_by_sender(ctx, report, Move.SKIP, ReviewRole.AUTHOR, "skipped by the author")
    later = ctx.store.reports.drafts(ctx.person.id, since=report.period.shifted(1))
    # A later draft takes this reflection only if it has none of its own.
    if report.reflection and any(each.reflection not in (None, report.reflection) for each in later):
        keep_typed(ctx, report.reflection)
    return notice(_SKIPPED(ctx.language, week=report.period.label))
