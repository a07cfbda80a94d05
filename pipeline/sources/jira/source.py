"""The settings of a Jira source, and the steps of one read."""

import re
from collections.abc import Iterable
from datetime import datetime
from typing import Self
from urllib.parse import urlsplit

import httpx
from pydantic import Field, field_validator, model_validator

from pipeline.clients.http import Http, HttpError, Problem
from pipeline.clients.quota import Quota
from pipeline.domain.config import VariableName
from pipeline.domain.evidence import stable_id
from pipeline.domain.links import SiteUrl
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text
from pipeline.sources.base import Gaps, Reading, SourceContext, secret
from pipeline.sources.jira.api import Api, Issues
from pipeline.sources.jira.issues import Site
from pipeline.sources.jira.records import KeptIssue, OwnFields, kept_status
from pipeline.sources.jira.replies import SiteField, SiteStatus, Tenant, User
from pipeline.sources.shared.trackers.credit import Credits
from pipeline.sources.shared.trackers.kept import KeptTickets
from pipeline.sources.shared.trackers.tickets import TicketFilter
from pipeline.sources.shared.trackers.vocabulary import WorkflowSource

_GATEWAY = "https://api.atlassian.com"
_FORMAT = "1"
"""A part of the store's key. Raise it when what is kept of an issue changes."""

_NO_FIELD = Text(
    "Jira has no field “{name}” of the right kind; correct “{setting}”",
    "Jira 中没有名为“{name}”且类型相符的字段，请修改“{setting}”",
)
_NOT_A_KEY = Text(
    "“{given}” is not a project's key. Write the PAY of PAY-212.", "“{given}”不是项目的 key。请填写 PAY-212 中的 PAY。"
)
_NEEDS_EMAIL = Text(
    "Jira Cloud needs `email`, the address of the account that the token belongs to.",
    "Jira Cloud 需要 `email`，请填写令牌所属账号的邮箱。",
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
            raise Refusal(_NOT_A_KEY.fill(given=wrong[0]))
        return tuple(dict.fromkeys(each.upper() for each in projects))

    @model_validator(mode="after")
    def _cloud_has_an_email(self) -> Self:
        if not self.email and (self.gateway or _is_on_atlassian(self.url)):
            raise Refusal(_NEEDS_EMAIL)
        return self

    @property
    def reads_ahead(self) -> bool:
        return True

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        token = secret(context.environ, self.token_env)
        with Http(
            self.url,
            timeout=self.timeout,
            auth=(self.email, token) if self.email else None,
            headers=None if self.email else {"Authorization": f"Bearer {token}"},
            token_env=self.token_env,
            judge=_judge,
            quota=Quota.of(context.store, self.url, token),
        ) as http:
            return self._read(Api(http, self._sign_in(http), cloud=bool(self.email)), token, span, now, context)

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

    def _read(self, api: Api, token: str, span: Span, now: datetime, context: SourceContext) -> Reading:
        gaps = Gaps()
        own = OwnFields.among(api.get(list[SiteField], "field"), self.points_field, self.tester_field)
        statuses = {each.id: kept_status(each) for each in api.optional(SiteStatus, "status")}
        projects = api.projects(self.projects, gaps)
        site = Site(self.url, self.workflow(), statuses, projects)
        requests = Issues(api, tuple(projects), own, context.secrets)
        key = stable_id("jira", _FORMAT, self.url, token, repr(own), *sorted(self.projects))
        users: list[User] = []
        with KeptTickets(context.store, key, KeptIssue, requests, now) as kept:
            kept.update(span.start, gaps)
            mentioned = _read_mentioned(kept, requests, site, gaps)
            try:
                users = kept.people(User, lambda: api.users(tuple(projects)))
            except HttpError as error:
                if not kept.tickets:
                    raise
                gaps.add(error.cause)
        for setting, found in (("points_field", own.points), ("tester_field", own.testers)):
            if (name := getattr(self, setting)) and not found:
                gaps.add(_NO_FIELD.fill(name=name, setting=setting))

        issues = {issue.key: issue for issue in (*mentioned, *kept.tickets)}
        people = {user.id: user for issue in issues.values() for user in issue.people}
        people |= {user.id: user for user in users}
        credits = Credits(site.workflow, map(site.history, kept.tickets))
        tickets = (site.ticket(issue, issues, people, credits, span.end) for issue in kept.tickets)
        return Reading(
            TicketFilter(self.name, f"jira:{self.url}", span, now).select(tickets),
            frozenset(account for user in people.values() if user.active for account in site.accounts(user)),
            gaps.text,
        )


def _read_mentioned(kept: KeptTickets[KeptIssue], requests: Issues, site: Site, gaps: Gaps) -> Iterable[KeptIssue]:
    """Return the blockers and parents that are not among the tickets. Their changes leave no trace on a ticket."""
    found: dict[str, KeptIssue] = {}
    asked: set[str] = set()

    def fetch_missing() -> set[str]:
        """Return the keys that are mentioned and cannot be found."""
        keys = {key for issue in kept.tickets for key in site.mentions(issue)} - {each.key for each in kept.tickets}
        found.update((issue.key, issue) for issue in requests.in_brief(sorted(keys - asked - found.keys())))
        asked.update(keys)
        return keys - found.keys()

    try:
        if gone := fetch_missing():
            # Only a ticket itself can show what became of its link to an issue that was deleted, moved or hidden.
            kept.read_again(issue.id for issue in kept.tickets if not gone.isdisjoint(site.mentions(issue)))
            fetch_missing()
    except HttpError as error:
        gaps.add(error.cause)
    return found.values()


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
