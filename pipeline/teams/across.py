"""Several teams' reports, arranged by project. A project that spans teams is there once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from pipeline.domain.item import DONE, Item
from pipeline.domain.report import Report
from pipeline.domain.team_week import Health, ProjectStatus
from pipeline.language.text import Text
from pipeline.output.health import Assessment, assess, pieces_of

_MOST_RESULTS = 2
_Line = tuple[Report, Item]


@dataclass(frozen=True)
class ProjectAcrossTeams:
    status: ProjectStatus
    """With the worst health that any team's lead gave it. Its name is empty for bad news that is in no project."""
    teams: Sequence[tuple[str, Health | None]]
    bad_news: Sequence[_Line]
    results: Sequence[_Line] = ()
    signs: Sequence[Text] = ()
    """Slips and the like, which its bad news does not tell."""

    @property
    def is_troubled(self) -> bool:
        return bool(self.bad_news) or _level(self.status.health) > 0


def by_project(reports: Sequence[Report]) -> list[ProjectAcrossTeams]:
    """Return the projects, those that stand worst first."""
    assessed: dict[str, list[tuple[Report, Assessment]]] = {}
    for report in reports:
        for each in assess(report):
            assessed.setdefault(each.project.name.casefold(), []).append((report, each))
    projects = [*map(_across, assessed.values())]
    placed = {
        item.id
        for report, each in (p for group in assessed.values() for p in group)
        for item in pieces_of(report, each.project)
    }
    if loose := [(report, item) for report in reports for item in report.blockers if item.pieces[0].id not in placed]:
        teams = [(name, None) for name in dict.fromkeys(report.author_name for report, _ in loose)]
        projects.append(ProjectAcrossTeams(ProjectStatus(""), teams, _once(loose)))
    return sorted(projects, key=lambda each: (-_level(each.status.health), -len(each.bad_news), -len(each.teams)))


def _across(assessed: Sequence[tuple[Report, Assessment]]) -> ProjectAcrossTeams:
    statuses = [each.project for _, each in assessed]
    lines = [
        (report, line)
        for report, each in assessed
        for line in report.lines
        if line.pieces[0] in pieces_of(report, each.project) and not (line.theme and line.theme.signal.only_counts)
    ]
    results = sorted((each for each in lines if each[0].template.kind_of(each[1]) in DONE), key=lambda e: -e[1].weight)
    return ProjectAcrossTeams(
        replace(statuses[0], health=_worst(e.health for e in statuses), last=_worst(e.last for e in statuses)),
        [(report.author_name, each.project.health) for report, each in assessed],
        _once([(report, line) for report, line in lines if line in report.blockers]),
        _once(results)[:_MOST_RESULTS],
        [*dict.fromkeys(text for _, each in assessed for text in each.slips)],
    )


def _once(lines: Sequence[_Line]) -> list[_Line]:
    """Return the lines without those that tell the same work as an earlier team's."""
    kept: list[_Line] = []
    for report, line in lines:
        if not any(other is not report and set(line.anchors) & set(told.anchors) for other, told in kept):
            kept.append((report, line))
    return kept


def _worst(healths: Iterable[Health | None]) -> Health | None:
    return max(filter(None, healths), key=_level, default=None)


def _level(health: Health | None) -> int:
    return health.level if health else 0
