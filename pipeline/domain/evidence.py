"""Facts from sources, and what is known about each read."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cached_property
from hashlib import sha256

from pipeline.domain.anchor import Anchor
from pipeline.domain.no_reply import NoReply
from pipeline.domain.people import Account
from pipeline.language.text import Text

FRESH_FOR = timedelta(hours=2)
"""Older data is marked for the reader, and cannot stand in for a required source."""


def stable_id(*parts: str) -> str:
    """Return an id that is always the same for the same parts, such as a source and its own id for a fact."""
    return sha256("\0".join(parts).encode()).hexdigest()[:16]


class EvidenceKind(StrEnum):
    """What sort of fact a piece of evidence is. These values are stored."""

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
    """No source gives it, but stored snapshots may hold it."""
    REMARK = "remark"
    """A sentence or a block from meeting notes or chat."""
    MEETING = "meeting"
    LEAVE = "leave"
    """Days away, from `occurred_at` up to `finished_at`."""
    NOTE = "note"
    """What the author typed to the bot."""


class Role(StrEnum):
    """How a person is involved in a piece of evidence."""

    AUTHOR = "author"
    """Wrote it, said it, ran the meeting, or is away."""
    COAUTHOR = "coauthor"
    MERGER = "merger"
    REVIEWER = "reviewer"
    """Gave this review. On an open pull request: is asked for one."""
    REVIEWED = "reviewed"
    """Wrote what this review is about."""
    ASSIGNEE = "assignee"
    TESTER = "tester"
    CLOSER = "closer"
    """Closed a ticket that was assigned to nobody, or of which it is not known who built it."""
    NAMED = "named"
    """Someone else's words name them."""


class Visibility(StrEnum):
    """Who may see a piece of evidence."""

    TEAM = "team"
    PRIVATE = "private"
    """It comes from a private channel or a one-to-one meeting, so only the report's author sees it."""


@dataclass(frozen=True)
class Actor:
    """Someone who has a role in a piece of evidence, as the source knows them."""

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
    """The status of a ticket or pull request, in terms that all sources share."""

    TO_DO = "to_do"
    IN_PROGRESS = "in_progress"
    IN_REVIEW = "in_review"
    DONE = "done"
    DROPPED = "dropped"
    """Closed without being done: won't do, duplicate, not merged."""


UNDER_WAY = (Status.IN_PROGRESS, Status.IN_REVIEW)
CLOSED = (Status.DONE, Status.DROPPED)


@dataclass(frozen=True)
class Obstacle:
    """What blocks a ticket. All of it is empty where the ticket is only flagged."""

    title: str = ""
    ref: str = ""
    url: str | None = None
    owner: str | None = None
    expected: date | None = None


@dataclass(frozen=True)
class Parent:
    """The epic or the ticket that a ticket is a part of."""

    ref: str
    """Its key, in the form of `Evidence.ref`."""
    title: str = ""
    """Empty where the source gives only the key."""
    label: str = ""
    url: str | None = None


@dataclass(frozen=True)
class Tracking:
    """How a ticket or pull request stood when it was read.

    The status "done" does not date the work: `Evidence.finished_at` is set only from the source's own time for it.
    """

    status: Status
    status_name: str = ""
    """The source's own name for the status."""
    type: str = ""
    """As the source names it: "Bug", "Story"."""
    labels: tuple[str, ...] = ()
    priority: int | None = None
    """0 is the most urgent and 2 the least."""
    due: date | None = None
    points: float | None = None
    """The estimate in story points."""
    started_at: datetime | None = None
    obstacles: tuple[Obstacle, ...] = ()
    checks_pass: bool | None = None
    deployed: bool | None = None
    """Whether its code has been deployed. None if the source cannot tell."""
    unsure: str = ""
    """The status or resolution that it was closed with, where nothing says whether that means done or given up."""
    parent: Parent | None = None
    milestone: str = ""


class Stance(StrEnum):
    """What a remark says about how its subject's work stands."""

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
    """The name that was matched may be only a part of someone else's name."""
    has_image: bool = False


@dataclass(frozen=True)
class Evidence:
    """One fact read from a source, such as a commit, a ticket or a sentence in meeting notes.

    Lines are drafted from evidence, and link to it.
    """

    id: str
    source: str
    """The name of the source in the settings."""
    kind: EvidenceKind
    ref: str
    """The source's own name for it: a full hash, a ticket key."""
    title: str
    """The subject, title or sentence, in the source's own words."""
    label: str
    """The text of its link: "#481", "3fa8d9b"."""
    url: str | None
    occurred_at: datetime
    fetched_at: datetime
    actors: tuple[Actor, ...] = ()
    anchors: tuple[Anchor, ...] = ()
    """The pieces of work that it belongs to, such as its ticket and its branch."""
    finished_at: datetime | None = None
    """When the work was finished. None if it is open, or if the source does not say when."""
    visibility: Visibility = Visibility.TEAM
    touched_at: datetime | None = None
    """When it was last handled without being written anew: rebased, merged or applied."""
    part_of: str | None = None
    """The id of the evidence that holds it, as a pull request holds its commits."""
    branch: str = ""
    """The short-lived branch that it was written on."""
    detail: str = ""
    """The opening of its description."""
    tickets: tuple[str, ...] = ()
    """The keys, such as PAY-212, of the tickets that its whole description says it is for."""
    notes: tuple[ChangelogEntry, ...] = ()
    paths: tuple[str, ...] = ()
    """The files it changed or, where they are many, a sample from every folder."""
    size: int = 0
    """How many files it changed."""
    changed_lines: int = 0
    """How many lines it changed in files that a person wrote, capped for each file. 0 if the source cannot tell."""
    commits: tuple[str, ...] = ()
    """The full hashes of a pull request's own commits, and of the one that it landed as."""
    repeats: bool = False
    """It is a copy, such as a backport, of work that was finished before."""
    undoes: tuple[str, ...] = ()
    """The ids of the evidence that it reverts."""
    reversals: tuple[datetime, ...] = ()
    """When it was reverted, restored, reverted again, and so on."""
    tracking: Tracking | None = None
    """Set for a ticket or a pull request."""
    statement: Statement | None = None
    """Set for a remark."""
    project: str = ""
    """The name of its repository or, for a ticket that is in none, of its tracker's project."""
    result: str = ""
    """A measured result that its description states, such as “113× faster”."""
    subjects: tuple[str, ...] = ()
    """The whole list with which a commit's description begins, as a squash's does. `detail` has only its start."""


def changed_lines(evidence: Sequence[Evidence]) -> int:
    """Return the size of the work. A forge sizes a pull request and Git its commits, so the two are not added."""
    commits = sum(each.changed_lines for each in evidence if each.kind == EvidenceKind.COMMIT)
    return max(commits, sum(each.changed_lines for each in evidence if each.kind != EvidenceKind.COMMIT))


class SourceState(StrEnum):
    """How the reading of a source went."""

    OK = "ok"
    EMPTY = "empty"
    """It was read in full, and has nothing for this week. In a report: nothing for its author."""
    PARTIAL = "partial"
    STALE = "stale"
    """It could not be read this time, so the data of an earlier read is used."""
    UNAVAILABLE = "unavailable"
    NOT_FOUND = "not_found"
    UNLINKED = "unlinked"
    """None of the person's accounts could be matched in it."""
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
    """The outcome of reading one source."""

    name: str
    state: SourceState
    cause: Text | None = None
    """A clause that can follow "Could not read code:", with the fix if there is one."""
    fetched_at: datetime | None = None
    """The last successful read."""
    required: bool = False
    """No draft is written if this source is unavailable or not found."""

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

    @cached_property
    def no_reply_addresses(self) -> list[tuple[Account, NoReply]]:
        """Return the known accounts that are a forge's no-reply addresses, each with what it says."""
        return [(each, parts) for each in self.known_accounts if (parts := NoReply.parse(each.name))]

    def involving(self, accounts: Iterable[Account]) -> list[Evidence]:
        """Return the evidence in which any of these accounts has a role."""
        found = {each.id: each for account in sorted(accounts) for each in self._by_account.get(account, ())}
        return list(found.values())
