"""An author's lasting preferences, and the lines that each is about."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import PurePosixPath

from pipeline.domain.change_type import Type
from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import DONE, Impact, Item, Kind
from pipeline.drafting.rank import rank
from pipeline.drafting.titles import read_title
from pipeline.memory.corrections import basis

_NEVER_A_SUBJECT = (Type.CHANGE, Type.SECURITY, Type.RELEASE, Type.BREAKING)
_CODE_CHANGES = (EvidenceKind.COMMIT, EvidenceKind.PULL_REQUEST, EvidenceKind.MERGE)


class Aspect(StrEnum):
    """What a preference recognises its lines by, from the narrowest to the broadest."""

    TERM = "term"
    SCOPE = "scope"
    TYPE = "type"
    PATH = "path"
    KIND = "kind"


@dataclass(frozen=True)
class Subject:
    """What a preference is about, such as the scope "billing" or the path "docs/"."""

    aspect: Aspect
    name: str


class PreferenceState(StrEnum):
    """Whether a preference is waiting for the author's answer, in force, or ended."""

    PROPOSED = "proposed"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    SUPERSEDED = "superseded"
    FORGOTTEN = "forgotten"


@dataclass(frozen=True)
class Edit:
    """One of the edits that a preference was learned from."""

    period: str
    item: str
    text: str
    """The line as it was drafted."""


@dataclass(frozen=True)
class Preference:
    """A rule learned from repeated edits: what to call a term, or where lines on a subject go."""

    id: str
    subject: Subject
    value: str
    """What to call a term. For lines, the key of the field that they go to, or `REMOVED`."""
    sources: tuple[Edit, ...]
    at: datetime
    """When its state last changed."""
    version: int = 1
    """Counts the accepted preferences on its subject."""
    state: PreferenceState = PreferenceState.PROPOSED


def preferences_apply_to(item: Item) -> bool:
    """Return whether what the bot learned from the author's past edits may move or hide this line.

    High-impact work, blockers, plans and lines that the author wrote are never moved or hidden.
    """
    is_drafted_work = item.kind in (*DONE, Kind.COLLABORATION) and bool(item.rule_text)
    return is_drafted_work and item.impact is not Impact.HIGH and not item.blocker


def subjects_of(item: Item, evidence: Iterable[Evidence]) -> set[Subject]:
    """Return the subjects that hold for every change in the line."""
    if not preferences_apply_to(item):
        return set()
    parts = [*map(_subjects, _changes_in(item, evidence))] if item.kind in DONE else []
    kinds = set() if item.kind is Kind.FINISHED else {Subject(Aspect.KIND, item.kind)}
    return kinds | (set.intersection(*parts) if parts else set())


def _changes_in(item: Item, evidence: Iterable[Evidence]) -> Iterable[list[Evidence]]:
    """Return the line's changes. A change is a pull request with its commits, or a commit."""
    code = {each.id: each for each in basis(item, evidence) if each.kind in _CODE_CHANGES}
    changes = {each.id: [each] for each in code.values() if each.part_of not in code}
    for each in code.values():
        changes.get(each.part_of or "", []).append(each)
    return changes.values()


def _subjects(change: Sequence[Evidence]) -> set[Subject]:
    title, paths = read_title(change[0].title), sorted({path for each in change for path in each.paths})
    change_type = rank(title, paths, change[0].detail, ImpactRules()).type
    folders = [{f"{folder}/" for folder in PurePosixPath(path).parents[:-1]} for path in paths]
    found = {Subject(Aspect.PATH, each) for each in set.intersection(*folders)} if folders else set()
    found |= {Subject(Aspect.SCOPE, title.scope.casefold())} if title.scope else set()
    return found if change_type in _NEVER_A_SUBJECT else found | {Subject(Aspect.TYPE, change_type)}
