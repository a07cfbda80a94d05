"""Chooses, orders and fits a report's lines for one reader. A model may then write them anew, within the card."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil

from pipeline.audiences.card import Card
from pipeline.audiences.lines import shareable_lines, without_details
from pipeline.audiences.topics import BLOCKER_PLANS, REFLECTION, ClassifiedItem, name_of
from pipeline.domain.audience import Audience
from pipeline.domain.item import Flag, Impact, Item, Kind
from pipeline.domain.line import LineContent
from pipeline.domain.report import Mode, Report
from pipeline.domain.template import Field, Template
from pipeline.language.text import Text, width
from pipeline.output.outline import entries
from pipeline.output.summary import has_model_words
from pipeline.writing.briefs import Briefing
from pipeline.writing.polish import describe
from pipeline.writing.trace import Step
from pipeline.writing.writer import NoCheckerError, Writer, Written

_Lines = Sequence[ClassifiedItem]

_CONCLUSION = Field("conclusion", Text("In short", "结论"))
_RESULTS = Field("results", Text("Results", "成果"), (Kind.FINISHED, Kind.ROUTINE, Kind.DOUBTFUL))
_RISKS = Field("risks", Text("Risks and blockers", "风险与阻塞"), (Kind.RISK,))
_FIELDS = (
    _RESULTS,
    Field("ongoing", Text("In progress", "进行中"), (Kind.ONGOING,)),
    Field("collaboration", Text("Collaboration", "协作"), (Kind.COLLABORATION,)),
    _RISKS,
    Field("plan", Text("Next week", "下周计划"), (Kind.PLAN,)),
)
_COPIED_ATTRIBUTES = (
    "person",
    "author_name",
    "period",
    "language",
    "state",
    "body",
    "revision",
    "mode",
    "quiet",
    "sources",
)
_MOST_TRIED = 100
"""No card has room for more lines than this."""
_ABOUT = Text("About this version: {reader}", "版本说明：{reader}")
_TALLY = Text("This week: {done} finished, {blocked} blocked", "本周完成 {done} 项，受阻 {blocked} 项")
_DONE = Text("This week: {done} finished", "本周完成 {done} 项")
_MISSING = Text("Missing, with no evidence to show: {subjects}", "缺少依据，未能提供：{subjects}")
_TOO_LONG = Text("Too long for this version, see the full report: {subjects}", "篇幅所限，请见完整周报：{subjects}")
_LEFT_OUT = Text("{n} {n:line|lines} of the full report left out", "已略去完整周报中的 {n} 条")


@dataclass(frozen=True)
class Version:
    """A report cut down for one audience, with what had to be left out."""

    report: Report
    """The version as a report, for showing and exporting only. It has its own id and template, and claims nothing."""
    missing: tuple[str, ...]
    """The card's `must_include` subjects that no shareable line supports."""
    steps: tuple[Step, ...] = ()
    """The calls that were made to a model, for the trace."""


def make_audience_version(
    report: Report, audience: Audience, writer: Writer | None = None, glossary: Mapping[str, str] | None = None
) -> Version:
    """Return the lines that this audience cares about most, within its length, in a model's words if there is one."""
    shareable = shareable_lines(report, audience)
    ranked = sorted(map(without_details, shareable), key=lambda entry: _order(entry, audience))
    builder = _VersionBuilder(report, audience, shareable)
    chosen: list[ClassifiedItem] = []

    def take(entry: ClassifiedItem) -> None:
        taken = {each.item.id: each for each in (*chosen, entry)}
        trial = [taken[each.item.id] for each in ranked if each.item.id in taken]
        if length(builder.of(trial).report) <= audience.length:
            chosen[:] = trial

    for subject in audience.must_include:
        for entry in ranked:
            if entry.is_about(subject) and not _covers(chosen, subject):
                take(entry)
    allowed = [entry for entry in ranked if not any(map(entry.is_about, audience.leaves_out))]
    # If the reader cares about nothing in this week, show all that the card allows, so that it does not look idle.
    wanted = [entry for entry in allowed if any(map(entry.is_about, audience.cares_about))]
    wanted = wanted if wanted or chosen else allowed
    # The best line on each subject goes first, so that ten fixes cannot crowd out the one blocker.
    best = [entry for subject in audience.cares_about for entry in [e for e in wanted if e.is_about(subject)][:1]]
    for entry in (*best, *wanted[:_MOST_TRIED]):
        take(entry)
    # Themes get their details last, with the room that is left.
    for entry in (each for each in shareable if each.item.parts and without_details(each) in chosen):
        take(entry)
    return _written(builder, chosen, writer, glossary or {}) if writer else builder.of(chosen)


def _told_in(line: Item) -> Sequence[Item]:
    """Return the pieces of work on a line, without a ticket that only titles the others."""
    return line.details if line.theme and line.theme.title else line.pieces


def length(report: Report) -> int:
    """Return the length of all lines and notes, in Chinese characters or the like.

    Links, headings and the author's remarks do not count.
    """
    lines = entries(report, list(report.items), report.language)
    details = (
        text for each in lines for text in (*(one.text for one in each.first_details), each.more(report.language))
    )
    return ceil(sum(map(width, (*(each.text for each in lines), *details))) / 3)


@dataclass(frozen=True)
class _VersionBuilder:
    """Builds an audience's version from any choice of the shareable lines."""

    source: Report
    audience: Audience
    shareable: _Lines

    def of(self, chosen: _Lines) -> Version:
        source, audience = self.source, self.audience
        asked = {*audience.cares_about, *audience.must_include}
        items = [_placed(entry, with_plan=BLOCKER_PLANS in asked) for entry in chosen]
        if audience.conclusion_first:
            items = self._with_conclusion(items)
        reflection = source.reflection if REFLECTION in asked else None
        no_blockers = source.no_blockers and not source.blockers and "blockers" in asked
        has_plan = any(item.blocker and item.blocker.plan for item in items)
        written = {REFLECTION: reflection, BLOCKER_PLANS: has_plan, "blockers": no_blockers}
        unmet = [s for s in audience.must_include if not written.get(s) and not _covers(chosen, s)]
        missing = [s for s in unmet if not _covers(self.shareable, s)]
        shown = {entry.item.id for entry in chosen}
        left_out = sum(shown.isdisjoint(each.id for each in (line, *line.parts)) for line in source.lines)
        notes = {
            Flag.MISSING: _listing(_MISSING, missing),
            Flag.TOO_LONG: _listing(_TOO_LONG, [each for each in unmet if each not in missing]),
            Flag.LEFT_OUT: _LEFT_OUT.fill(n=left_out) if left_out else None,
        }
        about = Field("about", _ABOUT.fill(reader=audience.title))
        noted = [self._note(name, text, about) for name, text in notes.items() if text]
        keys = [item.field for item in items]
        keys += [key for key, remark in ((_RESULTS.key, reflection), (_RISKS.key, no_blockers)) if remark]
        known = {field.key: field for field in (_CONCLUSION, *_FIELDS)}
        fields = (*(known[key] for key in dict.fromkeys(keys)), about)
        used = {each for item in items for each in item.evidence}
        # Built from a list of attributes, so that comments, hints and any private field added later are not copied.
        report = Report(
            **{name: getattr(source, name) for name in _COPIED_ATTRIBUTES},
            id=f"{source.id}-{audience.name}",
            template=Template(audience.name, fields, _RESULTS.key, _RISKS.key),
            items=(*items, *noted),
            evidence=tuple(each for each in source.evidence if each.id in used),
            reflection=reflection,
            no_blockers=no_blockers,
            summary="",
        )
        return Version(report, tuple(missing))

    def _with_conclusion(self, items: Sequence[Item]) -> list[Item]:
        """Return the items opened by the first result and a count of the week, which names blockers only if any."""
        counts = Counter(entry.kind for entry in self.shareable for _ in _told_in(entry.item))
        tally = (_TALLY if counts[Kind.RISK] else _DONE).fill(done=counts[Kind.FINISHED], blocked=counts[Kind.RISK])
        top = next((item for item in items if item.kind is Kind.FINISHED), None)
        opening = [replace(top, field=_CONCLUSION.key)] if top else []
        if counts[Kind.FINISHED] or counts[Kind.RISK]:
            opening.append(self._note(Flag.TALLY, tally, _CONCLUSION))
        return [*opening, *(item for item in items if item is not top)]

    def _note(self, name: Flag, text: Text, field: Field) -> Item:
        content = LineContent(text(self.source.language))
        return Item(name, Kind.ROUTINE, content, impact=Impact.LOW, confidence=1.0, flags=(name,), field=field.key)


def _covers(lines: _Lines, subject: str) -> bool:
    return any(each.is_about(subject) for each in lines)


def _order(entry: ClassifiedItem, audience: Audience) -> tuple[int, int]:
    subjects = (*audience.cares_about, *audience.must_include)
    place = next((at for at, subject in enumerate(subjects) if entry.is_about(subject)), len(subjects))
    return place, -entry.item.impact.level


def _placed(entry: ClassifiedItem, *, with_plan: bool) -> Item:
    item, key = entry.item, next(field.key for field in _FIELDS if entry.kind in field.takes)
    blocker = item.blocker if entry.kind is Kind.RISK else None
    blocker = replace(blocker, plan=None, last_plan=None) if blocker and not with_plan else blocker
    return replace(item, field=key, kind=entry.kind, stage=None, blocker=blocker)


def _listing(sentence: Text, subjects: Sequence[str]) -> Text | None:
    return sentence.fill(subjects=[name_of(each) for each in subjects]) if subjects else None


def _written(builder: _VersionBuilder, chosen: _Lines, writer: Writer, glossary: Mapping[str, str]) -> Version:
    """Return the version with a model's sentences for its reader. A line whose sentence fails keeps its words."""
    audience, plain = builder.audience, builder.of(chosen)
    briefing = Briefing(builder.source, glossary, writer.model.config.send == "details")
    ids = {entry.item.id for entry in chosen}
    spare = 3 * (audience.length - length(builder.of([*map(without_details, chosen)]).report))
    card = Card(audience, [entry for entry in builder.shareable if entry.item.id in ids])
    briefs = card.briefs(briefing, spare)
    try:
        written = (
            writer.write(builder.source.id, briefs, f"audience:{audience.name}", card.check) if briefs else Written()
        )
    except NoCheckerError as error:
        return _with_mode(plain, str(error))
    texts = {each.line: text for each in briefs if (text := written.accepted.get(each.line))}

    def version() -> Version:
        return builder.of(
            [replace(e, item=replace(e.item, model_text=texts.get(e.item.id, e.item.model_text))) for e in chosen]
        )

    # Each sentence fits its share of the room, but a line that got none still shows its details.
    while texts and length(version().report) > audience.length:
        texts.popitem()
    undecided = len(briefs) - len(written.accepted) - len(written.refused)
    reason = describe(len(briefs), len(texts), len(written.refused), undecided, written)
    return replace(_with_mode(version(), reason), steps=written.steps)


def _with_mode(version: Version, reason: str) -> Version:
    mode = Mode("model" if has_model_words(version.report) else "rules", reason)
    return replace(version, report=replace(version.report, mode=mode))
