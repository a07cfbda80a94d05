"""What notes and chat say: a link on the work that they mention, or else a line in their own words."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import (
    CLOSED,
    Evidence,
    EvidenceKind,
    Obstacle,
    Role,
    Stance,
    Statement,
    Visibility,
    stable_id,
)
from pipeline.domain.item import DONE, OPEN, Flag, Impact, Kind, Stage
from pipeline.domain.line import Label, LabelKind
from pipeline.drafting.attribute import WorkStatus
from pipeline.drafting.describe import Headline
from pipeline.drafting.joining import plan
from pipeline.drafting.joining.mentions import likeness, names, words
from pipeline.drafting.rank import rank
from pipeline.drafting.titles import Title
from pipeline.drafting.verbs import in_the_past
from pipeline.drafting.week import Week, cite
from pipeline.drafting.wording.titles import capitalised
from pipeline.drafting.work import HEARSAY, UNSURE, Work
from pipeline.language.measurements import figures
from pipeline.language.text import Text
from pipeline.language.ticket_keys import mentioned_tickets

_KINDS = {
    Stance.DONE: Kind.FINISHED,
    Stance.BLOCKED: Kind.RISK,
    Stance.DOING: Kind.ONGOING,
    Stance.WILL_DO: Kind.PLAN,
    Stance.MENTION: Kind.DOUBTFUL,
}
"""In the order of reading, so that "done" on Thursday is there to settle Monday's "will do"."""

_QUOTED = Text.same("“{text}”")
_MENTIONS = Text("{count} remarks mention you without stating your work", "另有 {count} 处提到你，但未说明工作进展")
_MOST_UNCLEAR = 5
"""How many of a person's own remarks with no stance are quoted. The rest are counted."""
_IMAGE = Label(LabelKind.HAS_IMAGE)


def with_remarks(found: Sequence[Work], week: Week) -> list[Work]:
    """Return the work with each remark cited on the piece that it is about, or else added as a piece of its own."""
    works = list(found)
    heard = {each.id: each for each in (*week.of_kind(EvidenceKind.REMARK), *_about_own_tickets(week))}
    remarks = [each for each in heard.values() if each.statement and _is_due(each, week)]
    # The team's words come before private ones, so that a line rests on what everyone may see.
    remarks.sort(key=lambda each: (list(_KINDS).index(_said(each).stance), _is_private(each), each.occurred_at))
    for remark in remarks:
        own = _line(remark, week)
        place = None if _said(remark).doubtful else _subject(remark, own, works, week)
        if place is not None:
            # A figure that the work's own sources do not give must not pass as confirmed, nor be lost.
            known = "\n".join(
                f"{each.title}\n{'' if each.statement else each.detail}" for each in works[place].evidence
            )
            if own.confidence != HEARSAY or figures(remark.title) <= figures(known):
                works[place] = _with(works[place], remark, week)
                continue
        if any(own.anchors == work.anchors for work in works):
            own = replace(own, anchors=(AnchorKind.EVIDENCE.of(remark.id),))
        works.append(own)
    return _with_mentions_counted(works, week)


def _with_mentions_counted(works: list[Work], week: Week) -> list[Work]:
    """Return the work with one line in place of the remarks that state none. A single one stays quoted."""
    idle = [work for work in works if (said := work.evidence[0].statement) and said.stance is Stance.MENTION]
    own = [work for work in idle if Role.AUTHOR in week.roles(work.evidence[0])]
    counted = [work for work in idle if work not in own[:_MOST_UNCLEAR]]
    if len(counted) <= 1:
        return works
    remarks = tuple(each for work in counted for each in work.evidence if each.statement)
    line = week.work(Kind.DOUBTFUL, WorkStatus.OPEN, AnchorKind.COUNT.of("mentions"), remarks[0], week.span.start)
    line = replace(
        line,
        evidence=remarks,
        cited=tuple({each.ref: each for each in remarks}.values()),
        wording=_MENTIONS.fill(count=len(remarks)),
        impact=Impact.LOW,
        confidence=UNSURE,
        set_aside=True,
    )
    anchors = {work.anchors for work in counted}
    return [*(work for work in works if work.anchors not in anchors), line]


def _about_own_tickets(week: Week) -> Iterator[Evidence]:
    """Yield the remarks that call one of the person's open tickets blocked, whether or not they name the person."""
    for anchor, ticket in week.tickets.items():
        said = week.said_to_block(anchor)
        is_open = said and plan.status_at_end(ticket, week.span) not in CLOSED
        if is_open and Role.ASSIGNEE in week.roles(ticket):
            yield from said


def _said(remark: Evidence) -> Statement:
    assert remark.statement
    return remark.statement


def _is_private(evidence: Evidence) -> bool:
    return evidence.visibility is not Visibility.TEAM


def _is_due(remark: Evidence, week: Week) -> bool:
    if _said(remark).stance is Stance.DONE:
        return week.is_news(remark, remark.occurred_at)
    return remark.occurred_at in week.span and not any(week.is_claimed(remark, stage) for stage in Stage)


def _subject(remark: Evidence, own: Work, works: Sequence[Work], week: Week) -> int | None:
    """Return the index of the work that a remark is about, preferring work whose status agrees with it."""
    speaker = " ".join(actor.name for actor in remark.actors)
    scores = []
    for place, work in enumerate(works):
        if work.kind not in (*DONE, *OPEN, Kind.RISK, own.kind):
            continue
        named = names(remark, work) or (work.kind is Kind.RISK and _names_what_is_blocked(remark, work))
        alike = 1 if own.anchors == work.anchors else likeness(remark, work, speaker)
        says_no_more = alike > 0 or len(words(remark.title) - words(speaker)) <= 1
        if (named or alike) and _can_join(remark, own, work, says_no_more=says_no_more):
            scores.append((work.kind is own.kind or {work.kind, own.kind} <= {*OPEN}, named, alike, -place))
    return -max(scores)[-1] if scores else None


def _names_what_is_blocked(remark: Evidence, risk: Work) -> bool:
    """Return whether the remark names a ticket that is flagged without a reason, and so gives the reason."""
    return risk.obstacle == Obstacle() and any(each.ref in mentioned_tickets(remark.title) for each in risk.evidence)


def _can_join(remark: Evidence, own: Work, work: Work, *, says_no_more: bool) -> bool:
    if _is_private(work.evidence[0]) and not _is_private(remark):
        return False
    if work.set_aside and not own.set_aside and own.kind is not work.kind and not {own.kind, work.kind} <= {*OPEN}:
        return False
    if own.kind is Kind.DOUBTFUL:
        return True
    if work.stage is Stage.FINISHED and own.kind is not Kind.FINISHED:
        # Only an intention or a blocker that the finished work has since overtaken.
        return remark.occurred_at <= work.ended and (own.kind is Kind.RISK or says_no_more)
    if Kind.RISK in (own.kind, work.kind):
        return own.kind is work.kind
    return True


def _with(work: Work, remark: Evidence, week: Week) -> Work:
    """Return the work with the remark cited, and with any due date or blocker's owner that it gives."""
    said = _said(remark)
    if work.kind is Kind.ROUTINE or (_is_private(remark) and not _is_private(work.evidence[0])):
        return replace(work, unshown=(*work.unshown, remark.id))
    work = cite(work, remark)
    if said.has_image and _IMAGE not in work.labels:
        work = replace(work, labels=(*work.labels, _IMAGE))
    if work.obstacle and said.stance is Stance.BLOCKED:
        owner, expected = work.obstacle.owner or said.owner, work.obstacle.expected or said.due
        is_bare = work.obstacle == Obstacle()
        obstacle = replace(work.obstacle, title=work.obstacle.title or remark.title, owner=owner, expected=expected)
        return replace(work, obstacle=obstacle, wording=Text.same(remark.title) if is_bare else work.wording)
    if work.kind in OPEN and _KINDS[said.stance] in OPEN:
        if said.stance is Stance.DOING:
            work = replace(work, kind=Kind.ONGOING)
        if Flag.BACKLOG in work.flags:
            work = replace(work, set_aside=False, flags=())
        if said.due and said.due >= week.today(remark) and work.urgency[2] == date.max:
            urgency = plan.urgency(work.urgency[1], said.due, week, under_way=True)
            return replace(
                work, schedule=work.schedule + plan.schedule(None, said.due, week.today(remark)), urgency=urgency
            )
    return work


def _line(remark: Evidence, week: Week) -> Work:
    """Return a remark as work of its own. Its words are its anchor, so that next week's notes find it again."""
    said, text = _said(remark), remark.title.rstrip(".。")
    kind, is_task = _KINDS[said.stance], Role.ASSIGNEE in week.roles(remark)
    status = WorkStatus.FINISHED if kind is Kind.FINISHED else WorkStatus.OPEN
    work = week.work(kind, status, AnchorKind.REMARK.of(stable_id(text.casefold())), remark, remark.occurred_at)
    ranked = rank(Title(text), (), "", week.rules.impact)
    # What someone said is quoted, and a ticked to-do is put into the past.
    past = in_the_past(text, is_a_to_do=True) if kind is Kind.FINISHED else None
    wording = Text.same(capitalised(past or text)) if is_task or kind is Kind.RISK else _QUOTED.fill(text=text)
    work = replace(
        work,
        headlines=(Headline(Title(text), ranked),),
        wording=wording,
        impact=ranked.impact if kind is Kind.FINISHED else work.impact,
        rank=ranked,
        labels=(_IMAGE,) if said.has_image else (),
    )
    for ticket in filter(None, (week.ticket(AnchorKind.TICKET.of(key)) for key in mentioned_tickets(text))):
        work = cite(work, ticket, claimed=False)
    if said.doubtful or kind is Kind.DOUBTFUL:
        unclear = LabelKind.UNCLEAR if Role.AUTHOR in week.roles(remark) else LabelKind.ONLY_MENTIONED
        why = LabelKind.DOUBTFUL_NAME if said.doubtful else unclear
        return replace(work, kind=Kind.DOUBTFUL, set_aside=True, confidence=UNSURE, labels=(*work.labels, Label(why)))
    if kind is Kind.RISK:
        return replace(work, obstacle=Obstacle(text, owner=said.owner, expected=said.due))
    if kind is Kind.FINISHED:
        return replace(work, confidence=HEARSAY) if figures(text) else work
    today = week.today(remark)
    if said.due and said.due < today:
        return replace(work, set_aside=True, labels=(*work.labels, Label(LabelKind.LAPSED, day=said.due)))
    urgency = plan.urgency(None, said.due, week, under_way=True)
    return replace(work, schedule=plan.schedule(None, said.due, today), urgency=urgency)
