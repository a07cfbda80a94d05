"""Linear's GraphQL API, which gives only the fields that a query selects."""

import re
from datetime import datetime
from time import time

from pipeline.domain.people import Account
from tests.fakes.service import Reply, Service, route
from tests.fakes.sources import LONG_AGO, MIDWEEK, Setup

ANN = {"id": "u-ann", "name": "Ann Li", "displayName": "ann", "email": "ann@example.com", "app": False}
BO = {"id": "u-bo", "name": "Bo Chen", "displayName": "bo", "email": "bo@example.com", "app": False}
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
}
_EMPTY = (
    "description estimate dueDate startedAt completedAt canceledAt archivedAt trashed project projectMilestone parent"
)


def error(code, status=400, headers=None):
    return Reply(status, {"errors": [{"message": "refused", "extensions": {"code": code}}]}, headers or {})


def _selected(value, tokens):
    """`tokens` begin after an opening brace. A field that the value lacks is an error, as an unknown one is."""
    if isinstance(value, list):
        return [_selected(each, tokens) for each in value]
    if not isinstance(value, dict):
        return value
    found, depth = {}, 0
    for at, token in enumerate(tokens):
        depth += {"{": 1, "}": -1}.get(token, 0)
        if depth < 0:
            break
        if depth == 0 and token != "}":
            found[token] = _selected(value[token], tokens[at + 2 :]) if tokens[at + 1] == "{" else value[token]
    return found


def _cost(query):
    """A property costs 0.1 points and an object 1. A connection multiplies what it holds by its `first`."""
    query = re.sub(r"\((?:first: (\d+))?[^()]*\)", r" \1 ", query[query.index("page:") + 5 :])
    total, factors = 0, [1]
    for name, first, opens in re.findall(r"(\w+|})\s*(\d*)\s*({?)", query):
        if name == "}":
            factors.pop()
        elif opens:
            total += 0 if first else factors[-1]
            factors.append(factors[-1] * int(first or 1))
        else:
            total += factors[-1] / 10
    return total


class Linear(Service):
    def __init__(self):
        super().__init__()
        self.teams, self.issues = ["ENG"], []

    def add(self, state="Done", *, labels=(), links=(), relations=(), **fields):
        key = f"ENG-{len(self.issues) + 1}"
        issue = dict.fromkeys(_EMPTY.split()) | {
            "id": f"id-{key}",
            "identifier": key,
            "title": f"Retry payout {key[4:]}",
            "url": f"https://linear.example.com/acme/issue/{key}",
            "priority": 0.0,
            "createdAt": LONG_AGO,
            "updatedAt": MIDWEEK,
            "state": {"name": state, "type": STATES[state]},
            "assignee": ANN,
            "labels": {"nodes": [{"name": each} for each in labels]},
            "attachments": {"nodes": [{"url": each} for each in links]},
            "inverseRelations": {"nodes": [{"type": kind, "issue": other} for kind, other in relations]},
        }
        issue = {
            name: each.isoformat() if isinstance(each, datetime) else each for name, each in (issue | fields).items()
        }
        self.issues.append(issue)
        return issue

    def admit(self, request):
        return None if request.headers["Authorization"] == self.token else error("AUTHENTICATION_ERROR")

    def limited(self, seconds):
        reset = int((time() + seconds) * 1000)
        return error("RATELIMITED", 400, {"X-RateLimit-Requests-Remaining": 0, "X-RateLimit-Requests-Reset": reset})

    @route("POST", "/graphql")
    def graphql(self, request):
        query, variables = request.json["query"], request.json["variables"]
        assert set(variables) == set(re.findall(r"\$(\w+):", query))
        field, size = re.search(r"page: (\w+)\(first: (\d+)", query).groups()
        assert int(size) <= 250
        assert _cost(query) <= 10_000
        nodes = {
            "teams": lambda: [{"key": key} for key in self.teams if key in variables["teams"]],
            "users": lambda: [ANN, BO],
            "issues": lambda: [each for each in self.issues if _is_asked_for(each, variables["since"])],
        }[field]()
        start = int(variables["after"] or 0)
        end = start + int(size)
        page = {"nodes": nodes[start:end], "pageInfo": {"hasNextPage": end < len(nodes), "endCursor": str(end)}}
        tokens = re.findall(r"\w+|[{}]", re.sub(r"\([^()]*\)", "", query))
        return {"data": {"page": _selected(page, tokens[tokens.index(field) + 2 :])}}


def _is_asked_for(issue, since):
    is_open = issue["state"]["type"] not in ("completed", "canceled", "duplicate")
    return issue["updatedAt"] >= since or (is_open and issue["assignee"])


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
