"""Decides which commits and pull requests are one piece of work."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import timedelta

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.change_type import Type
from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.drafting.attribute import Contribution
from pipeline.drafting.titles import read_title
from pipeline.language.ticket_keys import mentioned_tickets, referred_ticket

_VERSION = re.compile(r"\d+(?:[._]\d+)+(?:-?(?:rc|beta|alpha|a|b)\.?\d+)?")
_FROM_A_VERSION = re.compile(rf"{_VERSION.pattern} ?(?:→|->|to )")
_ABOUT_A_RELEASE = re.compile(
    r"release|bump|version|prepare|changelog|发布|发版|版本|^\W*(\w+: )?v?[\d.]+$", re.IGNORECASE
)
_RELEASE_NOTES = re.compile(
    r"(?i)(?:(?:update|add|prepare|bump)\w* (?:the )?|更新)"
    r"(?:changelog\S*|release (?:notes|dates?)|news|version|版本号?|更新日志)"
)


def anchors_of(changes: Sequence[Contribution], *, guess_tickets: bool) -> dict[str, tuple[Anchor, ...]]:
    """Return the anchors by evidence id: the source's own, and those of a ticket or release that the text names."""
    stated = {
        change.evidence.id: _ticket(change.evidence) or (change.holder and _ticket(change.holder))
        for change in (changes if guess_tickets else ())
    }
    releases: dict[tuple[str, str], list[Anchor]] = defaultdict(list)
    for evidence in (change.evidence for change in changes):
        if evidence.kind == EvidenceKind.RELEASE:
            releases[evidence.source, version_in(evidence.title)] += evidence.anchors[:1]
    tagged = {change.evidence.anchors[0]: change.evidence for change in changes if _is_a_release(change.evidence)}
    anchors = {}
    for evidence in (change.evidence for change in changes):
        mentioned = (key for key in mentioned_tickets(evidence.title) if key in stated.values())
        ticket = stated.get(evidence.id) or next(mentioned, "")
        found = [*evidence.anchors, *([AnchorKind.TICKET.of(ticket)] if ticket else [])]
        if evidence.kind != EvidenceKind.RELEASE and releases and _prepares_a_release(evidence):
            found += releases.get((evidence.source, version_in(_FROM_A_VERSION.sub("", evidence.title)) or "none"), [])
        if _RELEASE_NOTES.fullmatch(read_title(evidence.title).text) and not set(found) & tagged.keys():
            found += _release_near(evidence, tagged)
        anchors[evidence.id] = tuple(found) or (AnchorKind.EVIDENCE.of(evidence.id),)
    return anchors


def _is_a_release(evidence: Evidence) -> bool:
    return evidence.kind == EvidenceKind.RELEASE and bool(evidence.anchors)


def _release_near(change: Evidence, tagged: Mapping[Anchor, Evidence]) -> list[Anchor]:
    """Return the anchor of the release that was made within a day of a landed change, if there is one."""
    landed = change.finished_at
    gaps = [
        (abs(tag.occurred_at - landed), key) for key, tag in tagged.items() if landed and tag.source == change.source
    ]
    return [key for gap, key in sorted(gaps)[:1] if gap <= timedelta(days=1)]


def _prepares_a_release(change: Evidence) -> bool:
    title = read_title(change.title)
    return bool(_ABOUT_A_RELEASE.search(change.title)) and (title.type is not Type.FIX or title.vague)


def _ticket(evidence: Evidence) -> str:
    text = f"{evidence.title}\n{evidence.detail}"
    return read_title(evidence.title).ticket or referred_ticket(text, evidence.tickets, evidence.branch)


def version_in(text: str) -> str:
    match = _VERSION.search(text)
    return match[0].replace("_", ".") if match else ""


def link(changes: Sequence[Contribution], anchors: Callable[[Contribution], Iterable[str]]) -> list[list[Contribution]]:
    """Return the groups that share an anchor or a revert, directly or through others, in the order given."""
    leaders: dict[str, str] = {}

    def leader(key: str) -> str:
        while leaders.setdefault(key, key) != key:
            leaders[key] = key = leaders.get(leaders[key], key)
        return key

    present = {change.evidence.id for change in changes}
    for change in changes:
        for key in (*anchors(change), *present.intersection(change.evidence.undoes)):
            leaders[leader(key)] = leader(change.evidence.id)
    groups = defaultdict(list)
    for change in changes:
        groups[leader(change.evidence.id)].append(change)
    return list(groups.values())
