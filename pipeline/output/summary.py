"""A report's opening sentence. The rules make it from the lines as they stand, so it follows every edit."""

from collections.abc import Sequence
from dataclasses import replace

from pipeline.domain.change_type import Type
from pipeline.domain.item import DONE, Impact, Item, Kind
from pipeline.domain.line import LabelKind
from pipeline.domain.report import Report
from pipeline.drafting.themes.grouping import FEW_THINGS
from pipeline.drafting.wording.titles import uncapitalised
from pipeline.language.measurements import is_measured
from pipeline.language.text import Language, Text, spaced
from pipeline.output.outline import field_text, has_several_projects

_MOST_SUBJECTS = 3
_LONGEST_SUBJECTS = 150
"""In UTF-8 bytes, which follow the width on a screen more closely than characters do."""

_MOSTLY = Text("Mostly work on {names}.", "本周主要围绕{names}。")
_THEMES = Text("The main themes were {names}.", "本周的几条主线是{names}。")
_MAIN = Text("Main work: {subjects}.", "本周重点：{subjects}。")
_SENTENCE = Text("{text}.", "{text}。")
_UNDER_WAY = Text("{text} (in progress)", "{text}（进行中）")
_IN_PROJECT = Text("{text} ({project})", "{text}（{project}）")
_SEMICOLON = Text("; ", "；")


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
    opening, told = _opening(leading, total, report)
    results = [piece for line in done for piece in _shown(line) if piece.id not in told and _is_a_result(piece)]
    sentences = [_SENTENCE(language, text=_words(each).rstrip(".。")) for each in (*results[:1], *releases[:2])]
    text = Text(" ", "")(language).join(filter(None, [opening, *sentences]))
    return (spaced(text) if language == "zh" else text) or None


def _opening(leading: Sequence[Item], total: float, report: Report) -> tuple[str, set[str]]:
    """Return the sentence that names the top lines, and the ids of those lines."""
    language = report.language
    top = [line for line in leading[:_MOST_SUBJECTS] if 3 * line.weight >= leading[0].weight]
    named: list[Item] = []
    for line in top:
        if line.author_text or not (line.theme and line.theme.name):
            break
        named.append(line)
    is_most = 2 * sum(line.weight for line in named) > total
    if is_most or (len(named) == len(top) > 1):
        names = dict.fromkeys(uncapitalised(line.theme.name) for line in named if line.theme)
        return (_MOSTLY if is_most else _THEMES)(language, names=list(names)), set()
    subjects: list[str] = []
    for line in top:
        subject = _subject(line, report, language)
        if subjects and len("".join([*subjects, subject]).encode()) > _LONGEST_SUBJECTS:
            break
        subjects.append(subject)
    told = {line.id for line in top[: len(subjects)]}
    return _MAIN(language, subjects=_SEMICOLON(language).join(subjects)) if subjects else "", told


def _subject(line: Item, report: Report, language: Language) -> str:
    is_named = line.theme and line.theme.name and not line.author_text
    text = line.theme.name if line.theme and is_named else _words(line).rstrip(".。")
    text = uncapitalised(text.replace(":", "", 1) if line.content.prefix and not line.author_text else text)
    if line.project and has_several_projects(report) and line.project.casefold() not in text.casefold():
        text = _IN_PROJECT(language, text=text, project=line.project)
    return _UNDER_WAY(language, text=text) if report.template.kind_of(line) is Kind.ONGOING else text


def _shown(line: Item) -> list[Item]:
    """Return the line and the pieces whose words stand beneath it."""
    return [line, *line.details]


def _is_a_result(piece: Item) -> bool:
    return (piece.impact is Impact.HIGH or bool(piece.author_text)) and is_measured(_words(piece))


def _words(item: Item) -> str:
    """Return the item's words with no label but a measured result."""
    return replace(item, content=item.content.with_only(LabelKind.RESULT)).text
