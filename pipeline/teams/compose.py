"""Drafts a team's report from the reports beneath it, and keeps what its lead has changed."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pipeline.authoring.edit import own_line
from pipeline.domain.change_type import Type
from pipeline.domain.evidence import stable_id
from pipeline.domain.item import REFERENCE, REMOVED, Impact, Item, Kind
from pipeline.domain.line import LineState
from pipeline.domain.report import Body, Report
from pipeline.domain.team_week import ProjectStatus
from pipeline.domain.theme import Signal, Theme
from pipeline.drafting.projects import project_named_in
from pipeline.drafting.themes.lines import new_line, without_parts
from pipeline.output.health import MOST_PROJECTS
from pipeline.teams.contributions import Contribution, contributions, shared_work, told_once

MOST_LINES = 25
"""With the opening sentence, the blockers' plans and the projects. Bad news is never folded to keep within it."""
_SHARES = {Kind.PLAN: 0.2, Kind.ONGOING: 0.2}
"""Of the room that the bad news leaves. The results have the rest."""
_LEAST_RESULTS, _MOST_RESULTS, _LEAST_OPEN = 4, 12, 2


@dataclass(frozen=True)
class TeamInputs:
    """All that a team's report is drafted from."""

    reports: Sequence[Report]
    """What its writer reads of each report through the team, in the order in which they were submitted."""
    names: Mapping[str, str]
    """Their authors' names, by id."""
    missing: int
    listed: Sequence[ProjectStatus]
    """The projects that the settings describe."""
    owned: Collection[str] = ()
    """The names of those that belong in the report even in a week without movement."""
    last: Report | None = None

    @property
    def contributions(self) -> list[Contribution]:
        return [each for report in self.reports for each in contributions(report, self.names[report.author])]


def compose_team(report: Report, inputs: TeamInputs) -> Report:
    """Return the team's report drafted from the inputs. Lines that its lead touched stay, while their sources do."""
    assert report.team
    given = inputs.contributions
    kept = [*_still_valid(report, {each.key for each in given})]
    covered = {origin.key for line in kept for piece in line.pieces for origin in piece.drawn_from}
    told = [told_once(group, report) for group in shared_work([each for each in given if each.key not in covered])]
    known = [*(each.name for each in inputs.listed), *(each.item.project for each in given if each.item.project)]
    pieces = [replace(line, project=line.project or project_named_in(line.content.body, known)) for line, _ in told]
    evidence = {each.id: each for each in (*report.evidence, *(each for _, found in told for each in found))}
    team = replace(
        report.team,
        rests_on=tuple(f"{each.id}:{each.revision}" for each in inputs.reports),
        missing=inputs.missing,
        partial=sum(each.has_a_gap for each in inputs.reports),
        projects=_projects(
            report, [*pieces, *(each for line in kept if line.field != REMOVED for each in line.pieces)], inputs
        ),
    )
    drafted = replace(report, team=team, items=tuple(kept), evidence=tuple(evidence.values()), body=Body.WRITTEN)
    items = (*kept, *_arranged(pieces, drafted))
    used = {each for item in items for each in item.evidence}
    return replace(
        drafted,
        items=items,
        evidence=tuple(each for each in evidence.values() if each.id in used),
        projects=tuple(each.name for each in team.projects),
    ).with_sentences_of(report)


def has_lost_a_source(report: Report, inputs: TeamInputs) -> bool:
    """Return whether a line was drawn from one that has since been sent back, withdrawn or changed."""
    current = {each.key for each in inputs.contributions}
    return any(_is_gone(piece, current) for piece in report.pieces)


def without_person(report: Report, person: str) -> Report:
    """Return a team's report without the lines drawn from this person's words and, if they wrote it, their own."""
    is_theirs = report.author == person
    gone = {
        piece.id
        for item in report.items
        for piece in item.pieces
        if any(each.person == person for each in piece.drawn_from) or (is_theirs and not piece.drawn_from)
    }
    # Words for a whole line may tell of the piece that is gone.
    lines = (
        replace(item, author_text=None) if is_theirs or gone & {p.id for p in item.parts} else item
        for item in report.items
    )
    items = tuple(left for line in lines if (left := without_parts(line, gone, report.evidence_by_id)))
    if items == report.items and not is_theirs:
        return report
    used = {each for item in items for each in item.evidence}
    report = replace(report, reflection=None, summary=None) if is_theirs else report
    evidence = tuple(each for each in report.evidence if each.id in used)
    return replace(report, items=items, evidence=evidence, model_summary=None, undoable=())


def _still_valid(report: Report, current: Collection[str]) -> Iterator[Item]:
    """Yield the lead's lines without the pieces whose source is gone. The lead's words for those wait for reference."""
    for line in (each for each in report.items if each.held):
        gone = {piece.id for piece in line.pieces if _is_gone(piece, current)}
        if gone and line.field != REMOVED:
            # The words may hold someone else's, so erasure must still find them.
            origins = tuple(replace(each, key="") for piece in line.pieces for each in piece.drawn_from)
            for words in filter(None, (line.author_text, line.blocker.plan if line.blocker else None)):
                yield replace(own_line(words.removesuffix(line.suffix), REFERENCE, report), drawn_from=origins)
            line = replace(line, author_text=None)
        if left := without_parts(line, gone, report.evidence_by_id):
            yield left


def _is_gone(piece: Item, current: Collection[str]) -> bool:
    return any(each.key and each.key not in current for each in piece.drawn_from)


def _projects(report: Report, pieces: Sequence[Item], inputs: TeamInputs) -> tuple[ProjectStatus, ...]:
    """Return the projects that have work, that the team owns, or that were last reported as in trouble."""

    def of(other: Report | None) -> dict[str, ProjectStatus]:
        return {each.name: each for each in other.team.projects} if other and other.team else {}

    listed, now, last = {each.name: each for each in inputs.listed}, of(report), of(inputs.last)
    below = sorted((each for child in inputs.reports for each in of(child).values() if each.health), key=_level)
    worst = {each.name: each.health for each in below}
    troubled = (name for name, each in last.items() if _level(each) > 0)
    names = dict.fromkeys([*(each.project for each in pieces), *inputs.owned, *worst, *troubled])
    return tuple(
        replace(
            listed.get(name, ProjectStatus(name)),
            health=now[name].health if name in now else None,
            last=last[name].health if name in last else None,
            below=worst.get(name),
        )
        for name in names
        if name
    )


def _level(project: ProjectStatus) -> int:
    return project.health.level if project.health else 0


def _arranged(pieces: Sequence[Item], report: Report) -> Iterator[Item]:
    """Yield the lines: all the bad news, the oldest first, then as much of the rest as there is room for."""
    assert report.team
    keys = {kind: report.template.keys_taking(kind)[0] for kind in (Kind.RISK, Kind.FINISHED, *_SHARES)}
    of_kind = {kind: [replace(e, field=key) for e in pieces if e.kind is kind] for kind, key in keys.items()}
    bad_news = sorted(of_kind[Kind.RISK], key=lambda each: each.blocker.first_seen if each.blocker else "")
    yield from bad_news
    plans = sum(bool(each.blocker and each.blocker.plan) for each in (*bad_news, *report.blockers))
    fixed = 2 + len(bad_news) + plans + len(report.lines) + min(len(report.team.projects), MOST_PROJECTS + 1)
    room = MOST_LINES - fixed  # The two are the opening sentence and the reflection.
    rooms = {kind: min(len(of_kind[kind]), max(_LEAST_OPEN, int(room * share))) for kind, share in _SHARES.items()}
    rooms[Kind.FINISHED] = min(_MOST_RESULTS, max(_LEAST_RESULTS, room - sum(rooms.values())))
    for kind in (Kind.FINISHED, Kind.ONGOING, Kind.PLAN):
        ranked = _ranked(of_kind[kind])
        telling = sum(each.impact is not Impact.LOW for each in ranked)
        count = min(max(telling, _LEAST_RESULTS - 1), max(rooms[kind], 1) - 1)
        # A line that would count one other may as well be that one.
        count += len(ranked) == count + 1
        yield from _by_project(ranked[:count])
        if rest := ranked[count:]:
            line_id = stable_id(report.id, keys[kind], *(each.id for each in report.items))[:12]
            yield new_line(line_id, Theme(Signal.OVERFLOW), rest, report.evidence_by_id)


def _ranked(pieces: Sequence[Item]) -> list[Item]:
    """Return releases, security work and deadlines, then the weightiest. A report's further pieces count for less."""
    seen: Counter[str] = Counter()
    scored: list[tuple[bool, bool, float, int, Item]] = []
    for piece in sorted(pieces, key=lambda each: -each.weight):
        source = piece.drawn_from[0].report
        seen[source] += 1
        has_a_date = any(label.kind.is_a_deadline for label in piece.content.labels)
        is_a_must = has_a_date or piece.type is Type.SECURITY or piece.content.state is LineState.RELEASED
        scored.append((piece.impact is Impact.LOW, not is_a_must, -piece.weight / seen[source], len(scored), piece))
    return [piece for *_, piece in sorted(scored)]


def _by_project(ranked: Sequence[Item]) -> list[Item]:
    places = {name: place for place, name in enumerate(dict.fromkeys(each.project for each in ranked))}
    return sorted(ranked, key=lambda each: places[each.project])
