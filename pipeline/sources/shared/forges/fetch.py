"""Asks a forge for a span's facts, the most needed first, so that a limit or the deadline costs the least."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import Enum
from functools import partial
from itertools import islice
from typing import Any, Literal, TypeVar, get_args

from pipeline.clients.http import HttpError, Problem
from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.shared.forges.api import Api
from pipeline.sources.shared.forges.conventions import verdict
from pipeline.sources.shared.forges.replies import (
    ChangedFile,
    Commit,
    Deployment,
    Issue,
    Pull,
    Release,
    Repository,
    Review,
    User,
)
from pipeline.sources.shared.gaps import all_of

T = TypeVar("T")
Task = Callable[[], None]
Kept = dict[Hashable, list[Any]]
Skippable = Literal["issues", "blockers", "checks", "deployments", "releases"]

MOST_REPOSITORIES = 300
_AT_ONCE = 6
_MEMBER_LISTS = 10
_MOST_MEMBERS = 1000
_MOST_NAMED = 3
_SETTLED = timedelta(minutes=5)
"""A forge may be this late in marking a pull request as updated, or early: GitLab does so before it merges."""
_LOOK_BACK = timedelta(days=90)
"""How long before a span a deployment still shows that deployments are recorded, or a release may be drafted."""
_FINAL = (Problem.LIMITED, Problem.BAD_TOKEN)
"""After these nothing more is asked: a forge may ban a client that goes on."""

_UNREAD = Text("{parts} of {repositories} could not be read: {cause}", "未能读取 {repositories} 的{parts}：{cause}")
_OR_SKIP = Text("{clause}, or add {keys} to “skip”", "{clause}，或把{keys}加入“skip”")
_MORE = Text("{count} more", "另外 {count} 个仓库")
_NO_PRIVATE = Text(
    "the token sees no private repository of {organisation}; give it access to them, "
    "or set “public_only = true” if there are none",
    "令牌看不到 {organisation} 的任何私有仓库，请为它授权；如果确实没有私有仓库，请设置“public_only = true”",
)
_TOO_MANY = Text(
    "only the {most} most active of {count} repositories were read; narrow them with “include” or “exclude”",
    "共有 {count} 个仓库，只读取了最活跃的 {most} 个，请用“include”或“exclude”缩小范围",
)


class ForgeResource(Enum):
    REPOSITORIES = Text("the contents", "内容")
    PULLS = Text("pull requests", "合并请求")
    ISSUES = Text("issues", "议题")
    REVIEWS = Text("reviews", "评审")
    COMMITS = Text("commits", "提交")
    CHECKS = Text("CI results", "CI 结果")
    DEPLOYMENTS = Text("deployments", "部署记录")
    RELEASES = Text("releases", "发布记录")
    BLOCKERS = Text("blockers", "阻塞关系")
    MEMBERS = Text("members", "成员")


@dataclass
class PullFacts:
    pull: Pull
    reviews: Sequence[Review] = ()
    commits: Sequence[Commit] = ()
    files: Sequence[ChangedFile] = ()
    checks_pass: bool | None = None
    deployed: bool | None = None


@dataclass
class Facts:
    """What is known of one repository."""

    repository: Repository
    pulls: dict[int, PullFacts] = field(default_factory=dict)
    issues: dict[int, Issue] = field(default_factory=dict)
    blockers: dict[int, list[Issue]] = field(default_factory=dict)
    releases: list[Release] = field(default_factory=list)
    deployments: list[Deployment] = field(default_factory=list)
    members: list[User] = field(default_factory=list)


def overlaps(span: Span, pull: Pull) -> bool:
    """Whether it was open at some time in the span. GitLab has old merges with no time."""
    return pull.created_at < span.end and (pull.is_open or (pull.ended_at or pull.updated_at) >= span.start)


class Fetcher:
    """A request that fails leaves a gap, and the rest goes on."""

    def __init__(self, api: Api, span: Span, now: datetime, skipped: frozenset[ForgeResource], kept: Kept) -> None:
        self._api, self._span, self._now, self._skipped, self._kept = api, span, now, skipped, kept
        self._since = span.start - _SETTLED
        self._failures: list[tuple[ForgeResource, str, HttpError]] = []
        self._answered: set[ForgeResource] = set()
        self._halt: HttpError | None = None
        self.gaps: list[Text] = []

    def find(self, paths: Sequence[str], organisation: str | None, *, expects_private: bool) -> list[Repository]:
        """Archived repositories are left out unless they are named, or were still in use."""

        def named(path: str) -> list[Repository]:
            return self._ask(ForgeResource.REPOSITORIES, path, lambda: [self._api.repository(path)])

        # The first request goes alone, so that a bad token is tried once.
        owned = (
            self._ask(ForgeResource.REPOSITORIES, organisation, partial(self._api.repositories, organisation))
            if organisation
            else []
        )
        may_be_blind = expects_private and bool(owned) and all(each.visibility == "public" for each in owned)
        if organisation and may_be_blind and not self._api.has_only_public_repositories(organisation):
            self.gaps.append(_NO_PRIVATE.fill(organisation=organisation))
        found = [each for each in owned if not each.archived or _activity(each) >= self._since]
        found += [each for path in paths[:1] for each in named(path)]
        with ThreadPoolExecutor(_AT_ONCE) as pool:
            found += [each for one in pool.map(named, paths[1:]) for each in one]
        return list({each.path: each for each in found}.values())

    def read(self, repositories: Sequence[Repository], environments: Sequence[str]) -> list[Facts]:
        if len(repositories) > MOST_REPOSITORIES:
            self.gaps.append(_TOO_MANY.fill(most=MOST_REPOSITORIES, count=len(repositories)))
        found = [Facts(each) for each in sorted(repositories, key=_activity, reverse=True)[:MOST_REPOSITORIES]]
        _run(partial(self._lists, facts) for facts in found)
        if self._failures and self._answered.isdisjoint({ForgeResource.PULLS, ForgeResource.ISSUES}):
            raise self._failures[0][2]
        _run(partial(self._details, facts.repository, each) for facts in found for each in facts.pulls.values())
        _run(partial(self._members, facts) for facts in found[:_MEMBER_LISTS])
        _run(partial(self._shipping, facts, environments) for facts in found if not facts.repository.empty)
        _run(partial(self._deployed, facts, each) for facts in found for each in facts.pulls.values())
        _run(partial(self._blockers, facts, issue) for facts in found for issue in facts.issues.values())
        return found

    @property
    def gap(self) -> Text | None:
        """One clause for each kind of failure, however many requests it struck."""
        by_problem = defaultdict(list)
        for part, path, error in sorted(self._failures, key=lambda each: (each[1], each[0].name)):
            by_problem[error.problem].append((part, path, error))
        clauses = list(self.gaps)
        for failures in by_problem.values():
            parts, paths, errors = zip(*failures, strict=True)
            names: list[str | Text] = list(dict.fromkeys(paths))
            if len(names) > _MOST_NAMED:
                names[_MOST_NAMED:] = [_MORE.fill(count=len(names) - _MOST_NAMED)]
            what = [part.value for part in ForgeResource if part in parts]
            clause = _UNREAD.fill(parts=what, repositories=names, cause=errors[0].cause)
            keys = [f"“{name}”" for name in get_args(Skippable) if ForgeResource[name.upper()] in parts]
            is_denied = keys and errors[0].problem is Problem.FORBIDDEN
            clauses.append(_OR_SKIP.fill(clause=clause, keys=keys) if is_denied else clause)
        return all_of(clauses)

    def _ask(self, part: ForgeResource, path: str, request: Callable[[], Iterable[T]], key: Hashable = None) -> list[T]:
        """As much as arrives. A whole answer is kept under `key`, for later reads."""
        if part in self._skipped:
            return []
        if key and (kept := self._kept.get((path, key))) is not None:
            return kept
        found: list[T] = []
        failure = self._halt
        if not failure:
            try:
                found.extend(request())
            except HttpError as error:
                failure = error
                self._halt = error if error.problem in _FINAL else self._halt
        if failure:
            self._failures.append((part, path, failure))
        elif key:
            self._kept[path, key] = found
        if found or not failure:
            self._answered.add(part)
        return found

    def _lists(self, facts: Facts) -> None:
        api, repository = self._api, facts.repository
        if repository.has_pulls and not repository.empty:
            pulls = self._ask(ForgeResource.PULLS, repository.path, partial(api.pulls, repository, self._since))
            facts.pulls = {pull.number: PullFacts(pull) for pull in pulls if pull.created_at < self._span.end}
        if repository.has_issues and not repository.tracker_elsewhere:
            issues = self._ask(ForgeResource.ISSUES, repository.path, partial(api.issues, repository, self._since))
            facts.issues = {each.number: each for each in issues if each.created_at < self._span.end}

    def _details(self, repository: Repository, facts: PullFacts) -> None:
        api, pull = self._api, facts.pull

        def ask(
            part: ForgeResource, request: Callable[[Repository, Pull], Iterable[T]], *, lasts: bool = True
        ) -> list[T]:
            is_settled = lasts and pull.updated_at < self._now - _SETTLED
            key = (request.__name__, pull.number, pull.updated_at, pull.head) if is_settled else None
            return self._ask(part, repository.path, partial(request, repository, pull), key)

        is_active = pull.updated_at >= self._since
        if is_active or (pull.reviewers and api.lists_past_reviewers):
            facts.reviews = ask(ForgeResource.REVIEWS, api.reviews)
        if is_active and overlaps(self._span, pull):
            facts.commits = ask(ForgeResource.COMMITS, api.commits)
            facts.files = ask(ForgeResource.COMMITS, api.files)
            if pull.head and repository.has_pipelines and (pull.is_open or pull.is_merged):
                # A check that ends, or is run again, does not mark its pull request as updated.
                facts.checks_pass = verdict(ask(ForgeResource.CHECKS, api.checks, lasts=pull.is_merged))

    def _members(self, facts: Facts) -> None:
        repository = facts.repository
        facts.members = self._ask(
            ForgeResource.MEMBERS,
            repository.path,
            lambda: islice(self._api.members(repository), _MOST_MEMBERS),
            "members",
        )

    def _shipping(self, facts: Facts, environments: Sequence[str]) -> None:
        api, repository, since = self._api, facts.repository, self._span.start - _LOOK_BACK
        if repository.has_releases:
            facts.releases = self._ask(
                ForgeResource.RELEASES, repository.path, partial(api.releases, repository, since)
            )
        for environment in environments if repository.has_pipelines else ():
            request = partial(api.deployments, repository, environment, self._span, since)
            facts.deployments += self._ask(ForgeResource.DEPLOYMENTS, repository.path, request)

    def _deployed(self, facts: Facts, merged: PullFacts) -> None:
        """Judged by each environment's last deployment in or before the span, so that a rollback counts."""
        repository, pull = facts.repository, merged.pull
        if not (pull.merged_at and pull.merged_at in self._span and pull.landed_as):
            return
        done = [(each.succeeded_at, each) for each in facts.deployments if each.succeeded_at]
        last = {
            each.environment: (at, each.sha)
            for at, each in sorted(done, key=lambda pair: pair[0])
            if at < self._span.end
        }

        def holds(at: datetime, sha: str) -> bool | None:
            if sha == pull.landed_as or at < (pull.merged_at or at):
                return sha == pull.landed_as
            answer = self._ask(
                ForgeResource.DEPLOYMENTS,
                repository.path,
                lambda: [self._contains(repository, sha, pull.landed_as)],
                (sha, pull.landed_as),
            )
            return answer[0] if answer else None

        answers = {holds(at, sha) for at, sha in last.values()}
        # What was merged into another branch may have gone on under another hash.
        is_absent = answers == {False} and pull.target == repository.default_branch
        merged.deployed = True if True in answers else False if is_absent else None

    def _contains(self, repository: Repository, sha: str, ancestor: str) -> bool | None:
        try:
            return self._api.contains(repository, sha, ancestor)
        except HttpError as error:
            if error.problem in (Problem.NOT_FOUND, Problem.REFUSED):  # One of the commits is gone.
                return None
            raise

    def _blockers(self, facts: Facts, issue: Issue) -> None:
        if issue.is_open and issue.assignees:
            request = partial(self._api.blockers, facts.repository, issue)
            facts.blockers[issue.number] = [
                each for each in self._ask(ForgeResource.BLOCKERS, facts.repository.path, request) if each.is_open
            ]


def _activity(repository: Repository) -> datetime:
    return repository.active_at or datetime.min.replace(tzinfo=UTC)


def _run(tasks: Iterable[Task]) -> None:
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        list(pool.map(lambda task: task(), tasks))
