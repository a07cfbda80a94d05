"""The part of Slack's Web API that reads channels. Pages hold 15 items, as they do for the most limited apps."""

from dataclasses import replace

from pipeline.domain.people import Account
from tests.fakes.service import TOKEN, Reply, Service, route
from tests.fakes.sources import MIDWEEK, Setup

PAGING = ("cursor", "limit")
WINDOW = ("channel", "oldest", "latest", "inclusive", *PAGING)


def refusal(error, **more):
    return Reply(200, {"ok": False, "error": error, **more})


class SlackHistory(Service):
    def __init__(self):
        super().__init__()
        self.scopes = {"users:read", "channels:read", "channels:history", "groups:read", "groups:history"}
        self.users = [
            {"id": "U1", "name": "ann", "profile": {"real_name": "Ann Li", "email": "ann@example.com"}},
            {"id": "U2", "name": "bo", "profile": {"real_name": "Bo Chen"}},
            {"id": "U9", "name": "deploys", "is_bot": True, "profile": {}},
        ]
        self.unlisted_users = []
        """Those of other workspaces, in the same Grid organisation or through Slack Connect."""
        self.channels, self.messages = {}, {}
        self.add_channel("C1", "payments")

    def add_channel(self, id_, name, **more):
        self.channels[id_] = {"id": id_, "name": name, "is_private": False, "is_member": True, **more}
        self.messages[id_] = []

    def say(self, text, user="U1", at=MIDWEEK, channel="C1", parent=None, **more):
        message = {"type": "message", "ts": f"{at.timestamp():.0f}.{len(self.messages[channel]):06}", "user": user}
        message |= {"text": text, **more}
        if parent:
            message["thread_ts"] = parent["thread_ts"] = parent["ts"]
            parent |= {"reply_count": parent.get("reply_count", 0) + 1, "latest_reply": message["ts"]}
        self.messages[channel].append(message)
        return message

    def admit(self, request):
        return None if request.headers["Authorization"] == f"Bearer {self.token}" else refusal("invalid_auth")

    def limited(self, seconds):
        return Reply(429, {"ok": False, "error": "ratelimited"}, {"Retry-After": str(seconds)})

    @route("GET", "/api/auth.test")
    def workspace(self, request):
        return {"ok": True, "url": "https://acme.slack.com/", "team_id": "T1", "enterprise_id": "E1"}

    @route("GET", "/api/users.list", *PAGING)
    def people(self, request):
        return self._lacks("users:read") or self._page(request, "members", self.users)

    @route("GET", "/api/users.info", "user")
    def person(self, request):
        found = [each for each in self.users + self.unlisted_users if each["id"] == request.query["user"]]
        return self._lacks("users:read") or ({"ok": True, "user": found[0]} if found else refusal("user_not_found"))

    @route("GET", "/api/users.conversations", "types", *PAGING)
    def joined(self, request):
        private = {"public_channel": False, "private_channel": True}[request.query["types"]]
        found = [each for each in self.channels.values() if each["is_member"] and each["is_private"] == private]
        return self._lacks("groups:read" if private else "channels:read") or self._page(request, "channels", found)

    @route("GET", "/api/conversations.info", "channel")
    def channel(self, request):
        return self._closed(request, "read") or {"ok": True, "channel": self.channels[request.query["channel"]]}

    @route("GET", "/api/conversations.history", *WINDOW)
    def history(self, request):
        shown = [
            each
            for each in self._within(request)
            if each.get("thread_ts", each["ts"]) == each["ts"] or each.get("subtype") == "thread_broadcast"
        ]
        return self._closed(request, "history") or self._page(request, "messages", shown[::-1])

    @route("GET", "/api/conversations.replies", "ts", *WINDOW)
    def replies(self, request):
        ts = request.query["ts"]
        parent = [each for each in self.messages[request.query["channel"]] if each["ts"] == ts]
        replies = [each for each in self._within(request) if each.get("thread_ts") == ts != each["ts"]]
        return self._closed(request, "history") or self._page(request, "messages", parent + replies)

    def _within(self, request):
        oldest, latest = float(request.query["oldest"]), float(request.query["latest"])
        found = [
            each for each in self.messages.get(request.query["channel"], []) if oldest <= float(each["ts"]) <= latest
        ]
        return sorted(found, key=lambda each: each["ts"])

    def _lacks(self, scope):
        return None if scope in self.scopes else refusal("missing_scope", needed=scope)

    def _closed(self, request, right):
        channel = self.channels.get(request.query["channel"])
        if not channel or (channel["is_private"] and not channel["is_member"]):
            return refusal("channel_not_found")
        if right == "history" and not channel["is_member"]:
            return refusal("not_in_channel")
        return self._lacks(f"{'groups' if channel['is_private'] else 'channels'}:{right}")

    def _page(self, request, key, items):
        assert int(request.query["limit"]) < 1000
        start = int(request.query.get("cursor", 0))
        onward = str(start + 15) if start + 15 < len(items) else ""
        return {"ok": True, key: items[start : start + 15], "response_metadata": {"next_cursor": onward}}


class Slack(Setup):
    type = "slack"
    ann = Account.of("slack", "U1")
    many = 31

    def __init__(self, folder):
        super().__init__(folder)
        self.service = SlackHistory()

    def settings(self):
        return {"channels": ["C1"]}

    def environ(self):
        return {"SLACK_BOT_TOKEN": TOKEN}

    def context(self):
        return replace(super().context(), slack_url=f"{self.service.url}/api/")

    def add_work(self, count):
        for number in range(count):
            self.service.say(f"Fixed bug {number}")

    def remove(self):
        del self.service.channels["C1"]
