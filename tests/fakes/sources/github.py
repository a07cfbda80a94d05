"""GitHub Enterprise, with GraphQL. It counts requests and points, and enforces its limits, as GitHub documents them."""

import re
from collections import Counter
from datetime import datetime
from functools import partial
from math import inf
from time import time

from graphql import FieldNode, FragmentSpreadNode, OperationDefinitionNode, value_from_ast_untyped

from tests.fakes import graphql
from tests.fakes.graphql import Refusal
from tests.fakes.service import Reply, route
from tests.fakes.sources import github_rest
from tests.fakes.sources.forges import ForgeSetup, Pull, stamp
from tests.fakes.sources.github_schema import NEWER, SCHEMA

MOST_NODES = 500_000


def cost_of(document, variables):
    """Return a query's points, and how many nodes it may give. A list costs one for each parent that it may have."""
    fragments = {
        each.name.value: each for each in document.definitions if not isinstance(each, OperationDefinitionNode)
    }
    totals = Counter()

    def visit(node, parents):
        for each in node.selection_set.selections if node.selection_set else ():
            each, times = fragments[each.name.value] if isinstance(each, FragmentSpreadNode) else each, 1
            if isinstance(each, FieldNode):
                given = {it.name.value: value_from_ast_untyped(it.value, variables) for it in each.arguments or ()}
                times = given.get("first") or given.get("last") or len(given.get("ids", "1"))
                assert 1 <= times <= 100, f"{each.name.value} takes 1 to 100"
                if given.keys() & {"first", "last", "ids"}:
                    totals.update(lists=parents, nodes=parents * times)
            visit(each, parents * times)

    visit(next(each for each in document.definitions if isinstance(each, OperationDefinitionNode)), 1)
    return max(1, round(totals["lists"] / 100)), totals["nodes"]


def connection(items, convert=lambda each: each):
    def resolve(_, first=None, last=None, after=None, **_filters):
        start = len(items) - min(last, len(items)) if last else int(after or 0)
        end = start + (first or last or 0)

        def nodes(_):
            assert first or last, "a list needs first or last"
            return [convert(each) for each in items[start:end]]

        return {
            "totalCount": len(items),
            "nodes": nodes,
            "pageInfo": {"hasNextPage": end < len(items), "endCursor": end},
        }

    return resolve


def actor(login):
    is_bot = login.endswith("[bot]")
    return (
        None if login == "ghost" else {"__typename": "Bot" if is_bot else "User", "login": login.removesuffix("[bot]")}
    )


def state_of(topic):
    return "MERGED" if getattr(topic, "merged", None) else "CLOSED" if topic.closed else "OPEN"


class GitHub(github_rest.GitHubRest):
    is_old = False
    """It knows nothing of issue types, parents and blockers."""
    quota = 5000
    heaviest = inf
    """A query that may give more nodes takes too long."""

    def __init__(self):
        super().__init__()
        self.used = Counter()
        """Points of "graphql" and requests of "core", since the quota was last renewed."""
        self.forbidden = set()
        """The fields that the token may not read."""

    def _dispatch(self, request):
        resource = "graphql" if request.path == "/api/graphql" else "core"
        if self.used[resource] >= self.quota:
            spent = {"errors": [{"type": "RATE_LIMITED", "message": "API rate limit exceeded"}]}
            reply = Reply(200, spent) if resource == "graphql" else self.limited(3000)
        else:
            self.used["core"] += resource == "core"
            reply = super()._dispatch(request)
        headers = {
            "X-RateLimit-Limit": self.quota,
            "X-RateLimit-Remaining": max(0, self.quota - self.used[resource]),
            "X-RateLimit-Reset": int(time()) + 3000,
        }
        return Reply(reply.status, reply.body, {**reply.headers, **headers})

    @route("POST", "/api/graphql")
    def graphql(self, request):
        if not request.headers["Authorization"]:
            return Reply(401)
        schema = SCHEMA.replace(NEWER, "") if self.is_old else SCHEMA
        document, errors = graphql.checked(schema, request.json["query"])
        assert self.is_old or not errors, errors
        if errors:
            names = (re.search("field '(.*?)'", each.message)[1] for each in errors)
            return {"errors": [{"extensions": {"code": "undefinedField", "fieldName": each}} for each in names]}
        points, nodes = cost_of(document, request.json["variables"])
        assert nodes <= MOST_NODES
        self.used["graphql"] += points
        if nodes > self.heaviest:
            return Reply(502, {"data": None, "errors": [{"message": "Something went wrong"}]})
        root = {"organization": self._organisation, "repository": self._named, "nodes": self._nodes}
        return graphql.answer(schema, request.json, root)

    def _guarded(self, node):
        def refuse(*_, **__):
            raise Refusal("FORBIDDEN", "Resource not accessible by personal access token")

        return node | dict.fromkeys(self.forbidden & node.keys(), refuse)

    def _organisation(self, _, login):
        if not self.owned_by(login):
            raise Refusal("NOT_FOUND", "Could not resolve to an Organization")
        return {"repositories": connection(self.owned_by(login), self._repository_node)}

    def _named(self, _, owner, name):
        if f"{owner}/{name}" not in self.repositories:
            raise Refusal("NOT_FOUND", "Could not resolve to a Repository")
        return self._repository_node(self.of(owner, name))

    def _nodes(self, _, ids):
        by_id = {str(each.id): each for each in self.repositories.values()}

        def find(node_id):
            kind, repository_id, number = node_id.split("_")
            repository = by_id.get(repository_id)
            topics = () if not repository else repository.pulls if kind == "PR" else repository.issues
            found = next((each for each in topics if each.number == int(number)), None)
            return self._topic_node(repository, found) if found else Refusal("NOT_FOUND", "Could not resolve to a node")

        return [*map(find, ids)]

    def _repository_node(self, it):
        def topics(everything, info, **arguments):
            filters, order = arguments.get("filterBy", {}), arguments.get("orderBy")
            states, since = arguments.get("states") or filters.get("states"), filters.get("since")
            found = [
                each
                for each in everything
                if (not states or state_of(each) in states)
                and (not since or each.last_update >= datetime.fromisoformat(since))
                and (filters.get("assignee") != "*" or each.assignees)
            ]
            if order:
                by_update = order["field"] == "UPDATED_AT"
                found.sort(key=lambda each: each.last_update if by_update else each.created)
                found = found[::-1] if order["direction"] == "DESC" else found
            return connection(found, partial(self._topic_node, it))(info, **arguments)

        def release(row):
            times = {
                "createdAt": row["created_at"],
                "publishedAt": row["published_at"],
                "updatedAt": row["published_at"],
            }
            about = {"url": f"{self.url}/{it.path}/releases/tag/{row['tag_name']}", "author": actor("ann")}
            return {"tagName": row["tag_name"], "isDraft": False, "isPrerelease": False, **times, **about}

        node = {
            "databaseId": it.id,
            "nameWithOwner": it.path,
            "url": f"{self.url}/{it.path}",
            "pushedAt": self._repository(it)["pushed_at"],
            "isArchived": it.archived,
            "visibility": it.visibility.upper(),
            "hasIssuesEnabled": it.has_issues,
            "defaultBranchRef": {"name": "main"},
            "deployments": {"totalCount": len(it.deployments)},
            "pullRequests": partial(topics, it.pulls),
            "issues": partial(topics, it.issues),
            "releases": connection(github_rest.release_rows(it), release),
        }
        return self._guarded(node)

    def _topic_node(self, repository, it):
        rest, is_pull = self._topic(repository.path, it), isinstance(it, Pull)
        milestone = rest["milestone"] if "milestone" not in it.raw else None
        node = {
            "__typename": "PullRequest" if is_pull else "Issue",
            "id": f"{'PR' if is_pull else 'I'}_{repository.id}_{it.number}",
            "number": it.number,
            "title": it.title,
            "body": it.body or "",
            "url": rest["html_url"],
            "state": state_of(it),
            "author": actor(it.author),
            "milestone": milestone and {"title": milestone["title"], "state": "OPEN", "dueOn": milestone["due_on"]},
            "createdAt": rest["created_at"],
            "updatedAt": rest["updated_at"],
            "closedAt": rest["closed_at"],
            "repository": {"nameWithOwner": repository.path},
            "assignees": connection(it.assignees, actor),
            "labels": connection(rest["labels"]),
        }
        return self._guarded(
            node | (self._pull_fields(node["url"], it) if is_pull else self._issue_fields(repository, it))
        )

    def _issue_fields(self, repository, it):
        def parent(_):
            path, number = it.parent
            return self._topic_node(self.repositories[path], self.repositories[path].issue(number))

        def timeline(info, **arguments):
            closing = {"__typename": "ClosedEvent", "actor": it.closer and actor(it.closer), "closer": None}
            events = {
                "CLOSED_EVENT": [closing] if it.closed else [],
                "UNASSIGNED_EVENT": [{"__typename": "UnassignedEvent"} for _ in it.former_assignees],
            }
            return connection([each for kind in arguments["itemTypes"] for each in events[kind]])(info, **arguments)

        return {
            "stateReason": it.closed and ("NOT_PLANNED" if it.dropped else "COMPLETED"),
            "parent": it.parent and parent,
            "issueDependenciesSummary": {"blockedBy": sum(not each.closed for each in it.blockers)},
            "blockedBy": connection(it.blockers, partial(self._topic_node, repository)),
            "timelineItems": timeline,
        }

    def _pull_fields(self, url, it):
        def review(each):
            state = github_rest.STATES.get(each.says, "PENDING")
            return {"state": state, "submittedAt": stamp(each.at), "url": url, "author": actor(each.by)}

        def commit(each):
            author = {"email": f"{it.author}@example.com", "user": None if "[" in it.author else actor(it.author)}
            facts = {"oid": each.sha, "message": each.message, "authoredDate": stamp(each.at), "author": author}
            return {"commit": {**facts, "parents": {"totalCount": each.parents}}}

        def commits(info, **arguments):
            if "last" not in arguments:
                return connection(it.commits, commit)(info, **arguments)
            # The summary counts GitHub's own runs, and takes a cancelled run for a failed one.
            states = {*it.checks[-1:], it.own_check} - {None}
            state = "FAILURE" if states & {"failure", "cancelled"} else "PENDING" if "pending" in states else "SUCCESS"
            return {"nodes": [{"commit": self._guarded({"statusCheckRollup": {"state": state} if states else None})}]}

        answered = {each.by: each.says != "request" for each in it.reviews}
        asked = [actor(login) for login in it.asked if not answered.get(login)] + [{"__typename": "Team"}]
        return {
            "isDraft": it.draft,
            "mergedAt": stamp(it.merged),
            "mergedBy": it.merged and actor(it.merger),
            "mergeCommit": it.merged and {"oid": it.merge},
            "headRefName": it.branch,
            "baseRefName": it.target,
            "headRefOid": it.head,
            "isCrossRepository": it.from_fork,
            "reviewRequests": connection(asked, lambda each: self._guarded({"requestedReviewer": each})),
            "reviews": connection([each for each in it.reviews if each.says != "request"], review),
            "files": connection(it.paths, lambda path: {"path": path, "additions": it.lines_per_file, "deletions": 0}),
            "commits": commits,
        }


class GitHubSetup(ForgeSetup):
    type = "github"
    forge = GitHub
