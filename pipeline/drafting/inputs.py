"""What a draft is made from, besides the sources' snapshots."""

from collections.abc import Callable
from dataclasses import dataclass

from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import MIN_CONFIDENCE, Claim, Impact
from pipeline.domain.people import Account
from pipeline.domain.period import Period, Span
from pipeline.domain.project import Project
from pipeline.domain.report import Report
from pipeline.drafting.notes import Note


@dataclass(frozen=True)
class Rules:
    """The settings that steer drafting."""

    impact: ImpactRules
    quiet_below: Impact = Impact.MEDIUM
    min_confidence: float = MIN_CONFIDENCE
    verify_deployments: bool = False
    projects: tuple[Project, ...] = ()
    may_be_quiet: bool = True
    """False for someone who writes no code: most of their work leaves no trace, so they are asked about it."""


@dataclass(frozen=True)
class History:
    """What earlier reports, drafts and notes mean for this draft."""

    claims: frozenset[Claim] = frozenset()
    """What their reports for other periods have reported."""
    carried: Span | None = None
    """The earlier weeks whose unreported work belongs in this one."""
    unreported: tuple[Period, ...] = ()
    """The weeks in `carried` that have no submitted report. Their work goes to the reference area."""
    notes: tuple[Note, ...] = ()
    last: Report | None = None
    """The last submitted report. Its plan and blockers carry forward."""
    unsent: tuple[Report, ...] = ()
    """Earlier drafts that were skipped or left open, newest first. The author's edits in them carry over."""
    has_owner: Callable[[Account], bool] = lambda _: False
    """Whether an account is known to be someone's."""
    asked: frozenset[Account] = frozenset()
    """The addresses that they have been asked about, and have not answered for."""
    disputed: frozenset[Account] = frozenset()
    """The addresses that both they and someone else claim."""
    disowned: frozenset[Account] = frozenset()
    """The addresses that they, or their lead, said are not theirs."""

    @property
    def unreported_notes(self) -> list[Note]:
        return [note for note in self.notes if note.claim not in self.claims]
