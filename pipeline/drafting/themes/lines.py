"""Builds a line that holds several pieces of work. Its title and counts are made from those pieces alone."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from pipeline.domain.change_type import Type
from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.domain.item import DONE, Flag, Impact, Item, Kind, are_fixes
from pipeline.domain.line import Label, LabelKind, LineContent
from pipeline.domain.theme import Signal, Theme
from pipeline.drafting.themes.words import is_said_in
from pipeline.drafting.verbs import in_the_past
from pipeline.drafting.wording.titles import capitalised
from pipeline.language.text import Language, Text, is_chinese

_Key = TypeVar("_Key")
_Evidence = Mapping[str, Evidence]

_ROUTINE = Text("Routine: {n} {n:change|changes} to {areas}", "日常维护：{n} 项改动，涉及{areas}")
_AREAS: dict[Type | None, Text] = {
    Type.DOCS: Text("docs", "文档"),
    Type.TESTS: Text("tests", "测试"),
    Type.DEPENDENCIES: Text("dependencies", "依赖"),
    Type.BUILD: Text("tooling", "构建配置"),
    Type.STYLE: Text("code style", "代码风格"),
}
_UPKEEP = Text("general upkeep", "杂项")
_ONLY_UPKEEP = Text("Routine: {n} small {n:change|changes}", "日常维护：{n} 项小改动")
_OVERFLOW = {
    Kind.ONGOING: Text("{n} other {n:change|changes} in progress", "其他 {n} 项改动进行中"),
    Kind.PLAN: Text("{n} more planned", "另有 {n} 项计划"),
}
_OF_A_TEAM = _OVERFLOW | {Kind.ONGOING: Text("{n} more in progress", "另有 {n} 项进行中")}
_OTHER_RESULTS = Text("{n} smaller {n:result|results}", "另有 {n} 项较小的成果")
_SMALL_AND_OPEN = Text("{n} small {n:change|changes} in progress", "{n} 项小改动进行中")
_OTHER_CHANGES = Text("{n} other {n:change|changes}", "其他 {n} 项改动")
_OTHER_FIXES = Text("{n} other {n:fix|fixes}", "其他 {n} 项修复")
_WITH_FIXES = Text("{changes}, including {n} fixes", "{changes}，其中 {n} 项修复")
_SECURITY_WORK = Text("Security", "安全")
_IN_A_SCOPE = Text("{scope}: {count}", "{scope}：{count}")
_IN_A_FOLDER = Text("Other work in {folder}", "{folder} 下的其他工作")
_OF_THE_LINE = (Flag.HEADLINE, Flag.NOT_MINE, Flag.EARLIER_WEEK, Flag.LATER_WEEK, Flag.NOT_WORTH_REPORTING)
"""Flags that a line keeps whatever its parts have."""
_OF_THE_WHOLE = (
    LabelKind.WITH,
    LabelKind.CARRIED,
    LabelKind.MOVED,
    LabelKind.VERBATIM,
    LabelKind.TICKET_OPEN,
    LabelKind.TICKET_DROPPED,
    LabelKind.PART_OF_TICKET,
    LabelKind.PART_OF_THEIR_TICKET,
)
"""Labels that stand once on a theme's line if all its pieces have them."""


def new_line(line_id: str, theme: Theme, parts: Sequence[Item], evidence: _Evidence) -> Item:
    """Return a theme's line, or a counted one, in the field of its first part."""
    return with_parts(Item(line_id, parts[0].kind, theme=theme, field=parts[0].field), parts, evidence)


def with_parts(line: Item, parts: Iterable[Item], evidence: _Evidence) -> Item:
    """Return the line holding these parts in place of its own. Its id, its field and its author's words stay."""
    assert line.theme
    parts = [replace(part, model_text=None) if part.model_text else part for part in parts]
    ranked = tuple(sorted(parts, key=_detail_order) if line.kind is not Kind.PLAN else parts)
    theme = _as_known_to(line.theme, ranked)
    head = _head(line, theme, ranked)
    kinds = {part.kind for part in ranked}
    claimed = {each for part in ranked for each in part.evidence if each not in part.context}
    shared_flags = [flag for flag in ranked[0].flags if all(flag in part.flags for part in ranked)]
    own_links = [*([theme.evidence] if theme.evidence else []), *(head.cited if head else ())]
    weight, content = _weight(theme, ranked), _content(theme, head, ranked, evidence)
    changed = replace(
        line,
        kind=Kind.ROUTINE if theme.signal is Signal.ROUTINE else min(kinds, key=list(Kind).index),
        content=content,
        impact=Impact.LOW if theme.signal.only_counts else max((p.impact for p in ranked), key=lambda each: each.level),
        confidence=min(part.confidence for part in ranked),
        flags=_distinct([*shared_flags, *(flag for flag in line.flags if flag in _OF_THE_LINE)]),
        evidence=_distinct(each for part in ranked for each in part.evidence),
        cited=_distinct([*own_links, *(each for part in ranked for each in part.cited)]),
        anchors=_distinct(anchor for part in ranked for anchor in part.anchors),
        stage=next((part.stage for part in ranked if part.stage), None),
        since=None if theme.signal.only_counts else min((part.since for part in ranked if part.since), default=None),
        unshown=_distinct(each for part in ranked for each in part.unshown),
        context=_distinct(each for part in ranked for each in part.context if each not in claimed),
        type=None if theme.signal.only_counts else (head or ranked[0]).type,
        weight=0 if theme.signal.only_counts else weight,
        project=_project(theme, ranked),
        parts=ranked,
        theme=theme,
        head=head.id if head else None,
    ).with_sentence_of(line)
    # An author who kept the count after their own title gets today's count.
    if line.author_text and line.suffix and line.author_text.endswith(line.suffix):
        return replace(changed, author_text=line.author_text.removesuffix(line.suffix) + changed.suffix)
    return changed


def without_parts(line: Item, ids: Collection[str], evidence: _Evidence) -> Item | None:
    """Return the line without these parts, or None if it has no others. A sole survivor takes its place."""
    left = [piece for piece in line.pieces if piece.id not in ids]
    if len(left) == len(line.pieces):
        return line
    if len(left) == 1 and not line.author_text:
        return replace(left[0], held=line.held, blocker=line.blocker, inherited=line.inherited)
    return with_parts(line, left, evidence) if left else None


def as_detail(part: Item, line: Item) -> Item:
    """Return a part without what the title of its line says already."""
    assert line.theme
    content = part.content.without_labels(LabelKind.STARTED)
    labels = tuple(each for each in content.labels if each not in line.content.labels or each.kind not in _OF_THE_WHOLE)
    is_implied = content.scope.casefold() in (line.theme.name.casefold(), line.content.scope.casefold())
    # Chinese needs no verb before the rest: under 代码生成, “代码生成的初始化” reads “初始化”.
    rest = re.fullmatch(rf"{re.escape(line.theme.title)}(?:的|：|: | - )(.{{2,}})", content.title)
    title = rest[1] if rest and line.theme.signal is Signal.OPENING and not line.author_text else content.title
    return replace(
        part, content=replace(content, title=title, labels=labels, scope="" if is_implied else content.scope)
    )


def _project(theme: Theme, parts: Sequence[Item]) -> str:
    """Return the project of all the parts, or empty text. In a theme, a ticket that names none goes with the code."""
    projects = {part.project for part in parts if part.project or theme.signal.only_counts}
    return projects.pop() if len(projects) == 1 else ""


def _weight(theme: Theme, parts: Sequence[Item]) -> float:
    """Return a theme's weight. Its pieces add up to less than their sum, and least if they only share a scope."""
    power = 2 if theme.signal is Signal.SCOPE else 1.3
    return round(float(sum(part.weight**power for part in parts) ** (1 / power)), 1)


def is_minor(part: Item) -> bool:
    """Return whether a piece is only counted beneath a theme that has better details to show."""
    return part.impact is Impact.LOW or Flag.UNNAMED in part.flags


def _detail_order(part: Item) -> tuple[bool, bool, float]:
    # Tests and tidying say less about a theme than what they served.
    is_a_means = part.type in (Type.REFACTOR, Type.TESTS, Type.DOCS)
    return part.impact is not Impact.HIGH, is_minor(part), -part.weight / (2 if is_a_means else 1)


def _as_known_to(theme: Theme, parts: Sequence[Item]) -> Theme:
    """Return the theme without its title, if none of these parts rests on its source or still has its words."""
    is_known = theme.evidence is None or any(theme.evidence in part.evidence for part in parts)
    if theme.signal in (Signal.OPENING, Signal.WORD):
        is_known = any(not part.author_text or is_said_in(theme.name, part.author_text) for part in parts)
    return theme if is_known else Theme(theme.signal, theme.key)


def _head(line: Item, theme: Theme, parts: Sequence[Item]) -> Item | None:
    """Return the part that titles the line: the theme's own ticket or, if the theme has no title, the largest."""
    own = (part for part in parts if theme.evidence in part.cited and theme.key in part.anchors)
    if theme.signal is not Signal.BRANCH and (ticket := next(own, None)):
        return ticket
    if theme.title or theme.signal.only_counts or theme.signal is Signal.SECURITY:
        return None
    # The words that an author replaced must not come back as a detail.
    replaced = [part for part in parts if part.id == line.head and line.author_text]
    if not (replaced or theme.name) and _scope_of_a_series(theme, parts):
        return None
    named = [part for part in parts if theme.name and is_said_in(theme.name, part.content.title) and not is_minor(part)]
    # A fix says what went wrong on the way, and not what was being built.
    heaviest = max(part.weight for part in parts)
    large = [part for part in parts if 2 * part.weight >= heaviest]
    built = [part for part in named if part.type is not Type.FIX and 2 * part.weight >= heaviest]
    return (*replaced, *built, *named, *(part for part in large if part.type is Type.FEATURE), *parts)[0]


def _scope_of_a_series(theme: Theme, parts: Sequence[Item]) -> str:
    """Return the scope of a branch of many like changes, for which no single one can stand, or else empty text."""
    scope, uses = Counter(part.content.scope for part in parts).most_common(1)[0]
    is_even = 3 * max(part.weight for part in parts) < sum(part.weight for part in parts)
    return scope if theme.signal is Signal.BRANCH and is_even and 3 * uses >= 2 * len(parts) else ""


def _content(theme: Theme, head: Item | None, parts: Sequence[Item], evidence: _Evidence) -> LineContent:
    language = parts[0].content.language
    if head and head.author_text:
        return LineContent(head.author_text, language)
    if theme.signal.only_counts:
        carried = [each for part in parts for each in part.content.labels if each.kind is LabelKind.CARRIED]
        since = sorted(carried, key=_day)[:1] if len(carried) == len(parts) else []
        return LineContent(_counted(theme.signal, parts, language), language, labels=tuple(since))
    usual, uses = Counter(part.content.scope for part in parts).most_common(1)[0]
    scope = usual if uses == len(parts) or (theme.signal is Signal.WORD and 3 * uses >= 2 * len(parts)) else ""
    if head and not theme.title:
        return _with_its_branch(head.content, theme)
    details = [part for part in parts if part is not head]
    counts = _counts(details, evidence)
    if head:
        return replace(head.content, labels=(*counts, *head.content.labels))
    shared = [each for each in parts[0].content.labels if all(each in part.content.labels for part in parts)]
    title = title_of(theme, language) or _scope_of_a_series(theme, parts)
    is_an_area = theme.signal in (Signal.SCOPE, Signal.SECURITY) or (theme.signal is Signal.WORD and " " not in title)
    is_an_area = is_an_area or not theme.title
    # A branch was begun when its first commit was written. Other themes have no beginning.
    begun = parts if theme.signal is Signal.BRANCH else ()
    started = sorted(
        (each for part in begun for each in part.content.labels if each.kind is LabelKind.STARTED), key=_day
    )
    if is_an_area and counts[0].kind in (LabelKind.CHANGES, LabelKind.FIXES):
        area = theme.title if theme.signal is Signal.WORD else title
        title, counts = _IN_A_SCOPE(language, scope=area, count=counts[0].render(language)), []
    # All of a branch has landed once any of it has. An epic or a ticket may still be open.
    is_a_landed_branch = theme.signal is Signal.BRANCH and parts[0].kind in DONE and not is_an_area
    if is_a_landed_branch and (past := in_the_past(title)):
        title = capitalised(past)
    return LineContent(
        # The name of a part of the program keeps its spelling.
        theme.title if usual and theme.title.startswith(f"{usual} ") else title,
        language,
        scope=scope,
        labels=(*counts, *(each for each in shared if each.kind in _OF_THE_WHOLE), *started[:1]),
    )


def _with_its_branch(content: LineContent, theme: Theme) -> LineContent:
    """Return the words of a branch's best piece, with the branch's name as their scope if that says something more."""
    if theme.signal is not Signal.BRANCH or content.scope or is_said_in(theme.name, content.title):
        return content
    return replace(content, scope=theme.name) if " " in theme.name and not is_chinese(content.title) else content


def _day(label: Label) -> date:
    return label.day or date.max


def title_of(theme: Theme, language: Language) -> str:
    if theme.signal is Signal.SECURITY:
        return _SECURITY_WORK(language)
    if theme.signal is Signal.FOLDER:
        return _IN_A_FOLDER(language, folder=theme.title)
    return theme.title if theme.signal is Signal.SCOPE else capitalised(theme.title)


def _counts(parts: Sequence[Item], evidence: _Evidence) -> list[Label]:
    """Return labels that count the pieces: as fixes, as open pull requests with their state, or else as changes."""
    cited = [evidence[each] for part in parts for each in part.cited if each in evidence]
    pulls = {each.id: each.label for each in cited if each.kind == EvidenceKind.PULL_REQUEST}
    if not parts:
        return []
    if parts[0].kind is Kind.ONGOING and len(pulls) == len(parts):
        on_gitlab = all(label.startswith("!") for label in pulls.values())
        waiting = sum(LabelKind.AWAITING_REVIEW.of() in part.content.labels for part in parts)
        states = [Label(LabelKind.SOME_AWAIT_REVIEW, count=waiting)] if waiting else []
        return [Label(LabelKind.MERGE_REQUESTS if on_gitlab else LabelKind.PULL_REQUESTS, count=len(pulls)), *states]
    return [
        Label(LabelKind.FIXES if are_fixes(parts) else LabelKind.CHANGES, count=sum(part.changes for part in parts))
    ]


def _counted(signal: Signal, parts: Sequence[Item], language: Language) -> str:
    count = sum(part.changes for part in parts)
    if signal is Signal.ROUTINE:
        counts = Counter(_AREAS.get(part.type, _UPKEEP) for part in parts)
        areas = [area for area in (*_AREAS.values(), _UPKEEP) if area in counts]
        return (_ONLY_UPKEEP if areas == [_UPKEEP] else _ROUTINE)(language, n=count, areas=areas)
    if parts[0].drawn_from:
        return _OF_A_TEAM.get(parts[0].kind, _OTHER_RESULTS)(language, n=len(parts))
    if parts[0].kind is Kind.ONGOING and all(part.impact is Impact.LOW for part in parts):
        return _SMALL_AND_OPEN(language, n=count)
    if parts[0].kind in _OVERFLOW:
        return _OVERFLOW[parts[0].kind](language, n=len(parts))
    fixes = sum(part.changes for part in parts if part.type is Type.FIX)
    if fixes == count:
        return _OTHER_FIXES(language, n=count)
    changes = _OTHER_CHANGES(language, n=count)
    return _WITH_FIXES(language, changes=changes, n=fixes) if fixes > 1 and count > 3 else changes


def _distinct(values: Iterable[_Key]) -> tuple[_Key, ...]:
    return tuple(dict.fromkeys(values))
