"""Renders a report's message for whoever looks at it."""

from handlers.core.access import access_earlier_revision, access_report
from handlers.core.context import RenderContext
from handlers.core.messages import Message
from handlers.core.outbox import Topic
from handlers.drafts.earlier_reports import last_reflection
from handlers.review.submitted_view import ReviewDisplay, no_longer_open, submitted_message
from handlers.writing.draft_view import DraftDisplay, draft_message
from handlers.writing.reader_preview import reader_preview
from pipeline.domain.report import Report
from pipeline.domain.review import ReviewRole
from pipeline.language.text import Refusal, Text
from storage.db import Store


def render_report(view: RenderContext, report_id: str, *, whole: bool = False) -> Message | None:
    """Return the draft for its author, or the submitted revision. A reviewer sees only what changed, unless `whole`."""
    try:
        visible = access_report(view.store, view.org, view.viewer, report_id)
    except Refusal:
        return no_longer_open(view.language) if view.was_shown else None
    store, org, report = view.store, view.org, visible.report
    if visible.part is not ReviewRole.AUTHOR:
        earlier = None if whole else access_earlier_revision(store, org, view.viewer, visible)
        return submitted_message(visible, ReviewDisplay(view.language, store.people.name, earlier=earlier))
    if report.state.submitted:
        unreached = tuple((each, cause) for each in report.awaited if (cause := _why_unreached(store, report, each)))
        return submitted_message(visible, ReviewDisplay(view.language, store.people.name, unreached))
    last = last_reflection(store, report.person, report.period) if report.reflection else None
    before = store.reports.unsent(report.person, report.period.shifted(-1))
    left_open = before if before and before.lines else None
    deadline = org.schedule_of(report.person).deadline_of(report.period)
    readers = reader_preview(store, org, report, view.now)
    return draft_message(report, DraftDisplay(view.language, view.now, readers, last, deadline, left_open))


def _why_unreached(store: Store, report: Report, reviewer: str) -> Text | None:
    posts = store.posts.of(Topic.REPORT.about(report.id), reviewer) or store.posts.of(
        Topic.QUEUE.about(reviewer), reviewer
    )
    return posts[0].failure if posts and all(each.due for each in posts) else None
