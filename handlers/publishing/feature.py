"""What this feature registers."""

from handlers.core.feature import Feature
from handlers.core.publish_actions import PublishAction
from handlers.publishing import jobs, requests
from storage.jobs import JobKind

FEATURE = Feature(
    buttons={PublishAction.REPORT: requests.publish_report, PublishAction.ROLLUP: requests.publish_rollup},
    jobs={JobKind.PUBLISH: jobs.publish, JobKind.CHECK_PAGES: jobs.queue_outdated_pages},
)
