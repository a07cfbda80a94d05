"""HTTP mode: Slack posts commands, clicks and events to one signed route."""

import logging
from collections.abc import Mapping

from fastapi import APIRouter, Response
from slack_bolt import BoltRequest
from slack_sdk.signature import SignatureVerifier

from bot.platforms.slack.listeners import build_app
from bot.server.web import webhook
from handlers.core.intents import Handle

log = logging.getLogger(__name__)

PATH = "/slack/events"


def router(bot_token: str, signing_secret: str, api_url: str, handle: Handle) -> APIRouter:
    app, verifier = build_app(bot_token, api_url, handle), SignatureVerifier(signing_secret)

    def answer(headers: Mapping[str, str], body: bytes) -> Response:
        # The SDK's check includes the replay window of five minutes.
        if not verifier.is_valid_request(body, headers):
            log.warning(
                "A request to %s was refused. If Slack sent it, check SLACK_SIGNING_SECRET and the clock.", PATH
            )
            return Response(status_code=401)
        response = app.dispatch(BoltRequest(body=body.decode(), headers=dict(headers)))
        return Response(response.body, response.status, response.first_headers_without_set_cookie())

    return webhook(PATH, answer)
