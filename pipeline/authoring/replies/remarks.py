"""Reads a reviewer's reply: “2: which customers?”, “send back 3: no figures”, “退回第2条：数据不对”."""

import re
from dataclasses import dataclass

from pipeline.authoring.replies.edits import Ref
from pipeline.authoring.replies.refs import NUMBERED_REFS, read_refs
from pipeline.language.text import fold

_SEND_BACK = r"(?:please |请)?(?:send(?: it)? back|sending back|rework|redo|return|退回(?:修改)?|打回|返工|重写)"
_REFS = f"(?P<refs>{NUMBERED_REFS})"
_BREAK = r"(?: ?:(?!\d) ?| ?[,，] ?| [-–—] | ?$)"
_OPENINGS = [
    (re.compile(pattern, re.IGNORECASE), sends_back)
    for pattern, sends_back in (
        (rf"{_SEND_BACK} ?{_REFS}(?:{_BREAK}| )", True),
        (rf"(?:send |把)?{_REFS} ?(?:{_SEND_BACK}|back){_BREAK}", True),
        (rf"{_SEND_BACK}{_BREAK}", True),
        (rf"(?:(?:comment(?: on)?|re:?|on|about|评论|关于) ?)?{_REFS}(?: ?:(?!\d) ?| [-–—] |[.)] |、)", False),
        (
            rf"(?:(?:comment(?: on)?|re:?|on|about|评论|关于) ?|(?=第|#|line )){_REFS}(?:{_BREAK}| |(?<=[条项点]))"
            r"(?=.)",
            False,
        ),
    )
]


@dataclass(frozen=True)
class Remark:
    """What a reviewer says of some lines or, with no `refs`, of the whole report."""

    refs: tuple[Ref, ...]
    text: str


def read_remarks(text: str) -> tuple[list[Remark], bool]:
    """Return the reply's remarks, and whether it sends the report back. A line with no number continues the last."""
    remarks: list[Remark] = []
    sends_back = False
    for line in (" ".join(each.split()) for each in text.splitlines() if each.strip()):
        match, is_rework = _opening(line)
        sends_back = sends_back or is_rework
        if match:
            remarks.append(Remark(read_refs(match.groupdict().get("refs") or ""), line[match.end() :]))
        else:
            last = remarks.pop() if remarks else Remark((), "")
            remarks.append(Remark(last.refs, f"{last.text}\n{line}".strip()))
    # A bare “send back” may head the reasons.
    return [each for each in remarks if each.refs or each.text] or remarks, sends_back


def is_a_remark(text: str) -> bool:
    """Return whether the text opens as a reviewer's remark does, with a line's number or by sending a report back."""
    return _opening(" ".join(text.partition("\n")[0].split()))[0] is not None


def _opening(line: str) -> tuple[re.Match[str] | None, bool]:
    found = ((pattern.match(fold(line)), sends_back) for pattern, sends_back in _OPENINGS)
    return next(((match, sends_back) for match, sends_back in found if match), (None, False))
