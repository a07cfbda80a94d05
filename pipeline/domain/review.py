"""A report's states, and who may move it between them."""

from dataclasses import replace
from enum import StrEnum

from pipeline.domain.report import Report, State
from pipeline.language.text import Refusal, Text


class Move(StrEnum):
    """An action that changes a report's state."""

    ARCHIVE = "archive"
    SKIP = "skip"
    REOPEN = "reopen"
    SUBMIT = "submit"
    WITHDRAW = "withdraw"
    AMEND = "amend"
    KEEP_FINAL = "keep_final"
    """An amendment is given up before anything was changed."""
    APPROVE = "approve"
    SEND_BACK = "send_back"
    PASS_ON = "pass_on"
    """The bot skips a stage of review that has no reviewer left."""


class ReviewRole(StrEnum):
    """The role that someone has for one report."""

    BOT = "bot"
    AUTHOR = "author"
    PEER = "peer"
    LEAD = "lead"
    READER = "reader"


TRANSITIONS = {
    (State.DRAFT, Move.ARCHIVE, ReviewRole.BOT): State.ARCHIVED,
    (State.DRAFT, Move.SKIP, ReviewRole.BOT): State.SKIPPED,
    (State.DRAFT, Move.SKIP, ReviewRole.AUTHOR): State.SKIPPED,
    (State.DRAFT, Move.SUBMIT, ReviewRole.AUTHOR): State.PEER_REVIEW,
    (State.DRAFT, Move.KEEP_FINAL, ReviewRole.AUTHOR): State.FINAL,
    (State.ARCHIVED, Move.REOPEN, ReviewRole.BOT): State.DRAFT,
    (State.ARCHIVED, Move.REOPEN, ReviewRole.AUTHOR): State.DRAFT,
    (State.SKIPPED, Move.REOPEN, ReviewRole.AUTHOR): State.DRAFT,
    (State.PEER_REVIEW, Move.APPROVE, ReviewRole.PEER): State.TL_APPROVAL,
    (State.PEER_REVIEW, Move.SEND_BACK, ReviewRole.PEER): State.DRAFT,
    (State.PEER_REVIEW, Move.WITHDRAW, ReviewRole.AUTHOR): State.DRAFT,
    (State.PEER_REVIEW, Move.PASS_ON, ReviewRole.BOT): State.TL_APPROVAL,
    (State.TL_APPROVAL, Move.APPROVE, ReviewRole.LEAD): State.FINAL,
    (State.TL_APPROVAL, Move.SEND_BACK, ReviewRole.LEAD): State.DRAFT,
    (State.TL_APPROVAL, Move.WITHDRAW, ReviewRole.AUTHOR): State.DRAFT,
    (State.TL_APPROVAL, Move.PASS_ON, ReviewRole.BOT): State.FINAL,
    (State.FINAL, Move.AMEND, ReviewRole.AUTHOR): State.DRAFT,
}
"""The next state, by the present state, the move and who makes it. Any move that is not listed is refused."""

STATE_NAMES = {
    State.DRAFT: Text("Draft", "草稿"),
    State.ARCHIVED: Text("Quiet week", "平静的一周"),
    State.SKIPPED: Text("Skipped", "已跳过"),
    State.PEER_REVIEW: Text("In peer review", "同事审阅中"),
    State.TL_APPROVAL: Text("With the lead", "等待负责人批准"),
    State.FINAL: Text("Final", "已定稿"),
}
_NOT_NOW = Text(
    "Nothing changed: you cannot do that to this report now. Its state is “{state}”.",
    "没有任何改动：这份周报当前是“{state}”，你不能执行此操作。",
)
_WAS_SUBMITTED = Text(
    "This report has been submitted before, so its week cannot be skipped. Submit it again when it is ready.",
    "这份周报提交过，不能再跳过这一周。改好后请重新提交。",
)


def allows(report: Report, move: Move, role: ReviewRole) -> bool:
    return (report.state, move, role) in TRANSITIONS


def require_allowed(report: Report, move: Move, role: ReviewRole) -> None:
    if not allows(report, move, role):
        raise Refusal(_NOT_NOW.fill(state=STATE_NAMES[report.state]))


def apply_move(report: Report, move: Move, role: ReviewRole) -> Report:
    """Return the report after the move, or raise Refusal. A stage of review with no reviewer is skipped."""
    require_allowed(report, move, role)
    if move is Move.SKIP and report.shared:
        raise Refusal(_WAS_SUBMITTED)
    if move is Move.KEEP_FINAL and not report.is_untouched_amendment:
        raise Refusal(_NOT_NOW.fill(state=STATE_NAMES[report.state]))
    if move is Move.AMEND:
        report = replace(report, final_wording=report.wording)
    state = TRANSITIONS[report.state, move, role]
    if state is State.PEER_REVIEW and not report.peers:
        state = State.TL_APPROVAL
    if state is State.TL_APPROVAL and report.lead is None:
        state = State.FINAL
    revision = report.revision + 1 if move is Move.SUBMIT else report.revision
    shared = {Move.SUBMIT: revision, Move.WITHDRAW: report.approved}.get(move, report.shared)
    approved = revision if state is State.FINAL else report.approved
    if move is Move.SUBMIT:
        report = replace(report, numbers=(), undoable=())
    if move is Move.REOPEN:
        report = replace(report, offered_at=None)
    return replace(report, state=state, revision=revision, shared=shared, approved=approved)
