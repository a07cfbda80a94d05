"""Builds an item for each piece of work, with its `LineContent`. `domain/line.py` renders it."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from math import hypot
from posixpath import basename, commonpath, dirname
from typing import TypeVar

from pipeline.domain.change_type import Type
from pipeline.domain.changed_files import is_written
from pipeline.domain.evidence import EvidenceKind
from pipeline.domain.item import OPEN, Blocker, Flag, Impact, Item, Kind, new_id
from pipeline.domain.line import OTHER_PEOPLE, Label, LabelKind, LineContent, LineState, Prefix
from pipeline.domain.period import Period
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.fold import branch_of, fold, is_nameless, titles_of, versions_of
from pipeline.drafting.titles import Title
from pipeline.drafting.verbs import leading_verb
from pipeline.drafting.wording.titles import as_done, as_open, uncapitalised
from pipeline.drafting.work import MOST_HEADLINES, Work
from pipeline.language.measurements import is_measured
from pipeline.language.text import HAN, Language, Text, name_some

_Key = TypeVar("_Key", bound=str)
_SPACE_IN_CHINESE = re.compile(rf"(?<=[{HAN}]) (?=[{HAN}])")

_RELEASED = Text("Released {versions}", "发布 {versions}")
_FROM_TO = Text("{first} through {last}", "{first} 至 {last}")
_PRE_RELEASES = Text("{n} {n:pre-release|pre-releases}", "{n} 个预发布版本")
_ONLY_A_NUMBER = re.compile(r"(?:\w+ )?#\w+")
_VERSION = re.compile(r"\d+(?:[._]\d+)+\S*$")
_OTHER_RELEASES = Text("{en} and {rest} more", "{zh} 等 {total} 个版本")
_PRE_RELEASE = re.compile(r"\d[-.]?(?:rc|alpha|beta|dev|pre|a|b)[-.]?\d*$", re.IGNORECASE)
_PULLS = Text("{n} pull {n:request|requests}", "{n} 个 PR")
_MERGE_REQUESTS = Text("{n} merge {n:request|requests}", "{n} 个合并请求")
_CHANGES = Text("{n} {n:change|changes}", "{n} 项改动")
_BACKPORTS = Text("Backported {n} changes", "同步 {n} 项改动")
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
_CLOSED_ONE = Text("Closed “{title}”", "关闭了工单“{title}”")
_CLOSED = Text("Closed {n} tickets", "关闭了 {n} 个工单")
_MEETINGS = Text("{en} and {rest} more", "{zh} 等")
_AS_WELL = Text("{first}, and {second}", "{first}，以及 {second}")
_FILES = Text("{en} and {rest} more files", "{zh} 等 {total} 个文件")
_WORKED_ON = Text("Worked on {what}", "修改了 {what}")
_THE_CODE = Text("the code", "代码")
_MOST_FILES = 2
_MOST_REPEATS = 3
_MOST_SCOPES = 6


def draft_items(works: Sequence[Work], period: Period, language: Language) -> list[Item]:
    """Return an item for each piece of work, kind by kind and the best first within each."""
    return [_item(same, period, language) for same in fold(works)]


def _item(same: Sequence[Work], period: Period, language: Language) -> Item:
    first = same[0]
    is_counted = first.kind is Kind.COLLABORATION
    content = _content(same, language)
    labels = [*content.labels, *first.schedule]
    flags = [*first.flags] if first.stage else [Flag(first.status)]
    if first.headlines and not first.wording and is_nameless(first) and not branch_of(first):
        flags.append(Flag.UNNAMED)
    started = min(work.started for work in same)
    if first.others and not is_counted:
        flags.append(Flag.SHARED)
        labels.append(LabelKind.WITH.of(*first.others))
    if first.carried:
        flags.append(Flag.CARRIED)
        labels.append(_dated(LabelKind.CARRIED, max(work.ended for work in same), period))
    elif first.kind is Kind.FINISHED and started < period.start and not versions_of(first):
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
        confidence=min(work.confidence for work in same),
        flags=tuple(flags),
        evidence=_distinct(each.id for work in same for each in work.evidence),
        cited=_distinct(each.id for work in same for each in work.cited),
        anchors=_distinct(anchor for work in same for anchor in work.anchors),
        stage=first.stage,
        blocker=Blocker(period.id, obstacle.owner, obstacle.expected) if obstacle else None,
        unshown=_distinct(each for work in same for each in work.unshown),
        context=_distinct(each for work in same for each in work.context),
        type=first.rank.type if first.rank else None,
        weight=first.weight if versions_of(first) else _repeated_weight(same),
        project=first.project,
        belongs_to=tuple(dict.fromkeys(theme for work in same for theme in work.belongs_to)),
    )


def _repeated_weight(same: Sequence[Work]) -> float:
    """Return the weight of work with one wording. Doing the same thing again adds less than doing another."""
    return round(hypot(*(work.weight for work in same[:_MOST_REPEATS])), 1)


def _content(same: Sequence[Work], language: Language) -> LineContent:
    """Return the item's title, with the labels that its titles give."""
    first = same[0]
    content = LineContent("", language, LineState.PLANNED if first.kind in OPEN else LineState.DONE)
    if first.kind is Kind.COLLABORATION:
        title = _collaboration(same)(language)
        # The patterns leave a space for Latin names, which Chinese ones do not need.
        return replace(content, title=_SPACE_IN_CHINESE.sub("", title) if language == "zh" else title)
    if first.status is WorkStatus.COPIED and len(same) > 1:
        return replace(content, title=_BACKPORTS(language, n=len(same)))
    if first.wording:
        return replace(content, title=first.wording(language))
    if first.obstacle:
        in_the_way = (first.obstacle.ref,) if first.obstacle.ref else ()
        return LineContent(first.evidence[0].title, language, LineState.BLOCKED, in_the_way)
    if versions_of(first):
        versions = _distinct(name for work in sorted(same, key=lambda work: work.ended) for name in versions_of(work))
        return _released(versions, content)
    return _from_titles(same, content)


def _from_titles(same: Sequence[Work], blank: LineContent) -> LineContent:
    first, titles = same[0], titles_of(same)
    scopes = _distinct(each.title.scope for work in same for each in work.headlines if each.title.scope)
    names_scopes = len(titles) == 1 and 1 < len(scopes) <= _MOST_SCOPES
    labels = [Label(LabelKind.CHANGES, count=len(same))] if len(same) > 2 and not names_scopes else []
    if is_nameless(first):
        content = _nameless(same, blank)
    else:
        (prefix, title), *others = (_worded(each, first, blank.language) for each in titles[:MOST_HEADLINES])
        # A command is spelt as its project is: “llm prompt”.
        title = titles[0].text if titles[0].text.startswith(f"{first.project} ") and not prefix else title
        details = tuple(uncapitalised(text) for _, text in others)
        scope = ", ".join(scopes) if names_scopes else titles[0].scope
        # “Closed #471” says a little more beside the file that it changed.
        scope = scope or (_main_file(same) if _ONLY_A_NUMBER.fullmatch(titles[0].text) else "")
        content = replace(blank, title=title, prefix=prefix, details=details, scope=scope)
        labels += [Label(LabelKind.MORE, count=more)] if (more := len(titles) - MOST_HEADLINES) > 0 else []
        labels += [Label(LabelKind.UNFINISHED)] if titles[0].unfinished and first.kind not in OPEN else []
    results = (each.result for work in same for each in work.evidence if each.result and each.id not in work.context)
    if (result := next(results, None)) and not is_measured(content.body):
        labels.append(LabelKind.RESULT.of(result))
    linked = {each.ref.casefold() for work in same for each in work.cited if each.kind == EvidenceKind.TICKET}
    # A key that no tracker knows is no ticket, but it is still a word of the title.
    keys = _distinct([*(key for work in same for key in work.tickets), *(title.ticket for title in titles)])
    labels += [LabelKind.VERBATIM.of(key) for key in keys if key not in content.body and key.casefold() not in linked]
    return replace(content, labels=tuple(labels))


def _main_file(same: Sequence[Work]) -> str:
    paths = (path for work in same for each in work.evidence for path in each.paths if is_written(path))
    return basename(min(paths, key=lambda path: "test" in path.lower(), default=""))


def _worded(title: Title, work: Work, language: Language) -> tuple[Prefix | None, str]:
    if work.kind in OPEN:
        return as_open(title)
    is_tag = title.type is Type.RELEASE and re.fullmatch(r"[!-~]*\d[!-~]*", title.text)
    return (None, _RELEASED(language, versions=title.text.removeprefix("v"))) if is_tag else as_done(title)


def _nameless(same: Sequence[Work], blank: LineContent) -> LineContent:
    """Return a title for work whose subjects say nothing: its branch, its scope, its folder or else its files."""
    first = same[0]
    if (branch := branch_of(first)) and (first.kind in OPEN or leading_verb(branch)):
        prefix, title = _worded(Title(branch), first, blank.language)
        return replace(blank, title=title, prefix=prefix)
    paths = Counter(path for work in same for each in work.evidence for path in each.paths)
    files = _distinct(basename(path) for path, _ in paths.most_common())
    folder = basename(commonpath([dirname(path) for path in paths])) if len(files) > _MOST_FILES else ""
    name = branch or first.headlines[0].title.scope or folder or (name_some(files, _FILES) if files else _THE_CODE)
    return replace(blank, title=_WORKED_ON(blank.language, what=name))


def _released(names: Sequence[str], blank: LineContent) -> LineContent:
    """Return the versions as a line. Of many, the pre-releases are only counted, and a long run gives its ends."""
    named = [name for name in names if not _PRE_RELEASE.search(name)] or [names[-1]]
    content, language = replace(blank, state=LineState.RELEASED), blank.language
    # Only the versions of one thing have a first and a last.
    if len(named) > MOST_HEADLINES + 1 and len({_VERSION.sub("", name) for name in named}) > 1:
        return replace(content, title=name_some(named, _OTHER_RELEASES)(language))
    if len(named) > MOST_HEADLINES + 1:
        title = _FROM_TO(language, first=named[0], last=named[-1])
        return replace(content, title=title, labels=(Label(LabelKind.RELEASES, count=len(names)),))
    is_short = len(names) <= MOST_HEADLINES or len(named) == len(names)
    listed = names if is_short else [*named, _PRE_RELEASES.fill(n=len(names) - len(named))]
    return replace(content, title=Text.same("{names}")(language, names=listed))


def _collaboration(line: Sequence[Work]) -> Text:
    titles = _distinct(work.evidence[0].title for work in line)
    if line[0].status is WorkStatus.HOSTED:
        return _RAN.fill(n=len(titles), titles=name_some(titles, _MEETINGS))
    if line[0].status is WorkStatus.RAISED:
        return _OPENED.fill(n=len(line)) if len(line) > 1 else _OPENED_ONE.fill(title=titles[0])
    if line[0].status is WorkStatus.CLOSED:
        return _CLOSED.fill(n=len(line)) if len(line) > 1 else _CLOSED_ONE.fill(title=titles[0])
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


def _dated(kind: LabelKind, moment: datetime, period: Period) -> Label:
    day = period.local(moment).date()
    is_near = day.year == period.first_day.year or (period.first_day - day).days < 90
    return Label(kind, day=day, shows_year=not is_near)


def _distinct(values: Iterable[_Key]) -> tuple[_Key, ...]:
    return tuple(dict.fromkeys(values))
