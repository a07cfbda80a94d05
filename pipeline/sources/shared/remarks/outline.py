"""A document as nested lines, and the person and label that each line gets from the headings above it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.language.text import HAN, fold
from pipeline.sources.shared.remarks.labels import Label, label_of, split_label, strip_heading, tag_in
from pipeline.sources.shared.remarks.names import Name, Roster
from pipeline.sources.shared.remarks.stance import clauses
from pipeline.sources.shared.remarks.stance.chinese import SURNAMES

PARAGRAPH = 10
"""The depth of running text. Headings are 1 to 9, and list items lie deeper."""

_LIKE_A_NAME = (
    rf"@[A-Za-z][A-Za-z\d._-]*(?: [A-Z][a-z]+)?|@[{HAN}]{{2,3}}|(?:[小老][{SURNAMES}]|[{SURNAMES}][{HAN}]{{1,2}})"
)

_AMOUNT = r"(?i)[\d.]+ ?(?:%|h|hrs?|hours?|d|days?|min|个?小时|分钟|人?天)?"
_REFERENCE = r"(?i)https?://\S+|(?:issue|pull request|merge request|pr|mr|commit)(?: ?[#!]?\d+)?|[#!]\d+"
_TASK_COLUMN = r"(?i)tasks?|actions?(?: items?)?|任务|待办(?:事项)?|行动项"
_A_WORD_OR_TWO = rf"[!-~]+(?: [!-~]+)?|[!-~]*[{HAN}]{{1,4}}"
_STILL_OPEN = r"(?i)(?:\W*(?:open|new|pending))?"
"""A status that leaves a task to be done. An empty one does too."""
_WORK = "方案|任务|方向|金额|周报|周会|周期|高可用|余额|白名单|程序"
"""Words about work that begin with a surname, and so look like names."""


@dataclass(frozen=True)
class Line:
    """One line of a document, without its markup."""

    text: str
    depth: int = PARAGRAPH
    url: str | None = None
    checked: bool | None = None
    """Whether its checkbox is ticked, or None if it has none."""
    quoted: bool = False
    after_blank: bool = False
    """Whether an empty line comes before it."""


@dataclass(frozen=True)
class Entry:
    """A line's text without its leading labels, with the people and the label that it is listed under."""

    index: int
    text: str
    people: tuple[Name, ...]
    label: Label | None
    tagged: bool = False
    nested: bool = False
    """It is a detail of the entry above it."""
    in_section: bool = False
    """It is listed under a name or a topic, so in a chat it may not be about whoever posted it."""


@dataclass(frozen=True)
class _Scope:
    """A heading, label or entry that applies to the lines nested below it."""

    depth: int
    people: tuple[Name, ...] = ()
    label: Label | None = None
    kind: str = ""
    """What opened it: "person", "label", "tag", "entry", or "" for a topic."""
    in_section: bool = False


def table_lines(rows: Sequence[Sequence[Sequence[Line]]], roster: Roster) -> Iterator[Line]:
    """Yield a table's cells as lines of the form "person: column heading: text"."""
    texts = [[" ".join(line.text for line in cell) for cell in row] for row in rows]
    heads = [label_of(text) for text in texts[0]] if texts else []
    lists_tasks = any(re.fullmatch(_TASK_COLUMN, text) for text in texts[0]) if texts else False
    for row, cells in zip(rows, texts, strict=True):
        if row is rows[0] and not any(map(roster.only, cells)) and heads[:1] != [Label.DATE]:
            continue
        if len(cells) == 2 and label_of(cells[0]) in (Label.ATTENDEES, Label.DATE) and row[1]:
            yield replace(row[1][0], text=f"{cells[0]}: {cells[1]}", depth=PARAGRAPH)
            continue
        by_head = dict(zip(heads, cells, strict=False))
        owner = by_head.get(Label.OWNER) or next((cell for cell in cells if roster.only(cell)), "")
        due = f" (due {by_head[Label.DUE]})" if re.search(r"\w", by_head.get(Label.DUE, "")) else ""
        status = by_head.get(Label.STATUS, "")
        # A row with a deadline or an open status is a to-do, in the first column with a heading such as "Task".
        is_to_do = bool(due or status) and bool(re.fullmatch(_STILL_OPEN, status))
        is_to_do = is_to_do and not any(head and (head.stance or head is Label.PROGRESS) for head in heads)
        for head, title, cell, text in zip(heads, texts[0], row, cells, strict=False):
            if text == owner or head in (Label.DUE, Label.STATUS, Label.DATE) or re.fullmatch(_AMOUNT, text):
                continue
            # Beside a task, a word or two in a column such as "Module" or "Priority" only describes it.
            if lists_tasks and head is None and re.fullmatch(_A_WORD_OR_TWO, text) and not clauses(text):
                continue
            heading = title.rstrip("?？") if head and head.stance else ""
            labels = (owner, heading if head is Label.BLOCKERS or not label_of(status) else status)
            for at, line in enumerate(lines := _with_references_joined(cell)):
                # A list stays beneath a label that comes before it in the same cell.
                is_beneath = line.depth > PARAGRAPH and any(_is_a_bare_label(each) for each in lines[:at])
                opening = "".join(f"{label}: " for label in labels if label)
                tag = "#TODO " if is_to_do and head is Label.NEUTRAL and not clauses(line.text) else ""
                yield replace(line, text=tag + opening + line.text + due, depth=PARAGRAPH + 1 + is_beneath)
            is_to_do = is_to_do and head is not Label.NEUTRAL


def _with_references_joined(cell: Sequence[Line]) -> list[Line]:
    """Return a cell's lines, with any that only refers to an issue or a change added to the line above it."""
    lines: list[Line] = []
    for line in cell:
        if lines and re.fullmatch(_REFERENCE, line.text) and not re.fullmatch(_REFERENCE, lines[-1].text):
            lines[-1] = replace(lines[-1], text=f"{lines[-1].text} {line.text}")
        else:
            lines.append(line)
    return lines


def _is_a_bare_label(line: Line) -> bool:
    return line.depth == PARAGRAPH and label_of(line.text) is not None


def entries(lines: Sequence[Line], roster: Roster) -> list[Entry]:
    """Return an entry for each line that says something. Quotations and lists of attendees are left out."""
    found: list[Entry] = []
    stack = [_Scope(0)]
    for index, line in enumerate(lines):
        above = lines[index - 1] if index else line
        while stack[-1].depth >= line.depth and not _still_applies(stack[-1], line, above, found, index):
            stack.pop()
        if line.quoted:
            continue
        if stack[-1].label is Label.ATTENDEES and stack[-1].depth == line.depth and not split_label(line.text):
            stack.pop()
            continue
        if field := _field(line, found, index):
            found[-1] = replace(found[-1], text=f"{found[-1].text}, {field}")
            continue
        opened, text = _read_labels(line, roster)
        if line.depth == PARAGRAPH:
            _close_labels(stack, opened, line, found)
        scope = stack[-1]
        for each in opened:
            scope = _within(scope, each)
        if text and scope.label is not Label.ATTENDEES:
            tagged = "tag" in (scope.kind, *(each.kind for each in opened))
            nested = stack[-1].kind == "entry" and not opened
            found.append(Entry(index, text, scope.people, scope.label, tagged, nested, scope.in_section))
        if not text:
            stack.append(replace(scope, depth=line.depth))
        elif line.depth != PARAGRAPH or (opened and scope.label is not Label.ATTENDEES):
            stack.append(replace(scope, depth=line.depth, kind="entry" if line.depth >= PARAGRAPH else ""))
    return found


def _still_applies(scope: _Scope, line: Line, above: Line, found: list[Entry], index: int) -> bool:
    """Return whether a label in running text also covers this paragraph. The end of a list or a blank line ends it."""
    if scope.depth != PARAGRAPH or line.depth != PARAGRAPH or scope.kind == "entry":
        return False
    if scope.people and line.after_blank and line.text.startswith("@"):
        return False
    if split_label(line.text) or label_of(line.text):
        return True
    follows_its_label = not (found and found[-1].index == index - 1) and above.depth == PARAGRAPH
    return follows_its_label or (above.depth == PARAGRAPH and not line.after_blank)


def _close_labels(stack: list[_Scope], opened: list[_Scope], line: Line, found: list[Entry]) -> None:
    """Remove from the stack the labels that this line ends.

    Labels in running text are not indented, so each one ends the last of its own kind, and a topic ends them all.
    """
    kinds = [scope.kind for scope in stack if scope.depth == PARAGRAPH]
    first = len(stack) - len(kinds)
    kind = opened[0].kind if opened else None
    if not kinds or kind is None:
        return
    if kind == "" or stack[-1].label is Label.ATTENDEES:
        del stack[first:]
    elif kind in kinds:
        del stack[first + kinds.index(kind) :]
    elif line.after_blank and found and found[-1].people == stack[-1].people and found[-1].label is stack[-1].label:
        del stack[first:]


def _within(outer: _Scope, opened: _Scope) -> _Scope:
    """Return the scope that results from opening `opened` inside `outer`."""
    if opened.kind == "person":
        return replace(outer, people=opened.people, kind="tag" if outer.kind == "tag" else "person", in_section=True)
    is_action_list = opened.label is Label.ACTIONS and opened.kind == "label" and outer.depth == PARAGRAPH
    if opened.label is Label.GENERAL or is_action_list:
        return _Scope(outer.depth, (), opened.label, opened.kind)
    in_section = outer.in_section or not opened.kind
    return replace(outer, label=opened.label or outer.label, kind=opened.kind, in_section=in_section)


def _read_labels(line: Line, roster: Roster) -> tuple[list[_Scope], str]:
    """Return the scopes that a line's leading names, labels and tag open, and the rest of its text."""
    opened, text = [], line.text
    if tag := tag_in(text):
        tag_label, text = tag
        opened = [_Scope(line.depth, label=tag_label, kind="tag")]
    while text:
        head, rest = split_label(text) or (text, "")
        if people := roster.only(strip_heading(head)):
            opened.append(_Scope(line.depth, tuple(people), kind="person"))
        elif (people := roster.only(head.partition(" for ")[2].rstrip(":"))) and _heads_actions(head):
            opened.append(_Scope(line.depth, label=Label.ACTIONS, kind="label"))
            opened.append(_Scope(line.depth, tuple(people), kind="person"))
        elif label := label_of(head):
            if label in (Label.OWNER, Label.DUE) and rest:
                break
            opened.append(_Scope(line.depth, label=label, kind="label"))
            if label is Label.ATTENDEES:
                return opened, rest
        elif re.fullmatch(_LIKE_A_NAME, strip_heading(head)) and not (tag and not rest) and not re.search(_WORK, head):
            opened.append(_Scope(line.depth, kind="person"))
        elif not tag and _is_a_topic(line, head, rest, roster) and not opened:
            opened.append(_Scope(line.depth))
            return opened, text if rest else ""
        else:
            break
        text = rest
    return opened, text


def _heads_actions(head: str) -> bool:
    """Return whether the words are like "Next steps for Ann"."""
    return label_of(head.partition(" for ")[0]) is Label.ACTIONS


def _is_a_topic(line: Line, head: str, rest: str, roster: Roster) -> bool:
    """Return whether `head` is a heading or a label with no known meaning. It may be a name not on the roster."""
    if roster.find(head) or clauses(head):
        return False
    closed = not rest and fold(line.text).endswith(":")
    looks_like_a_name = line.depth == PARAGRAPH and bool(re.fullmatch(r"[A-Z]\w+(?: [A-Z]\w+)?", head))
    return line.depth < PARAGRAPH or closed or looks_like_a_name


def _field(line: Line, found: list[Entry], index: int) -> str | None:
    """Return the line as "owner: …" or "due: …" if it gives that for the entry above it."""
    head, rest = split_label(line.text) or ("", "")
    follows = found and index - found[-1].index <= 3 and line.depth >= PARAGRAPH
    if follows and rest and (label := label_of(head)) in (Label.OWNER, Label.DUE):
        return f"{'owner' if label is Label.OWNER else 'due'}: {rest}"
    return None
