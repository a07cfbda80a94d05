"""Gitea's API, for what a real one cannot be made to do: the past, and faults."""

from tests.fakes.service import Reply, route
from tests.fakes.sources import LONG_AGO
from tests.fakes.sources.forges import Forge, ForgeSetup, Pull, file_rows, listed, mention_row, stamp
from tests.fakes.sources.github_rest import commit_rows, release_rows

PAGE = ("page", "limit")
AT = "/api/v1/repos/{owner}/{name}"
STATES = {"approve": "APPROVED", "object": "REQUEST_CHANGES", "comment": "COMMENT", "request": "REQUEST_REVIEW"}


def user(login):
    return {"login": login, "full_name": "", "email": f"{login}@noreply.localhost"}


class Gitea(Forge):
    size, most = "limit", 50

    def of(self, owner, name):
        return self.repositories[f"{owner}/{name}"]

    def _repository(self, it):
        facts = {"id": it.id, "archived": it.archived, "has_issues": it.has_issues, "updated_at": stamp(LONG_AGO)}
        facts["open_pr_counter"] = len(listed(it.pulls, state="open"))
        facts["open_issues_count"] = len(listed(it.issues, state="open"))
        facts["release_counter"] = len(it.releases)
        return {"full_name": it.path, "html_url": f"{self.url}/{it.path}", "default_branch": "main", **facts}

    def _topic(self, path, it):
        is_pull = isinstance(it, Pull)
        labels = [*it.labels, *(["Reviewed/Won't Fix"] if not is_pull and it.dropped else [])]
        topic = {
            "number": it.number,
            "title": it.title,
            "body": it.body or "",
            "html_url": f"{self.url}/{path}/{'pulls' if is_pull else 'issues'}/{it.number}",
            "state": "closed" if it.closed else "open",
            "user": user(it.author),
            "assignees": [*map(user, it.assignees)] or None,
            "labels": [{"name": name} for name in labels],
            "created_at": stamp(it.created),
            "updated_at": stamp(it.last_update),
            "closed_at": stamp(it.closed),
            "milestone": it.milestone and {"title": it.milestone, "state": "open", "due_on": None},
            **it.raw,
        }
        if not is_pull:
            due = it.due and f"{it.due}T23:59:59-07:00"
            return {**topic, "due_date": due, "pull_request": None}
        return {
            **topic,
            "draft": it.draft,
            "merged_at": stamp(it.merged),
            "merge_commit_sha": it.merged and it.merge,
            "requested_reviewers": [*map(user, it.asked)] or None,
            "head": {"ref": it.branch, "sha": it.head, "repo": {"id": 1 + it.from_fork}},
            "base": {"ref": it.target, "repo": {"id": 1}},
        }

    @route("GET", AT)
    def repository(self, request, owner, name):
        return self._repository(self.of(owner, name)) if f"{owner}/{name}" in self.repositories else Reply(404)

    @route("GET", "/api/v1/orgs/{owner}/repos", *PAGE)
    def organisation(self, request, owner):
        return self.page(request, map(self._repository, self.owned_by(owner))) if self.owned_by(owner) else Reply(404)

    @route("GET", "/api/v1/repos/issues/search", "owner", "state", "since", *PAGE)
    def search(self, request):
        query = request.query
        found = (
            {**self._topic(each.path, it), "repository": {"id": each.id}}
            for each in self.owned_by(query["owner"])
            for it in listed([*each.pulls, *each.issues], state=query["state"], since=query["since"])
        )
        return self.page(request, found)

    @route("GET", AT + "/issues/{number}/timeline")
    def timeline(self, request, number, **at):
        it = self.of(**at).issue(number)
        changes = [(login, is_removed) for login in it.former_assignees for is_removed in (False, True)]
        changes += [(login, False) for login in it.assignees]
        events = [{"type": "assignees", "assignee": user(login), "removed_assignee": gone} for login, gone in changes]
        events += [{"type": "pull_ref", "ref_issue": mention_row(each, user)} for each in it.mentioned_in]
        return [{"type": "comment", "assignee": None, "removed_assignee": False}, *events]

    @route("GET", AT + "/assignees", *PAGE)
    def assignees(self, request, **at):
        return [*map(user, self.of(**at).members)]

    @route("GET", AT + "/pulls", "state", "sort", *PAGE)
    def pulls(self, request, **at):
        assert request.query["sort"] == "recentupdate"
        repository = self.of(**at)
        found = sorted(listed(repository.pulls, state=request.query["state"]), key=lambda it: it.last_update)
        return self.page(request, (self._topic(repository.path, it) for it in reversed(found)))

    @route("GET", AT + "/pulls/{number}/reviews", *PAGE)
    def reviews(self, request, number, **at):
        found = self.of(**at).pull(number).reviews
        rows = [{"user": user(it.by), "state": STATES[it.says], "submitted_at": stamp(it.at)} for it in found]
        return self.page(request, rows)

    @route("GET", AT + "/pulls/{number}/commits", "verification", "files", *PAGE)
    def commits(self, request, number, **at):
        return self.page(request, commit_rows(self.of(**at).pull(number)))

    @route("GET", AT + "/pulls/{number}/files", *PAGE)
    def files(self, request, number, **at):
        return self.page(request, file_rows(self.of(**at).pull(number)))

    @route("GET", AT + "/commits/{sha}/status", *PAGE)
    def status(self, request, sha, **at):
        return {"statuses": [{"status": state} for state in self.of(**at).checks(sha)[-1:]] or None}

    @route("GET", AT + "/issues", "state", "type", "since", *PAGE)
    def issues(self, request, **at):
        repository, query = self.of(**at), request.query
        assert repository.has_issues
        assert query["type"] == "issues"
        found = listed(repository.issues, state=query["state"], since=query.get("since"))
        return self.page(request, (self._topic(repository.path, it) for it in found))

    @route("GET", AT + "/issues/{number}/dependencies", *PAGE)
    def dependencies(self, request, number, **at):
        repository = self.of(**at)
        return self.page(request, (self._topic(repository.path, it) for it in repository.issue(number).blockers))

    @route("GET", AT + "/releases", *PAGE)
    def releases(self, request, **at):
        return self.page(request, release_rows(self.of(**at)))


class GiteaSetup(ForgeSetup):
    type = "gitea"
    forge = Gitea
    many = 51
