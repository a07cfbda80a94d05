"""Takes the owner and the date out of a to-do or a blocker, however they are written."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from pipeline.sources.remarks.dates import deadline_in
from pipeline.sources.remarks.names import Name, Roster, masked
from pipeline.sources.remarks.stance import OTHER, fold
from pipeline.sources.remarks.stance.grammar import HAN

_PEOPLE = rf"(?<!{OTHER}){OTHER}++(?:(?: ?[,、/&和与] ?| and | ){OTHER}++){{0,9}}"
_STRANGER = (
    rf"@?(?:(?-i:[A-Z][\w.-]*(?: (?!ETA|Due|By)[A-Z][a-z]+)?)|[a-z][a-z\d._-]*|[{HAN}]{{2,4}}?(?=$|\W|预计|截止))"
)
_EDGE = r"\s,;:|/()\[\]【】\-–—→>。."
_LABELLED = (
    r"(?:\b(?:owner|assignee|dri) ?[:=]? ?|\bassigned to |(?:负责|责任|跟进|处理|解决|对接)人 ?[:=是]? ?)"
    rf"(?P<who>{_PEOPLE}|{_STRANGER})"
)
_TRAILING = rf"(?:[,;(\[|–—→]|\s-|->) ?(?P<who>{_PEOPLE})(?=[{_EDGE}]*$)"
# Each pattern comes with whether its words can be left out of the sentence.
_DOER = (
    (_LABELLED, True),
    (rf"^[(\[【]?(?P<who>{_PEOPLE})(?:[)\]】] ?:?| ?[:,]| [-–—] )", True),
    (rf"^(?:请|由)?(?P<who>{_PEOPLE})(?!{OTHER}|'s|的)", False),
    (rf"由 ?(?P<who>{_PEOPLE})", False),
    (_TRAILING, True),
    (rf"[,;] ?(?P<who>{_PEOPLE}) ?(?:负责|跟进|to |will )", False),
)
_CLEARER = (
    (_LABELLED, True),
    (_TRAILING, True),
    (rf"(?:waiting (?:on|for)|blocked (?:on|by)|needs?|等待?|需要?|依赖|由|请) ?(?P<who>{_PEOPLE})", False),
    (rf"(?P<who>{_PEOPLE}) ?(?:负责|跟进|处理|to (?:fix|resolve|renew|follow|chase))", False),
)


@dataclass(frozen=True)
class Duty:
    text: str
    """Without an owner or a date that was only appended to it."""
    owners: tuple[Name, ...]
    owner: str | None
    """As it is shown. It may be nobody on the roster."""
    due: date | None


def read_duty(text: str, roster: Roster, said_on: date, *, blocker: bool) -> Duty:
    """A to-do's owner is who will do it. A blocker's is who is to clear it."""
    cued = deadline_in(text, said_on)
    due = cued or deadline_in(text, said_on, cued=False)
    # "Down since 3 April" and "broke today" name no deadline.
    if due and not cued and due.day and due.day < said_on + timedelta(days=blocker):
        due = None
    if due:
        before, after = fold(text[: due.start]), fold(text[due.end :])
        closes = re.match(r"(?:解决|完成)?(?=\s*(?:$|[,;)\]|。.@]|(?i:owner)|负责人|责任人))", after)
        if closes and re.search(r"[\s,;(\[|]$", before) and not re.search(r"\b(?:on|from|of|for|to|the) $", before):
            text = f"{text[: due.start]} {text[due.end + closes.end() :]}"
    day, names = due.day if due else None, roster.find(text)
    seen = fold(masked(text, names, None))
    for pattern, apart in _CLEARER if blocker else _DOER:
        if match := re.search(pattern, seen, re.IGNORECASE) or _closing_mention(pattern, text, seen):
            start, end = match.span("who")
            owners = tuple(name for name in names if start <= name.start < end)
            owner = ", ".join(name.shown for name in owners) or text[start:end].lstrip("@")
            rest = f"{text[: match.start()]} {text[match.end() :]}" if apart else text
            return Duty(_tidy(rest), owners, None if owner.upper() in ("TBD", "待定") else owner, day)
    return Duty(_tidy(text), (), None, day)


def _closing_mention(pattern: str, text: str, seen: str) -> re.Match[str] | None:
    """An @name at the end is the owner, unless a preposition makes it part of the sentence: "pair with @Bo"."""
    match = re.search(rf"(?P<who>{_PEOPLE}|(?<!\w)@[\w.-]+)[{_EDGE}]*$", seen) if pattern is _TRAILING else None
    if not match or fold(text)[match.start()] != "@":
        return None
    return (
        None
        if re.search(r"(?:\b(?:with|for|to|from|on|by|ask|ping|cc)|[给和跟与找等]) ?$", seen[: match.start()])
        else match
    )


def _tidy(text: str) -> str:
    text = re.sub(r"[(（\[【][\s,，;；]*[)）\]】]", "", text)
    text = re.sub(r"[\s,，;；]+(?=[)）])", "", text)
    text = re.sub(r"^[\s,，;；:：|\-–—]+|[\s,，;；:：|(（\-–—。.]+$", "", " ".join(text.split()))
    return text.rstrip(" )）") if not re.search("[(（]", text) else text
