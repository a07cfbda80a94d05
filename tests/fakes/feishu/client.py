"""A person at Feishu's client. Payloads are built only from what the bot really showed them."""

import json
import time
from collections.abc import Callable
from typing import Any, TypeVar

from tests.fakes.driver import PATIENCE, Channel, Seen, Unanswered, nearest_control
from tests.fakes.feishu.form import FeishuForm, Quirks
from tests.fakes.feishu.reading import controls
from tests.fakes.feishu.schema import Json
from tests.fakes.feishu.server import Server
from tests.fakes.feishu.tenant import BOT, CARD_LIFE, Member, Posted, Refused, from_the_bot

T = TypeVar("T")

_RECEIVE_SCOPES = {"p2p": "im:message.p2p_msg:readonly", "group": "im:message.group_at_msg:readonly"}


class FeishuUser:
    """Implements `driver.User`."""

    def __init__(self, server: Server, member: Member) -> None:
        self.id, self.member = member.id, member
        self._server, self._tenant = server, server.tenant
        self._last: Callable[[], Any] | None = None
        self.quirks = Quirks()

    def behave(self, quirks: Quirks) -> None:
        """Choose how this person's client sends the forms that they open from now on."""
        self.quirks = quirks

    @property
    def messages(self) -> list[Seen]:
        with self._tenant.changed:
            return from_the_bot(self.member.timeline, None)

    def replies(self, message: Seen) -> list[Seen]:
        return from_the_bot(self.member.timeline, message.id)

    @property
    def notices(self) -> list[Seen]:
        return [each.seen for each in self._shown("reply", "toast") if not each.is_form]

    @property
    def toasts(self) -> list[str]:
        return [each.seen.text for each in self._shown("toast")]

    def command(self, text: str = "") -> str:
        return self.write("text", {"text": f"/weekly-report {text}".strip()})

    def say(self, text: str) -> None:
        self.write("text", {"text": text})

    def reply(self, message: Seen, text: str) -> None:
        self.write("text", {"text": text}, parent_id=message.id, root_id=message.id)

    def forward(self, text: str, writer: str = "", comment: str = "") -> str:
        """Forward a chat record. Returns the DM's link: the record's own messages have none."""
        self.write("merge_forward", {"text": text})
        if comment:
            self.say(comment)
        return "https://applink.feishu.cn/client/chat/open?openChatId=oc_p2p"

    def mention_bot(self, text: str = "") -> str:
        """In a group."""
        return self.write("text", {"text": f"@_user_1 {text}"}, {BOT: "Weekly Report"}, chat_type="group")

    def write(
        self, kind: str, content: Json, mentions: dict[str, str] | None = None, chat_type: str = "p2p", **more: str
    ) -> str:
        """Send any message, and return the immediate answer's text. `mentions` has names by open id, in key order."""
        assert self._tenant.has(_RECEIVE_SCOPES[chat_type]), "The app lacks the scope to receive this"
        with self._tenant.changed:
            id = self._tenant.show(self.member, "person", {"tag": "text", "text": str(content)}).id
        message = {"message_id": id, "chat_id": f"oc_{chat_type}", "chat_type": chat_type, "message_type": kind}
        message |= {"content": json.dumps(content, ensure_ascii=False), **more}
        if kind == "merge_forward":
            self._tenant.records[id], message["content"] = [message["content"]], "Merged and Forwarded Message"
        if mentions:
            named = enumerate(mentions.items(), 1)
            message["mentions"] = [
                {"key": f"@_user_{n}", "id": {"open_id": id}, "name": name} for n, (id, name) in named
            ]
        event = {"sender": {"sender_id": {"open_id": self.id}, "sender_type": "user"}, "message": message}
        # A message is promised to keep its own id when it comes again, and not its event's.
        return self._act(lambda: self._event(self.envelope("im.message.receive_v1", event)))

    def pick_from_menu(self, key: str) -> str:
        return self.emit(
            "application.bot.menu_v6", {"operator": {"operator_id": {"open_id": self.id}}, "event_key": key}
        )

    def join(self, channel: Channel) -> None:
        assert self._tenant.has("im:chat.members:read"), "The app lacks the scope to receive this"
        channel.members.append(self.id)
        self.emit("im.chat.member.user.added_v1", {"chat_id": channel.id, "users": [{"user_id": {"open_id": self.id}}]})

    def emit(self, event_type: str, event: Json) -> str:
        payload = self.envelope(event_type, event)
        return self._act(lambda: self._event(payload))

    def click(self, label: str, near: str | None = None, message: Seen | None = None) -> FeishuForm | str | None:
        def find() -> tuple[Seen, Any] | None:
            shown = [message] if message else [each.seen for each in reversed(self._shown("post", "reply"))]
            pairs = [(each, control) for each in shown if label in each.buttons for control in controls(each.raw[1])]
            return nearest_control(pairs, label, near)

        found = find() if message else self._tenant.wait(find, PATIENCE)
        assert found, f"No button {label!r}{f' near {near!r}' if near else ''}.\n{self._transcript()}"
        posted = found[0].raw[0]
        payload = self._callback(posted, found[1].button, None)

        def deliver() -> FeishuForm | str | None:
            since = self._tenant.new_id("om")
            told = self._answered(posted, payload)
            shown = self._shown("reply", since=since)
            forms = [FeishuForm(each, self._press, self.quirks) for each in shown if each.is_form]
            if not forms:
                return told
            forms[0].others = forms[1:]
            return forms[0]

        return self._act(deliver)

    def redeliver(self) -> object:
        assert self._last, "Nothing has been delivered yet"
        return self._last()

    def wait_for(self, text: str, timeout: float = PATIENCE) -> Seen:
        found = self._tenant.wait(lambda: [each for each in self.messages if text in each.text], timeout)
        assert found, f"No message holds {text!r}.\n{self._transcript()}"
        return found[-1]

    def wait_until(self, condition: Callable[[], T], timeout: float = PATIENCE) -> T:
        result = self._tenant.wait(condition, timeout)
        assert result, f"The condition never held.\n{self._transcript()}"
        return result

    def envelope(self, event_type: str, event: Json) -> Json:
        header = {"event_id": self._tenant.new_id("event"), "event_type": event_type, "app_id": self._server.app_id}
        created = time.time_ns() // (10**3 if event_type == "card.action.trigger" else 10**6)
        header |= {"create_time": str(created), "token": self._server.verification_token, "tenant_key": "tenant"}
        return {"schema": "2.0", "header": header, "event": event}

    def _act(self, deliver: Callable[[], T]) -> T:
        self._last = deliver
        return deliver()

    def _event(self, payload: Json) -> str:
        since = self._tenant.new_id("om")
        if self._acknowledged(payload):
            self._tenant.violations.append("Feishu ignores an answer to an event")
        return self._told_since(since) or ""

    def _press(self, posted: Posted, button: Json, form_value: Json | None) -> str | None:
        payload = self._callback(posted, button, form_value)
        return self._act(lambda: self._answered(posted, payload))

    def _callback(self, posted: Posted, button: Json, form_value: Json | None) -> Json:
        assert self._tenant.now() - posted.sent_at <= CARD_LIFE, "A card's buttons stop working after 14 days"
        action = {"tag": button["tag"], "value": button["behaviors"][0]["value"]}
        if "name" in button:
            action["name"] = button["name"]
        if form_value is not None:
            action["form_value"] = form_value
            if not self.quirks.button_value:
                del action["value"]
        context = {"open_message_id": posted.id, "open_chat_id": f"oc_{self.id}"}
        event = {"operator": {"open_id": self.id}, "token": self._tenant.new_id("c"), "action": action}
        return self.envelope("card.action.trigger", event | {"context": context})

    def _answered(self, posted: Posted, payload: Json) -> str | None:
        """Do what a callback's answer asks, and return what the person was told."""
        since, posted.locked = self._tenant.new_id("om"), True
        try:
            answer = self._acknowledged(payload)
            with self._tenant.changed:
                self._apply(answer, posted)
        except Refused:
            raise AssertionError(f"Feishu would show an error: {self._tenant.violations[-1]}") from None
        finally:
            posted.locked = False
        return self._told_since(since)

    def _apply(self, answer: Json, posted: Posted) -> None:
        toast, card = answer.get("toast"), answer.get("card")
        if answer.keys() - {"toast", "card"} or (
            card and (card["type"] != "raw" or not isinstance(card["data"], dict))
        ):
            raise self._tenant.violation(200672, f"not a callback's answer: {answer}")
        if toast:
            if toast["type"] not in ("info", "success", "error", "warning") or "\n" in toast["content"]:
                raise self._tenant.violation(200672, f"not a toast: {toast}")
            self._tenant.show(self.member, "toast", {"tag": "text", "text": toast["content"]})
        if card:
            size = len(json.dumps(card, ensure_ascii=False, separators=(",", ":")).encode())
            posted.content = self._tenant.accept("interactive", card["data"], size)
            posted.edits += 1

    def _acknowledged(self, payload: Json) -> Json:
        answer = self._server.deliver(payload)
        if answer is None:
            problem = f"no answer to {payload['header']['event_type']} within three seconds"
            self._tenant.violations.append(problem)
            raise Unanswered(problem)
        return answer

    def _shown(self, *kinds: str, since: str = "") -> list[Posted]:
        with self._tenant.changed:
            return [
                each for each in self.member.timeline if each.kind in kinds and each.id > since and not each.recalled
            ]

    def _told_since(self, since: str) -> str | None:
        shown = self._shown("reply", "toast", since=since)
        return "\n".join(each.seen.text for each in shown if not each.is_form) or None

    def _transcript(self) -> str:
        shown = self._shown("post", "reply", "toast", "person")
        entries = [f"--- {each.kind}\n{each.seen.text}\n{list(each.seen.buttons) or ''}" for each in shown]
        return "\n".join([f"{self.member.name}'s DM:", *entries, *self._tenant.violations])
