"""An author's standing wishes, and the lines that each is about."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from pathlib import PurePosixPath

from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.domain.item import Impact, Item, Kind
from pipeline.drafting.rank import ImpactRules, rank
from pipeline.drafting.titles import Type, read_title
from pipeline.memory.corrections import DONE, basis

_NO_SORT = (Type.CHANGE, Type.SECURITY, Type.RELEASE, Type.BREAKING)


class Aspect(StrEnum):
    """The narrowest first."""

    TERM = "term"
    SCOPE = "scope"
    TYPE = "type"
    PATH = "path"
    KIND = "kind"


@dataclass(frozen=True)
class Subject:
    aspect: Aspect
    name: str


class PreferenceState(StrEnum):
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
    id: str
    subject: Subject
    value: str
    """What to call a term. For lines, the key of the field that they go to, or `REMOVED`."""
    sources: tuple[Edit, ...]
    at: datetime
    """When it came to stand as it does."""
    version: int = 1
    """Counts the accepted preferences on its subject."""
    state: PreferenceState = PreferenceState.PROPOSED


def preferences_apply_to(item: Item) -> bool:
    """No preference moves or hides high-impact work, a blocker, a plan or the author's own line."""
    is_told = item.kind in (*DONE, Kind.COLLABORATION) and bool(item.rule_text)
    return is_told and item.impact is not Impact.HIGH and not item.blocker


def subjects_of(item: Item, evidence: Iterable[Evidence]) -> set[Subject]:
    """What is true of the whole line."""
    if not preferences_apply_to(item):
        return set()
    parts = [subjects for _, subjects in changes_in(item, evidence)] if item.kind in DONE else []
    kinds = set() if item.kind is Kind.FINISHED else {Subject(Aspect.KIND, item.kind)}
    return kinds | (set.intersection(*parts) if parts else set())


def changes_in(item: Item, evidence: Iterable[Evidence]) -> list[tuple[list[Evidence], set[Subject]]]:
    """Each pull request with its commits, and each loose commit, with what is true of it."""
    code = {
        each.id: each
        for each in basis(item, evidence)
        if each.kind in (EvidenceKind.COMMIT, EvidenceKind.PULL_REQUEST, EvidenceKind.MERGE)
    }
    wholes = [each for each in code.values() if each.part_of not in code]
    groups = [[whole, *(each for each in code.values() if each.part_of == whole.id)] for whole in wholes]
    return [(group, _subjects(group)) for group in groups]


def _subjects(change: Sequence[Evidence]) -> set[Subject]:
    title, paths = read_title(change[0].title), sorted({path for each in change for path in each.paths})
    sort = rank(title, paths, change[0].detail, ImpactRules()).type
    folders = [{f"{folder}/" for folder in PurePosixPath(path).parents[:-1]} for path in paths]
    found = {Subject(Aspect.PATH, each) for each in set.intersection(*folders)} if folders else set()
    found |= {Subject(Aspect.SCOPE, title.scope.casefold())} if title.scope else set()
    return found if sort in _NO_SORT else found | {Subject(Aspect.TYPE, sort)}
