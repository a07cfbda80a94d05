"""What is kept of a forge's replies between reads: only what evidence is made from, with secrets masked."""

import re
from abc import abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import islice
from typing import Self, TypeVar

from pydantic import BaseModel, Field

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.changed_files import written_lines
from pipeline.domain.evidence import stable_id
from pipeline.domain.masking import mask
from pipeline.domain.period import Span
from pipeline.sources.git.diffs import sample_paths
from pipeline.sources.git.messages import without_numbers
from pipeline.sources.shared.forges import conventions
from pipeline.sources.shared.forges.replies import (
    ChangedFile,
    Commit,
    Detail,
    Event,
    Issue,
    Mention,
    Pull,
    PullOrIssue,
    Release,
    Repository,
    Review,
    Stub,
    Unassigned,
    User,
)

AnyPullOrIssue = TypeVar("AnyPullOrIssue", bound=PullOrIssue)

FORMAT = "1"
"""Change it with the models here or in `replies`, and what was kept is read afresh."""
SETTLED = timedelta(minutes=5)
"""A forge may be this late in marking a pull request as updated, or early: GitLab does so before it merges."""
MOST_COMMITS, MOST_PATHS = 250, 100
_FREE_TEXT = ("title", "milestone_name", "ref", "ref_label", "parent_title", "epic_title")


class Change(BaseModel):
    """A commit of a pull request that is no merge."""

    sha: str
    anchor: Anchor
    written_at: datetime
    email: str
    login: str

    @classmethod
    def of(cls, commit: Commit) -> Self:
        """The anchor is the Git source's, which survives a rebase. Git's subject is the first paragraph."""
        paragraph = re.split(r"\n\s*\n", commit.message.strip(), maxsplit=1)[0]
        subject = without_numbers(" ".join(line.rstrip() for line in paragraph.split("\n")))
        anchor = AnchorKind.CHANGE.of(stable_id(commit.email.lower(), str(int(commit.written_at.timestamp())), subject))
        return cls(sha=commit.sha, anchor=anchor, written_at=commit.written_at, email=commit.email, login=commit.login)


class Details(BaseModel):
    """A pull request's reviews, commits and files."""

    reviews: tuple[Review, ...] = ()
    changes: tuple[Change, ...] = ()
    paths: tuple[str, ...] = ()
    size: int = 0
    changed_lines: int = 0

    @classmethod
    def of(cls, found: Collection[Detail]) -> Self:
        commits = islice((each for each in found if isinstance(each, Commit) and not each.is_merge), MOST_COMMITS)
        files = [each for each in found if isinstance(each, ChangedFile)][:MOST_PATHS]
        return cls(
            reviews=tuple(each for each in found if isinstance(each, Review)),
            changes=tuple(map(Change.of, commits)),
            paths=sample_paths(each.filename for each in files),
            size=len(files),
            changed_lines=written_lines((each.filename, each.additions, each.deletions) for each in files),
        )


class History(BaseModel):
    """Who held an issue, and who wrote code for it, before it was closed."""

    former_assignees: tuple[str, ...] = ()
    mentions: tuple[Mention, ...] = ()

    @classmethod
    def of(cls, events: Collection[Event]) -> Self:
        former = tuple(each.login for each in events if isinstance(each, Unassigned))
        return cls(former_assignees=former, mentions=tuple(each for each in events if isinstance(each, Mention)))


class Kept(BaseModel):
    """One entry of a repository's list. A field with `exclude` holds for one read, and is not stored."""

    is_settled: bool = True
    """It was read long enough after its last change that its time of update can be trusted."""

    @property
    @abstractmethod
    def changed_at(self) -> datetime: ...

    @property
    def last_change(self) -> datetime | None:
        """When it last changed, or None if it is listed for every span."""
        return self.changed_at

    def stub(self) -> Stub | None:
        """Return how to ask for it again, if it can change while its list shows no change."""
        return None

    def is_current(self, listed: Stub | PullOrIssue) -> bool:
        """Return whether it is still as a list now shows it."""
        return False


class PullFacts(Kept):
    pull: Pull
    """Its body is only the opening."""
    tickets: tuple[str, ...] = ()
    """The keys of the tickets that it is for."""
    stored_details: Details | None = None
    has_failed: bool = False
    """A check of its last commit was seen to fail, and no other check could be taken for the cause."""
    deployed_in: dict[str, bool | None] = {}
    """Whether each deployed commit holds it."""
    details: Details = Field(default=Details(), exclude=True)
    checks_pass: bool | None = Field(default=None, exclude=True)
    deployed: bool | None = Field(default=None, exclude=True)

    @property
    def changed_at(self) -> datetime:
        return self.pull.updated_at

    @property
    def last_change(self) -> datetime | None:
        return None if self.pull.is_open else self.pull.updated_at

    def is_current(self, listed: Stub | PullOrIssue) -> bool:
        is_same_commit = not isinstance(listed, Pull) or listed.head == self.pull.head
        return self.is_settled and listed.updated_at == self.pull.updated_at and is_same_commit


class IssueFacts(Kept):
    issue: Issue
    """Its body is only the opening."""
    may_have_blockers: bool = True
    """False once it was found to have none, open or closed. Adding one marks the issue as updated."""
    stored_history: History | None = None
    history: History = Field(default=History(), exclude=True)
    blockers: tuple[Issue, ...] = Field(default=(), exclude=True)

    @property
    def changed_at(self) -> datetime:
        return self.issue.updated_at

    @property
    def is_in_hand(self) -> bool:
        return self.issue.is_open and bool(self.issue.assignees)

    @property
    def last_change(self) -> datetime | None:
        return None if self.is_in_hand else self.issue.updated_at

    def stub(self) -> Stub | None:
        """An open issue's milestone may be moved, or its blocker closed, with no sign on the issue."""
        issue = self.issue
        return (
            Stub(number=issue.number, node_id=issue.node_id, updated_at=issue.updated_at) if self.is_in_hand else None
        )

    def is_current(self, listed: Stub | PullOrIssue) -> bool:
        return self.is_settled and listed.updated_at == self.issue.updated_at


class ReleaseFacts(Kept):
    release: Release

    @property
    def changed_at(self) -> datetime:
        return self.release.published_at or self.release.created_at


@dataclass(frozen=True)
class Digester:
    """Makes the kept form of a reply. What was learned of an unchanged thing stays with it."""

    now: datetime
    secrets: Collection[str]

    def pull(self, repository: Repository, pull: Pull, old: PullFacts | None) -> PullFacts:
        fresh = PullFacts(pull=self._trimmed(pull), is_settled=self._is_settled(pull))
        if old and old.is_current(pull):
            fresh.tickets, fresh.stored_details, fresh.deployed_in = old.tickets, old.stored_details, old.deployed_in
        elif not conventions.is_promotion(pull):
            fresh.tickets = tuple(conventions.tickets_of(pull, repository.path))
        fresh.has_failed = bool(old and old.has_failed and old.pull.head == pull.head)
        return fresh

    def issue(self, _repository: Repository, issue: Issue, old: IssueFacts | None) -> IssueFacts:
        fresh = IssueFacts(issue=self._trimmed(issue), is_settled=self._is_settled(issue))
        if old and old.is_current(issue):
            fresh.may_have_blockers, fresh.stored_history = old.may_have_blockers, old.stored_history
        return fresh

    def release(self, _repository: Repository, release: Release, _old: ReleaseFacts | None) -> ReleaseFacts:
        return ReleaseFacts(release=release)

    def _is_settled(self, topic: PullOrIssue) -> bool:
        return topic.updated_at < self.now - SETTLED

    def _trimmed(self, topic: AnyPullOrIssue) -> AnyPullOrIssue:
        texts = {name: getattr(topic, name) for name in _FREE_TEXT if name in type(topic).model_fields}
        masked: dict[str, object] = {name: mask(text, self.secrets) for name, text in texts.items()}
        # The body is masked before it is cut, since a part of a token is no longer known for one.
        masked["body"] = conventions.summary(mask(conventions.without_template(topic.body), self.secrets))
        masked["labels"] = tuple(mask(each, self.secrets) for each in topic.labels)
        return topic.model_copy(update=masked)


@dataclass
class Facts:
    """What is known of one repository, for one span."""

    repository: Repository
    pulls: list[PullFacts] = field(default_factory=list)
    issues: list[IssueFacts] = field(default_factory=list)
    releases: list[Release] = field(default_factory=list)


def users_in(found: Iterable[Facts]) -> Iterable[User | None]:
    for facts in found:
        for each in facts.pulls:
            yield from (each.pull.author, each.pull.merger, *each.pull.assignees, *each.pull.reviewers)
            yield from (review.user for review in each.details.reviews)
        for issue in (each.issue for each in facts.issues):
            yield from (issue.author, issue.closer, *issue.assignees)
        yield from (mention.author for each in facts.issues for mention in each.history.mentions)
        yield from (release.author for release in facts.releases)


def overlaps(span: Span, pull: Pull) -> bool:
    """Return whether the pull request was open at some time in the span. GitLab has old merges with no time."""
    return pull.created_at < span.end and (pull.is_open or (pull.ended_at or pull.updated_at) >= span.start)
