"""Cases as JSON Lines: a week of evidence, and the lines that a true report has.

docs/maintainers/evaluation.md has the format.
"""

from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from functools import cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated, Self

from pydantic import BeforeValidator, Field, JsonValue, model_validator

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.config import Config
from pipeline.domain.evidence import (
    Actor,
    ChangelogEntry,
    Evidence,
    EvidenceKind,
    Role,
    Snapshot,
    SourceState,
    SourceStatus,
    Statement,
    Tracking,
)
from pipeline.domain.item import Kind
from pipeline.domain.people import Account, Person
from pipeline.domain.period import Period, parse_period, zone_named
from pipeline.evaluation.json_lines import CasesError, read_json_lines
from pipeline.language.text import Language

_SOURCE = "case"
_ANY_WEEK_HAS_BEGUN = datetime(2199, 12, 1, tzinfo=UTC)


def _parse_moment(value: object) -> datetime:
    """Return the time that ISO text names, or noon for a bare day. Numbers and forms such as 04/08 are refused."""
    written = value.strip() if isinstance(value, str) else ""
    with suppress(ValueError):
        moment = datetime.fromisoformat(f"{written}T12" if len(written) == len("2026-04-07") else written)
        if 1970 < moment.year < 2200:
            return moment
    raise ValueError('write a day or a time, such as "2026-04-07" or "2026-04-07T09:30+08:00".')


Moment = Annotated[datetime, BeforeValidator(_parse_moment)]
Name = Annotated[str, Field(min_length=1)]


class Fact(Config):
    """One piece of evidence, with a default for all that a case need not care about."""

    id: Name
    title: Name
    at: Moment
    kind: EvidenceKind = EvidenceKind.COMMIT
    open: bool = False
    finished: Moment | None = None
    people: dict[Role, tuple[Name, ...]] = Field(default_factory=dict)
    part_of: str | None = None
    branch: str = ""
    detail: str = ""
    paths: tuple[str, ...] = ()
    notes: tuple[ChangelogEntry, ...] = ()
    anchors: tuple[Anchor, ...] = ()
    repeats: bool = False
    undoes: tuple[str, ...] = ()
    reversals: tuple[Moment, ...] = ()
    tracking: Tracking | None = None
    statement: Statement | None = None


class Expected(Config):
    """A line that a true report has: the ids of its evidence, and its kind."""

    evidence: tuple[Name, ...] = Field(min_length=1)
    kind: Kind = Kind.FINISHED
    says: tuple[Name, ...] = ()
    """Words that the line must have. `a|b` takes either."""


class Case(Config):
    """One author's week of evidence, with the lines that a true report has."""

    id: Name
    week: str = Field(pattern=r"^\d{4}-W\d\d$")
    author: Name
    language: Language = "en"
    zone: str = "UTC"
    evidence: tuple[Fact, ...]
    expected: tuple[Expected, ...]
    never: tuple[Name, ...] = ()
    """Words that would be untrue in any line."""
    lines: tuple[dict[str, JsonValue], ...] = ()
    """Each line's draft and final text, from a feedback export. Scoring does not read them."""

    @model_validator(mode="after")
    def _check_consistency(self) -> Self:
        ids = Counter(each.id for each in self.evidence)
        if repeated := [name for name, count in ids.items() if count > 1]:
            raise ValueError(f"two pieces of evidence have the id “{repeated[0]}”. Give each its own.")
        named = [name for line in self.expected for name in line.evidence]
        named += [name for each in self.evidence for name in (each.part_of, *each.undoes) if name]
        if unknown := [name for name in named if name not in ids]:
            raise ValueError(f"no evidence has the id “{unknown[0]}”. Add it, or fix the id.")
        _ = self.period  # It refuses a week that does not exist.
        return self

    @cached_property
    def period(self) -> Period:
        return parse_period(self.week, _ANY_WEEK_HAS_BEGUN, zone_named(self.zone))

    @property
    def person(self) -> Person:
        return Person("author", self.author, self.period.zone, self.language, frozenset({Account.called(self.author)}))

    def snapshot(self) -> Snapshot:
        status = SourceStatus(_SOURCE, SourceState.OK, fetched_at=self.period.end)
        return Snapshot(status, tuple(map(self._evidence, self.evidence)), self.person.accounts)

    def _evidence(self, fact: Fact) -> Evidence:
        def zoned(moment: datetime) -> datetime:
            return moment if moment.tzinfo else moment.replace(tzinfo=self.period.start.tzinfo)

        people = fact.people or {Role.AUTHOR: (self.author,)}
        finished = None if fact.open else zoned(fact.finished or fact.at)
        own = [AnchorKind.EVIDENCE.of(fact.part_of or fact.id)]
        if fact.branch:
            own.append(AnchorKind.BRANCH.of(fact.branch))
        same = ("id", "title", "kind", "part_of", "branch", "detail", "paths", "notes", "repeats", "undoes")
        return Evidence(
            **{name: getattr(fact, name) for name in (*same, "tracking", "statement")},
            source=_SOURCE,
            ref=fact.id,
            label=fact.id,
            url=None,
            occurred_at=zoned(fact.at),
            fetched_at=self.period.end,
            finished_at=finished,
            touched_at=finished,
            actors=tuple(
                Actor(role, name, (Account.called(name),), bot=name.endswith("[bot]"))
                for role, names in people.items()
                for name in names
            ),
            anchors=fact.anchors or tuple(own),
            size=len(fact.paths),
            reversals=tuple(map(zoned, fact.reversals)),
        )


def shipped_cases() -> list[Case]:
    return read_cases(files(__package__) / "cases.jsonl")


def read_cases(file: Traversable) -> list[Case]:
    """Return the cases in a JSON Lines file, or raise CasesError."""
    cases: dict[str, Case] = {}
    for where, case in read_json_lines(file, Case, "case"):
        if cases.setdefault(case.id, case) is not case:
            raise CasesError(f"{where}: an earlier case has the id “{case.id}”. Give each its own.")
    return list(cases.values())
