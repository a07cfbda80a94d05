"""GitHub's REST API, which answers with no token, and tells what GraphQL does not."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from itertools import chain, islice, takewhile
from typing import ClassVar
from urllib.parse import quote

import httpx
from pydantic import AwareDatetime, BaseModel

from pipeline.clients.http import HttpError, Problem
from pipeline.sources.shared.forges.api import LOOK_BACK, Api, Checks, IssueIn, PullIn, utc_stamp
from pipeline.sources.shared.forges.conventions import verdict
from pipeline.sources.shared.forges.replies import (
    Deployment,
    Event,
    Issue,
    Mention,
    Repository,
    Stub,
    Unassigned,
    User,
    Words,
)
from pipeline.sources.shared.forges.requests import Query, singly
from pipeline.sources.shared.replies import field_at

_MOST_DEPLOYMENTS = 20
"""How many deployments are searched for a successful one. Each costs a request."""
_PASSED = ("success", "skipped", "neutral")


class _Run(BaseModel):
    id: int
    workflow_id: int
    event: str
    conclusion: Words = ""

    @property
    def is_githubs_own(self) -> bool:
        """GitHub runs CodeQL, Dependabot and Copilot as workflows too. They are none of the author's checks."""
        return self.event == "dynamic"


class _Runs(BaseModel):
    workflow_runs: list[_Run]


class _Combined(BaseModel):
    state: str
    total_count: int


class _DeploymentStatus(BaseModel):
    state: str
    created_at: AwareDatetime


class _Organisation(BaseModel):
    total_private_repos: int | None = None
    """GitHub gives this only to a token with enough rights in the organisation."""


class _Event(BaseModel):
    event: str
    assignee: User | None = None
    source: Mention | None = field_at("source.issue", default=None)
    source_pull: object = field_at("source.issue.pull_request", default=None)


class _Comparison(BaseModel):
    ahead_by: int


class GitHubRest(Api):
    """The requests that are particular to GitHub."""

    service = "github"
    version = 3
    latest_first: ClassVar[Mapping[str, str]] = {"sort": "updated", "direction": "desc"}
    lists_past_reviewers = False
    busy_seconds = 55

    @classmethod
    def address(cls, site: str) -> str:
        is_hosted = site.lower().endswith(("://github.com", ".ghe.com"))
        return site.replace("://", "://api.") if is_hosted else super().address(site)

    @staticmethod
    def headers(token: str) -> dict[str, str]:
        return {**Api.headers(token), "Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}

    @staticmethod
    def judge(reply: httpx.Response) -> Problem | None:
        if reply.status_code == 403 and reply.headers.get("x-github-sso", "").startswith("required"):
            return Problem.NO_SINGLE_SIGN_ON
        if reply.status_code not in (403, 429) or b"secondary rate limit" not in reply.content:
            return None
        if reply.headers.get("x-ratelimit-remaining") != "0":
            reply.headers.setdefault("retry-after", "60")  # What GitHub asks for where it names no time.
        return Problem.LIMITED

    def has_only_public_repositories(self, organisation: str) -> bool:
        try:
            about = self.http.get(_Organisation, f"orgs/{quote(organisation)}", about=organisation)
        except HttpError:
            return False
        return about.total_private_repos == 0

    def checks(self, it: PullIn) -> Checks:
        return self.verdict_of(it, self.runs(it))

    def runs(self, it: PullIn) -> list[_Run]:
        """Return each workflow's last run. The Checks API, which covers apps too, is closed to fine-grained tokens."""
        runs = self.get(_Runs, it.repository, "actions/runs", head_sha=it.pull.head, **self.page).workflow_runs
        return list({(run.workflow_id, run.event): run for run in sorted(runs, key=lambda run: run.id)}.values())

    def verdict_of(self, it: PullIn, runs: Iterable[_Run]) -> Checks:
        """Return how the author's own runs and the commit's statuses stand together."""
        states = [run.conclusion for run in runs if not run.is_githubs_own]
        # GitHub calls a commit with no statuses "pending", so that state counts only if there are some.
        combined = self.get(_Combined, it.repository, f"commits/{it.pull.head}/status")
        return Checks(verdict([*states, combined.state] if combined.total_count else states))

    def explain_failure(self, it: PullIn) -> Checks:
        """Return how checks stand that GitHub sums up as failing. It also does so for a cancelled run, or its own."""
        runs = self.runs(it)
        others = (run for run in runs if run.is_githubs_own or verdict([run.conclusion]) is not False)
        if all(run.conclusion in _PASSED for run in others):
            return Checks(False, is_sole_cause=True)
        return self.verdict_of(it, runs)

    def issue_lists(self, among: Sequence[Repository]) -> Query[Repository, Issue | Stub]:
        return singly(self._issues)

    def _issues(self, repository: Repository) -> Iterable[Issue]:
        assigned = self.each(Issue, repository, "issues", state="open", assignee="*")
        updated = self.each(Issue, repository, "issues", state="all", since=utc_stamp(self.since))
        return (each for each in chain(assigned, updated) if not each.pull_url)

    def history(self, it: IssueIn) -> Iterator[Event]:
        for each in self.each(_Event, it.repository, f"issues/{it.issue.number}/timeline"):
            if each.assignee and each.event == "unassigned":
                yield Unassigned(each.assignee.login)
            elif each.source and each.source_pull:
                yield each.source

    def last_deployment(self, repository: Repository, environment: str, before: datetime) -> Deployment | None:
        listed = self.each(Deployment, repository, "deployments", environment=environment)
        recent = takewhile(lambda each: each.created_at >= self.since - LOOK_BACK, listed)
        for deployment in islice((each for each in recent if each.created_at < before), _MOST_DEPLOYMENTS):
            # One that was superseded is "inactive", so any success counts, not the last state.
            statuses = self.each(_DeploymentStatus, repository, f"deployments/{deployment.id}/statuses")
            at = min((each.created_at for each in statuses if each.state == "success"), default=None)
            if at and at < before:
                return deployment.model_copy(update={"succeeded_at": at})
        return None

    def contains(self, repository: Repository, sha: str, ancestor: str) -> bool:
        return self.get(_Comparison, repository, f"compare/{sha}...{ancestor}", per_page=1).ahead_by == 0
