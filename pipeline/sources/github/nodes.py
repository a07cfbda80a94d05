"""GraphQL's replies, where they differ from REST's."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any, Generic, TypeVar

from pydantic import AfterValidator, AwareDatetime, BaseModel, BeforeValidator

from pipeline.sources.shared.forges import replies
from pipeline.sources.shared.forges.replies import Several, Sha, User, Words
from pipeline.sources.shared.replies import Lenient, LenientText, field_at

T = TypeVar("T")
Lower = Annotated[Words, AfterValidator(str.lower)]


class Error(BaseModel):
    type: str = ""
    message: str = ""
    path: tuple[str | int, ...] = ()
    unknown_field: str = field_at("extensions.fieldName", default="")
    needs_single_sign_on: bool = field_at("extensions.saml_failure", default=False)


class Reply(BaseModel):
    data: dict[str, Any] | None = None
    errors: Several[Error] = ()


class Page(BaseModel, Generic[T]):
    nodes: Several[T]
    has_more: bool = field_at("pageInfo.hasNextPage")
    cursor: str | None = field_at("pageInfo.endCursor")


class _Times(BaseModel):
    updated_at: AwareDatetime = field_at("updatedAt")
    published_at: AwareDatetime | None = field_at("publishedAt", default=None)


class _Summary(BaseModel):
    """A list's length and its latest entries. Any change to the list changes one of them."""

    count: int = field_at("totalCount")
    nodes: Several[_Times] = ()

    def has_news(self, since: datetime) -> bool:
        return any(max(each.updated_at, each.published_at or each.updated_at) >= since for each in self.nodes)


class Repository(replies.Repository):
    """A list that the token may not see has no summary. It is then asked for, so that the refusal is reported."""

    visibility: Lower = ""
    default_branch: Words = field_at("defaultBranchRef.name", default="")
    pulls: _Summary | None = None
    issues: _Summary | None = None
    releases: _Summary | None = None
    open_pulls: int | None = field_at("open_pulls.totalCount", default=None)
    open_issues: int | None = field_at("open_issues.totalCount", default=None)
    has_deployments: Annotated[bool, BeforeValidator(bool)] = field_at("deployments.totalCount", default=True)

    def for_read(self, since: datetime) -> "Repository":
        """Return it with its lists' marks, and with those lists turned off that are idle."""
        summaries = {"pulls": self.pulls, "issues": self.issues, "releases": self.releases}
        self.marks = {name: each.model_dump_json() for name, each in summaries.items() if each}
        self.has_pulls = self.open_pulls != 0 or not self.pulls or self.pulls.has_news(since)
        self.has_issues &= self.open_issues != 0 or not self.issues or self.issues.has_news(since)
        self.has_releases = not self.releases or self.releases.has_news(since)
        return self


class _Request(BaseModel):
    user: Lenient[User] = field_at("requestedReviewer", default=None)
    """None for a team."""


class Pull(replies.Pull):
    state: Lower
    assignees: Several[User] = field_at("assignees.nodes", default=())
    labels: Several[replies.Label] = field_at("labels.nodes", default=())
    merge_commit_sha: Sha = field_at("mergeCommit.oid", default="")
    from_repository: int | None = field_at("isCrossRepository")
    to_repository: int | None = 0
    """With `from_repository` as 0 or 1, the two are equal unless it comes from a fork."""
    requests: Several[_Request] = field_at("reviewRequests.nodes", default=())

    def plain(self) -> replies.Pull:
        reviewers = tuple(each.user for each in self.requests if each.user)
        return _as(replies.Pull, self, reviewers=reviewers)


class _Milestone(replies.Milestone):
    state: Lower


class _Closing(BaseModel):
    actor: User | None = None
    closer: object = None
    """The commit or pull request that closed the issue, if one did."""


class Issue(replies.Issue):
    state: Lower
    state_reason: Lower = ""
    assignees: Several[User] = field_at("assignees.nodes", default=())
    labels: Several[replies.Label] = field_at("labels.nodes", default=())
    milestone: Lenient[_Milestone] = None
    parent_title: replies.LenientWords = field_at("parent.title", default="")
    parent_repository: LenientText = field_at("parent.repository.nameWithOwner", default="")
    parent_number: int | None = field_at("parent.number", default=None)
    unassignments: Several[object] = field_at("unassigned.nodes", default=())
    closings: Several[_Closing] = field_at("timelineItems.nodes", default=())

    def plain(self) -> replies.Issue:
        parent = f"/repos/{self.parent_repository}/issues/{self.parent_number}" if self.parent_number else ""
        closer = next((each.actor for each in self.closings if not each.closer), None)
        return _as(replies.Issue, self, parent_issue_url=parent, closer=closer, was_reassigned=bool(self.unassignments))


class Blocked(BaseModel):
    blockers: Several[Issue] = field_at("blockedBy.nodes", default=())


class Commit(replies.Commit):
    sha: Sha = field_at("commit.oid")
    written_at: AwareDatetime = field_at("commit.authoredDate")
    login: Words = field_at("commit.author.user.login", default="")
    parent_count: int = field_at("commit.parents.totalCount")

    @property
    def is_merge(self) -> bool:
        return self.parent_count > 1


class Details(BaseModel):
    reviews: Several[replies.Review] = field_at("reviews.nodes", default=())
    review_count: int = field_at("reviews.totalCount", default=0)
    commits: Several[Commit] = field_at("commits.nodes", default=())
    commit_count: int = field_at("commits.totalCount", default=0)
    files: Several[replies.ChangedFile] = field_at("files.nodes", default=())


class _LastCommit(BaseModel):
    state: str = field_at("commit.statusCheckRollup.state", default="")


class Checked(BaseModel):
    commits: Sequence[_LastCommit | None] = field_at("commits.nodes", default=())

    @property
    def state(self) -> str:
        return next((each.state for each in self.commits if each), "")


Model = TypeVar("Model", bound=BaseModel)


def _as(kind: type[Model], node: BaseModel, **changes: Any) -> Model:
    return kind.model_construct(**{name: getattr(node, name) for name in kind.model_fields} | changes)
