"""The author's moves: submitting a report, taking it back, and amending it."""

from handlers import changes
from handlers.access import access_draft, access_for_review
from handlers.history import history_of, last_reflection
from handlers.messages import Reply, notice
from handlers.team import reviewers
from handlers.views.duty_forms import plan_form, reflection_form
from handlers.views.words import DUTIES
from handlers.workspace import Turn
from pipeline.authoring.gate import Duty, empty_fields, open_duties, overlong_fields
from pipeline.authoring.review import Move, Part
from pipeline.report import Report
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


def submit(turn: Turn, report_id: str, revision: str) -> Reply:
    stored = turn.store.reports.get(report_id)
    if stored and stored.person == turn.person.id and stored.state.submitted:
        raise Refusal(_ALREADY_SUBMITTED)
    report = access_draft(turn, access_for_review(turn, report_id, revision)[0].id)
    if duties := open_duties(report, last_reflection(turn.store, report.person, report.period)):
        lead_in = _STILL_NEEDS(turn.language, duties=[DUTIES[duty] for duty in duties])
        next_form = reflection_form if duties[0] is Duty.REFLECTION else plan_form
        return next_form(report, turn.language, lead_in=lead_in)
    if faults := empty_fields(report) + overlong_fields(report):
        return notice("\n".join(text(turn.language) for text in (_NOT_SUBMITTED, *(each.problem for each in faults))))
    if _repeats_another_report(turn, report):
        turn.store.enqueue(Job(Task.DRAFT, report.id, turn.now.isoformat()))
        return notice(_REPORTED_ALREADY(turn.language))

    report = reviewers.assigned(turn.store, turn.org, report, turn.now)
    reason = "submitted for review" if report.lead or report.peers else "submitted; there is nobody to review it"
    if changes.move_in(turn, report, Move.SUBMIT, Part.AUTHOR, reason).awaited:
        turn.store.enqueue(Job(Task.CHECK_REVIEWERS, report.id))
    return None


def withdraw(turn: Turn, report_id: str, revision: str) -> Reply:
    report, sight = access_for_review(turn, report_id, revision)
    changes.move_in(turn, report, Move.WITHDRAW, sight.part, "withdrawn")
    return None


def amend(turn: Turn, report_id: str, revision: str) -> Reply:
    report, sight = access_for_review(turn, report_id, revision)
    changes.move_in(turn, report, Move.AMEND, sight.part, "opened for amendment")
    return None


def _repeats_another_report(turn: Turn, report: Report) -> bool:
    """Two open drafts can both carry the same late work; the one submitted second gives it up.

    A line that the author has put their hand to is theirs to keep.
    """
    taken = history_of(turn.store, report.person, report.period).claims
    return any(item.claims and item.claims <= taken for item in report.lines if not item.held)
