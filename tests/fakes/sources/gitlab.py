"""GitLab's REST API."""

from tests.fakes.service import Reply, route
from tests.fakes.sources import LONG_AGO
from tests.fakes.sources.forges import Forge, ForgeSetup, Pull, listed, sha, stamp

PAGE = ("page", "per_page")
AT = "/api/v4/projects/{path}"
NOTES = {"approve": "approved this merge request", "object": "requested changes", "comment": "Why this way?"}
PIPELINES = {"success": "success", "failure": "failed", "pending": "running"}


def user(login):
    return {"username": login, "name": login}


def epic(group, number, title):
    return {"id": 900 + number, "iid": number, "title": title, "url": f"/groups/{group}/-/epics/{number}"}


class GitLab(Forge):
    def _project(self, it):
        facts = {"archived": it.archived, "issues_enabled": it.has_issues, "last_activity_at": stamp(LONG_AGO)}
        facts["visibility"] = it.visibility
        return {"path_with_namespace": it.path, "web_url": f"{self.url}/{it.path}", "default_branch": "main", **facts}

    def _topic(self, path, it):
        is_pull = isinstance(it, Pull)
        merged = is_pull and it.merged
        topic = {
            "iid": it.number,
            "title": it.title,
            "description": it.body,
            "web_url": f"{self.url}/{path}/-/{'merge_requests' if is_pull else 'issues'}/{it.number}",
            "state": "merged" if merged else "closed" if it.closed else "opened",
            "author": user(it.author),
            "labels": it.labels,
            "created_at": stamp(it.created),
            "updated_at": stamp(it.last_update),
            "closed_at": None if merged else stamp(it.closed),
            "milestone": it.milestone and {"title": it.milestone, "state": "active", "due_date": None},
            **it.raw,
        }
        if not is_pull:
            return {
                **topic,
                "assignees": [*map(user, it.assignees)],
                **({"epic": epic(*it.epic)} if it.epic else {}),
                "type": "ISSUE",
                "due_date": it.due,
                "confidential": it.confidential,
                "_links": {"closed_as_duplicate_of": f"{self.url}/api/v4/projects/1/issues/1" if it.dropped else None},
            }
        return {
            **topic,
            "draft": it.draft,
            "merged_at": stamp(it.merged),
            "merge_user": it.merged and user("bo"),
            "merge_commit_sha": None,
            "squash_commit_sha": it.merged and it.merge,
            "sha": it.head,
            "reviewers": [*map(user, it.asked)],
            "source_branch": it.branch,
            "target_branch": it.target,
            "source_project_id": 1 + it.from_fork,
            "target_project_id": 1,
        }

    @route("GET", AT)
    def project(self, request, path):
        return self._project(self.repositories[path]) if path in self.repositories else Reply(404)

    @route("GET", "/api/v4/groups/{path}/projects", "include_subgroups", "with_shared", *PAGE)
    def group(self, request, path):
        assert (request.query["include_subgroups"], request.query["with_shared"]) == ("true", "false")
        return self.page(request, map(self._project, self.owned_by(path))) if self.owned_by(path) else Reply(404)

    @route("GET", AT + "/members/all", *PAGE)
    def members(self, request, path):
        return self.page(request, map(user, self.repositories[path].members))

    @route("GET", AT + "/merge_requests", "state", "updated_after", *PAGE)
    def merge_requests(self, request, path):
        query = request.query
        found = listed(self.repositories[path].pulls, state=query["state"], since=query.get("updated_after"))
        return self.page(request, (self._topic(path, it) for it in found))

    @route("GET", AT + "/merge_requests/{number}/notes", *PAGE)
    def notes(self, request, path, number):
        if not request.headers["Authorization"]:
            return Reply(401)
        pull = self.repositories[path].pull(number)
        notes = [("keeper", pull.created, True, "mentioned in issue #3")]
        for it in pull.reviews:
            body = NOTES.get(it.says, f"requested review from @{it.by}")
            notes.append((pull.author if it.says == "request" else it.by, it.at, it.says != "comment", body))
        rows = [
            {"id": id, "author": user(by), "created_at": stamp(at), "system": system, "body": body}
            for id, (by, at, system, body) in enumerate(notes)
        ]
        return self.page(request, rows[::-1])

    @route("GET", AT + "/merge_requests/{number}/commits", *PAGE)
    def commits(self, request, path, number):
        pull = self.repositories[path].pull(number)
        rows = [
            {
                "id": it.sha,
                "message": it.message,
                "author_email": f"{pull.author}@example.com",
                "authored_date": stamp(it.at),
                "parent_ids": [sha("parent")] * it.parents,
            }
            for it in pull.commits
        ]
        return self.page(request, rows[::-1])

    @route("GET", AT + "/merge_requests/{number}/pipelines", *PAGE)
    def pipelines(self, request, path, number):
        checks = self.repositories[path].pull(number).checks
        return self.page(request, [{"id": id, "status": PIPELINES[state]} for id, state in enumerate(checks)][::-1])

    @route("GET", AT + "/issues", "state", "updated_after", "assignee_id", "confidential", *PAGE)
    def issues(self, request, path):
        repository, query = self.repositories[path], request.query
        assert repository.has_issues
        found = listed(repository.issues, state=query.get("state", "all"), since=query.get("updated_after"))
        found = [it for it in found if it.assignees or query.get("assignee_id") != "Any"]
        found = [it for it in found if not it.confidential or query.get("confidential") != "false"]
        return self.page(request, (self._topic(path, it) for it in found))

    @route("GET", AT + "/issues/{number}/links")
    def links(self, request, path, number):
        issue = self.repositories[path].issue(number)
        links = [(issue, "blocks"), *((it, "is_blocked_by") for it in issue.blockers)]
        return [{**self._topic(path, it), "link_type": kind} for it, kind in links]

    @route("GET", AT + "/releases", *PAGE)
    def releases(self, request, path):
        rows = [
            {"tag_name": tag, "author": user("ann"), "created_at": stamp(at), "released_at": stamp(at)}
            for tag, at in self.repositories[path].releases.items()
        ]
        return self.page(request, sorted(rows, key=lambda row: row["released_at"], reverse=True))

    @route("GET", AT + "/deployments", "environment", "status", "order_by", "sort", "updated_after", *PAGE)
    def deployments(self, request, path):
        query = request.query
        assert (query["order_by"], query["sort"], query["status"]) == ("updated_at", "desc", "success")
        rows = [
            {
                "id": id,
                "sha": it.sha,
                "status": "success",
                "environment": {"name": it.environment},
                "user": user("bo"),
                "deployable": None,
                "created_at": stamp(it.at),
                "updated_at": stamp(it.at),
            }
            for id, it in self.repositories[path].deployed(query["environment"])
            if it.succeeded and stamp(it.at) > query["updated_after"]
        ]
        return self.page(request, rows)

    @route("GET", AT + "/repository/merge_base", "refs[]")
    def merge_base(self, request, path):
        deployed, merge = request.every("refs[]")
        holds = self.repositories[path].holds(deployed, merge)
        return Reply(400) if holds is None else {"id": merge if holds else sha("older")}


class GitLabSetup(ForgeSetup):
    type = "gitlab"
    forge = GitLab
    sigil = "!"
