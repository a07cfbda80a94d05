"""The names that buttons and forms carry. They live on in posted messages, so none may be renamed."""

from enum import StrEnum

from handlers.messages import Action, Button
from pipeline.text import Language, Text


class Act(StrEnum):
    DRAFT = "draft"
    OPEN = "open"
    REFRESH = "refresh"
    WRITE_ANYWAY = "write_anyway"
    COPY = "copy"
    COPY_ALL = "copy_all"
    READERS = "readers"
    VERSION = "version"
    COPY_VERSION = "copy_version"
    EDIT = "edit"
    WRONG = "wrong"
    DECIDE_PREFERENCE = "decide_preference"
    FORGET = "forget"
    REFLECT = "reflect"
    PLAN = "plan"
    SUBMIT = "submit"
    WITHDRAW = "withdraw"
    AMEND = "amend"
    KEEP_FINAL = "keep_final"
    SNOOZE = "snooze"
    SKIP = "skip"
    APPROVE = "approve"
    APPROVE_SHOWN = "approve_shown"
    COMMENT = "comment"
    REWORK = "rework"
    COMPARE = "compare"
    WHOLE = "whole"
    QUEUE = "queue"
    RETRY_FAILED = "retry_failed"
    TYPED_AS_NOTE = "typed_as_note"
    TYPED_AS_REFLECTION = "typed_as_reflection"
    TYPED_AS_PLAN = "typed_as_plan"
    DECIDE_LINK = "decide_link"
    CONFIRM_MATCHES = "confirm_matches"
    CHOOSE_MATCHES = "choose_matches"
    SETTINGS = "settings"
    OLDER_REPORTS = "older_reports"
    OLDER_MATCHES = "older_matches"
    COPY_ROLLUP = "copy_rollup"

    def on(self, *args: object) -> Action:
        return Action(self, tuple(map(str, args)))

    def button(self, label: Text, language: Language, *args: object, primary: bool = False) -> Button:
        return Button(label(language), self.on(*args), primary)
