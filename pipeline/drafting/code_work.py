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
"""A branch with more steps than this is told as one undertaking: nobody would read them one by one."""
_KINDS = {WorkStatus.FINISHED: Kind.FINISHED, WorkStatus.OPEN: Kind.PLAN, WorkStatus.MERGED: Kind.COLLABORATION}
Anchors = Mapping[str, tuple[Anchor, ...]]


def code_work(shares: Sequence[Contribution], period: Period, rules: ImpactRules, *, guess_tickets: bool) -> list[Work]:
    shares = [share for share in shares if not _catches_up(share)]
    own = [share for share in shares if share.status is not WorkStatus.MERGED]
    anchors = anchors_of(own, guess_tickets=guess_tickets)
    works = [
        work
        for group in link(own, lambda share: anchors[share.evidence.id])
        for work in _pieces(group, anchors, period, rules)
    ]
    return works + [_merged(share, period) for share in shares if share.status is WorkStatus.MERGED]


def _catches_up(share: Contribution) -> bool:
    """A merge between branches that was squashed or picked looks like any other commit."""
    return share.evidence.kind == EvidenceKind.COMMIT and read_title(share.evidence.title).catches_up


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
