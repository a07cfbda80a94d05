"""Builds each line's `LineContent` from the work that it tells of. `domain/line.py` renders it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from posixpath import basename
from typing import TypeVar

from pipeline.domain.evidence import EvidenceKind
from pipeline.domain.item import Blocker, Flag, Impact, Item, Kind, new_id
from pipeline.domain.line import OTHER_PEOPLE, Label, LabelKind, LineContent, LineState
from pipeline.domain.period import Period
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.fold import branch_of, fold, is_open_chore, is_release, scope_of, titles_of
from pipeline.drafting.titles import Title, Type
from pipeline.drafting.verbs import leading_verb
from pipeline.drafting.wording.titles import as_continued, as_done, uncapitalised
from pipeline.drafting.work import MOST_HEADLINES, Work
from pipeline.language.text import HAN, Language, Text, name_some

_Key = TypeVar("_Key", bound=str)
_SPACE_IN_CHINESE = re.compile(rf"(?<=[{HAN}]) (?=[{HAN}])")

_ROUTINE = Text("Routine: {n} {n:change|changes} to {areas}", "日常维护：{n} 项改动，涉及{areas}")
_AREAS = {
    Type.DOCS: Text("docs", "文档"),
    Type.TESTS: Text("tests", "测试"),
    Type.DEPENDENCIES: Text("dependencies", "依赖"),
    Type.BUILD: Text("tooling", "构建配置"),
    Type.STYLE: Text("code style", "代码风格"),
}
_UPKEEP = Text("general upkeep", "杂项")
_ONLY_UPKEEP = Text("Routine: {n} small {n:change|changes}", "日常维护：{n} 项小改动")
_RELEASED = Text("Released {versions}", "发布 {versions}")
_PRE_RELEASES = Text("{n} {n:pre-release|pre-releases}", "{n} 个预发布版本")
_PRE_RELEASE = re.compile(r"\d[-.]?(?:rc|alpha|beta|dev|pre|a|b)[-.]?\d*$", re.IGNORECASE)
_PULLS = Text("{n} pull {n:request|requests}", "{n} 个 PR")
_MERGE_REQUESTS = Text("{n} merge {n:request|requests}", "{n} 个合并请求")
_CHANGES = Text("{n} {n:change|changes}", "{n} 项改动")
_AUTOMATED = Text("{n} automated {n:update|updates}", "{n} 项自动更新")
_MERGED_ONLY = Text("Merged {what}", "合并了 {what}")
_REVIEWED = Text("Reviewed {what}", "评审了 {what}")
_REVIEWED_AND_MERGED = Text("Reviewed and merged {what}", "评审并合并了 {what}")
_FOR = Text("{what} for {names}", "{names} 的 {what}")
_SOME_MERGED = Text("{text}, and merged {n} of them", "{text}，并合并了其中 {n} 个")
_BESIDES = Text("{first}; also merged {what}", "{first}；另合并了 {what}")
_RAN = Text("Ran {n} {n:meeting|meetings}: {titles}", "主持了 {n} 个会议：{titles}")
_OPENED_ONE = Text("Opened “{title}”", "提交了工单“{title}”")
_OPENED = Text("Opened {n} tickets", "提交了 {n} 个工单")
_MEETINGS = Text("{en} and {rest} more", "{zh} 等")
_AS_WELL = Text("{first}, and {second}", "{first}，以及 {second}")
_FILES = Text("{en} and {rest} more files", "{zh} 等 {total} 个文件")
_WORKED_ON = Text("Worked on {what}", "修改了 {what}")
_GO_ON = Text("Continue work on {what}", "继续推进 {what}")
_OPEN_CHORES = Text("Continue routine work: {n} {n:change|changes} to {areas}", "继续日常维护：{n} 项改动，涉及{areas}")
_THE_CODE = Text("the code", "代码")


def draft_items(works: Sequence[Work], period: Period, language: Language) -> list[Item]:
    """Return the lines for this work, kind by kind and the best first within each."""
    return [_item(line, period, language) for line in fold(works, period)]


def _item(line: Sequence[Work], period: Period, language: Language) -> Item:
    first = line[0]
    are_chores = is_open_chore(first) and (len(line) > 1 or first.headlines[0].rank.type is Type.STYLE)
    is_counted = first.kind in (Kind.ROUTINE, Kind.COLLABORATION) or are_chores
    content = _content(line, language, is_counted=is_counted)
    labels = [*content.labels, *first.schedule]
    flags = [*first.flags] if first.stage else [Flag(first.status)]
    started = min(work.started for work in line)
    if first.others and not is_counted:
        flags.append(Flag.SHARED)
        labels.append(LabelKind.WITH.of(*first.others))
    if first.carried:
        flags.append(Flag.CARRIED)
        labels.append(_dated(LabelKind.CARRIED, max(work.ended for work in line), period))
    elif first.kind is Kind.FINISHED and started < period.start and not is_release(first):
        labels.append(_dated(LabelKind.STARTED, started, period))
    elif not first.stage:
        labels.append(_dated(LabelKind(first.status), started, period))
    if first.set_aside or not is_counted:
        labels += first.labels
    obstacle = None if first.set_aside else first.obstacle
    return Item(
        id=new_id(),
        kind=Kind.DOUBTFUL if first.set_aside else first.kind,
        content=replace(content, labels=tuple(labels)),
        impact=Impact.LOW if first.set_aside else first.impact,
        confidence=min(work.confidence for work in line),
        flags=tuple(flags),
        evidence=_distinct(each.id for work in line for each in work.evidence),
        cited=_distinct(each.id for work in line for each in work.cited),
        anchors=_distinct(anchor for work in line for anchor in work.anchors),
        stage=first.stage,
        blocker=Blocker(period.id, obstacle.owner, obstacle.expected) if obstacle else None,
        unshown=_distinct(each for work in line for each in work.unshown),
        context=_distinct(each for work in line for each in work.context),
    )


def _content(line: Sequence[Work], language: Language, *, is_counted: bool) -> LineContent:
    """Return the line's title, details and project, with the labels that its titles give."""
    first = line[0]
    content = LineContent("", language, LineState.PLANNED if first.kind is Kind.PLAN else LineState.DONE)
    if is_counted:
        title = (_collaboration(line) if first.kind is Kind.COLLABORATION else _routine(line))(language)
        # The patterns leave a space for Latin names, which Chinese ones do not need.
        return replace(content, title=_SPACE_IN_CHINESE.sub("", title) if language == "zh" else title)
    if first.wording:
        return replace(content, title=first.wording(language))
    if first.obstacle:
        in_the_way = (first.obstacle.ref,) if first.obstacle.ref else ()
        return LineContent(first.evidence[0].title, language, LineState.BLOCKED, in_the_way)
    if is_release(first):
        in_order = titles_of(sorted(line, key=lambda work: work.ended))
        return replace(content, title=_RELEASED(language, versions=_versions([title.text for title in in_order])))
    return _from_titles(line, content)


def _from_titles(line: Sequence[Work], blank: LineContent) -> LineContent:
    first, titles, language = line[0], titles_of(line), blank.language
    planned, shown, scope = first.kind is Kind.PLAN, titles[:MOST_HEADLINES], scope_of(titles)
    content, labels = replace(blank, title_language="zh" if titles[0].chinese else "en"), []
    rest = tuple(uncapitalised(title.text) for title in shown)
    if titles[0].vague:
        content, scope = (
            replace(content, title=(_GO_ON if planned else _WORKED_ON)(language, what=_fallback_name(line))),
            "",
        )
    elif planned and len(titles) > 1 and (theme := (len(line) == 1 and branch_of(first)) or scope):
        content, scope = (
            replace(content, title=_continue_branch(theme, language), state=LineState.CONTINUED, details=rest),
            "",
        )
    elif planned:
        content = replace(content, title=as_continued(shown[0], language), details=rest[1:])
    else:
        title, *details = (_as_done(each, language) for each in shown)
        content = replace(content, title=title, details=tuple(map(uncapitalised, details)))
    if len(shown) < len(titles) and not titles[0].vague:
        scope = scope if planned else scope or branch_of(first)
        labels.append(Label(LabelKind.MORE, count=len(titles) - len(shown)))
    linked = {each.ref.casefold() for work in line for each in work.cited if each.kind == EvidenceKind.TICKET}
    # A key that no tracker knows is no ticket, but it is still a word of the title.
    keys = _distinct([*(key for work in line for key in work.tickets), *(title.ticket for title in titles)])
    labels += [LabelKind.VERBATIM.of(key) for key in keys if key not in content.body and key.casefold() not in linked]
    return replace(content, project="" if _mentions(content.body, scope) else scope, labels=tuple(labels))


def _continue_branch(theme: str, language: Language) -> str:
    """Return a plan's title from a branch's name, which is a thing ("payout retries") or a task ("fix payout
    retries").
    """
    return (
        as_continued(Title(theme), language)
        if language == "en" and leading_verb(theme)
        else _GO_ON(language, what=theme)
    )


def _versions(names: list[str]) -> Sequence[object]:
    """Return the versions to name. Of many, the pre-releases are only counted, unless there is nothing else."""
    named = [name for name in names if not _PRE_RELEASE.search(name)] or names[-1:]
    return (
        names
        if len(names) <= MOST_HEADLINES or named == names
        else [*named, _PRE_RELEASES.fill(n=len(names) - len(named))]
    )


def _as_done(title: Title, language: Language) -> str:
    is_tag = title.type is Type.RELEASE and re.fullmatch(r"\S*\d\S*", title.text) and title.text.isascii()
    return _RELEASED(language, versions=title.text.removeprefix("v")) if is_tag else as_done(title)


def _fallback_name(line: Sequence[Work]) -> object:
    """Return a name for work with vague subjects: its branch, its scope, or else its files."""
    if named := branch_of(line[0]) or scope_of(titles_of(line)):
        return named
    files = Counter(basename(path) for work in line for each in work.evidence for path in each.paths)
    return name_some([name for name, _ in files.most_common()], _FILES) if files else _THE_CODE


def _routine(line: Sequence[Work]) -> Text:
    counts = Counter(_AREAS.get(work.headlines[0].rank.type, _UPKEEP) for work in line)
    areas = [area for area in (*_AREAS.values(), _UPKEEP) if area in counts]
    if line[0].kind is Kind.PLAN:
        return _OPEN_CHORES.fill(n=len(line), areas=areas)
    return _ONLY_UPKEEP.fill(n=len(line)) if areas == [_UPKEEP] else _ROUTINE.fill(n=len(line), areas=areas)


def _collaboration(line: Sequence[Work]) -> Text:
    titles = _distinct(work.evidence[0].title for work in line)
    if line[0].status is WorkStatus.HOSTED:
        return _RAN.fill(n=len(titles), titles=name_some(titles, _MEETINGS))
    if line[0].status is WorkStatus.RAISED:
        return _OPENED.fill(n=len(line)) if len(line) > 1 else _OPENED_ONE.fill(title=titles[0])
    reviewed = [work for work in line if work.status is WorkStatus.REVIEWED]
    only_merged = [work for work in line if work.status is WorkStatus.MERGED]
    if not reviewed:
        return _MERGED_ONLY.fill(what=_helped_with(line))
    both = sum(any(each.kind == EvidenceKind.PULL_REQUEST for each in work.evidence) for work in reviewed)
    text = (_REVIEWED_AND_MERGED if both == len(reviewed) else _REVIEWED).fill(what=_helped_with(reviewed))
    text = _SOME_MERGED.fill(text=text, n=both) if 0 < both < len(reviewed) else text
    return _BESIDES.fill(first=text, what=_helped_with(only_merged)) if only_merged else text


def _helped_with(line: Sequence[Work]) -> Text:
    people = [work for work in line if work.others]
    automated = _AUTOMATED.fill(n=len(line) - len(people))
    if not people:
        return automated
    changes = [work.evidence[0] for work in people]
    noun = _MERGE_REQUESTS if all(each.label.startswith("!") for each in changes) else _PULLS
    noun = noun if all(each.kind in (EvidenceKind.PULL_REQUEST, EvidenceKind.REVIEW) for each in changes) else _CHANGES
    names = [name for name, _ in Counter(name for work in people for name in work.others).most_common()]
    text = _FOR.fill(what=noun.fill(n=len(people)), names=name_some(names, OTHER_PEOPLE))
    return text if len(people) == len(line) else _AS_WELL.fill(first=text, second=automated)


def _mentions(text: str, scope: str) -> bool:
    words = re.findall(r"[^\W_]+", scope.casefold())
    return all(re.search(rf"(?<![a-z]){re.escape(word.removesuffix('s'))}", text.casefold()) for word in words)


def _dated(kind: LabelKind, moment: datetime, period: Period) -> Label:
    day = period.local(moment).date()
    is_near = day.year == period.first_day.year or (period.first_day - day).days < 90
    return Label(kind, day=day, shows_year=not is_near)


def _distinct(values: Iterable[_Key]) -> tuple[_Key, ...]:
    return tuple(dict.fromkeys(values))
