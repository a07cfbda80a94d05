"""Tickets as lines: alone, or at the head of the code that was written for them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.change_type import Type
from pipeline.domain.evidence import CLOSED, UNDER_WAY, Evidence, EvidenceKind, Role, Status, changed_lines
from pipeline.domain.item import OPEN, Flag, Impact, Kind, Stage
from pipeline.domain.line import Label, LabelKind
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.describe import Headline
from pipeline.drafting.joining import plan
from pipeline.drafting.joining.blockers import blockers
from pipeline.drafting.joining.plan import status_at_end, tracking_of
from pipeline.drafting.rank import rank
from pipeline.drafting.titles import read_title, type_named
from pipeline.drafting.week import Week, anchor_of, cite
from pipeline.drafting.work import Urgency, Work
from pipeline.language.measurements import is_measured
from pipeline.language.text import Text

_OWNERS = {Role.ASSIGNEE, Role.TESTER}
_Steps = Counter[tuple[Anchor, WorkStatus]]
"""How many pieces of code of each status were written for each ticket."""

_QUOTED = Text("“{title}”", "“{title}”")
_TEST = Text("Test “{title}”", "测试“{title}”")
_WORKED_ON = Text("Worked on “{title}”", "参与“{title}”")
_MORE_UNSURE = Text(
    "{n} more {n:ticket|tickets} in {sources} whose status may not mean done",
    "{sources} 中另有 {n} 个工单无法从状态确定是否完成",
)
_MORE_OPEN = Text("{n} more open {n:ticket|tickets} in {sources}", "{sources} 中另有 {n} 个未完成的工单")
_MORE_UNDATED = Text(
    "{n} more {n:ticket|tickets} in {sources} marked as done, with no date",
    "{sources} 中另有 {n} 个工单已标记完成，但没有完成时间",
)


def with_tickets(code: Sequence[Work], changes: Iterable[Evidence], week: Week) -> list[Work]:
    """Return the code joined to its tickets, and work for the person's other tickets and their blockers.

    `changes` is all the person's code in the snapshots, reported before or not.
    """
    own = {anchor: each for anchor, each in week.tickets.items() if week.roles(each) & _OWNERS}
    undeployed = {
        anchor for each in changes if each.tracking and each.tracking.deployed is False for anchor in each.anchors
    }
    works: list[Work] = []
    told: set[str] = set()
    # A ticket with several pieces of code is a piece of its own, which will head their theme.
    steps = Counter((AnchorKind.TICKET.of(key), work.status) for work in code for key in work.tickets)
    for work in code:
        tickets = list(filter(None, (week.ticket(AnchorKind.TICKET.of(key)) for key in work.tickets)))
        sole = [each for each in tickets if anchor_of(each) not in told and steps[anchor_of(each), work.status] < 2]
        heads = [each for each in sole if _heads(each, work, week)]
        told.update(map(anchor_of, heads))
        works.append(_join(work, tickets, heads, week))

    rest: defaultdict[str, list[Evidence]] = defaultdict(list)
    begun = {AnchorKind.TICKET.of(key) for work in code for key in work.tickets if work.stage}
    for anchor, ticket in own.items():
        if anchor not in told:
            outcome = _outcome(ticket, week, begun=anchor in begun)
            has_landed = outcome == "undated" and steps[anchor, WorkStatus.FINISHED] > 1
            rest["finished" if has_landed else outcome].append(ticket)
    works += [_finished(_alone(each, Kind.FINISHED, week), [each], week) for each in rest["finished"]]
    works = [_hold_if_undeployed(work, undeployed) for work in works] if week.rules.verify_deployments else works
    works += _undated(rest["undated"], week)
    works += _unsure(rest["unsure"], week)
    works += _plan(rest["planned"], sum(work.kind in OPEN for work in works), begun, steps, week)

    planned = [each for work in works if work.kind in OPEN and not work.set_aside for each in work.evidence]
    # Work that is held up lies untouched for that very reason.
    waiting = [each for each in own.values() if tracking_of(each).obstacles and _is_held_up(each, week)]
    tracked = (each for each in (*planned, *waiting) if each.tracking)
    works += blockers(
        (each for each in tracked if each.kind == EvidenceKind.PULL_REQUEST or _is_assignee(each, week)), week
    )
    return [*works, *_raised_or_closed({each.id for work in works for each in work.evidence}, week)]


def _is_assignee(ticket: Evidence, week: Week) -> bool:
    return Role.ASSIGNEE in week.roles(ticket)


def _is_held_up(ticket: Evidence, week: Week) -> bool:
    """Return whether a ticket's obstacles are news: it is under way, or someone flagged it.

    A dependency between two tickets in the backlog holds nobody up.
    """
    status = status_at_end(ticket, week.span)
    is_flagged = any(not each.ref for each in tracking_of(ticket).obstacles) and not plan.is_idle(ticket, week)
    return status in UNDER_WAY or (status is Status.TO_DO and is_flagged)


def _is_blocked(ticket: Evidence, week: Week) -> bool:
    """Return whether the tracker, or a remark of this week, says that the ticket is blocked."""
    said = week.said_to_block(anchor_of(ticket))
    return bool(tracking_of(ticket).obstacles) or any(each.occurred_at in week.span for each in said)


def _outcome(ticket: Evidence, week: Week, *, begun: bool = False) -> str:
    """Return how a ticket is reported: "planned", "finished", "undated", "unsure", or "" for not at all."""
    status = status_at_end(ticket, week.span)
    if status not in CLOSED:
        return "planned" if plan.is_planned(ticket, week) or (begun and _is_assignee(ticket, week)) else ""
    if status is Status.DROPPED or week.is_claimed(ticket):
        return ""
    if ticket.finished_at:
        outcome = "finished" if week.is_news(ticket, ticket.finished_at) else ""
    else:
        outcome = "" if ticket.touched_at and ticket.touched_at < week.span.start else "undated"
    return "unsure" if outcome and tracking_of(ticket).unsure else outcome


def _heads(ticket: Evidence, work: Work, week: Week) -> bool:
    """Return whether the ticket's title can stand for the work: it is theirs, and both are finished or both open."""
    outcomes = {WorkStatus.FINISHED: ("finished", "undated"), WorkStatus.OPEN: ("planned",)}.get(work.status, ())
    return _is_assignee(ticket, week) and _outcome(ticket, week, begun=True) in outcomes


def _join(work: Work, tickets: Sequence[Evidence], heads: Sequence[Evidence], week: Week) -> Work:
    """Return the work with its tickets cited. Only the line that a ticket heads keeps that ticket's anchor."""
    if not tickets:
        return work
    taken = set(map(anchor_of, tickets))
    anchors = [*(anchor for anchor in work.anchors if anchor not in taken), *map(anchor_of, heads)]
    work = replace(work, anchors=tuple(anchors) or (AnchorKind.EVIDENCE.of(work.evidence[0].id),))
    if work.kind is Kind.ROUTINE and not heads:
        return work
    for ticket in reversed(tickets):
        work = cite(work, ticket, first=True, claimed=ticket in heads)
    if heads:
        return _open(work, heads, week, begun=True) if work.kind is Kind.ONGOING else _finished(work, heads, week)
    if work.headlines[0].title.vague:
        work = replace(work, wording=_WORKED_ON.fill(title=tickets[0].title))
    label = _relation(tickets[0], work, week)
    return replace(work, labels=(*work.labels, label)) if label else work


def _relation(ticket: Evidence, work: Work, week: Week) -> Label | None:
    status = status_at_end(ticket, week.span)
    owners = [actor.name for actor in ticket.actors if actor.role is Role.ASSIGNEE]
    if status is Status.DROPPED:
        return LabelKind.TICKET_DROPPED.of()
    if owners and not _is_assignee(ticket, week) and week.is_known_to(ticket.source):
        return LabelKind.PART_OF_THEIR_TICKET.of(*owners) if all(owners) else LabelKind.PART_OF_TICKET.of()
    return LabelKind.TICKET_OPEN.of() if status is not Status.DONE and work.kind is Kind.FINISHED else None


def _alone(ticket: Evidence, kind: Kind, week: Week) -> Work:
    status = WorkStatus.OPEN if kind in OPEN else WorkStatus.FINISHED
    at = ticket.finished_at if kind is Kind.FINISHED and ticket.finished_at else week.span.start
    return replace(week.work(kind, status, anchor_of(ticket), ticket, at), tickets=(ticket.ref,))


def _headline(ticket: Evidence, work: Work, week: Week) -> Headline:
    """Return a ticket's headline. A bug is marked as a fix, since its title names only the fault."""
    tracking, title = tracking_of(ticket), read_title(ticket.title)
    types = [type_named(re.split("[/:]", each)[-1]) for each in (tracking.type, *tracking.labels)]
    is_fix = Type.FIX in types or (not tracking.type and any(each.title.type is Type.FIX for each in work.headlines))
    kind = title.type or (Type.FIX if is_fix else None)
    title = replace(title, text=title.text or ticket.title, type=kind, ticket=ticket.ref)
    ranked = replace(title, type=Type.SECURITY) if Type.SECURITY in types else title
    paths = [path for each in work.evidence for path in each.paths]
    return Headline(title, rank(ranked, paths, ticket.detail, week.rules.impact, changed_lines(work.evidence)))


def _give_title(work: Work, tickets: Sequence[Evidence], week: Week) -> Work:
    """Set the work's headlines and rank from its changelog fragments, else its tickets, else its code.

    Finished work also keeps a code title that gives a measurement, unless a ticket's title gives one.
    """
    own = [_headline(each, work, week) for each in tickets]
    best = max((each.rank for each in (*own, *work.headlines)), key=lambda each: each.order)
    headlines = [each for each in own if not each.title.vague]
    if any(each.from_changelog for each in work.headlines) or not headlines:
        headlines = list(work.headlines)
    elif work.kind not in OPEN and not any(is_measured(each.title.text) for each in own):
        headlines += [each for each in work.headlines if is_measured(each.title.text)]
    work = replace(work, headlines=tuple(headlines or own), impact=best.impact, rank=best, others=())
    return replace(work, wording=Text.same(tickets[0].title)) if work.headlines[0].title.vague else work


def _finished(work: Work, tickets: Sequence[Evidence], week: Week) -> Work:
    work = _give_title(replace(work, kind=Kind.FINISHED), tickets, week)
    started = min(filter(None, [work.started, *(tracking_of(each).started_at for each in tickets)]))
    ended = max(filter(None, [work.ended, *(each.finished_at for each in tickets)]))
    work = replace(work, started=started, ended=ended, carried=ended < week.span.start)
    if _is_assignee(tickets[0], week):
        return work
    return replace(work, wording=_QUOTED.fill(title=tickets[0].title), labels=(LabelKind.AS_TESTER.of(),))


def _hold_if_undeployed(work: Work, undeployed: set[Anchor]) -> Work:
    """Send a finished ticket, and the code for it, to the reference area if it is known not to be deployed."""
    tickets = [each for each in work.evidence if each.kind != EvidenceKind.PULL_REQUEST and each.tracking]
    done = [each for each in tickets if work.kind is Kind.FINISHED and tracking_of(each).status is Status.DONE]
    if not any(anchor_of(each) in undeployed or tracking_of(each).deployed is False for each in done):
        return work
    return replace(
        work, set_aside=True, flags=(Flag.PENDING_VERIFICATION,), labels=(*work.labels, LabelKind.UNDEPLOYED.of())
    )


def _open(work: Work, tickets: Sequence[Evidence], week: Week, *, begun: bool) -> Work:
    """Return open work under its tickets: in progress if it has open code or its tracker says so, or else planned."""
    first = min(tickets, key=lambda each: _urgency(each, week, begun=begun))
    tracking, status = tracking_of(first), status_at_end(first, week.span)
    work = _give_title(work, tickets, week)
    kind, wording, labels, urgency = work.kind, work.wording, work.labels, _urgency(first, week, begun=begun)
    if not _is_assignee(first, week):
        wording, labels = _TEST.fill(title=first.title), (LabelKind.AS_TESTER.of(),)
    elif _is_blocked(first, week):
        labels = (Label(LabelKind.BLOCKED if kind is Kind.ONGOING else LabelKind.ONCE_UNBLOCKED), *labels)
    elif status in UNDER_WAY:
        kind = Kind.ONGOING
        if status is Status.IN_REVIEW and LabelKind.AWAITING_REVIEW.of() not in labels:
            labels = (LabelKind.IN_REVIEW.of(), *labels)
    # What nobody worked on and nothing presses for does not keep a week from being quiet.
    is_lively = begun or urgency[0] == 0 or (first.touched_at or week.span.start) >= week.span.start
    return replace(
        work,
        kind=kind,
        wording=wording,
        labels=labels,
        schedule=plan.schedule(tracking.priority, tracking.due, week.today(first)),
        urgency=urgency,
        impact=work.impact if is_lively else Impact.LOW,
    )


def _urgency(ticket: Evidence, week: Week, *, begun: bool) -> Urgency:
    tracking, under_way = tracking_of(ticket), begun or status_at_end(ticket, week.span) in UNDER_WAY
    return plan.urgency(tracking.priority, tracking.due, week, under_way=under_way)


def _plan(tickets: Sequence[Evidence], taken: int, begun: set[Anchor], steps: _Steps, week: Week) -> Iterator[Work]:
    """Yield the plan's tickets. Past the limits they are only counted, since one person may own a whole board."""
    ordered = sorted(tickets, key=lambda each: _urgency(each, week, begun=anchor_of(each) in begun))
    active = [each for each in ordered if anchor_of(each) in begun]
    others = [each for each in ordered if anchor_of(each) not in begun]
    # However busy the week was, what is due has room.
    pressing = sum(_urgency(each, week, begun=False)[0] == 0 for each in others[: plan.PLAN_LINES])
    room = max(plan.PLAN_LINES - taken - len(active), pressing)
    for ticket in active:
        kind = Kind.ONGOING if steps[anchor_of(ticket), WorkStatus.OPEN] else Kind.PLAN
        yield _open(_alone(ticket, kind, week), [ticket], week, begun=True)
    for place, ticket in enumerate(others[: room + plan.MOST_WAITING]):
        work = _open(_alone(ticket, Kind.PLAN, week), [ticket], week, begun=False)
        yield work if place < room else replace(work, set_aside=True, flags=(Flag.BACKLOG,))
    yield from _count_rest(others[room + plan.MOST_WAITING :], _MORE_OPEN, AnchorKind.COUNT.of("open"), week)


def _undated(tickets: Sequence[Evidence], week: Week) -> Iterator[Work]:
    latest = sorted(tickets, key=lambda each: each.touched_at or each.occurred_at, reverse=True)
    for ticket in latest[: plan.MOST_WAITING]:
        work = _finished(_alone(ticket, Kind.FINISHED, week), [ticket], week)
        labels = (*work.labels, LabelKind.UNDATED.of(ticket.source))
        yield replace(work, set_aside=True, labels=labels, flags=(Flag.UNDATED,), started=week.span.start)
    rest = latest[plan.MOST_WAITING :]
    for work in _count_rest(rest, _MORE_UNDATED, AnchorKind.COUNT.of("undated"), week):
        yield replace(work, status=WorkStatus.FINISHED, unshown=tuple(each.id for each in rest))


def _unsure(tickets: Sequence[Evidence], week: Week) -> Iterator[Work]:
    """Yield tickets whose status may not mean done, in their own words, for the reference area.

    One with a date stays unclaimed, so that it is reported once a setting says what its status means.
    """
    for ticket in tickets[: plan.MOST_WAITING]:
        yield replace(
            _alone(ticket, Kind.FINISHED, week),
            wording=_QUOTED.fill(title=ticket.title),
            labels=(LabelKind.UNKNOWN_STATUS.of(tracking_of(ticket).unsure, ticket.source),),
            flags=(Flag.PENDING_VERIFICATION if ticket.finished_at else Flag.UNDATED,),
            set_aside=True,
        )
    yield from _count_rest(tickets[plan.MOST_WAITING :], _MORE_UNSURE, AnchorKind.COUNT.of("unsure"), week)


def _count_rest(tickets: Sequence[Evidence], wording: Text, anchor: Anchor, week: Week) -> Iterator[Work]:
    if tickets:
        work = week.work(Kind.DOUBTFUL, WorkStatus.OPEN, anchor, tickets[0], week.span.start)
        sources = sorted({each.source for each in tickets})
        yield replace(work, wording=wording.fill(n=len(tickets), sources=sources), set_aside=True)


def _raised_or_closed(told: set[str], week: Week) -> Iterator[Work]:
    """Yield the tickets that the person only opened, or only closed."""
    for anchor, ticket in week.tickets.items():
        roles, closed_at = week.roles(ticket), ticket.finished_at
        is_new = ticket.occurred_at in week.span and not week.is_claimed(ticket, Stage.STARTED)
        if ticket.id in told or tracking_of(ticket).status is Status.DROPPED:
            continue
        if Role.CLOSER in roles and closed_at and week.is_news(ticket, closed_at):
            work = week.work(Kind.COLLABORATION, WorkStatus.CLOSED, AnchorKind.CLOSED.of(anchor), ticket, closed_at)
        elif Role.AUTHOR in roles and is_new:
            at = ticket.occurred_at
            work = week.work(Kind.COLLABORATION, WorkStatus.RAISED, AnchorKind.RAISED.of(anchor), ticket, at)
        else:
            continue
        yield replace(work, impact=Impact.LOW)
