"""Folds pieces of work into lines, and words them."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from datetime import datetime
from posixpath import basename

from pipeline.drafting.attribute import Standing
from pipeline.drafting.titles import Title, Type
from pipeline.drafting.wording import continued, done, uncapitalised
from pipeline.drafting.work import MOST_HEADLINES, Work, best_first
from pipeline.evidence import PULL_REQUEST, RELEASE
from pipeline.item import Impact, Item, Kind, mint_id
from pipeline.period import Period
from pipeline.text import Language, Text

_CONFIDENCE = 0.9
_FOLDED_LENGTH = 150
_MOST_NAMES = 4
_KIND_ORDER = (Kind.FINISHED, Kind.ROUTINE, Kind.COLLABORATION, Kind.PLAN, Kind.DOUBTFUL)

_ROUTINE = Text("Routine: {n} {n:change|changes} to {areas}", "日常维护：{areas}共 {n} 项改动")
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
_MERGED = Text("Merged {what} for {names}", "合并了 {names} 的 {what}")
_PULLS = Text("{n} pull {n:request|requests}", "{n} 个 PR")
_MERGE_REQUESTS = Text("{n} merge {n:request|requests}", "{n} 个合并请求")
_CHANGES = Text("{n} {n:change|changes}", "{n} 项改动")
_AUTOMATED = Text("{n} automated {n:update|updates}", "{n} 项自动更新")
_MERGED_ONLY = Text("Merged {what}", "合并了 {what}")
_AS_WELL = Text("{first}, and {second}", "{first}，以及 {second}")
_OTHERS = Text("{n} {n:other|others}", "另外 {n} 人")
_FILES = Text("{n} more {n:file|files}", "另外 {n} 个文件")
_MORE = Text("{text}; and {n} more {n:change|changes}", "{text}；另有 {n} 项改动")
_WORKED_ON = Text("Worked on {what}", "修改了 {what}")
_GO_ON = Text("Continue work on {what}", "继续推进 {what}")
_THE_CODE = Text("the code", "代码")
_WITH = Text("with {names}", "与 {names} 合作")
_STARTED = Text("started {day}", "始于{day}")
_WITH_YEAR = Text("{day} {year}", "{year}年{day}")
_CARRIED = Text("carried over from {day}", "补记{day}的工作")
_DOUBTS = {
    Standing.REBASED: Text("written {day}, only rebased this week", "写于{day}，本周仅变基"),
    Standing.COPIED: Text("finished earlier, copied to another branch this week", "此前已完成，本周同步到其他分支"),
    Standing.REVERTED: Text("reverted", "已回滚"),
}


def draft_items(works: Sequence[Work], period: Period, language: Language) -> list[Item]:
    """The lines for this work: kind by kind, and the best first within each."""
    lines = _fold(sorted(works, key=best_first))
    lines.sort(key=lambda line: _KIND_ORDER.index(line[0].kind))
    return [_item(line, period, language) for line in lines]


def _fold(works: Iterable[Work]) -> list[list[Work]]:
    """Work with the same words shares a line. So does work in one scope, while the line can still name all of it."""
    lines: list[list[Work]] = []
    alike: dict[Hashable, list[Work]] = {}
    in_scope: dict[Hashable, list[Work]] = {}
    for work in works:
        labels = work.kind, work.standing, work.carried
        words, scope = (labels, _words(work)), (labels, work.impact, work.others, _foldable_scope(work))
        line = alike.get(words)
        if line is None and scope[-1] and _has_room(in_scope.get(scope), work):
            line = in_scope[scope]
        if line is None:
            lines.append(line := [])
            in_scope[scope] = line
        alike[words] = line
        line.append(work)
    return lines


def _words(work: Work) -> Hashable:
    if work.kind in (Kind.ROUTINE, Kind.COLLABORATION):
        return None
    if _is_release(work):
        return RELEASE
    if work.headlines[0].title.vague:
        return "vague", work.others, _branch(work)
    return tuple((each.title.text.casefold(), each.title.scope.casefold()) for each in work.headlines), work.others


def _foldable_scope(work: Work) -> str:
    if work.kind is not Kind.FINISHED or work.impact is Impact.HIGH or work.headlines[0].title.vague or work.tickets:
        return ""
    return _scope(_titles([work])).casefold()


def _has_room(line: list[Work] | None, work: Work) -> bool:
    titles = _titles([*(line or ()), work])
    width = sum(len(title.text.encode()) for title in titles)
    return bool(line) and len(titles) <= MOST_HEADLINES and width <= _FOLDED_LENGTH


def _item(line: Sequence[Work], period: Period, language: Language) -> Item:
    first = line[0]
    if first.kind is Kind.ROUTINE:
        text, labels = _routine(line)(language), []
    elif first.kind is Kind.COLLABORATION:
        text, labels = _collaboration(line)(language), []
    else:
        text, labels = _statement(line, language)
    flags = [] if first.stage else [first.standing.value]
    started = min(work.started for work in line)
    if first.others and first.kind is not Kind.COLLABORATION:
        flags.append("shared")
        labels.append(_WITH(language, names=_some(first.others, _OTHERS)))
    if first.carried:
        flags.append("carried")
        labels.append(_CARRIED(language, day=_day(max(work.ended for work in line), period)))
    elif first.kind is Kind.FINISHED and started < period.start and not _is_release(first):
        labels.append(_STARTED(language, day=_day(started, period)))
    elif first.standing in _DOUBTS:
        labels.append(_DOUBTS[first.standing](language, day=_day(started, period)))
    if labels:
        text += f"（{'，'.join(labels)}）" if language == "zh" else f" ({', '.join(labels)})"
    return Item(
        id=mint_id(),
        kind=first.kind,
        rule_text=text,
        impact=first.impact,
        confidence=_CONFIDENCE,
        flags=tuple(flags),
        evidence=_distinct(each.id for work in line for each in work.evidence),
        cited=_distinct(each.id for work in line for each in work.cited),
        anchors=_distinct(anchor for work in line for anchor in work.anchors),
        stage=first.stage,
    )


def _statement(line: Sequence[Work], language: Language) -> tuple[str, list[str]]:
    """What was done or is to go on, and the labels that give its context."""
    first, titles = line[0], _titles(line)
    planned = first.kind is Kind.PLAN
    if _is_release(first):
        in_order = _titles(sorted(line, key=lambda work: work.ended))
        return _RELEASED(language, versions=[title.text for title in in_order]), []
    if titles[0].vague:
        text, scope = (_GO_ON if planned else _WORKED_ON)(language, what=_whereabouts(line)), ""
    else:
        # Finished work is named in full. Of an open branch, the weightiest steps are enough.
        shown = titles[:MOST_HEADLINES] if first.kind is not Kind.FINISHED else titles
        text, scope = _sentence(shown, planned, language), _scope(titles)
        if len(shown) < len(titles):
            text = _MORE(language, text=text, n=len(titles) - len(shown))
    labels = [key for key in _distinct(key for work in line for key in work.tickets) if key not in text]
    if scope and not _mentions(text, scope):
        if titles[0].chinese and not planned:
            return f"{scope}：{text}", labels
        labels.insert(0, scope)
    return text, labels


def _sentence(titles: Sequence[Title], planned: bool, language: Language) -> str:
    def word(title: Title) -> str:
        is_tag = title.type is Type.RELEASE and re.fullmatch(r"\S*\d\S*", title.text) and title.text.isascii()
        return _RELEASED(language, versions=title.text.removeprefix("v")) if is_tag else done(title)

    first, *rest = titles
    joint = "；" if first.chinese else "; "
    if planned:
        return joint.join([continued(first, language), *(uncapitalised(title.text) for title in rest)])
    return joint.join([word(first), *(uncapitalised(word(title)) for title in rest)])


def _whereabouts(line: Sequence[Work]) -> object:
    """What names work whose subjects do not: its branch, its scope, or else its files."""
    if named := _branch(line[0]) or _scope(_titles(line)):
        return named
    files = Counter(basename(path) for work in line for each in work.evidence for path in each.paths)
    return _some([name for name, _ in files.most_common()], _FILES) or _THE_CODE


def _branch(work: Work) -> str:
    branch = next((each.branch for each in work.evidence if each.branch), "")
    words = re.sub(r"[-_]+", " ", re.sub(r"^(?:[A-Z]+-)?\d+[-_]", "", basename(branch)))
    return "" if Title(words).vague else words


def _routine(line: Sequence[Work]) -> Text:
    counts = Counter(_AREAS.get(work.headlines[0].rank.type, _UPKEEP) for work in line)
    areas = [area for area in (*_AREAS.values(), _UPKEEP) if area in counts]
    return _ONLY_UPKEEP.fill(n=len(line)) if areas == [_UPKEEP] else _ROUTINE.fill(n=len(line), areas=areas)


def _collaboration(line: Sequence[Work]) -> Text:
    people = [work for work in line if work.others]
    automated = _AUTOMATED.fill(n=len(line) - len(people))
    if not people:
        return _MERGED_ONLY.fill(what=automated)
    merged = [work.evidence[0] for work in people]
    noun = _MERGE_REQUESTS if all(each.label.startswith("!") for each in merged) else _PULLS
    noun = noun if all(each.kind == PULL_REQUEST for each in merged) else _CHANGES
    names = [name for name, _ in Counter(name for work in people for name in work.others).most_common()]
    text = _MERGED.fill(what=noun.fill(n=len(people)), names=_some(names, _OTHERS))
    return text if len(people) == len(line) else _AS_WELL.fill(first=text, second=automated)


def _is_release(work: Work) -> bool:
    return all(each.kind == RELEASE for each in work.cited)


def _titles(line: Iterable[Work]) -> list[Title]:
    titles: dict[str, Title] = {}
    for work in line:
        for headline in work.headlines:
            titles.setdefault(headline.title.text.casefold(), headline.title)
    return list(titles.values())


def _scope(titles: Sequence[Title]) -> str:
    """The scope that all the titles share."""
    return titles[0].scope if len({title.scope.casefold() for title in titles}) == 1 else ""


def _mentions(text: str, scope: str) -> bool:
    words = re.findall(r"[^\W_]+", scope.casefold())
    return all(re.search(rf"(?<![a-z]){re.escape(word.removesuffix('s'))}", text.casefold()) for word in words)


def _some(names: Sequence[str], rest: Text) -> list[object]:
    if len(names) <= _MOST_NAMES:
        return list(names)
    return [*names[: _MOST_NAMES - 1], rest.fill(n=len(names) - _MOST_NAMES + 1)]


def _day(moment: datetime, period: Period) -> object:
    day = period.local(moment).date()
    return day if (period.first_day - day).days < 180 else _WITH_YEAR.fill(day=day, year=day.year)


def _distinct(values: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(values))
