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
"""Look-ups for each page of the member list. Its rate limit is a fifth of theirs, so reading it delays nobody."""
_SLACKBOT = "USLACKBOT"
"""Slack does not mark its own bot as one."""
_LANGUAGES: dict[str, Language] = {"en": "en", "zh": "zh"}


@dataclass(frozen=True)
class _Workspace:
    """The workspace that the bot is installed in, and on Enterprise Grid its organisation."""

    team: str
    enterprise: str | None

    def has_as_member(self, user: Json) -> bool:
        """Return False for a guest, and for someone whom Slack Connect brings in from another organisation."""
        if user.get("is_restricted") or user.get("is_ultra_restricted") or user.get("is_stranger"):
            return False
        enterprise = (user.get("enterprise_user") or {}).get("enterprise_id") or user.get("enterprise_id")
        return not {user.get("team_id"), enterprise}.isdisjoint({self.team, self.enterprise} - {None})


@dataclass
class _Cache:
    """What has been learnt about users since `since`, and how far the member list has been read."""

    since: datetime
    profiles: dict[str, Profile] = field(default_factory=dict)
    """Only active people are kept, so that nobody is taken for deactivated on an old answer."""
    accounts: dict[str, str] = field(default_factory=dict)
    """User ids, by e-mail address."""
    look_ups: int = 0
    cursor: str | None = ""
    """The next page of the member list, or None once the list has ended."""

    def add(self, user: Json, workspace: _Workspace) -> Profile | None:
        profile = _profile(user, workspace)
        if profile is None:
            self.profiles.pop(user["id"], None)
            return None
        self.profiles[user["id"]] = profile
        if profile.email:
            self.accounts[profile.email.lower()] = user["id"]
        return profile


class Directory:
    """Looks up profiles and accounts.

    Batch work may get an answer that is an hour old; other callers get a fresh one.
    """

    def __init__(self, api: Api, clock: Callable[[], datetime]) -> None:
        self._api, self._clock = api, clock
        self._cache = _Cache(clock())
        self._paging = Lock()

    def profile(self, account: str) -> Profile | None:
        """Return a person's profile, or None for an account that is deactivated or is not a person's."""
        cache = self._current_cache()
        if in_a_batch() and (listed := cache.profiles.get(account)):
            return listed
        self._count_look_up(cache)
        return cache.add(self._api.users_info(user=account, include_locale=True)["user"], self._workspace)

    def account(self, email: str) -> str | None:
        """Return the id of the active user who has confirmed this address, or None."""
        cache = self._current_cache()
        if in_a_batch() and (listed := cache.accounts.get(email.lower())) in cache.profiles:
            return listed
        self._count_look_up(cache)
        try:
            user = self._api.users_lookupByEmail(email=email)["user"]
        except Unreachable:
            return None
        return str(user["id"]) if _email_is_confirmed(user) and not user.get("deleted") else None

    @cached_property
    def _workspace(self) -> _Workspace:
        answer = self._api.auth_test()
        return _Workspace(answer["team_id"], answer.get("enterprise_id"))

    def _current_cache(self) -> _Cache:
        if self._clock() - self._cache.since >= _KEPT_FOR:
            self._cache = _Cache(self._clock())
        return self._cache

    def _count_look_up(self, cache: _Cache) -> None:
        """Count a batch's look-up.

        Once there are many, read a page of the member list after every few, to fill the cache.
        """
        if not in_a_batch():
            return
        with self._paging:
            cache.look_ups += 1
            if cache.cursor is not None and cache.look_ups >= _FEW and cache.look_ups % _PAGE_EVERY == 0:
                self._read_page(cache)

    def _read_page(self, cache: _Cache) -> None:
        try:
            workspace = self._workspace
            page = self._api.users_list(limit=200, cursor=cache.cursor or None, include_locale=True)
        except ChatError as error:
            log.warning("A page of the workspace's members was not read: %s", error)
            return
        for user in page["members"]:
            cache.add(user, workspace)
        cache.cursor = (page["response_metadata"] or {}).get("next_cursor") or None


def _profile(user: Json, workspace: _Workspace) -> Profile | None:
    if user.get("deleted") or user.get("is_bot") or user["id"] == _SLACKBOT:
        return None
    details = user.get("profile", {})
    email, is_confirmed = details.get("email") or None, _email_is_confirmed(user)
    return Profile(
        name=details.get("real_name") or details.get("display_name") or user.get("name") or user["id"],
        email=email if is_confirmed else None,
        zone=user.get("tz") or None,
        language=_LANGUAGES.get((user.get("locale") or "").partition("-")[0]),
        guest=not workspace.has_as_member(user),
        unconfirmed_email=None if is_confirmed else email,
    )


def _email_is_confirmed(user: Json) -> bool:
    return user.get("is_email_confirmed") is not False
