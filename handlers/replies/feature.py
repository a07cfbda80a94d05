"""What this feature registers."""

from handlers.core.feature import Feature
from handlers.replies import asking, editing, pasting, proposals
from handlers.replies.actions import ReplyAction
from storage.jobs import JobKind

FEATURE = Feature(
    buttons={
        ReplyAction.UNDO: editing.undo,
        ReplyAction.AS_EDIT: asking.as_edit,
        ReplyAction.AS_COMMENT: asking.as_comment,
        ReplyAction.AS_ANSWER: asking.as_answer,
        ReplyAction.AS_TEXT: asking.as_text,
        ReplyAction.PASTE: pasting.paste,
        ReplyAction.APPLY_PROPOSAL: editing.apply_proposal,
    },
    jobs={JobKind.PROPOSE: proposals.propose},
)
