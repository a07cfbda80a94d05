"""One person's week, and the ways to look things up in its snapshots."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from functools import cached_property
from weakref import finalize

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind, Role, Snapshot, Stance, Visibility
from pipeline.domain.item import Claim, Impact, Kind, Stage
from pipeline.domain.people import Person
from pipeline.domain.period import Period, Span
from pipeline.drafting.attribute import WorkStatus, roles_of
from pipeline.drafting.inputs import Rules
from pipeline.drafting.work import Work

KEY = re.compile(r"[A-Za-z][A-Za-z\d]{1,9}-\d+")
# A blocker is a ticket's if it opens with the key. In "waiting for PAY-4" and "PAY-4 blocks me", it is the cause.
_HELD_UP = re.compile(rf"\W*({KEY.pattern})(?!\d|\W*(?:(?:is |still )*block(?:s|ing)\b|(?:阻塞|卡住|挡住)了\w))")


@dataclass
class _Index:
    """Everyone's tickets and pull requests in one snapshot, by anchor."""

    tickets: dict[str, Evidence] = field(default_factory=dict)
    pulls: dict[str, Evidence] = field(default_factory=dict)
    blockers: dict[str, list[Evidence]] = field(default_factory=dict)
    """What was said in the open to hold a ticket up, by the ticket's anchor."""
    has_keys: bool = False


_indexes: dict[int, _Index] = {}


def _index(snapshot: Snapshot) -> _Index:
    """Return the snapshot's index, which everyone who shares the snapshot uses.

    It is cached by identity while the snapshot lives, since hashing a snapshot reads all of it.
    """
    if id(snapshot) not in _indexes:
        index = _Index()
        for each in snapshot.evidence:
            if each.tracking:
                (index.tickets if each.kind == EvidenceKind.TICKET else index.pulls).update(
                    dict.fromkeys(each.anchors, each)
                )
            elif _is_a_shared_blocker(each) and (key := _HELD_UP.match(each.title)):
                index.blockers.setdefault(AnchorKind.TICKET.of(key[1].upper()), []).append(each)
        index.has_keys = any(KEY.fullmatch(each.ref) for each in index.tickets.values())
        _indexes[id(snapshot)] = index
        finalize(snapshot, _indexes.pop, id(snapshot), None)
    return _indexes[id(snapshot)]


def _is_a_shared_blocker(evidence: Evidence) -> bool:
    said = evidence.statement
    return bool(said and said.stance is Stance.BLOCKED and not said.doubtful and evidence.visibility is Visibility.TEAM)


@dataclass(frozen=True)
class Week:
    """One person's period, with the snapshots and rules from which it is drafted."""

    person: Person
    period: Period
    snapshots: Sequence[Snapshot]
    rules: Rules
    claims: frozenset[Claim] = frozenset()
    """What other reports have already reported."""
    carried: Span | None = None
    """The earlier weeks whose unreported work belongs in this one."""

    @cached_property
    def found(self) -> Mapping[str, Evidence]:
        """All evidence that involves the person, by id."""
        found: dict[str, Evidence] = {}
        for evidence in (each for snapshot in self.snapshots for each in snapshot.involving(self.person.accounts)):
            # Two sources may hold the same commit, and only one may have seen it land.
            if evidence.id not in found or (evidence.finished_at and not found[evidence.id].finished_at):
                found[evidence.id] = evidence
        return found

    @cached_property
    def tracked(self) -> Mapping[str, Evidence]:
        """The person's tickets and pull requests as their sources have them now, by id."""
        seen = (each for snapshot in self.snapshots for each in snapshot.involving(self.person.accounts))
        return {each.id: each for each in seen if each.tracking}

    @property
    def unread_sources(self) -> set[str]:
        """The sources that gave nothing. One that does not know the person was read, and is not among them."""
        return {each.status.name for each in self.snapshots if not each.status.state.has_data}

    @cached_property
    def span(self) -> Span:
        return Span(self.period.start, self.period.end)

    @cached_property
    def horizon(self) -> date:
        """The last day of next week."""
        return self.period.shifted(1).last_day

    def today(self, evidence: Evidence) -> date:
        """Return the day on which the evidence was read or, for a week that is over, the day after it."""
        return min(self.period.local(evidence.fetched_at).date(), self.period.last_day + timedelta(days=1))

    def of_kind(self, kind: EvidenceKind) -> list[Evidence]:
        return [each for each in self.found.values() if each.kind == kind]

    def roles(self, evidence: Evidence) -> set[Role]:
        return roles_of(self.person, evidence)

    def is_claimed(self, evidence: Evidence, stage: Stage = Stage.FINISHED) -> bool:
        return Claim(evidence.id, stage) in self.claims

    def is_news(self, evidence: Evidence, at: datetime) -> bool:
        """Return whether something that was finished at that time belongs in this report."""
        late = self.carried is not None and at in self.carried and at < self.span.start
        return (at in self.span or late) and not self.is_claimed(evidence)

    def is_known_to(self, source: str) -> bool:
        """Return whether the source knows an account of the person's.

        If not, a teammate's seeming work may be theirs.
        """
        accounts = self.person.accounts
        return any(
            accounts & each.known_accounts or each.involving(accounts)
            for each in self.snapshots
            if each.status.name == source
        )

    @cached_property
    def tickets(self) -> dict[Anchor, Evidence]:
        """The person's tickets by anchor. Of a tracker and its export, the one that says more counts."""
        found: dict[Anchor, Evidence] = {}
        for each in self.of_kind(EvidenceKind.TICKET):
            rival = found.get(anchor_of(each))
            if each.tracking and each.occurred_at < self.span.end and (not rival or _worth(each) > _worth(rival)):
                found[anchor_of(each)] = each
        return found

    @cached_property
    def tickets_by_ref(self) -> dict[tuple[str, str], Evidence]:
        """The same tickets by source and key. A board's card may have an anchor that is not made from its key."""
        return {(each.source, each.ref): each for each in self.tickets.values()}

    def ticket(self, anchor: Anchor) -> Evidence | None:
        """Return the ticket with this anchor, whoever it belongs to."""
        others = (_index(each).tickets.get(anchor) for each in self.snapshots)
        return self.tickets.get(anchor) or next(filter(None, others), None)

    def said_to_block(self, anchor: str) -> list[Evidence]:
        """Return the remarks, by anyone, which say that this ticket is blocked."""
        return [remark for each in self.snapshots for remark in _index(each).blockers.get(anchor, ())]

    def pull(self, anchors: Iterable[str]) -> Evidence | None:
        """Return a forge's pull request with one of these anchors, whoever wrote it."""
        found = (_index(each).pulls.get(anchor) for anchor in anchors for each in self.snapshots)
        return next(filter(None, found), None)

    @property
    def has_tracker(self) -> bool:
        """Whether a source of keys such as PAY-212 was read in full, and so can say what is no ticket."""
        return any(each.status.state.complete and _index(each).has_keys for each in self.snapshots)

    def work(self, kind: Kind, status: WorkStatus, anchor: Anchor, evidence: Evidence, at: datetime) -> Work:
        """Return a piece of work that rests on one piece of evidence."""
        carried = status.stage is Stage.FINISHED and at < self.span.start
        return Work(kind, status, (anchor,), (evidence,), (evidence,), Impact.MEDIUM, at, at, carried)


def anchor_of(evidence: Evidence) -> Anchor:
    return evidence.anchors[0] if evidence.anchors else AnchorKind.EVIDENCE.of(evidence.id)


def _worth(ticket: Evidence) -> tuple[bool, bool]:
    return ticket.finished_at is not None, ticket.url is not None


def cite(work: Work, evidence: Evidence, *, first: bool = False, claimed: bool = True) -> Work:
    """Return the work with the evidence added. Two sentences of one message or block share one link.

    With `claimed` false the evidence is only context, and a later report may still report it.
    """
    if any(each.id == evidence.id for each in work.evidence):
        return work
    is_new = all((each.url, each.label) != (evidence.url, evidence.label) for each in work.cited)
    link = (evidence,) if is_new else ()
    return replace(
        work,
        evidence=(*work.evidence, evidence),
        cited=(*link, *work.cited) if first else (*work.cited, *link),
        context=work.context if claimed else (*work.context, evidence.id),
    )
