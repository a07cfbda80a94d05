"""What this feature registers."""

from handlers.core.feature import ChatCommand, Feature
from handlers.drafts import jobs, polishing, requests
from handlers.drafts.actions import DraftAction
from handlers.drafts.requests import is_a_week
from pipeline.language.text import Text
from storage.jobs import JobKind
from storage.scheduled_tasks import ScheduledKind

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("draft", "草稿"),
            requests.ask_for_draft,
            Text("draft [last | 2026-W15]", "周报 [上周 | 2026-W15]"),
            Text("draft this week's report, or an earlier one", "生成本周或更早一周的周报草稿"),
            fits=is_a_week,
        )
    ],
    buttons={
        DraftAction.DRAFT: requests.ask_for_draft,
        DraftAction.OPEN: requests.open_report,
        DraftAction.REFRESH: requests.refresh,
        DraftAction.WRITE_ANYWAY: requests.write_anyway,
    },
    jobs={
        JobKind.DRAFT: jobs.write_draft,
        JobKind.REWORK: jobs.write_draft,
        JobKind.RUN: jobs.run_for_api,
        JobKind.POLISH: polishing.polish_draft,
    },
    scheduled={ScheduledKind.MARK_OLD: (jobs.mark_old, Text("Marking a draft's data as old", "标记草稿数据已过期"))},
)
