"""Asks GitHub about many repositories, pull requests or issues in one request."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple, TypeVar

import httpx

from pipeline.clients.http import MOST_PAGES, Http, HttpError, Problem
from pipeline.sources.github import nodes, queries
from pipeline.sources.github.rest import GitHubRest
from pipeline.sources.shared.forges.api import LOOK_BACK, Checks, IssueIn, PullIn, utc_stamp
from pipeline.sources.shared.forges.replies import Detail, Issue, Pull, Release, Repository, Stub
from pipeline.sources.shared.forges.requests import Query, Replies

T = TypeVar("T")
_List = tuple[str, str]
_Query = str | Callable[[Collection[str]], str]

_PAGE, _FIRST_PAGE = 100, 30
_REPOSITORIES = (50, 25, 10)
"""GitHub gives up on a query after ten seconds. The batches are sized for that, and are halved if it does."""
_MAY_BE_HIDDEN = {"requestedReviewer", "issueType", "type", "parent"}
"""A token with the documented rights may be refused these, which only add detail."""
_PROBLEMS = {
    "NOT_FOUND": Problem.NOT_FOUND,
    "FORBIDDEN": Problem.FORBIDDEN,
    "INSUFFICIENT_SCOPES": Problem.FORBIDDEN,
    "RESOURCE_LIMITS_EXCEEDED": Problem.TOO_HEAVY,
    "SERVICE_UNAVAILABLE": Problem.TOO_HEAVY,
}


class _Result(NamedTuple):
    data: Any
    """None if it was not given."""
    error: HttpError | None


class GitHub(GitHubRest):
    """The requests of a read that has a token."""

    def __init__(self, http: Http, since: datetime) -> None:
        super().__init__(http, since)
        self._lacking: set[str] = set()

    @staticmethod
    def judge(reply: httpx.Response) -> Problem | None:
        """GraphQL reports a spent quota with status 200, and a query that took too long as a bad gateway."""
        if reply.url.path.endswith("/graphql"):
            if reply.status_code in (502, 504):
                return Problem.TOO_HEAVY
            if reply.is_success and b'"errors"' in reply.content and _is_limited(reply):
                if reply.headers.get("x-ratelimit-remaining") != "0":
                    reply.headers.setdefault("retry-after", "60")
                return Problem.LIMITED
        return GitHubRest.judge(reply)

    def repositories(self, organisation: str) -> Iterator[Repository]:
        sizes = list(_REPOSITORIES)

        def page(after: str | None) -> tuple[Sequence[nodes.Repository], str | None]:
            try:
                reply = self._send(queries.organisation, organisation, login=organisation, count=sizes[0], after=after)
            except HttpError as error:
                if error.problem is Problem.TOO_HEAVY and len(sizes) > 1:
                    del sizes[0]
                    return page(after)
                raise
            data, refusal = self._at(reply, organisation, "organization")
            listed = data and data.get("repositories")
            # A repository that is refused in part is null in the list, and must not pass for one that is not there.
            if refusal and not (listed and all(listed.get("nodes") or ())):
                raise refusal
            found = self.http.check(nodes.Page[nodes.Repository], listed)
            return found.nodes, found.cursor if found.has_more else None

        return (each.for_read(self.since) for each in self.http.paged(page, about=organisation))

    def named_repositories(self) -> Query[str, Repository]:
        def ask(paths: Sequence[str]) -> Replies[Repository]:
            reply = self._send(partial(queries.repositories, len(paths)), paths[0], **_names(paths))
            for at, path in enumerate(paths):
                data, error = self._at(reply, path, f"r{at}")
                yield at, error if error and not data else self.http.check(nodes.Repository, data).for_read(self.since)

        return Query(ask, _REPOSITORIES[0])

    def pull_lists(self, among: Sequence[Repository]) -> Query[Repository, Pull | Stub]:
        def is_wanted(which: _List, pull: Stub) -> bool:
            return which is queries.OPEN_PULLS or pull.updated_at >= self.since

        return Query(partial(self._lists, Stub, [queries.OPEN_PULLS, queries.CLOSED_PULLS], is_wanted), 20)

    def issue_lists(self, among: Sequence[Repository]) -> Query[Repository, Issue | Stub]:
        lists = [queries.ASSIGNED_ISSUES, queries.CHANGED_ISSUES]
        return Query(partial(self._lists, Stub, lists, lambda *_: True), 20)

    def release_lists(self) -> Query[Repository, Release | Stub]:
        def ask(batch: Sequence[Repository]) -> Replies[Release]:
            listed = self._lists(Release, [queries.RELEASES], is_recent, batch)
            return (pair for pair in listed if isinstance(pair[1], HttpError) or self.is_published(pair[1]))

        def is_recent(_which: _List, release: Release) -> bool:
            return release.is_since(self.since - LOOK_BACK)

        return Query(ask, 40)

    def pulls_in_full(self) -> Query[Stub, Pull]:
        def ask(batch: Sequence[Stub]) -> Replies[Pull]:
            found = self._nodes(nodes.Pull, queries.PULLS, [each.node_id for each in batch])
            return ((at, each.plain() if isinstance(each, nodes.Pull) else each) for at, each in found)

        return Query(ask, _PAGE)

    def issues_in_full(self) -> Query[Stub, Issue]:
        def ask(batch: Sequence[Stub]) -> Replies[Issue]:
            found = self._nodes(nodes.Issue, queries.issues, [each.node_id for each in batch])
            return ((at, each.plain() if isinstance(each, nodes.Issue) else each) for at, each in found)

        return Query(ask, _PAGE)

    def pull_details(self) -> Query[PullIn, Detail]:
        def ask(batch: Sequence[PullIn]) -> Replies[Detail]:
            for at, found in self._nodes(nodes.Details, queries.DETAILS, [it.pull.node_id for it in batch]):
                if isinstance(found, HttpError):
                    yield at, found
                    continue
                reviews = found.reviews if found.review_count <= _PAGE else self.reviews(batch[at])
                commits = found.commits if found.commit_count <= _PAGE else self.commits(batch[at])
                yield from ((at, each) for part in (reviews, commits, found.files) for each in part)

        return Query(ask, 50)

    def pull_checks(self) -> Query[PullIn, Checks]:
        def ask(batch: Sequence[PullIn]) -> Replies[Checks]:
            found = dict(self._nodes(nodes.Checked, queries.CHECKS, [it.pull.node_id for it in batch]))
            return ((at, self._summed_up(each)) for at, each in found.items())

        return Query(ask, _PAGE)

    @staticmethod
    def _summed_up(found: nodes.Checked | HttpError) -> Checks:
        if isinstance(found, HttpError):
            return Checks(None, is_in_doubt=True)
        has_failed = found.state in ("FAILURE", "ERROR")
        return Checks(False, is_in_doubt=True) if has_failed else Checks(found.state == "SUCCESS" or None)

    def can_be_blocked(self, it: IssueIn) -> bool:
        return it.issue.blocker_count > 0

    def issue_blockers(self) -> Query[IssueIn, Issue]:
        def ask(batch: Sequence[IssueIn]) -> Replies[Issue]:
            for at, found in self._nodes(nodes.Blocked, queries.BLOCKERS, [it.issue.node_id for it in batch]):
                yield from [(at, found)] if isinstance(found, HttpError) else ((at, it) for it in found.blockers)

        return Query(ask, 50)

    def _lists(
        self, shape: type[T], lists: Sequence[_List], goes_on: Callable[[_List, T], bool], batch: Sequence[Repository]
    ) -> Replies[T]:
        """Yield the entries of the repositories' lists. Each request has the next page of every unfinished list.

        Entries that fail `goes_on` are left out, and a list ends with the page whose last entry does.
        """
        cursors: dict[tuple[int, _List], str | None] = {(at, each): None for at in range(len(batch)) for each in lists}
        for number in range(MOST_PAGES):
            asked, cursors = cursors, {}
            variables: dict[str, object] = {f"after{n}": each for n, each in enumerate(asked.values())}
            variables |= _names([batch[at].path for at, _ in asked])
            if any(which is queries.CHANGED_ISSUES for _, which in asked):
                variables["since"] = utc_stamp(self.since)
            count = _FIRST_PAGE if number == 0 and len(batch) > 1 else _PAGE
            reply = self._send(queries.pages([which for _, which in asked]), batch[0].path, count=count, **variables)
            for n, (at, which) in enumerate(asked):
                data, error = self._at(reply, batch[at].path, f"r{n}")
                if error:
                    yield at, error
                    continue
                page = self.http.check(nodes.Page[shape], data and data.get("page"))  # type: ignore[valid-type]
                yield from ((at, each) for each in page.nodes if goes_on(which, each))
                if page.has_more and page.nodes and goes_on(which, page.nodes[-1]):
                    cursors[at, which] = page.cursor
            if not cursors:
                return
        yield from ((at, self.http.error(Problem.TOO_MANY, about=batch[at].path)) for at, _ in cursors)

    def _nodes(self, shape: type[T], query: _Query, ids: Sequence[str]) -> list[tuple[int, T | HttpError]]:
        """Return what came of each id, and after it any refusal. Nothing comes of one that is gone."""
        reply = self._send(query, "", ids=ids)
        listed = self.http.check(list[dict[str, Any] | None], (reply.data or {}).get("nodes"))
        found: list[tuple[int, T | HttpError]] = []
        for at, data in enumerate(listed):
            found += [(at, self.http.check(shape, data))] if data else []
            error = self._error_at(reply, "", "nodes", at)
            found += [(at, error)] if error and error.problem is not Problem.NOT_FOUND else []
        return found

    def _send(self, query: _Query, about: str, /, **variables: object) -> nodes.Reply:
        """Return the reply, or raise the error that concerns the whole query.

        A query that is a function is made again without the fields that this GitHub, or this token, turns out to lack.
        """
        lacking = self._lacking
        request = {"query": query if isinstance(query, str) else query(lacking), "variables": variables}
        reply = self.http.post(nodes.Reply, self.http.beside("graphql"), request, about=about)
        unknown = {each.unknown_field for each in reply.errors} & queries.NEWER_FIELDS.keys()
        refused = {step for each in reply.errors for step in each.path if each.type == "FORBIDDEN"}
        if not isinstance(query, str) and (more := (unknown | (queries.SUMMARIES.keys() & refused)) - lacking):
            self._lacking = lacking | more
            return self._send(query, about, **variables)
        if reply.data is None:
            raise self._error(reply.errors[0], about) if reply.errors else self.http.error(Problem.MALFORMED)
        return reply

    def _at(self, reply: nodes.Reply, about: str, name: str) -> _Result:
        data: object = self.http.check(dict[str, Any] | None, (reply.data or {}).get(name))  # type: ignore[arg-type]
        return _Result(data, self._error_at(reply, about, name))

    def _error_at(self, reply: nodes.Reply, about: str, *path: str | int) -> HttpError | None:
        errors = (each for each in reply.errors if each.path[: len(path)] == path)
        return next((self._error(each, about) for each in errors if _MAY_BE_HIDDEN.isdisjoint(each.path)), None)

    def _error(self, error: nodes.Error, about: str) -> HttpError:
        if error.needs_single_sign_on:
            return self.http.error(Problem.NO_SINGLE_SIGN_ON, about=about)
        # GitHub gives no type where it failed while running the query, nor where it did not understand it.
        untyped = (
            Problem.TOO_HEAVY if error.path or error.message.startswith("Something went wrong") else Problem.REFUSED
        )
        return self.http.error(_PROBLEMS.get(error.type, untyped), about=about, reply=httpx.Response(200))


def _names(paths: Sequence[str]) -> Mapping[str, str]:
    parts = (zip(("owner", "name"), path.split("/", 1), strict=True) for path in paths)
    return {f"{key}{n}": value for n, pairs in enumerate(parts) for key, value in pairs}


def _is_limited(reply: httpx.Response) -> bool:
    try:
        errors = nodes.Reply.model_validate_json(reply.content).errors
    except ValueError:
        return False
    return any(each.type.startswith("RATE_LIMIT") or "secondary rate limit" in each.message for each in errors)
