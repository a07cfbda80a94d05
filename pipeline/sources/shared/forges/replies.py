"""The forges' replies.

The three forges give the same data under different names, so one model reads them all.
"""

import re
from datetime import date, datetime
from typing import Annotated, NamedTuple, TypeVar

from pydantic import AfterValidator, AwareDatetime, BaseModel, BeforeValidator, Field

from pipeline.domain.links import web_url
from pipeline.language.text import printable
from pipeline.sources.shared.replies import Lenient, LenientText, field_at

T = TypeVar("T")

_MERGE_MESSAGE = re.compile(r"Merge (?:remote-tracking )?(?:branch|branches|commit|tag) '")


def _day(given: object) -> object:
    """Return the date part as it is written, in the zone of whoever set it. Gitea writes the year 9999 for none."""
    if not isinstance(given, str):
        return given
    return None if given.startswith("9999") else given[:10]


Words = Annotated[str, BeforeValidator(lambda given: given or ""), AfterValidator(printable)]
LenientWords = Annotated[LenientText, AfterValidator(printable)]
Link = Annotated[str | None, AfterValidator(web_url)]
Day = Annotated[date | None, BeforeValidator(_day)]
Sha = Annotated[str, BeforeValidator(lambda given: given or ""), Field(pattern="^[0-9a-f]*$")]
Label = Annotated[Words, BeforeValidator(lambda given: given.get("name") if isinstance(given, dict) else given)]
Several = Annotated[
    tuple[T, ...], BeforeValidator(lambda given: [*filter(None, given)] if isinstance(given, list) else given or ())
]


class User(BaseModel):
    login: Words = field_at("login", "username")
    name: Words = field_at("full_name", "name", default="")
    email: Words = field_at("email", "public_email", default="")
    type: Words = ""
    bot: bool = False


class Repository(BaseModel):
    """For one read, `has_pulls`, `has_issues` and `has_releases` are also false where it is known to have no news."""

    id: int
    path: Words = field_at("full_name", "path_with_namespace")
    url: Link = field_at("html_url", "web_url")
    default_branch: Words = ""
    active_at: AwareDatetime | None = field_at("pushed_at", "last_activity_at", "updated_at", default=None)
    archived: bool = False
    visibility: Words = ""
    """Gitea gives no visibility: its repositories are often public on a site that only staff can open."""
    empty: bool = field_at("empty", "empty_repo", default=False)
    has_pulls: bool = field_at("has_pull_requests", "merge_requests_enabled", default=True)
    has_issues: bool = field_at("has_issues", "issues_enabled", default=True)
    has_releases: bool = True
    has_pipelines: bool = field_at("jobs_enabled", default=True)
    has_deployments: bool = True
    has_dependencies: bool = field_at("internal_tracker.enable_issue_dependencies", default=True)
    tracker_elsewhere: Words = field_at("external_tracker.external_tracker_url", default="")
    marks: dict[str, str] = {}
    """For each list, a value that differs after any change to it, where the forge gives one."""

    @property
    def name(self) -> str:
        """Return its name without its owner or groups."""
        return self.path.rpartition("/")[2]


class ChangedFile(BaseModel):
    filename: Words
    additions: int = 0
    deletions: int = 0


class Stub(BaseModel):
    """A pull request or an issue in a list that tells only when each last changed."""

    number: int
    node_id: str
    updated_at: AwareDatetime


class PullOrIssue(BaseModel):
    """What a pull request and an issue share."""

    number: int = field_at("number", "iid")
    node_id: str = ""
    project_id: int | None = None
    title: Words
    body: Words = field_at("body", "description", default="")
    url: Link = field_at("html_url", "web_url")
    state: Words
    author: User | None = field_at("user", "author", default=None)
    assignees: Several[User] = ()
    labels: Several[Label] = ()
    milestone_name: LenientWords = field_at("milestone.title", default="")
    created_at: AwareDatetime
    updated_at: AwareDatetime
    closed_at: AwareDatetime | None = None

    @property
    def is_open(self) -> bool:
        # GitLab locks a merge request for the moment that it takes to merge it.
        return self.state in ("open", "opened", "locked")


class Pull(PullOrIssue):
    """A pull request, or GitLab's merge request."""

    draft: bool = field_at("draft", "work_in_progress", default=False)
    merged_at: AwareDatetime | None = None
    merger: User | None = field_at("merge_user", "merged_by", default=None)
    reviewers: Several[User] = field_at("requested_reviewers", "reviewers", default=())
    ref: Words = field_at("head.ref", "source_branch")
    ref_label: Words = field_at("head.label", default="")
    target: Words = field_at("base.ref", "target_branch")
    from_repository: int | None = field_at("head.repo.id", "source_project_id", default=None)
    to_repository: int | None = field_at("base.repo.id", "target_project_id", default=None)
    head: Sha = field_at("head.sha", "sha")
    merge_commit_sha: Sha = ""
    squash_commit_sha: Sha = ""

    @property
    def branch(self) -> str:
        """Return the source branch. Once that is deleted, Gitea keeps its name only in the label."""
        return self.ref_label if self.ref.startswith("refs/pull/") else self.ref

    @property
    def is_merged(self) -> bool:
        return self.merged_at is not None or self.state == "merged"

    @property
    def landed_as(self) -> str:
        """Return the hash of the commit that it was merged as, or "" if it was not merged.

        GitHub names a merge commit even where nothing was merged, and GitLab names none after a fast-forward.
        """
        return (self.merge_commit_sha or self.squash_commit_sha or self.head) if self.is_merged else ""

    @property
    def ended_at(self) -> AwareDatetime | None:
        if self.is_open:
            return None
        return self.merged_at if self.is_merged else self.closed_at


class Milestone(BaseModel):
    state: Words
    due: Day = field_at("due_on", "due_date", default=None)


class Issue(PullOrIssue):
    closer: User | None = field_at("closed_by", default=None)
    was_reassigned: bool = True
    """False where the forge tells that it was never taken from anyone."""
    due_date: Day = None
    milestone: Lenient[Milestone] = None
    type: Words = field_at("type.name", default="")
    weight: float | None = None
    state_reason: Words = ""
    moved_to_id: int | None = None
    duplicate_of: Words = field_at("_links.closed_as_duplicate_of", default="")
    pull_url: Words = field_at("pull_request.html_url", default="")
    blocker_count: int = field_at("issue_dependencies_summary.blocked_by", default=0)
    parent_issue_url: LenientWords = ""
    """GitHub's address of the parent in its API, not in a browser."""
    parent_title: LenientWords = ""
    epic_url: LenientWords = field_at("epic.url", default="")
    """GitLab gives it without the host, and only on paid tiers."""
    epic_title: LenientWords = field_at("epic.title", default="")

    @property
    def due(self) -> date | None:
        milestone = self.milestone
        return self.due_date or (milestone.due if milestone and milestone.state != "closed" else None)

    @property
    def repository(self) -> str:
        """Return its repository's path, after the site's own path if it has one, or "" if the link does not tell."""
        match = re.fullmatch(r"https?://[^/]+/(.+?)(?:/-)?/(?:issues|work_items|pulls?)/\d+", self.url or "")
        return match[1] if match else ""


class Review(BaseModel):
    user: User | None = None
    state: Words
    at: AwareDatetime | None = field_at("submitted_at", default=None)
    url: Link = field_at("html_url", default=None)

    @property
    def is_verdict(self) -> bool:
        return self.state in ("APPROVED", "CHANGES_REQUESTED", "REQUEST_CHANGES")

    @property
    def is_given(self) -> bool:
        """Return whether a review was submitted. A pending one was not, nor was a request, which Gitea dates too."""
        return self.is_verdict or self.state in ("COMMENTED", "COMMENT", "DISMISSED")


class Commit(BaseModel):
    sha: Sha = field_at("sha", "id")
    message: str = field_at("commit.message", "message")
    email: Words = field_at("commit.author.email", "author_email", default="")
    written_at: AwareDatetime = field_at("commit.author.date", "authored_date")
    login: Words = field_at("author.login", default="")
    """The account that the forge knows to own the address."""
    parents: Several[object] = field_at("parents", "parent_ids", default=())

    @property
    def is_merge(self) -> bool:
        """Where an older GitLab lists no parents, the message decides."""
        return len(self.parents) > 1 if self.parents else bool(_MERGE_MESSAGE.match(self.message))


class Release(BaseModel):
    tag: Words = field_at("tag_name")
    url: Link = field_at("html_url", "_links.self", default=None)
    author: User | None = None
    created_at: AwareDatetime
    published_at: AwareDatetime | None = field_at("published_at", "released_at", default=None)
    draft: bool = field_at("draft", "upcoming_release", default=False)
    prerelease: bool = False

    def is_since(self, moment: datetime) -> bool:
        return self.draft or max(self.created_at, self.published_at or self.created_at) >= moment


class Deployment(BaseModel):
    id: int
    sha: Sha
    created_at: AwareDatetime
    succeeded_at: AwareDatetime | None = None


class Mention(BaseModel):
    """A pull request that mentions an issue."""

    author: User | None = field_at("user", "author", default=None)
    assignees: Several[User] = ()
    created_at: AwareDatetime
    merged_at: AwareDatetime | None = field_at("merged_at", "pull_request.merged_at", default=None)


class Unassigned(NamedTuple):
    login: str


Event = Mention | Unassigned
"""What an issue's history tells of whose work it is."""
Detail = Review | Commit | ChangedFile
"""What a pull request holds, beyond what a list tells of it."""
