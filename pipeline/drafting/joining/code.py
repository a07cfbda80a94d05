"""Merges Git's and a forge's view of a pull request, and ties code to the tickets that a tracker knows."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind, Role, Status
from pipeline.domain.line import Label, LabelKind
from pipeline.drafting.attribute import CODE, WorkStatus
from pipeline.drafting.link import version_in
from pipeline.drafting.week import Week, anchor_of
from pipeline.drafting.work import Work
from pipeline.language.ticket_keys import possible_tickets

_CLOSES = re.compile(r"(?i)\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +#(\d+)")
_REPOSITORY = re.compile(r"https?://[^/]+/(.+?)(?:/-)?/commit/")
_RELEASING = re.compile(r"(?i)(?:release|publish|ship|发布|发版) ?(?:version |版本 ?)?v?[\d.]+ ?(?:版本)?")


def reconcile(week: Week) -> tuple[dict[str, Evidence], set[str | None]]:
    """Return the person's code by id, and the ids of the pull requests and merges that their commits describe."""
    code = [each for each in week.found.values() if each.kind in CODE]
    pulls = {each.id: each for each in code if each.tracking}
    by_hash = {sha: each for each in pulls.values() for sha in each.commits}
    releases = {anchor_of(each): each for each in reversed(code) if each.kind == EvidenceKind.RELEASE}
    found = {each.id: each for each in releases.values()}
    told = _holders_in_git(week)
    replaced: dict[str | None, Evidence] = {}
    from_git = [each for each in code if not each.tracking and each.kind != EvidenceKind.RELEASE]
    for each in sorted(from_git, key=lambda each: each.kind == EvidenceKind.COMMIT):
        pull = replaced.get(each.part_of) or _pull_of(each, by_hash, week)
        if pull is None:
            found[each.id] = each
            continue
        pull = pulls[pull.id] = _as_one(pulls.get(pull.id, pull), each, week)
        if each.kind != EvidenceKind.COMMIT:
            replaced[each.id] = pull
            continue
        if pull.finished_at and pull.finished_at < week.span.end:
            told.add(pull.id)
        is_dropped = pull.tracking and pull.tracking.status is Status.DROPPED
        if not is_dropped and not week.is_claimed(pull):
            found[each.id] = replace(
                each,
                part_of=pull.id,
                anchors=(*each.anchors, anchor_of(pull)),
                # A clone may be behind its forge, and may not recognise a squash.
                finished_at=each.finished_at or pull.finished_at,
            )
    found |= pulls
    tickets = {each.id: tuple(_tickets_of(each, week)) for each in found.values()}
    for each in found.values():
        # A forge names the issues that a pull request closes, but only those that a source has read count.
        own = [anchor for anchor in each.anchors if not (each.tracking and AnchorKind.TICKET.key_in(anchor))]
        anchors = dict.fromkeys([*own, *tickets[each.id], *tickets.get(each.part_of or "", ())])
        found[each.id] = replace(each, anchors=tuple(anchors))
    return found, told


def _holders_in_git(week: Week) -> set[str | None]:
    """Return the ids of the pull requests and merges whose commits Git has."""
    holders: set[str | None] = set()
    for snapshot in week.snapshots:
        own = (each for each in snapshot.involving(week.person.accounts) if not each.tracking)
        if any(each.kind in (EvidenceKind.PULL_REQUEST, EvidenceKind.MERGE) for each in own):
            holders.update(each.part_of for each in snapshot.evidence)
    return holders


def _pull_of(change: Evidence, by_hash: dict[str, Evidence], week: Week) -> Evidence | None:
    numbered = [anchor for anchor in change.anchors if AnchorKind.PULL.key_in(anchor)]
    pull = week.pull(numbered) or by_hash.get(change.ref) or (None if numbered else week.pull(change.anchors))
    # What has landed did so by another way than a pull request that was not merged.
    return None if change.repeats or (pull and change.finished_at and not pull.finished_at) else pull


def _as_one(pull: Evidence, seen: Evidence, week: Week) -> Evidence:
    """Return the forge's pull request with what only Git knows: its fragments, who merged it, an unlinked author."""
    actors = pull.actors
    if Role.AUTHOR in week.roles(seen) and not week.is_known_to(pull.source):
        actors = (*(each for each in actors if each.role is not Role.AUTHOR), *seen.actors[:1])
    if seen.kind == EvidenceKind.COMMIT and seen.part_of:
        return replace(pull, actors=actors)
    mergers = [each for each in seen.actors if each.role is Role.MERGER]
    return replace(pull, actors=(*actors, *mergers), notes=pull.notes or seen.notes)


def _tickets_of(change: Evidence, week: Week) -> Iterator[Anchor]:
    named = [anchor for anchor in change.anchors if AnchorKind.TICKET.key_in(anchor) or AnchorKind.PULL.key_in(anchor)]
    named += map(AnchorKind.TICKET.of, possible_tickets(change.title, change.detail, change.tickets, change.branch))
    if repository := _REPOSITORY.match(change.url or ""):
        numbers = _CLOSES.findall(f"{change.title}\n{change.detail}")
        named += [AnchorKind.TICKET.of(f"{repository[1].lower()}#{number}") for number in numbers]
    if change.kind == EvidenceKind.RELEASE and (version := version_in(change.title)):
        about = (item for item in week.tickets.items() if _RELEASING.fullmatch(item[1].title))
        named += [anchor for anchor, ticket in about if version_in(ticket.title) == version]
    return (anchor_of(ticket) for ticket in map(week.ticket, named) if ticket)


def with_review_state(work: Work, week: Week) -> Work:
    """Label open work that awaits review or fails its checks.

    A pull request that was merged after the week gets no label, since its state at the week's end is unknown.
    """
    if work.status is not WorkStatus.OPEN:
        return work
    states = [each.tracking for each in work.evidence if each.kind == EvidenceKind.PULL_REQUEST and each.tracking]
    states = [each for each in states if each.status is not Status.DONE]
    applies = {
        LabelKind.AWAITING_REVIEW: any(each.status is Status.IN_REVIEW for each in states),
        LabelKind.CHECKS_FAILING: any(each.checks_pass is False for each in states),
    }
    return replace(work, labels=tuple(Label(kind) for kind in applies if applies[kind]))
