"""Groups a person's commits, pull requests and releases into pieces of work."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.change_type import CHORES
from pipeline.domain.evidence import Evidence, EvidenceKind, Role
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import Impact, Kind
from pipeline.domain.period import Period
from pipeline.domain.theme import Signal, Theme
from pipeline.drafting.attribute import Contribution, WorkStatus
from pipeline.drafting.describe import describe, merge_title
from pipeline.drafting.link import anchors_of, link
from pipeline.drafting.overtaken import without_overtaken
from pipeline.drafting.rank import Rank
from pipeline.drafting.steps import Anchors, Step, split_into_steps, with_follow_ups
from pipeline.drafting.titles import branch_words, read_title
from pipeline.drafting.wording.titles import is_a_name
from pipeline.drafting.work import Work

_KINDS = {WorkStatus.FINISHED: Kind.FINISHED, WorkStatus.OPEN: Kind.ONGOING, WorkStatus.MERGED: Kind.COLLABORATION}


def code_work(
    changes: Sequence[Contribution], period: Period, rules: ImpactRules, *, guess_tickets: bool
) -> list[Work]:
    """Return the pieces of work that the contributions make up, and one for each change merged for someone else."""
    changes = [change for change in changes if not (_catches_up(change) or _is_empty(change))]
    own = [change for change in changes if change.status is not WorkStatus.MERGED]
    anchors = anchors_of(own, guess_tickets=guess_tickets)
    works = [
        work
        for group in with_follow_ups(link(own, lambda change: anchors[change.evidence.id]))
        for work in _pieces(group, anchors, period, rules)
    ]
    works = [replace(work, kind=Kind.ONGOING) if _is_left_unfinished(work, works) else work for work in works]
    works = without_overtaken(works)
    return works + [_merged_for_others(change, period) for change in changes if change.status is WorkStatus.MERGED]


def _is_left_unfinished(work: Work, works: Sequence[Work]) -> bool:
    """Return whether a commit that landed is marked as work in progress, and nothing later changed its files."""
    if work.status is not WorkStatus.FINISHED or not all(each.title.unfinished for each in work.headlines):
        return False
    files = {path for each in work.evidence for path in each.paths}
    later = (other for other in works if other.started > work.started and other.status is WorkStatus.FINISHED)
    is_followed = any(not files.isdisjoint(each.paths) for other in later for each in other.evidence)
    return not (
        is_followed or work.tickets or work.headlines[0].title.vague or any(each.part_of for each in work.evidence)
    )


def _catches_up(change: Contribution) -> bool:
    """Return whether a commit only syncs two branches. Once squashed or cherry-picked, only its subject shows that."""
    return change.evidence.kind == EvidenceKind.COMMIT and read_title(change.evidence.title).catches_up


def _is_empty(change: Contribution) -> bool:
    """Return whether a commit that has not landed changed no file, as one does that only starts a build."""
    evidence = change.evidence
    return evidence.kind == EvidenceKind.COMMIT and not (evidence.paths or evidence.finished_at or change.holder)


def _pieces(group: list[Contribution], anchors: Anchors, period: Period, rules: ImpactRules) -> Iterator[Work]:
    """Yield the pieces of work in the group's finished part, and those in its open part."""
    ids = {change.evidence.id for change in group}
    # A revert of one's own work of the same week is no work of its own: what counts is whether that work stands.
    main_work = [change for change in group if ids.isdisjoint(change.evidence.undoes)] or group
    # Nor is an unmerged commit whose subject has landed: it was left on its branch, or is a copy for another.
    landed = {read_title(each.evidence.title).text for each in main_work if each.status is WorkStatus.FINISHED}
    left_behind = {each.evidence.id for each in main_work if _is_left_behind(each, landed)}
    main_work = [change for change in main_work if change.evidence.id not in left_behind]
    main_ids = {change.evidence.id for change in main_work}
    statuses = [each for each in WorkStatus if any(change.status is each for change in main_work)]
    statuses = [each for each in statuses if each.stage] or statuses[:1]
    taken: set[Anchor] = set()
    for status in statuses:
        main = [change for change in main_work if change.status is status]
        rest = [change for change in group if change.evidence.id not in main_ids or change.status not in statuses]
        if status is WorkStatus.OPEN:
            rest = [
                change for change in rest if WorkStatus.FINISHED not in statuses or change.status is WorkStatus.REBASED
            ]
        elif status is WorkStatus.FINISHED:
            is_open = (WorkStatus.OPEN, WorkStatus.REBASED)
            rest = [change for change in rest if change.status not in is_open or change.evidence.id in left_behind]
        steps = split_into_steps(main, rest, anchors, rules)
        for step in steps:
            free = tuple(key for key in step.anchors if key not in taken)
            taken.update(free)
            work = _work(step, free or (AnchorKind.EVIDENCE.of(step.main[0].evidence.id),), period, rules)
            yield _on_its_branch(work, step.main[0]) if len(steps) > 1 else work


def _is_left_behind(change: Contribution, landed: set[str]) -> bool:
    title, is_bare = read_title(change.evidence.title), not (change.holder or change.evidence).tracking
    return change.status is WorkStatus.OPEN and is_bare and title.text in landed and not title.vague


def _work(step: Step, anchors: tuple[Anchor, ...], period: Period, rules: ImpactRules) -> Work:
    main, status = step.main, step.main[0].status
    headlines = describe(main, rules)
    best = max((each.rank for each in headlines), key=lambda each: each.order)
    # Approving a bot's update makes one its co-author, and is no large piece of work.
    if best.type in CHORES and not any(_authors(change.evidence) for change in main):
        best = Rank(best.type, Impact.LOW, 0, routine=True)
    kind = Kind.ROUTINE if status is WorkStatus.FINISHED and best.routine else _KINDS.get(status, Kind.DOUBTFUL)
    holders = {change.holder.id: change.holder for change in main if change.holder and _links_to_holder(change)}
    evidence = {each.id: each for each in (*holders.values(), *(change.evidence for change in main + step.support))}
    cited = {each.url or each.id: each for each in (holders.get(s.evidence.part_of or "", s.evidence) for s in main)}
    releases = [each for each in cited.values() if each.kind == EvidenceKind.RELEASE]

    others = []
    if not any(map(_is_their_own, main)):
        wholes = (change.holder or change.evidence for change in main if not change.leads)
        others = [name for whole in wholes for name in _authors(whole)]
    ended = max(change.at for change in main)
    return Work(
        kind=kind,
        status=status,
        anchors=anchors,
        evidence=tuple(evidence.values()),
        cited=tuple(releases if len(releases) == len(headlines) else cited.values()),
        impact=Impact.LOW if kind is Kind.DOUBTFUL else best.impact,
        started=min(change.evidence.occurred_at for change in main),
        ended=ended,
        carried=ended < period.start,
        headlines=headlines,
        rank=best,
        tickets=step.tickets,
        others=tuple(dict.fromkeys(others)),
    )


def _on_its_branch(step: Work, change: Contribution) -> Work:
    """Return one of several steps with the branch or pull request that holds it as its theme, if there is one."""
    evidence, holder = change.evidence, change.holder
    keys = (key for key in evidence.anchors if AnchorKind.BRANCH.key_in(key) or AnchorKind.PULL.key_in(key))
    if not (key := next(keys, None)):
        return step
    # The steps of one pull request each link to their commits, and their theme to the pull request.
    if holder and step.cited == (holder,) and holder.kind == EvidenceKind.PULL_REQUEST and key not in step.anchors:
        step = replace(step, cited=tuple(each for each in step.evidence if each.part_of == holder.id) or step.cited)
    name = branch_words(evidence.branch or (holder.branch if holder else ""))
    # A merge's message tells of the branch as done, which is no way to name open work.
    is_told = holder and (holder.kind != EvidenceKind.MERGE or step.status is WorkStatus.FINISHED)
    told = merge_title(holder) if holder and is_told else ""
    if told:
        name = told if is_a_name(told) else ""
    if holder and holder not in step.evidence:
        step = replace(step, evidence=(*step.evidence, holder), context=(holder.id,))
    return replace(step, belongs_to=(Theme(Signal.BRANCH, key, told or name, holder.id if holder else None, name),))


def _is_their_own(change: Contribution) -> bool:
    """Return whether the person wrote the commit, and not as a part of someone else's pull request or squash."""
    is_only_on_a_branch = change.holder is None or change.holder.kind == EvidenceKind.MERGE
    return change.role is Role.AUTHOR and (change.leads or is_only_on_a_branch)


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
        started=change.at,
        ended=change.at,
        carried=change.at < period.start,
        others=tuple(authors),
    )
