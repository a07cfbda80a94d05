"""The names that this feature's buttons and forms carry. Posted messages hold them, so none may be renamed."""

from handlers.core.messages import ActionName


class SettingsAction(ActionName):
    SETTINGS = "settings"
