"""Groups a person's commits, pull requests and releases into pieces of work."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind, Role
from pipeline.domain.item import Impact, Kind
from pipeline.domain.period import Period
from pipeline.drafting.attribute import Contribution, WorkStatus
from pipeline.drafting.describe import describe
from pipeline.drafting.link import anchors_of, link
from pipeline.drafting.rank import ImpactRules
from pipeline.drafting.titles import read_title
from pipeline.drafting.work import MOST_HEADLINES, Work

_A_PROJECT = 20
"""A branch with more headlines than this stays one piece of work: nobody would read them one by one."""
_KINDS = {WorkStatus.FINISHED: Kind.FINISHED, WorkStatus.OPEN: Kind.PLAN, WorkStatus.MERGED: Kind.COLLABORATION}
Anchors = Mapping[str, tuple[Anchor, ...]]


def code_work(
    changes: Sequence[Contribution], period: Period, rules: ImpactRules, *, guess_tickets: bool
) -> list[Work]:
    """Return the pieces of work that the contributions make up, and one for each change merged for someone else."""
    changes = [change for change in changes if not _catches_up(change)]
    own = [change for change in changes if change.status is not WorkStatus.MERGED]
    anchors = anchors_of(own, guess_tickets=guess_tickets)
    works = [
        work
        for group in link(own, lambda change: anchors[change.evidence.id])
        for work in _pieces(group, anchors, period, rules)
    ]
    return works + [_merged_for_others(change, period) for change in changes if change.status is WorkStatus.MERGED]


def _catches_up(change: Contribution) -> bool:
    """Return whether a commit only syncs two branches. Once squashed or cherry-picked, only its subject shows that."""
    return change.evidence.kind == EvidenceKind.COMMIT and read_title(change.evidence.title).catches_up


def _pieces(group: list[Contribution], anchors: Anchors, period: Period, rules: ImpactRules) -> Iterator[Work]:
    """Yield one piece of work for the group's finished part, and one for its open part."""
    ids = {change.evidence.id for change in group}
    # A revert of one's own work of the same week is no work of its own: what counts is whether that work stands.
    main_work = [change for change in group if ids.isdisjoint(change.evidence.undoes)] or group
    statuses = [each for each in WorkStatus if any(change.status is each for change in main_work)]
    statuses = [each for each in statuses if each.stage] or statuses[:1]
    taken: set[Anchor] = set()
    for status in statuses:
        main = [change for change in main_work if change.status is status]
        rest = [change for change in group if change not in main_work or change.status not in statuses]
        if status is WorkStatus.OPEN:
            rest = [
                change for change in rest if WorkStatus.FINISHED not in statuses or change.status is WorkStatus.REBASED
            ]
        elif status is WorkStatus.FINISHED:
            rest = [change for change in rest if change.status not in (WorkStatus.OPEN, WorkStatus.REBASED)]
        for part, support, keys in _split(main, rest, anchors, rules):
            free = tuple(key for key in keys if key not in taken) or (AnchorKind.EVIDENCE.of(part[0].evidence.id),)
            taken.update(free)
            tickets = tuple(filter(None, map(AnchorKind.TICKET.key_in, keys)))
            yield replace(_work(part, support, free, period, rules), tickets=tickets)


def _split(
    main: list[Contribution], rest: list[Contribution], anchors: Anchors, rules: ImpactRules
) -> Iterator[tuple[list[Contribution], list[Contribution], list[Anchor]]]:
    """Yield the parts of a branch as (main contributions, supporting ones, anchors).

    A finished branch with more headlines than a line can name is split, unless it is long enough to be one project.
    """

    def narrow(change: Contribution) -> list[Anchor]:
        return [key for key in anchors[change.evidence.id] if not AnchorKind.BRANCH.key_in(key)]

    can_split = len(main) > 1 and main[0].status is WorkStatus.FINISHED
    if can_split and MOST_HEADLINES < len(describe(main, rules)) <= _A_PROJECT:
        for linked in link(main + rest, narrow):
            if part := [change for change in linked if change in main]:
                keys = dict.fromkeys(key for change in linked for key in narrow(change))
                yield part, [change for change in linked if change not in part], list(keys)
    else:
        yield main, rest, list(dict.fromkeys(key for change in main + rest for key in anchors[change.evidence.id]))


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
    holders = {
        change.holder.id: change.holder for change in main if change.holder and (is_long or _links_to_holder(change))
    }
    evidence = {each.id: each for each in (*holders.values(), *(change.evidence for change in main + support))}
    cited = {each.url or each.id: each for each in (holders.get(s.evidence.part_of or "", s.evidence) for s in main)}
    releases = [each for each in cited.values() if each.kind == EvidenceKind.RELEASE]

    others = []
    if not any(change.role is Role.AUTHOR and (change.leads or not change.holder) for change in main):
        wholes = (change.holder or change.evidence for change in main if not change.leads)
        others = [name for whole in wholes for name in _authors(whole)]
    size = sum(change.evidence.size for change in main)
    weight = best.weight + min(size, 24) ** 0.5 * 3 + (4 if any(each.notes for each in evidence.values()) else 0)
    ended = max(change.at for change in main)
    return Work(
        kind=kind,
        status=status,
        anchors=anchors,
        evidence=tuple(evidence.values()),
        cited=tuple(releases if len(releases) == len(headlines) else cited.values()),
        impact=Impact.LOW if kind is Kind.DOUBTFUL else best.impact,
        weight=weight - (20 if others else 0) - (40 if headlines[0].title.vague and not releases else 0),
        started=min(change.evidence.occurred_at for change in main),
        ended=ended,
        carried=ended < period.start,
        headlines=headlines,
        others=tuple(dict.fromkeys(others)),
    )


def _links_to_holder(change: Contribution) -> bool:
    """Return whether the pull request or squash is a better link than the commit. A branch's merge commit is not."""
    return change.holder is not None and (
        change.holder.kind == EvidenceKind.PULL_REQUEST or change.holder.kind == change.evidence.kind
    )


def _authors(evidence: Evidence) -> list[str]:
    return [actor.name for actor in evidence.actors if actor.role is Role.AUTHOR and not actor.bot]


def _merged_for_others(change: Contribution, period: Period) -> Work:
    evidence = change.evidence
    authors = _authors(evidence)
    return Work(
        kind=Kind.COLLABORATION,
        status=change.status,
        anchors=(AnchorKind.MERGED.of(evidence.id),),
        evidence=(evidence,),
        cited=(evidence,),
        impact=Impact.MEDIUM if authors else Impact.LOW,
        weight=0,
        started=change.at,
        ended=change.at,
        carried=change.at < period.start,
        others=tuple(authors),
    )
