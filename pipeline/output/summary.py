"""A report's opening sentence. It follows every edit: a model's gives way to the rules' once its lines have changed."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from pipeline.domain.change_type import Type
from pipeline.domain.evidence import stable_id
from pipeline.domain.item import DONE, Impact, Item, Kind
from pipeline.domain.line import LabelKind
from pipeline.domain.report import SUMMARY, ModelSummary, Report
from pipeline.domain.team_week import Health
from pipeline.domain.theme import Signal
from pipeline.drafting.themes.grouping import FEW_THINGS
from pipeline.drafting.themes.words import is_said_in
from pipeline.drafting.wording.titles import is_a_name, uncapitalised
from pipeline.language.measurements import is_measured
from pipeline.language.text import Text, has_words, is_chinese, spaced
from pipeline.output.health import HEALTH_NAMES, assess
from pipeline.output.outline import field_text, has_several_projects, with_projects_named

_MOST_NAMES, _LONGEST_NAME = 3, 5
_MOST_MAIN_LINES = 4
_CLEARLY = 1.5
"""Weights are rough, so a theme stands out only at this many times the next line."""
_DOMINANT, _MOST = 0.4, 0.5
"""The shares of the week's weight from which one line is its main work, and themes are most of it."""

_MOSTLY = Text("Mostly {names}.", "本周主要是{names}。")
_MOSTLY_WORK_ON = Text("Mostly {names} work.", "本周主要是{names}相关的工作。")
_AREAS = Text("Main {n:area|areas}: {names}.", "本周的重点是{names}。")
_SECURITY = Text("security", "安全")
_MAIN = Text("Main work: {subject}.", "本周重点：{subject}。")
_SENTENCE = Text("{text}.", "{text}。")
_UNDER_WAY = Text("{text} (in progress)", "{text}（进行中）")
_IN_PROJECT = Text("{text} in {project}", "{project} 的{text}")
_SORTS = {
    Type.FEATURE: Text("Mostly new features", "本周以新功能为主"),
    Type.FIX: Text("Mostly fixes", "本周以问题修复为主"),
}
_STANDS = Text("{names} {n:is|are} {health}.", "{names}{health}。")
_TO_WATCH = Text("{n} {n:thing needs|things need} attention.", "有 {n} 件事需要关注。")
_AMONG_THEM = Text("{n} results, among them “{text}”.", "共 {n} 项成果，包括“{text}”。")
_ACROSS = Text("{text}, in {projects}", "{text}，涉及{projects}")


def summary_of(report: Report) -> str | None:
    """Return the author's opening sentence or else the bot's, or None for a week that is too small to need one."""
    return drafted_summary(report) if report.summary is None else report.summary or None


def drafted_summary(report: Report) -> str | None:
    """Return a model's opening sentence if that still fits the lines, or else the rules', made from their words."""
    if written := current_model_summary(report):
        return _SENTENCE(report.language, text=written.text)
    return original_summary(report) if report.is_unwritten(SUMMARY) else _rule_summary(report)


def original_summary(report: Report) -> str | None:
    """Return the opening sentence with no word of a model's."""
    return _rule_summary(report.with_items(replace(line, model_text=None) for line in report.lines if line.model_text))


def summary_origin(report: Report) -> str:
    """Return whose words open the report: "author", "model" or "rules"."""
    if report.summary is not None:
        return "author"
    may_be_written = report.model_summary or any(line.model_text for line in report.lines)
    return "model" if may_be_written and drafted_summary(report) != original_summary(report) else "rules"


def has_model_words(report: Report) -> bool:
    return any(line.origin == "model" for line in report.lines) or summary_origin(report) == "model"


def main_lines(report: Report) -> list[Item]:
    """Return the lines that a model's opening sentence is written from: the weightiest, and then the releases."""
    work = _work(report)
    leading, releases = _leading_and_releases(work, report)
    return [*leading[:_MOST_MAIN_LINES], *releases[:2]] if leading and not _is_small(work) else []


def summary_basis(report: Report) -> str:
    return stable_id(report.language, *(report.template.kind_of(line) + line.gist for line in main_lines(report)))


def current_model_summary(report: Report) -> ModelSummary | None:
    """Return a model's opening sentence, unless the lines that it was written from have changed."""
    written = report.model_summary
    return written if written and written.basis == summary_basis(report) else None


def copied_text(report: Report, key: str) -> str:
    """Return a field's text for pasting. The first field's opens with the summary, unless its length is limited."""
    first, text = report.template.fields[0], field_text(report, key)
    summary = summary_of(report) if key == first.key and not first.limit else None
    return "\n".join(filter(None, [summary, text]))


def _work(report: Report) -> list[Item]:
    kind_of = report.template.kind_of
    return [line for line in report.lines if kind_of(line) in (*DONE, Kind.ONGOING) and not line.blocker]


def _is_small(work: Sequence[Item]) -> bool:
    return sum(piece.kind is not Kind.ROUTINE for line in work for piece in line.pieces) <= FEW_THINGS


def _leading_and_releases(work: Sequence[Item], report: Report) -> tuple[list[Item], list[Item]]:
    done = [line for line in work if report.template.kind_of(line) in DONE]
    releases = [line for line in done if line.type is Type.RELEASE and not line.parts]
    leading = [line for line in work if line.weight and line not in releases]
    # The author's choice of key progress counts for more than weight does.
    first_field = report.template.fields[0].key
    return sorted(leading, key=lambda line: (not (line.held and line.field == first_field), -line.weight)), releases


def _rule_summary(report: Report) -> str | None:
    """Return what the week was about: its top themes, then its best measured result and its releases."""
    language, work = report.language, _work(report)
    if report.team:
        return _team_summary(report, work)
    if _is_small(work):
        return None
    done = [line for line in work if report.template.kind_of(line) in DONE]
    leading, releases = _leading_and_releases(work, report)
    opening, told = _themes(leading, work, report), None
    if not opening and leading:
        is_open = _share([line for line in leading if line not in done], work) > _MOST
        is_main = leading[0].held or _share(leading[:1], work) >= _DOMINANT or (is_open and leading[0] not in done)
        opening = "" if is_main else _sort_of_week(done, report) or _scopes_of_week(work, report)
        stands_out = leading[0].parts and all(leading[0].weight >= _CLEARLY * line.weight for line in leading[1:])
        if not opening and (is_main or stands_out) and not _is_only_an_area(leading[0]):
            opening, told = (
                _main_work(leading[0], report),
                leading[0].id,
            )
    results = [piece for line in done for piece in _shown(line) if piece.id != told and _is_a_result(piece)]
    sentences = [
        _SENTENCE(language, text=_words(each)) for each in (*results[:1], *with_projects_named(releases[:2], report))
    ]
    text = Text(" ", "")(language).join(filter(None, [opening, *sentences]))
    return (spaced(text) if language == "zh" else text) or None


def _team_summary(report: Report, work: Sequence[Item]) -> str | None:
    """Return what a lead opens with: the projects in trouble or else the count of blockers, then the main results."""
    language, sentences = report.language, []
    for health in (Health.OFF_TRACK, Health.AT_RISK):
        if names := [each.project.name for each in assess(report) if each.project.health is health]:
            sentences.append(_STANDS(language, names=names, n=len(names), health=HEALTH_NAMES[health]))
    if report.blockers and not sentences:
        sentences.append(_TO_WATCH(language, n=len(report.blockers)))
    done = [line for line in work if report.template.kind_of(line) in DONE]
    leading, releases = _leading_and_releases(done, report)
    sentences += [_SENTENCE(language, text=_headline(each)) for each in with_projects_named(releases[:1], report)]
    if leading:
        count, text = sum(len(line.pieces) for line in done if line not in releases), _headline(leading[0])
        sentences.append((_AMONG_THEM if count > 1 else _SENTENCE)(language, n=count, text=text))
    text = Text(" ", "")(language).join(sentences)
    return (spaced(text) if language == "zh" else text) or None


def _headline(line: Item) -> str:
    """Return a line's words without the examples that follow a theme's title."""
    return _words(line if line.origin != "rules" else replace(line, content=replace(line.content, details=())))


def _themes(leading: Sequence[Item], work: Sequence[Item], report: Report) -> str:
    """Return a sentence that names the top themes, or empty text if the top line is no theme with a name."""
    top = [line for line in leading[:_MOST_NAMES] if 2 * line.weight >= leading[0].weight]
    named = list(takewhile(lambda line: _name(line, report), top))
    if not named:
        return ""
    names = list(dict.fromkeys(_name(line, report) for line in named))
    if _share(named, work) > _MOST:
        is_a_word = any(re.fullmatch(r"[!-~]+", name) for name in names)
        return (_MOSTLY_WORK_ON if is_a_word else _MOSTLY)(report.language, names=names)
    is_large = sum(len(line.parts) for line in named) > FEW_THINGS
    return _AREAS(report.language, names=names, n=len(names)) if is_large else ""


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
    # A branch's name that its commits do not use is their author's shorthand.
    if line.theme.signal is Signal.BRANCH and not line.theme.title:
        name = name if 2 * sum(is_said_in(name, part.content.title) for part in line.parts) >= len(line.parts) else ""
    if line.author_text:
        name = line.author_text.removesuffix(line.suffix).rstrip(".。")
        name = name if is_a_name(name) else ""
    # Nothing tells “Payout retries” from “Kafka retries”, but the pieces' own words may.
    if (
        name
        and name[1:].islower()
        and any(name[0].lower() + name[1:].split(" ")[0] in part.text for part in line.parts)
    ):
        name = name[0].lower() + name[1:]
    if name and line.project and has_several_projects(report) and not has_words(name, line.project):
        return _IN_PROJECT(report.language, text=name, project=line.project)
    return name


def _main_work(line: Item, report: Report) -> str:
    # “Main work: Fixed: login fails” would have two colons.
    words = _words(line)
    text = (
        Text("“{text}”", "“{text}”")(report.language, text=words)
        if line.content.prefix and not line.model_text
        else uncapitalised(words)
    )
    text = _UNDER_WAY(report.language, text=text) if report.template.kind_of(line) is Kind.ONGOING else text
    return _MAIN(report.language, subject=text)


def _sort_of_week(done: Sequence[Item], report: Report) -> str:
    """Return a sentence for a week of mostly fixes or mostly features, or empty text for any other."""
    pieces = [piece for line in done for piece in line.pieces if piece.kind is Kind.FINISHED]
    kind = next((each for each in _SORTS if sum(piece.type is each for piece in pieces) > _MOST * len(pieces)), None)
    if kind is None:
        return ""
    projects = list(dict.fromkeys(piece.project for piece in pieces if piece.project and piece.type is kind))
    names_them = has_several_projects(report) and 0 < len(projects) <= _MOST_NAMES
    return _SENTENCE(
        report.language, text=_ACROSS.fill(text=_SORTS[kind], projects=projects) if names_them else _SORTS[kind]
    )


def _scopes_of_week(work: Sequence[Item], report: Report) -> str:
    """Return a sentence that names the one or two scopes in which most of the changes lie, or else empty text."""
    pieces = [piece for line in work for piece in line.pieces if piece.kind is not Kind.ROUTINE]
    top = Counter(piece.content.scope for piece in pieces if piece.content.scope).most_common(2)
    names = [name for name, count in top if count > 1]
    is_most = sum(count for _, count in top[: len(names)]) > _MOST * len(pieces)
    return _AREAS(report.language, names=names, n=len(names)) if is_most else ""


def _is_only_an_area(line: Item) -> bool:
    return line.theme is not None and line.theme.signal is Signal.SCOPE and not line.author_text


def _shown(line: Item) -> list[Item]:
    """Return the line and the pieces whose words stand beneath it."""
    return [line, *line.details]


def _is_a_result(piece: Item) -> bool:
    return (piece.impact is Impact.HIGH or bool(piece.author_text)) and is_measured(_words(piece))


def _words(item: Item) -> str:
    """Return the item's words with no label but a measured result."""
    return replace(item, content=item.content.with_only(LabelKind.RESULT), parts=()).text.rstrip(".。")
