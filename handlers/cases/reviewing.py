"""A reviewer's moves: approving, commenting, sending back, and the queue."""

from collections.abc import Mapping
from dataclasses import replace

from handlers import changes, outbox
from handlers.access import access_for_review, access_last_final, access_report
from handlers.actions import Act
from handlers.messages import Form, FormErrors, Message, Reply, notice
from handlers.outbox import Topic
from handlers.team.planning import NUDGE_AT, diary_of
from handlers.views import queue, review_forms
from handlers.views.differences import since_last_week
from handlers.views.review_forms import COMMENT, OVERALL
from handlers.views.words import OPEN
from handlers.workspace import Turn
from pipeline.authoring.review import Move, Part, insist
from pipeline.evidence import stable_id
from pipeline.report import Comment, Report
from pipeline.text import Refusal, Text
from storage.agenda import Appointment, Errand
from storage.jobs import Job, Task

_QUEUE_CHANGED = Text(
    "Nothing was approved: your queue has changed since that message. Look at it again.",
    "没有批准任何周报：审阅队列已有变化，请重新查看。",
)
_QUEUE_SENT = Text("Your queue is in our DM.", "审阅队列已发到私信。")
_NO_EARLIER = Text(
    "{name} has no earlier final report that is open to you, so there is nothing to compare with.",
    "{name} 没有你可以查看的更早定稿，无法对比。",
)
_REVIEWERS_ONLY = Text("Only a report's reviewers can comment on it.", "只有审阅人可以评论这份周报。")
_WRITE_A_COMMENT = Text("Write your comment first.", "请先写下评论。")
_GIVE_A_REASON = Text("Give a reason for at least one line, or here.", "请至少为一条内容写明原因，或写在这里。")
_COMMENTED = Text("{name} commented on your report for {week}: “{text}”", "{name} 评论了你{week}的周报：“{text}”")


def approve(turn: Turn, report_id: str, revision: str) -> Reply:
    report, sight = access_for_review(turn, report_id, revision)
    changes.move_in(turn, report, Move.APPROVE, sight.part, "approved")
    return None


def approve_shown(turn: Turn, mark: str) -> Reply:
    shown = queue.waiting_for(turn.store, turn.org, turn.person.id)[: queue.PAGE]
    if not shown or queue.mark_of(shown) != mark:
        raise Refusal(_QUEUE_CHANGED)
    for sight in shown:
        approve(turn, sight.report.id, str(sight.report.revision))
    return None


def open_queue(turn: Turn) -> Reply:
    outbox.bring_up(turn.store, turn.person.id, Topic.QUEUE.about(turn.person.id), turn.address)
    return notice(_QUEUE_SENT(turn.language), passing=True)


def open_whole(turn: Turn, report_id: str) -> Reply:
    report = access_report(turn.store, turn.org, turn.person.id, report_id).report
    outbox.bring_up(turn.store, turn.person.id, Topic.WHOLE.about(report.id), turn.address)
    return None


def compare(turn: Turn, report_id: str) -> Reply:
    sight = access_report(turn.store, turn.org, turn.person.id, report_id)
    last = access_last_final(turn.store, turn.org, turn.person.id, sight)
    if last is None:
        raise Refusal(_NO_EARLIER.fill(name=sight.report.author_name))
    double_click = stable_id(Act.COMPARE, report_id, str(sight.report.revision), f"{turn.now:%F %R}")
    message = since_last_week(last, sight.report, turn.language)
    outbox.tell(turn.store, turn.person.id, message, turn.address, once=double_click)
    return None


def open_comment(turn: Turn, report_id: str, revision: str) -> Form:
    return review_forms.comment_form(_to_comment_on(turn, report_id, revision), turn.language)


def save_comment(turn: Turn, values: Mapping[str, str], report_id: str, revision: str) -> Reply:
    report, text = _to_comment_on(turn, report_id, revision), values.get(COMMENT, "").strip()
    if not text:
        raise Refusal(_WRITE_A_COMMENT)
    comment = Comment(turn.person.id, turn.person.name, text, turn.now, report.revision)
    changes.save(turn.store, replace(report, comments=(*report.comments, comment)))
    if author := turn.store.people.get(report.person):
        news = _COMMENTED(author.language, name=turn.person.name, week=report.period.label, text=text)
        outbox.tell(turn.store, author.id, Message.saying(news, Act.OPEN.button(OPEN, author.language, report.id)))
    return None


def open_rework(turn: Turn, report_id: str, revision: str, page: str) -> Form:
    report, sight = access_for_review(turn, report_id, revision)
    insist(report, Move.SEND_BACK, sight.part)
    return review_forms.rework_form(sight.report, int(page) if page.isdecimal() else 0, turn.language)


def send_back(turn: Turn, values: Mapping[str, str], report_id: str, revision: str, page: str) -> Reply:
    report, sight = access_for_review(turn, report_id, revision)
    reasons = [
        Comment(turn.person.id, turn.person.name, text, turn.now, report.revision, rework=True, item=item)
        for item, text in review_forms.read_reasons(values, sight.report)
    ]
    if not reasons:
        form = open_rework(turn, report_id, revision, page).filled(values)
        return FormErrors({OVERALL: _GIVE_A_REASON(turn.language)}, form)
    commented = replace(report, comments=(*report.comments, *reasons))
    if report.state.submitted or not any(each.by == turn.person.id for each in report.rework):
        changes.move_in(turn, commented, Move.SEND_BACK, sight.part, "sent back for rework")
    else:
        # A long form comes in pieces, and the first has sent the report back already.
        changes.save(turn.store, commented)
    outbox.bring_up(turn.store, report.person, Topic.REPORT.about(report.id))
    if author := turn.store.people.get(report.person):
        due_at = diary_of(turn.store, turn.org, author, turn.now).next_working_day(turn.now, NUDGE_AT)
        turn.store.agenda.book(Appointment(Errand.SNOOZE, author.id, report.period.id), due_at, again=True)
    if any(each.item for each in reasons):
        turn.store.enqueue(Job(Task.REWORK, report.id, turn.now.isoformat()))
    return None


def _to_comment_on(turn: Turn, report_id: str, revision: str) -> Report:
    report, sight = access_for_review(turn, report_id, revision)
    if sight.part not in (Part.PEER, Part.LEAD):
        raise Refusal(_REVIEWERS_ONLY)
    return report
