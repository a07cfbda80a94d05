"""The names that this feature's buttons and forms carry. Posted messages hold them, so none may be renamed."""

from handlers.core.messages import ActionName


class HistoryAction(ActionName):
    OLDER_REPORTS = "older_reports"
    OLDER_MATCHES = "older_matches"
    COPY_ROLLUP = "copy_rollup"
