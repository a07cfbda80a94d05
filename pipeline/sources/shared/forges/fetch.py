"""One read of a forge: brings what is stored up to date, and returns the facts that bear on a span."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any

from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.base import abridge
from pipeline.sources.shared.forges.api import Api, Checks, IssueIn, PullIn
from pipeline.sources.shared.forges.credit import Links
from pipeline.sources.shared.forges.facts import Details, Digester, Facts, History, IssueFacts, PullFacts, ReleaseFacts
from pipeline.sources.shared.forges.lists import Cursor, KeptList, Lists
from pipeline.sources.shared.forges.replies import Issue, Repository, User
from pipeline.sources.shared.forges.requests import MORE_REPOSITORIES, ForgeResource, Requests, singly
from pipeline.sources.store import Partition, Record

MOST_REPOSITORIES = 5000
_MEMBER_LISTS, _MOST_MEMBERS = 10, 1000
_MEMBERS = "members"
_MEMBERS_KEPT_FOR = timedelta(days=1)
_MOST_NAMED = 3
_NO_TITLE = {"parent_title": ""}

_NO_PRIVATE = Text(
    "the token sees no private repository of {organisation}; give it access to them, "
    "or set “public_only = true” if there are none",
    "令牌看不到 {organisation} 的任何私有仓库，请为它授权；如果确实没有私有仓库，请设置“public_only = true”",
)
_TOO_MANY = Text(
    "only the {most} most active of {count} repositories were read; narrow them with “include” or “exclude”",
    "共有 {count} 个仓库，只读取了最活跃的 {most} 个，请用“include”或“exclude”缩小范围",
)
_LOST = Text(
    "the token no longer sees {names}, where there was recent work; give it access again, "
    "or use “exclude” for what was deleted or moved",
    "令牌已看不到近期仍有工作的 {names}，请重新授权；如果仓库已删除或迁走，请把它加入“exclude”",
)


class Fetcher:
    """Asks for what the store lacks or what has changed, and for nothing that no line of the span would use."""

    def __init__(
        self, api: Api, requests: Requests, span: Span, digester: Digester, stored: Mapping[str, Partition]
    ) -> None:
        self._api, self._requests, self._span, self._digester, self._stored = api, requests, span, digester, stored
        self._lists: list[KeptList[Any]] = []
        self._members = stored.get(_MEMBERS, Partition())

    def find(
        self, paths: Sequence[str], organisation: str | None, wants: Callable[[str], bool], *, expects_private: bool
    ) -> list[Repository]:
        """Return the wanted ones of the named repositories, and of the organisation's unless archived and idle."""
        api, resource = self._api, ForgeResource.REPOSITORIES
        found: list[Repository] = []
        # The first request goes alone, so that a bad token is tried once.
        if organisation:
            [owned] = self._requests.ask(resource, singly(api.repositories), [organisation], str)
            may_miss = expects_private and owned.items and all(each.visibility == "public" for each in owned.items)
            if may_miss and not api.has_only_public_repositories(organisation):
                self._requests.gaps.append(_NO_PRIVATE.fill(organisation=organisation))
            found += [each for each in owned.items if not each.archived or _activity(each) >= api.since]
            if not owned.error:
                self._note_lost(owned.items, lambda path: wants(path) and _is_under(path, organisation))
        named = api.named_repositories()
        for some in (paths[: named.size], paths[named.size :]):
            found += [each for answer in self._requests.ask(resource, named, some, str) for each in answer.items]
        wanted = [each for each in {each.id: each for each in found}.values() if wants(each.path)]
        if len(wanted) > MOST_REPOSITORIES:
            self._requests.gaps.append(_TOO_MANY.fill(most=MOST_REPOSITORIES, count=len(wanted)))
        return sorted(wanted, key=_activity, reverse=True)[:MOST_REPOSITORIES]

    def read(self, repositories: Sequence[Repository]) -> list[Facts]:
        """Return each repository's facts, or raise if no list of pull requests or issues came."""
        found = {each.id: Facts(each) for each in repositories}
        steps = (self._read_pulls, self._read_issues, self._read_releases, self._read_members)
        with ThreadPoolExecutor(len(steps)) as pool:
            list(pool.map(lambda step: step(found), steps))
        topics = [each for each in self._lists if each.shape is not ReleaseFacts]
        has_answer = any(each.is_listed or each.is_unchanged or each.has_news for each in topics)
        if self._requests.failures and not has_answer and (topics or not found):
            raise min(self._requests.failures, key=lambda each: list(ForgeResource).index(each[0]))[2]
        self._read_histories(list(found.values()))
        return list(found.values())

    @property
    def members(self) -> list[User]:
        records = self._members.records.values()
        return [User.model_validate_json(each.data, by_name=True, by_alias=False) for each in records]

    def changed_partitions(self) -> dict[str, Partition]:
        now = {each.partition_name: each.partition() for each in self._lists} | {_MEMBERS: self._members}
        return {name: each for name, each in now.items() if each != self._stored.get(name, Partition())}

    def _note_lost(self, listed: Iterable[Repository], is_wanted: Callable[[str], bool]) -> None:
        """Record a gap for repositories with stored work in the span that the organisation no longer lists."""
        seen = {_MEMBERS, *(str(each.id) for each in listed)}
        unlisted = (each for name, each in self._stored.items() if name.partition("/")[0] not in seen)
        cursors = map(Cursor.of, unlisted)
        lost = {
            each.path for each in cursors if each.latest and each.latest >= self._api.since and is_wanted(each.path)
        }
        if lost:
            self._requests.gaps.append(_LOST.fill(names=abridge(sorted(lost), _MOST_NAMED, MORE_REPOSITORIES)))

    def _update(self, lists: Lists[Any, Any], repositories: Iterable[Repository]) -> list[KeptList[Any]]:
        updated = lists.update(list(repositories), self._stored, self._api.since, self._requests)
        self._lists += updated
        return updated

    def _read_pulls(self, found: Mapping[int, Facts]) -> None:
        api, among = self._api, [it for each in found.values() if (it := each.repository).has_pulls and not it.empty]
        lists = Lists(ForgeResource.PULLS, PullFacts, api.pull_lists(among), api.pulls_in_full(), self._digester.pull)
        for kept in self._update(lists, among):
            pulls = (each for each in kept.entries.values() if each.pull.created_at < self._span.end)
            found[kept.repository.id].pulls = sorted(pulls, key=lambda each: each.pull.number)
        everything = [(facts.repository, each) for facts in found.values() for each in facts.pulls]
        self._read_details([pair for pair in everything if self._needs_details(pair[1])])
        self._read_checks([pair for pair in everything if self._needs_checks(*pair)])

    def _needs_details(self, facts: PullFacts) -> bool:
        pull = facts.pull
        may_be_answered = pull.is_open and bool(pull.reviewers) and self._api.lists_past_reviewers
        return ForgeResource.DETAILS not in self._requests.skipped and (
            pull.updated_at >= self._api.since or may_be_answered
        )

    def _needs_checks(self, repository: Repository, facts: PullFacts) -> bool:
        """Only open work that moved is ever shown with its checks."""
        pull = facts.pull
        is_shown = pull.is_open and pull.updated_at >= self._api.since and bool(pull.head)
        return is_shown and repository.has_pipelines and ForgeResource.CHECKS not in self._requests.skipped

    def _read_details(self, pulls: Sequence[tuple[Repository, PullFacts]]) -> None:
        # The latest go first, so that a read which is cut short lacks the least.
        lacking = [pair for pair in pulls if pair[1].stored_details is None]
        lacking.sort(key=lambda pair: pair[1].pull.updated_at, reverse=True)
        asked = [PullIn(repository, facts.pull) for repository, facts in lacking]
        answers = self._requests.ask(ForgeResource.DETAILS, self._api.pull_details(), asked, _path)
        for (_, facts), answer in zip(lacking, answers, strict=True):
            facts.details = Details.of(answer.items)
            facts.stored_details = None if answer.error else facts.details
        for _, facts in pulls:
            facts.details = facts.stored_details or facts.details

    def _read_checks(self, pulls: Sequence[tuple[Repository, PullFacts]]) -> None:
        """They are asked for in every read: a check that ends, or is run again, does not update its pull request."""
        api, resource = self._api, ForgeResource.CHECKS
        asked = [PullIn(repository, facts.pull) for repository, facts in pulls]
        doubts: list[tuple[PullIn, PullFacts]] = []
        answers = self._requests.ask(resource, api.pull_checks(), asked, _path)
        for it, (_, facts), answer in zip(asked, pulls, answers, strict=True):
            for checks in answer.items:
                facts.checks_pass, facts.has_failed = checks.passes, facts.has_failed and checks.passes is False
                doubts += [(it, facts)] if checks.is_in_doubt and not facts.has_failed else []

        def settle(doubt: tuple[PullIn, PullFacts]) -> list[Checks]:
            return [(api.explain_failure if doubt[1].checks_pass is False else api.checks)(doubt[0])]

        answers = self._requests.ask(resource, singly(settle), doubts, lambda doubt: _path(doubt[0]))
        for (_, facts), answer in zip(doubts, answers, strict=True):
            checks = answer.items[0] if answer.items else Checks(None)
            facts.checks_pass, facts.has_failed = checks.passes, checks.is_sole_cause

    def _read_issues(self, found: Mapping[int, Facts]) -> None:
        repositories = [each.repository for each in found.values()]
        api, among = self._api, [each for each in repositories if each.has_issues and not each.tracker_elsewhere]
        read = {f"/repos/{each.path}/issues".lower() for each in repositories}

        def digest(repository: Repository, issue: Issue, old: IssueFacts | None) -> IssueFacts:
            """Nothing is kept of a parent in a repository that the source does not read."""
            is_read = issue.parent_issue_url.lower().rpartition("/")[0] in read
            return self._digester.issue(repository, issue if is_read else issue.model_copy(update=_NO_TITLE), old)

        lists = Lists(ForgeResource.ISSUES, IssueFacts, api.issue_lists(among), api.issues_in_full(), digest)
        for kept in self._update(lists, among):
            issues = (each for each in kept.entries.values() if each.issue.created_at < self._span.end)
            found[kept.repository.id].issues = sorted(issues, key=lambda each: each.issue.number)
        if ForgeResource.BLOCKERS in self._requests.skipped:
            return
        in_hand = [
            (asked, each)
            for facts in found.values()
            for each in facts.issues
            if each.is_in_hand
            and (each.may_have_blockers or each.issue.blocker_count)
            and api.can_be_blocked(asked := IssueIn(facts.repository, each.issue))
        ]
        answers = self._requests.ask(ForgeResource.BLOCKERS, api.issue_blockers(), [it for it, _ in in_hand], _path)
        for (_, each), answer in zip(in_hand, answers, strict=True):
            each.blockers = tuple(blocker for blocker in answer.items if blocker.is_open)
            each.may_have_blockers = bool(answer.items or answer.error)

    def _read_histories(self, found: Sequence[Facts]) -> None:
        """Ask for the history of those issues alone that may have been handed over for testing."""
        links = Links(found)
        needed = [
            (IssueIn(facts.repository, each.issue), each)
            for facts in (() if ForgeResource.DETAILS in self._requests.skipped else found)
            for each in facts.issues
            if each.issue.closed_at and each.issue.closed_at >= self._api.since
            if links.needs_history(facts.repository, each.issue)
        ]
        lacking = [(it, each) for it, each in needed if each.stored_history is None]
        answers = self._requests.ask(ForgeResource.ISSUES, singly(self._api.history), [it for it, _ in lacking], _path)
        for (_, each), answer in zip(lacking, answers, strict=True):
            each.stored_history = None if answer.error else History.of(answer.items)
        for _, each in needed:
            each.history = each.stored_history or History()

    def _read_releases(self, found: Mapping[int, Facts]) -> None:
        lists = Lists(ForgeResource.RELEASES, ReleaseFacts, self._api.release_lists(), None, self._digester.release)
        repositories = (each.repository for each in found.values())
        for kept in self._update(lists, (each for each in repositories if each.has_releases and not each.empty)):
            releases = (each.release for each in kept.entries.values())
            found[kept.repository.id].releases = sorted(releases, key=lambda each: each.tag)

    def _read_members(self, found: Mapping[int, Facts]) -> None:
        """List the most active repositories' members, once a day. They tell an idle week from an unknown login."""
        now, listed_at = self._digester.now, self._members.cursor
        is_recent = bool(listed_at) and abs(now - datetime.fromisoformat(listed_at)) < _MEMBERS_KEPT_FOR
        if is_recent or ForgeResource.MEMBERS in self._requests.skipped or not found:
            return

        def members(facts: Facts) -> Iterable[User]:
            return islice(self._api.members(facts.repository), _MOST_MEMBERS)

        answers = self._requests.ask(
            ForgeResource.MEMBERS, singly(members), list(found.values())[:_MEMBER_LISTS], _path
        )
        is_whole = not any(each.error for each in answers)
        records = {user.login: Record(user.model_dump_json(), now) for each in answers for user in each.items}
        kept = {} if is_whole else self._members.records
        self._members = Partition(None, now.isoformat() if is_whole else "", {**kept, **records}, self._members.version)


def _path(thing: PullIn | IssueIn | Facts) -> str:
    return thing.repository.path


def _is_under(path: str, organisation: str) -> bool:
    return path.lower().startswith(f"{organisation.lower()}/")


def _activity(repository: Repository) -> datetime:
    return repository.active_at or datetime.min.replace(tzinfo=UTC)
