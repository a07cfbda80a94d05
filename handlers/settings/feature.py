"""What this feature registers."""

from handlers.core.feature import ChatCommand, Feature
from handlers.settings import personal
from handlers.settings.actions import SettingsAction
from pipeline.language.text import Text

FEATURE = Feature(
    commands=[
        ChatCommand(
            ("settings", "设置"),
            personal.settings,
            Text("settings", "设置"),
            Text("change your time zone, language or draft time", "修改时区、语言或草稿时间"),
        )
    ],
    buttons={SettingsAction.SETTINGS: personal.open_settings},
    forms={SettingsAction.SETTINGS: personal.save_settings},
)
