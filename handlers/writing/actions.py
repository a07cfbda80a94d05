"""The names that this feature's buttons and forms carry. Posted messages hold them, so none may be renamed."""

from handlers.core.messages import ActionName


class WritingAction(ActionName):
    COPY = "copy"
    COPY_ALL = "copy_all"
    EDIT = "edit"
    DETAILS = "details"
    EDIT_DETAILS = "edit_details"
    USE_TITLES = "use_titles"
    USE_MODEL = "use_model"
    REFLECT = "reflect"
    PLAN = "plan"
    HEALTH = "health"
    QUESTIONS = "questions"
    ANSWER = "answer"
    DELETE_NOTE = "delete_note"
    TYPED_AS_NOTE = "typed_as_note"
    TYPED_AS_REFLECTION = "typed_as_reflection"
    TYPED_AS_PLAN = "typed_as_plan"
    SUBMIT = "submit"
    WITHDRAW = "withdraw"
    AMEND = "amend"
    KEEP_FINAL = "keep_final"
    SKIP = "skip"
