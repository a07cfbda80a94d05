"""A report's opening sentence. The rules make it from the lines as they stand, so it follows every edit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pipeline.domain.change_type import Type
from pipeline.domain.item import DONE, Impact, Item, Kind
from pipeline.domain.line import LabelKind
from pipeline.domain.report import Report
from pipeline.drafting.themes.grouping import FEW_THINGS
from pipeline.drafting.themes.lines import changes_in
from pipeline.drafting.wording.titles import is_a_name, uncapitalised
from pipeline.language.measurements import is_measured
from pipeline.language.text import Text, has_words, spaced
from pipeline.output.outline import field_text, has_several_projects, with_projects_named

_MOST_NAMES = 3
_DOMINANT, _MOST = 0.4, 0.5
"""The shares of the week's weight from which one line is its main work, and themes are most of it."""

_MOSTLY = Text("Mostly work on {names}.", "本周主要围绕{names}。")
_THEMES = Text("The main {n:theme was|themes were} {names}.", "本周的主线是{names}。")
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
    total = sum(piece.weight for line in work for piece in line.pieces)
    opening, told = _themes(leading, total, report), None
    if not opening and leading and (leading[0].held or leading[0].weight >= _DOMINANT * total):
        opening, told = _main_line(leading[0], report), leading[0].id
    opening = opening or _tally([piece for line in done if line not in releases for piece in line.pieces], report)
    results = [piece for line in done for piece in _shown(line) if piece.id != told and _is_a_result(piece)]
    sentences = [
        _SENTENCE(language, text=_words(each)) for each in (*results[:1], *with_projects_named(releases[:2], report))
    ]
    text = Text(" ", "")(language).join(filter(None, [opening, *sentences]))
    return (spaced(text) if language == "zh" else text) or None


def _themes(leading: Sequence[Item], total: float, report: Report) -> str:
    """Return a sentence that names the top themes, or empty text if the top line is no theme with a name."""
    top = [line for line in leading[:_MOST_NAMES] if 3 * line.weight >= leading[0].weight]
    named = [line for line in top if _name(line, report)]
    share = sum(line.weight for line in named) / (total or 1)
    if not named or named[0] is not top[0] or (share <= _MOST and sum(len(line.parts) for line in named) <= FEW_THINGS):
        return ""
    names = list(dict.fromkeys(_name(line, report) for line in named))
    return (_MOSTLY if share > _MOST else _THEMES)(report.language, names=names, n=len(names))


def _name(line: Item, report: Report) -> str:
    """Return a theme's name as it fits in a sentence: its author's words, if those only name a thing."""
    if line.theme is None:
        return ""
    name = line.theme.name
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
