"""Turns a forge's facts into evidence, under the anchors that the Git source gives the same work."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from pipeline.domain.anchor import Anchor, AnchorKind
from pipeline.domain.changed_files import written_lines
from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Obstacle, Role, Status, Tracking, stable_id
from pipeline.domain.people import ADDRESS, Account
from pipeline.domain.period import Span
from pipeline.sources.git.diffs import sample_paths
from pipeline.sources.git.history import is_bot
from pipeline.sources.git.messages import without_numbers
from pipeline.sources.shared.forges import conventions
from pipeline.sources.shared.forges.api import Api
from pipeline.sources.shared.forges.parents import Parents
from pipeline.sources.shared.forges.replies import Commit, Facts, Issue, Pull, PullFacts, Topic, User, overlaps

_DELETED = "ghost"
"""Every forge shows what a deleted account did under this name."""
_SERVICE_ACCOUNT = re.compile(r"(project|group)_\d+_bot.*|service_account_.*|(gitea|forgejo)-actions")


class People:
    """Everyone whom a read came across, with each address that the forge ties to their login."""

    def __init__(self, service: str, host: str, found: Iterable[Facts]) -> None:
        self._service, self._host = service, host
        self._addresses: dict[str, set[str]] = defaultdict(set)
        for facts in found:
            for user in filter(None, _users(facts)):
                # Gitea makes up an address for whoever hides theirs.
                self._addresses[user.login].update([] if "@noreply." in user.email else [user.email])
            for commit in (commit for each in facts.pulls.values() for commit in each.commits):
                self._addresses[commit.login].add(commit.email)

    @property
    def accounts(self) -> frozenset[Account]:
        return frozenset(account for login in self._addresses for account in self._accounts(login))

    def actors(self, role: Role, *users: User | None) -> tuple[Actor, ...]:
        return tuple(
            Actor(role, user.name or user.login, self._accounts(user.login), _is_bot(user)) for user in users if user
        )

    def _accounts(self, login: str) -> tuple[Account, ...]:
        if login.lower() in ("", _DELETED):
            return ()
        addresses = {Account.email(each) for each in self._addresses[login] if ADDRESS.fullmatch(each)}
        return *Account.at(self._service, login, self._host), *sorted(addresses)


def _users(facts: Facts) -> Iterator[User | None]:
    yield from facts.members
    for each in facts.pulls.values():
        yield from (each.pull.author, each.pull.merger, *each.pull.reviewers, *(review.user for review in each.reviews))
    for issue in facts.issues.values():
        yield from (issue.author, *issue.assignees)
    yield from (release.author for release in facts.releases)
    yield from (deployment.user for deployment in facts.deployments)


def _is_bot(user: User) -> bool:
    return user.bot or user.type == "Bot" or is_bot(user.login, "") or bool(_SERVICE_ACCOUNT.fullmatch(user.login))


@dataclass(frozen=True)
class EvidenceBuilder:
    """Builds the evidence of one repository."""

    facts: Facts
    api: type[Api]
    people: People
    parents: Parents
    source: str
    span: Span
    now: datetime
    zone: str

    def evidence(self) -> Iterator[Evidence]:
        """Yield the pull requests, reviews, issues, releases and deployments that bear on the span."""
        pulls = [each for each in self.facts.pulls.values() if overlaps(self.span, each.pull)]
        own = _own_commits(pulls)
        built = [self._pull(each, own[each.pull.number]) for each in pulls]
        yield from built
        for each in self.facts.pulls.values():
            yield from self._reviews(each)
        touched = (each for each in built if (each.touched_at or each.occurred_at) in self.span)
        worked_on = {anchor for each in touched for anchor in each.anchors}
        for issue in self.facts.issues.values():
            ticket = self._ticket(issue)
            if self._is_current(issue) or not worked_on.isdisjoint(ticket.anchors):
                yield ticket
        yield from self._releases()
        yield from self._deployments()

    @property
    def _address(self) -> str:
        """Return the repository's host and path, as ids and anchors hold them."""
        repository = self.facts.repository
        return (repository.url or repository.path).rpartition("://")[2].lower()

    def _new_evidence(self, kind: EvidenceKind, key: str, label: str, url: str | None, at: datetime) -> Evidence:
        evidence_id, name = stable_id(self._address, kind, key), self.facts.repository.name
        return Evidence(evidence_id, self.source, kind, label, label, label, url, at, self.now, project=name)

    def _pull_evidence(self, pull: Pull, kind: EvidenceKind, key: str) -> Evidence:
        label = f"{self.api.sigil}{pull.number}"
        plain = self._new_evidence(kind, key, label, pull.url, pull.created_at)
        return replace(plain, title=pull.title or label, anchors=(AnchorKind.PULL.of(f"{self._address}{label}"),))

    def _pull(self, facts: PullFacts, commits: Sequence[Commit]) -> Evidence:
        pull, actors = facts.pull, self.people.actors
        about = self._pull_evidence(pull, EvidenceKind.PULL_REQUEST, str(pull.number))
        is_promotion = conventions.is_promotion(pull)
        closes = [] if is_promotion else conventions.closed_issues(pull, self.facts.repository.path)
        ended_at = pull.ended_at if pull.ended_at and pull.ended_at < self.span.end else None
        merger = pull.merger if ended_at and pull.is_merged and not _same_user(pull.merger, pull.author) else None
        written = [commit.written_at for commit in commits if commit.written_at < self.span.end]
        # Nothing has happened to an idle pull request since it was updated, and its commits were not asked for.
        idle_since = [pull.updated_at] if pull.updated_at < self.span.start and not facts.commits else []
        anchors = [*about.anchors, *map(AnchorKind.TICKET.of, closes), *map(_change_anchor, commits)]
        reviewers = actors(Role.REVIEWER, *self._awaited_reviewers(facts))
        tracking = _tracking(pull, conventions.pull_status(pull))
        return replace(
            about,
            actors=actors(Role.AUTHOR, pull.author) + actors(Role.MERGER, merger) + reviewers,
            anchors=tuple(dict.fromkeys(anchors)),
            finished_at=pull.merged_at,
            touched_at=ended_at or max([pull.created_at, *written, *idle_since]),
            branch="" if is_promotion else pull.branch,
            detail=conventions.summary(pull.body),
            paths=sample_paths(each.filename for each in facts.files),
            size=len(facts.files),
            changed_lines=written_lines((each.filename, each.additions, each.deletions) for each in facts.files),
            commits=tuple(dict.fromkeys(filter(None, [*(commit.sha for commit in commits), pull.landed_as]))),
            tracking=replace(tracking, checks_pass=facts.checks_pass, deployed=facts.deployed),
        )

    def _awaited_reviewers(self, facts: PullFacts) -> list[User]:
        """Return the people whose review is still awaited."""
        events = [each for each in facts.reviews if each.is_verdict or each.state == "REQUEST_REVIEW"]
        events.sort(key=lambda each: each.at or self.now)
        last = {each.user.login: each.is_verdict for each in events if each.user and self.api.lists_past_reviewers}
        pending = facts.pull.reviewers if facts.pull.is_open else ()
        return [user for user in pending if not last.get(user.login) and not _same_user(user, facts.pull.author)]

    def _reviews(self, facts: PullFacts) -> Iterable[Evidence]:
        """Return the first review that each person gave on each day of the span."""
        pull, actors = facts.pull, self.people.actors
        found: dict[str, Evidence] = {}
        for review in sorted(facts.reviews, key=lambda each: each.at or self.now):
            user, at = review.user, review.at
            if review.is_given and user and at and at in self.span and not _same_user(user, pull.author):
                key = f"{pull.number} {user.login} {at.astimezone(ZoneInfo(self.zone)).date()}"
                if key not in found:
                    found[key] = replace(
                        self._pull_evidence(pull, EvidenceKind.REVIEW, key),
                        url=review.url or pull.url,
                        occurred_at=at,
                        finished_at=at,
                        actors=actors(Role.REVIEWER, user) + actors(Role.REVIEWED, pull.author),
                    )
        return found.values()

    def _is_current(self, issue: Issue) -> bool:
        """Return whether the issue bears on the span.

        An update alone does not count: it may be a label, a bot, or someone else's comment.
        """
        if issue.created_at in self.span:
            return True
        if not issue.is_open:
            return bool(issue.closed_at and issue.closed_at >= self.span.start)
        is_blocked = self.facts.blockers.get(issue.number) or conventions.is_blocked(issue.labels)
        is_started = conventions.issue_status(issue) is not Status.TO_DO
        return bool(issue.assignees and (is_blocked or issue.due or is_started))

    def _ticket(self, issue: Issue) -> Evidence:
        key, actors = conventions.issue_key(self.facts.repository.path, issue.number), self.people.actors
        tracking = replace(_tracking(issue, conventions.issue_status(issue)), parent=self.parents.of(issue))
        obstacles = tuple(map(self._obstacle, self.facts.blockers.get(issue.number, ()))) or tracking.obstacles
        # Having opened an issue is news only in that week: whoever reported a bug has not fixed it.
        opener = issue.author if issue.created_at in self.span else None
        closed_at = None if issue.is_open else issue.closed_at
        return replace(
            self._new_evidence(EvidenceKind.TICKET, str(issue.number), f"#{issue.number}", issue.url, issue.created_at),
            ref=key,
            title=issue.title or key,
            actors=actors(Role.ASSIGNEE, *issue.assignees) + actors(Role.AUTHOR, opener),
            anchors=(AnchorKind.TICKET.of(key),),
            finished_at=closed_at if tracking.status is Status.DONE else None,
            touched_at=closed_at or issue.created_at,
            detail=conventions.summary(issue.body),
            tracking=replace(tracking, type=issue.type, due=issue.due, points=issue.weight, obstacles=obstacles),
        )

    def _obstacle(self, blocker: Issue) -> Obstacle:
        is_same_repository = f"/{blocker.repository}".lower().endswith(f"/{self.facts.repository.path}".lower())
        owner = next((user.name or user.login for user in blocker.assignees), None)
        ref = conventions.issue_key("" if is_same_repository else blocker.repository, blocker.number)
        return Obstacle(blocker.title, ref, blocker.url, owner, blocker.due)

    def _releases(self) -> Iterator[Evidence]:
        for release in self.facts.releases:
            if (at := release.published_at) and at in self.span and not (release.draft or release.prerelease):
                yield replace(
                    self._new_evidence(EvidenceKind.RELEASE, release.tag, release.tag, release.url, at),
                    actors=self.people.actors(Role.AUTHOR, release.author),
                    anchors=(AnchorKind.RELEASE.of(self._address, release.tag),),
                    finished_at=at,
                )

    def _deployments(self) -> Iterator[Evidence]:
        for each in self.facts.deployments:
            if (at := each.succeeded_at) and at in self.span:
                url = each.url or self.facts.repository.url
                yield replace(
                    self._new_evidence(EvidenceKind.DEPLOYMENT, str(each.id), each.environment, url, at),
                    ref=each.sha,
                    actors=self.people.actors(Role.AUTHOR, each.user),
                    anchors=(AnchorKind.DEPLOYMENT.of(self._address, each.environment),),
                    finished_at=at,
                )


def _same_user(one: User | None, other: User | None) -> bool:
    return bool(one and other and one.login == other.login)


def _tracking(topic: Topic, status: Status) -> Tracking:
    flag = (Obstacle(),) if topic.is_open and conventions.is_blocked(topic.labels) else ()
    priority = conventions.priority(topic.labels)
    return Tracking(
        status, topic.state, labels=topic.labels, priority=priority, obstacles=flag, milestone=topic.milestone_name
    )


def _change_anchor(commit: Commit) -> Anchor:
    """Return the Git source's anchor for a commit, which survives a rebase. Git's subject is the first paragraph."""
    paragraph = re.split(r"\n\s*\n", commit.message.strip(), maxsplit=1)[0]
    subject = without_numbers(" ".join(line.rstrip() for line in paragraph.split("\n")))
    return AnchorKind.CHANGE.of(stable_id(commit.email.lower(), str(int(commit.written_at.timestamp())), subject))


def _own_commits(pulls: Iterable[PullFacts]) -> dict[int, list[Commit]]:
    """Return each pull request's own commits, by its number.

    A commit belongs to the smallest pull request that holds it, and to a dropped one last. Otherwise a stack of pull
    requests would become one line.
    """
    taken: set[str] = set()
    own = {}
    ranked = sorted(pulls, key=lambda it: (not (it.pull.is_open or it.pull.is_merged), len(it.commits), it.pull.number))
    for each in ranked:
        commits = () if conventions.is_promotion(each.pull) else each.commits
        own[each.pull.number] = [it for it in commits if len(it.parents) < 2 and _change_anchor(it) not in taken]
        taken.update(map(_change_anchor, commits))
    return own
