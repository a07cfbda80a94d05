"""Finds the owner and the due date in a to-do or a blocker, however they are written."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from pipeline.dates.prose import deadline_in
from pipeline.language.dates import MONTHS, WEEKDAY
from pipeline.language.text import HAN, fold
from pipeline.sources.shared.remarks.names import Name, Roster, mask_names
from pipeline.sources.shared.remarks.stance import OTHER
from pipeline.sources.shared.remarks.stance.chinese import SURNAMES, VERB
from pipeline.sources.shared.remarks.stance.grammar import either

_PEOPLE = rf"(?<!{OTHER}){OTHER}++(?:(?: ?[,、/&和与] ?|,? and | ){OTHER}++){{0,9}}"
_UNKNOWN_NAME = (
    rf"@?(?:(?-i:[A-Z][\w.-]*(?: (?!ETA|Due|By)[A-Z][a-z]+)?)|[a-z][a-z\d._-]*|[{HAN}]{{2,4}}?(?=$|\W|预计|截止))"
)
# Several people, of whom some are not on the roster: "Ann, Priya Shah and the team".
_STRANGER = r"(?:(?-i:[A-Z][a-z]+(?: [A-Z][a-z]+)?)|(?:the )?team|others)"
_GROUP = (
    rf"(?=(?:(?![:)]| to | will ).)*{OTHER})(?:{OTHER}++|(?-i:[A-Z][a-z]+))"
    rf"(?:(?:,? (?:and|&) |, )(?:{OTHER}++|{_STRANGER})){{1,9}}"
)
_EDGE = r"\s,;:|/()\[\]【】\-–—→>。."
_NEXT_OWNER = (
    rf"(?: ?[、/&] ?| and )(?:{_PEOPLE}|{_UNKNOWN_NAME})"
    rf"| (?:{_PEOPLE}|[{SURNAMES}][{HAN}]{{1,2}}(?!\w)(?<![前内底])(?<!周[一二三四五六日末]))"
)
_LABELLED = (
    r"(?:\b(?:owner|assignee|dri) ?[:=]? ?|\blead: ?|\bassigned to "
    r"|(?:负责|责任|跟进|处理|解决|对接)人 ?(?:[:=是为]|[-–—]+)? ?)"
    rf"(?P<who>(?:{_PEOPLE}|{_UNKNOWN_NAME})(?:{_NEXT_OWNER}){{0,9}})"
)
_TRAILING = rf"(?:[,;(\[|–—→]|\s-|->) ?(?P<who>{_PEOPLE})(?=[{_EDGE}]*$)"
# For someone who is not on the roster, only the form of the word and its place in the sentence show that it is a name,
# and not a thing that is waited for.
_NO_NAME = either(f"""
the a an my our next approval review access feedback reply response release deploy deployment build fix keys data
code freeze test tests staging production prod pull merge tomorrow today {" ".join(MONTHS)}
""")
_WORD = rf"(?!{_NO_NAME}\b|{WEEKDAY}|(?:due|by)\b)(?-i:[A-Z][a-z]+(?:-[A-Z]?[a-z]+)?)"
_CAPITALISED_NAME = rf"{_WORD}(?: {_WORD})?"
_REQUESTED_VERB = either(
    "answer approve confirm decide finish fix get give grant merge provide renew reply review send share sign"
)
# "Waiting on Kubernetes" and "waiting on Priya" look alike, so a name counts only if something is asked of it.
_ASKED_OF_A_PERSON = (
    rf"(?= (?:for (?!\d|(?:a|an|two|three|over) (?:\w+ )?(?:hour|day|week)s?\b)|about |to {_REQUESTED_VERB}\b)"
    r"|'s (?:answer|approval|decision|feedback|reply|review|sign-off)\b)"
)
_DEPARTMENT = r"(?-i:Legal|Finance|Security|Compliance|Procurement|Ops)(?=\s*(?:$|[,;(.]))"
_NO_CHINESE_NAME = (
    "方案|方法|方向|任务|金额|金融|周[一二三四五六日末报会期]|高[可峰层]|余额|白名单|程序|许可|韩国|范围|段落"
)
_CHINESE_NAME = (
    rf"[小老][{SURNAMES}]|(?!{_NO_CHINESE_NAME})[{SURNAMES}][{HAN}]{{1,2}}?"
    rf"|运维|法务|财务|客户|供应商|厂商|[{HAN}]{{2,3}}(?:团队|部门)"
)
_BEFORE_A_REQUEST = rf"(?=那边|提供|确认|回复|审批|审核|反馈|开通|给|批|续|签|协助|{VERB})"
_SUBJECT = rf"^(?:请|由)?(?P<who>{_PEOPLE})(?!{OTHER}|'s|的)"
_DAY_LABEL = rf"[{HAN}]{{0,4}}(?:时间|日期) ?: ?$"
_BEFORE_THE_TASK = r"^\s*(?:(?:to|will|should|must|please|(?:needs?|is|are|has|have) to) |负责|需要?(?!求)|来(?!源))?"
_PREPOSITION = r"(?:\b(?:with|for|to|from|on|by|ask|ping|cc)|[给和跟与找等]) ?$"
_NOT_A_TASK = r"(?i)(?:and|or|with|is|are|was|has|had|can|cannot|not)\b|[&+/、和与跟及]|\W*$"
# The patterns that find an owner, each with whether the words it matches can be removed from the sentence.
_TASK_OWNER = (
    (_LABELLED, True),
    (rf"^(?P<who>{_GROUP})(?::| to | will )", True),
    (rf"^[(\[【]?(?P<who>{_PEOPLE})(?:[)\]】] ?:?| ?[:,]| [-–—] )", True),
    (_SUBJECT, False),
    (rf"由 ?(?P<who>{_PEOPLE})", False),
    (rf"\((?P<who>{_GROUP})\)[{_EDGE}]*$", True),
    (_TRAILING, True),
    (rf"[,;] ?(?P<who>{_PEOPLE}) ?(?:负责|跟进|to |will )", False),
)
_BLOCKER_OWNER = (
    (_LABELLED, True),
    (_TRAILING, True),
    (rf"(?:waiting (?:on|for)|blocked (?:on|by)|needs?|等待?|需要?|依赖|由|请) ?(?P<who>{_PEOPLE})", False),
    (rf"(?P<who>{_PEOPLE}) ?(?:负责|跟进|处理|to (?:fix|resolve|renew|follow|chase))", False),
    (
        r"\b(?:wait(?:ing|s)? (?:on|for)|blocked (?:on|by)) "
        rf"(?P<who>@[\w.-]*\w|{_DEPARTMENT}|{_CAPITALISED_NAME}{_ASKED_OF_A_PERSON})",
        False,
    ),
    (rf"\bneeds? (?P<who>@[\w.-]*\w|{_CAPITALISED_NAME}(?= to {_REQUESTED_VERB}\b))", False),
    (rf"\buntil (?P<who>{_PEOPLE}|{_CAPITALISED_NAME}) (?:signs|approves|sends|replies|confirms|renews)\b", False),
    (rf"(?:等待?|需要?|依赖|由|请) ?@?(?P<who>{_CHINESE_NAME}) ?{_BEFORE_A_REQUEST}", False),
)


@dataclass(frozen=True)
class ActionItem:
    """A to-do or a blocker, split into its text, its owner and its due date."""

    text: str
    """The wording, without an owner or a date that was only appended to it."""
    owners: tuple[Name, ...]
    owner: str | None
    """The owner's name as it is shown. Unlike `owners`, it may be someone who is not on the roster."""
    due: date | None


def read_action_item(text: str, roster: Roster, said_on: date, *, blocker: bool) -> ActionItem:
    """Return the text split into its parts. A to-do's owner is to do it, and a blocker's is to clear it."""
    cued = deadline_in(text, said_on)
    due = cued or deadline_in(text, said_on, cued=False)
    # "Down since 3 April" and "broke today" name no deadline.
    if due and not cued and due.day and due.day < said_on + timedelta(days=1 if blocker else 0):
        due = None
    if due:
        before, after = re.sub(_DAY_LABEL, "", fold(text[: due.start])), fold(text[due.end :])
        closes = re.match(r"(?:解决|完成)?(?=\s*(?:$|[,;)\]|。.@]|(?i:owner)|负责人|责任人))", after)
        if closes and re.search(r"[\s,;(\[|]$", before) and not re.search(r"\b(?:on|from|of|for|to|the) $", before):
            text = f"{text[: len(before)]} {text[due.end + closes.end() :]}"
    day, names = due.day if due else None, roster.find(text)
    seen = fold(mask_names(text, names, None))
    for pattern, is_removable in _BLOCKER_OWNER if blocker else _TASK_OWNER:
        if match := re.search(pattern, seen, re.IGNORECASE) or _closing_mention(pattern, text, seen):
            start, end = match.span("who")
            owners = tuple(name for name in names if start <= name.start < end)
            owner = ", ".join(name.shown for name in owners) or text[start:end].lstrip("@")
            rest = f"{text[: match.start()]} {text[match.end() :]}" if is_removable else text
            if pattern is _SUBJECT and not any(name.doubtful for name in owners):
                rest = _task_after_name(text[end:]) or text
            rest = rest if blocker else _without_opening_day(_tidy(rest), day, said_on)
            return ActionItem(_tidy(rest), owners, None if owner.upper() in ("TBD", "待定") else owner, day)
    return ActionItem(_tidy(text) if blocker else _without_opening_day(_tidy(text), day, said_on), (), None, day)


def _task_after_name(after_the_name: str) -> str:
    """Return the task that follows the owner's name, or "" if it makes no sense without the name.

    The name is dropped because the line goes into that person's own report.
    """
    rest = re.sub(_BEFORE_THE_TASK, "", after_the_name, flags=re.IGNORECASE)
    return "" if re.match(_NOT_A_TASK, rest) else rest


def _without_opening_day(text: str, day: date | None, said_on: date) -> str:
    """Return the text without a due date at its start.

    A report's line ends with its due date, so 4月15日前提交方案 would give the date twice.
    """
    due = deadline_in(text, said_on, cued=False) if day else None
    if not due or due.day != day or text[: due.start].strip() not in ("", "在", "于", "请在", "请于"):
        return text
    rest = _tidy(text[due.end :])
    is_cued = deadline_in(text, said_on) == due
    return rest if re.match(VERB, rest) or (is_cued and re.match(r"(?!的)\w", rest)) else text


def _closing_mention(pattern: str, text: str, seen: str) -> re.Match[str] | None:
    """Match an @name at the end as the owner, unless it follows a preposition, as in "pair with @Bo"."""
    match = re.search(rf"(?P<who>{_PEOPLE}|(?<!\w)@[\w.-]+)[{_EDGE}]*$", seen) if pattern is _TRAILING else None
    if not match or fold(text)[match.start()] != "@":
        return None
    follows_a_preposition = re.search(_PREPOSITION, seen[: match.start()])
    return None if follows_a_preposition else match


def _tidy(text: str) -> str:
    """Return the text without the empty brackets and loose punctuation that removing words leaves behind."""
    text = re.sub(r"[(（\[【][\s,，;；]*[)）\]】]", "", text)
    text = re.sub(r"[\s,，;；]+(?=[)）])", "", text)
    text = re.sub(r"^[\s,，;；:：|\-–—]+|[\s,，;；:：|(（\-–—。.]+$", "", " ".join(text.split()))
    return text.rstrip(" )）") if not re.search("[(（]", text) else text
