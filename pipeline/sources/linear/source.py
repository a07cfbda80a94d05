"""The settings of a Linear source, and the steps of one read."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from time import time
from typing import TypeVar

import httpx
from pydantic import Field, field_validator

from pipeline.clients.errors import SourceError
from pipeline.clients.http import Http, HttpError, Problem
from pipeline.clients.policy import Policy
from pipeline.clients.quota import Quota
from pipeline.domain.config import VariableName
from pipeline.domain.evidence import stable_id
from pipeline.domain.links import SiteUrl
from pipeline.domain.period import Span
from pipeline.language.text import Refusal, Text
from pipeline.sources.base import Gaps, Reading, SourceContext, secret
from pipeline.sources.linear import queries
from pipeline.sources.linear.app_token import Application
from pipeline.sources.linear.issues import KeptIssue, accounts, history_of, to_record, to_ticket
from pipeline.sources.linear.queries import Blocked, HistoryEntry, Issue, Listed, Page, Relation, Team, User
from pipeline.sources.shared.trackers.credit import Credits
from pipeline.sources.shared.trackers.kept import KeptTickets
from pipeline.sources.shared.trackers.tickets import TicketFilter
from pipeline.sources.shared.trackers.vocabulary import WorkflowSource

T = TypeVar("T")

_FORMAT = "1"
"""A part of the store's key. Raise it when what is kept of an issue changes."""
_PROBLEMS = {
    "RATELIMITED": Problem.LIMITED,
    "AUTHENTICATION_ERROR": Problem.BAD_TOKEN,
    "FORBIDDEN": Problem.FORBIDDEN,
    "INTERNAL_SERVER_ERROR": Problem.DOWN,
}

_OAUTH_TOKEN_ENDED = Text(
    "Linear refused the OAuth token in {variable}, and such a token lasts only 24 hours; put an API key there, or set "
    "“client_id” so that the bot renews its own token",
    "Linear 拒绝了 {variable} 中的 OAuth 令牌，这类令牌只有 24 小时有效期；请改用 API key，"
    "或设置“client_id”让机器人自动续期",
)
_NOT_A_KEY = Text(
    "“{given}” is not a team's key. Write the ENG of ENG-212.", "“{given}”不是团队的 key。请填写 ENG-212 中的 ENG。"
)


class LinearSource(WorkflowSource):
    """A source of `type = "linear"`."""

    type: str = "linear"
    teams: tuple[str, ...] = Field(min_length=1, max_length=200)
    token_env: VariableName = "LINEAR_API_KEY"
    client_id: str | None = Field(default=None, min_length=1)
    client_secret_env: VariableName = "LINEAR_CLIENT_SECRET"
    url: SiteUrl = "https://api.linear.app"

    @field_validator("teams")
    @classmethod
    def _are_keys(cls, teams: tuple[str, ...]) -> tuple[str, ...]:
        if wrong := [each for each in teams if not each.isalnum()]:
            raise Refusal(_NOT_A_KEY.fill(given=wrong[0]))
        return tuple(dict.fromkeys(each.upper() for each in teams))

    @property
    def reads_ahead(self) -> bool:
        return True

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        variable = self.client_secret_env if self.client_id else self.token_env
        credential, base = secret(context.environ, variable), self.url.removesuffix("/graphql")
        key = stable_id("linear", _FORMAT, base, credential, *sorted(self.teams))
        quota, deadline = Quota.of(context.store, base, credential), Policy(self.timeout)

        def read_as(authorization: str, timeout: float) -> Reading:
            headers = {"Authorization": authorization}
            with Http(base, timeout=timeout, headers=headers, token_env=variable, judge=_judge, quota=quota) as http:
                return self._read(_Api(http, self.teams, context.secrets), key, span, now, context)

        application = Application(base, self.client_id, credential, variable) if self.client_id else None
        token = application.last_token if application else credential
        is_oauth = application is not None or credential.startswith("lin_oauth_")
        try:
            if token:
                # Linear takes an API key without "Bearer", and an OAuth token with it.
                return read_as(f"Bearer {token}" if is_oauth else token, self.timeout)
        except HttpError as error:
            if error.problem is not Problem.BAD_TOKEN or not is_oauth:
                raise
        if application is None:
            raise SourceError(_OAUTH_TOKEN_ENDED.fill(variable=variable))
        token = application.new_token(deadline.seconds_left)
        return read_as(f"Bearer {token}", round(deadline.seconds_left, 1))

    def _read(self, api: "_Api", key: str, span: Span, now: datetime, context: SourceContext) -> Reading:
        gaps = Gaps()
        api.check_teams(gaps)
        relations: dict[str, list[Relation]] = {}
        with KeptTickets(context.store, key, KeptIssue, api, now) as kept:
            users = kept.people(User, lambda: api.nodes(Page[User], queries.USERS))
            kept.update(span.start, gaps)
        try:
            # Blockers are read every time, because a change to one leaves no trace on the issue that it blocks.
            for each in api.issues(Page[Blocked], queries.BLOCKED, span.start) if kept.tickets else ():
                relations[each.id] = each.relations
        except HttpError as error:
            gaps.add(error.cause)
        people = {user.id: user for user in (*users, *(each.assignee for each in kept.tickets)) if user}
        workflow = self.workflow()
        credits = Credits(workflow, map(history_of, kept.tickets))
        tickets = (to_ticket(issue, relations.get(issue.id, ()), people, workflow, credits) for issue in kept.tickets)
        return Reading(
            TicketFilter(self.name, "linear", span, now).select(filter(None, tickets)),
            frozenset(account for user in users for account in accounts(user)),
            gaps.text,
        )


@dataclass(frozen=True)
class _Api:
    """The requests for the issues of a source's teams. It is a `Tracker` for `KeptTickets`."""

    http: Http
    teams: tuple[str, ...]
    secrets: Collection[str]

    def check_teams(self, gaps: Gaps) -> None:
        """Record each team that the token cannot see, since it would seem to have no issues. Raise if it sees none."""
        seen = {team.key for team in self.nodes(Page[Team], queries.TEAMS, teams=self.teams)}
        failures = [self.http.error(Problem.NOT_FOUND, about=key) for key in self.teams if key not in seen]
        if not seen:
            raise failures[0]
        for failure in failures:
            gaps.add(failure.cause)

    def listing(self, since: datetime) -> Iterator[tuple[str, str]]:
        listed = self.issues(Page[Listed], queries.LISTING, since)
        return ((each.id, stable_id(each.model_dump_json())) for each in listed)

    def changed(self, since: datetime) -> Iterator[str]:
        return (each.id for each in self.issues(Page[Listed], queries.CHANGED, since))

    def fetch(self, ids: Sequence[str]) -> Iterator[KeptIssue]:
        for at in range(0, len(ids), queries.ISSUES_A_PAGE):
            for issue in self.nodes(Page[Issue], queries.ISSUES, ids=ids[at : at + queries.ISSUES_A_PAGE]):
                history = issue.history
                if issue.has_more_history:
                    history = list(self.nodes(Page[HistoryEntry], queries.HISTORY, id=issue.id))
                yield to_record(issue, history, self.secrets)

    def issues(self, shape: type[Page[T]], query: str, since: datetime) -> Iterator[T]:
        return self.nodes(shape, query, teams=self.teams, since=since.isoformat())

    def nodes(self, shape: type[Page[T]], query: str, **variables: object) -> Iterator[T]:
        about = ", ".join(self.teams)

        def page(after: str | None) -> tuple[list[T], str | None]:
            body = {"query": query, "variables": {**variables, "after": after}}
            found = self.http.post(shape, "graphql", body, about=about)
            return found.nodes, found.cursor if found.more else None

        return self.http.paged(page, about=about)


def _judge(reply: httpx.Response) -> Problem | None:
    """Return the problem that a reply's errors name, if any, and copy a quota's reset time into Retry-After.

    Linear's errors come with any status, and with a part of the data. A spent quota comes as 400.
    """
    try:
        code = (reply.json()["errors"][0].get("extensions") or {}).get("code")
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    for quota in ("requests", "complexity") if code == "RATELIMITED" else ():
        reset = reply.headers.get(f"x-ratelimit-{quota}-reset", "")
        if reset.isdecimal() and (quota == "complexity" or reply.headers.get("x-ratelimit-requests-remaining") == "0"):
            reply.headers.setdefault("retry-after", f"{max(0, int(reset) / 1000 - time()):.1f}")
    return _PROBLEMS.get(str(code), Problem.REFUSED if reply.is_success else None)
