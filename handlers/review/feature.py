"""What this feature registers."""

from functools import partial

from handlers.core.feature import Feature
from handlers.core.outbox import Topic
from handlers.review import posts, queue, reviewing
from handlers.review.actions import ReviewAction
from storage.jobs import JobKind

FEATURE = Feature(
    buttons={
        ReviewAction.APPROVE: reviewing.approve,
        ReviewAction.APPROVE_SHOWN: reviewing.approve_shown,
        ReviewAction.COMMENT: reviewing.open_comment,
        ReviewAction.REWORK: reviewing.open_rework,
        ReviewAction.COMPARE: reviewing.compare,
        ReviewAction.WHOLE: reviewing.open_whole,
        ReviewAction.QUEUE: reviewing.open_queue,
    },
    forms={ReviewAction.COMMENT: reviewing.save_comment, ReviewAction.REWORK: reviewing.send_back},
    posts={
        Topic.REPORT: posts.render_report,
        Topic.WHOLE: partial(posts.render_report, whole=True),
        Topic.QUEUE: queue.render_queue,
    },
    jobs={JobKind.CHECK_REVIEWERS: reviewing.check_reviewers},
)
