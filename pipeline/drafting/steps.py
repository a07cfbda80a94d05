"""Splits a branch or a ticket into the things that it did, and finds a place for commits that say nothing."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.changed_files import is_written
from pipeline.domain.evidence import EvidenceKind, Role
from pipeline.domain.impact_rules import ImpactRules
from pipeline.drafting.attribute import Contribution
from pipeline.drafting.describe import describe, is_informative, names_its_commits, title_of
from pipeline.drafting.link import link

Anchors = Mapping[str, tuple[Anchor, ...]]
"""By evidence id."""


class Step(NamedTuple):
    """The commits of one piece of work."""

    main: list[Contribution]
    support: list[Contribution]
    """Copies and reverts, which are evidence for it and add nothing to its words."""
    anchors: list[Anchor]
    tickets: tuple[str, ...]
    """The keys that its own commits name, without those of the chores that go with it."""


def split_into_steps(
    main: list[Contribution], rest: list[Contribution], anchors: Anchors, rules: ImpactRules
) -> list[Step]:
    """Return a step for each pull request, and each commit that says something, or one for all if there are no two.

    Chores and vague commits go with a step that has their ticket, or else changed the same files.
    """

    sizes = Counter(change.evidence.part_of for change in main)

    def is_apart(change: Contribution) -> bool:
        return bool(change.holder and not (change.leads and names_its_commits(change.holder, sizes[change.holder.id])))

    def own_anchors(change: Contribution) -> list[Anchor]:
        shared = [AnchorKind.BRANCH, AnchorKind.TICKET, *([AnchorKind.PULL] if is_apart(change) else [])]
        return [key for key in anchors[change.evidence.id] if not any(kind.key_in(key) for kind in shared)]

    def tickets(changes: Sequence[Contribution]) -> tuple[str, ...]:
        keys = (AnchorKind.TICKET.key_in(key) for each in changes for key in anchors[each.evidence.id])
        return tuple(dict.fromkeys(filter(None, keys)))

    every_anchor = dict.fromkeys(key for each in main + rest for key in anchors[each.evidence.id])
    whole = Step(main, rest, list(every_anchor), tickets(main + rest))
    if len(main) < 2 or not main[0].status.stage:
        return [whole]
    main_ids = {change.evidence.id for change in main}
    steps, minor = list[Step](), list[Step]()
    for linked in link(main + rest, own_anchors):
        own = [replace(change, apart=is_apart(change)) for change in linked if change.evidence.id in main_ids]
        support = [change for change in linked if change.evidence.id not in main_ids]
        step = Step(
            own, support, list(dict.fromkeys(key for change in linked for key in own_anchors(change))), tickets(linked)
        )
        is_a_pull = any(AnchorKind.PULL.key_in(key) for key in step.anchors)
        (steps if own and (is_a_pull or any(map(is_informative, describe(own, rules)))) else minor).append(step)
    if len(steps) < 2:
        return [whole]
    owners = {path: step for step in steps for path in _files(step.main)}
    for each in minor:
        same_ticket = (step for step in steps if set(step.tickets) & set(each.tickets))
        step = next(same_ticket, None) or next((owners[path] for path in _files(each.main) if path in owners), steps[0])
        step.main.extend(each.main)
        step.support.extend(each.support)
        step.anchors.extend(each.anchors)
    return steps


def with_follow_ups(groups: Sequence[list[Contribution]]) -> list[list[Contribution]]:
    """Return the groups with each bare commit that says nothing, such as “fix”, joined to the work that it follows.

    That is the latest work before it that changed most of the same files and stands as it does.
    """
    result: list[list[Contribution]] = []
    last_changed: dict[tuple[str, str, str], int] = {}
    for group in groups:
        first = group[0]
        files = [(first.evidence.source, first.status.value, path) for path in _files(group)]
        is_bare = first.evidence.kind == EvidenceKind.COMMIT and not (first.holder or first.evidence.branch)
        if is_bare and all(title_of(each.evidence).vague for each in group):
            earlier = Counter(last_changed[each] for each in files if each in last_changed).most_common(1)
            if earlier and 2 * earlier[0][1] >= len(files) and not title_of(first.evidence).ticket:
                result[earlier[0][0]] += group
                continue
        elif first.role is Role.AUTHOR:
            last_changed |= dict.fromkeys(files, len(result))
        result.append(list(group))
    return result


def _files(changes: Sequence[Contribution]) -> list[str]:
    return list(dict.fromkeys(path for each in changes for path in each.evidence.paths if is_written(path)))
