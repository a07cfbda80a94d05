"""Asks GitLab about many merge requests at once, where REST takes three requests for each."""

from collections.abc import Sequence
from typing import Annotated, Generic, TypeVar

from pydantic import AwareDatetime, BaseModel, BeforeValidator

from pipeline.clients.http import HttpError, Problem
from pipeline.sources.gitlab.rest import GitLabRest, Note, reviews_in
from pipeline.sources.shared.forges import replies
from pipeline.sources.shared.forges.api import Checks, PullIn
from pipeline.sources.shared.forges.conventions import verdict
from pipeline.sources.shared.forges.requests import Query, Replies
from pipeline.sources.shared.replies import field_at

Node = TypeVar("Node", bound="_MergeRequest")

_QUERY = """query MergeRequests($path: ID!, $iids: [String!], $count: Int) {
  project(fullPath: $path) { mergeRequests(iids: $iids, first: $count) { nodes { iid %s } } }
}"""
DETAILS = _QUERY % (
    "notes(first: 100) { pageInfo { hasNextPage } nodes { id body system createdAt author { username name bot } } } "
    "commitsWithoutMergeCommits(first: 100) { pageInfo { hasNextPage } nodes { sha message authorEmail authoredDate } }"
)
PIPELINES = _QUERY % "headPipeline { status }"


class _MergeRequest(BaseModel):
    iid: int


class _Note(Note):
    id: Annotated[int, BeforeValidator(lambda given: str(given).rpartition("/")[2])]
    created_at: AwareDatetime = field_at("createdAt")


class _Commit(replies.Commit):
    email: replies.Words = field_at("authorEmail")
    written_at: AwareDatetime = field_at("authoredDate")


class _Details(_MergeRequest):
    notes: list[_Note] = field_at("notes.nodes")
    has_more_notes: bool = field_at("notes.pageInfo.hasNextPage")
    commits: list[_Commit] = field_at("commitsWithoutMergeCommits.nodes")
    has_more_commits: bool = field_at("commitsWithoutMergeCommits.pageInfo.hasNextPage")


class _Pipeline(_MergeRequest):
    status: str = field_at("headPipeline.status", default="")


class _Reply(BaseModel, Generic[Node]):
    nodes: list[Node] | None = field_at("data.project.mergeRequests.nodes", default=None)
    errors: list[object] = []


class GitLab(GitLabRest):
    """What GraphQL does not give in full is asked for by REST: an older GitLab lacks some of its fields."""

    def pull_details(self) -> Query[PullIn, replies.Detail]:
        return Query(self._details, 20, lambda it: it.repository.id)

    def pull_checks(self) -> Query[PullIn, Checks]:
        return Query(self._checks, 100, lambda it: it.repository.id)

    def _details(self, batch: Sequence[PullIn]) -> Replies[replies.Detail]:
        found = self._ask(_Reply[_Details], DETAILS, batch)
        for at, it in enumerate(batch):
            node = found.get(it.pull.number)
            reviews = reviews_in(node.notes, it.pull) if node and not node.has_more_notes else self.reviews(it)
            commits = node.commits if node and not node.has_more_commits else self.commits(it)
            yield from ((at, each) for part in (reviews, commits) for each in part)

    def _checks(self, batch: Sequence[PullIn]) -> Replies[Checks]:
        found = self._ask(_Reply[_Pipeline], PIPELINES, batch)
        for at, it in enumerate(batch):
            node = found.get(it.pull.number)
            yield at, Checks(verdict([node.status.lower()])) if node else self.checks(it)

    def _ask(self, shape: type[_Reply[Node]], query: str, batch: Sequence[PullIn]) -> dict[int, Node]:
        """Return the merge requests by number, or none if GitLab does not take the query."""
        path, iids = batch[0].repository.path, [str(it.pull.number) for it in batch]
        request = {"query": query, "variables": {"path": path, "iids": iids, "count": len(iids)}}
        try:
            reply = self.http.post(shape, self.http.beside("graphql"), request, about=path)
        except HttpError as error:
            if error.problem in (Problem.LIMITED, Problem.TIMED_OUT, Problem.UNREACHABLE):
                raise
            return {}
        return {} if reply.errors else {each.iid: each for each in reply.nodes or ()}
