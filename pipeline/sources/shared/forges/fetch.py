"""Asks a forge for a span's facts, the most needed first, so that a limit or the deadline costs the least."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from enum import Enum
from functools import partial
from itertools import islice
from typing import Any, Literal, TypeVar, get_args

from pipeline.clients.http import HttpError, Problem
from pipeline.domain.period import Span
from pipeline.language.text import Text, all_of
from pipeline.sources.base import abridge
from pipeline.sources.shared.forges.api import Api
from pipeline.sources.shared.forges.conventions import verdict
from pipeline.sources.shared.forges.replies import Facts, Issue, PullFacts, Repository, User, overlaps

T = TypeVar("T")
Result = TypeVar("Result")
ReplyCache = dict[Hashable, list[Any]]
Skippable = Literal["issues", "blockers", "checks", "deployments", "releases"]

MOST_REPOSITORIES = 300
_AT_ONCE = 6
_MEMBER_LISTS = 10
_MOST_MEMBERS, _MOST_COMMITS, _MOST_PATHS = 1000, 250, 100
_MOST_NAMED = 3
_SETTLED = timedelta(minutes=5)
"""A forge may be this late in marking a pull request as updated, or early: GitLab does so before it merges."""
_LOOK_BACK = timedelta(days=90)
"""How long before a span a deployment still shows that deployments are recorded, or a release may be drafted."""
_FATAL = (Problem.LIMITED, Problem.BAD_TOKEN)
"""After these problems nothing more is requested, because a forge may ban a client that goes on."""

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
    """A kind of data that is requested from a forge. Each value is its name in a message."""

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


class Fetcher:
    """Makes the requests of one read. A request that fails leaves a gap, and the rest go on."""

    def __init__(
        self, api: Api, span: Span, now: datetime, skipped: frozenset[ForgeResource], cache: ReplyCache
    ) -> None:
        self._api, self._span, self._now, self._skipped, self._cache = api, span, now, skipped, cache
        self._since = span.start - _SETTLED
        self._failures: list[tuple[ForgeResource, str, HttpError]] = []
        self._answered: set[ForgeResource] = set()
        self._fatal_error: HttpError | None = None
        self.gaps: list[Text] = []

    def find(self, paths: Sequence[str], organisation: str | None, *, expects_private: bool) -> list[Repository]:
        """Return the named repositories, and those of the organisation unless they are archived and idle."""
        api = self._api

        def named(path: str) -> list[Repository]:
            return self._request(ForgeResource.REPOSITORIES, path, lambda: [api.repository(path)])

        # The first request goes alone, so that a bad token is tried once.
        owned = []
        if organisation:
            owned = self._request(ForgeResource.REPOSITORIES, organisation, partial(api.repositories, organisation))
        may_miss_private = expects_private and bool(owned) and all(each.visibility == "public" for each in owned)
        if organisation and may_miss_private and not api.has_only_public_repositories(organisation):
            self.gaps.append(_NO_PRIVATE.fill(organisation=organisation))
        found = [each for each in owned if not each.archived or _activity(each) >= self._since]
        found += [each for path in paths[:1] for each in named(path)]
        found += [each for one in _map_in_parallel(named, paths[1:]) for each in one]
        return list({each.path: each for each in found}.values())

    def read(self, repositories: Sequence[Repository], environments: Sequence[str]) -> list[Facts]:
        """Return the facts of the most active repositories, or raise if no list of pull requests or issues came."""
        if len(repositories) > MOST_REPOSITORIES:
            self.gaps.append(_TOO_MANY.fill(most=MOST_REPOSITORIES, count=len(repositories)))
        found = [Facts(each) for each in sorted(repositories, key=_activity, reverse=True)[:MOST_REPOSITORIES]]
        _map_in_parallel(self._read_lists, found)
        if self._failures and self._answered.isdisjoint({ForgeResource.PULLS, ForgeResource.ISSUES}):
            raise self._failures[0][2]
        pulls = [(facts, each) for facts in found for each in facts.pulls.values()]
        issues = [(facts, each) for facts in found for each in facts.issues.values()]
        with_commits = [facts for facts in found if not facts.repository.empty]
        _map_in_parallel(lambda pair: self._read_details(*pair), pulls)
        _map_in_parallel(self._read_members, found[:_MEMBER_LISTS])
        _map_in_parallel(partial(self._read_releases_and_deployments, environments=environments), with_commits)
        _map_in_parallel(lambda pair: self._check_deployed(*pair), pulls)
        _map_in_parallel(lambda pair: self._read_blockers(*pair), issues)
        return found

    @property
    def gap(self) -> Text | None:
        """Return why the read is partial, in one clause for each kind of failure, or None if it is whole."""
        by_problem = defaultdict(list)
        for resource, path, error in sorted(self._failures, key=lambda each: (each[1], each[0].name)):
            by_problem[error.problem].append((resource, path, error))
        clauses = list(self.gaps)
        for failures in by_problem.values():
            parts, paths, errors = zip(*failures, strict=True)
            names = abridge(dict.fromkeys(paths), _MOST_NAMED, _MORE)
            what = [resource.value for resource in ForgeResource if resource in parts]
            clause = _UNREAD.fill(parts=what, repositories=names, cause=errors[0].cause)
            keys = [f"“{name}”" for name in get_args(Skippable) if ForgeResource[name.upper()] in parts]
            is_denied = keys and errors[0].problem is Problem.FORBIDDEN
            clauses.append(_OR_SKIP.fill(clause=clause, keys=keys) if is_denied else clause)
        return all_of(clauses)

    def _request(
        self, resource: ForgeResource, path: str, request: Callable[[], Iterable[T]], key: Hashable = None
    ) -> list[T]:
        """Return the items that arrive, and record any failure. A whole answer is cached under `key`, if given."""
        if resource in self._skipped:
            return []
        if key and (kept := self._cache.get((path, key))) is not None:
            return kept
        found: list[T] = []
        failure = self._fatal_error
        if not failure:
            try:
                found.extend(request())
            except HttpError as error:
                failure = error
                self._fatal_error = error if error.problem in _FATAL else self._fatal_error
        if failure:
            self._failures.append((resource, path, failure))
        elif key:
            self._cache[path, key] = found
        if found or not failure:
            self._answered.add(resource)
        return found

    def _read_lists(self, facts: Facts) -> None:
        api, repository = self._api, facts.repository
        if repository.has_pulls and not repository.empty:
            pulls = self._request(ForgeResource.PULLS, repository.path, partial(api.pulls, repository, self._since))
            facts.pulls = {pull.number: PullFacts(pull) for pull in pulls if pull.created_at < self._span.end}
        if repository.has_issues and not repository.tracker_elsewhere:
            issues = self._request(ForgeResource.ISSUES, repository.path, partial(api.issues, repository, self._since))
            facts.issues = {each.number: each for each in issues if each.created_at < self._span.end}

    def _read_details(self, parent: Facts, facts: PullFacts) -> None:
        api, repository, pull = self._api, parent.repository, facts.pull

        def ask(resource: ForgeResource, request: Callable[..., Iterable[T]], most: int | None = None) -> list[T]:
            # A check that ends, or is run again, does not mark its pull request as updated.
            cacheable = pull.is_merged or resource is not ForgeResource.CHECKS
            is_settled = cacheable and pull.updated_at < self._now - _SETTLED
            key = (request.__name__, pull.number, pull.updated_at, pull.head) if is_settled else None
            return self._request(resource, repository.path, lambda: islice(request(repository, pull), most), key)

        is_active = pull.updated_at >= self._since
        if is_active or (pull.reviewers and api.lists_past_reviewers):
            facts.reviews = ask(ForgeResource.REVIEWS, api.reviews)
        if is_active and overlaps(self._span, pull):
            facts.commits = ask(ForgeResource.COMMITS, api.commits, _MOST_COMMITS)
            facts.files = ask(ForgeResource.COMMITS, api.files, _MOST_PATHS)
            if pull.head and repository.has_pipelines and (pull.is_open or pull.is_merged):
                facts.checks_pass = verdict(ask(ForgeResource.CHECKS, api.checks))

    def _read_members(self, facts: Facts) -> None:
        def members() -> Iterable[User]:
            return islice(self._api.members(facts.repository), _MOST_MEMBERS)

        facts.members = self._request(ForgeResource.MEMBERS, facts.repository.path, members, key="members")

    def _read_releases_and_deployments(self, facts: Facts, environments: Sequence[str]) -> None:
        api, repository, since = self._api, facts.repository, self._span.start - _LOOK_BACK
        if repository.has_releases:
            releases = partial(api.releases, repository, since)
            facts.releases = self._request(ForgeResource.RELEASES, repository.path, releases)
        for environment in environments if repository.has_pipelines else ():
            request = partial(api.deployments, repository, environment, self._span, since)
            facts.deployments += self._request(ForgeResource.DEPLOYMENTS, repository.path, request)

    def _check_deployed(self, facts: Facts, merged: PullFacts) -> None:
        """Set `merged.deployed` from each environment's last deployment up to the span's end, so a rollback counts."""
        repository, pull = facts.repository, merged.pull
        if not (pull.merged_at and pull.merged_at in self._span and pull.landed_as):
            return
        done = [(at, each) for each in facts.deployments if (at := each.succeeded_at) and at < self._span.end]
        last = {each.environment: (at, each.sha) for at, each in sorted(done, key=lambda pair: pair[0])}

        def includes_merge(at: datetime, sha: str) -> bool | None:
            if sha == pull.landed_as or at < (pull.merged_at or at):
                return sha == pull.landed_as
            request = partial(self._contains, repository, sha, pull.landed_as)
            answer = self._request(ForgeResource.DEPLOYMENTS, repository.path, request, key=(sha, pull.landed_as))
            return answer[0] if answer else None

        answers = {includes_merge(at, sha) for at, sha in last.values()}
        if True in answers:
            merged.deployed = True
        # What was merged into another branch may have been deployed under another hash, so it stays unknown.
        elif answers == {False} and pull.target == repository.default_branch:
            merged.deployed = False

    def _contains(self, repository: Repository, sha: str, ancestor: str) -> list[bool | None]:
        """Return whether `sha` holds `ancestor`, in a list as `_request` needs. It is empty if a commit is gone."""
        try:
            return [self._api.contains(repository, sha, ancestor)]
        except HttpError as error:
            if error.problem in (Problem.NOT_FOUND, Problem.REFUSED):
                return []
            raise

    def _read_blockers(self, facts: Facts, issue: Issue) -> None:
        if issue.is_open and issue.assignees:
            request = partial(self._api.blockers, facts.repository, issue)
            blockers = self._request(ForgeResource.BLOCKERS, facts.repository.path, request)
            facts.blockers[issue.number] = [each for each in blockers if each.is_open]


def _activity(repository: Repository) -> datetime:
    return repository.active_at or datetime.min.replace(tzinfo=UTC)


def _map_in_parallel(function: Callable[[T], Result], items: Iterable[T]) -> list[Result]:
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        return list(pool.map(function, items))
