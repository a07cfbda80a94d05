"""GitLab's REST API, and the part of its GraphQL that tells of merge requests."""

from functools import partial

from tests.fakes import graphql
from tests.fakes.service import Reply, route
from tests.fakes.sources import LONG_AGO
from tests.fakes.sources.forges import Forge, ForgeSetup, Pull, listed, sha, stamp

SCHEMA = """
type Query { project(fullPath: ID!): Project }
type Project { mergeRequests(iids: [String!], first: Int): MergeRequestConnection }
type MergeRequestConnection { nodes: [MergeRequest] }
type MergeRequest {
  iid: String!
  headPipeline: Pipeline
  notes(first: Int): NoteConnection!
  commitsWithoutMergeCommits(first: Int): CommitConnection
}
type Pipeline { status: PipelineStatusEnum! }
enum PipelineStatusEnum { SUCCESS FAILED RUNNING CANCELED }
type PageInfo { hasNextPage: Boolean! }
type NoteConnection { pageInfo: PageInfo! nodes: [Note] }
type Note { id: ID! body: String! system: Boolean! createdAt: String! author: UserCore }
type UserCore { username: String! name: String! bot: Boolean! }
type CommitConnection { pageInfo: PageInfo! nodes: [Commit] }
type Commit { sha: String! message: String authorEmail: String authoredDate: String }
"""
PAGE = ("page", "per_page")
AT = "/api/v4/projects/{path}"
NOTES = {"approve": "approved this merge request", "object": "requested changes", "comment": "Why this way?"}
PIPELINES = {"success": "success", "failure": "failed", "pending": "running", "cancelled": "canceled"}


def user(login):
    return {"username": login, "name": login}


def epic(group, number, title):
    return {"id": 900 + number, "iid": number, "title": title, "url": f"/groups/{group}/-/epics/{number}"}


class GitLab(Forge):
    is_old = False
    """It lists no commit's parents, and its GraphQL has no commit's address."""

    def _project(self, it):
        facts = {
            "archived": it.archived,
            "issues_enabled": it.has_issues,
            "last_activity_at": stamp(LONG_AGO if it.archived else it.last_activity),
        }
        facts |= {"id": it.id, "visibility": it.visibility}
        return {"path_with_namespace": it.path, "web_url": f"{self.url}/{it.path}", "default_branch": "main", **facts}

    def _topic(self, path, it):
        is_pull = isinstance(it, Pull)
        merged = is_pull and it.merged
        topic = {
            "iid": it.number,
            "project_id": self.repositories[path].id,
            "assignees": [*map(user, it.assignees)],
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
                "closed_by": it.closer and user(it.closer),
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
            "merge_user": it.merged and user(it.merger),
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

    @route(
        "GET",
        "/api/v4/groups/{path}/projects",
        "include_subgroups",
        "with_shared",
        "order_by",
        "min_access_level",
        "simple",
        *PAGE,
    )
    def group(self, request, path):
        assert (request.query["include_subgroups"], request.query["with_shared"]) == ("true", "false")
        found = (
            each for each in self.owned_by(path) if not (each.is_for_guests and "min_access_level" in request.query)
        )
        return self.page(request, map(self._project, found)) if self.owned_by(path) else Reply(404)

    @route("GET", AT + "/members/all", *PAGE)
    def members(self, request, path):
        return self.page(request, map(user, self.repositories[path].members))

    def _under(self, request, path):
        """A group's lists leave out archived projects."""
        if "/groups/" in request.path:
            return [each for each in self.owned_by(path) if not each.archived]
        return [self.repositories[path]]

    def _page_of_topics(self, request, found):
        reply = self.page(request, found)
        return Reply(200, [self._topic(repository.path, it) for repository, it in reply.body], reply.headers)

    @route("GET", "/api/v4/groups/{path}/merge_requests", "state", "updated_after", *PAGE)
    @route("GET", AT + "/merge_requests", "state", "updated_after", *PAGE)
    def merge_requests(self, request, path):
        if "/projects/" in request.path and self.repositories[path].is_for_guests:
            return Reply(403)
        wanted = partial(listed, state=request.query["state"], since=request.query.get("updated_after"))
        found = (
            (each, it) for each in self._under(request, path) for it in wanted(each.pulls) if not each.is_for_guests
        )
        return self._page_of_topics(request, found)

    @route("POST", "/api/graphql")
    def graphql(self, request):
        def page(rows):
            return lambda _, first: {
                "nodes": rows()[: min(first, 100)],
                "pageInfo": {"hasNextPage": len(rows()) > first},
            }

        def merge_request(pull):
            def notes():
                rows = note_rows(pull)
                return [
                    {
                        **it,
                        "id": f"gid://gitlab/Note/{it['id']}",
                        "createdAt": it["created_at"],
                        "author": {**it["author"], "bot": False},
                    }
                    for it in rows
                ]

            def commits():
                rows = (it for it in commit_rows(pull) if len(it["parent_ids"]) < 2)
                return [
                    {**it, "sha": it["id"], "authorEmail": it["author_email"], "authoredDate": it["authored_date"]}
                    for it in rows
                ]

            pipeline = {"status": PIPELINES[pull.checks[-1]].upper()} if pull.checks else None
            lists = {"notes": page(notes), "commitsWithoutMergeCommits": page(commits)}
            return {"iid": str(pull.number), "headPipeline": pipeline, **lists}

        def project(_, **arguments):
            def merge_requests(_, iids, first):
                return {"nodes": [merge_request(it) for it in found.pulls if str(it.number) in iids][: min(first, 100)]}

            found = self.repositories.get(arguments["fullPath"])
            return found and {"mergeRequests": merge_requests}

        schema = SCHEMA.replace("authorEmail: String ", "") if self.is_old else SCHEMA
        body = graphql.answer(schema, request.json, {"project": project})
        assert self.is_old or "errors" not in body, body
        return body

    @route("GET", AT + "/issues/{number}/related_merge_requests", *PAGE)
    def related(self, request, path, number):
        return self.page(request, (self._topic(path, it) for it in self.repositories[path].issue(number).mentioned_in))

    @route("GET", AT + "/issues/{number}/notes", *PAGE)
    def issue_notes(self, request, path, number):
        it = self.repositories[path].issue(number)
        bodies = [f"assigned to @{it.assignees[0]} and unassigned @{login}" for login in it.former_assignees]
        notes = [(True, each) for each in bodies] + [(False, "unassigned @ann")]
        row = {"author": user(it.author), "created_at": stamp(it.created)}
        return self.page(request, ({**row, "id": n, "system": on, "body": body} for n, (on, body) in enumerate(notes)))

    @route("GET", AT + "/merge_requests/{number}/notes", *PAGE)
    def notes(self, request, path, number):
        if not request.headers["Authorization"]:
            return Reply(401)
        return self.page(request, note_rows(self.repositories[path].pull(number))[::-1])

    @route("GET", AT + "/merge_requests/{number}/commits", *PAGE)
    def commits(self, request, path, number):
        rows = commit_rows(self.repositories[path].pull(number))
        return self.page(request, ({**it, "parent_ids": []} if self.is_old else it for it in rows))

    @route("GET", AT + "/merge_requests/{number}/pipelines", *PAGE)
    def pipelines(self, request, path, number):
        checks = self.repositories[path].pull(number).checks
        return self.page(request, [{"id": id, "status": PIPELINES[state]} for id, state in enumerate(checks)][::-1])

    @route("GET", "/api/v4/groups/{path}/issues", "state", "updated_after", "assignee_id", "confidential", *PAGE)
    @route("GET", AT + "/issues", "state", "updated_after", "assignee_id", "confidential", *PAGE)
    def issues(self, request, path):
        query, repositories = request.query, self._under(request, path)
        assert "/groups/" in request.path or repositories[0].has_issues
        found = [
            (each, it)
            for each in repositories
            for it in listed(each.issues, state=query.get("state", "all"), since=query.get("updated_after"))
            if it.assignees or query.get("assignee_id") != "Any"
            if not it.confidential or query.get("confidential") != "false"
        ]
        return self._page_of_topics(request, found)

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


def note_rows(pull):
    notes = [("keeper", pull.created, True, "mentioned in issue #3")]
    for it in pull.reviews:
        body = NOTES.get(it.says, f"requested review from @{it.by}")
        notes.append((pull.author if it.says == "request" else it.by, it.at, it.says != "comment", body))
    return [
        {"id": id, "author": user(by), "created_at": stamp(at), "system": system, "body": body}
        for id, (by, at, system, body) in enumerate(notes)
    ]


def commit_rows(pull):
    return [
        {
            "id": it.sha,
            "message": it.message,
            "author_email": f"{pull.author}@example.com",
            "authored_date": stamp(it.at),
            "parent_ids": [sha("parent")] * it.parents,
        }
        for it in reversed(pull.commits)
    ]


class GitLabSetup(ForgeSetup):
    type = "gitlab"
    forge = GitLab
    sigil = "!"
