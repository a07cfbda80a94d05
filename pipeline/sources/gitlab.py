"""Merge requests, reviews, issues, pipelines, releases and deployments from GitLab.

    [[sources]]
    name = "gitlab"
    type = "gitlab"
    url = "https://gitlab.example.com"    # default: gitlab.com
    organisation = "acme/backend"         # a group with its subgroups; or repositories = ["acme/payments"]
    token_env = "GITLAB_TOKEN"

docs/sources/forges.md lists every setting.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime
from urllib.parse import quote

from pydantic import AwareDatetime, BaseModel

from pipeline.domain.links import SiteUrl
from pipeline.domain.period import Span
from pipeline.sources.shared.forges import replies
from pipeline.sources.shared.forges.api import Api, utc_stamp
from pipeline.sources.shared.forges.source import ForgeSource
from pipeline.sources.shared.replies import field_at

_REVIEW_STATES = {
    "approved this merge request": "APPROVED",
    "requested changes": "CHANGES_REQUESTED",
    "unapproved this merge request": "REQUEST_REVIEW",
}
"""The state that each system note stands for. GitLab writes these notes in English for everyone.

After an approval is taken back, the review is awaited again.
"""
_REQUEST = re.compile(r"requested review from (.*?)(?: and removed review request.*)?")


class _Note(BaseModel):
    id: int
    body: replies.Words
    system: bool
    author: replies.User | None = None
    created_at: AwareDatetime


class _Pipeline(BaseModel):
    id: int
    status: str


class _Deployment(replies.Deployment):
    status: str
    finished_at: AwareDatetime | None = field_at("finished_at", "deployable.finished_at", default=None)
    updated_at: AwareDatetime | None = None


class _Link(replies.Issue):
    link_type: str
    confidential: bool = False


class _MergeBase(BaseModel):
    id: str


class GitLab(Api):
    """The requests that are particular to GitLab."""

    service = "gitlab"
    version = 4
    sigil = "!"

    def root(self, path: str) -> str:
        return f"projects/{quote(path, safe='')}"

    def repositories(self, organisation: str) -> Iterable[replies.Repository]:
        params = {**self.page, "include_subgroups": True, "with_shared": False}
        return self.http.each(
            replies.Repository, f"groups/{quote(organisation, safe='')}/projects", params, about=organisation
        )

    def members(self, repository: replies.Repository) -> Iterable[replies.User]:
        return self.each(replies.User, repository, "members/all")

    def pulls(self, repository: replies.Repository, since: datetime) -> Iterator[replies.Pull]:
        yield from self.each(replies.Pull, repository, "merge_requests", state="opened")
        yield from self.each(replies.Pull, repository, "merge_requests", state="all", updated_after=utc_stamp(since))

    def reviews(self, repository: replies.Repository, pull: replies.Pull) -> Iterator[replies.Review]:
        """Yield the reviews that the notes record, since the list of approvals has no dependable times.

        A comment after the merge request has ended, such as thanks, is no review.
        """
        for note in self.each(_Note, repository, f"merge_requests/{pull.number}/notes"):
            at, url = note.created_at, pull.url and f"{pull.url}#note_{note.id}"
            if not note.system and at <= (pull.ended_at or at):
                yield replies.Review.model_construct(user=note.author, state="COMMENTED", at=at, url=url)
            elif note.system and (state := _REVIEW_STATES.get(note.body)):
                yield replies.Review.model_construct(user=note.author, state=state, at=at, url=url)
            elif note.system and (request := _REQUEST.fullmatch(note.body)):
                asked = (user for user in pull.reviewers if user.login in re.findall(r"@([\w.-]+)", request[1]))
                yield from (replies.Review.model_construct(user=user, state="REQUEST_REVIEW", at=at) for user in asked)

    def commits(self, repository: replies.Repository, pull: replies.Pull) -> Iterable[replies.Commit]:
        return self.each(replies.Commit, repository, f"merge_requests/{pull.number}/commits")

    def files(self, repository: replies.Repository, pull: replies.Pull) -> Iterable[replies.ChangedFile]:
        """Return no files, because GitLab lists them only with the whole diff."""
        return ()

    def checks(self, repository: replies.Repository, pull: replies.Pull) -> Iterable[str]:
        pipelines = self.get(list[_Pipeline], repository, f"merge_requests/{pull.number}/pipelines", **self.page)
        return [max(pipelines, key=lambda each: each.id).status] if pipelines else []

    def issues(self, repository: replies.Repository, since: datetime) -> Iterator[replies.Issue]:
        """Yield the issues but for confidential ones, which the token may see although a report's readers may not."""
        yield from self.each(replies.Issue, repository, "issues", confidential=False, state="opened", assignee_id="Any")
        yield from self.each(replies.Issue, repository, "issues", confidential=False, updated_after=utc_stamp(since))

    def blockers(self, repository: replies.Repository, issue: replies.Issue) -> Iterable[replies.Issue]:
        links = self.get(list[_Link], repository, f"issues/{issue.number}/links")
        blockers = (each for each in links if each.link_type == "is_blocked_by")
        hidden = {"title": "", "assignees": ()}
        return [each.model_copy(update=hidden) if each.confidential else each for each in blockers]

    def deployments(
        self, repository: replies.Repository, environment: str, span: Span, since: datetime
    ) -> Iterator[replies.Deployment]:
        # GitLab refuses the filter by time in any other order.
        query = {"status": "success", "order_by": "updated_at", "sort": "desc", "updated_after": utc_stamp(since)}
        for each in self.each(_Deployment, repository, "deployments", environment=environment, **query):
            if each.status == "success":
                # One that was recorded through the API has no job, and is last updated when it succeeds.
                yield each.model_copy(update={"succeeded_at": each.finished_at or each.updated_at})
                if each.updated_at and each.updated_at < span.start:
                    return

    def contains(self, repository: replies.Repository, sha: str, ancestor: str) -> bool:
        return self.get(_MergeBase, repository, "repository/merge_base", **{"refs[]": [sha, ancestor]}).id == ancestor


class GitLabSource(ForgeSource):
    """A source of `type = "gitlab"`."""

    api = GitLab
    type: str = "gitlab"
    url: SiteUrl = "https://gitlab.com"
