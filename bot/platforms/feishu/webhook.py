"""HTTP mode: Feishu posts events and callbacks, encrypted and signed, to one route.

The SDK's own handler is not used: it has no replay window, and it fails on lower-case header names.
"""

import base64
import hashlib
import hmac
import json
import logging
import time
from collections.abc import Mapping

from Crypto.Cipher import AES
from Crypto.Util.Padding import unpad
from fastapi import APIRouter, Response

from bot.platforms.feishu.elements import Json
from bot.platforms.feishu.listeners import Receive
from bot.server.web import webhook
from pipeline.clients.feishu import serialise

log = logging.getLogger(__name__)

PATH = "/feishu/events"
_REPLAY_WINDOW = 300
"""Seconds. Within it, a repeat is known by its id."""


class _Refused(Exception):
    """A request that failed verification. The message names what the admin should check."""


def router(encrypt_key: str, verification_token: str, receive: Receive) -> APIRouter:
    def answer(headers: Mapping[str, str], body: bytes) -> Response:
        try:
            payload = _verified_payload(headers, body, encrypt_key, verification_token)
        except _Refused as refusal:
            # Every refusal looks the same from outside, so that none tells how far the decryption got.
            log.warning("A request to %s was refused. If Feishu sent it, check %s.", PATH, refusal)
            return Response(status_code=401)
        reply = {"challenge": payload.get("challenge")} if _is_challenge(payload) else receive(payload)
        return Response(serialise(reply or {}), 500 if reply is None else 200, media_type="application/json")

    return webhook(PATH, answer)


def _verified_payload(headers: Mapping[str, str], body: bytes, encrypt_key: str, verification_token: str) -> Json:
    """Decrypt a request and return its payload. Raise _Refused if its key, token, signature or time is wrong."""
    stamp, nonce = headers.get("x-lark-request-timestamp", ""), headers.get("x-lark-request-nonce", "")
    signature = hashlib.sha256((stamp + nonce + encrypt_key).encode() + body).hexdigest()
    try:
        encrypted = base64.b64decode(json.loads(body)["encrypt"])
        cipher = AES.new(hashlib.sha256(encrypt_key.encode()).digest(), AES.MODE_CBC, encrypted[: AES.block_size])
        payload: Json = json.loads(unpad(cipher.decrypt(encrypted[AES.block_size :]), AES.block_size))
        header = payload.get("header") or payload
        token = str(header.get("token"))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise _Refused("FEISHU_ENCRYPT_KEY") from None
    if not _same(token, verification_token):
        raise _Refused("FEISHU_VERIFICATION_TOKEN")
    # Feishu does not sign the check of a new address, which changes nothing.
    if _is_challenge(payload):
        return payload
    if not _same(headers.get("x-lark-signature", ""), signature):
        raise _Refused("that the proxy passes on the body and the X-Lark headers unchanged")
    # The header's format is not documented. Seconds, milliseconds and microseconds all begin with the same ten digits.
    sent_at = (stamp if stamp.isdecimal() else str(header.get("create_time")))[:10]
    if not sent_at.isdecimal() or abs(time.time() - int(sent_at)) > _REPLAY_WINDOW:
        raise _Refused("this machine's clock")
    return payload


def _is_challenge(payload: Json) -> bool:
    return payload.get("type") == "url_verification"


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
