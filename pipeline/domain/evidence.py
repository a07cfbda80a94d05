"""Facts from sources, and what is known about each read."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cached_property
from hashlib import sha256

from pipeline.domain.anchor import Anchor
from pipeline.domain.people import Account
from pipeline.language.text import Text

FRESH_FOR = timedelta(hours=2)
"""Older data is marked for the reader, and cannot stand in for a required source."""


def stable_id(*parts: str) -> str:
    """An id that is the same whenever it is derived from the same origin and native id."""
    return sha256("\0".join(parts).encode()).hexdigest()[:16]


class EvidenceKind(StrEnum):
    COMMIT = "commit"
    PULL_REQUEST = "pull_request"
    MERGE = "merge"
    """A branch that was merged without a pull request."""
    RELEASE = "release"
    REVIEW = "review"
    """One person's review of a pull request, dated by the review."""
    TICKET = "ticket"
    """An issue, a task or a card."""
    DEPLOYMENT = "deployment"
    REMARK = "remark"
    """A sentence or a block from meeting notes or chat."""
    MEETING = "meeting"
    LEAVE = "leave"
    """Days away, from `occurred_at` up to `finished_at`."""
    NOTE = "note"
    """What the author typed to the bot."""


class Role(StrEnum):
    AUTHOR = "author"
    """Wrote it, said it, ran the meeting or deployment, or is away."""
    COAUTHOR = "coauthor"
    MERGER = "merger"
    REVIEWER = "reviewer"
    """Gave this review. On an open pull request: is asked for one."""
    REVIEWED = "reviewed"
    """Wrote what this review is about."""
    ASSIGNEE = "assignee"
    TESTER = "tester"
    NAMED = "named"
    """Someone else's words name them."""


class Visibility(StrEnum):
    TEAM = "team"
    PRIVATE = "private"


@dataclass(frozen=True)
class Actor:
    role: Role
    name: str
    accounts: tuple[Account, ...]
    bot: bool = False
    unlisted: bool = False
    """A board calls them by a name that nobody on the roster has."""


@dataclass(frozen=True)
class ChangelogEntry:
    """What the author wrote about a change for its users: a changelog fragment."""

    text: str
    category: str = ""


class Status(StrEnum):
    TO_DO = "to_do"
    IN_PROGRESS = "in_progress"
    IN_REVIEW = "in_review"
    DONE = "done"
    DROPPED = "dropped"
    """Closed without being done: won't do, duplicate, not merged."""


@dataclass(frozen=True)
class Obstacle:
    """What blocks a ticket. All of it is empty where the ticket is only flagged."""

    title: str = ""
    ref: str = ""
    url: str | None = None
    owner: str | None = None
    expected: date | None = None


@dataclass(frozen=True)
class Tracking:
    """Where a ticket or pull request stood when it was read. Only the source's own time for it sets `finished_at`."""

    status: Status
    status_name: str = ""
    type: str = ""
    """As the source names it: "Bug", "Story"."""
    labels: tuple[str, ...] = ()
    priority: int | None = None
    """0 is the most urgent and 2 the least."""
    due: date | None = None
    points: float | None = None
    started_at: datetime | None = None
    obstacles: tuple[Obstacle, ...] = ()
    checks_pass: bool | None = None
    deployed: bool | None = None
    """None where the source cannot tell."""
    unsure: str = ""
    """The status or resolution that it was closed with, where nothing says whether that means done or given up."""


class Stance(StrEnum):
    DONE = "done"
    DOING = "doing"
    WILL_DO = "will_do"
    BLOCKED = "blocked"
    MENTION = "mention"
    """It names the person, and does not say how their work stands."""


@dataclass(frozen=True)
class Statement:
    """What a remark says. The remark's `title` is the sentence, and its `detail` the lines around it."""

    stance: Stance
    owner: str | None = None
    """Who is to clear a blocker."""
    due: date | None = None
    doubtful: bool = False
    """The name may be a part of someone else's."""
    has_image: bool = False


@dataclass(frozen=True)
class Evidence:
    id: str
    source: str
    kind: EvidenceKind
    ref: str
    """The source's own name for it: a full hash, a ticket key."""
    title: str
    """As the source has it."""
    label: str
    """The text of its link: "#481", "3fa8d9b"."""
    url: str | None
    occurred_at: datetime
    fetched_at: datetime
    actors: tuple[Actor, ...] = ()
    anchors: tuple[Anchor, ...] = ()
    finished_at: datetime | None = None
    visibility: Visibility = Visibility.TEAM
    touched_at: datetime | None = None
    """When it was last handled without being written anew: rebased, merged or applied."""
    part_of: str | None = None
    """The id of the evidence that holds it, as a pull request holds its commits."""
    branch: str = ""
    """The short-lived branch that it was written on."""
    detail: str = ""
    """The opening of its description."""
    notes: tuple[ChangelogEntry, ...] = ()
    paths: tuple[str, ...] = ()
    """The files it changed or, where they are many, a sample from every folder."""
    size: int = 0
    """How many files it changed."""
    changed_lines: int = 0
    """In files that a person wrote, and capped for each file. 0 where the source cannot tell."""
    commits: tuple[str, ...] = ()
    """The full hashes of a pull request's own commits, and of the one that it landed as."""
    repeats: bool = False
    """It is a copy, such as a backport, of work that was finished before."""
    undoes: tuple[str, ...] = ()
    """The ids of the evidence that it reverts."""
    reversals: tuple[datetime, ...] = ()
    """When it was reverted, restored, reverted again, and so on."""
    tracking: Tracking | None = None
    statement: Statement | None = None


def changed_lines(evidence: Sequence[Evidence]) -> int:
    """Return the size of the work. A forge sizes a pull request and Git its commits, so the two are not added."""
    commits = sum(each.changed_lines for each in evidence if each.kind == EvidenceKind.COMMIT)
    return max(commits, sum(each.changed_lines for each in evidence if each.kind != EvidenceKind.COMMIT))


class SourceState(StrEnum):
    OK = "ok"
    EMPTY = "empty"
    PARTIAL = "partial"
    STALE = "stale"
    UNAVAILABLE = "unavailable"
    NOT_FOUND = "not_found"
    UNLINKED = "unlinked"
    DISABLED = "disabled"

    @property
    def complete(self) -> bool:
        """Whether the absence of evidence means that nothing happened."""
        return self in (SourceState.OK, SourceState.EMPTY)

    @property
    def has_data(self) -> bool:
        return self.complete or self in (SourceState.PARTIAL, SourceState.STALE)


@dataclass(frozen=True)
class SourceStatus:
    name: str
    state: SourceState
    cause: Text | None = None
    """A clause that can follow "Could not read code:", with the mend where there is one."""
    fetched_at: datetime | None = None
    """The last successful read."""
    required: bool = False

    def is_old(self, now: datetime) -> bool:
        return self.fetched_at is not None and now - self.fetched_at >= FRESH_FOR


@dataclass(frozen=True)
class Snapshot:
    """One read of one source over a range of time, shared by everyone."""

    status: SourceStatus
    evidence: tuple[Evidence, ...] = ()
    known_accounts: frozenset[Account] = frozenset()
    """Everyone the source has seen, in this range or not: it tells an idle week from an unknown account."""

    @cached_property
    def _by_account(self) -> Mapping[Account, list[Evidence]]:
        index = defaultdict(list)
        for evidence in self.evidence:
            for account in {account for actor in evidence.actors for account in actor.accounts}:
                index[account].append(evidence)
        return index

    def involving(self, accounts: Iterable[Account]) -> list[Evidence]:
        found = {each.id: each for account in sorted(accounts) for each in self._by_account.get(account, ())}
        return list(found.values())
