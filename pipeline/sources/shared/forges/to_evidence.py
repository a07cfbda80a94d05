"""Turns a forge's facts into evidence, under the anchors that the Git source gives the same work."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Obstacle, Role, Status, Tracking, stable_id
from pipeline.domain.people import ADDRESS, Account
from pipeline.domain.period import Span
from pipeline.sources.shared.forges import conventions, credit
from pipeline.sources.shared.forges.api import Api
from pipeline.sources.shared.forges.facts import Change, Facts, IssueFacts, PullFacts, overlaps, users_in
from pipeline.sources.shared.forges.parents import Parents
from pipeline.sources.shared.forges.replies import Issue, Pull, PullOrIssue, User

_DELETED = "ghost"
"""Every forge shows what a deleted account did under this name."""


class People:
    """Everyone whom a read came across, with each address that the forge ties to their login."""

    def __init__(self, service: str, host: str, found: Sequence[Facts], members: Iterable[User]) -> None:
        self._service, self._host = service, host
        self._addresses: dict[str, set[str]] = defaultdict(set)
        for user in filter(None, (*members, *users_in(found))):
            # Gitea makes up an address for whoever hides theirs.
            self._addresses[user.login].update([] if "@noreply." in user.email else [user.email])
        for change in (change for facts in found for each in facts.pulls for change in each.details.changes):
            self._addresses[change.login].add(change.email)

    @property
    def accounts(self) -> frozenset[Account]:
        return frozenset(account for login in self._addresses for account in self._accounts(login))

    def actors(self, role: Role, *users: User | None) -> tuple[Actor, ...]:
        return tuple(
            Actor(role, user.name or user.login, self._accounts(user.login), credit.is_bot(user))
            for user in users
            if user
        )

    def _accounts(self, login: str) -> tuple[Account, ...]:
        if login.lower() in ("", _DELETED):
            return ()
        addresses = {Account.email(each) for each in self._addresses[login] if ADDRESS.fullmatch(each)}
        return *Account.at(self._service, login, self._host), *sorted(addresses)


@dataclass(frozen=True)
class EvidenceBuilder:
    """Builds the evidence of one repository."""

    facts: Facts
    api: type[Api]
    people: People
    parents: Parents
    links: credit.Links
    source: str
    span: Span
    now: datetime
    zone: str

    def evidence(self) -> Iterator[Evidence]:
        """Yield the pull requests, reviews, issues and releases that bear on the span."""
        pulls = [each for each in self.facts.pulls if overlaps(self.span, each.pull)]
        own = _own_changes(pulls)
        yield from (self._pull(each, own[each.pull.number]) for each in pulls)
        for each in self.facts.pulls:
            yield from self._reviews(each)
        for issue in self.facts.issues:
            if self._is_current(issue) or self.links.is_worked_on(self.facts.repository, issue.issue, self.span):
                yield self._ticket(issue)
        yield from self._releases()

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

    def _pull(self, facts: PullFacts, changes: Sequence[Change]) -> Evidence:
        pull, details, actors, authors = facts.pull, facts.details, self.people.actors, credit.authors(facts.pull)
        about = self._pull_evidence(pull, EvidenceKind.PULL_REQUEST, str(pull.number))
        ended_at = pull.ended_at if pull.ended_at and pull.ended_at < self.span.end else None
        merger = pull.merger if ended_at and pull.is_merged and not _is_among(pull.merger, authors) else None
        written = [each.written_at for each in changes if each.written_at < self.span.end]
        # Nothing has happened to an idle pull request since it was updated, and its commits were not asked for.
        idle_since = [pull.updated_at] if pull.updated_at < self.span.start and not details.changes else []
        issues = [AnchorKind.TICKET.of(key) for key in facts.tickets if "#" in key]
        reviewers = actors(Role.REVIEWER, *self._awaited_reviewers(facts))
        tracking = _tracking(pull, conventions.pull_status(pull))
        return replace(
            about,
            actors=actors(Role.AUTHOR, *authors) + actors(Role.MERGER, merger) + reviewers,
            anchors=tuple(dict.fromkeys([*about.anchors, *issues, *(each.anchor for each in changes)])),
            finished_at=pull.merged_at,
            touched_at=ended_at or max([pull.created_at, *written, *idle_since]),
            branch="" if conventions.is_promotion(pull) else pull.branch,
            detail=pull.body,
            tickets=tuple(key for key in facts.tickets if "#" not in key),
            paths=details.paths,
            size=details.size,
            changed_lines=details.changed_lines,
            commits=tuple(dict.fromkeys(filter(None, [*(each.sha for each in changes), pull.landed_as]))),
            tracking=replace(tracking, checks_pass=facts.checks_pass, deployed=facts.deployed),
        )

    def _awaited_reviewers(self, facts: PullFacts) -> list[User]:
        """Return the people whose review is still awaited."""
        events = [each for each in facts.details.reviews if each.is_verdict or each.state == "REQUEST_REVIEW"]
        events.sort(key=lambda each: each.at or self.now)
        last = {each.user.login: each.is_verdict for each in events if each.user and self.api.lists_past_reviewers}
        pending = facts.pull.reviewers if facts.pull.is_open else ()
        return [
            user for user in pending if not last.get(user.login) and not _is_among(user, credit.authors(facts.pull))
        ]

    def _reviews(self, facts: PullFacts) -> Iterable[Evidence]:
        """Return the first review that each person gave on each day of the span."""
        pull, actors, authors = facts.pull, self.people.actors, credit.authors(facts.pull)
        found: dict[str, Evidence] = {}
        for review in sorted(facts.details.reviews, key=lambda each: each.at or self.now):
            user, at = review.user, review.at
            if review.is_given and user and at and at in self.span and not _is_among(user, [*authors, pull.author]):
                key = f"{pull.number} {user.login} {at.astimezone(ZoneInfo(self.zone)).date()}"
                if key not in found:
                    found[key] = replace(
                        self._pull_evidence(pull, EvidenceKind.REVIEW, key),
                        url=review.url or pull.url,
                        occurred_at=at,
                        finished_at=at,
                        actors=actors(Role.REVIEWER, user) + actors(Role.REVIEWED, *authors),
                    )
        return found.values()

    def _is_current(self, facts: IssueFacts) -> bool:
        """Return whether the issue bears on the span.

        An update alone does not count: it may be a label, a bot, or someone else's comment.
        """
        issue = facts.issue
        if issue.created_at in self.span:
            return True
        if not issue.is_open:
            return bool(issue.closed_at and issue.closed_at >= self.span.start)
        is_blocked = facts.blockers or conventions.is_blocked(issue.labels)
        is_started = conventions.issue_status(issue) is not Status.TO_DO
        return bool(issue.assignees and (is_blocked or issue.due or is_started))

    def _ticket(self, facts: IssueFacts) -> Evidence:
        issue = facts.issue
        key = conventions.issue_key(self.facts.repository.path, issue.number)
        tracking = replace(_tracking(issue, conventions.issue_status(issue)), parent=self.parents.of(issue))
        obstacles = tuple(map(self._obstacle, facts.blockers)) or tracking.obstacles
        closed_at = None if issue.is_open else issue.closed_at
        return replace(
            self._new_evidence(EvidenceKind.TICKET, str(issue.number), f"#{issue.number}", issue.url, issue.created_at),
            ref=key,
            title=issue.title or key,
            actors=self._ticket_actors(facts),
            anchors=(AnchorKind.TICKET.of(key),),
            finished_at=closed_at if tracking.status is Status.DONE else None,
            touched_at=closed_at or issue.created_at,
            detail=issue.body,
            tracking=replace(tracking, type=issue.type, due=issue.due, points=issue.weight, obstacles=obstacles),
        )

    def _ticket_actors(self, facts: IssueFacts) -> tuple[Actor, ...]:
        issue, repository, actors = facts.issue, self.facts.repository, self.people.actors
        # Having opened an issue is news only in that week: whoever reported a bug has not fixed it.
        others = actors(Role.AUTHOR, issue.author if issue.created_at in self.span else None)
        others += actors(Role.CLOSER, self.links.closer(repository, issue))
        developers, testers = self.links.owners(repository, facts)
        return actors(Role.ASSIGNEE, *developers) + actors(Role.TESTER, *testers) + others

    def _obstacle(self, blocker: Issue) -> Obstacle:
        is_same_repository = f"/{blocker.repository}".lower().endswith(f"/{self.facts.repository.path}".lower())
        owner = next((user.name or user.login for user in blocker.assignees), None)
        ref = conventions.issue_key("" if is_same_repository else blocker.repository, blocker.number)
        if not (is_same_repository or self.parents.is_read(blocker.repository)):
            return Obstacle("", ref, blocker.url)
        return Obstacle(blocker.title, ref, blocker.url, owner, blocker.due)

    def _releases(self) -> Iterator[Evidence]:
        for release in self.facts.releases:
            if (at := release.published_at) and at in self.span:
                yield replace(
                    self._new_evidence(EvidenceKind.RELEASE, release.tag, release.tag, release.url, at),
                    actors=self.people.actors(Role.AUTHOR, release.author),
                    anchors=(AnchorKind.RELEASE.of(self._address, release.tag),),
                    finished_at=at,
                )


def _is_among(user: User | None, users: Iterable[User | None]) -> bool:
    return user is not None and any(each and user.login == each.login for each in users)


def _tracking(topic: PullOrIssue, status: Status) -> Tracking:
    flag = (Obstacle(),) if topic.is_open and conventions.is_blocked(topic.labels) else ()
    priority = conventions.priority(topic.labels)
    return Tracking(
        status, topic.state, labels=topic.labels, priority=priority, obstacles=flag, milestone=topic.milestone_name
    )


def _own_changes(pulls: Iterable[PullFacts]) -> dict[int, list[Change]]:
    """Return each pull request's own commits, by its number.

    A commit belongs to the smallest pull request that holds it, and to a dropped one last. Otherwise a stack of pull
    requests would become one line.
    """

    def order(facts: PullFacts) -> tuple[bool, int, int]:
        return not (facts.pull.is_open or facts.pull.is_merged), len(facts.details.changes), facts.pull.number

    taken: set[str] = set()
    own = {}
    for each in sorted(pulls, key=order):
        changes = () if conventions.is_promotion(each.pull) else each.details.changes
        own[each.pull.number] = [it for it in changes if it.anchor not in taken]
        taken.update(it.anchor for it in changes)
    return own
