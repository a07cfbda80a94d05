"""The names that this feature's buttons and forms carry. Posted messages hold them, so none may be renamed."""

from handlers.core.messages import ActionName


class ReviewAction(ActionName):
    APPROVE = "approve"
    APPROVE_SHOWN = "approve_shown"
    COMMENT = "comment"
    REWORK = "rework"
    COMPARE = "compare"
    WHOLE = "whole"
    QUEUE = "queue"
