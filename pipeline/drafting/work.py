"""From snapshots to a person's pieces of work: attribute, link, rank."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind, Obstacle, Role, Snapshot, stable_id
from pipeline.domain.item import MIN_CONFIDENCE, Claim, Flag, Impact, Kind, Stage
from pipeline.domain.line import Label, LabelKind
from pipeline.domain.people import Person
from pipeline.domain.period import Period, Span
from pipeline.drafting.attribute import CODE, Contribution, WorkStatus, attribute, involving
from pipeline.drafting.describe import Headline, describe
from pipeline.drafting.link import anchors_of, link
from pipeline.drafting.rank import ImpactRules, figures
from pipeline.drafting.titles import read_title
from pipeline.language.text import Text

MOST_HEADLINES = 3
"""How many things one line names."""
_A_PROJECT = 20
"""A branch with more steps than this is told as one undertaking: nobody would read them one by one."""
_KINDS = {WorkStatus.FINISHED: Kind.FINISHED, WorkStatus.OPEN: Kind.PLAN, WorkStatus.MERGED: Kind.COLLABORATION}
_COUNTED = (Kind.ROUTINE, Kind.COLLABORATION)
Anchors = Mapping[str, tuple[Anchor, ...]]
Urgency = tuple[int, int, date]
"""Due or P0, under way, or backlog; then the priority; then the due date."""

CONFIRMED, ATTRIBUTED, HEARSAY, UNSURE = 0.95, 0.9, 0.6, 0.5
"""Confidence: a figure that two sources give; directly attributed work; a figure only said; perhaps not theirs."""


@dataclass(frozen=True)
class Work:
    """One piece of work by identity: a pull request, a ticket, a branch or a patch."""

    kind: Kind
    status: WorkStatus
    anchors: tuple[Anchor, ...]
    evidence: tuple[Evidence, ...]
    cited: tuple[Evidence, ...]
    impact: Impact
    weight: float
    """Its place among work of the same impact."""
    started: datetime
    ended: datetime
    carried: bool
    headlines: tuple[Headline, ...] = ()
    others: tuple[str, ...] = ()
    """The people whose work this person merged, or had a part in."""
    tickets: tuple[str, ...] = ()
    wording: Text | None = None
    """In place of what its headlines would give."""
    terms: tuple[Label, ...] = ()
    """A plan's priority and due date."""
    urgency: Urgency = (1, 2, date.max)
    labels: tuple[Label, ...] = ()
    flags: tuple[Flag, ...] = ()
    confidence: float = ATTRIBUTED
    waits: bool = False
    """It goes to the reference area, and a label or a flag says why."""
    obstacle: Obstacle | None = None
    unshown: tuple[str, ...] = ()
    context: tuple[str, ...] = ()
    """These two are as in `Item`."""

    @property
    def stage(self) -> Stage | None:
        return self.status.stage

    @property
    def stands_alone(self) -> bool:
        """Whether it has words that a shared line would lose."""
        return (
            bool(self.wording or self.terms or self.labels or self.waits or self.obstacle) and self.kind not in _COUNTED
        )

    @property
    def is_loose(self) -> bool:
        """Whether it is a bare commit, with no pull request, branch or ticket to stand for it."""
        return not self.tickets and not any(each.part_of or each.branch for each in self.evidence)


def find_work(
    person: Person,
    period: Period,
    snapshots: Sequence[Snapshot],
    *,
    rules: ImpactRules,
    claims: frozenset[Claim] = frozenset(),
    carried: Span | None = None,
    min_confidence: float = MIN_CONFIDENCE,
    verify_deployments: bool = False,
) -> list[Work]:
    """The person's unclaimed work, the best first. No two pieces share an anchor."""
    found, holders = involving(person, snapshots)
    if any(each.tracking or each.kind not in CODE for snapshot in snapshots for each in snapshot.evidence):
        # A draft from Git alone does not pay for loading this.
        from pipeline.drafting.joining import Week, joined_work

        week = Week(person, period, snapshots, found, rules, claims, carried, verify_deployments)
        works = joined_work(week, holders)
    else:
        works = code_work(attribute(person, period, found, holders, claims, carried), period, rules)
    return sorted((_judged(work, min_confidence) for work in works), key=best_first)


def code_work(
    shares: Sequence[Contribution], period: Period, rules: ImpactRules, *, guess_tickets: bool = True
) -> list[Work]:
    shares = [share for share in shares if not _catches_up(share)]
    own = [share for share in shares if share.status is not WorkStatus.MERGED]
    anchors = anchors_of(own, guess_tickets=guess_tickets)
    works = [
        work
        for group in link(own, lambda share: anchors[share.evidence.id])
        for work in _pieces(group, anchors, period, rules)
    ]
    return works + [_merged(share, period) for share in shares if share.status is WorkStatus.MERGED]


def blocker_anchor(obstacle: Obstacle, blocked: Evidence) -> Anchor:
    return AnchorKind.BLOCKER.of(stable_id(obstacle.url or obstacle.ref or obstacle.title or blocked.id))


def _judged(work: Work, bar: float) -> Work:
    if work.kind is Kind.FINISHED and work.confidence >= HEARSAY and _is_confirmed(work):
        work = replace(work, confidence=CONFIRMED)
    if work.confidence >= bar or work.waits:
        return work
    too_low = LabelKind.LOW_CONFIDENCE.of(f"{work.confidence:g}", f"{bar:g}")
    why = LabelKind.UNCONFIRMED_FIGURE.of() if work.confidence == HEARSAY else too_low
    return replace(work, waits=True, labels=(*work.labels, why), flags=(*work.flags, Flag.LOW_CONFIDENCE))


def _is_confirmed(work: Work) -> bool:
    """Whether two of these give its figures: the code's messages, the diff, a ticket, what people said."""
    words = " ".join(each.title.text for each in work.headlines)
    witnesses: dict[str, str] = {}
    for each in work.evidence:
        kind = EvidenceKind.COMMIT if each.kind in CODE else each.kind
        witnesses[kind] = f"{witnesses.get(kind, '')}\n{each.title}\n{'' if each.statement else each.detail}"
        counted = [f"{each.size} files"] if "files" in words or "文件" in words else []
        if diff := [*(note.text for note in each.notes), *counted]:
            witnesses["diff"] = "\n".join([witnesses.get("diff", ""), *diff])
    stated = figures(words) if len(witnesses) > 1 else set()
    return bool(stated) and sum(stated <= figures(text) for text in witnesses.values()) > 1


def _catches_up(share: Contribution) -> bool:
    """A merge between branches that was squashed or picked looks like any other commit."""
    return share.evidence.kind == EvidenceKind.COMMIT and read_title(share.evidence.title).catches_up


def best_first(work: Work) -> tuple[int, float, datetime]:
    return -list(Impact).index(work.impact), -work.weight, work.started


def _pieces(group: list[Contribution], anchors: Anchors, period: Period, rules: ImpactRules) -> Iterator[Work]:
    """Linked evidence gives one piece for what is finished and one for what is not."""
    ids = {share.evidence.id for share in group}
    # A revert of one's own work of the same week is no work of its own: what counts is whether that work stands.
    telling = [share for share in group if ids.isdisjoint(share.evidence.undoes)] or group
    statuses = [each for each in WorkStatus if any(share.status is each for share in telling)]
    statuses = [each for each in statuses if each.stage] or statuses[:1]
    taken: set[Anchor] = set()
    for status in statuses:
        main = [share for share in telling if share.status is status]
        rest = [share for share in group if share not in telling or share.status not in statuses]
        if status is WorkStatus.OPEN:
            rest = [
                share for share in rest if WorkStatus.FINISHED not in statuses or share.status is WorkStatus.REBASED
            ]
        elif status is WorkStatus.FINISHED:
            rest = [share for share in rest if share.status not in (WorkStatus.OPEN, WorkStatus.REBASED)]
        for part, support, keys in _split(main, rest, anchors, rules):
            free = tuple(key for key in keys if key not in taken) or (AnchorKind.EVIDENCE.of(part[0].evidence.id),)
            taken.update(free)
            tickets = tuple(filter(None, map(AnchorKind.TICKET.key_in, keys)))
            yield replace(_work(part, support, free, period, rules), tickets=tickets)


def _split(
    main: list[Contribution], rest: list[Contribution], anchors: Anchors, rules: ImpactRules
) -> Iterator[tuple[list[Contribution], list[Contribution], list[Anchor]]]:
    """A finished branch that did more than a line can name was not one piece of work, unless it was a project."""

    def narrow(share: Contribution) -> list[Anchor]:
        return [key for key in anchors[share.evidence.id] if not AnchorKind.BRANCH.key_in(key)]

    can_split = len(main) > 1 and main[0].status is WorkStatus.FINISHED
    if can_split and MOST_HEADLINES < len(describe(main, rules)) <= _A_PROJECT:
        for linked in link(main + rest, narrow):
            if part := [share for share in linked if share in main]:
                keys = dict.fromkeys(key for share in linked for key in narrow(share))
                yield part, [share for share in linked if share not in part], list(keys)
    else:
        yield main, rest, list(dict.fromkeys(key for share in main + rest for key in anchors[share.evidence.id]))


def _work(
    main: list[Contribution],
    support: list[Contribution],
    anchors: tuple[Anchor, ...],
    period: Period,
    rules: ImpactRules,
) -> Work:
    status = main[0].status
    headlines = describe(main, rules)
    best = max((each.rank for each in headlines), key=lambda each: each.order)
    kind = Kind.ROUTINE if status is WorkStatus.FINISHED and best.routine else _KINDS.get(status, Kind.DOUBTFUL)
    is_long = len(headlines) > _A_PROJECT
    holders = {share.holder.id: share.holder for share in main if share.holder and (is_long or _is_telling(share))}
    evidence = {each.id: each for each in (*holders.values(), *(share.evidence for share in main + support))}
    cited = {each.url or each.id: each for each in (holders.get(s.evidence.part_of or "", s.evidence) for s in main)}
    releases = [each for each in cited.values() if each.kind == EvidenceKind.RELEASE]

    others = []
    if not any(share.role is Role.AUTHOR and (share.leads or not share.holder) for share in main):
        wholes = (share.holder or share.evidence for share in main if not share.leads)
        others = [name for whole in wholes for name in _authors(whole)]
    size = sum(share.evidence.size for share in main)
    weight = best.weight + min(size, 24) ** 0.5 * 3 + 4 * any(each.notes for each in evidence.values())
    ended = max(share.at for share in main)
    return Work(
        kind=kind,
        status=status,
        anchors=anchors,
        evidence=tuple(evidence.values()),
        cited=tuple(releases if len(releases) == len(headlines) else cited.values()),
        impact=Impact.LOW if kind is Kind.DOUBTFUL else best.impact,
        weight=weight - 20 * bool(others) - 40 * (headlines[0].title.vague and not releases),
        started=min(share.evidence.occurred_at for share in main),
        ended=ended,
        carried=ended < period.start,
        headlines=headlines,
        others=tuple(dict.fromkeys(others)),
    )


def _is_telling(share: Contribution) -> bool:
    """A pull request or a squash is worth a link. The merge of a branch shows less than its commits do."""
    return share.holder is not None and (
        share.holder.kind == EvidenceKind.PULL_REQUEST or share.holder.kind == share.evidence.kind
    )


def _authors(evidence: Evidence) -> list[str]:
    return [actor.name for actor in evidence.actors if actor.role is Role.AUTHOR and not actor.bot]


def _merged(share: Contribution, period: Period) -> Work:
    evidence = share.evidence
    authors = _authors(evidence)
    return Work(
        kind=Kind.COLLABORATION,
        status=share.status,
        anchors=(AnchorKind.MERGED.of(evidence.id),),
        evidence=(evidence,),
        cited=(evidence,),
        impact=Impact.MEDIUM if authors else Impact.LOW,
        weight=0,
        started=share.at,
        ended=share.at,
        carried=share.at < period.start,
        others=tuple(authors),
    )
