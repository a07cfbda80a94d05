"""The SDK's Web API client, set up so that it never retries, never logs and fails only with a ChatError."""

import logging
from collections.abc import Callable
from http.client import HTTPException, InvalidURL
from typing import Any

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError, SlackRequestError
from slack_sdk.web import SlackResponse

from bot.platforms.slack.errors import BOT_TOKEN, MISSING_SCOPE, NO_ANSWER, WRONG_ADDRESS, Token, header, refusal
from handlers.core.chat import Misconfigured, Unavailable

SCOPES = (
    "channels:history",
    "channels:read",
    "chat:write",
    "commands",
    "groups:history",
    "groups:read",
    "im:history",
    "im:write",
    "users:read",
    "users:read.email",
)
PAGE_SCOPES = ("canvases:write", "files:read")
"""Only publishing needs these, so the bot starts without them."""
JOIN_SCOPE = "channels:join"
"""Only `init` needs this, and without it asks for an invitation."""


def silent_logger() -> logging.Logger:
    """Return a logger that drops everything. The SDK's own lines quote people's text, tokens and socket addresses."""
    logger = logging.Logger("slack", logging.CRITICAL + 1)
    logger.disabled = True
    return logger


class Api(WebClient):
    """The Web API client for one token. `pace` is called before each call, to keep to the rate limits."""

    def __init__(
        self,
        token: str,
        api_url: str,
        *,
        timeout: int = 15,
        kind: Token = BOT_TOKEN,
        pace: Callable[[str], None] | None = None,
    ) -> None:
        # The default retry handler resends after a dropped connection, which posts a message twice.
        super().__init__(token, api_url, timeout, retry_handlers=[], logger=silent_logger())
        self._kind, self._pace = kind, pace

    def api_call(self, api_method: str, **arguments: Any) -> SlackResponse:
        self._kind.check(self.token or "")
        if self._pace:
            self._pace(api_method)
        # The SDK's exceptions quote the request or the response, so none is kept as a cause.
        try:
            return super().api_call(api_method, **arguments)
        except SlackApiError as error:
            raise refusal(error.response, self._kind, api_method) from None
        except (SlackRequestError, InvalidURL, ValueError):
            raise Misconfigured(WRONG_ADDRESS) from None
        except (OSError, HTTPException):
            raise Unavailable(NO_ANSWER) from None

    def granted(self) -> set[str] | None:
        """Check the bot token and return its scopes, or None if a proxy has dropped the header that lists them."""
        listed = header(self.auth_test(), "x-oauth-scopes")
        return None if listed is None else set(listed.replace(" ", "").split(","))

    def check(self) -> None:
        """Raise ChatError unless the bot token works and the app was installed with every scope."""
        granted = self.granted()
        if granted is not None and (missing := set(SCOPES) - granted):
            raise Misconfigured(MISSING_SCOPE.fill(needed=sorted(missing)))
