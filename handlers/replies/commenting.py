"""A reviewer's replies: a comment on a line, or a reason for sending the report back."""

from handlers.core.access import access_for_review
from handlers.core.context import RequestContext
from handlers.core.messages import Notice, notice
from handlers.review import reviewing
from pipeline.authoring.replies.apply import find_line
from pipeline.authoring.replies.remarks import read_remarks
from pipeline.domain.review import Move, require_allowed
from pipeline.language.text import Refusal, Text, shorten

_GIVE_A_REASON = Text(
    "Not sent back yet: give a reason, as in “send back 2: which customers?”.",
    "还没有退回：请写明原因，例如“退回 2：影响哪些客户？”。",
)
_SENT_BACK = Text("Sent {name}'s report back{on}.", "已退回 {name} 的周报{on}。")
_COMMENTED = Text("Sent {name} your comment{on}.", "评论已发给 {name}{on}。")
_ON = Text(", on {lines}", "，针对 {lines}")
_LINE = Text("{ref} “{text}”", "{ref}“{text}”")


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
            quoted.append(_LINE.fill(ref=ref, text=shorten(item.text, 48)))
        said += [] if remark.refs else [(None, remark.text)]
    if sends_back:
        if not any(each.by == ctx.person.id for each in report.rework):
            require_allowed(report, Move.SEND_BACK, visible.role)
        reviewing.return_to_author(ctx, report, visible.role, said)
    else:
        reviewing.add_comments(ctx, report_id, revision, said)
    on = _ON.fill(lines=quoted) if quoted else ""
    return notice((_SENT_BACK if sends_back else _COMMENTED)(ctx.language, name=report.author_name, on=on))
