"""A report's opening sentence. The rules make it from the lines as they stand, so it follows every edit."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pipeline.domain.change_type import Type
from pipeline.domain.item import DONE, Impact, Item, Kind
from pipeline.domain.line import LabelKind
from pipeline.domain.report import Report
from pipeline.domain.theme import Signal
from pipeline.drafting.themes.grouping import FEW_THINGS
from pipeline.drafting.themes.lines import changes_in
from pipeline.drafting.wording.titles import is_a_name, uncapitalised
from pipeline.language.measurements import is_measured
from pipeline.language.text import Text, has_words, is_chinese, spaced
from pipeline.output.outline import field_text, has_several_projects, with_projects_named

_MOST_NAMES, _LONGEST_NAME = 3, 5
_DOMINANT, _MOST = 0.4, 0.5
"""The shares of the week's weight from which one line is its main work, and themes are most of it."""

_MOSTLY = Text("Mostly {names}.", "本周主要是{names}。")
_MOSTLY_WORK_ON = Text("Mostly {names} work.", "本周主要是{names}相关的工作。")
_AREAS = Text("{n} changes this week, led by {names} work.", "本周共 {n} 项改动，以{names}为主。")
_MOSTLY_OPEN = Text(
    "Most of the week's work is still in progress, above all: {subject}.",
    "本周的大部分工作仍在进行中，主要是：{subject}。",
)
_SECURITY = Text("security", "安全")
_MAIN = Text("Main work: {subject}.", "本周重点：{subject}。")
_SENTENCE = Text("{text}.", "{text}。")
_UNDER_WAY = Text("{text} (in progress)", "{text}（进行中）")
_IN_PROJECT = Text("{text} in {project}", "{project} 的{text}")
_LANDED = Text("Finished {n} changes, including {sorts}", "本周完成 {n} 项改动，包括{sorts}")
_SORTS = {
    Type.SECURITY: Text("{n} security {n:fix|fixes}", "{n} 项安全修复"),
    Type.FEATURE: Text("{n} {n:feature|features}", "{n} 项新功能"),
    Type.FIX: Text("{n} {n:fix|fixes}", "{n} 项修复"),
}
_ACROSS = Text("{text}, across {projects}", "{text}，涉及{projects}")


def summary_of(report: Report) -> str | None:
    """Return the author's opening sentence or else the rules', or None for a week that is too small to need one."""
    return drafted_summary(report) if report.summary is None else report.summary or None


def copied_text(report: Report, key: str) -> str:
    """Return a field's text for pasting. The first field's opens with the summary, unless its length is limited."""
    first, text = report.template.fields[0], field_text(report, key)
    summary = summary_of(report) if key == first.key and not first.limit else None
    return "\n".join(filter(None, [summary, text]))


def drafted_summary(report: Report) -> str | None:
    """Return what the week was about: its top themes, then its best measured result and its releases."""
    language, kind_of = report.language, report.template.kind_of
    work = [line for line in report.lines if kind_of(line) in (*DONE, Kind.ONGOING) and not line.blocker]
    if sum(piece.kind is not Kind.ROUTINE for line in work for piece in line.pieces) <= FEW_THINGS:
        return None
    done = [line for line in work if kind_of(line) in DONE]
    releases = [line for line in done if line.type is Type.RELEASE and not line.parts]
    leading = [line for line in work if line.weight and line not in releases]
    # The author's choice of key progress counts for more than weight does.
    first_field = report.template.fields[0].key
    leading.sort(key=lambda line: (not (line.held and line.field == first_field), -line.weight))
    opening, told = _themes(leading, work, report), None
    if not opening and leading and (leading[0].held or _share(leading[:1], work) >= _DOMINANT):
        opening, told = _main_line(leading[0], report), leading[0].id
    under_way = [line for line in leading if line not in done]
    if not opening and under_way and _share(under_way, work) > _MOST:
        opening = _MOSTLY_OPEN(language, subject=uncapitalised(_words(under_way[0])))
    opening = opening or _tally([piece for line in done if line not in releases for piece in line.pieces], report)
    results = [piece for line in done for piece in _shown(line) if piece.id != told and _is_a_result(piece)]
    sentences = [
        _SENTENCE(language, text=_words(each)) for each in (*results[:1], *with_projects_named(releases[:2], report))
    ]
    text = Text(" ", "")(language).join(filter(None, [opening, *sentences]))
    return (spaced(text) if language == "zh" else text) or None


def _themes(leading: Sequence[Item], work: Sequence[Item], report: Report) -> str:
    """Return a sentence that names the top themes, or empty text if the top line is no theme with a name."""
    top = [line for line in leading[:_MOST_NAMES] if 2 * line.weight >= leading[0].weight]
    named = [line for line in top if _name(line, report)]
    if not named or named[0] is not top[0]:
        return ""
    names = list(dict.fromkeys(_name(line, report) for line in named))
    if _share(named, work) > _MOST:
        is_a_word = any(re.fullmatch(r"[!-~]+", name) for name in names)
        return (_MOSTLY_WORK_ON if is_a_word else _MOSTLY)(report.language, names=names)
    is_large = sum(len(line.parts) for line in named) > FEW_THINGS
    changes = sum(changes_in(piece) for line in work for piece in line.pieces)
    return _AREAS(report.language, names=names, n=changes) if is_large else ""


def _share(lines: Sequence[Item], work: Sequence[Item]) -> float:
    """Return how much of the week's weight these lines have."""
    part, whole = (sum(piece.weight for line in each for piece in line.pieces) for each in (lines, work))
    return part / whole if whole else 0


def _name(line: Item, report: Report) -> str:
    """Return a theme's name as it fits in a sentence: its author's words, if those only name a thing."""
    if line.theme is None:
        return ""
    if line.theme.signal is Signal.SECURITY and not line.author_text:
        return _SECURITY(report.language)
    name = line.theme.name if len(line.theme.name.split()) <= _LONGEST_NAME or is_chinese(line.theme.name) else ""
    if line.author_text:
        name = line.author_text.removesuffix(line.content.suffix).rstrip(".。")
        name = name if is_a_name(name) else ""
    # Nothing tells “Payout retries” from “Kafka retries”, but the pieces' own words may.
    if name and any(name[0].lower() + name[1:].split(" ")[0] in part.text for part in line.parts):
        name = name[0].lower() + name[1:]
    if name and line.project and has_several_projects(report) and not has_words(name, line.project):
        return _IN_PROJECT(report.language, text=name, project=line.project)
    return name


def _main_line(line: Item, report: Report) -> str:
    text = uncapitalised(_words(line))
    text = _UNDER_WAY(report.language, text=text) if report.template.kind_of(line) is Kind.ONGOING else text
    # “Main work: Fixed: login fails” would have two colons.
    return (_SENTENCE if line.content.prefix else _MAIN)(report.language, text=text, subject=text)


def _tally(pieces: Sequence[Item], report: Report) -> str:
    """Return a count of the finished work by its sorts, for a week that had no one subject."""
    counts = Counter(piece.type for piece in pieces for _ in range(changes_in(piece)))
    sorts = [words.fill(n=counts[kind]) for kind, words in _SORTS.items() if counts[kind]]
    if counts.total() <= FEW_THINGS or not sorts:
        return ""
    text = _LANDED.fill(n=counts.total(), sorts=sorts)
    if len(projects := list(dict.fromkeys(piece.project for piece in pieces if piece.project))) > 1:
        text = _ACROSS.fill(text=text, projects=projects) if len(projects) <= _MOST_NAMES else text
    return _SENTENCE(report.language, text=text)


def _shown(line: Item) -> list[Item]:
    """Return the line and the pieces whose words stand beneath it."""
    return [line, *line.details]


def _is_a_result(piece: Item) -> bool:
    return (piece.impact is Impact.HIGH or bool(piece.author_text)) and is_measured(_words(piece))


def _words(item: Item) -> str:
    """Return the item's words with no label but a measured result."""
    return replace(item, content=item.content.with_only(LabelKind.RESULT)).text.rstrip(".。")
