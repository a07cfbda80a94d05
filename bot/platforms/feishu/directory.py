"""Who is who in the tenant. Feishu looks up no enterprise mailbox, so those are found by listing the directory."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, timedelta
from threading import Lock
from urllib.parse import quote

from bot.platforms.feishu.elements import Json
from bot.platforms.feishu.errors import as_chat_errors
from handlers.core.chat import Profile, ProfileHidden, Unreachable
from pipeline.clients.feishu import NO_SUCH_PERSON, FeishuClient

_BY_OPEN_ID = {"user_id_type": "open_id"}
_PAGED = {**_BY_OPEN_ID, "department_id_type": "open_department_id", "page_size": "50"}
_ROOT = "0"
_KEPT_FOR = timedelta(hours=1)


class Directory:
    """Looks up people's profiles and accounts."""

    def __init__(self, client: FeishuClient, clock: Callable[[], datetime]) -> None:
        self._client, self._clock = client, clock
        self._listing = Lock()
        self._mailboxes: dict[str, str] = {}
        self._listed_at: datetime | None = None

    def profile(self, account: str) -> Profile:
        """Return a person's name and addresses. Feishu tells an app neither their time zone nor their language."""
        user = self._user(account)
        if _has_left(user):
            raise Unreachable(NO_SUCH_PERSON)
        email, other = [*filter(None, (user.get("enterprise_email"), user.get("email"))), None, None][:2]
        return Profile(user.get("name") or account, email, other_email=other)

    def account(self, email: str) -> str | None:
        """Return the open id of the active person with this address, or None."""
        with as_chat_errors():
            found = self._client.call("POST", "/contact/v3/users/batch_get_id", _BY_OPEN_ID, {"emails": [email]})
        for user in found.get("user_list") or ():
            if user.get("user_id") and not _has_left(user):
                return str(user["user_id"])
        return self._enterprise_mailboxes().get(email.lower())

    def _enterprise_mailboxes(self) -> dict[str, str]:
        """Return the open id for each enterprise mailbox, from a listing that is at most an hour old."""
        with self._listing:
            if self._listed_at is None or self._clock() - self._listed_at >= _KEPT_FOR:
                users = (each for each in self._everyone() if each.get("enterprise_email") and not _has_left(each))
                self._mailboxes = {each["enterprise_email"].lower(): each["open_id"] for each in users}
                self._listed_at = self._clock()
            return self._mailboxes

    def _everyone(self) -> Iterator[Json]:
        """Yield everyone in the app's contacts range. Only a range of all members lets the root department be read."""
        try:
            departments, users = [_ROOT, *self._departments_under(_ROOT)], []
        except ProfileHidden:
            granted, users = self._granted("department_ids"), self._granted("user_ids")
            departments = [*granted, *(each for top in granted for each in self._departments_under(top))]
        for department in dict.fromkeys(departments):
            yield from self._items("/contact/v3/users/find_by_department", {"department_id": department})
        for account in users:
            with suppress(ProfileHidden, Unreachable):
                yield self._user(account)

    def _granted(self, kind: str) -> list[str]:
        with as_chat_errors():
            return [str(each) for each in self._client.items("GET", "/contact/v3/scopes", _PAGED, under=kind)]

    def _departments_under(self, department: str) -> list[str]:
        path = f"/contact/v3/departments/{quote(department, safe='')}/children"
        return [each["open_department_id"] for each in self._items(path, {"fetch_child": "true"})]

    def _items(self, path: str, query: dict[str, str]) -> list[Json]:
        with as_chat_errors():
            return list(self._client.items("GET", path, _PAGED | query))

    def _user(self, account: str) -> Json:
        with as_chat_errors():
            user: Json = self._client.call("GET", f"/contact/v3/users/{quote(account, safe='')}", _BY_OPEN_ID)["user"]
        return user


def _has_left(user: Json) -> bool:
    return any((user.get("status") or {}).get(flag) for flag in ("is_resigned", "is_frozen", "is_exited"))
