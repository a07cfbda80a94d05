"""What this feature registers."""

from handlers.core.feature import ChatCommand, Feature
from handlers.schedule import reading_ahead, sending, snooze_and_away, upkeep
from handlers.schedule.actions import ScheduleAction
from pipeline.language.text import Text
from storage.scheduled_tasks import ScheduledKind

_A_REMINDER = Text("A reminder", "发送提醒")

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("away", "请假", "休假"),
            snooze_and_away.away,
            Text("away DATES", "请假 日期"),
            Text("get no pings and no reviews on those days", "这几天不打扰你，也不给你分配审阅"),
            fits=snooze_and_away.is_about_days,
        )
    ],
    buttons={ScheduleAction.SNOOZE: snooze_and_away.snooze},
    scheduled={
        ScheduledKind.PLAN: (upkeep.update_team_schedule, Text("Keeping a team's schedule up to date", "更新团队日程")),
        ScheduledKind.READ_AHEAD: (reading_ahead.read_ahead, Text("Reading sources ahead", "提前读取数据源")),
        ScheduledKind.DRAFT: (sending.send_draft, Text("A scheduled draft", "定时生成草稿")),
        ScheduledKind.NUDGE: (sending.remind, _A_REMINDER),
        ScheduledKind.SNOOZE: (sending.remind, _A_REMINDER),
        ScheduledKind.LAST_CALL: (sending.remind, _A_REMINDER),
        ScheduledKind.REVIEW_NUDGE: (sending.remind_reviewer, _A_REMINDER),
        ScheduledKind.DIGEST: (sending.send_digest, Text("A team's digest", "发送周报汇总")),
    },
)
