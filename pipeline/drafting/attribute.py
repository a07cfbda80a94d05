"""Which evidence is a person's, and where it stood at the end of their period."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from pipeline.evidence import COMMIT, Evidence, Role, Snapshot
from pipeline.item import Claim, Stage
from pipeline.people import Person
from pipeline.period import Period, Span


class Standing(StrEnum):
    FINISHED = "finished"
    OPEN = "open"
    MERGED = "merged"
    """Someone else's work, which this person merged."""
    REVERTED = "reverted"
    COPIED = "copied"
    REBASED = "rebased"

    @property
    def stage(self) -> Stage | None:
        return _STAGES.get(self)


_STAGES = {Standing.FINISHED: Stage.FINISHED, Standing.MERGED: Stage.FINISHED, Standing.OPEN: Stage.STARTED}


@dataclass(frozen=True)
class Share:
    """A person's part in one piece of evidence."""

    evidence: Evidence
    role: Role
    standing: Standing
    at: datetime
    """When it came to stand so."""
    holder: Evidence | None = None
    """The pull request, merge or squash that it is a part of."""
    leads: bool = False
    """Whether the holder as a whole is this person's work."""


def attribute(
    person: Person, period: Period, snapshots: Sequence[Snapshot], claims: frozenset[Claim], carried: Span | None
) -> list[Share]:
    # Two sources may hold the same commit, and only one may have seen it land.
    seen = (each for snapshot in snapshots for each in snapshot.involving(person.accounts))
    found: dict[str, Evidence] = {}
    for evidence in seen:
        if evidence.id not in found or (evidence.finished_at and not found[evidence.id].finished_at):
            found[evidence.id] = evidence
    holders = {evidence.part_of for snapshot in snapshots for evidence in snapshot.evidence}

    def shares(evidence: Evidence) -> Iterator[Share]:
        roles = _roles(person, evidence)
        # Letting a bot's backport through is neither new work nor help for anyone.
        is_echo = evidence.repeats and all(actor.bot for actor in evidence.actors if actor.role is Role.AUTHOR)
        if Role.MERGER in roles and evidence.touched_at and Role.AUTHOR not in roles and not is_echo:
            yield Share(evidence, Role.MERGER, Standing.MERGED, evidence.touched_at)
        role = next((each for each in (Role.AUTHOR, Role.COAUTHOR) if each in roles), None)
        # A pull request is told through its commits, where the source has them: this person's may come later.
        speaks_for_itself = evidence.kind == COMMIT or not (evidence.id in holders or evidence.repeats)
        if role and speaks_for_itself and (judged := _judge(evidence, period)):
            holder = found.get(evidence.part_of or "")
            yield Share(evidence, role, *judged, holder, holder is not None and Role.AUTHOR in _roles(person, holder))

    def is_due(share: Share) -> bool:
        stage = share.standing.stage
        late = carried is not None and stage is Stage.FINISHED and share.at in carried and share.at < period.start
        return (share.at in period or late) and Claim(share.evidence.id, stage or Stage.FINISHED) not in claims

    due = [share for evidence in found.values() for share in shares(evidence) if is_due(share)]
    return sorted(due, key=lambda share: share.evidence.occurred_at)


def _roles(person: Person, evidence: Evidence) -> set[Role]:
    return {actor.role for actor in evidence.actors if not person.accounts.isdisjoint(actor.accounts)}


def _judge(evidence: Evidence, period: Period) -> tuple[Standing, datetime] | None:
    end = period.end
    undone = sum(moment < end for moment in evidence.reversals) % 2 == 1
    finished = evidence.finished_at
    if finished and finished < end:
        return Standing.COPIED if evidence.repeats else Standing.REVERTED if undone else Standing.FINISHED, finished
    if evidence.repeats:
        return None
    if evidence.occurred_at >= period.start:
        return Standing.REVERTED if undone else Standing.OPEN, evidence.occurred_at
    if evidence.kind == COMMIT and evidence.touched_at:
        return Standing.REBASED, evidence.touched_at
    return None
