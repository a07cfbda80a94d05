"""Dates a document's meetings and turns what they say into evidence, wherever the document is kept."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from itertools import islice, takewhile
from zoneinfo import ZoneInfo

from pipeline.dates.prose import DateMatch, day_in
from pipeline.domain.evidence import Evidence, EvidenceKind, Visibility, stable_id
from pipeline.domain.period import Span
from pipeline.language.dates import WEEKDAY
from pipeline.language.text import HAN, Text, fold, printable
from pipeline.sources.base import Gaps
from pipeline.sources.shared.remarks.claims import claims
from pipeline.sources.shared.remarks.labels import Label, is_personal_meeting, label_of, split_label, strip_heading
from pipeline.sources.shared.remarks.names import Roster
from pipeline.sources.shared.remarks.outline import PARAGRAPH, Line, entries
from pipeline.sources.shared.remarks.stance import clauses

LONGEST_LINE = 5000
_CONTEXT_LINES = 2
_MEETING = (
    r"(?i)\b(?:meeting|sync|stand-?up|weekly|daily|retro\w*|minutes|notes|planning|check-?in|1:1|all[- ]hands"
    r"|week of)\b"
    r"|[周例站晨早月]会|会议|纪要|评审会|复盘"
)
_ANOTHER_MEETING = r"(?i)\b(?:next|previous|last|from|due|by|for)\b|下次|上次|下周|上周|截止"
_PRESENT = (
    r"(?i)attend(?:ees|ance|ing|ed)|present|participants|in attendance|(?:参会|与会|参加|参与|出席)(?:人员?|者|名单)?"
)
_BETWEEN_NAMES = rf"[,;&/，、；@]| and |(?<=[{HAN}])\s+(?=[{HAN}])"
_HEAD_COUNT = r"(\d{1,4}) ?(?:[名位人]|people|members|attendees|participants)"
"""Gives the number of attendees in place of their names."""

_UNDATED = Text(
    "{names} {count:has|have} no date; put one such as 2026-04-08 in the name or the title",
    "{names} 没有日期，请在名称或标题中写上 2026-04-08 这样的日期",
)
_AMBIGUOUS = Text(
    "the date in {names} could have the day or the month first; write it as 2026-04-08",
    "{names} 中的日期无法区分月和日，请写成 2026-04-08 的形式",
)
_TWO_DATES = Text(
    "{names} {count:is|are} named for this week but titled for another, and {count:was|were} left out; "
    "correct the date that is wrong",
    "{names} 的名称是本周的日期，标题却是其他周的，未被读取，请改正错误的日期",
)
_LONG_LINE = Text(
    "a line of more than 5,000 characters in {names} was left out; break it into paragraphs",
    "{names} 中有超过 5000 字的行未被读取，请分段",
)
_EMPTY = Text("{names} {count:is|are} empty; write or save the notes", "{names} 是空的，请补上或重新保存纪要")
NO_NOTES = Text(
    "there are no notes in {place}; check that it is the right place", "{place} 中没有任何纪要，请确认位置是否正确"
)
NONE_TITLED = Text(
    "no document has “{title}” in its title; check the source's “title”",
    "没有标题包含“{title}”的文档，请检查该数据源的“title”",
)


@dataclass(frozen=True)
class Document:
    """A file or a Feishu doc that holds the notes of one meeting or several."""

    key: str
    """An identifier that does not change: the path within the folder, or the doc's token."""
    name: str
    lines: Sequence[Line]
    written_on: date
    """Roughly when it was written, which gives the year to a date that has none."""


@dataclass
class _Meeting:
    title: str
    day: date | None
    depth: int = 0
    ambiguous: bool = False
    lines: list[Line] = field(default_factory=list)
    is_flat: bool = False
    """Its sections have headings of the same level as its own."""


def has_title(text: str, title: str) -> bool:
    """Return whether the text contains the title, ignoring case and spaces."""
    return "".join(fold(title).casefold().split()) in "".join(fold(text).casefold().split())


class Minutes:
    """Collects the evidence and the gaps from the documents of one read."""

    def __init__(self, source: str, span: Span, now: datetime, zone: str, title: str = "") -> None:
        self._source, self._span, self._now, self._zone, self._title = source, span, now, ZoneInfo(zone), title
        self.evidence: dict[str, Evidence] = {}
        self.gaps = Gaps()
        self.has_text = False
        """Whether any document had text besides headings. A template that nobody filled in has none."""
        self.titled = False
        """Whether any document passed the title filter."""

    def noon(self, day: date) -> datetime:
        """Return the time that a meeting on this day is given. Noon is the same day in most nearby time zones."""
        return datetime.combine(day, time(12), self._zone)

    def read(self, document: Document, roster: Roster) -> None:
        """Add the evidence of the document's meetings in the span, and a gap for any meeting with no clear date."""
        has_text = any(line.depth >= PARAGRAPH for line in document.lines)
        self.has_text = self.has_text or has_text
        named = _day_in_path(document)
        is_named_for_span = bool(named and named.day and self.noon(named.day) in self._span)
        if is_named_for_span and not has_text:
            self.gaps.add(_EMPTY, document.name)
        whole = has_title(" ".join([document.name, *(line.text for line in document.lines[:1])]), self._title)
        meetings = _split_meetings(document, roster, self._title)
        days = [each.day for each in meetings if each.day]
        if is_named_for_span and whole and days and not any(self.noon(day) in self._span for day in days):
            self.gaps.add(_TWO_DATES, document.name)
        has_several = len(meetings) > 1
        for meeting in meetings:
            if not (whole or has_title(meeting.title, self._title)):
                continue
            self.titled = True
            day = meeting.day
            if day and self.noon(day) in self._span:
                self._add(document, meeting, day, roster)
            elif not day and meeting.lines and (not has_several or meeting.depth or meeting.ambiguous):
                name = f"{document.name} ({meeting.title})" if meeting.depth else document.name
                self.gaps.add(_AMBIGUOUS if meeting.ambiguous else _UNDATED, name)

    def _add(self, document: Document, meeting: _Meeting, day: date, roster: Roster) -> None:
        lines = [line for line in meeting.lines if len(line.text) <= LONGEST_LINE]
        if len(lines) < len(meeting.lines):
            self.gaps.add(_LONG_LINE, document.name)
        titles = f"{document.name} {meeting.title} {_heading(document)}"
        is_personal = is_personal_meeting(titles) or _has_two_attendees(lines)
        personal_lines = _under_personal_headings(lines)
        for entry in entries(lines, roster):
            is_private = is_personal or entry.index in personal_lines
            nearby = range(max(0, entry.index - _CONTEXT_LINES), min(len(lines), entry.index + _CONTEXT_LINES + 1))
            around = [lines[index] for index in nearby if is_private or index not in personal_lines]
            for claim in claims(entry, lines[entry.index], roster, day):
                # The id depends on the words and not the line number, so that adding a line above does not change it.
                whose = claim.actor.accounts[0].name if claim.actor else ""
                id_ = stable_id("minutes", document.key, day.isoformat(), whose, claim.text)
                self.evidence[id_] = Evidence(
                    id=id_,
                    source=self._source,
                    kind=EvidenceKind.REMARK,
                    ref=document.name,
                    title=printable(claim.text),
                    label=printable(meeting.title)[:60],
                    url=lines[entry.index].url,
                    occurred_at=self.noon(day),
                    fetched_at=self._now,
                    actors=(claim.actor,) if claim.actor else (),
                    detail=printable("\n".join(line.text[:300] for line in around)),
                    statement=claim.statement,
                    visibility=Visibility.PRIVATE if is_private else Visibility.TEAM,
                )


def _heading(document: Document) -> str:
    """Return the first line if it is a heading, or is short enough to be a plain file's title. Otherwise ""."""
    first = document.lines[0] if document.lines else Line("")
    is_plain_title = first.depth == PARAGRAPH and len(first.text) <= 60 and not clauses(first.text)
    return first.text if first.depth < PARAGRAPH or is_plain_title else ""


def _under_personal_headings(lines: Sequence[Line]) -> set[int]:
    """Return the indexes of the lines in sections such as “1:1 with Ann”."""
    found: set[int] = set()
    depth = None
    for index, line in enumerate(lines):
        if depth is None or line.depth <= depth:
            depth = line.depth if line.depth < PARAGRAPH and is_personal_meeting(line.text) else None
        if depth is not None:
            found.add(index)
    return found


def _has_two_attendees(lines: Sequence[Line]) -> bool:
    """Return whether the meeting lists exactly two attendees, after the label or beneath it."""
    for index, line in enumerate(lines):
        label, names = split_label(line.text) or (line.text, "")
        if re.fullmatch(_PRESENT, strip_heading(label)):
            below = takewhile(lambda each: each.depth > PARAGRAPH, lines[index + 1 :])
            listed = names or ",".join(each.text for each in below)
            if counted := re.search(_HEAD_COUNT, listed):
                return int(counted[1]) == 2
            return sum(bool(each.strip()) for each in re.split(_BETWEEN_NAMES, listed)) == 2
    return False


def _split_meetings(document: Document, roster: Roster, title: str) -> list[_Meeting]:
    """Return the document's own meeting, and then one for each heading or date line that starts another."""
    stem = re.sub(r"\.[a-z]+$", "", document.name.rpartition("/")[2], flags=re.IGNORECASE)
    own = current = _Meeting(stem, None)
    _set_date(own, day_in(stem, document.written_on) if "/" not in document.name else _day_in_path(document))
    meetings, written_on = [own], _last_day(document)
    has_one_date = sum(bool(day_in(each.text, written_on)) for each in document.lines if each.depth < PARAGRAPH) == 1
    for index, line in enumerate(document.lines):
        short = len(line.text) <= 100 and line.depth <= PARAGRAPH + 1 and not line.quoted
        found = day_in(line.text, own.day or written_on) if short and re.search(r"\d", line.text) else None
        if found and label_of((split_label(line.text) or ("", ""))[0]) is Label.DATE:
            is_another_day = current.day and current.day != found.day
            if is_another_day and current.lines and not day_in(current.title, document.written_on):
                meetings.append(current := _Meeting(current.title, None, current.depth))
            _set_date(current, found)
            continue
        is_section = line.depth == current.depth and _is_a_section(line, current, roster, is_alone=has_one_date)
        current.is_flat = current.is_flat or is_section
        closes = line.depth <= current.depth and line.depth < PARAGRAPH and not is_section
        free = index == 0 or closes or not current.day
        if found and _opens_a_meeting(line, found, title, any_heading=free and not own.day):
            depth = line.depth if line.depth < PARAGRAPH else _depth_around(current)
            meetings.append(current := _Meeting(line.text, None, depth))
            _set_date(current, found)
            # A dated first line is the title of the whole document, unless another heading of its level has a number
            # that may be a date.
            peers = (each for each in islice(document.lines, 1, None) if each.depth == line.depth < PARAGRAPH)
            if index == 0 and not any(re.search(r"\d", each.text) for each in peers):
                current.depth = 0
                meetings.remove(own)
                current.day = own.day if current.ambiguous else current.day
                own = current
        elif closes and re.search(_MEETING, line.text) and not own.day and not re.search(_ANOTHER_MEETING, line.text):
            meetings.append(current := _Meeting(line.text, None, line.depth))
        else:
            if closes and not (own.day or any(each.depth >= PARAGRAPH for each in own.lines + current.lines)):
                # A dated heading with no text of its own, above all the text, is the document's subtitle.
                own.day = current.day if has_one_date else None
            current = own if closes else current
            current.lines.append(line)
    return meetings


def _depth_around(before: _Meeting) -> int:
    """Return the level of heading that ends a meeting whose date is in running text: that of the heading above it."""
    above = (line.depth for line in reversed(before.lines) if line.depth < PARAGRAPH and not before.day)
    return before.depth or next(above, 0)


def _is_a_section(line: Line, meeting: _Meeting, roster: Roster, *, is_alone: bool) -> bool:
    """Return whether a line at the level of a meeting's heading is a part of that meeting.

    A label or a name always is. So is any heading that names no meeting, if the meeting is the document's only one, has
    no text of its own, or has such sections already.
    """
    if label_of(line.text) or roster.only(strip_heading(line.text)):
        return True
    names_a_meeting = re.search(_MEETING, line.text) and not re.search(_ANOTHER_MEETING, line.text)
    is_dated = meeting.day and day_in(line.text, meeting.day)
    return not (names_a_meeting or is_dated) and (is_alone or meeting.is_flat or not meeting.lines)


def _last_day(document: Document) -> date:
    """Return the day from which dates with no year are counted back. A year in the path or the title limits it."""
    title = _heading(document)
    names_the_series = re.search(_MEETING, title) and not day_in(title, document.written_on)
    years = re.findall(r"(?<![\dA-Za-z])20\d\d(?!\d)", f"{document.name} {title if names_the_series else ''}")
    # A date may be up to a week after the day returned.
    return min(document.written_on, date(int(max(years)), 12, 24)) if years else document.written_on


def _day_in_path(document: Document) -> DateMatch | None:
    """Return the date in the document's path. The file's name wins, and its folders may give the year or all."""
    *folders, name = document.name.split("/")
    return day_in(" , ".join([name, *folders]), document.written_on) or day_in(document.name, document.written_on)


def _set_date(meeting: _Meeting, found: DateMatch | None) -> None:
    """Give the meeting the date that was found, unless it already has one."""
    if found and not meeting.day:
        meeting.day, meeting.ambiguous = found.day, not found.day


def _opens_a_meeting(line: Line, found: DateMatch, title: str, *, any_heading: bool) -> bool:
    """Return whether a line with a date starts a meeting.

    Within a meeting, a heading such as "Release on 20 April" does not. With `any_heading`, it need not look like a
    meeting's title.
    """
    rest = re.sub(rf"(?i){WEEKDAY}|\d\d?:\d\d", "", fold(line.text[: found.start] + " " + line.text[found.end :]))
    is_long = line.depth == PARAGRAPH and len(rest.split()) > 6
    if line.depth > PARAGRAPH or is_long or re.search(_ANOTHER_MEETING, rest):
        return False
    named = not re.search(r"\w", rest) or re.search(_MEETING, rest) or (title and has_title(line.text, title))
    is_a_sentence = line.depth == PARAGRAPH and re.search(r"[,;]\s*\w|[。.]\s*$|#", rest.strip(" ,"))
    return bool(named and not is_a_sentence) or (any_heading and line.depth < PARAGRAPH)
