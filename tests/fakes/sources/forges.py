"""What happened on a forge, told once. Each forge's fake serves it in that forge's own shapes."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from hashlib import sha1
from itertools import count

from pipeline.domain.people import Account
from tests.fakes.service import Reply, Service
from tests.fakes.sources import LONG_AGO, MIDWEEK, Setup

REPO = "acme/payments"
_IDS = count(1)


def sha(name: str) -> str:
    return sha1(name.encode()).hexdigest()


def stamp(moment: datetime | None) -> str | None:
    return moment and f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


@dataclass
class Commit:
    message: str
    at: datetime = MIDWEEK
    parents: int = 1
    sha: str = ""

    def __post_init__(self):
        self.sha = self.sha or sha(self.message)


@dataclass
class Review:
    by: str
    at: datetime = MIDWEEK
    says: str = "approve"
    """Or "object", "comment", or "request": a mere request for this person's review."""


@dataclass(eq=False)
class Topic:
    number: int
    title: str = "Retry payouts"
    body: str | None = None
    author: str = "ann"
    assignees: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    created: datetime = MIDWEEK
    closed: datetime | None = None
    updated: datetime | None = None
    milestone: str | None = None
    raw: dict = field(default_factory=dict)
    """Fields that replace those of the reply."""

    def times(self) -> list[datetime | None]:
        return [self.created, self.closed, self.updated]

    @property
    def last_update(self) -> datetime:
        return max(filter(None, self.times()))


@dataclass(eq=False)
class Pull(Topic):
    merged: datetime | None = None
    draft: bool = False
    branch: str = "payouts"
    target: str = "main"
    from_fork: bool = False
    asked: tuple[str, ...] = ()
    reviews: list[Review] = field(default_factory=list)
    commits: list[Commit] = field(default_factory=list)
    paths: tuple[str, ...] = ()
    lines_per_file: int = 1
    checks: tuple[str, ...] = ()
    """The runs of one check, oldest first: "success", "failure", "cancelled" or "pending"."""
    own_check: str | None = None
    """On GitHub, how a run of GitHub's own ended, such as CodeQL."""
    merger: str = "bo"

    def __post_init__(self):
        self.closed = self.closed or self.merged
        self.head, self.merge = sha(f"head {self.number}"), sha(f"merge {self.number}")

    def times(self):
        return [*super().times(), *(each.at for each in [*self.reviews, *self.commits])]


@dataclass(eq=False)
class Issue(Topic):
    assignees: tuple[str, ...] = ("ann",)
    former_assignees: tuple[str, ...] = ()
    mentioned_in: list[Pull] = field(default_factory=list)
    closer: str | None = None
    due: str | None = None
    dropped: bool = False
    confidential: bool = False
    blockers: list["Issue"] = field(default_factory=list)
    parent: tuple[str, int] | None = None
    """On GitHub, the parent's repository and number."""
    epic: tuple[str, int, str] | None = None
    """On GitLab, the epic's group, number and title."""


@dataclass
class Deployment:
    at: datetime
    holds: list[Pull] | None
    """None where its commit is gone."""
    environment: str = "production"
    succeeded: bool = True

    @property
    def sha(self):
        return sha(f"deployment {self.at}")


@dataclass
class Repository:
    path: str
    archived: bool = False
    visibility: str = "private"
    has_issues: bool = True
    is_for_guests: bool = False
    """On GitLab, the token sees the project and not its merge requests."""
    pulls: list[Pull] = field(default_factory=list)
    issues: list[Issue] = field(default_factory=list)
    deployments: list[Deployment] = field(default_factory=list)
    releases: dict[str, datetime] = field(default_factory=dict)
    members: tuple[str, ...] = ("ann", "bo")
    id: int = field(default_factory=lambda: next(_IDS))

    @property
    def last_activity(self) -> datetime:
        return max([LONG_AGO, *(each.last_update for each in [*self.pulls, *self.issues]), *self.releases.values()])

    def pull(self, number: str) -> Pull:
        return next(each for each in self.pulls if each.number == int(number))

    def issue(self, number: str) -> Issue:
        return next(each for each in self.issues if each.number == int(number))

    def checks(self, head: str) -> tuple[str, ...]:
        return self.with_head(head).checks

    def with_head(self, head: str) -> Pull:
        return next(each for each in self.pulls if each.head == head)

    def holds(self, deployed: str, merge: str) -> bool | None:
        pulls = next(each.holds for each in self.deployments if each.sha == deployed)
        return None if pulls is None else merge in [each.merge for each in pulls]

    def deployed(self, environment: str) -> list[tuple[int, Deployment]]:
        found = [(id, each) for id, each in enumerate(self.deployments) if each.environment == environment]
        return sorted(found, key=lambda pair: pair[1].at, reverse=True)


def mention_row(pull: Pull, user) -> dict:
    return {
        "user": user(pull.author),
        "created_at": stamp(pull.created),
        "pull_request": {"merged_at": stamp(pull.merged)},
    }


def file_rows(pull: Pull) -> list[dict]:
    return [{"filename": path, "additions": pull.lines_per_file, "deletions": 0} for path in pull.paths]


def listed(topics: list[Topic], *, state: str, since: str | None = None) -> list[Topic]:
    wanted = {"open": [False], "opened": [False], "closed": [True], "all": [False, True]}[state]
    found = [each for each in topics if bool(each.closed) in wanted]
    return [each for each in found if not since or each.last_update >= datetime.fromisoformat(since)]


class Forge(Service):
    """Its repositories are private unless `public` is set."""

    public = False
    size, most = "per_page", 100

    def __init__(self):
        super().__init__()
        self.repositories = {REPO: Repository(REPO)}

    def admit(self, request):
        given = request.headers["Authorization"]
        if given is None:
            return None if self.public else Reply(404, {"message": "Not Found"})
        return None if given == f"Bearer {self.token}" else Reply(401, {"message": "Bad credentials"})

    def page(self, request, items):
        return self.linked_page(request, list(items), size=self.size, most=self.most)

    def owned_by(self, organisation):
        return [each for each in self.repositories.values() if each.path.startswith(f"{organisation}/")]


class ForgeSetup(Setup):
    forge: type[Forge]
    sigil = "#"
    verifies_deployments = False

    def __init__(self, folder):
        super().__init__(folder)
        self.service = self.forge()
        self.ann = Account.of(self.type, "ann")
        self.repository = self.service.repositories[REPO]
        self.repository.pulls.append(Pull(9000, created=LONG_AGO, merged=LONG_AGO, author="bo"))

    def settings(self):
        return {"url": self.service.url, "repositories": [REPO], "token_env": "FORGE_TOKEN"}

    def context(self):
        return replace(super().context(), verifies_deployments=self.verifies_deployments)

    def add_work(self, count):
        self.repository.pulls += [Pull(number, closed=MIDWEEK) for number in range(1, count + 1)]

    def remove(self):
        self.service.repositories.clear()
