"""Puts the findings in the order in which to act on them, and folds them to fit on a screen."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.doctor.findings import Finding, Verdict, first_few
from pipeline.language.text import Text

_MOST_PROBLEMS = 7
_ORDER = (Verdict.BROKEN, Verdict.NOTE, Verdict.FINE, Verdict.LOOK)
_PARTICULARS = re.compile(r"\S*/\S*|\b\d+ [A-Z][a-z]+")
"""A path, an address or a date, in which two findings with one cause may differ."""

_SEVERAL = Text("{counted} ({names})", "{counted}（{names}）")
_FOR_ONE = Text("for {name}, {text}", "以 {name} 为例，{text}")
_IN_ORDER = Text("in order", "正常")
_MORE_PROBLEMS = Text("and {count} more", "另有 {count} 项")
_SEE_ALL = Text("`doctor --all` lists them", "可用 `doctor --all` 查看")
_TALLY = Text("{broken} broken (✗), {notes} worth a look (⚠).", "{broken} 项需要修复（✗），{notes} 项建议留意（⚠）。")
_TALLY_OF_FOLDED = Text("{tally} `doctor --all` gives each check and name.", "{tally}`doctor --all` 可列出每一项。")


def in_full(findings: Sequence[Finding]) -> list[Text]:
    """Return a line for each finding, the worst first, and then their count."""
    return [*(each.line for each in _worst_first(findings)), _tally(findings)]


def in_short(findings: Sequence[Finding], live: Sequence[Finding] = ()) -> list[Text]:
    """Return a line for each cause of trouble, one for all that is fine, each of `live`, and then their count."""
    problems = _by_cause([each for each in _worst_first(findings) if each.verdict is not Verdict.FINE])
    shown = problems
    if len(problems) > _MOST_PROBLEMS:
        shown, rest = problems[: _MOST_PROBLEMS - 1], problems[_MOST_PROBLEMS - 1 :]
        shown.append(Finding(rest[0].verdict, _MORE_PROBLEMS.fill(count=len(rest)), _SEE_ALL))
    fine = [each for each in findings if each.verdict is Verdict.FINE and not each.only_in_full]
    kinds = Counter(each.kind for each in fine if each.kind)
    counted = Text.same("{all}").fill(all=[kind.fill(n=count) for kind, count in kinds.items()])
    folded = [Finding(Verdict.FINE, _IN_ORDER, counted)] if kinds else []
    lines = [*shown, *(each for each in fine if not each.kind), *folded, *live]
    return [*(each.line for each in lines), _TALLY_OF_FOLDED.fill(tally=_tally([*problems, *live]))]


def _worst_first(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda each: (_ORDER.index(each.verdict), not each.stops_drafts))


def _by_cause(findings: Sequence[Finding]) -> list[Finding]:
    """Return the findings, with those of one kind and one cause merged."""
    groups: dict[object, list[Finding]] = {}
    for each in findings:
        cause = _PARTICULARS.sub("", each.text.en)
        groups.setdefault((each.verdict, each.kind, cause) if each.name else each, []).append(each)
    return [group[0] if len(group) == 1 else _merged(group) for group in groups.values()]


def _merged(group: Sequence[Finding]) -> Finding:
    first = group[0]
    if not first.kind:
        return first
    about = _SEVERAL.fill(counted=first.kind.fill(n=len(group)), names=first_few([each.name for each in group], 3))
    same = all(each.text == first.text for each in group)
    return replace(first, about=about, text=first.text if same else _FOR_ONE.fill(name=first.name, text=first.text))


def _tally(findings: Sequence[Finding]) -> Text:
    verdicts = Counter(each.verdict for each in findings)
    return _TALLY.fill(broken=verdicts[Verdict.BROKEN], notes=verdicts[Verdict.NOTE])
