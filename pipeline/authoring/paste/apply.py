"""Puts a pasted report's lines into a draft, in place of the draft's own or beside them."""

import re
from dataclasses import replace

from pipeline.authoring.edit import Change, apply_edits, fingerprint, own_line
from pipeline.authoring.field_names import key_for
from pipeline.authoring.own_lines import says_none, with_finished_lines
from pipeline.authoring.paste.headings import Part
from pipeline.authoring.paste.parse import Pasted
from pipeline.domain.item import REFERENCE, REMOVED, Item, Kind
from pipeline.domain.report import Report
from pipeline.drafting.refresh import without_unused_spares

_KINDS = {
    Part.ONGOING: Kind.ONGOING,
    Part.COLLABORATION: Kind.COLLABORATION,
    Part.RISKS: Kind.RISK,
    Part.PLAN: Kind.PLAN,
}
_SAYS_NONE = re.compile(
    r"\W*(?:(?:no|nope|none)[,.!]|no (?:\w+ )?(?:blockers?|risks?|issues|problems)\b|not (?:really|this week)"
    r"|nothing (?:much|major|this)"
    r"|(?:i )?(?:did|was)(?: not|n['’]t) (?:get )?(?:stuck|blocked)"
    r"|(?:本周|目前)?(?:暂?无|暂?时?没有)(?:遇到)?.{0,4}(?:问题|困难|风险|阻塞))",
    re.IGNORECASE,
)
_LONGEST_NONE = 100


def with_pasted(report: Report, pasted: Pasted, *, replacing: bool) -> Report:
    """Return the draft with the pasted lines as its author's own. Lines that they replace can be brought back.

    A title, a name or the like goes to the reference area, which nobody else reads.
    """
    template, parts = report.template, {part: list(texts) for part, texts in pasted.lines.items()}
    if replacing:
        removals = (Change(each.id, fingerprint(each.text), each.text, each.field, REMOVED) for each in report.lines)
        report = apply_edits(report, removals)
    report = replace(report, template=template.with_spare_fields(), quiet=False)
    if _says_that_nothing_blocks(risks := parts.get(Part.RISKS, [])):
        report = replace(report, no_blockers=True)
        parts[Part.OTHER] = [*parts.get(Part.OTHER, ()), *(each for each in risks if not says_none(each))]
        del parts[Part.RISKS]
    known = {item.id for item in report.items}
    report = with_finished_lines(report, [*parts.get(Part.HIGHLIGHTS, ()), *parts.get(Part.DONE, ())])
    for part, kind in _KINDS.items():
        key = key_for(kind, report.template)
        report = report.with_items(replace(own_line(text, key, report), kind=kind) for text in parts.get(part, ()))
    added = [item for item in report.items if item.id not in known]
    if thoughts := parts.get(Part.REFLECTION):
        kept = [] if replacing or not report.reflection else [report.reflection]
        report = replace(report, reflection="\n".join([*kept, *thoughts]), reflection_week=None)
    report = _with_plan(report, parts.get(Part.BLOCKER_PLAN, []), added)
    report = report.with_items(own_line(text, REFERENCE, report) for text in parts.get(Part.OTHER, ()))
    return without_unused_spares(report, template)


def _says_that_nothing_blocks(risks: list[str]) -> bool:
    is_a_no = len(risks) == 1 and bool(says_none(risks[0]) or _SAYS_NONE.match(risks[0]))
    return is_a_no and len(risks[0]) <= _LONGEST_NONE and not re.search(r"\bbut\b|但|不过", risks[0])


def _with_plan(report: Report, texts: list[str], added: list[Item]) -> Report:
    """Give the plan to the first pasted blocker. With none, its words wait in the reference area."""
    line = next((each for each in added if each.blocker), None)
    if texts and line and line.blocker:
        return report.with_items([replace(line, blocker=replace(line.blocker, plan="\n".join(texts)))])
    return report.with_items(own_line(text, REFERENCE, report) for text in texts)
