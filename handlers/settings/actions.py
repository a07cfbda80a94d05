"""The names that this feature's buttons and forms carry. Posted messages hold them, so none may be renamed."""

from handlers.core.messages import ActionName


class SettingsAction(ActionName):
    SETTINGS = "settings"
    SHOW_TEAM = "show_team_settings"
    TEAM_SETTINGS = "team_settings"
    USE_FILE_VALUE = "use_file_value"
    WITHDRAW_TEAM_CHANGE = "withdraw_team_change"
    DECIDE_TEAM_CHANGE = "decide_team_change"
