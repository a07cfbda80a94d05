"""Showing a handler's reply to the person who acted, and to nobody else."""

import logging
from collections.abc import Sequence
from http.client import HTTPException

from slack_sdk.webhook import WebhookClient

from bot.platforms.slack.api import Api, silent_logger
from bot.platforms.slack.elements import Json
from bot.platforms.slack.forms import modal, notice_modal
from bot.platforms.slack.render import render, sendable
from handlers.core.chat import ChatError, MessageGone
from handlers.core.messages import Form, Message, Notice, Reply
from pipeline.language.text import Text

log = logging.getLogger(__name__)

_RESPONSE_URL_USES = 5
_NOT_OPENED = Text(
    "Slack could not open the form in time. Nothing was changed; please try again.",
    "Slack 未能及时打开表单。内容没有改动，请再试一次。",
)
_TOO_LONG = Text(
    "This is too long to edit in a Slack form. Nothing was changed; use Copy to edit the text elsewhere.",
    "内容太长，无法在 Slack 表单中编辑。内容没有改动，可以先复制，再到别处修改。",
)


class Replies:
    """Shows the reply to one command, message, click or submission, by the means that its payload allows."""

    def __init__(self, api: Api, user: str, payload: Json) -> None:
        self._api = api
        self._user = user
        self._trigger: str = payload.get("trigger_id", "")
        self._response_url: str | None = payload.get("response_url")
        self._view: Json | None = payload.get("view")

    def show(self, reply: Reply) -> bool:
        """Show the reply.

        Return whether to acknowledge: the request was stored, or the person was told that it was not.
        """
        return self._send(self._open_or_render(reply)) or not (isinstance(reply, Notice) and reply.unsaved)

    def acknowledge_command(self, reply: Reply) -> Json | None:
        """Show the reply, and return its last part as the acknowledgement, which reaches Slack last."""
        parts = self._open_or_render(reply)
        self._send(parts[:-1])
        return _ephemeral(parts[-1]) if parts else None

    def acknowledge_submission(self, reply: Notice | Form | None) -> Json | None:
        """Return the acknowledgement that puts the reply in the form's place.

        With no reply, or one too long for a modal, return None, which closes the modal.
        """
        if reply is None:
            return None
        if view := self._as_view(reply):
            return {"response_action": "update", "view": view}
        self._send(render(reply.message if isinstance(reply, Notice) else Message.saying(_TOO_LONG(reply.language))))
        return None

    def _as_view(self, reply: Notice | Form) -> Json | None:
        if isinstance(reply, Form):
            return modal(reply, over=self._view)
        return notice_modal(reply.message, self._view) if self._view else None

    def _open_or_render(self, reply: Reply) -> list[str]:
        """Show the reply as a modal where it belongs in one, and return the message parts that are still to be sent."""
        if not isinstance(reply, Notice | Form):
            return []
        view = self._as_view(reply)
        if view and self._open(view):
            return []
        if isinstance(reply, Notice):
            return [] if reply.passing and not self._response_url else render(reply.message)
        return render(Message.saying((_NOT_OPENED if view else _TOO_LONG)(reply.language)))

    def _open(self, view: Json) -> bool:
        try:
            if self._view:
                self._api.views_update(view_id=self._view["id"], view=view)
            else:
                self._api.views_open(trigger_id=self._trigger, view=view)
        except MessageGone:
            log.debug("A repeated delivery found its form open already")
        except ChatError as error:
            log.warning("A form could not be opened: %s", error)
            return False
        return True

    def _send(self, parts: Sequence[str]) -> bool:
        """Send parts where the person acted, or else to their DM, which is as private. Return whether all were sent."""
        sent = 0
        while sent < min(len(parts), _RESPONSE_URL_USES) and self._respond(parts[sent]):
            sent += 1
        try:
            for part in parts[sent:]:
                self._api.chat_postMessage(channel=self._user, **sendable(part))
        except ChatError as error:
            log.warning("An answer could not be shown: %s", error)
            return False
        return True

    def _respond(self, part: str) -> bool:
        if not self._response_url:
            return False
        hook = WebhookClient(self._response_url, self._api.timeout, retry_handlers=[], logger=silent_logger())
        try:
            # Left out, `replace_original` defaults to replacing the message whose button was clicked.
            return hook.send_dict({**_ephemeral(part), "replace_original": False}).status_code == 200
        except (OSError, HTTPException):
            return False


def _ephemeral(part: str) -> Json:
    return {**sendable(part), "response_type": "ephemeral"}
