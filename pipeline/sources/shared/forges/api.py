"""What a read asks of a forge, and the requests that GitHub's REST API and Gitea answer alike."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import islice, takewhile
from typing import ClassVar, NamedTuple, TypeVar
from urllib.parse import quote

import httpx

from pipeline.clients.http import Http, Problem
from pipeline.sources.shared.forges.facts import MOST_COMMITS, MOST_PATHS
from pipeline.sources.shared.forges.replies import (
    ChangedFile,
    Commit,
    Deployment,
    Detail,
    Event,
    Issue,
    Pull,
    Release,
    Repository,
    Review,
    Stub,
    User,
)
from pipeline.sources.shared.forges.requests import Query, singly

T = TypeVar("T")

LOOK_BACK = timedelta(days=90)
"""How long before a span a deployment still shows that deployments are recorded, or a release may be drafted."""
_LATEST_RELEASES = 50
"""This many releases fit in one page on every forge."""


class PullIn(NamedTuple):
    repository: Repository
    pull: Pull


class IssueIn(NamedTuple):
    repository: Repository
    issue: Issue


class Checks(NamedTuple):
    """How the checks of a pull request's last commit stand."""

    passes: bool | None
    is_in_doubt: bool = False
    """It is the forge's own summary, which may count what is no failure of the author's. It needs a closer look."""
    is_sole_cause: bool = False
    """They fail, and while the summary says so of this commit there is no doubt to settle again."""


def utc_stamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


class Api(ABC):
    """The requests of one kind of forge, for all that changed at `since` or later.

    A method that returns a `Query` asks about one thing at a time, unless a subclass knows how to ask about many.
    """

    service: ClassVar[str]
    """The kind of account that people have there."""
    version: ClassVar[int]
    sigil: ClassVar[str] = "#"
    """What is written before a pull request's number."""
    page: ClassVar[Mapping[str, int]] = {"per_page": 100}
    latest_first: ClassVar[Mapping[str, str]]
    lists_past_reviewers: ClassVar[bool] = True
    """Whether someone stays among a pull request's reviewers after answering."""
    busy_seconds: ClassVar[float | None] = None
    """The summed response time that the forge allows in a minute."""

    def __init__(self, http: Http, since: datetime) -> None:
        self.http, self.since = http, since

    @classmethod
    def address(cls, site: str) -> str:
        """Return the base address of the site's API."""
        return f"{site}/api/v{cls.version}"

    @staticmethod
    def headers(token: str) -> dict[str, str]:
        return {"Authorization": f"Bearer {token}"} if token else {}

    @staticmethod
    def judge(reply: httpx.Response) -> Problem | None:
        """Return the problem that a reply reports by other means than its status, if any."""
        return None

    def named_repositories(self) -> Query[str, Repository]:
        return singly(lambda path: [self.http.get(Repository, self.root(path), about=path)])

    def pull_lists(self, among: Sequence[Repository]) -> Query[Repository, Pull | Stub]:
        """Ask for every open pull request, and the closed ones that changed. `among` holds all that will be asked."""
        return singly(self.pulls)

    @abstractmethod
    def issue_lists(self, among: Sequence[Repository]) -> Query[Repository, Issue | Stub]:
        """Ask for the issues that changed, and at least every open one that has an assignee."""

    def release_lists(self) -> Query[Repository, Release | Stub]:
        return singly(lambda repository: filter(self.is_published, self.releases(repository)))

    def pulls_in_full(self) -> Query[Stub, Pull] | None:
        return None

    def issues_in_full(self) -> Query[Stub, Issue] | None:
        return None

    def pull_details(self) -> Query[PullIn, Detail]:
        return singly(self.details)

    def pull_checks(self) -> Query[PullIn, Checks]:
        return singly(lambda it: [self.checks(it)])

    def issue_blockers(self) -> Query[IssueIn, Issue]:
        """Ask for the issues that block each, open or closed."""
        return singly(self.blockers)

    def root(self, path: str) -> str:
        return f"repos/{quote(path)}"

    def get(self, shape: type[T], repository: Repository, path: str, **params: object) -> T:
        return self.http.get(shape, f"{self.root(repository.path)}/{path}", params, about=repository.path)

    def each(self, shape: type[T], repository: Repository, path: str, **params: object) -> Iterator[T]:
        address = f"{self.root(repository.path)}/{path}"
        return self.http.each(shape, address, {**self.page, **params}, about=repository.path)

    def repositories(self, organisation: str) -> Iterable[Repository]:
        return self.http.each(Repository, f"orgs/{quote(organisation)}/repos", self.page, about=organisation)

    def has_only_public_repositories(self, organisation: str) -> bool:
        """Return whether the forge confirms that none is private. Otherwise the token may just not see them."""
        return False

    def members(self, repository: Repository) -> Iterable[User]:
        return self.each(User, repository, "assignees")

    def pulls(self, repository: Repository) -> Iterator[Pull]:
        closed = self.each(Pull, repository, "pulls", state="closed", **self.latest_first)
        # The open ones come first, so that one which is merged between the two lists is not missed.
        yield from self.each(Pull, repository, "pulls", state="open", **self.latest_first)
        yield from takewhile(lambda pull: pull.updated_at >= self.since, closed)

    def details(self, it: PullIn) -> Iterator[Detail]:
        yield from self.reviews(it)
        yield from islice(self.commits(it), MOST_COMMITS)
        yield from islice(self.files(it), MOST_PATHS)

    def reviews(self, it: PullIn) -> Iterable[Review]:
        return self.each(Review, it.repository, f"pulls/{it.pull.number}/reviews")

    def commits(self, it: PullIn) -> Iterable[Commit]:
        return self.each(Commit, it.repository, f"pulls/{it.pull.number}/commits")

    def files(self, it: PullIn) -> Iterable[ChangedFile]:
        return self.each(ChangedFile, it.repository, f"pulls/{it.pull.number}/files")

    @abstractmethod
    def checks(self, it: PullIn) -> Checks: ...

    def explain_failure(self, it: PullIn) -> Checks:
        """Return how checks stand that the forge sums up as failing."""
        return self.checks(it)

    def can_be_blocked(self, it: IssueIn) -> bool:
        """Return False where the issue or its repository shows that it has no blocker to ask for."""
        return True

    def blockers(self, it: IssueIn) -> Iterable[Issue]:
        return ()

    @abstractmethod
    def history(self, it: IssueIn) -> Iterable[Event]:
        """Return from whom the issue was taken, and the pull requests that mention it."""

    def releases(self, repository: Repository) -> Iterator[Release]:
        """Yield the latest releases, and further ones as far back as one may have been drafted.

        The first page is read whole, because GitHub dates a release by its commit and promises no order.
        """
        listed, earliest = self.each(Release, repository, "releases"), self.since - LOOK_BACK
        head = list(islice(listed, _LATEST_RELEASES))
        yield from head
        if head and head[-1].is_since(earliest):
            yield from takewhile(lambda each: each.is_since(earliest), listed)

    def is_published(self, release: Release) -> bool:
        return bool(release.published_at and release.published_at >= self.since) and not (
            release.draft or release.prerelease
        )

    def last_deployment(self, repository: Repository, environment: str, before: datetime) -> Deployment | None:
        """Return the last deployment that succeeded before a time, unless it is older than `LOOK_BACK` allows."""
        return None

    def contains(self, repository: Repository, sha: str, ancestor: str) -> bool | None:
        """Return whether the history of `sha` holds `ancestor`, or None where the forge cannot tell."""
        return None
