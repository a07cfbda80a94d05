"""The lines that submitted reports give to their team's, and how those about the same work become one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.change_type import Type
from pipeline.domain.evidence import Evidence, EvidenceKind, stable_id
from pipeline.domain.item import DONE, OPEN, Blocker, Flag, Impact, Item, Kind
from pipeline.domain.line import Label, LabelKind, LineContent, LineState, Prefix
from pipeline.domain.report import Report
from pipeline.domain.team_week import PASSED_UP, Origin
from pipeline.domain.theme import STEPS_OF, Signal
from pipeline.drafting.notes import tells_of_a_risk
from pipeline.drafting.themes.lines import as_detail
from pipeline.drafting.themes.words import size, tokens
from pipeline.drafting.wording.titles import uncapitalised
from pipeline.language.text import Language, Text, is_chinese, normalise
from pipeline.output.links import Link, with_typed_links
from pipeline.output.outline import Entry, entries

_MOST_LINKS, _MOST_JOINED = 3, 2
_TYPED_WEIGHT = 25
"""What someone troubled to write down weighs as much as a feature of a few hundred lines."""
_LEAST_WORDS = 3
_NEW_THINGS = 1.5
"""Those above a team care more for what is new than for what was mended."""
_CAVEATS = (
    LabelKind.UNFINISHED,
    LabelKind.PART_OF_TICKET,
    LabelKind.PART_OF_THEIR_TICKET,
    LabelKind.CARRIED,
    LabelKind.ONCE_UNBLOCKED,
    LabelKind.IN_REVIEW,
    LabelKind.RELEASES,
)
"""With the weighty ones, the labels without which a line would say too much."""
_SAME_WORK = (AnchorKind.TICKET, AnchorKind.PULL, AnchorKind.RELEASE, AnchorKind.BLOCKER, AnchorKind.LINE)
_STATED = (Signal.EPIC, Signal.TICKET, Signal.BRANCH)
_TITLED = Text("{title}: {first}", "{title}：{first}")
_MORE = Text("and {n} more", "另有 {n} 项")


@dataclass(frozen=True)
class Contribution:
    """One line of a submitted report, as far as it may be passed on: its words, its links and its people."""

    item: Item
    """Its title is the line's words, and its anchors are hashed."""
    examples: tuple[str, ...]
    """What a theme's title stands for."""
    links: tuple[Link, ...]
    size: int
    """How many pieces of work it holds."""

    @property
    def key(self) -> str:
        return self.item.drawn_from[0].key


def contributions(report: Report, writer_name: str) -> Iterator[Contribution]:
    """Yield what the report's lines tell. Those that only count routine, and reviews of others' work, tell nothing."""
    # What had no room in its own report may have some here, and is counted in any case.
    unfolded = (each for line in report.lines for each in (line.pieces if _is_overflow(line) else [line]))
    lines = [line for line in unfolded if line.author_text or not _only_counts(line, report)]
    places: dict[str, int] = {}
    for line, entry in zip(lines, entries(report, lines, report.language), strict=True):
        places[line.field] = places.get(line.field, 0) + 1
        content = _content(line, entry, report)
        kind = _kind_of(line, report)
        key = stable_id(report.id, line.id, content.text, kind, repr(line.blocker), *(e.text for e in entry.details))
        origins = [origin for piece in line.pieces for origin in piece.drawn_from]
        origins = [replace(each, key=key) for each in origins] or [Origin(key, report.id, report.author, writer_name)]
        blocker = replace(line.blocker, last_plan=None) if line.blocker else Blocker(report.period.id)
        item = Item(
            key[:12],
            kind,
            content,
            impact=_impact(line, report),
            anchors=_identities(line, content),
            blocker=blocker if kind is Kind.RISK else None,
            since=line.since if kind in OPEN else None,
            type=line.type,
            weight=_weight(line, report, places[line.field]),
            project=line.project,
            drawn_from=tuple(dict.fromkeys(origins)),
        )
        yield Contribution(item, _examples(line, entry), _links(entry), len(line.pieces))


def shared_work(given: Sequence[Contribution]) -> list[list[Contribution]]:
    """Group the contributions that tell the same work in the same state. Two lines of one report stay apart."""
    groups: list[list[Contribution]] = []
    first_with: dict[tuple[Kind, Anchor], list[Contribution]] = {}
    for each in given:
        keys = [(each.item.kind, anchor) for anchor in each.item.anchors]
        others = (first_with[key] for key in keys if key in first_with)
        group = next((group for group in others if not any(_same_report(each, other) for other in group)), None)
        if group is None:
            groups.append(group := [])
        group.append(each)
        first_with.update({key: group for key in keys if key not in first_with})
    return groups


def told_once(group: Sequence[Contribution], team: Report) -> tuple[Item, list[Evidence]]:
    """Return the team's line for work that these contributions share, and its evidence.

    The evidence has the line's own words as its title, so no source's title is passed on.
    """
    ranked = sorted(group, key=lambda each: (each.item.impact is Impact.LOW, -each.item.weight))
    head, items = ranked[0].item, [each.item for each in ranked]
    origins = tuple(origin for item in items for origin in item.drawn_from)
    content, told = _joined(ranked, team.language)
    blockers = [item.blocker for item in items if item.blocker]
    began = min([*(each.first_seen for each in blockers), *(i.since for i in items if i.since)], default=team.period.id)
    people = {origin.name.casefold(): origin.name for each in told for origin in each.item.drawn_from}
    names = Label(LabelKind.RAISED_BY if blockers else LabelKind.BY, tuple(people.values()))
    age = [Label(LabelKind.OPEN_FOR, count=weeks)] if (weeks := team.period.weeks_since(began)) > 0 else []
    # A line that its lead merged or reworded may name its people already.
    is_named = all(name in content.body for name in people.values())
    labels = (
        *dict.fromkeys(label for item in items for label in item.content.labels),
        *age,
        *([] if is_named else [names]),
    )
    content = replace(content, language=team.language, labels=labels)
    links = [*dict.fromkeys(link for n in range(_MOST_LINKS) for each in told for link in each.links[n : n + 1])]
    evidence = [_evidence(group[0].key, content.body, link, team) for link in links[:_MOST_LINKS] or [Link("", None)]]
    line = replace(
        head,
        id=group[0].item.id,
        content=content,
        impact=max((item.impact for item in items), key=lambda each: each.level),
        evidence=tuple(each.id for each in evidence),
        cited=tuple(each.id for each in evidence if each.label),
        anchors=tuple(dict.fromkeys(anchor for item in items for anchor in item.anchors)),
        blocker=_one_blocker(blockers, began),
        since=began if age and not blockers else None,
        weight=head.weight + sum(item.weight for item in items[1:]) / 2,
        drawn_from=origins,
    )
    return line, evidence


def _is_overflow(line: Item) -> bool:
    return line.theme is not None and line.theme.signal is Signal.OVERFLOW and not line.author_text


def _only_counts(line: Item, report: Report) -> bool:
    is_counted = line.theme is not None and line.theme.signal.only_counts
    return is_counted or (report.template.kind_of(line) is Kind.COLLABORATION and not _is_typed(line, report))


def _is_typed(line: Item, report: Report) -> bool:
    return bool(line.author_text) or any(each.kind == EvidenceKind.NOTE for each in report.evidence_of(line))


def _kind_of(line: Item, report: Report) -> Kind:
    """Return how the line stands. Someone's own words about a slip are bad news in whichever field they are."""
    kind = report.template.kind_of(line)
    if line in report.blockers or kind is Kind.RISK or (line.author_text and tells_of_a_risk(line.author_text)):
        return Kind.RISK
    return Kind.FINISHED if kind in (*DONE, Kind.COLLABORATION) else kind


def _content(line: Item, entry: Entry, report: Report) -> LineContent:
    if line.author_text:
        return LineContent(with_typed_links(line.author_text, report.evidence)[0].removesuffix(line.suffix))
    labels = tuple(each for each in line.content.labels if each.kind.is_weighty or each.kind in _CAVEATS)
    if line.model_text:
        return LineContent(line.model_text, labels=tuple(e for e in labels if not e.is_told_by(line.model_text)))
    # The examples that follow an area's name say more than its count does.
    is_an_area = line.theme and not line.head and line.theme.signal in (Signal.SCOPE, Signal.WORD)
    title = line.theme.title if line.theme and is_an_area and entry.first_details else line.content.title
    return replace(line.content, title=title, labels=labels)


def _examples(line: Item, entry: Entry) -> tuple[str, ...]:
    # A title that someone gave to the whole of the work says more than any of its steps.
    is_titled = line.theme and line.theme.signal in STEPS_OF and size(tokens(line.content.title)) >= _LEAST_WORDS
    if line.origin != "rules" or line.head or is_titled:
        return ()
    words = {part.id: part.author_text or _as_example(as_detail(part, line).content) for part in line.parts}
    return tuple(words[each.item] for each in entry.first_details)


def _as_example(content: LineContent) -> str:
    """Return the words that can follow a title and its colon. “Fixed:” changes what they mean, and “New:” does not."""
    return replace(content, scope="", prefix=None if content.prefix is Prefix.FEATURE else content.prefix).body


def _links(entry: Entry) -> tuple[Link, ...]:
    links = (*entry.links, *(link for detail in entry.details for link in detail.links[:1]))
    return tuple(dict.fromkeys(replace(link, is_typed=False) for link in links))


def _identities(line: Item, content: LineContent) -> tuple[Anchor, ...]:
    """Return what another line about the same work would share. It is hashed, since a branch's name says things."""
    themes = [each.key for each in (line.theme, *line.belongs_to) if each and each.signal in _STATED and each.key]
    own = [] if line.parts else [a for a in line.anchors if any(kind.key_in(a) for kind in _SAME_WORK)]
    if line.drawn_from:
        return line.anchors
    same_words = f"{line.project} {normalise(content.body)}"
    return tuple(
        AnchorKind.LINE.of(stable_id(each)) for each in dict.fromkeys([*themes, *own, *line.cited[:1], same_words])
    )


def _impact(line: Item, report: Report) -> Impact:
    """Return how much a line says to someone outside the work. “Fixed db” says little, however large the change was."""
    if line.drawn_from and line not in report.lines:
        # Its own team only counted it.
        return line.impact
    if _is_typed(line, report) or line.drawn_from or line.content.state is LineState.RELEASED:
        return max(line.impact, Impact.MEDIUM, key=lambda each: each.level)
    has_a_title = bool(line.parts) and not line.head
    words = size(tokens(line.model_text or line.content.title)) + bool(line.content.scope)
    is_a_means = line.type in (Type.TESTS, Type.DOCS, Type.BUILD, Type.DEPENDENCIES, Type.STYLE) and not line.parts
    is_vague = (
        is_a_means
        or Flag.UNNAMED in line.flags
        or (words < _LEAST_WORDS and line.impact is not Impact.HIGH and not has_a_title)
    )
    return Impact.LOW if is_vague and line.kind in DONE else line.impact


def _weight(line: Item, report: Report, place: int) -> float:
    """Return how much the line matters to the team. What its author put first counts for more."""
    weight = line.weight or (_TYPED_WEIGHT if line.author_text or line.content.state is LineState.RELEASED else 1)
    is_key = line.field == next(iter(report.template.keys_taking(Kind.FINISHED)), "")
    weight *= _NEW_THINGS if line.type is Type.FEATURE else 1
    return weight * (2 if line.impact is Impact.HIGH else 1) * (1 + 1 / place if is_key else 1)


def _same_report(one: Contribution, other: Contribution) -> bool:
    return one.item.drawn_from[0].report == other.item.drawn_from[0].report


def _joined(ranked: Sequence[Contribution], language: Language) -> tuple[LineContent, Sequence[Contribution]]:
    """Return the words of the weightiest with what the others add, and those whose work the words then tell."""
    content = ranked[0].item.content
    same = [each for each in ranked if normalise(each.item.content.body) == normalise(content.body)]
    others = [each for each in ranked if each not in same and each.item.impact is not Impact.LOW]
    if ranked[0].item.blocker:
        return content, ranked
    examples = [each.examples[n] for n in range(_MOST_JOINED) for each in same if n < len(each.examples)]
    if examples and not others:
        first, *second = [*dict.fromkeys(examples)][:_MOST_JOINED]
        untold = sum(each.size for each in same) - 1 - len(second)
        title = _TITLED("zh" if is_chinese(first) else "en", title=content.title, first=uncapitalised(first))
        more = [_MORE(language, n=untold)] if untold > 0 else []
        return replace(content, title=title, details=(*map(uncapitalised, second), *more)), same
    added = [*dict.fromkeys(uncapitalised(each.item.content.body) for each in others)]
    more = [_MORE(language, n=len(added) - 1)] if len(added) > 1 else []
    return replace(content, details=(*content.details, *added[:1], *more)), [*same, *others]


def _one_blocker(blockers: Sequence[Blocker], first_seen: str) -> Blocker | None:
    if not blockers:
        return None
    owner, expected, plan = (
        next(filter(None, (getattr(e, name) for e in blockers)), None) for name in ("owner", "expected", "plan")
    )
    return Blocker(first_seen, owner, expected, plan)


def _evidence(key: str, words: str, link: Link, team: Report) -> Evidence:
    identity, at = stable_id(key, link.label, link.url or ""), team.period.start
    return Evidence(identity, PASSED_UP, EvidenceKind.REMARK, link.label, words, link.label, link.url, at, at)
