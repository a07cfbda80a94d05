"""A roll-up's words and links, before any markup. Every line comes from a report, and only counts are added."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from pipeline.dates.ranges import Weeks
from pipeline.domain.evidence import EvidenceKind, Role
from pipeline.domain.item import Kind
from pipeline.domain.period import Period
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text
from pipeline.output.links import Link
from pipeline.output.outline import Entry
from pipeline.rollup.themes import by_theme
from pipeline.rollup.tracking import TrackedBlocker, TrackedItem, track_blockers, track_items

LINES_PER_THEME = 6
"""How many lines of a theme fit in a review form. The rest are counted, and the page and the JSON hold them."""
_MOST_NAMES = 5

_TITLES = {
    "results": Text("Measured results", "量化成果"),
    "releases": Text("Releases", "版本发布"),
    "other": Text("Other work", "其他工作"),
    "work": Text("Finished work", "完成的工作"),
    "routine": Text("Routine", "日常维护"),
    "ongoing": Text("Still under way", "仍在推进"),
    "overcome": Text("Blockers overcome", "已解决的阻塞"),
    "blocked": Text("Still blocked", "尚未解决的阻塞"),
    "collaboration": Text("Collaboration", "协作"),
    "reflections": Text("Reflections", "思考与收获"),
}
_SUMMARY = Text(
    "{n} {n:piece|pieces} of work finished, from {reports} weekly {reports:report|reports}.",
    "根据 {reports} 份周报整理，共完成 {n} 项工作。",
)
_CHIEFLY = Text("{summary} Main themes: {themes}.", "{summary}主要方向：{themes}。")
_NO_REPORTS = Text("No report was submitted in these weeks.", "这段时间没有已提交的周报。")
_NO_REPORT = Text("No report: {weeks}.", "没有周报：{weeks}。")
_NO_REPORT_FROM = Text("No report from {name}: {weeks}.", "{name} 没有周报：{weeks}。")
_NOT_READ = Text(
    "{source} could not be read in full for {weeks}, so work may be missing.",
    "{source} 在{weeks}未能完整读取，可能有遗漏。",
)
_SENT_BACK = Text(
    "{name}'s report for {weeks} was sent back for rework, so its lines may change.",
    "{name} {weeks}的周报已被退回修改，其中的内容可能有变。",
)
_SPAN = Text("{n} {n:item|items}, {when}", "{n} 项，{when}")
_ROUTINE = Text(
    "{n} small {n:change|changes} to docs, tests, tooling and the like, in {weeks} {weeks:week|weeks}",
    "文档、测试、构建等小改动 {n} 项，分布在 {weeks} 周",
)
_SINCE = Text("since {day}", "{day}起")
_CLEARED = Text("cleared after about {n} {n:week|weeks}", "约 {n} 周后解决")
_CLEARED_UNSEEN = Text("cleared within {n} {n:week|weeks}", "{n} 周内解决")
_WITH_PLAN = Text("{text}. Plan: {plan}", "{text}。应对：{plan}")
_HELP = {
    EvidenceKind.REVIEW: Text("Reviewed {n} {n:change|changes}", "评审了 {n} 项改动"),
    "merged": Text("Merged {n} {n:change|changes}", "合并了 {n} 项改动"),
    EvidenceKind.MEETING: Text("Ran {n} {n:meeting|meetings}", "主持了 {n} 个会议"),
    EvidenceKind.TICKET: Text("Opened {n} {n:ticket|tickets}", "提交了 {n} 个工单"),
}
_FOR = Text("{help} for {names}", "{help}，作者为 {names}")
_FOR_MANY = Text("{help} for {n} people, most often {names}", "{help}，来自 {names} 等 {n} 人")
_MORE = Text("and {n} more", "另有 {n} 项")


@dataclass(frozen=True)
class RollupSection:
    """One heading of a roll-up, with its lines."""

    key: str
    """Either "theme", or a key of `_TITLES`."""
    title: str
    entries: tuple[Entry, ...]
    rest: tuple[Entry, ...] = ()
    """The lines that there was no room for."""
    note: str = ""
    finished: tuple[int, ...] = ()
    """How many things were finished in each week of the range. Empty if the section has no row in the timeline."""
    under_way: tuple[int, ...] = ()
    """How many things were planned and not yet finished in each week."""

    def more(self, language: Language) -> str:
        return _MORE(language, n=len(self.rest)) if self.rest else ""


@dataclass(frozen=True)
class Rollup:
    """A summary of one person's or one team's reports over a range of weeks."""

    name: str
    weeks: Weeks
    language: Language
    summary: str
    parts: tuple[RollupSection, ...]
    gaps: tuple[str, ...]
    """Warnings of missing reports, unread sources and reports that were sent back."""
    reported: tuple[int, ...]
    """How many reports each week has."""

    @property
    def title(self) -> str:
        return f"{self.name} · {self.weeks.label(self.language)}"


@dataclass(frozen=True)
class Author:
    """One person whose reports go into a roll-up."""

    name: str
    reports: Sequence[Report]
    """Submitted revisions as the reader may see them, oldest first."""
    sent_back: frozenset[str] = frozenset()
    """The ids of the weeks whose reports a reviewer has sent back since."""


def roll_up(name: str, authors: Sequence[Author], weeks: Weeks, language: Language, *, team: bool = False) -> Rollup:
    """Return the roll-up of the authors' reports. For a `team`, each line also names its author."""
    writer = _Writer(weeks, language, team)
    reports = [report for author in authors for report in author.reports]
    tracked_items = [tracked for author in authors for tracked in track_items(author.reports)]
    by_kind = {kind: [tracked for tracked in tracked_items if tracked.entry.kind is kind] for kind in Kind}
    done, plans = (
        by_kind[Kind.FINISHED],
        sorted(by_kind[Kind.ONGOING] + by_kind[Kind.PLAN], key=lambda tracked: tracked.began.id),
    )
    blockers = [each for author in authors for each in track_blockers(author.reports)]
    themes, others = by_theme([each for each in done if not each.entry.is_about("releases")], language)
    sections = [
        writer.section("results", (writer.line(each) for each in done if each.entry.is_about("figures"))),
        *(writer.theme("theme", theme.tracked_items, theme.name) for theme in themes),
        writer.theme("releases", [each for each in done if each.entry.is_about("releases")]),
        writer.theme("other" if themes else "work", others),
        writer.section("routine", writer.routine(by_kind[Kind.ROUTINE])),
        writer.section("overcome", (writer.blocker(each) for each in blockers if each.cleared)),
        writer.section("blocked", (writer.blocker(each) for each in blockers if not each.cleared)),
        writer.section("collaboration", writer.collaboration(by_kind[Kind.COLLABORATION])),
        writer.section("ongoing", map(writer.line, plans), LINES_PER_THEME),
        writer.section("reflections", writer.reflections(reports)),
    ]
    summary = _SUMMARY.fill(n=len(done), reports=len(reports)) if reports else _NO_REPORTS
    main = [each.name for each in themes if not each.is_leftovers][:3]
    summary = _CHIEFLY.fill(summary=summary, themes=main) if main else summary
    gaps = [*writer.missing(authors), *writer.unread(reports), *writer.sent_back(authors)] if reports else []
    kept = tuple(section for section in sections if section.entries)
    return Rollup(name, weeks, language, summary(language), kept, tuple(gaps), writer.weekly(r.period for r in reports))


@dataclass(frozen=True)
class _Writer:
    """Words the sections and warnings of one roll-up."""

    weeks: Weeks
    language: Language
    team: bool

    def section(self, key: str, entries: Iterable[Entry], most: int | None = None) -> RollupSection:
        lines = tuple(entries)
        return RollupSection(key, _TITLES[key](self.language), lines[:most], lines[most:] if most else ())

    def theme(self, key: str, tracked_items: Sequence[TrackedItem], name: str = "") -> RollupSection:
        """Return a section that shows the most important of these items, in the order of time."""
        if not tracked_items:
            return self.section(key, ())
        ranked = sorted(tracked_items, key=lambda tracked: tracked.weight, reverse=True)
        # A few lines cannot stand for work that has no common theme, so twice as many are shown.
        most = LINES_PER_THEME * (1 if key == "theme" else 2)
        if len(ranked) == most + 1:
            most += 1  # The line takes no more room than “and 1 more” would.
        shown, rest = (sorted(each, key=lambda tracked: tracked.ended.id) for each in (ranked[:most], ranked[most:]))
        first = min((tracked.began for tracked in tracked_items), key=lambda week: week.id)
        last = max((tracked.ended for tracked in tracked_items), key=lambda week: week.id)
        open_weeks = (each.began.shifted(n) for each in tracked_items for n in range(each.weeks_planned))
        return RollupSection(
            key,
            name or _TITLES[key](self.language),
            tuple(self.line(each, name) for each in shown),
            tuple(self.line(each, name) for each in rest),
            _SPAN(self.language, n=len(tracked_items), when=self.when(first, last)),
            self.weekly(tracked.ended for tracked in tracked_items),
            self.weekly(open_weeks),
        )

    def line(self, item: TrackedItem, theme: str = "") -> Entry:
        return self.entry(item.report, item.text_under(theme), item.links, self.when(item.began, item.ended))

    def blocker(self, tracked: TrackedBlocker) -> Entry:
        last, blocker = tracked.last, tracked.last.item.blocker
        assert blocker
        plan = blocker.plan or blocker.last_plan
        text = _WITH_PLAN(self.language, text=last.text.rstrip(".。"), plan=plan) if plan else last.text
        marks = [_SINCE.fill(day=last.ended.with_id(blocker.first_seen).first_day)]
        if tracked.cleared:
            # After weeks without a report, nothing says in which of them the blocker was cleared.
            is_seen = tracked.cleared.weeks_since(last.ended.id) == 1
            marks.append(_CLEARED.fill(n=tracked.weeks) if is_seen else _CLEARED_UNSEEN.fill(n=tracked.weeks + 1))
        return self.entry(last.report, text, last.links, *marks)

    def routine(self, tracked_items: Sequence[TrackedItem]) -> Iterable[Entry]:
        if tracked_items:
            count = sum(len(tracked.cited) or 1 for tracked in tracked_items)
            weeks = len({tracked.ended.id for tracked in tracked_items})
            yield Entry("", _ROUTINE(self.language, n=count, weeks=weeks), (), ())

    def collaboration(self, tracked_items: Sequence[TrackedItem]) -> Iterable[Entry]:
        """Yield a total for each kind of help, then the lines that are in someone's own words, unchanged."""
        counted = {each.id: each for tracked in tracked_items if not tracked.is_in_own_words for each in tracked.cited}
        for kind, wording in _HELP.items():
            acts = [each for each in counted.values() if (each.kind if each.kind in _HELP else "merged") == kind]
            helped = {EvidenceKind.REVIEW: Role.REVIEWED, "merged": Role.AUTHOR}.get(kind)
            people = Counter(one.name for each in acts for one in each.actors if one.role is helped and not one.bot)
            text, names = wording.fill(n=len(acts)), [name for name, _ in people.most_common(_MOST_NAMES)]
            if names:
                text = (_FOR_MANY if len(people) > len(names) else _FOR).fill(help=text, names=names, n=len(people))
            if acts:
                yield Entry("", text(self.language), (), ())
        yield from (self.line(tracked) for tracked in tracked_items if tracked.is_in_own_words)

    def reflections(self, reports: Sequence[Report]) -> Iterable[Entry]:
        return (self.entry(each, each.reflection, (), each.period.label) for each in reports if each.reflection)

    def missing(self, authors: Sequence[Author]) -> Iterable[str]:
        """Yield the weeks in which nobody reported, once, and then each author's other weeks without a report."""
        weeks = {week.id for week in self.weeks.periods}
        gaps = [(each.name, weeks - {report.period.id for report in each.reports}) for each in authors]
        shared = weeks.intersection(*(ids for _, ids in gaps))
        if shared:
            yield _NO_REPORT(self.language, weeks=self.runs(shared))
        for name, ids in gaps:
            if ids != shared:
                yield _NO_REPORT_FROM(self.language, name=name, weeks=self.runs(ids - shared))

    def unread(self, reports: Sequence[Report]) -> Iterable[str]:
        gaps: dict[str, set[str]] = {}
        for report in reports:
            for status in report.sources:
                if not status.state.complete:
                    gaps.setdefault(status.name, set()).add(report.period.id)
        return (_NOT_READ(self.language, source=name, weeks=self.runs(weeks)) for name, weeks in gaps.items())

    def sent_back(self, authors: Sequence[Author]) -> Iterable[str]:
        for author in (each for each in authors if each.sent_back):
            yield _SENT_BACK(self.language, name=author.name, weeks=self.runs(set(author.sent_back)))

    def entry(self, report: Report, text: str, links: tuple[Link, ...], *marks: Text) -> Entry:
        words = [report.author_name] if self.team else []
        words += [mark(self.language) for mark in marks]
        return Entry("", text, links, (Text(", ", "，")(self.language).join(words),))

    def runs(self, ids: set[str]) -> list[Text]:
        """Return the dates of each unbroken run of these weeks."""
        runs = (list(run) for is_in, run in groupby(self.weeks.periods, lambda week: week.id in ids) if is_in)
        return [self.when(run[0], run[-1]) for run in runs]

    def when(self, first: Period, last: Period) -> Text:
        one_year = self.weeks.first.days[3].year == self.weeks.last.days[3].year
        return Weeks(first, last).days if one_year else Weeks(first, last).dates

    def weekly(self, weeks: Iterable[Period]) -> tuple[int, ...]:
        """Return how often each week of the range occurs among `weeks`."""
        counts: Mapping[str, int] = Counter(week.id for week in weeks)
        return tuple(counts[week.id] for week in self.weeks.periods)
