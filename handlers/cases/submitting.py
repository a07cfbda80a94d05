"""The author's moves: submitting a report, taking it back, and amending it."""

from handlers import changes, outbox
from handlers.access import access_draft, access_for_review
from handlers.cases.duties import reflection_form
from handlers.history import history_of, last_reflection
from handlers.messages import Reply, notice
from handlers.outbox import Topic
from handlers.reader_preview import reader_preview
from handlers.team import reviewers
from handlers.views.duty_forms import plan_form
from handlers.views.words import DUTIES
from handlers.workspace import Turn
from pipeline.authoring.gate import Duty, empty_fields, open_duties, overlong_fields
from pipeline.authoring.review import Move, Part
from pipeline.text import Refusal, Text
from storage.jobs import Job, Task

_STILL_NEEDS = Text("Not submitted yet. Still needed: {duties}.", "还不能提交，还差：{duties}。")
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
    "Not submitted yet: new work has come into the draft since that message. Look over it, and submit again.",
    "还不能提交：那条消息之后，草稿里又加入了新的工作。请看过后再提交。",
)
_NEW_READERS = Text(
    "Not submitted yet: the readers have changed since that message. {readers} If that is fine, submit again.",
    "还不能提交：那条消息之后，读者有了变化。{readers}确认无误后请再次提交。",
)
_ALREADY_SUBMITTED = Text("This report has been submitted already.", "这份周报已经提交过了。")


def submit(turn: Turn, report_id: str, revision: str, shown: str) -> Reply:
    """`shown` says what the button's message showed: the draft's basis and, after a dot, the readers that it named."""
    basis, _, named_readers = shown.partition(".")
    stored = turn.store.reports.get(report_id)
    if stored and stored.person == turn.person.id and stored.state.submitted:
        raise Refusal(_ALREADY_SUBMITTED)
    report = access_draft(turn, access_for_review(turn, report_id, revision)[0].id)
    if basis != report.basis:
        outbox.bring_up(turn.store, turn.person.id, Topic.REPORT.about(report.id), turn.address)
        return notice(_NEW_WORK(turn.language))
    if duties := open_duties(report, last_reflection(turn.store, report.person, report.period)):
        lead_in = _STILL_NEEDS(turn.language, duties=[DUTIES[duty] for duty in duties])
        if duties[0] is Duty.REFLECTION:
            return reflection_form(turn, report, lead_in=lead_in)
        return plan_form(report, turn.language, lead_in=lead_in)
    if faults := empty_fields(report) + overlong_fields(report):
        return notice("\n".join(text(turn.language) for text in (_NOT_SUBMITTED, *(each.problem for each in faults))))
    taken = history_of(turn.store, report.person, report.period).claims
    # Two open drafts can both carry the same late work; the one submitted second gives it up.
    if repeated := [item for item in report.lines if item.claims and item.claims <= taken]:
        turn.store.enqueue(Job(Task.DRAFT, report.id, turn.now.isoformat()))
        edited = [item.text for item in repeated if item.held]
        return notice((_EDITED_ALREADY.fill(line=edited[0]) if edited else _REPORTED_ALREADY)(turn.language))
    readers = reader_preview(turn.store, turn.org, report, turn.now)
    if named_readers and named_readers != readers.checksum:
        outbox.bring_up(turn.store, turn.person.id, Topic.REPORT.about(report.id), turn.address)
        return notice(_NEW_READERS(turn.language, readers=readers.reflection))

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


def keep_final(turn: Turn, report_id: str, revision: str) -> Reply:
    report, sight = access_for_review(turn, report_id, revision)
    changes.move_in(turn, report, Move.KEEP_FINAL, sight.part, "the amendment was given up")
    return None
