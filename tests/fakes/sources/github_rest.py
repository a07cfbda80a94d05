"""GitHub Enterprise's REST API."""

from time import time

from tests.fakes.service import Reply, route
from tests.fakes.sources import LONG_AGO
from tests.fakes.sources.forges import REPO, Forge, Pull, listed, mention_row, stamp

PAGE = ("page", "per_page")
AT = "/api/v3/repos/{owner}/{name}"
STATES = {"approve": "APPROVED", "object": "CHANGES_REQUESTED", "comment": "COMMENTED"}


def user(login):
    return {"login": login, "type": "Bot" if login.endswith("[bot]") else "User"}


class GitHubRest(Forge):
    private_count = None
    """GitHub tells it only to a token with enough rights in the organisation."""

    def admit(self, request):
        assert request.headers["X-GitHub-Api-Version"] == "2022-11-28"
        return super().admit(request)

    def limited(self, seconds):
        headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time()) + seconds)}
        return Reply(403, {"message": "API rate limit exceeded"}, headers)

    def _repository(self, it):
        web = f"{self.url}/{it.path}"
        facts = {"id": it.id, "archived": it.archived, "has_issues": it.has_issues, "pushed_at": stamp(LONG_AGO)}
        return {"full_name": it.path, "html_url": web, "default_branch": "main", "visibility": it.visibility, **facts}

    def _topic(self, path, it):
        due = getattr(it, "due", None)
        milestone = {"title": it.milestone or "Next", "state": "open", "due_on": due and f"{due}T07:00:00Z"}
        return {
            "number": it.number,
            "title": it.title,
            "body": it.body,
            "html_url": f"{self.url}/{path}/{'pull' if isinstance(it, Pull) else 'issues'}/{it.number}",
            "state": "closed" if it.closed else "open",
            "user": user(it.author),
            "assignees": [user(login) for login in it.assignees],
            "labels": [{"name": name} for name in it.labels],
            "created_at": stamp(it.created),
            "updated_at": stamp(it.last_update),
            "closed_at": stamp(it.closed),
            "milestone": milestone if it.milestone or due else None,
            **it.raw,
        }

    def _issue(self, path, it):
        topic = self._topic(path, it)
        if isinstance(it, Pull):
            return {**topic, "pull_request": {"html_url": topic["html_url"]}}
        parent = {"parent_issue_url": "{}/api/v3/repos/{}/issues/{}".format(self.url, *it.parent)} if it.parent else {}
        return {
            **topic,
            **parent,
            "closed_by": it.closer and user(it.closer),
            "type": None,
            "state_reason": it.closed and ("not_planned" if it.dropped else "completed"),
            "issue_dependencies_summary": {"blocked_by": sum(not each.closed for each in it.blockers)},
        }

    def of(self, owner, name):
        return self.repositories[f"{owner}/{name}"]

    @route("GET", AT)
    def repository(self, request, owner, name):
        return self._repository(self.of(owner, name)) if f"{owner}/{name}" in self.repositories else Reply(404)

    @route("GET", "/api/v3/orgs/{owner}")
    def about(self, request, owner):
        counted = {} if self.private_count is None else {"total_private_repos": self.private_count}
        return {"login": owner, **counted}

    @route("GET", "/api/v3/orgs/{owner}/repos", *PAGE)
    def organisation(self, request, owner):
        return self.page(request, map(self._repository, self.owned_by(owner))) if self.owned_by(owner) else Reply(404)

    @route("GET", AT + "/assignees", *PAGE)
    def assignees(self, request, **at):
        return self.page(request, map(user, self.of(**at).members))

    @route("GET", AT + "/pulls", "state", "sort", "direction", *PAGE)
    def pulls(self, request, **at):
        assert (request.query["sort"], request.query["direction"]) == ("updated", "desc")
        repository = self.of(**at)
        found = sorted(listed(repository.pulls, state=request.query["state"]), key=lambda it: it.last_update)
        return self.page(request, (self._pull(repository.path, it) for it in reversed(found)))

    def _pull(self, path, it):
        answered = {each.by: each.says != "request" for each in it.reviews}
        return {
            **self._topic(path, it),
            "draft": it.draft,
            "merged_at": stamp(it.merged),
            "merge_commit_sha": it.merge,
            "requested_reviewers": [user(login) for login in it.asked if not answered.get(login)],
            "head": {"ref": it.branch, "sha": it.head, "repo": None if it.from_fork else {"id": 1}},
            "base": {"ref": it.target, "repo": {"id": 1}},
        }

    @route("GET", AT + "/pulls/{number}/reviews", *PAGE)
    def reviews(self, request, number, **at):
        given = [it for it in self.of(**at).pull(number).reviews if it.says in STATES]
        rows = [{"user": user(it.by), "state": STATES[it.says], "submitted_at": stamp(it.at)} for it in given]
        return self.page(request, [*rows, {"user": user("keeper"), "state": "PENDING"}])

    @route("GET", AT + "/pulls/{number}/commits", *PAGE)
    def commits(self, request, number, **at):
        return self.page(request, commit_rows(self.of(**at).pull(number)))

    @route("GET", AT + "/actions/runs", "head_sha", *PAGE)
    def runs(self, request, **at):
        pull = self.of(**at).with_head(request.query["head_sha"])
        states = [(1, "pull_request", each) for each in pull.checks] + [(2, "dynamic", pull.own_check)] * bool(
            pull.own_check
        )
        runs = [
            {"id": id, "workflow_id": workflow, "event": event, "conclusion": None if state == "pending" else state}
            for id, (workflow, event, state) in enumerate(states)
        ]
        return {"total_count": len(runs), "workflow_runs": runs[::-1]}

    @route("GET", AT + "/commits/{sha}/status")
    def status(self, request, **_):
        return {"state": "pending", "total_count": 0, "statuses": []}

    @route("GET", AT + "/issues", "state", "since", "assignee", *PAGE)
    def issues(self, request, **at):
        repository, query = self.of(**at), request.query
        assert repository.has_issues
        found = listed([*repository.issues, *repository.pulls], state=query["state"], since=query.get("since"))
        found = [it for it in found if query.get("assignee") != "*" or it.assignees]
        return self.page(request, (self._issue(repository.path, it) for it in found))

    @route("GET", AT + "/issues/{number}/timeline", *PAGE)
    def events(self, request, number, **at):
        it = self.of(**at).issue(number)
        changes = [(event, login) for login in it.former_assignees for event in ("assigned", "unassigned")]
        changes += [("assigned", login) for login in it.assignees]
        sources = [*(mention_row(each, user) for each in it.mentioned_in), self._topic(REPO, it)]
        mentions = [{"event": "cross-referenced", "source": {"issue": each}} for each in sources]
        return self.page(
            request, [{"event": "labeled"}, *mentions, *({"event": kind, "assignee": user(by)} for kind, by in changes)]
        )

    @route("GET", AT + "/releases", *PAGE)
    def releases(self, request, **at):
        return self.page(request, release_rows(self.of(**at)))

    @route("GET", AT + "/deployments", "environment", *PAGE)
    def deployments(self, request, **at):
        rows = [
            {"id": id, "sha": it.sha, "environment": it.environment, "creator": user("bo"), "created_at": stamp(it.at)}
            for id, it in self.of(**at).deployed(request.query["environment"])
        ]
        return self.page(request, rows)

    @route("GET", AT + "/deployments/{id}/statuses", *PAGE)
    def statuses(self, request, id, **at):
        it = self.of(**at).deployments[int(id)]
        states = ["inactive", "success", "queued"] if it.succeeded else ["failure", "queued"]
        return self.page(request, ({"state": state, "created_at": stamp(it.at)} for state in states))

    @route("GET", AT + "/compare/{base}...{head}", *PAGE)
    def compare(self, request, base, head, **at):
        holds = self.of(**at).holds(base, head)
        return Reply(404) if holds is None else {"ahead_by": 0 if holds else 2}


def commit_rows(pull):
    return [
        {
            "sha": it.sha,
            "commit": {"message": it.message, "author": {"email": f"{pull.author}@example.com", "date": stamp(it.at)}},
            "author": user(pull.author),
            "parents": [{"sha": pull.head}] * it.parents,
        }
        for it in pull.commits
    ]


def release_rows(repository):
    return [
        {"tag_name": tag, "author": user("ann"), "created_at": stamp(at), "published_at": stamp(at)}
        for tag, at in sorted(repository.releases.items(), key=lambda pair: pair[1], reverse=True)
    ]
