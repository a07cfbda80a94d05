"""Jira Cloud and Data Center, with their ways of answering a bad token and a hidden project."""

import re
from base64 import b64encode
from dataclasses import replace
from datetime import datetime

from pipeline.domain.people import Account
from tests.fakes.service import Reply, Service, route
from tests.fakes.sources import LONG_AGO, MIDWEEK, Setup

EMAIL = "bot@example.com"
CLOUD_ID = "5f1c-77aa"
POINTS, ESTIMATE, FLAG, TESTER, EPIC_LINK = (f"customfield_{n}" for n in range(10301, 10306))
PROJECTS = {"PAY": "Payments", "OPS": "Operations"}
STATUSES = {
    "To Do": "new",
    "代码评审": "new",
    "In Progress": "indeterminate",
    "Building": "indeterminate",
    "In Review": "indeterminate",
    "Blocked / On Hold": "indeterminate",
    "已解决": "indeterminate",
    "Done": "done",
    "暂不修改": "done",
}


def stamp(moment):
    return moment and moment.strftime("%Y-%m-%dT%H:%M:%S.000%z")


def status(name):
    return {"id": str(list(STATUSES).index(name)), "name": name, "statusCategory": {"key": STATUSES[name]}}


def move(at, before, after):
    change = {"from": status(before)["id"], "fromString": before, "to": status(after)["id"], "toString": after}
    return {"created": stamp(at), "items": [{"field": "status", **change}]}


def in_brief(issue):
    return {"key": issue["key"], "fields": {each: issue["fields"][each] for each in ("summary", "status")}}


def link(direction, other, name="Blocks", inward="is blocked by", outward="blocks"):
    return {"type": {"name": name, "inward": inward, "outward": outward}, f"{direction}Issue": in_brief(other)}


class Jira(Service):
    scoped = False
    """The token works only through the gateway, which is this server too."""

    def __init__(self, *, cloud):
        super().__init__()
        self.cloud, self.projects, self.issues = cloud, {"PAY"}, []
        self.ann, self.bo = self.user("ann", "Ann Li"), self.user("bo", "Bo Chen")
        self.users = [self.ann, self.bo]
        self.fields = [
            {"id": "summary", "name": "Summary", "schema": {"type": "string"}},
            {"id": "issuekey", "name": "Key"},
            {"id": POINTS, "name": "Story Points", "schema": {"type": "number"}},
            {"id": ESTIMATE, "name": "估算", "schema": {"custom": "com.pyxis.greenhopper.jira:jsw-story-points"}},
            {"id": FLAG, "name": "Flagged", "schema": {"type": "array", "items": "option"}},
            {"id": TESTER, "name": "QA", "schema": {"type": "array", "items": "user"}},
            {"id": EPIC_LINK, "name": "史诗链接", "schema": {"custom": "com.pyxis.greenhopper.jira:gh-epic-link"}},
            {"id": "customfield_10010", "name": "Budget", "schema": {"type": "number"}},
            {"id": "customfield_10011", "name": "Checked by", "schema": {"type": "user"}},
        ]

    def user(self, login, name, **more):
        known_by = {"accountId": login} if self.cloud else {"name": login, "emailAddress": f"{login}@example.com"}
        return {**known_by, "displayName": name, "active": True, **more}

    def add(self, state="Done", *, project="PAY", updated=MIDWEEK, resolution=None, history=(), **fields):
        number = len(self.issues) + 1
        usual = {
            "summary": f"Retry payout {number}",
            "status": status(state),
            "assignee": self.ann,
            "created": LONG_AGO,
            "updated": updated,
            "resolution": resolution and {"name": resolution},
            "resolutiondate": resolution and updated,
            "description": None,
            "project": {"key": project, "name": PROJECTS.get(project, project)},
            EPIC_LINK: None,
        }
        fields = {name: stamp(each) if isinstance(each, datetime) else each for name, each in (usual | fields).items()}
        self.issues.append(
            {
                "id": str(10_000 + number),
                "key": f"{project}-{number}",
                "fields": fields,
                "changelog": {"histories": list(reversed(history) if self.cloud else history)},
            }
        )
        return self.issues[-1]

    def in_epic(self, epic):
        """Return the fields of an issue in this epic. Only Cloud calls an epic a parent."""
        return {EPIC_LINK: epic["key"], **({"parent": in_brief(epic)} if self.cloud else {})}

    def admit(self, request):
        if request.path == "/_edge/tenant_info":
            return None
        basic = "Basic " + b64encode(f"{EMAIL}:{self.token}".encode()).decode()
        at_gateway = request.path.startswith("/ex/")
        expected = basic if self.cloud else f"Bearer {self.token}"
        if request.headers["Authorization"] == expected and (at_gateway or not self.scoped):
            return None
        refused = {"X-Seraph-LoginReason": "AUTHENTICATED_FAILED"}
        if "/search" in request.path:
            return Reply(200, {"issues": [], "isLast": True}, refused)
        return Reply(401, b"Client must be authenticated", refused)

    def _dispatch(self, request):
        path = request.path.removeprefix(f"/ex/jira/{CLOUD_ID}")
        path = path.removeprefix(f"/rest/api/{3 if self.cloud else 2}")
        return super()._dispatch(replace(request, path=path))

    @route("GET", "/_edge/tenant_info")
    def tenant(self, request):
        return {"cloudId": CLOUD_ID}

    @route("GET", "/myself")
    def myself(self, request):
        return self.user("bot", "Weekly report")

    @route("GET", "/field")
    def list_fields(self, request):
        return self.fields

    @route("GET", "/status")
    def list_statuses(self, request):
        return [status(name) for name in STATUSES]

    @route("GET", "/project/{key}")
    def project(self, request, key):
        return {"key": key} if key in self.projects else Reply(404, {"errorMessages": ["No project could be found"]})

    @route("GET", "/user/assignable/search", "project", "maxResults")
    def assignable(self, request):
        return self.users if request.query["project"] in self.projects else Reply(404)

    @route("GET", "/search/jql", "jql", "fields", "maxResults", "expand", "nextPageToken")
    def search_cloud(self, request):
        if not self.cloud:
            return Reply(403)
        start = int(request.query.get("nextPageToken", "t0")[1:])
        found = self._found(request) or []
        onward = {"nextPageToken": f"t{start + 40}"} if start + 40 < len(found) else {}
        return {"issues": found[start : start + 40], "isLast": not onward, **onward}

    @route("GET", "/search", "jql", "fields", "maxResults", "expand", "startAt", "validateQuery")
    def search(self, request):
        if self.cloud:
            return Reply(410, {"errorMessages": ["The requested API has been removed"]})
        if (found := self._found(request)) is None:
            return Reply(400, {"errorMessages": ["The value does not exist for the field 'project'"]})
        unknown = set(re.findall(r'"(\w+-\d+)"', request.query["jql"])) - {each["key"] for each in self.issues}
        if unknown and request.query.get("validateQuery") != "false":
            return Reply(
                400, {"errorMessages": [f"An issue with key '{min(unknown)}' does not exist for field 'key'."]}
            )
        start = int(request.query.get("startAt", 0))
        return {"issues": found[start : start + 40], "startAt": start, "total": len(found)}

    def _found(self, request):
        jql, _, order = request.query["jql"].partition(" ORDER BY ")
        is_paged = self.cloud or "startAt" in request.query
        assert order == "key DESC" or not is_paged
        if (project := re.match(r'project = "(\w+)"', jql)) and project[1] not in self.projects:
            return None
        wanted = request.query.get("fields", "").split(",")
        return [
            {
                "id": each["id"],
                "key": each["key"],
                "fields": {name: value for name, value in each["fields"].items() if name in wanted},
                **({"changelog": each["changelog"]} if request.query.get("expand") == "changelog" else {}),
            }
            for each in reversed(self.issues)
            if all(_holds(clause, each) for clause in jql.split(" AND "))
        ]


def _holds(clause, issue):
    fields = issue["fields"]
    match clause.split(" ", 2):
        case ["project", "=", key]:
            return issue["key"].startswith(key.strip('"') + "-")
        case ["updated", ">=", milliseconds]:
            return datetime.fromisoformat(fields["updated"]).timestamp() * 1000 >= int(milliseconds)
        case ["statusCategory", "!=", "Done"]:
            return fields["status"]["statusCategory"]["key"] != "done"
        case ["assignee", "is", "not EMPTY"]:
            return bool(fields["assignee"])
        case ["key", "in", keys]:
            return f'"{issue["key"]}"' in keys
    raise AssertionError(f"unknown JQL: {clause}")


class JiraCloud(Setup):
    type = "jira"
    ann = Account.of("jira", "ann")
    cloud = True

    def __init__(self, folder):
        super().__init__(folder)
        self.service = Jira(cloud=self.cloud)

    def settings(self):
        email = {"email": EMAIL} if self.cloud else {}
        return {"url": self.service.url, "projects": ["PAY"], "token_env": "JIRA_TOKEN", **email}

    def add_work(self, count):
        for _ in range(count):
            self.service.add(resolution="Done")

    def remove(self):
        self.service.projects.clear()


class JiraDataCenter(JiraCloud):
    cloud = False
