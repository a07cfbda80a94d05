"""What one entry of a meeting's notes says about each person."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from pipeline.dates.prose import deadline_in
from pipeline.domain.evidence import Actor, Role, Stance, Statement
from pipeline.language.text import HAN, fold
from pipeline.sources.shared.remarks.action_items import read_action_item
from pipeline.sources.shared.remarks.labels import Label
from pipeline.sources.shared.remarks.names import Name, Roster, masked
from pipeline.sources.shared.remarks.outline import Entry, Line
from pipeline.sources.shared.remarks.stance import OTHER, Voice, clauses, sentences

_ROLL_CALL = r"(?i)\b(?:attended|were present|joined the (?:call|meeting))\W*$|(?:参会|出席|参加了?(?:本次)?会议)\W*$"
_CLEARED = r"(?i)\b(?:resolved|cleared|unblocked)\W*$|已经?(?:解决|解除)\W*$|^\W*(?:none|n/?a|nothing|暂?无|没有)\W*$"
_CALLED_OFF = (
    r"(?i)(?:[(\[【,:]|\s[-–—]) ?(?:cancell?ed|dropped|won't do|(?:no longer|not) needed|已?取消|作废|不做了?)\W*$"
)
_NOT_BLOCKED = r"(?i)\b(?:no blockers?|not blocked|no longer blocked|unblocked)\b|(?:无|没有)(?:阻塞|卡点|风险)"
_TICKED = r"(?i) ?(?:[(（\[【] ?(?:done|已?完成) ?[)）\]】]|✅)"
_TICKET = r"\W*[A-Z][A-Z\d]+-\d"
# Among action items, "Ann is on leave" is none.
_NEWS = rf"{OTHER}+ ?(?:(?:is(?! to )|was|has(?! to )|had|\w+[^e]ed)\b|已|正在|\w{{1,3}}了|[请休]假)"


@dataclass(frozen=True)
class WorkStatement:
    text: str
    actor: Actor | None
    """None for a blocker that names only a ticket."""
    statement: Statement


def claims(entry: Entry, line: Line, roster: Roster, day: date) -> Iterator[WorkStatement]:
    blocker = entry.label is Label.BLOCKERS
    is_duty = entry.tagged or line.checked is not None or entry.label is Label.ACTIONS or (blocker and not entry.people)
    if is_duty and not (blocker or entry.tagged or line.checked is not None):
        is_duty = not re.match(_NEWS, masked(entry.text, roster.find(entry.text), None))
    if is_duty and not entry.nested and entry.label is not Label.EARLIER:
        yield from (_blocker if blocker else _to_do)(entry, line, roster, day)
        return
    for sentence in sentences(entry.text):
        names = roster.find(sentence)
        if _is_roll_call(sentence, names):
            continue
        label = entry.label.stance if entry.label and (not entry.nested or entry.label is Label.EARLIER) else None
        owners = {name.account: name for name in entry.people}
        named = {name.account: name for name in sorted(names, key=lambda name: not name.doubtful)}
        for account, name in (named | owners).items():
            owns = account in owners
            said = clauses(masked(sentence, names, account), Voice.LISTED if owns else Voice.REPORTED, label)
            for part in said:
                text, statement = stated(sentence[part.start : part.end], part.stance, roster, day, name.doubtful)
                yield WorkStatement(text, name.actor(Role.AUTHOR if owns else Role.NAMED), statement)
            if not said and not (owns and blocker):
                yield _claim(sentence, Role.AUTHOR if owns else Role.NAMED, name, Stance.MENTION)


def stated(text: str, stance: Stance, roster: Roster, day: date, doubtful: bool = False) -> tuple[str, Statement]:
    """The text of a claim, with the owner and the date that it gives."""
    if stance is Stance.BLOCKED:
        duty = read_action_item(text, roster, day, blocker=True)
        return duty.text or text, Statement(stance, duty.owner, duty.due, doubtful)
    due = deadline_in(text, day) if stance is not Stance.DONE else None
    return text, Statement(stance, due=due.day if due else None, doubtful=doubtful)


def _to_do(entry: Entry, line: Line, roster: Roster, day: date) -> Iterator[WorkStatement]:
    duty = read_action_item(entry.text, roster, day, blocker=False)
    done = line.checked or (line.checked is None and re.search(_TICKED, fold(entry.text)))
    text = re.sub(_TICKED, "", duty.text).strip() if done else duty.text
    stance = Stance.DONE if done else Stance.WILL_DO
    doers = duty.owners or (() if duty.owner else entry.people)
    if text and not re.search(_CLEARED, duty.text) and not re.search(_CALLED_OFF, fold(duty.text)):
        for name in doers:
            yield _claim(text, Role.ASSIGNEE, name, stance, due=duty.due)
        yield from _others(entry, roster, doers)


def _blocker(entry: Entry, line: Line, roster: Roster, day: date) -> Iterator[WorkStatement]:
    duty = read_action_item(entry.text, roster, day, blocker=True)
    if line.checked or not duty.text or re.search(_CLEARED, duty.text) or re.search(_NOT_BLOCKED, duty.text):
        return
    clearers = {name.account for name in duty.owners}
    subjects = [name for name in roster.find(duty.text)[:1] if name.start == 0 and name.account not in clearers]
    blocked = subjects or entry.people
    # A blocker that holds up nobody by name is on the report of whoever is to clear it.
    for name in blocked or duty.owners:
        role = Role.ASSIGNEE if not blocked else Role.NAMED if subjects else Role.AUTHOR
        yield _claim(duty.text, role, name, Stance.BLOCKED, duty.owner, duty.due)
    if not (blocked or duty.owners) and re.match(_TICKET, duty.text):
        yield WorkStatement(duty.text, None, Statement(Stance.BLOCKED, duty.owner, duty.due))
    yield from _others(entry, roster, tuple(blocked or duty.owners))


def _others(entry: Entry, roster: Roster, taken: tuple[Name, ...]) -> Iterator[WorkStatement]:
    for name in roster.find(entry.text):
        if all(name.account != each.account for each in taken):
            yield _claim(entry.text, Role.NAMED, name, Stance.MENTION)


def _is_roll_call(sentence: str, names: list[Name]) -> bool:
    """Whether it only lists people, of whom some may not be on the roster."""
    items = re.split(r" ?[,、;/] ?| and ", fold(masked(sentence, names, None)).strip(" .。"))
    listed = all(re.fullmatch(rf"[{OTHER} ]+(?:\(.*\))?|[A-Z]\w+(?: [A-Z]\w+)?|[{HAN}]{{2,3}}", item) for item in items)
    return bool(names) and (listed or bool(re.search(_ROLL_CALL, sentence)))


def _claim(
    text: str, role: Role, name: Name, stance: Stance, owner: str | None = None, due: date | None = None
) -> WorkStatement:
    return WorkStatement(text, name.actor(role), Statement(stance, owner, due, name.doubtful))
