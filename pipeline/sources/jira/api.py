"""The requests to Jira, and where those of Cloud and Data Center differ."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import TypeVar

from pipeline.clients.http import Http, HttpError, Problem
from pipeline.sources.base import Gaps
from pipeline.sources.jira.records import ISSUE_KEY, KeptIssue, OwnFields, to_record
from pipeline.sources.jira.replies import Fetched, Fields, Issue, Listed, Page, Project, Projects, User

T = TypeVar("T")

_ISSUES_A_PAGE = 100
_IDS_A_PAGE = 5000
_USERS_A_PAGE = 1000
_MOST_USERS = 10_000
"""A service desk's customers are listed too, and reading them all could take the whole of a read's time."""
_PROJECTS_A_PAGE = 50
_BRIEF_FIELDS = ("summary", "status", "resolution", "assignee", "duedate")
# The token was checked first, so a 401 now only says that it lacks a right.
_REFUSALS = (Problem.FORBIDDEN, Problem.NOT_FOUND, Problem.REFUSED, Problem.BAD_TOKEN)


@dataclass(frozen=True)
class Api:
    """One site's REST API, for a token that it has accepted."""

    http: Http
    root: str
    cloud: bool

    def get(self, shape: type[T], path: str, about: str = "", **params: object) -> T:
        return self.http.get(shape, f"{self.root}/{path}", params, about=about)

    def optional(self, shape: type[T], path: str, **params: object) -> list[T]:
        """Return a list that only adds detail, or an empty one if the token may not see it."""
        try:
            return self.get(list[shape], path, **params)  # type: ignore[valid-type,arg-type]
        except HttpError as error:
            if error.problem not in _REFUSALS:
                raise
        return []

    def projects(self, keys: Sequence[str], gaps: Gaps) -> dict[str, str]:
        """Return the names of the projects that the token can see, by key. The others are gaps.

        A search does not tell that one is missing: Data Center refuses it like any bad query, and Cloud finds nothing.
        """
        visible = {each.key: each for each in self._visible_projects(keys)}

        def find(key: str) -> list[Project]:
            # A project's former key is in no list, and still finds it.
            return [visible.get(key) or self.get(Project, f"project/{key}", about=key)]

        return {each.key: each.name for each in gaps.across(keys, find)}

    def _visible_projects(self, keys: Sequence[str]) -> Iterator[Project]:
        if not self.cloud:
            yield from self.get(list[Project], "project")
            return
        for some in _batches(keys, _PROJECTS_A_PAGE):
            yield from self.get(Projects, "project/search", keys=some, action="browse", maxResults=len(some)).values

    def users(self, projects: Sequence[str]) -> list[User]:
        """Return the site's people or, if the token may not list them, those who can be assigned in the projects.

        Jira looks for assignable people only among its first thousand users.
        """

        def page(offset: int | None) -> tuple[list[User], int | None]:
            users = self.optional(User, "users/search", startAt=offset or 0, maxResults=_USERS_A_PAGE)
            return users, (offset or 0) + len(users) if users else None

        users = list(islice(self.http.paged(page), _MOST_USERS)) if self.cloud else []
        # Cloud's search by one project needs a right beyond browsing it, and its search by several does not.
        path, by = ("multiProjectSearch", "projectKeys") if self.cloud else ("search", "project")
        for key in () if users else projects:
            users += self.optional(User, f"user/assignable/{path}", maxResults=_USERS_A_PAGE, **{by: key})
        return list({each.id: each for each in users if each.account_type != "customer"}.values())

    def search(self, shape: type[Page[T]], jql: str, about: str, **params: object) -> Iterator[T]:
        # Issues are ordered by key, so that an edit during the read moves no issue to another page.
        asked = {"jql": f"{jql} ORDER BY key DESC", **params}

        def by_token(token: str | None) -> tuple[list[T], str | None]:
            page = self.get(shape, "search/jql", about, **asked, **({"nextPageToken": token} if token else {}))
            return page.issues, None if page.is_last else page.next_page_token

        def by_offset(offset: int | None) -> tuple[list[T], int | None]:
            page = self.get(shape, "search", about, **asked, startAt=offset or 0)
            reached = (offset or 0) + len(page.issues)
            return page.issues, reached if page.issues and reached < page.total else None

        return self.http.paged(by_token, about=about) if self.cloud else self.http.paged(by_offset, about=about)

    def issues(self, names: Sequence[str], fields: Sequence[str], about: str, *, history: bool) -> Iterator[Issue]:
        """Yield the issues with these ids or keys, without those that are deleted or hidden."""
        for some in _batches(names, _ISSUES_A_PAGE):
            if self.cloud:
                asked = {"issueIdsOrKeys": some, "fields": fields, "expand": ["changelog"] if history else []}
                reply = self.http.send("POST", f"{self.root}/issue/bulkfetch", json=asked, about=about)
                fetched = self.http.parse(Fetched, reply)
                yield from fetched.issues
                if fetched.issue_errors:
                    raise self.http.error(Problem.TOO_HEAVY, about=about, reply=reply)
            else:
                # With validation on, one issue that is deleted or hidden makes Jira refuse the whole search.
                params = {"fields": ",".join(fields), "maxResults": _ISSUES_A_PAGE, "validateQuery": "false"}
                params |= {"expand": "changelog"} if history else {}
                yield from self.search(Page[Issue], f"issue in ({_listed(some)})", about, **params)


@dataclass(frozen=True)
class Issues:
    """The requests for the issues of a source's projects. It is a `Tracker` for `KeptTickets`."""

    api: Api
    projects: tuple[str, ...]
    own: OwnFields
    secrets: Collection[str]

    def listing(self, since: datetime) -> Iterator[tuple[str, str]]:
        in_hand = "statusCategory != Done AND assignee is not EMPTY"
        return ((each.id, each.key) for each in self._ids(f"({_updated(since)} OR ({in_hand}))"))

    def changed(self, since: datetime) -> Iterator[str]:
        return (each.id for each in self._ids(_updated(since)))

    def fetch(self, ids: Sequence[str]) -> Iterator[KeptIssue]:
        issues = self.api.issues(ids, [*Fields.model_fields, *self.own.ids], self._about, history=True)
        return (to_record(each, self.own, self.secrets) for each in issues)

    def in_brief(self, keys: Iterable[str]) -> Iterator[KeptIssue]:
        """Yield issues of any project, with only what a blocker or a parent needs."""
        valid = [each for each in keys if ISSUE_KEY.fullmatch(each)]
        issues = self.api.issues(valid, _BRIEF_FIELDS, valid[0], history=False) if valid else ()
        return (to_record(each, self.own, self.secrets) for each in issues)

    @property
    def _about(self) -> str:
        return ", ".join(self.projects)

    def _ids(self, condition: str) -> Iterator[Listed]:
        # Cloud gives its largest pages only when nothing but ids and keys is asked for.
        jql = f"project in ({_listed(self.projects)}) AND {condition}"
        return self.api.search(Page[Listed], jql, self._about, fields="key", maxResults=_IDS_A_PAGE)


def _updated(since: datetime) -> str:
    """Return the condition for issues that changed since then.

    A time that is not in milliseconds would be read in the zone of the token's account. There is no upper bound,
    because what was finished on Friday may be touched on Monday.
    """
    return f"updated >= {int(since.timestamp() * 1000)}"


def _listed(names: Iterable[str]) -> str:
    """Return ids or keys as a JQL list. Only an id goes without quotation marks."""
    return ", ".join(each if each.isdecimal() else f'"{each}"' for each in names)


def _batches(names: Sequence[str], size: int) -> Iterator[list[str]]:
    return (list(names[at : at + size]) for at in range(0, len(names), size))
