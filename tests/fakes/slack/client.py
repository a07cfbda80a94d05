"""A person at Slack's client. Payloads are built only from what the bot really showed them."""

import html
import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from tests.fakes.driver import PATIENCE, Channel, Outcome, Seen, Unanswered, nearest_control
from tests.fakes.slack import methods
from tests.fakes.slack.modal import SlackForm
from tests.fakes.slack.reading import Control, controls
from tests.fakes.slack.schema import Json
from tests.fakes.slack.server import Server
from tests.fakes.slack.workspace import APP, TEAM, Member, Refused, from_the_bot

T = TypeVar("T")

_LINKABLE = re.compile(
    r"(?P<url>https?://[^\s|]+)|(?P<email>[\w.+-]+@[\w-]+\.[\w.-]*\w)|(?<!\S)@(?P<user>U\w+)"
    r"|(?<!\S)@(?P<all>here|channel|everyone)\b|(?P<host>\b[a-z]+\.(com|org|io)\b)",
    re.ASCII,
)
_EVENT_SCOPES = {
    "message.im": "im:history",
    "reaction_added": "reactions:read",
    "app_home_opened": None,
    "member_joined_channel": "channels:read",
}


class SlackUser:
    """Implements `driver.User`."""

    def __init__(self, server: Server, member: Member) -> None:
        self.id = member.id
        self.member = member
        self._server = server
        self._workspace = server.workspace
        self._last: Callable[[int], Any] | None = None
        self._attempt = 0

    @property
    def messages(self) -> list[Seen]:
        with self._workspace.changed:
            return from_the_bot(self.member.timeline, None)

    def replies(self, message: Seen) -> list[Seen]:
        return from_the_bot(self.member.timeline, message.id)

    @property
    def home(self) -> Seen | None:
        """The Home tab as it was last published."""
        return self.member.home and self.member.home.seen

    def open_home(self, tab: str = "home") -> Seen | None:
        self.emit({"type": "app_home_opened", "user": self.id, "channel": self.member.channel, "tab": tab})
        return self.home

    def join(self, channel: Channel) -> None:
        channel.members.append(self.id)
        self.emit({"type": "member_joined_channel", "user": self.id, "channel": channel.id, "channel_type": "C"})

    @property
    def notices(self) -> list[Seen]:
        return [each for each in self._seen("ephemeral", "view") if "submit" not in each.raw.body]

    def command(self, text: str = "") -> str:
        declared = {each["command"]: each for each in self._workspace.manifest["features"].get("slash_commands", ())}
        assert "/weekly-report" in declared, "The manifest does not declare /weekly-report"
        assert "commands" in self._workspace.scopes, "A slash command needs the scope `commands`"
        self._workspace.used_scopes.add("commands")
        escaped = declared["/weekly-report"].get("should_escape")
        payload = {
            "command": "/weekly-report",
            "text": self._encoded(text, with_names=True) if escaped else text,
            "team_id": TEAM,
            "api_app_id": APP,
            "user_id": self.id,
            "channel_id": "C0GENERAL",
            **self._ways_back(),
        }

        def deliver(attempt: int) -> str:
            since = self._workspace.new_ts()
            if ack := self._acknowledged("slash_commands", payload):
                with self._workspace.changed, suppress(Refused):
                    methods.answer(self._workspace, self.member, ack)
            return self._told_since(since) or ""

        return self._act(deliver)

    def say(self, text: str, **more: object) -> None:
        """`more` goes into the event: `thread_ts`, `subtype`, `files`."""
        app_home = self._workspace.manifest["features"]["app_home"]
        assert not app_home.get("messages_tab_read_only_enabled", True), "The manifest makes the DM read-only"
        with self._workspace.changed:
            body = {"user": self.id, "text": self._encoded(text, with_names=False), **more}
            posted = self._workspace.show(self.member, "person", body)
        self.emit({"type": "message", "channel": self.member.channel, "channel_type": "im", "ts": posted.id, **body})

    def reply(self, message: Seen, text: str) -> None:
        self.say(text, thread_ts=message.id)

    def forward(self, text: str, writer: str = "", comment: str = "") -> str:
        """Share a channel's message with the bot. Returns its link."""
        link = f"https://example.slack.com/archives/C0GENERAL/p{self._workspace.new_ts().replace('.', '')}"
        shared = {"is_share": True, "is_msg_unfurl": True, "from_url": link, "author_name": writer}
        shared |= {"author_id": "U0OTHER" if writer else self.id, "text": self._encoded(text, with_names=False)}
        self.say(comment, attachments=[shared])
        return link

    def use_shortcut(self, name: str, message: Json) -> str:
        """Pick a shortcut from the menu of a message in a channel, and return the answer's text."""
        (shortcut,) = (each for each in self._workspace.manifest["features"]["shortcuts"] if each["name"] == name)
        assert shortcut["type"] == "message"
        assert len(name) <= 24, "Slack refuses a longer name"
        assert "commands" in self._workspace.scopes, "A shortcut needs the scope `commands`"
        payload = self._interaction("message_action") | {"callback_id": shortcut["callback_id"], "message": message}
        payload |= {"team": {"id": TEAM, "domain": "example"}, "channel": {"id": "C0GENERAL", "name": "general"}}

        def deliver(attempt: int) -> str:
            since = self._workspace.new_ts()
            self._acknowledged("interactive", payload)
            return self._told_since(since) or ""

        return self._act(deliver)

    def edit(self, before: str, after: str) -> None:
        """Change a message that this person wrote in the DM. With the same text, Slack has added a link's preview."""
        texts = (self._encoded(each, with_names=False) for each in (before, after))
        old, new = ({"type": "message", "user": self.id, "text": text} for text in texts)
        where = {"channel": self.member.channel, "channel_type": "im", "hidden": True}
        self.emit({"type": "message", "subtype": "message_changed", **where, "message": new, "previous_message": old})

    def emit(self, event: Json) -> bool:
        """Deliver any event, if the manifest subscribes to it. Returns whether it does."""
        name = f"message.{event['channel_type']}" if event["type"] == "message" else event["type"]
        subscribed = self._workspace.manifest["settings"].get("event_subscriptions", {}).get("bot_events", ())
        if name not in subscribed or _EVENT_SCOPES[name] not in {*self._workspace.scopes, None}:
            return False
        self._workspace.used_scopes |= {_EVENT_SCOPES[name]} - {None}
        payload = {"type": "event_callback", "team_id": TEAM, "event_id": self._workspace.new_id("Ev"), "event": event}

        def deliver(attempt: int) -> None:
            self._acknowledged("events_api", payload, attempt)

        self._act(deliver)
        return True

    def click(self, label: str, near: str | None = None, message: Seen | None = None) -> SlackForm | str | None:
        def find() -> tuple[Seen, Control] | None:
            return _nearest([message] if message else self._clickable(), label, near)

        found = find() if message else self._workspace.wait(find, PATIENCE)
        assert found, f"No button {label!r}{f' near {near!r}' if near else ''}.\n{self._transcript(message)}"
        posted, control = found[0].raw, found[1]
        payload = self._interaction("block_actions")
        payload["actions"] = [control.action | {"action_ts": self._workspace.new_ts()}]
        if posted.kind in ("view", "home"):
            del payload["response_url"]
            payload |= {"container": {"type": "view", "view_id": posted.body["id"]}, "view": posted.body}
        else:
            ephemeral = posted.kind == "ephemeral"
            payload["container"] = {"type": "message", "message_ts": posted.id, "is_ephemeral": ephemeral}
            payload["channel"] = {"id": self.member.channel}
            payload |= {} if ephemeral else {"message": {"ts": posted.id, **posted.body}}
            self.member.modals = []

        def deliver(attempt: int) -> SlackForm | str | None:
            since = self._workspace.new_ts()
            if self._acknowledged("interactive", payload):
                self._workspace.violations.append("Slack ignores a payload in the acknowledgement of a click")
            for modal in self.member.modals[-1:]:
                if modal.body["hash"] > since:
                    return SlackForm(modal, self._submit) if "submit" in modal.body else modal.seen.text
            return self._told_since(since)

        return self._act(deliver)

    def redeliver(self) -> object:
        assert self._last, "Nothing has been delivered yet"
        self._attempt += 1
        return self._last(self._attempt)

    def wait_for(self, text: str, timeout: float = PATIENCE) -> Seen:
        found = self._workspace.wait(lambda: [each for each in self.messages if text in each.text], timeout)
        assert found, f"No message holds {text!r}.\n{self._transcript()}"
        return found[-1]

    def wait_until(self, condition: Callable[[], T], timeout: float = PATIENCE) -> T:
        result = self._workspace.wait(condition, timeout)
        assert result, f"The condition never held.\n{self._transcript()}"
        return result

    def _submit(self, form: SlackForm, view: Json) -> Outcome:
        payload = self._interaction("view_submission") | {"view": view, "response_urls": []}
        del payload["response_url"]

        def deliver(attempt: int) -> Outcome:
            since = self._workspace.new_ts()
            ack = self._acknowledged("interactive", payload)
            with self._workspace.changed:
                outcome = form.apply(ack, self._workspace, self.member)
            return outcome if outcome.notice else Outcome(outcome.closed, outcome.errors, self._told_since(since))

        return self._act(deliver)

    def _act(self, deliver: Callable[[int], T]) -> T:
        self._last, self._attempt = deliver, 0
        return deliver(0)

    def _acknowledged(self, kind: str, payload: Json, attempt: int = 0) -> Json:
        ack = self._server.deliver(kind, payload, attempt)
        if ack is None:
            problem = f"no acknowledgement of {payload.get('type', kind)} within three seconds"
            self._workspace.violations.append(problem)
            raise Unanswered(problem)
        return ack

    def _ways_back(self) -> Json:
        # A trigger id's three seconds start when the act can be delivered, not while the bot is starting.
        if not self._server.bot_port:
            self._server.link()
        grant = self._workspace.grant
        return {
            "trigger_id": grant("trigger", self.member, self._workspace.trigger_life, uses=1),
            "response_url": f"{self._server.url}/respond/{grant('hook', self.member, 1800, uses=5)}",
        }

    def _interaction(self, kind: str) -> Json:
        assert self._workspace.manifest["settings"]["interactivity"]["is_enabled"], "Interactivity is off"
        who = {"user": {"id": self.id, "team_id": TEAM}, "team": {"id": TEAM}, "api_app_id": APP}
        return {"type": kind, **who, **self._ways_back()}

    def _encoded(self, text: str, *, with_names: bool) -> str:
        """Text as Slack passes it on. `@U02` stands for picking that person from the mention list."""

        def linked(found: re.Match[str]) -> str:
            if found["user"] in self._workspace.members:
                name = self._workspace.members[found["user"]].name
                return f"<@{found['user']}|{name}>" if with_names else f"<@{found['user']}>"
            forms = {"url": "<{0}>", "email": "<mailto:{0}|{0}>", "all": "<!{0}>", "host": "<http://{0}|{0}>"}
            return next((form.format(found[kind]) for kind, form in forms.items() if found[kind]), found[0])

        return _LINKABLE.sub(linked, html.escape(text, quote=False))

    def _seen(self, *kinds: str, since: str = "") -> list[Seen]:
        with self._workspace.changed:
            return [posted.seen for posted in self.member.timeline if posted.kind in kinds and posted.id > since]

    def _clickable(self) -> list[Seen]:
        """Newest first, and an open modal before all else."""
        return [*(each.seen for each in self.member.modals[-1:]), *reversed(self._seen("bot", "ephemeral"))]

    def _told_since(self, since: str) -> str | None:
        return "\n".join(each.text for each in self._seen("ephemeral", since=since)) or None

    def _transcript(self, only: Seen | None = None) -> str:
        shown = [only] if only else self._seen("bot", "person", "ephemeral")
        entries = [f"--- {each.raw.kind}\n{each.text}\n{list(each.buttons) or ''}" for each in shown]
        return "\n".join([f"{self.member.name}'s DM:", *entries, *self._workspace.violations])


def _nearest(messages: list[Seen], label: str, near: str | None) -> tuple[Seen, Control] | None:
    offering = (message for message in messages if label in message.buttons)
    pairs = ((message, control) for message in offering for control in controls(message.raw.body["blocks"]))
    return nearest_control(pairs, label, near)
