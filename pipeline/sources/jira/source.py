"""The settings of a Jira source, and the requests of one read."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Any, Self, TypeVar
from urllib.parse import urlsplit

import httpx
from pydantic import Field, field_validator, model_validator

from pipeline.clients.http import Http, HttpError, Problem
from pipeline.domain.config import VariableName
from pipeline.domain.links import SiteUrl
from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.base import Gaps, Reading, SourceContext, secret
from pipeline.sources.jira.issues import ISSUE_KEY, OwnFields, Site
from pipeline.sources.jira.replies import Fields, Issue, Page, SiteField, State, Tenant, TitledPage, User
from pipeline.sources.shared.trackers.tickets import TicketFilter
from pipeline.sources.shared.trackers.vocabulary import WorkflowSource

T = TypeVar("T")

_GATEWAY = "https://api.atlassian.com"
_PAGE = 100
_MOST_USERS = 1000
"""Jira lists no more users than this, whatever page is asked for."""
_MOST_EPICS = 200
"""The keys of this many fit in the address of one request."""

_NO_FIELD = Text(
    "Jira has no field “{name}” of the right kind; correct “{setting}”",
    "Jira 中没有名为“{name}”且类型相符的字段，请修改“{setting}”",
)


class JiraSource(WorkflowSource):
    """A source of `type = "jira"`."""

    type: str = "jira"
    url: SiteUrl
    projects: tuple[str, ...] = Field(min_length=1, max_length=200)
    email: str | None = Field(default=None, min_length=1)
    token_env: VariableName = "JIRA_TOKEN"
    gateway: SiteUrl | None = None
    points_field: str | None = None
    tester_field: str | None = None

    @field_validator("url")
    @classmethod
    def _without_the_page(cls, url: str) -> str:
        """Return the site's address from that of a page, which people paste. Only Data Center can be under a path."""
        address = urlsplit(url)
        path = "" if _is_on_atlassian(url) else re.sub(r"/(browse|projects|secure|rest)(/.*)?$", "", address.path)
        return address._replace(path=path).geturl()

    @field_validator("projects")
    @classmethod
    def _are_keys(cls, projects: tuple[str, ...]) -> tuple[str, ...]:
        if wrong := [each for each in projects if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]*", each)]:
            raise ValueError(f"“{wrong[0]}” is not a project's key. Write the PAY of PAY-212.")
        return tuple(dict.fromkeys(each.upper() for each in projects))

    @model_validator(mode="after")
    def _cloud_has_an_email(self) -> Self:
        if not self.email and (self.gateway or _is_on_atlassian(self.url)):
            raise ValueError("Jira Cloud needs `email`, the address of the account that the token belongs to")
        return self

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        token = secret(context.environ, self.token_env)
        auth = (self.email, token) if self.email else None
        headers = None if auth else {"Authorization": f"Bearer {token}"}
        http = Http(self.url, timeout=self.timeout, auth=auth, headers=headers, token_env=self.token_env, judge=_judge)
        with http:
            return self._read(_Api(http, self._sign_in(http), cloud=bool(self.email)), span, now)

    def _sign_in(self, http: Http) -> str:
        """Check the token, and return the root of the API that accepts it.

        A search alone would treat a bad token as an anonymous visitor, and find nothing.
        """
        root = f"rest/api/{3 if self.email else 2}"
        try:
            http.get(User, f"{root}/myself")
        except HttpError as refusal:
            gateway = self.gateway or (_GATEWAY if _is_on_atlassian(self.url) else None)
            if refusal.problem is not Problem.BAD_TOKEN or not gateway:
                raise
            # A token with scopes looks like any other, and works only through Atlassian's gateway.
            try:
                root = f"{gateway}/ex/jira/{http.get(Tenant, '_edge/tenant_info').cloud_id}/{root}"
            except HttpError:
                raise refusal from None
            http.get(User, f"{root}/myself")
        return root

    def _read(self, api: "_Api", span: Span, now: datetime) -> Reading:
        own = OwnFields.among(api.get(list[SiteField], "field"), self.points_field, self.tester_field)
        groups = {each.id: each.group for each in api.optional(State, "status")}
        site = Site(self.url, self.workflow(), own, groups)
        wanted = [*Fields.model_fields, *own.points, *own.flags, *own.testers, *own.epic_links]
        gaps = Gaps()
        users: list[User] = []

        def of_project(key: str) -> Iterator[Issue]:
            yield from api.project(key, span.start, wanted)
            users.extend(api.optional(User, "user/assignable/search", project=key, maxResults=_MOST_USERS))

        issues = {issue.key: issue for issue in gaps.across(self.projects, of_project)}
        others = dict(issues)
        missing = sorted({each.key for issue in issues.values() for each in site.blockers(issue)} - issues.keys())
        try:
            others.update((issue.key, issue) for issue in api.by_key(missing, wanted))
        except HttpError as error:
            gaps.add(error.cause)
        for setting, found in (("points_field", own.points), ("tester_field", own.testers)):
            if (name := getattr(self, setting)) and not found:
                gaps.add(_NO_FIELD.fill(name=name, setting=setting))

        users += (user for issue in issues.values() for user in site.people(issue))
        titles = _parent_titles(api, site, issues.values(), span.start)
        tickets = (site.ticket(issue, others, titles, span.end) for issue in issues.values())
        return Reading(
            TicketFilter(self.name, f"jira:{self.url}", span, now).select(tickets),
            frozenset(account for user in users if user.active for account in site.accounts(user)),
            gaps.text,
        )


@dataclass(frozen=True)
class _Api:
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
            if error.problem not in (Problem.FORBIDDEN, Problem.NOT_FOUND, Problem.REFUSED):
                raise
        return []

    def project(self, key: str, since: datetime, fields: Sequence[str]) -> Iterator[Issue]:
        """Yield the project's changed issues with their history, and then the older ones that are still open."""
        seen = set()
        try:
            # A time that is not in milliseconds would be read in the zone of the token's account. There is no upper
            # bound, because what was finished on Friday may be touched on Monday.
            changed = f'project = "{key}" AND updated >= {int(since.timestamp() * 1000)}'
            still_open = f'project = "{key}" AND statusCategory != Done AND assignee is not EMPTY'
            for issue in chain(self._search(changed, fields, key, history=True), self._search(still_open, fields, key)):
                if issue.key not in seen:
                    seen.add(issue.key)
                    yield issue
        except HttpError as error:
            if error.problem is Problem.REFUSED:
                self._check_project(key)
            raise
        if not seen:
            self._check_project(key)

    def _check_project(self, key: str) -> None:
        """Raise HttpError if the project is missing or hidden.

        A search does not tell: Data Center refuses it like any bad query, and Cloud finds nothing.
        """
        self.get(dict[str, Any], f"project/{key}", about=key)

    def by_key(self, keys: Sequence[str], fields: Sequence[str]) -> Iterator[Issue]:
        """Yield the issues with these keys. A link does not say who has the linked issue, or when it is due."""
        keys = [each for each in keys if ISSUE_KEY.fullmatch(each)]
        for at in range(0, len(keys), _PAGE):
            yield from self._search(_key_in(keys[at : at + _PAGE]), fields, keys[at])

    def titles(self, keys: Sequence[str]) -> dict[str, str]:
        """Return the titles of these issues on Data Center, by key. A failure costs only the titles."""
        # With validation on, one issue that is deleted or hidden makes Jira refuse the whole search.
        asked = {"jql": _key_in(keys), "fields": "summary", "maxResults": len(keys), "validateQuery": "false"}
        try:
            return {each.key: each.summary for each in self.get(TitledPage, "search", keys[0], **asked).issues}
        except HttpError:
            return {}

    def _search(self, jql: str, fields: Sequence[str], about: str, *, history: bool = False) -> Iterator[Issue]:
        # Issues are ordered by key, so that an edit during the read moves no issue to another page.
        asked = {"jql": f"{jql} ORDER BY key DESC", "fields": ",".join(fields), "maxResults": _PAGE}
        asked |= {"expand": "changelog"} if history else {}

        def by_token(token: str | None) -> tuple[list[Issue], str | None]:
            page = self.get(Page, "search/jql", about, **asked, **({"nextPageToken": token} if token else {}))
            return page.issues, None if page.is_last else page.next_page_token

        def by_offset(offset: int | None) -> tuple[list[Issue], int | None]:
            page = self.get(Page, "search", about, **asked, startAt=offset or 0)
            reached = (offset or 0) + len(page.issues)
            return page.issues, reached if page.issues and reached < page.total else None

        return self.http.paged(by_token, about=about) if self.cloud else self.http.paged(by_offset, about=about)


def _parent_titles(api: _Api, site: Site, issues: Collection[Issue], since: datetime) -> dict[str, str]:
    """Return titles by key: of the issues themselves, and of their parents.

    Data Center's Epic Link is only a key, so epics that were not read are asked for, those of changed issues first.
    """
    titles = {parent.key: parent.summary for issue in issues if (parent := issue.fields.parent)}
    titles |= {issue.key: issue.fields.summary for issue in issues}
    changed = [issue for issue in issues if issue.fields.updated and issue.fields.updated >= since]
    keys = dict.fromkeys(map(site.parent_key, chain(changed, issues)))
    missing = [key for key in keys if key and key not in titles]
    if missing and not api.cloud:
        titles |= api.titles(missing[:_MOST_EPICS])
    return titles


def _key_in(keys: Sequence[str]) -> str:
    listed = ", ".join(f'"{each}"' for each in keys)
    return f"key in ({listed})"


def _is_on_atlassian(url: str) -> bool:
    return (urlsplit(url).hostname or "").endswith(".atlassian.net")


def _judge(reply: httpx.Response) -> Problem | None:
    """Return the problem that a reply's status hides, if any.

    Jira serves a refused token as it would an anonymous visitor, often with 200, and says so only in a header.
    """
    if reply.status_code == 401 and "scope does not match" in reply.text:
        return Problem.FORBIDDEN
    if reply.url.path.endswith("/tenant_info") or reply.status_code == 429 or reply.is_server_error:
        return None
    refused = re.search("FAILED|DENIED", reply.headers.get("x-seraph-loginreason", ""))
    return Problem.BAD_TOKEN if refused or reply.headers.get("x-ausername") == "anonymous" else None
