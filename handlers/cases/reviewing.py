"""Submitting a report, and approving one."""

from dataclasses import replace

from handlers import changes, outbox
from handlers.access import access_draft, access_for_review, insist_in_person
from handlers.history import history_of, last_reflection
from handlers.messages import Reply, notice
from handlers.outbox import Topic
from handlers.views.duty_forms import plan_form, reflection_form
from handlers.views.words import DUTIES
from handlers.workspace import Turn
from pipeline.authoring.gate import Duty, empty_fields, open_duties, overlong_fields
from pipeline.authoring.review import Move, Part
from pipeline.item import REFERENCE, REMOVED
from pipeline.report import Report, State
from pipeline.text import Refusal, Text
from storage.jobs import Job, Task

_STILL_NEEDS = Text("Not submitted yet. Still needed: {duties}.", "还不能提交，还差：{duties}。")
_NOT_SUBMITTED = Text("Not submitted yet.", "还不能提交。")
_REPORTED_ALREADY = Text(
    "Not submitted yet: some of this work is in another report that you submitted meanwhile. "
    "I am taking it out; look over the draft and submit again.",
    "还不能提交：部分工作已写进你刚提交的另一份周报。我正在把它们移除，请检查草稿后再提交。",
)
_ALREADY_SUBMITTED = Text("This report has been submitted already.", "这份周报已经提交过了。")
_OTHER_REVISION = Text(
    "This report has changed since that message. Read the latest one first.", "这份周报已有更新，请先查看最新的消息。"
)


def submit(turn: Turn, report_id: str) -> Reply:
    if access_for_review(turn, report_id)[0].state.submitted:
        raise Refusal(_ALREADY_SUBMITTED)
    report = access_draft(turn, report_id)
    insist_in_person(turn)
    if duties := open_duties(report, last_reflection(turn.store, report.person, report.period)):
        lead_in = _STILL_NEEDS(turn.language, duties=[DUTIES[duty] for duty in duties])
        next_form = reflection_form if duties[0] is Duty.REFLECTION else plan_form
        return next_form(report, turn.language, lead_in=lead_in)
    if faults := empty_fields(report) + overlong_fields(report):
        return notice("\n".join(text(turn.language) for text in (_NOT_SUBMITTED, *(each.problem for each in faults))))
    if _repeats_another_report(turn, report):
        turn.store.enqueue(Job(Task.DRAFT, report.id, turn.now.isoformat()))
        return notice(_REPORTED_ALREADY(turn.language))

    lead = turn.org.lead_of(report.person)
    reason = "submitted for review" if lead else "submitted; nobody else leads the team"
    report = changes.move(
        turn.store, replace(report, lead=lead), Move.SUBMIT, Part.AUTHOR, report.person, turn.now, reason
    )
    if lead:
        outbox.show(turn.store, lead, Topic.REPORT.about(report.id))
    return None


def approve(turn: Turn, report_id: str, revision: str) -> Reply:
    report, part = access_for_review(turn, report_id)
    insist_in_person(turn)
    if report.state is State.TL_APPROVAL and str(report.revision) != revision:
        raise Refusal(_OTHER_REVISION)
    changes.move(turn.store, report, Move.APPROVE, part, turn.person.id, turn.now, "approved")
    return None


def _repeats_another_report(turn: Turn, report: Report) -> bool:
    """Two open drafts can both carry the same late work; the one submitted second gives it up.

    A line that the author has put their hand to is theirs to keep.
    """
    taken = history_of(turn.store, report.person, report.period).claims
    return any(
        item.claims and item.claims <= taken
        for item in report.items
        if not item.held and item.field not in (REFERENCE, REMOVED)
    )
