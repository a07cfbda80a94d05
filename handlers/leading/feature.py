"""What this feature registers."""

from handlers.core.feature import ChatCommand, Feature
from handlers.core.lead_actions import LeadAction
from handlers.core.outbox import Topic
from handlers.drafts.requests import is_a_week
from handlers.leading import overview, passing_on, reminding, team_report
from pipeline.language.text import Text
from storage.scheduled_tasks import ScheduledKind

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("team-report", "团队周报"),
            team_report.ask_for_team_report,
            Text("team report [WEEK]", "团队周报 [周]"),
            Text("draft your team's report from its submitted ones", "根据成员已提交的周报生成团队周报"),
            fits=lambda rest: is_a_week(rest) or (rest.isascii() and is_a_week(rest.partition(" ")[2])),
            is_for_leads=True,
        ),
        ChatCommand(
            ("remind", "催交"),
            reminding.remind,
            Text("remind", "催交"),
            Text("nudge those in your team who have not submitted", "提醒团队里还没提交的人"),
            fits=is_a_week,
            is_for_leads=True,
        ),
    ],
    buttons={
        LeadAction.TEAM_REPORT: team_report.ask_for_team_report,
        LeadAction.OVERVIEW: overview.open_overview,
        LeadAction.REMIND: reminding.remind_team,
        LeadAction.PASS_ON: passing_on.open_pass_on,
    },
    forms={LeadAction.PASS_ON: passing_on.pass_on},
    posts={Topic.OVERVIEW: overview.render_overview},
    scheduled={
        ScheduledKind.TEAM_REPORT: (team_report.offer_team_report, Text("A team's report", "生成团队周报")),
        ScheduledKind.OVERVIEW: (overview.send_overview, Text("A parent team's page", "发送项目汇总")),
        ScheduledKind.LEADS_NUDGE: (reminding.send_reminder, Text("A reminder", "发送提醒")),
    },
)
