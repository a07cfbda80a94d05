"""Which project a piece of work or a typed line belongs to."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from pipeline.domain.changed_files import matches
from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.domain.item import Kind
from pipeline.domain.project import Project, ProjectMatch
from pipeline.drafting.work import Work


def with_projects(works: Sequence[Work], listed: Sequence[Project]) -> list[Work]:
    """Return the work with its project: one that the settings list, else its repository or its tracker's project.

    One repository and one project in a tracker are taken to be the same thing under two names. Where the tracker has
    several, they name the work, since they are how its team divides it.
    """
    own = [work for work in works if work.kind is not Kind.COLLABORATION and not work.set_aside]
    repositories = {name.casefold(): name for work in own if (name := _repository(work))}
    tracked = {name.casefold() for work in own if (name := _tracker_project(work))}
    only_repository = next(iter(repositories.values())) if len(repositories) == 1 else ""

    def project_of(work: Work) -> str:
        if named := next((each.name for each in listed if _is_matched(work, each.match)), None):
            return named
        in_tracker = _tracker_project(work)
        in_tracker = repositories.get(in_tracker.casefold(), in_tracker)
        if len(tracked) > 1:
            return in_tracker or _repository(work)
        return _repository(work) or (in_tracker and (only_repository or in_tracker))

    return [work if work.kind is Kind.COLLABORATION else replace(work, project=project_of(work)) for work in works]


def project_named_in(text: str, names: Iterable[str]) -> str:
    """Return the project that the text names first, or empty text."""
    found = ((re.search(rf"(?i)(?<![a-z\d-]){re.escape(name)}(?![a-z\d-])", text), name) for name in names)
    return min(((match.start(), -len(name), name) for match, name in found if match), default=(0, 0, ""))[2]


def _is_in_a_tracker(evidence: Evidence) -> bool:
    """Return whether it is a ticket outside any repository. A forge's issue is known as “owner/name#12”."""
    return evidence.kind == EvidenceKind.TICKET and not re.search(r"/.+#\d+$", evidence.ref)


def _repository(work: Work) -> str:
    return next((each.project for each in work.evidence if each.project and not _is_in_a_tracker(each)), "")


def _tracker_project(work: Work) -> str:
    return next((each.project for each in work.evidence if each.project and _is_in_a_tracker(each)), "")


def _is_matched(work: Work, match: ProjectMatch) -> bool:
    trackings = [each.tracking for each in work.evidence if each.tracking]
    keys = {key.casefold() for key in (*work.tickets, *(each.parent.ref for each in trackings if each.parent))}
    keys |= {key.rpartition("-")[0] for key in keys}
    labels = {label.casefold() for each in trackings for label in each.labels}
    if keys.intersection(map(str.casefold, match.tickets)) or labels.intersection(map(str.casefold, match.labels)):
        return True
    repos = {name.casefold().rpartition("/")[2] for name in match.repos}
    code = [each for each in work.evidence if not repos or repos & {each.project.casefold(), each.source.casefold()}]
    if match.paths:
        return any(matches(path, match.paths) for each in code for path in each.paths)
    return bool(repos and code)
