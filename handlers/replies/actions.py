"""The names that this feature's buttons carry. Posted messages hold them, so none may be renamed."""

from handlers.core.messages import ActionName


class ReplyAction(ActionName):
    UNDO = "undo"
    AS_EDIT = "reply_as_edit"
    AS_COMMENT = "reply_as_comment"
    AS_ANSWER = "reply_as_answer"
    AS_TEXT = "reply_as_text"
    PASTE = "paste"
    APPLY_PROPOSAL = "apply_proposal"
