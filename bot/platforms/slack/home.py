"""The app's Home tab."""

import json
import logging

from bot.platforms.slack.api import Api
from bot.platforms.slack.elements import Json, context
from bot.platforms.slack.render import render
from handlers.core.chat import ChatError, Malformed, TooLarge
from handlers.core.messages import Message

log = logging.getLogger(__name__)

_MOST_BLOCKS = 100
_MOST_BYTES = 100_000
_THE_REST = "… /weekly-report status"


def publish(api: Api, user: str, *messages: Message) -> bool:
    """Show the messages one below the other, and say whether Slack took them."""
    try:
        try:
            api.views_publish(user_id=user, view=_view(messages, bare=False))
        except (Malformed, TooLarge):
            api.views_publish(user_id=user, view=_view(messages, bare=True))
    except ChatError as error:
        log.warning("A home page could not be shown: %s", error)
        return False
    return True


def _view(messages: tuple[Message, ...], *, bare: bool) -> Json:
    """Return the Home view.

    It has no second page, so one that is too long ends with the command that shows the rest.
    """
    blocks: list[Json] = []
    for message in messages:
        blocks += [{"type": "divider"}] if blocks else []
        blocks += [block for part in render(message, bare=bare) for block in json.loads(part)["blocks"]]
    shown: list[Json] = []
    size = 0
    for block in blocks:
        size += len(json.dumps(block))
        if len(shown) == _MOST_BLOCKS - 1 or size > _MOST_BYTES:
            shown.append(context(_THE_REST))
            break
        shown.append(block)
    return {"type": "home", "blocks": shown}
