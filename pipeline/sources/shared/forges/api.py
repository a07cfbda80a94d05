"""What a read asks of a forge, and the requests that GitHub and Gitea answer alike."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from itertools import islice, takewhile
from typing import ClassVar, TypeVar
from urllib.parse import quote

import httpx

from pipeline.clients.http import Http, Problem
from pipeline.domain.period import Span
from pipeline.sources.shared.forges import replies

T = TypeVar("T")

_LATEST_RELEASES = 50
"""This many releases fit in one page on every forge."""


def utc_stamp(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


class Api(ABC):
    """The requests of one kind of forge. A subclass overrides those that its forge answers differently."""

    service: ClassVar[str]
    """The kind of account that people have there."""
    version: ClassVar[int]
    sigil: ClassVar[str] = "#"
    """What is written before a pull request's number."""
    page: ClassVar[Mapping[str, int]] = {"per_page": 100}
    latest_first: ClassVar[Mapping[str, str]]
    lists_past_reviewers: ClassVar[bool] = True
    """Whether someone stays among a pull request's reviewers after answering."""

    def __init__(self, http: Http) -> None:
        self.http = http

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

    def root(self, path: str) -> str:
        return f"repos/{quote(path)}"

    def get(self, shape: type[T], repository: replies.Repository, path: str, **params: object) -> T:
        return self.http.get(shape, f"{self.root(repository.path)}/{path}", params, about=repository.path)

    def each(self, shape: type[T], repository: replies.Repository, path: str, **params: object) -> Iterator[T]:
        address = f"{self.root(repository.path)}/{path}"
        return self.http.each(shape, address, {**self.page, **params}, about=repository.path)

    def repository(self, path: str) -> replies.Repository:
        return self.http.get(replies.Repository, self.root(path), about=path)

    def repositories(self, organisation: str) -> Iterable[replies.Repository]:
        return self.http.each(replies.Repository, f"orgs/{quote(organisation)}/repos", self.page, about=organisation)

    def has_only_public_repositories(self, organisation: str) -> bool:
        """Return whether the forge confirms that none is private. Otherwise the token may just not see them."""
        return False

    def members(self, repository: replies.Repository) -> Iterable[replies.User]:
        return self.each(replies.User, repository, "assignees")

    def pulls(self, repository: replies.Repository, since: datetime) -> Iterator[replies.Pull]:
        """Yield every open pull request, and the closed ones that were updated at `since` or later."""
        closed = self.each(replies.Pull, repository, "pulls", state="closed", **self.latest_first)
        # The open ones come first, so that one which is merged between the two lists is not missed.
        yield from self.each(replies.Pull, repository, "pulls", state="open", **self.latest_first)
        yield from takewhile(lambda pull: pull.updated_at >= since, closed)

    def reviews(self, repository: replies.Repository, pull: replies.Pull) -> Iterable[replies.Review]:
        return self.each(replies.Review, repository, f"pulls/{pull.number}/reviews")

    def commits(self, repository: replies.Repository, pull: replies.Pull) -> Iterable[replies.Commit]:
        return self.each(replies.Commit, repository, f"pulls/{pull.number}/commits")

    def files(self, repository: replies.Repository, pull: replies.Pull) -> Iterable[replies.ChangedFile]:
        return self.each(replies.ChangedFile, repository, f"pulls/{pull.number}/files")

    @abstractmethod
    def checks(self, repository: replies.Repository, pull: replies.Pull) -> Iterable[str]:
        """Return the state of each check of the pull request's last commit."""

    @abstractmethod
    def issues(self, repository: replies.Repository, since: datetime) -> Iterable[replies.Issue]:
        """Return the issues updated at `since` or later, and at least every open one that has an assignee."""

    @abstractmethod
    def blockers(self, repository: replies.Repository, issue: replies.Issue) -> Iterable[replies.Issue]: ...

    def releases(self, repository: replies.Repository, since: datetime) -> Iterator[replies.Release]:
        """Yield the latest releases, and further ones as far back as `since`.

        The first page is read whole, because GitHub dates a release by its commit and promises no order.
        """
        listed = self.each(replies.Release, repository, "releases")
        head = list(islice(listed, _LATEST_RELEASES))
        yield from head
        if head and head[-1].is_since(since):
            yield from takewhile(lambda each: each.is_since(since), listed)

    def deployments(
        self, repository: replies.Repository, environment: str, span: Span, since: datetime
    ) -> Iterable[replies.Deployment]:
        """Return the successful deployments in the span, and at least the last before it if that is after `since`."""
        return ()

    def contains(self, repository: replies.Repository, sha: str, ancestor: str) -> bool | None:
        """Return whether the history of `sha` holds `ancestor`, or None where the forge cannot tell."""
        return None
