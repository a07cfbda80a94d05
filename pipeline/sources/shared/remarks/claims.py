"""What one entry of a meeting's notes says about each person."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from pipeline.dates.prose import deadline_in
from pipeline.domain.evidence import Actor, Role, Stance, Statement
from pipeline.language.text import HAN, fold
from pipeline.sources.shared.remarks.action_items import read_action_item
from pipeline.sources.shared.remarks.labels import Label, label_of
from pipeline.sources.shared.remarks.names import Name, Roster, mask_names
from pipeline.sources.shared.remarks.outline import Entry, Line
from pipeline.sources.shared.remarks.stance import OTHER, SELF, Clause, Voice, clauses, may_tell_of_work, sentences

_ROLL_CALL = r"(?i)\b(?:attended|were present|joined the (?:call|meeting))\W*$|(?:参会|出席|参加了?(?:本次)?会议)\W*$"
_LISTED_PERSON = rf"[{OTHER} ]+(?:\(.*\))?|[A-Z]\w+(?: [A-Z]\w+)?|[{HAN}]{{2,3}}"
_CLEARED = r"(?i)\b(?:resolved|cleared|unblocked)\W*$|已经?(?:解决|解除)\W*$|^\W*(?:none|n/?a|nothing|暂?无|没有)\W*$"
_CALLED_OFF = (
    r"(?i)(?:[(\[【,:]|\s[-–—]) ?(?:cancell?ed|dropped|won't do|(?:no longer|not) needed|已?取消|作废|不做了?)\W*$"
)
_NOT_BLOCKED = r"(?i)\b(?:no blockers?|not blocked|no longer blocked|unblocked)\b|(?:无|没有)(?:阻塞|卡点|风险)"
_TICKED = r"(?i) ?(?:[(（\[【] ?(?:done|已?完成) ?[)）\]】]|✅)"
_OWNER_LABEL = r"(?i)(?:\bowner|\bassignee|负责人|(?P<of_a_task>责任人|跟进人)) ?:"
_UNDER_WAY = "🚧"
_TICKET = r"\W*[A-Z][A-Z\d]+-\d"
# Matches news such as "Ann is on leave", which is not a task even in a list of action items.
_NEWS = rf"{OTHER}+ ?(?:(?:is(?! to )|was|has(?! to )|had|\w+[^e]ed)\b|已|正在|\w{{1,3}}了|[请休]假)"
# "Ann to book the room" is an action item wherever it stands.
_ASSIGNED = rf"[{SELF}{OTHER}]+(?:(?:,| and| &) [{SELF}{OTHER}]+)* to "

# Minutes tell what people did in the meeting in the same tense as what they did at work.
_NARRATION = (
    rf"(?i){SELF} (?:and {OTHER}+ )?(?:then |also )?(?:presented|introduced|demoed|added that"
    r"|reviewed the (?:status|agenda|minutes)\b|raised (?!.*(?:\d|\b(?:PR|MR|ticket|limit|quota|timeout|coverage)s?\b))"
    rf"|updated (?:the (?:team|group)|everyone|{OTHER}+) (?:on|about|that)"
    r"|(?:started|began|continued|ran|wrapped up|closed|finished|raised|addressed) (?:by\b|(?:[\w-]+ ){0,3}?"
    r"(?:meeting|call|discussion|conversation|walk-?through|presentation|overview|recap|concerns?|questions?|point)"
    r"(?=\W*$|,| (?:of|on|about|with|by|that|regarding|around) )))"
)
# To address something while speaking of it is to talk about it, not to fix it.
_TALKED_ABOUT = r"(?i)[^,;]*\baddressed [^,;]+?(?:,| by) (?:explain|not|say|stat|clarify|mention|suggest)ing\b"


@dataclass(frozen=True)
class WorkStatement:
    """One thing that the notes say about one person's work."""

    text: str
    actor: Actor | None
    """The person, or None for a blocker that names only a ticket."""
    statement: Statement


def claims(entry: Entry, line: Line, roster: Roster, day: date) -> Iterator[WorkStatement]:
    """Yield what an entry says about each person whom it names or is listed under."""
    blocker = entry.label is Label.BLOCKERS
    is_action_item = entry.tagged or line.checked is not None or (blocker and not entry.people)
    if entry.label is Label.ACTIONS and not is_action_item:
        is_action_item = not re.match(_NEWS, mask_names(entry.text, roster.find(entry.text), None))
    is_a_detail = entry.nested and line.checked is None
    if entry.label in (None, Label.NEUTRAL, Label.GENERAL, Label.ACTIONS) and _is_handed_out(entry.text, roster, day):
        is_action_item, is_a_detail = True, False
    if is_action_item and not is_a_detail and entry.label is not Label.EARLIER:
        yield from (_read_blocker if blocker else _read_to_do)(entry, line, roster, day)
        return
    for sentence in sentences(entry.text):
        names = roster.find(sentence)
        if _is_roll_call(sentence, names):
            continue
        owners = {name.account: name for name in entry.people}
        named = {name.account: name for name in sorted(names, key=lambda name: not name.doubtful)}
        for account, name in (named | owners).items():
            owns = account in owners
            role = Role.AUTHOR if owns else Role.NAMED
            masked = mask_names(sentence, names, account)
            said = _work_clauses(masked, entry, Voice.LISTED if owns else Voice.REPORTED)
            for part in said:
                if part.stance is Stance.WILL_DO and re.match(_ASSIGNED, masked[part.start :]):
                    item = read_action_item(sentence[part.start : part.end], roster, day, blocker=False)
                    yield _claim(item.text, Role.ASSIGNEE, name, part.stance, due=item.due)
                    continue
                text, statement = read_statement(sentence[part.start : part.end], part.stance, roster, day)
                yield WorkStatement(text, name.actor(role), replace(statement, doubtful=name.doubtful))
            if not said and (not owns or (not blocker and may_tell_of_work(sentence))):
                yield _claim(sentence, role, name, Stance.MENTION)


def _is_handed_out(text: str, roster: Roster, day: date) -> bool:
    """Return whether a line is a task by its form, wherever it stands.

    "Owner" may head a mere topic, so it needs a deadline too. 责任人 is only ever written of a task.
    """
    if text.startswith(("✅", _UNDER_WAY)):
        return any(name.end == len(text) and text[name.start] == "@" for name in roster.find(text))
    if not (label := re.search(_OWNER_LABEL, fold(text))) or clauses(text[: label.start()], Voice.LISTED):
        return False
    due = deadline_in(text, day)
    return bool(label["of_a_task"] or (due and due.day and due.day >= day))


def _work_clauses(sentence: str, entry: Entry, voice: Voice) -> list[Clause]:
    """Return the clauses that state work, in a sentence whose names are masked.

    A detail of another entry takes no stance from the label above both, but it is not done if that label says to do it.
    """
    label = entry.label.stance if entry.label else None
    said = clauses(sentence, voice, label)
    if entry.nested and entry.label is not Label.EARLIER:
        said = [part for part in clauses(sentence, voice) if part.stance is not Stance.DONE or part in said]
    said = [part for part in said if not re.match(_TALKED_ABOUT, sentence[part.start :])]
    return [part for part in said if not re.search(_NARRATION, sentence[part.start : part.end])]


def read_statement(text: str, stance: Stance, roster: Roster, day: date) -> tuple[str, Statement]:
    """Return a clause's text, and its statement with any owner and due date that it gives."""
    if stance is Stance.BLOCKED:
        item = read_action_item(text, roster, day, blocker=True)
        return item.text or text, Statement(stance, item.owner, item.due)
    due = deadline_in(text, day) if stance is not Stance.DONE else None
    return text, Statement(stance, due=due.day if due else None)


def _read_to_do(entry: Entry, line: Line, roster: Roster, day: date) -> Iterator[WorkStatement]:
    """Yield a to-do for each of its owners, unless it was cancelled, and a mention for anyone else it names."""
    item = read_action_item(entry.text, roster, day, blocker=False)
    done = line.checked or (line.checked is None and re.search(_TICKED, fold(entry.text)))
    text = re.sub(_TICKED, "", item.text).strip() if done else item.text
    stance = Stance.DONE if done else Stance.WILL_DO
    if not done and text.startswith(_UNDER_WAY):
        text, stance = text.removeprefix(_UNDER_WAY).strip(), Stance.DOING
    doers = item.owners or (() if item.owner else entry.people)
    if text and not re.search(_CLEARED, item.text) and not re.search(_CALLED_OFF, fold(item.text)):
        for name in doers:
            yield _claim(text, Role.ASSIGNEE, name, stance, due=item.due)
        yield from _mentions(entry, roster, doers)


def _read_blocker(entry: Entry, line: Line, roster: Roster, day: date) -> Iterator[WorkStatement]:
    """Yield a blocker for each person it holds up, unless it is cleared, and a mention for anyone else it names."""
    item = read_action_item(entry.text, roster, day, blocker=True)
    if line.checked or not item.text or re.search(_CLEARED, item.text) or re.search(_NOT_BLOCKED, item.text):
        return
    clearers = {name.account for name in item.owners}
    subjects = [name for name in roster.find(item.text)[:1] if name.start == 0 and name.account not in clearers]
    blocked = subjects or entry.people
    # A blocker that holds up nobody by name is on the report of whoever is to clear it.
    role = Role.ASSIGNEE
    if blocked:
        role = Role.NAMED if subjects else Role.AUTHOR
    for name in blocked or item.owners:
        yield _claim(item.text, role, name, Stance.BLOCKED, item.owner, item.due)
    if not (blocked or item.owners) and re.match(_TICKET, item.text):
        yield WorkStatement(item.text, None, Statement(Stance.BLOCKED, item.owner, item.due))
    yield from _mentions(entry, roster, tuple(blocked or item.owners))


def _mentions(entry: Entry, roster: Roster, taken: tuple[Name, ...]) -> Iterator[WorkStatement]:
    """Yield a mention for each person in the entry who is not among `taken`."""
    for name in roster.find(entry.text):
        if all(name.account != each.account for each in taken):
            yield _claim(entry.text, Role.NAMED, name, Stance.MENTION)


def _is_roll_call(sentence: str, names: list[Name]) -> bool:
    """Return whether the sentence only lists people, some of whom may not be on the roster."""
    masked = fold(mask_names(sentence, names, None))
    if names and label_of(masked.partition(":")[0]) is Label.ATTENDEES:
        return True
    if names and label_of(sentence[: names[0].start]) is Label.ATTENDEES:
        # "Invited Ann Li Zed Park" has no colon and no commas, and only names.
        return not re.search(rf"\b(?!and\b)[a-z]|[{HAN}]{{4}}", masked[names[0].start :])
    items = re.split(r" ?[,、;/] ?| and ", masked.strip(" .。"))
    listed = all(re.fullmatch(_LISTED_PERSON, item) for item in items)
    return bool(names) and (listed or bool(re.search(_ROLL_CALL, sentence)))


def _claim(
    text: str, role: Role, name: Name, stance: Stance, owner: str | None = None, due: date | None = None
) -> WorkStatement:
    return WorkStatement(text, name.actor(role), Statement(stance, owner, due, name.doubtful))
