"""What people do to tickets, in the same words for Jira and Linear. People are "ann", "bo" and "quinn"."""

from datetime import timedelta

from tests.fakes.sources import LONG_AGO, jira, linear
from tests.fakes.sources.jira import JiraCloud, JiraDataCenter
from tests.fakes.sources.linear import LinearTeam


class _Edits:
    """`at` is when the next edit is made. The settings name the place PAY, and not OPS."""

    def __init__(self, setup):
        self.setup, self.service, self.at = setup, setup.service, LONG_AGO

    def wait(self, **duration):
        self.at += timedelta(**duration)

    def read(self, *when, **changes):
        return self.setup.read(*when, **self.settings | changes)

    def delete(self, issue):
        self.service.issues.remove(issue)

    def set_hidden(self, issue, is_hidden):
        others = [each for each in self.service.hidden if each != issue["id"]]
        self.service.hidden = [*others, issue["id"]] if is_hidden else others


class JiraEdits(_Edits):
    blocked = "Blocked / On Hold"

    def __init__(self, setup):
        super().__init__(setup)
        site, self.settings = self.service, {}
        self.people = {"ann": site.ann, "bo": site.bo, "quinn": site.user("quinn", "Quinn Ito"), None: None}
        site.users.append(self.people["quinn"])
        self.places = site.projects

    def create(self, status="To Do", holder="ann", place="PAY"):
        facts = {"assignee": self.people[holder], "created": self.at, "updated": self.at, "issuelinks": []}
        return self.service.add(status, project=place, **facts)

    def change(self, issue, status=None, holder=..., by=None):
        fields, items = issue["fields"], []
        if status:
            items += jira.move(self.at, fields["status"]["name"], status)["items"]
            is_closed = jira.STATUSES[status] == "done"
            fields["status"] = jira.status(status)
            fields["resolution"] = {"name": "Done"} if is_closed else None
            fields["resolutiondate"] = jira.stamp(self.at) if is_closed else None
        if holder is not ...:
            items += jira.assign(self.at, fields["assignee"], self.people[holder])["items"]
            fields["assignee"] = self.people[holder]
        self._record(issue, items, by)

    def write(self, issue, title, description=""):
        issue["fields"] |= {"summary": title, "description": description}
        self._record(
            issue, [{"field": "summary", "toString": title}, {"field": "description", "toString": description}]
        )

    def move(self, issue, place):
        self.service.former_keys[issue["key"]] = issue["id"]
        self.service.made += 1
        issue["key"] = f"{place}-{self.service.made}"
        self._record(issue, [{"field": "Key"}, {"field": "project"}])

    def block(self, issue, blocker):
        issue["fields"]["issuelinks"].append(jira.link("inward", blocker))
        self._record(issue, [{"field": "Link"}])

    def put_under(self, issue, parent):
        issue["fields"] |= self.service.in_epic(parent)
        self._record(issue, [{"field": "Epic Link"}])

    def rename_status(self, old, new):
        self.service.statuses[jira.status(old)["id"]]["name"] = new

    def _record(self, issue, items, by=None):
        histories = issue["changelog"]["histories"]
        entry = {"created": jira.stamp(self.at), "author": self.people[by], "items": items}
        histories.insert(0 if self.service.cloud else len(histories), entry)
        issue["fields"]["updated"] = jira.stamp(self.at)

    def is_fetch(self, request):
        """Whether the request asks for the contents of tickets."""
        return b"changelog" in request.body or "expand" in request.query


class LinearEdits(_Edits):
    blocked = "Blocked"

    def __init__(self, setup):
        super().__init__(setup)
        self.settings = {"teams": ["PAY"]}
        self.people = {"ann": linear.ANN, "bo": linear.BO, "quinn": linear.QUINN, None: None}
        self.places = self.service.teams = {"PAY", "OPS"}

    def create(self, status="To Do", holder="ann", place="PAY"):
        return self.service.add(status, team=place, assignee=self.people[holder], createdAt=self.at, updatedAt=self.at)

    def change(self, issue, status=None, holder=..., by=None):
        people = (None, None) if holder is ... else (issue["assignee"], self.people[holder])
        issue["history"].insert(
            0, linear.history_entry(self.at, self.people[by], status and dict(issue["state"]), *people)
        )
        if status:
            issue["state"] = linear.state(status)
            issue["completedAt"] = self.at.isoformat() if linear.STATES[status] == "completed" else None
        self._edit(issue, **({} if holder is ... else {"assignee": self.people[holder]}))

    def write(self, issue, title, description=""):
        url = f"https://linear.example.com/acme/issue/{issue['identifier']}/{title.lower().replace(' ', '-')}"
        self._edit(issue, title=title, description=description, url=url)

    def move(self, issue, place):
        self.service.made += 1
        self._edit(issue, identifier=f"{place}-{self.service.made}")

    def block(self, issue, blocker):
        # Linear does not promise that a new relation changes `updatedAt`.
        issue["inverseRelations"].append({"type": "blocks", "issue": blocker})

    def put_under(self, issue, parent):
        self._edit(issue, parent=parent)

    def rename_status(self, old, new):
        for issue in self.service.issues:
            if issue["state"]["name"] == old:
                issue["state"]["name"] = new

    def _edit(self, issue, **fields):
        issue.update(fields, updatedAt=self.at.isoformat())

    def is_fetch(self, request):
        return b"query Issues" in request.body


EDITS = {JiraCloud: JiraEdits, JiraDataCenter: JiraEdits, LinearTeam: LinearEdits}
