"""What this feature registers."""

from handlers.core.feature import ChatCommand, Feature
from handlers.core.outbox import Topic
from handlers.settings import personal, team, team_changes
from handlers.settings.actions import SettingsAction
from pipeline.language.text import Text
from storage.jobs import JobKind

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("settings", "设置"),
            personal.settings,
            Text("settings", "设置"),
            Text("change your time zone, language or draft time", "修改时区、语言或草稿时间"),
        ),
        ChatCommand(
            ("team-settings", "团队设置"),
            team.team_settings,
            Text("team settings", "团队设置"),
            Text(
                "change the schedule, reviewers, template or digest of a team that you lead",
                "修改你所带团队的时间、审阅人、模板或汇总",
            ),
            fits=lambda rest: len(rest.split()) < 2,
            is_for_leads=True,
        ),
    ],
    buttons={
        SettingsAction.SETTINGS: personal.open_settings,
        SettingsAction.SHOW_TEAM: team.team_settings,
        SettingsAction.TEAM_SETTINGS: team.open_form,
        SettingsAction.USE_FILE_VALUE: team.use_file_value,
        SettingsAction.WITHDRAW_TEAM_CHANGE: team.withdraw_request,
        SettingsAction.DECIDE_TEAM_CHANGE: team_changes.decide,
    },
    forms={SettingsAction.SETTINGS: personal.save_settings, SettingsAction.TEAM_SETTINGS: team.save_form},
    posts={Topic.TEAM_CHANGE: team_changes.render_request},
    jobs={JobKind.NAME_CHANNEL: team_changes.name_channel},
)
