"""Decides which code is a person's, and what its status was at the end of their period."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from pipeline.domain.evidence import Evidence, EvidenceKind, Role, Status
from pipeline.domain.item import Claim, Stage
from pipeline.domain.people import Person
from pipeline.domain.period import WEEK, Period, Span

CODE = (EvidenceKind.COMMIT, EvidenceKind.PULL_REQUEST, EvidenceKind.MERGE, EvidenceKind.RELEASE)


class WorkStatus(StrEnum):
    """What had become of a piece of work by the end of the period, or what the person did with it."""

    FINISHED = "finished"
    OPEN = "open"
    MERGED = "merged"
    """Someone else's work, which this person merged."""
    REVIEWED = "reviewed"
    HOSTED = "hosted"
    """A meeting that this person ran."""
    RAISED = "raised"
    """A ticket that this person only opened."""
    CLOSED = "closed"
    """A ticket that was nobody's, and that this person only closed."""
    REVERTED = "reverted"
    COPIED = "copied"
    REBASED = "rebased"

    @property
    def stage(self) -> Stage | None:
        return _STAGES.get(self)


_STAGES = {WorkStatus.OPEN: Stage.STARTED, WorkStatus.RAISED: Stage.STARTED} | dict.fromkeys(
    (WorkStatus.FINISHED, WorkStatus.MERGED, WorkStatus.REVIEWED, WorkStatus.HOSTED, WorkStatus.CLOSED), Stage.FINISHED
)


@dataclass(frozen=True)
class Contribution:
    """A person's part in one piece of evidence."""

    evidence: Evidence
    role: Role
    status: WorkStatus
    at: datetime
    """When it got that status."""
    holder: Evidence | None = None
    """The pull request, merge or squash that it is a part of."""
    leads: bool = False
    """Whether the holder as a whole is this person's work."""
    apart: bool = False
    """It is told in its own words, as one step of its holder."""


def attribute(
    person: Person,
    period: Period,
    found: Mapping[str, Evidence],
    holders: Collection[str | None],
    claims: frozenset[Claim],
    carried: Span | None,
) -> list[Contribution]:
    """Return the person's contributions that belong in this period's report, oldest first.

    `found` is their code by id, and `holders` the pull requests and merges whose commits are in it. Work that another
    report has claimed is left out. Unclaimed work that was finished during `carried` is included.
    """

    def changes(evidence: Evidence) -> Iterator[Contribution]:
        roles = roles_of(person, evidence)
        # Letting a bot's backport through is neither new work nor help for anyone.
        is_echo = evidence.repeats and all(actor.bot for actor in evidence.actors if actor.role is Role.AUTHOR)
        if Role.MERGER in roles and evidence.touched_at and Role.AUTHOR not in roles and not is_echo:
            yield Contribution(evidence, Role.MERGER, WorkStatus.MERGED, evidence.touched_at)
        role = next((each for each in (Role.AUTHOR, Role.COAUTHOR) if each in roles), None)
        # A pull request is told through its commits, where the source has them: this person's may come later.
        speaks_for_itself = evidence.kind == EvidenceKind.COMMIT or not (evidence.id in holders or evidence.repeats)
        if role and speaks_for_itself and (judged := _status_at_end(evidence, period)):
            holder = found.get(evidence.part_of or "")
            yield Contribution(
                evidence, role, *judged, holder, holder is not None and Role.AUTHOR in roles_of(person, holder)
            )

    def is_due(contribution: Contribution) -> bool:
        stage = contribution.status.stage
        if stage is Stage.STARTED and contribution.evidence.tracking:
            return contribution.at in period  # An open pull request is told every week.
        late = (
            carried is not None
            and stage is Stage.FINISHED
            and contribution.at in carried
            and contribution.at < period.start
        )
        return (contribution.at in period or late) and Claim(
            contribution.evidence.id, stage or Stage.FINISHED
        ) not in claims

    due = [contribution for evidence in found.values() for contribution in changes(evidence) if is_due(contribution)]
    return sorted(due, key=lambda contribution: contribution.evidence.occurred_at)


def roles_of(person: Person, evidence: Evidence) -> set[Role]:
    return {actor.role for actor in evidence.actors if not person.accounts.isdisjoint(actor.accounts)}


def _status_at_end(evidence: Evidence, period: Period) -> tuple[WorkStatus, datetime] | None:
    """Return the evidence's status at the period's end and when it got it, or None if there is nothing to report."""
    end = period.end
    undone = sum(moment < end for moment in evidence.reversals) % 2 == 1
    finished = evidence.finished_at
    if finished and finished < end:
        if evidence.repeats:
            return WorkStatus.COPIED, finished
        return WorkStatus.REVERTED if undone else WorkStatus.FINISHED, finished
    if evidence.repeats:
        return None
    if evidence.tracking:
        is_idle = (evidence.touched_at or evidence.occurred_at) < period.start - WEEK
        is_over = is_idle or evidence.tracking.status is Status.DROPPED
        return None if is_over else (WorkStatus.OPEN, max(evidence.occurred_at, period.start))
    if evidence.occurred_at >= period.start:
        return WorkStatus.REVERTED if undone else WorkStatus.OPEN, evidence.occurred_at
    if evidence.kind == EvidenceKind.COMMIT and evidence.touched_at:
        return WorkStatus.REBASED, evidence.touched_at
    return None
