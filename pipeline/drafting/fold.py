"""Which pieces of work share a line, and the order of the lines."""

import re
from collections.abc import Hashable, Iterable, Sequence
from posixpath import basename

from pipeline.domain.evidence import EvidenceKind, Visibility
from pipeline.domain.item import Impact, Kind
from pipeline.domain.period import Period
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.titles import Title
from pipeline.drafting.work import MOST_HEADLINES, Work, best_first

_WIDEST_FOLD = 150
"""In UTF-8 bytes, which follow the width on a screen more closely than characters do."""
_LEADING_LINES = 3
_KIND_ORDER = (Kind.FINISHED, Kind.ROUTINE, Kind.COLLABORATION, Kind.RISK, Kind.PLAN, Kind.DOUBTFUL)
Line = list[Work]


def fold(works: Iterable[Work], period: Period) -> list[Line]:
    """Return the work grouped into lines, in the order in which they are shown.

    Work with the same words shares a line. So does work in one scope, while the line can still name all of it.
    """
    lines: list[Line] = []
    alike: dict[Hashable, Line] = {}
    in_scope: dict[Hashable, Line] = {}
    for work in sorted(works, key=best_first):
        status = WorkStatus.MERGED if work.status is WorkStatus.REVIEWED else work.status
        # A reader who may not see private evidence loses the whole line that rests on it.
        labels = work.kind, status, work.carried, work.set_aside, work.evidence[0].visibility is Visibility.TEAM
        words = labels, _words(work)
        scope = labels, work.impact, work.others, work.started < period.start, _foldable_scope(work)
        line = alike.get(words)
        if line is None and scope[-1] and scope in in_scope and _has_room(in_scope[scope], work):
            line = in_scope[scope]
        if line is None:
            lines.append(line := [])
            in_scope[scope] = line
        alike[words] = line
        line.append(work)
    lines.sort(key=lambda line: (line[0].set_aside, _KIND_ORDER.index(line[0].kind), line[0].urgency))
    return lines[:_LEADING_LINES] + _by_scope(lines[_LEADING_LINES:])


def _by_scope(lines: Sequence[Line]) -> list[Line]:
    """Return the lines with those of one impact and one scope side by side."""
    groups: dict[Hashable, list[Line]] = {}
    for place, line in enumerate(lines):
        scope = scope_of(titles_of(line)).casefold() or place
        groups.setdefault((line[0].kind, line[0].impact, line[0].urgency, scope), []).append(line)
    return [line for group in groups.values() for line in group]


def _words(work: Work) -> Hashable:
    """Return a key that is equal for pieces of work that would read the same, or be counted together."""
    if work.stands_alone:
        return work.anchors
    if work.kind in (Kind.ROUTINE, Kind.COLLABORATION) or is_open_chore(work):
        return None
    if is_release(work):
        return EvidenceKind.RELEASE
    if work.headlines[0].title.vague:
        return "vague", work.others, branch_of(work), *work.tickets
    return tuple((each.title.text.casefold(), each.title.scope.casefold()) for each in work.headlines), work.others


def _foldable_scope(work: Work) -> str:
    foldable = work.kind is Kind.FINISHED or (work.kind is Kind.PLAN and work.is_loose and not is_open_chore(work))
    if not foldable or work.stands_alone or work.impact is Impact.HIGH or work.headlines[0].title.vague or work.tickets:
        return ""
    return scope_of(titles_of([work])).casefold()


def _has_room(line: Line, work: Work) -> bool:
    if work.kind is Kind.PLAN:
        return True  # The scope itself is the plan. Each step gets its words in the week it lands.
    titles = titles_of([*line, work])
    return len(titles) <= MOST_HEADLINES and sum(len(title.text.encode()) for title in titles) <= _WIDEST_FOLD


def is_open_chore(work: Work) -> bool:
    return work.kind is Kind.PLAN and not work.stands_alone and work.is_loose and work.headlines[0].rank.routine


def is_release(work: Work) -> bool:
    return {each.kind for each in work.cited} - {EvidenceKind.REMARK, EvidenceKind.TICKET} == {EvidenceKind.RELEASE}


def titles_of(line: Iterable[Work]) -> list[Title]:
    titles: dict[str, Title] = {}
    for work in line:
        for headline in work.headlines:
            titles.setdefault(headline.title.text.casefold(), headline.title)
    return list(titles.values())


def scope_of(titles: Sequence[Title]) -> str:
    """Return the scope that all the titles share, or an empty string."""
    return titles[0].scope if len({title.scope.casefold() for title in titles}) == 1 else ""


def branch_of(work: Work) -> str:
    """Return the words of the work's branch name, or an empty string if they are vague."""
    branch = next((each.branch for each in work.evidence if each.branch), "")
    words = re.sub(r"[-_]+", " ", re.sub(r"^(?:[A-Z]+-)?\d+(?:[-_]|$)", "", basename(branch)))
    return "" if Title(words).vague else words
