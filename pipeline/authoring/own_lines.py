"""Adds lines that the author typed, each to the field that its words or its author choose."""

import re
from collections.abc import Iterable
from dataclasses import replace

from pipeline.authoring.edit import own_line, work_field
from pipeline.authoring.field_names import key_for
from pipeline.domain.item import DONE, Item, Kind
from pipeline.domain.report import Report
from pipeline.drafting.notes import tells_of_a_risk
from pipeline.drafting.placing import place_items

_ONLY_NONE = re.compile(
    r"\W*(?:none|no|nope|nothing(?: really| much| so far)?|not really|no blockers?|n/?a|nil"
    r"|暂?无|(?:暂时?|目前)?没有?(?:什么|啥)?)\W*",
    re.IGNORECASE,
)


def says_none(text: str) -> bool:
    """Return whether the text is no more than “none” or “无”."""
    return bool(_ONLY_NONE.fullmatch(text))


def with_finished_lines(report: Report, texts: Iterable[str]) -> Report:
    """Return the report with these lines as finished work, the first of them in key progress while that has room."""
    for text in texts:
        added, (line,) = with_own_lines(report, [text])
        report = added if line.blocker else added.with_items(place_items([line], report.items, report.template))
    return report


def with_own_lines(report: Report, texts: Iterable[str], field: str = "") -> tuple[Report, list[Item]]:
    """Return the report with a line for each text, and those lines. With no `field` they are finished work.

    Among finished work, one that says that something is at risk or has slipped goes under the risks.
    """
    key = field or work_field(report)
    spec, lines = report.template.field(key), []
    is_finished_work = bool(spec and spec.takes and spec.takes[0] in DONE)
    for text in texts:
        is_a_risk = is_finished_work and tells_of_a_risk(text)
        lines.append(own_line(text, key_for(Kind.RISK, report.template) if is_a_risk else key, report))
    return replace(report.with_items(lines), quiet=False), lines
