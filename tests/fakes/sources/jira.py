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
    "Sign-off": "indeterminate",
    "Code Review": "indeterminate",
    "Analysis": "indeterminate",
    "Resolved": "done",
}


def stamp(moment):
    return moment and moment.strftime("%Y-%m-%dT%H:%M:%S.000%z")


def status(name):
    return {"id": str(list(STATUSES).index(name)), "name": name, "statusCategory": {"key": STATUSES[name]}}


def move(at, before, after):
    change = {"from": status(before)["id"], "fromString": before, "to": status(after)["id"], "toString": after}
    return {"created": stamp(at), "items": [{"field": "status", **change}]}


def assign(at, before, after):
    """A changelog names a user by account id on Cloud, and on Data Center by a key that is not the login."""
    change = {"field": "assignee"}
    for side, user in (("from", before), ("to", after)):
        change |= {side: user and (user.get("accountId") or user["key"]), f"{side}String": user and user["displayName"]}
    return {"created": stamp(at), "items": [change]}


def in_brief(issue):
    fields = {each: issue["fields"][each] for each in ("summary", "status")}
    return {"id": issue["id"], "key": issue["key"], "fields": fields}


def link(direction, other, name="Blocks", inward="is blocked by", outward="blocks"):
    return {"type": {"name": name, "inward": inward, "outward": outward}, f"{direction}Issue": in_brief(other)}


class Jira(Service):
    scoped = False
    """The token works only through the gateway, which is this server too."""
    may_browse_users = True
    page_size = 40
    """The most issues on a page of a search that asks for fields."""

    def __init__(self, *, cloud):
        super().__init__()
        self.cloud, self.projects, self.issues = cloud, {"PAY"}, []
        self.hidden, self.made = [], 0
        self.statuses = {each["id"]: each for each in map(status, STATUSES)}
        self.former_keys = {}
        """The ids of moved issues, by their old keys."""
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
        on_data_center = {"key": f"JIRAUSER-{login}", "name": login, "emailAddress": f"{login}@example.com"}
        known_by = {"accountId": login} if self.cloud else on_data_center
        return {**known_by, "displayName": name, "active": True, **more}

    def add(self, state="Done", *, project="PAY", updated=MIDWEEK, resolution=None, history=(), **fields):
        number = self.made = self.made + 1
        usual = {
            "summary": f"Retry payout {number}",
            "status": status(state),
            "assignee": self.ann,
            "created": LONG_AGO,
            "updated": updated,
            "resolution": resolution and {"name": resolution},
            "resolutiondate": resolution and updated,
            "description": None,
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
        return list(self.statuses.values())

    @route("GET", "/project")
    def list_projects(self, request):
        assert not self.cloud, "Cloud has deprecated this"
        return [_project(key) for key in sorted(self.projects)]

    @route("GET", "/project/search", "keys", "action", "maxResults")
    def search_projects(self, request):
        assert self.cloud
        assert len(request.every("keys")) <= int(request.query["maxResults"]) <= 50
        return {"values": [_project(key) for key in request.every("keys") if key in self.projects], "isLast": True}

    @route("GET", "/project/{key}")
    def project(self, request, key):
        return _project(key) if key in self.projects else Reply(404, {"errorMessages": ["No project could be found"]})

    @route("GET", "/users/search", "startAt", "maxResults")
    def all_users(self, request):
        assert self.cloud
        start = int(request.query["startAt"])
        return (
            self.users[start:][: min(1000, int(request.query["maxResults"]))] if self.may_browse_users else Reply(403)
        )

    @route("GET", "/user/assignable/search", "project", "maxResults")
    def assignable(self, request):
        # It refuses a token without the right as it does one that has expired.
        return self._assignable(request.query["project"]) if self.may_browse_users else Reply(401)

    @route("GET", "/user/assignable/multiProjectSearch", "projectKeys", "maxResults")
    def assignable_in_projects(self, request):
        assert self.cloud
        return self._assignable(request.query["projectKeys"])

    def _assignable(self, project):
        return [each for each in self.users[:1000] if each["active"]] if project in self.projects else Reply(404)

    @route("GET", "/search/jql", "jql", "fields", "maxResults", "expand", "nextPageToken")
    def search_cloud(self, request):
        if not self.cloud:
            return Reply(403)
        start = int(request.query.get("nextPageToken", "t0")[1:])
        found, size = self._found(request), self._size(request, most_keys=5000)
        onward = {"nextPageToken": f"t{start + size}"} if start + size < len(found) else {}
        return {"issues": self._page(request, found[start : start + size]), "isLast": not onward, **onward}

    @route("GET", "/search", "jql", "fields", "maxResults", "expand", "startAt", "validateQuery")
    def search(self, request):
        if self.cloud:
            return Reply(410, {"errorMessages": ["The requested API has been removed"]})
        lists = dict(re.findall(r"(project|issue) in \((.*?)\)", request.query["jql"]))
        if _names(lists.get("project", "")) - self.projects:
            return Reply(400, {"errorMessages": ["The value does not exist for the field 'project'"]})
        if request.query.get("validateQuery") != "false" and _names(lists.get("issue", "")) - self._by_name().keys():
            return Reply(400, {"errorMessages": ["An issue does not exist for field 'issue'."]})
        start, found = int(request.query.get("startAt", 0)), self._found(request)
        issues = self._page(request, found[start : start + self._size(request, most_keys=1000)])
        return {"issues": issues, "startAt": start, "total": len(found)}

    @route("POST", "/issue/bulkfetch")
    def bulk_fetch(self, request):
        asked, by_name = request.json, self._by_name()
        assert self.cloud
        assert 0 < len(asked["issueIdsOrKeys"]) <= 100
        found = [by_name[each] for each in asked["issueIdsOrKeys"] if each in by_name]
        return {"issues": self._shown(found, asked["fields"], "changelog" in asked["expand"]), "issueErrors": []}

    def _size(self, request, most_keys):
        most = most_keys if request.query["fields"] in ("id", "key") else self.page_size
        return min(most, int(request.query["maxResults"]))

    def _by_name(self):
        """The issues that the token can see, by id, key and former key."""
        visible = [each for each in self.issues if each["id"] not in self.hidden]
        by_name = {each[name]: each for each in visible for name in ("id", "key")}
        return by_name | {key: by_name[id_] for key, id_ in self.former_keys.items() if id_ in by_name}

    def _found(self, request):
        jql, _, order = request.query["jql"].partition(" ORDER BY ")
        assert order == "key DESC"
        by_name = self._by_name()
        holds = self._condition(jql, by_name)
        return [each for each in reversed(self.issues) if each["id"] in by_name and holds(each)]

    def _condition(self, jql, by_name):
        for word, combine in ((" OR ", any), (" AND ", all)):
            if len(parts := _split(jql, word)) > 1:
                conditions = [self._condition(each, by_name) for each in parts]
                return lambda issue, combine=combine, conditions=conditions: combine(each(issue) for each in conditions)
        if jql.startswith("("):
            return self._condition(jql[1:-1], by_name)
        match jql.split(" ", 2):
            case ["project", "in", keys]:
                projects = _names(keys) & self.projects
                return lambda issue: issue["key"].partition("-")[0] in projects
            case ["updated", ">=", milliseconds]:
                since = int(milliseconds) / 1000
                return lambda issue: datetime.fromisoformat(issue["fields"]["updated"]).timestamp() >= since
            case ["statusCategory", "!=", "Done"]:
                return lambda issue: issue["fields"]["status"]["statusCategory"]["key"] != "done"
            case ["assignee", "is", "not EMPTY"]:
                return lambda issue: bool(issue["fields"]["assignee"])
            case ["issue", "in", names]:
                ids = {by_name[each]["id"] for each in _names(names) if each in by_name}
                return lambda issue: issue["id"] in ids
        raise AssertionError(f"unknown JQL: {jql}")

    def _page(self, request, issues):
        return self._shown(issues, request.query["fields"].split(","), request.query.get("expand") == "changelog")

    def _shown(self, issues, wanted, with_history):
        by_name = self._by_name()
        return [
            {
                "id": each["id"],
                "key": each["key"],
                "fields": {
                    name: self._today(name, value, by_name) for name, value in each["fields"].items() if name in wanted
                },
                **({"changelog": each["changelog"]} if with_history else {}),
            }
            for each in issues
        ]

    def _today(self, field, value, by_name):
        """A field shows other issues as they are now, and not at all if they are deleted or hidden."""
        if field == "status":
            return self.statuses[value["id"]]
        if field == "issuelinks":
            ends = ((each, end) for each in value for end in ("inwardIssue", "outwardIssue") if end in each)
            return [
                each | {end: in_brief(by_name[each[end]["id"]])} for each, end in ends if each[end]["id"] in by_name
            ]
        if field == "parent" and isinstance(value, dict) and "id" in value:
            return in_brief(by_name[value["id"]]) if value["id"] in by_name else None
        if field == EPIC_LINK and isinstance(value, str) and value in by_name:
            return by_name[value]["key"]
        return value


def _project(key):
    return {"key": key, "name": PROJECTS.get(key, key)}


def _names(listed):
    return set(re.findall(r"[\w-]+", listed))


def _split(jql, word):
    """Split at a word where it is outside all brackets."""
    parts = []
    for piece in jql.split(word):
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += word + piece
        else:
            parts.append(piece)
    return parts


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
