"""Every write to a report passes through here, so that its messages and its history always follow."""

from datetime import datetime

from handlers.core import outbox, page_updates, readerships, reviewers, upward
from handlers.core.access import access_for_review
from handlers.core.context import RequestContext
from handlers.core.detail_pages import detail_pages
from handlers.core.outbox import Topic
from pipeline.access.readership import readership_at_submit, with_new_reviewers
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import Report, State
from pipeline.domain.review import Move, ReviewRole, allows, apply_move
from pipeline.memory.corrections import claims_of
from pipeline.organisation import Organisation
from pipeline.output.numbering import with_numbers
from storage.db import Store
from storage.jobs import Job, JobKind
from storage.reports import Transition


def get_or_create(
    store: Store, org: Organisation, person: Person, period: Period, now: datetime, actor: str | None
) -> Report:
    """Return the person's report for the period, begun if there is none. `actor` is None if they did not ask for it."""
    report = create(store, org, person, period, now, actor) or store.reports.find(person.id, period)
    assert report
    return report


def create(
    store: Store, org: Organisation, person: Person, period: Period, now: datetime, actor: str | None
) -> Report | None:
    """Store and return a blank report, or return None if the person has one for the period already."""
    blank = Report.blank(person, period, org.template_of(person.id))
    if not store.reports.add(blank):
        return None
    store.reports.record(blank, Transition(None, blank.state, actor, now, "asked for" if actor else "offered"))
    return blank


def save(store: Store, report: Report) -> Report:
    """Store the report, update its messages, and return it with its new version."""
    saved = store.reports.save(with_numbers(report) if report.state is State.DRAFT else report)
    outbox.mark_changed(store, Topic.REPORT.about(report.id))
    if report.revision:
        outbox.mark_changed(store, Topic.WHOLE.about(report.id))
    if report.version:
        # One more page than there is, since this edit may have emptied the last.
        pages = [Topic.PIECES.about(report.id, str(n)) for n in range(len(detail_pages(report)) + 1)]
        outbox.queue_delivery(store, store.posts.touch_all(pages))
    return saved


def transition(
    store: Store,
    org: Organisation,
    report: Report,
    how: Move,
    role: ReviewRole,
    actor: str | None,
    now: datetime,
    reason: str,
) -> Report:
    """Apply a move to the report and return the result.

    This also records the move, freezes a submitted revision, updates the claims, the search index and later drafts, and
    notifies reviewers and digests.
    """
    after = save(store, apply_move(report, how, role))
    store.reports.record(after, Transition(report.state, after.state, actor, now, reason))
    if how is Move.SUBMIT:
        store.reports.freeze(after, now)
        store.readerships.keep(after.id, after.revision, readership_at_submit(after, org))
    if after.shared != report.shared:
        readerships.index_shared(store, after)
        page_updates.update_pages_showing(store, org, after)
    # Only a submission claims evidence. Nobody reads a quiet week's report, so its work goes into the next draft.
    if how is Move.SUBMIT:
        store.reports.claim(after, claims_of(after))
    elif not after.shared:
        store.reports.claim(after, ())
    if how in (Move.SUBMIT, Move.SKIP, Move.WITHDRAW, Move.REOPEN):
        # What the next week's draft carries depends on what became of this one.
        for later in store.reports.outcomes(report.person, since=report.period.shifted(1)).values():
            if later.state in (State.DRAFT, State.ARCHIVED) and not later.submitted_at:
                store.enqueue(Job(JobKind.DRAFT, later.report, now.isoformat()))
    reviewers.notify_reviewers(store, org, report, after, now)
    new_report_at = now if after.shared and not report.shared else None
    for team in org.teams_of(report.person):
        outbox.mark_digest_changed(store, team.id, report.period.id, new_report_at)
    upward.tell_teams_above(store, org, after, is_new=new_report_at is not None, now=now)
    return after


def transition_by_sender(ctx: RequestContext, report: Report, how: Move, role: ReviewRole, reason: str) -> Report:
    """Apply a move as the person who sent the request."""
    return transition(ctx.store, ctx.org, report, how, role, ctx.person.id, ctx.now, reason)


def replace_absent_reviewers(store: Store, org: Organisation, report_id: str, now: datetime) -> None:
    """Pass a waiting report from absent reviewers to others, or to its next stage if nobody is left."""
    report = store.reports.get(report_id)
    if report is None or not report.awaited:
        return
    before = store.readerships.of(report.id, report.revision)
    # It stays with the team that it was submitted to, wherever its author has moved, unless that team is gone.
    team = org.teams.get(before.home or "") or org.reviewing_team(report)
    after = reviewers.reassign(store, org, team, report, now) if team else report
    readership = with_new_reviewers(before, after, team) if team else before
    reviewers.warn_if_no_reviewer(store, after)
    if (after, readership) == (report, before):
        return
    store.readerships.keep(report.id, report.revision, readership)
    store.readerships.index(after)
    page_updates.update_pages_showing(store, org, after)
    after = save(store, after)
    reviewers.notify_reviewers(store, org, report, after, now)
    if not after.awaited:
        stage = "peer" if report.state is State.PEER_REVIEW else "lead"
        transition(store, org, after, Move.PASS_ON, ReviewRole.BOT, None, now, f"no {stage} is left to review it")
    elif after.awaited != report.awaited:
        reason = f"passed from {', '.join(report.awaited)} to {', '.join(after.awaited)}"
        store.reports.record(after, Transition(report.state, after.state, None, now, reason))


def press_move(how: Move, reason: str, ctx: RequestContext, report_id: str, revision: str) -> None:
    """Handle a button that only changes a report's state, such as Approve or Withdraw."""
    report, visible = access_for_review(ctx, report_id, revision)
    transition_by_sender(ctx, report, how, visible.role, reason)


def reopen(ctx: RequestContext, report: Report, reason: str = "the author chose to write it anyway") -> Report:
    """Make a skipped or quiet week's report a draft again. Any other report is returned as it is."""
    if not allows(report, Move.REOPEN, ReviewRole.AUTHOR):
        return report
    return transition_by_sender(ctx, report, Move.REOPEN, ReviewRole.AUTHOR, reason)
