"""Who is who in the workspace. Slack answers 100 look-ups a minute, and a large company's Friday needs thousands."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from threading import Lock

from bot.platforms.slack.api import Api
from bot.platforms.slack.elements import Json
from handlers.core.chat import ChatError, Profile, Unreachable
from pipeline.batching import in_a_batch
from pipeline.language.text import Language

log = logging.getLogger(__name__)

_KEPT_FOR = timedelta(hours=1)
_FEW = 50
"""With fewer look-ups than this in an hour, the workspace is never listed."""
_PAGE_EVERY = 5
"""The list's limit is a fifth of the look-ups', so reading it on the side delays nobody, however long it is."""
_SLACKBOT = "USLACKBOT"
"""Slack does not mark its own bot as one."""
_LANGUAGES: dict[str, Language] = {"en": "en", "zh": "zh"}


@dataclass(frozen=True)
class _Home:
    """The workspace that the bot is installed in, and on Enterprise Grid its organisation."""

    team: str
    enterprise: str | None

    def has_as_member(self, user: Json) -> bool:
        """False for a guest, and for someone whom Slack Connect brings in from another organisation."""
        if user.get("is_restricted") or user.get("is_ultra_restricted") or user.get("is_stranger"):
            return False
        enterprise = (user.get("enterprise_user") or {}).get("enterprise_id") or user.get("enterprise_id")
        return not {user.get("team_id"), enterprise}.isdisjoint({self.team, self.enterprise} - {None})


@dataclass
class _Known:
    since: datetime
    profiles: dict[str, Profile] = field(default_factory=dict)
    """Of active people only: nobody is given up on an old answer."""
    accounts: dict[str, str] = field(default_factory=dict)
    """By e-mail address."""
    look_ups: int = 0
    cursor: str | None = ""
    """None once the list has ended."""

    def learn(self, user: Json, home: _Home) -> Profile | None:
        profile = _profile(user, home)
        if profile is None:
            self.profiles.pop(user["id"], None)
            return None
        self.profiles[user["id"]] = profile
        if profile.email:
            self.accounts[profile.email.lower()] = user["id"]
        return profile


class Directory:
    """Scheduled work may get an answer that is an hour old. Whoever is waiting gets Slack's own."""

    def __init__(self, api: Api, clock: Callable[[], datetime]) -> None:
        self._api, self._clock = api, clock
        self._known = _Known(clock())
        self._paging = Lock()

    def profile(self, account: str) -> Profile | None:
        """None for an account that is deactivated, or is not a person's."""
        known = self._recent()
        if in_a_batch() and (listed := known.profiles.get(account)):
            return listed
        self._count(known)
        return known.learn(self._api.users_info(user=account, include_locale=True)["user"], self._home)

    def account(self, email: str) -> str | None:
        known = self._recent()
        if in_a_batch() and (listed := known.accounts.get(email.lower())) in known.profiles:
            return listed
        self._count(known)
        try:
            user = self._api.users_lookupByEmail(email=email)["user"]
        except Unreachable:
            return None
        return str(user["id"]) if _vouched_for(user) and not user.get("deleted") else None

    @cached_property
    def _home(self) -> _Home:
        answer = self._api.auth_test()
        return _Home(answer["team_id"], answer.get("enterprise_id"))

    def _recent(self) -> _Known:
        if self._clock() - self._known.since >= _KEPT_FOR:
            self._known = _Known(self._clock())
        return self._known

    def _count(self, known: _Known) -> None:
        if not in_a_batch():
            return
        with self._paging:
            known.look_ups += 1
            if known.cursor is not None and known.look_ups >= _FEW and known.look_ups % _PAGE_EVERY == 0:
                self._read_page(known)

    def _read_page(self, known: _Known) -> None:
        try:
            home = self._home
            page = self._api.users_list(limit=200, cursor=known.cursor or None, include_locale=True)
        except ChatError as error:
            log.warning("A page of the workspace's members was not read: %s", error)
            return
        for user in page["members"]:
            known.learn(user, home)
        known.cursor = (page["response_metadata"] or {}).get("next_cursor") or None


def _profile(user: Json, home: _Home) -> Profile | None:
    if user.get("deleted") or user.get("is_bot") or user["id"] == _SLACKBOT:
        return None
    details = user.get("profile", {})
    return Profile(
        name=details.get("real_name") or details.get("display_name") or user.get("name") or user["id"],
        email=details.get("email") or None if _vouched_for(user) else None,
        zone=user.get("tz") or None,
        language=_LANGUAGES.get((user.get("locale") or "").partition("-")[0]),
        guest=not home.has_as_member(user),
    )


def _vouched_for(user: Json) -> bool:
    return user.get("is_email_confirmed") is not False
