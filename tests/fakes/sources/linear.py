"""Linear's GraphQL API, which applies a query's filter, gives only the fields that it selects, and limits its cost."""

from datetime import datetime
from functools import cache
from time import time
from urllib.parse import parse_qsl

from graphql import parse, value_from_ast_untyped

from pipeline.domain.people import Account
from tests.fakes.service import Reply, Service, route
from tests.fakes.sources import LONG_AGO, MIDWEEK, Setup

ANN = {"id": "u-ann", "name": "Ann Li", "displayName": "ann", "email": "ann@example.com", "app": False}
BO = {"id": "u-bo", "name": "Bo Chen", "displayName": "bo", "email": "bo@example.com", "app": False}
QUINN = {"id": "u-quinn", "name": "Quinn Ito", "displayName": "quinn", "email": "quinn@example.com", "app": False}
CLIENT_ID = "weekly-report"
STATES = {
    "Backlog": "backlog",
    "Todo": "unstarted",
    "In Progress": "started",
    "In Review": "started",
    "Blocked": "started",
    "Done": "completed",
    "Archived": "completed",
    "Canceled": "canceled",
    "Same as another": "duplicate",
    "To Do": "unstarted",
    "Analysis": "started",
    "Building": "started",
    "Code Review": "started",
    "Sign-off": "started",
    "Resolved": "completed",
}
_EMPTY = (
    "description estimate dueDate startedAt completedAt canceledAt archivedAt trashed project projectMilestone parent"
)


def error(code, status=400, headers=None):
    return Reply(status, {"errors": [{"message": "refused", "extensions": {"code": code}}]}, headers or {})


def state(name):
    return {"name": name, "type": STATES[name]}


def history_entry(at, by=None, old_state=None, old_assignee=None, new_assignee=None):
    people = {"actorId": by, "fromAssigneeId": old_assignee, "toAssigneeId": new_assignee}
    ids = {name: user and user["id"] for name, user in people.items()}
    return {"createdAt": at.isoformat(), "fromState": old_state, **ids}


def _arguments(field, variables):
    return {each.name.value: value_from_ast_untyped(each.value, variables) for each in field.arguments or ()}


def _selected(value, field, variables):
    """A field that the value lacks is an error, as an unknown one is. A list is a connection unless it is `nodes`."""
    if not field.selection_set:
        return value
    if isinstance(value, list) and field.name.value == "nodes":
        return [_selected(each, field, variables) for each in value]
    if isinstance(value, list) and "first" in (given := _arguments(field, variables)):
        assert given["first"] <= 250
        value = [each for each in value if _matches(each, given.get("filter", {}))]
        start = int(given.get("after") or 0)
        end = start + given["first"]
        value = {"nodes": value[start:end], "pageInfo": {"hasNextPage": end < len(value), "endCursor": str(end)}}
    if not isinstance(value, dict):
        return value
    return {
        (each.alias or each.name).value: _selected(value[each.name.value], each, variables)
        for each in field.selection_set.selections
    }


def _matches(value, condition):
    def holds(name, wanted):
        match name:
            case "and" | "or":
                return (all if name == "and" else any)(_matches(value, each) for each in wanted)
            case "some":
                return any(_matches(each, wanted) for each in value)
            case "in" | "nin":
                return (value in wanted) == (name == "in")
            case "eq":
                return value == wanted
            case "gte":
                return datetime.fromisoformat(value) >= datetime.fromisoformat(wanted)
            case "null":
                return (value is None) == wanted
        return _matches(value[name], wanted)

    return all(holds(*each) for each in condition.items())


def _cost(field, variables):
    """A property costs 0.1 points and an object 1. A connection multiplies what it holds by its `first`."""
    if not field.selection_set:
        return 0.1
    inside = sum(_cost(each, variables) for each in field.selection_set.selections)
    first = _arguments(field, variables).get("first")
    return first * inside if first else 1 + inside


class Linear(Service):
    def __init__(self):
        super().__init__()
        self.teams, self.issues, self.hidden, self.made = ["ENG"], [], [], 0
        self.parent_teams = {}
        self.users = [ANN, BO, QUINN]
        self.granted = []
        """The OAuth tokens that are valid."""
        self.points = 0

    def add(self, status="Done", *, labels=(), links=(), relations=(), history=(), team="ENG", **fields):
        self.made += 1
        key = f"{team}-{self.made}"
        issue = dict.fromkeys(_EMPTY.split()) | {
            "id": f"id-{key}",
            "identifier": key,
            "title": f"Retry payout {self.made}",
            "url": f"https://linear.example.com/acme/issue/{key}",
            "priority": 0.0,
            "createdAt": LONG_AGO,
            "updatedAt": MIDWEEK,
            "state": state(status),
            "assignee": ANN,
            "labels": [{"name": each} for each in labels],
            "attachments": [{"url": each, "updatedAt": LONG_AGO.isoformat()} for each in links],
            "inverseRelations": [{"type": kind, "issue": other} for kind, other in relations],
            "history": list(reversed(history)),
        }
        issue = {
            name: each.isoformat() if isinstance(each, datetime) else each for name, each in (issue | fields).items()
        }
        self.issues.append(issue)
        return issue

    def admit(self, request):
        accepted = (self.token, *(f"Bearer {each}" for each in self.granted))
        is_admitted = request.path == "/oauth/token" or request.headers["Authorization"] in accepted
        return None if is_admitted else error("AUTHENTICATION_ERROR")

    def limited(self, seconds):
        reset = int((time() + seconds) * 1000)
        return error("RATELIMITED", 400, {"X-RateLimit-Requests-Remaining": 0, "X-RateLimit-Requests-Reset": reset})

    @route("POST", "/oauth/token")
    def grant(self, request):
        assert request.headers.get_content_type() == "application/x-www-form-urlencoded"
        form = dict(parse_qsl(request.body.decode()))
        assert (form["grant_type"], form["scope"]) == ("client_credentials", "read")
        if (form["client_id"], form["client_secret"]) != (CLIENT_ID, self.token):
            return Reply(400, {"error": "invalid_client"})
        self.granted.append(f"granted-{len(self.requests)}")
        return {"access_token": self.granted[-1], "token_type": "Bearer", "expires_in": 2_591_999, "scope": "read"}

    @route("POST", "/graphql")
    def graphql(self, request):
        [operation], variables = _parsed(request.json["query"]).definitions, request.json["variables"]
        assert set(variables) == {each.variable.name.value for each in operation.variable_definitions}
        [field] = operation.selection_set.selections
        cost, given = _cost(field, variables), _arguments(field, variables)
        assert cost <= 10_000
        self.points += cost
        root = {
            "teams": lambda: [{"key": key} for key in self.teams],
            "users": lambda: self.users,
            "issues": lambda: [each for each in self._visible() if given["includeArchived"] or not each["archivedAt"]],
            "issue": lambda: next(each for each in self._visible() if each["id"] == given["id"]),
        }
        return {"data": {(field.alias or field.name).value: _selected(root[field.name.value](), field, variables)}}

    def _visible(self):
        """The issues that the token can see, without their links to those that it cannot."""
        seen = [each for each in self.issues if each["id"] not in self.hidden and _team_key(each) in self.teams]
        ids = {each["id"] for each in seen}
        for issue in seen:
            relations = [each for each in issue["inverseRelations"] if each["issue"]["id"] in ids]
            parent = issue["parent"]
            yield issue | {
                "team": self._team(_team_key(issue)),
                "parent": None if isinstance(parent, dict) and "id" in parent and parent["id"] not in ids else parent,
                "inverseRelations": relations,
                "hasBlockedByRelations": any(each["type"] == "blocks" for each in relations),
            }

    def _team(self, key):
        parent = self._team(self.parent_teams[key]) if key in self.parent_teams else None
        return {"key": key, "ancestors": [*parent["ancestors"], parent] if parent else []}


_parsed = cache(parse)


def _team_key(issue):
    return issue["identifier"].partition("-")[0]


class LinearTeam(Setup):
    type = "linear"
    ann = Account.email("ann@example.com")

    def __init__(self, folder):
        super().__init__(folder)
        self.service = Linear()

    def settings(self):
        return {"url": self.service.url, "teams": ["ENG"], "token_env": "LINEAR_API_KEY"}

    def add_work(self, count):
        for _ in range(count):
            self.service.add(completedAt=MIDWEEK)

    def remove(self):
        self.service.teams.clear()
