"""A reviewer's replies: a comment on a line, or a reason for sending the report back."""

from handlers.core.access import access_for_review
from handlers.core.context import RequestContext
from handlers.core.labels import APPROVE
from handlers.core.messages import Notice, notice
from handlers.review import reviewing
from handlers.review.actions import ReviewAction
from pipeline.authoring.replies.apply import find_line, quote_line
from pipeline.authoring.replies.remarks import read_remarks
from pipeline.domain.review import Move, allows, require_allowed
from pipeline.language.text import Refusal, Text

_GIVE_A_REASON = Text(
    "Not sent back yet: give a reason, as in “send back 2: which customers?”.",
    "还没有退回：请写明原因，例如“退回 2：影响哪些客户？”。",
)
_SENT_BACK = Text("Sent the report back to {name}, with your reason{on}.", "已退回 {name} 的周报{on}。")
_COMMENTED = Text("Sent {name} your comment{on}.", "评论已发给 {name}{on}。")
_ON = Text(" on {lines}", "，针对{lines}")


def review_by_reply(ctx: RequestContext, report_id: str, revision: str, text: str) -> Notice:
    """Store the reply's remarks on the report. Its numbers are those of the reviewer's own view."""
    report, visible = access_for_review(ctx, report_id, revision)
    remarks, sends_back = read_remarks(text)
    said: list[tuple[str | None, str]] = []
    quoted = []
    for remark in remarks:
        if not remark.text:
            raise Refusal(_GIVE_A_REASON)
        for ref in remark.refs:
            item = find_line(visible.report, ref)
            line = visible.report.line_with(item.id) or item
            said.append((line.id, remark.text if line is item else f"[{item.text}] {remark.text}"))
            quoted.append(quote_line(ref, item))
        said += [] if remark.refs else [(None, remark.text)]
    if sends_back:
        if not any(each.by == ctx.person.id for each in report.rework):
            require_allowed(report, Move.SEND_BACK, visible.role)
        reviewing.return_to_author(ctx, report, visible.role, said)
    else:
        reviewing.add_comments(ctx, report_id, revision, said)
    on = _ON.fill(lines=quoted) if quoted else ""
    done = (_SENT_BACK if sends_back else _COMMENTED)(ctx.language, name=report.author_name, on=on)
    # “Looks good” is only a comment, and its sender may think that it approved.
    if not (sends_back or quoted) and allows(report, Move.APPROVE, visible.role):
        return notice(done, ReviewAction.APPROVE.button(APPROVE, ctx.language, report.id, report.revision))
    return notice(done)
