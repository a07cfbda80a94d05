"""A report's states, and who may move it between them."""

from dataclasses import replace
from enum import StrEnum

from pipeline.report import Report, State
from pipeline.text import Refusal, Text


class Move(StrEnum):
    ARCHIVE = "archive"
    REOPEN = "reopen"
    SUBMIT = "submit"
    APPROVE = "approve"


class Part(StrEnum):
    """The part that someone plays for one report."""

    BOT = "bot"
    AUTHOR = "author"
    LEAD = "lead"


TRANSITIONS = {
    (State.DRAFT, Move.ARCHIVE, Part.BOT): State.ARCHIVED,
    (State.ARCHIVED, Move.REOPEN, Part.BOT): State.DRAFT,
    (State.ARCHIVED, Move.REOPEN, Part.AUTHOR): State.DRAFT,
    (State.DRAFT, Move.SUBMIT, Part.AUTHOR): State.TL_APPROVAL,
    (State.TL_APPROVAL, Move.APPROVE, Part.LEAD): State.FINAL,
}

STATE_NAMES = {
    State.DRAFT: Text("Draft", "草稿"),
    State.ARCHIVED: Text("Quiet week", "平静的一周"),
    State.TL_APPROVAL: Text("In review", "审阅中"),
    State.FINAL: Text("Final", "已定稿"),
}
_NOT_NOW = Text(
    "Nothing changed: that cannot be done to this report now. Its state is “{state}”.",
    "没有任何改动：这份周报当前是“{state}”，不能执行此操作。",
)


def moved(report: Report, move: Move, part: Part) -> Report:
    state = TRANSITIONS.get((report.state, move, part))
    if state is None:
        raise Refusal(_NOT_NOW.fill(state=STATE_NAMES[report.state]))
    if state is State.TL_APPROVAL and report.lead is None:
        state = State.FINAL
    return replace(report, state=state, revision=report.revision + (move is Move.SUBMIT))
