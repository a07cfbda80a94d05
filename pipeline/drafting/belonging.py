"""The epic, ticket and milestone that the sources give for a piece of work."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import Evidence, EvidenceKind, Parent, stable_id
from pipeline.domain.item import DONE, Kind
from pipeline.domain.theme import Signal, Theme
from pipeline.drafting.attribute import CODE
from pipeline.drafting.titles import read_title
from pipeline.drafting.week import Week, anchor_of
from pipeline.drafting.wording.titles import is_a_name
from pipeline.drafting.work import Work

_REFERENCE = re.compile(r"(?i:\b(?:refs?|close[sd]?|fix(?:e[sd])?|resolve[sd]?|part of):? )(#\d+)|\(([a-z]+-\d+)\)$")
_ONLY_A_TIME = re.compile(r"\d|backlog|next|future|later|soon|unscheduled|triage|迭代|待定", re.IGNORECASE)
"""A milestone such as “v2.4” or “Sprint 12” says when work is due, and not what it is about."""


def with_belonging(work: Work, week: Week) -> Work:
    """Return the work with all that it `belongs_to`. An epic is added to its evidence, and is not claimed."""
    if work.kind not in (*DONE, Kind.ONGOING) or work.set_aside:
        return work
    known = {each.id for each in work.evidence}
    themes, epics = list(work.belongs_to), []
    for key in work.tickets:
        ticket = week.ticket(AnchorKind.TICKET.of(key))
        is_linked = ticket is not None and ticket.id in known
        bare = Theme(Signal.TICKET, anchor_of(ticket) if ticket else AnchorKind.TICKET.of(key))
        themes.append(named_by(ticket, Signal.TICKET) if ticket and is_linked else bare)
    for each in work.evidence:
        if each.tracking and each.tracking.parent:
            epics.append(_epic(each.tracking.parent, each, week))
        if each.tracking and (name := each.tracking.milestone) and not _ONLY_A_TIME.search(name):
            themes.append(Theme(Signal.MILESTONE, f"milestone:{name.casefold()}", name, name=name))
    themes += [*(named_by(each, Signal.EPIC) for each in epics), *([] if work.tickets else _references(work))]
    added = {each.id: each for each in epics if each.id not in known}
    evidence, context = (*work.evidence, *added.values()), (*work.context, *added)
    return replace(work, evidence=evidence, context=context, belongs_to=tuple(dict.fromkeys(themes)))


def _epic(parent: Parent, child: Evidence, week: Week) -> Evidence:
    """Return the parent's own evidence or, if it was not read, what its child's source says of it."""
    anchor, label = AnchorKind.TICKET.of(parent.ref), parent.label or parent.ref
    known = week.tickets_by_ref.get((child.source, parent.ref)) or week.ticket(anchor)
    if known and known.source == child.source:
        return known
    facts = parent.ref, parent.title or label, label, parent.url, child.occurred_at, child.fetched_at
    return Evidence(stable_id(child.source, anchor), child.source, EvidenceKind.TICKET, *facts, anchors=(anchor,))


def named_by(ticket: Evidence, signal: Signal) -> Theme:
    """Return the theme of the work for a ticket or an epic."""
    title = read_title(ticket.title).text or ticket.title
    return Theme(signal, anchor_of(ticket), title, ticket.id, title if is_a_name(title) else "")


def _references(work: Work) -> Iterator[Theme]:
    """Yield the issues that the work's messages refer to, as in “refs #12”, where no source has read them."""
    for each in (each for each in work.evidence if each.kind in CODE):
        for found in (*_REFERENCE.findall(each.title), *_REFERENCE.findall(each.detail)):
            yield Theme(Signal.TICKET, AnchorKind.TICKET.of(f"{each.project.casefold()}{found[0] or ' ' + found[1]}"))
