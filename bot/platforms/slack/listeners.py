"""The Bolt app. A listener turns a payload into an Intent and the handler's reply into Slack's terms; nothing more."""

import hashlib
import json
import logging
import re
from functools import cache

from slack_bolt import Ack, App, BoltRequest, BoltResponse
from slack_bolt.authorization import AuthorizeResult

from bot.platforms.slack import captures, forms, home
from bot.platforms.slack.api import Api, silent_logger
from bot.platforms.slack.elements import Json
from bot.platforms.slack.markup import as_seen, mentioned
from bot.platforms.slack.replies import Replies
from bot.platforms.slack.socket_mode import Socket
from bot.server import logs
from handlers.core.chat import ChatError
from handlers.core.intents import ChannelJoined, Click, Command, Handle, HomeOpened, Intent, Request, TypedMessage
from handlers.core.messages import Action, FormErrors, Message, Notice, Reply
from pipeline.domain.people import Account

log = logging.getLogger(__name__)

_ANYTHING = re.compile("")
_TYPED_SUBTYPES = (None, "file_share", "thread_broadcast", "me_message", "message_share")
"""Subtypes of a message event. The others are deletions and Slack's own announcements."""


def connect(bot_token: str, app_token: str, api_url: str, handle: Handle) -> Socket:
    """Start listening over Socket Mode. Raises Misconfigured or Unavailable if that cannot be done now."""
    Api(bot_token, api_url).check()
    return Socket(build_app(bot_token, api_url, handle), app_token, api_url)


def build_app(bot_token: str, api_url: str, handle: Handle) -> App:
    """Return the Bolt app, for any transport. It verifies no request: the transport proves that Slack sent it."""
    api = Api(bot_token, api_url, timeout=2)
    app = _OneWorkspaceApp(
        name="weekly-report",
        client=api,
        logger=silent_logger(),
        authorize=lambda: AuthorizeResult(enterprise_id=None, team_id=None, bot_token=bot_token),
        # Slack redelivers only what was not acknowledged, so the acknowledgement waits for the listener.
        process_before_response=True,
        request_verification_enabled=False,
    )
    listeners = _Listeners(api, handle)
    # Any name: a workspace that has a /weekly-report already may rename the command in its manifest.
    app.command(_ANYTHING)(listeners.command)
    app.event(_ANYTHING)(listeners.event)
    app.block_action(_ANYTHING)(listeners.click)
    app.message_shortcut(captures.SHORTCUT)(listeners.shortcut)
    app.view_submission(forms.FORM)(listeners.submit)
    app.error(_log_failure)
    return app


class _OneWorkspaceApp(App):
    """A Bolt app with no OAuth, which logs and times each request.

    Bolt sets up OAuth whenever SLACK_CLIENT_ID and SLACK_CLIENT_SECRET are in the environment. A fixed `authorize`
    keeps that from choosing the token, and this class keeps an HTTP transport from serving its pages.
    """

    @property
    def oauth_flow(self) -> None:
        return None

    def dispatch(self, req: BoltRequest) -> BoltResponse:
        with logs.run("request", "slack"):
            return super().dispatch(req)


class _Listeners:
    def __init__(self, api: Api, handle: Handle) -> None:
        self._api, self._handle = api, handle

    def command(self, body: Json, ack: Ack) -> None:
        user = body["user_id"]
        request = Command(*self._read(body))
        reply = self._ask(user, f"command:{_digest(body['trigger_id'])}", request)
        ack(Replies(self._api, user, body).acknowledge_command(reply) or "")

    def event(self, body: Json, event: Json) -> BoltResponse | None:
        if event["type"] == "app_home_opened" and event.get("tab") == "home":
            self._publish_home(event["user"], body["event_id"])
        if event["type"] == "member_joined_channel":
            self._ask(event["user"], body["event_id"], ChannelJoined(event["channel"]))
        in_dm = event["type"] == "message" and event.get("channel_type") == "im"
        message, before = event, Json()
        if event.get("subtype") == "message_changed":
            message, before = event.get("message") or {}, event.get("previous_message") or {}
        is_theirs = message.get("subtype") in _TYPED_SUBTYPES and message.get("user") and not message.get("bot_id")
        # Slack also calls a message changed when it adds a link's preview.
        if not (in_dm and is_theirs) or (message is not event and message.get("text") == before.get("text")):
            return None
        request: Request | None = captures.forwarded(message, cache(self._name_of)) if message is event else None
        if request is None:
            text, people = self._read(message)
            thread = f"{event['channel']}:{message['thread_ts']}" if message.get("thread_ts") else ""
            request = TypedMessage(text, people, self._read(before)[0], thread) if text else None
        if request:
            reply = self._ask(message["user"], body["event_id"], request)
            if not Replies(self._api, message["user"], body).show(reply):
                return _unacknowledged()
        return None

    def shortcut(self, body: Json, ack: Ack) -> BoltResponse:
        user, request = body["user"]["id"], captures.from_shortcut(body, cache(self._name_of))
        reply = self._ask(user, f"shortcut:{_digest(body['trigger_id'])}", request)
        return ack() if Replies(self._api, user, body).show(reply) else _unacknowledged()

    def click(self, body: Json, action: Json, ack: Ack) -> BoltResponse:
        user = body["user"]["id"]
        if value := (action.get("selected_option") or action).get("value"):
            key = f"click:{_digest(user, action['action_ts'], value)}"
            reply = self._ask(user, key, Click(Action.decode(value)))
            if (body.get("view") or {}).get("type") == "home":
                self._answer_at_home(user, key, body, reply)
            elif not Replies(self._api, user, body).show(reply):
                return _unacknowledged()
        return ack()

    def submit(self, body: Json, view: Json, ack: Ack) -> None:
        user, request = body["user"]["id"], forms.submission(view)
        reply = self._ask(user, f"{view['id']}:{_digest(request.action.encode(), request.values)}", request)
        if isinstance(reply, FormErrors):
            ack(forms.refusal(reply, view))
        else:
            ack(Replies(self._api, user, body).acknowledge_submission(reply) or "")

    def _answer_at_home(self, user: str, key: str, body: Json, reply: Reply) -> None:
        """Answer a click on the Home tab. It has no response URL, so the answer goes at the top of the redrawn page."""
        replies = Replies(self._api, user, body | {"view": None})
        if not isinstance(reply, Notice):
            replies.show(reply)
            self._publish_home(user, key)
        elif not self._publish_home(user, key, reply.message):
            replies.show(reply)

    def _publish_home(self, user: str, key: str, *above: Message) -> bool:
        page = self._ask(user, key, HomeOpened())
        return isinstance(page, Notice) and home.publish(self._api, user, *above, page.message)

    def _ask(self, user: str, key: str, request: Request | HomeOpened | ChannelJoined) -> Reply:
        return self._handle(Intent(Account.of("slack", user), key, request))

    def _read(self, message: Json) -> tuple[str, dict[str, Account]]:
        """Return a message's or a command's text as its author saw it, and the accounts that it mentions by name."""
        name_of = cache(self._name_of)
        people = mentioned(message.get("text") or "", name_of)
        return as_seen(message, name_of), {shown: Account.of("slack", user) for shown, user in people.items()}

    def _name_of(self, user_or_channel: str) -> str:
        try:
            if user_or_channel.startswith(("C", "G")):
                return str(self._api.conversations_info(channel=user_or_channel)["channel"]["name"])
            profile = self._api.users_info(user=user_or_channel)["user"]["profile"]
        except ChatError:
            return user_or_channel
        return str(profile.get("display_name") or profile.get("real_name") or user_or_channel)


def _unacknowledged() -> BoltResponse:
    """Return a failure, after which Slack delivers an event again, or marks a click as failed."""
    return BoltResponse(status=503)


def _digest(*values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:32]


def _log_failure(error: Exception) -> None:
    """Log a listener's exception. The request stays unacknowledged, so Slack redelivers it or tells the person."""
    log.error("A Slack listener failed with %s\n%s", type(error).__name__, logs.frames_of(error))
