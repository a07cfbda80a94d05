"""GitLab's REST API."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import TypeVar
from urllib.parse import quote

from pydantic import AwareDatetime, BaseModel

from pipeline.clients.http import Http
from pipeline.sources.shared.forges import replies
from pipeline.sources.shared.forges.api import LOOK_BACK, Api, Checks, IssueIn, PullIn, utc_stamp
from pipeline.sources.shared.forges.conventions import verdict
from pipeline.sources.shared.forges.requests import Query, Replies
from pipeline.sources.shared.replies import field_at

AnyTopic = TypeVar("AnyTopic", bound=replies.Topic)

_FEW_PROJECTS = 5
"""Up to this many of a group's projects are asked one by one, and more with the whole group's lists."""
_ACTIVITY_LAG = timedelta(hours=1)
"""GitLab notes a project's last activity once an hour at most."""
_REVIEW_STATES = {
    "approved this merge request": "APPROVED",
    "requested changes": "CHANGES_REQUESTED",
    "unapproved this merge request": "REQUEST_REVIEW",
}
"""The state that each system note stands for. GitLab writes these notes in English for everyone.

After an approval is taken back, the review is awaited again.
"""
_REQUEST = re.compile(r"requested review from (.*?)(?: and removed review request.*)?")
_UNASSIGNED = re.compile(r"(?:assigned to .* and )?unassigned (.*)")
_LOGIN = re.compile(r"@([\w.-]*\w)")


class Note(BaseModel):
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


class GitLabRest(Api):
    """The requests that are particular to GitLab."""

    service = "gitlab"
    version = 4
    sigil = "!"

    def __init__(self, http: Http, since: datetime) -> None:
        super().__init__(http, since)
        self._group_of: dict[int, str] = {}

    def root(self, path: str) -> str:
        return f"projects/{quote(path, safe='')}"

    def repositories(self, organisation: str) -> Iterator[replies.Repository]:
        # Ordered by id, so that activity during the read moves no project to another page.
        params = {**self.page, "include_subgroups": True, "with_shared": False, "order_by": "id"}
        for each in self.http.each(replies.Repository, f"{_group(organisation)}/projects", params, about=organisation):
            each.has_releases = not each.active_at or each.active_at >= self.since - _ACTIVITY_LAG
            # A group's lists leave out archived projects.
            if not each.archived:
                self._group_of[each.id] = organisation
            yield each

    def members(self, repository: replies.Repository) -> Iterable[replies.User]:
        return self.each(replies.User, repository, "members/all")

    def pull_lists(self) -> Query[replies.Repository, replies.Pull | replies.Stub]:
        return self._by_group(self._pulls_under)

    def issue_lists(self) -> Query[replies.Repository, replies.Issue | replies.Stub]:
        return self._by_group(self._issues_under)

    def _by_group(
        self, listing: Callable[[str, str], Iterable[AnyTopic]]
    ) -> Query[replies.Repository, AnyTopic | replies.Stub]:
        def ask(batch: Sequence[replies.Repository]) -> Replies[AnyTopic]:
            if len(batch) <= _FEW_PROJECTS:
                yield from ((at, each) for at, it in enumerate(batch) for each in listing(self.root(it.path), it.path))
                return
            group, positions = self._group_of[batch[0].id], {each.id: at for at, each in enumerate(batch)}
            for each in listing(_group(group), group):
                if each.project_id in positions:
                    yield positions[each.project_id], each

        return Query(ask, len(self._group_of) or 1, lambda it: self._group_of.get(it.id, it.id))

    def _pulls_under(self, root: str, about: str) -> Iterator[replies.Pull]:
        for query in ({"state": "opened"}, {"state": "all", "updated_after": utc_stamp(self.since)}):
            yield from self.http.each(replies.Pull, f"{root}/merge_requests", {**self.page, **query}, about=about)

    def _issues_under(self, root: str, about: str) -> Iterator[replies.Issue]:
        """Yield the issues but for confidential ones, which the token may see although a report's readers may not."""
        for query in ({"state": "opened", "assignee_id": "Any"}, {"updated_after": utc_stamp(self.since)}):
            params = {**self.page, "confidential": False, **query}
            yield from self.http.each(replies.Issue, f"{root}/issues", params, about=about)

    def reviews(self, it: PullIn) -> Iterator[replies.Review]:
        return reviews_in(self.each(Note, it.repository, f"merge_requests/{it.pull.number}/notes"), it.pull)

    def commits(self, it: PullIn) -> Iterable[replies.Commit]:
        return self.each(replies.Commit, it.repository, f"merge_requests/{it.pull.number}/commits")

    def files(self, it: PullIn) -> Iterable[replies.ChangedFile]:
        """Return no files, because GitLab lists them only with the whole diff."""
        return ()

    def checks(self, it: PullIn) -> Checks:
        path = f"merge_requests/{it.pull.number}/pipelines"
        pipelines = self.get(list[_Pipeline], it.repository, path, **self.page)
        return Checks(verdict([max(pipelines, key=lambda each: each.id).status] if pipelines else []))

    def blockers(self, it: IssueIn) -> Iterable[replies.Issue]:
        links = self.get(list[_Link], it.repository, f"issues/{it.issue.number}/links")
        blockers = (each for each in links if each.link_type == "is_blocked_by")
        hidden = {"title": "", "assignees": ()}
        return [each.model_copy(update=hidden) if each.confidential else each for each in blockers]

    def former_assignees(self, it: IssueIn) -> Iterator[str]:
        for note in self.each(Note, it.repository, f"issues/{it.issue.number}/notes"):
            if note.system and (match := _UNASSIGNED.fullmatch(note.body)):
                yield from _LOGIN.findall(match[1])

    def last_deployment(
        self, repository: replies.Repository, environment: str, before: datetime
    ) -> replies.Deployment | None:
        # GitLab refuses the filter by time in any other order.
        query = {"order_by": "updated_at", "sort": "desc", "updated_after": utc_stamp(self.since - LOOK_BACK)}
        for each in self.each(
            _Deployment, repository, "deployments", environment=environment, status="success", **query
        ):
            # One that was recorded through the API has no job, and is last updated when it succeeds.
            at = each.finished_at or each.updated_at
            if each.status == "success" and at and at < before:
                return each.model_copy(update={"succeeded_at": at})
        return None

    def contains(self, repository: replies.Repository, sha: str, ancestor: str) -> bool:
        return self.get(_MergeBase, repository, "repository/merge_base", **{"refs[]": [sha, ancestor]}).id == ancestor


def reviews_in(notes: Iterable[Note], pull: replies.Pull) -> Iterator[replies.Review]:
    """Yield the reviews that the notes record, since the list of approvals has no dependable times.

    A comment after the merge request has ended, such as thanks, is no review.
    """
    for note in sorted(notes, key=lambda each: each.id):
        at, url = note.created_at, pull.url and f"{pull.url}#note_{note.id}"
        if not note.system and at <= (pull.ended_at or at):
            yield replies.Review.model_construct(user=note.author, state="COMMENTED", at=at, url=url)
        elif note.system and (state := _REVIEW_STATES.get(note.body)):
            yield replies.Review.model_construct(user=note.author, state=state, at=at, url=url)
        elif note.system and (request := _REQUEST.fullmatch(note.body)):
            asked = (user for user in pull.reviewers if user.login in _LOGIN.findall(request[1]))
            yield from (replies.Review.model_construct(user=user, state="REQUEST_REVIEW", at=at) for user in asked)


def _group(path: str) -> str:
    return f"groups/{quote(path, safe='')}"
