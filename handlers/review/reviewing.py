"""A reviewer's moves: approving, commenting, sending back, and the queue."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import timedelta

from handlers.core import outbox, report_writes
from handlers.core.access import access_for_review, access_last_final, access_report
from handlers.core.context import RequestContext, Services
from handlers.core.messages import Form, FormErrors, Reply, notice
from handlers.core.outbox import Topic
from handlers.core.planning import NUDGE_AT, availability_of
from handlers.people import profiles
from handlers.review import forms, queue
from handlers.review.actions import ReviewAction
from handlers.review.differences import since_last_week
from handlers.review.forms import COMMENT, OVERALL
from handlers.writing.answers import save_and_tell
from pipeline.domain.evidence import stable_id
from pipeline.domain.report import Comment, Report
from pipeline.domain.review import Move, ReviewRole, require_allowed
from pipeline.language.text import Refusal, Text
from storage.jobs import Job, JobKind
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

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


_REVIEWER_PROFILE_LIFE = timedelta(minutes=10)


def approve(ctx: RequestContext, report_id: str, revision: str) -> None:
    report_writes.press_move(Move.APPROVE, "approved", ctx, report_id, revision)


def approve_shown(ctx: RequestContext, mark: str) -> None:
    shown = queue.waiting_for(ctx.store, ctx.org, ctx.person.id)[: queue.PAGE]
    if not shown or queue.mark_of(shown) != mark:
        raise Refusal(_QUEUE_CHANGED)
    for visible in shown:
        approve(ctx, visible.report.id, str(visible.report.revision))


def open_queue(ctx: RequestContext) -> Reply:
    outbox.repost(ctx.store, ctx.person.id, Topic.QUEUE.about(ctx.person.id), ctx.address)
    return notice(_QUEUE_SENT(ctx.language), passing=True)


def open_whole(ctx: RequestContext, report_id: str) -> None:
    report = access_report(ctx.store, ctx.org, ctx.person.id, report_id).report
    outbox.repost(ctx.store, ctx.person.id, Topic.WHOLE.about(report.id), ctx.address)


def compare(ctx: RequestContext, report_id: str) -> None:
    visible = access_report(ctx.store, ctx.org, ctx.person.id, report_id)
    last = access_last_final(ctx.store, ctx.org, ctx.person.id, visible)
    if last is None:
        raise Refusal(_NO_EARLIER.fill(name=visible.report.author_name))
    double_click = stable_id(ReviewAction.COMPARE, report_id, str(visible.report.revision), f"{ctx.now:%F %R}")
    message = since_last_week(last, visible.report, ctx.language)
    outbox.send_notice(ctx.store, ctx.person.id, message, ctx.address, once=double_click)


def open_comment(ctx: RequestContext, report_id: str, revision: str) -> Form:
    return forms.comment_form(_to_comment_on(ctx, report_id, revision), ctx.language)


def save_comment(ctx: RequestContext, values: Mapping[str, str], report_id: str, revision: str) -> None:
    add_comments(ctx, report_id, revision, [(None, values.get(COMMENT, "").strip())])


def add_comments(ctx: RequestContext, report_id: str, revision: str, said: Iterable[tuple[str | None, str]]) -> None:
    """Store each text as a comment on the line whose id it comes with, or on the report, and tell the author."""
    report = _to_comment_on(ctx, report_id, revision)
    comments = [
        Comment(ctx.person.id, ctx.person.name, text, ctx.now, report.revision, item=item) for item, text in said
    ]
    if not all(each.text for each in comments):
        raise Refusal(_WRITE_A_COMMENT)
    save_and_tell(ctx.store, report, comments)


def open_rework(ctx: RequestContext, report_id: str, revision: str, page: str) -> Form:
    report, visible = access_for_review(ctx, report_id, revision)
    require_allowed(report, Move.SEND_BACK, visible.role)
    return forms.rework_form(visible.report, int(page) if page.isdecimal() else 0, ctx.language)


def send_back(ctx: RequestContext, values: Mapping[str, str], report_id: str, revision: str, page: str) -> Reply:
    report, visible = access_for_review(ctx, report_id, revision)
    if not (said := [*forms.read_reasons(values, visible.report)]):
        form = open_rework(ctx, report_id, revision, page).with_values(values)
        return FormErrors({OVERALL: _GIVE_A_REASON(ctx.language)}, form)
    return_to_author(ctx, report, visible.role, said)
    return None


def return_to_author(
    ctx: RequestContext, report: Report, role: ReviewRole, said: Iterable[tuple[str | None, str]]
) -> None:
    """Store the reasons, each after its line's id, return the report to its author and refresh the marked lines."""
    reasons = [
        Comment(ctx.person.id, ctx.person.name, text, ctx.now, report.revision, rework=True, item=item)
        for item, text in said
    ]
    commented = replace(report, comments=(*report.comments, *reasons))
    if report.state.submitted or not any(each.by == ctx.person.id for each in report.rework):
        report_writes.transition_by_sender(ctx, commented, Move.SEND_BACK, role, "sent back for rework")
    else:
        # A long form comes in pieces, as replies may, and the first has sent the report back already.
        report_writes.save(ctx.store, commented)
    outbox.repost(ctx.store, report.author, Topic.REPORT.about(report.id))
    if author := ctx.store.people.get(report.person):
        due_at = availability_of(ctx.store, ctx.org, author, ctx.now).next_working_day(ctx.now, NUDGE_AT)
        ctx.store.scheduled.book(ScheduledTask(ScheduledKind.SNOOZE, author.id, report.period.id), due_at, again=True)
    if any(each.item for each in reasons):
        ctx.store.enqueue(Job(JobKind.REWORK, report.id, ctx.now.isoformat()))


def _to_comment_on(ctx: RequestContext, report_id: str, revision: str) -> Report:
    report, visible = access_for_review(ctx, report_id, revision)
    if visible.role not in (ReviewRole.PEER, ReviewRole.LEAD):
        raise Refusal(_REVIEWERS_ONLY)
    return report


def check_reviewers(services: Services, job: Job) -> None:
    """Replace a report's reviewers whose accounts are deactivated.

    Their profiles are read for this, because a platform may accept a message to someone who has left without any error.
    """
    checked: set[str] = set()
    while True:
        with services.db.read() as store:
            report = store.reports.get(job.subject)
            due = [each for each in (*report.awaited, report.lead) if each] if report and report.awaited else []
            people = [*filter(None, (store.people.get(each) for each in due if each not in checked))]
        if not people:
            return
        checked.update(due)
        if any([profiles.look_up_profile(services, each, _REVIEWER_PROFILE_LIFE).deactivated for each in people]):  # noqa: C419
            with services.db.write() as store:
                report_writes.replace_absent_reviewers(store, services.org, job.subject, services.clock())
