"""GitLab's REST API."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache, partial
from threading import Lock
from typing import TypeVar
from urllib.parse import quote

from pydantic import AwareDatetime, BaseModel

from pipeline.clients.http import Http, HttpError
from pipeline.sources.shared.forges import replies
from pipeline.sources.shared.forges.api import LOOK_BACK, Api, Checks, IssueIn, PullIn, utc_stamp
from pipeline.sources.shared.forges.conventions import verdict
from pipeline.sources.shared.forges.requests import Query, singly
from pipeline.sources.shared.replies import field_at

AnyPullOrIssue = TypeVar("AnyPullOrIssue", bound=replies.PullOrIssue)

_FEW_PROJECTS = 5
"""Up to this many of a group's projects are asked one by one, and more with the whole group's lists."""
_REPORTER = 20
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


class _Id(BaseModel):
    id: int


class _Project(replies.Repository):
    merge_requests_access_level: replies.Words = ""
    issues_access_level: replies.Words = ""

    @property
    def is_open_to_all(self) -> bool:
        return "private" not in (self.visibility, self.merge_requests_access_level, self.issues_access_level)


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
        self._group = ""
        self._in_group_lists: set[int] = set()

    def root(self, path: str) -> str:
        return f"projects/{quote(path, safe='')}"

    def repositories(self, organisation: str) -> Iterator[replies.Repository]:
        # Ordered by id, so that activity during the read moves no project to another page.
        params = {**self.page, "include_subgroups": True, "with_shared": False, "order_by": "id"}
        path, listed = f"{_group(organisation)}/projects", []
        for each in self.http.each(_Project, path, params, about=organisation):
            each.has_releases = not each.active_at or each.active_at >= self.since - _ACTIVITY_LAG
            listed.append(each)
            yield each
        if len(listed) > _FEW_PROJECTS:
            # A group's lists silently leave out archived projects, and those that the token may not look into.
            as_reporter = {**params, "min_access_level": _REPORTER, "simple": True}
            allowed = {each.id for each in self.http.each(_Id, path, as_reporter, about=organisation)}
            allowed |= {each.id for each in listed if each.is_open_to_all}
            self._group, self._in_group_lists = organisation, allowed - {each.id for each in listed if each.archived}

    def members(self, repository: replies.Repository) -> Iterable[replies.User]:
        return self.each(replies.User, repository, "members/all")

    def pull_lists(self, among: Sequence[replies.Repository]) -> Query[replies.Repository, replies.Pull | replies.Stub]:
        return self._from_the_group(self._pulls_under, among)

    def issue_lists(
        self, among: Sequence[replies.Repository]
    ) -> Query[replies.Repository, replies.Issue | replies.Stub]:
        return self._from_the_group(self._issues_under, among)

    def _from_the_group(
        self, listing: Callable[[str, str], Iterable[AnyPullOrIssue]], among: Sequence[replies.Repository]
    ) -> Query[replies.Repository, AnyPullOrIssue | replies.Stub]:
        """Return a query that answers from the whole group's list, or asks each project if that cannot be had."""
        ids, lock = self._in_group_lists & {each.id for each in among}, Lock()
        whole = cache(partial(self._list_group, listing, ids))

        def ask(repository: replies.Repository) -> Iterable[AnyPullOrIssue]:
            with lock:
                found = whole().get(repository.id)
            return listing(self.root(repository.path), repository.path) if found is None else found

        return singly(ask)

    def _list_group(
        self, listing: Callable[[str, str], Iterable[AnyPullOrIssue]], ids: set[int]
    ) -> dict[int, list[AnyPullOrIssue]]:
        """Return the projects' topics by id, or nothing if the list fails, or costs more than asking each project.

        It may take half of the time. A list cannot be resumed, and what single projects give is kept.
        """
        if len(ids) <= _FEW_PROJECTS:
            return {}
        found: dict[int, list[AnyPullOrIssue]] = {each: [] for each in ids}
        half_time, others = self.http.seconds_left / 2, 0
        try:
            for each in listing(_group(self._group), self._group):
                found.get(each.project_id or 0, []).append(each)
                others += each.project_id not in ids
                if others > len(ids) * self.page["per_page"] or self.http.seconds_left < half_time:
                    return {}
        except HttpError:
            return {}
        return found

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

    def history(self, it: IssueIn) -> Iterator[replies.Event]:
        notes = self.each(Note, it.repository, f"issues/{it.issue.number}/notes")
        matches = (_UNASSIGNED.fullmatch(note.body) for note in notes if note.system)
        former = [login for match in matches if match for login in _LOGIN.findall(match[1])]
        yield from (replies.Unassigned(login) for login in former)
        if former or len(it.issue.assignees) > 1:
            yield from self.each(replies.Mention, it.repository, f"issues/{it.issue.number}/related_merge_requests")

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
