"""What a report says about itself: warnings of what may be missing, and when its sources were read."""

from collections.abc import Sequence
from datetime import datetime

from pipeline.domain.evidence import EvidenceKind, SourceState, SourceStatus
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text

_RESTS_ON = Text("From {n} {n:report|reports}", "依据 {n} 份周报")
_MISSING = Text("{n} of {of} {of:report|reports} {n:is|are} missing.", "应交 {of} 份周报，还缺 {n} 份。")
_PARTIAL = Text(
    "{n} {n:report|reports} may be incomplete: a source was not read in full.",
    "有 {n} 份周报的数据源没有读全，可能有遗漏。",
)

CAUSE_IS_THE_AUTHORS = (SourceState.PARTIAL, SourceState.UNLINKED)
"""States whose cause only the author is told. It tells them what to do, and may quote work that was left out."""
_NOT_READ = Text("Could not read {name}: {cause}.", "未能读取 {name}：{cause}。")
_GAPS = {
    SourceState.PARTIAL: Text("Read only part of {name}: {cause}.", "{name} 只读取了一部分：{cause}。"),
    SourceState.STALE: Text(
        "{name} could not be read again, so the data from {when} stands in: {cause}.",
        "{name} 这次未能读取，暂用 {when} 的数据：{cause}。",
    ),
    SourceState.UNLINKED: Text("Nothing could be matched in {name}: {cause}.", "{name} 中没有匹配到记录：{cause}。"),
    SourceState.UNAVAILABLE: _NOT_READ,
    SourceState.NOT_FOUND: _NOT_READ,
    SourceState.DISABLED: Text("Did not read {name}: {cause}.", "未读取 {name}：{cause}。"),
}
_MAY_HAVE_MORE = Text("{name} may have work that this report does not show.", "{name} 中可能还有未计入周报的工作。")
_LAST_READ = Text(" Last read {when}.", "上次成功读取于 {when}。")
_NEVER_READ = Text(" No read has succeeded for this week.", "本周尚未成功读取过。")
_OLD = Text("The data from {names} is more than two hours old.", "{names} 的数据已超过两小时。")
_READ_AT = Text("{names}: read {when}", "{names}：读取于 {when}")
_HAD_NOTHING = Text("{name} (nothing this week)", "{name}（本周无记录）")


def warnings(report: Report, language: Language, now: datetime) -> list[str]:
    """Return warnings of unread sources, old data, lines that contradict a tracker, and faults in the template."""
    found = [text(language) for text in _gaps(report)]
    if team := report.team:
        found += [_MISSING(language, n=team.missing, of=team.missing + len(team.rests_on))] if team.missing else []
        found += [_PARTIAL(language, n=team.partial)] if team.partial else []
    old = [each.name for each in report.sources if each.is_old(now) and each.state.has_data]
    if old:
        found.append(_OLD(language, names=old))
    has_own_words = any(item.author_text for item in report.items)
    if has_own_words and any(each.kind == EvidenceKind.TICKET for each in report.evidence):
        from pipeline.drafting.contradictions import contradictions

        found += [text(language) for text in contradictions(report)]
    return [*found, *(text(language) for text in report.template.warnings)]


def freshness(report: Report, language: Language) -> str:
    """Return a line that says which sources were read, and when."""
    if report.team:
        return _RESTS_ON(language, n=len(report.team.rests_on))
    by_minute: dict[datetime, list[str]] = {}
    for status in report.sources:
        if status.fetched_at and (status.state.has_data or status.state is SourceState.UNLINKED):
            name = _HAD_NOTHING(language, name=status.name) if status.state is SourceState.EMPTY else status.name
            minute = report.period.local(status.fetched_at).replace(second=0, microsecond=0)
            by_minute.setdefault(minute, []).append(name)
    return " · ".join(_READ_AT(language, names=names, when=when) for when, names in by_minute.items())


def _gaps(report: Report) -> list[Text]:
    """Return a sentence for each cause of a gap, which names every source that has it."""
    alike: dict[Text, list[SourceStatus]] = {}
    for status in (each for each in report.sources if not each.state.complete):
        alike.setdefault(_gap([], status, report), []).append(status)
    return [_gap([each.name for each in statuses], statuses[0], report) for statuses in alike.values()]


def _gap(names: Sequence[str], status: SourceStatus, report: Report) -> Text:
    if status.cause is None and status.state in CAUSE_IS_THE_AUTHORS:
        return _MAY_HAVE_MORE.fill(name=names)
    when = status.fetched_at and report.period.local(status.fetched_at)
    sentence = _GAPS[status.state].fill(name=names, cause=status.cause, when=when)
    if status.state not in (SourceState.UNAVAILABLE, SourceState.NOT_FOUND):
        return sentence
    return Text.same("{a}{b}").fill(a=sentence, b=_LAST_READ.fill(when=when) if when else _NEVER_READ)
