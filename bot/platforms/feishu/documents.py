"""Published pages as documents in the app's own Drive. A ref is the document's id."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from urllib.parse import quote

from bot.platforms.feishu.document_blocks import requests_for
from bot.platforms.feishu.elements import Json
from bot.platforms.feishu.errors import as_chat_errors
from handlers.core.chat import Misconfigured, Unavailable, Unreachable
from handlers.core.page_host import PageBlock, PageGone
from pipeline.clients.feishu import NO_SUCH_PERSON, Failure, FeishuClient, FeishuError
from pipeline.language.text import Text

_SCOPES = {
    "docx:document": (),
    "docs:permission.member:create": ("docs:permission.member", "drive:drive"),
    "docs:permission.member:delete": ("drive:drive",),
    "space:document:retrieve": ("drive:drive", "drive:drive:readonly"),
}
"""What publishing needs, each with the wider scopes that include it."""
_DOCX = {"type": "docx"}
_PRIVATE = {
    "link_share_entity": "closed",
    "external_access_entity": "closed",
    "manage_collaborator_entity": "collaborator_full_access",
}
_DELETED = (1770002, 1770003, 1063005)
_UNKNOWN_MEMBER, _NOT_ALLOWED = 1063001, 1063003
_DENIED = (1063002, _NOT_ALLOWED, 1063004)

_LACKS = Text(
    "the Feishu app lacks {scopes}; add that under Permissions & Scopes and publish a new version",
    "飞书应用缺少 {scopes} 权限，请在“权限管理”中开通并发布新版本",
)
_REFUSED = Text(
    "Feishu does not let the app change this document or its sharing ({code}); ask a Feishu admin to allow it",
    "飞书不允许应用修改这篇文档或它的分享设置（{code}），请联系飞书管理员开通",
)
_GONE = Text("the Feishu document has been deleted", "这篇飞书文档已被删除")
_NOT_LISTED = Text("Feishu does not list the new document yet; try again shortly", "飞书还没有列出新文档，请稍后重试")


def missing_scopes(granted: Collection[str]) -> list[str]:
    """Return the scopes that an app with these still needs in order to publish."""
    return [scope for scope, wider in _SCOPES.items() if {scope, *wider}.isdisjoint(granted)]


class Documents:
    """The `PageHost` for Feishu and Lark."""

    def __init__(self, client: FeishuClient, granted: Callable[[], Collection[str] | None]) -> None:
        self._client, self._granted = client, granted

    def check(self) -> None:
        granted = self._granted()
        if granted is not None and (missing := missing_scopes(granted)):
            raise Misconfigured(_LACKS.fill(scopes=missing))

    def create(self, title: str) -> str:
        with _document_errors():
            return str(
                self._client.call("POST", "/docx/v1/documents", body={"title": title})["document"]["document_id"]
            )

    def find(self, title: str, since: datetime) -> list[str]:
        recent = (each for each in self._files() if int(each["created_time"]) >= since.timestamp())
        return [each["token"] for each in recent if each["name"] == title]

    def link(self, ref: str) -> str:
        """Return the address that Drive lists, which has the tenant's own host."""
        for each in self._files():
            if each["token"] == ref:
                return str(each["url"])
        raise Unavailable(_NOT_LISTED)

    def write(self, ref: str, blocks: Sequence[PageBlock]) -> None:
        """Add the new blocks, then delete all that was there before, which may include half of an earlier try."""
        root = f"/docx/v1/documents/{ref}/blocks/{ref}"
        with _document_errors():
            # A tenant's default can let everyone who has a new document's link read it.
            self._client.call("PATCH", f"/drive/v2/permissions/{ref}/public", _DOCX, _PRIVATE)
            old = len(self._client.call("GET", root)["block"].get("children") or ())
            for body in requests_for(blocks):
                self._client.call("POST", f"{root}/descendant", body=body)
            if old:
                self._client.call("DELETE", f"{root}/children/batch_delete", body={"start_index": 0, "end_index": old})

    def share(self, ref: str, account: str) -> None:
        member = {"member_type": "openid", "member_id": account, "perm": "view"}
        with _document_errors(of_the_member=(_UNKNOWN_MEMBER, _NOT_ALLOWED)):
            self._client.call("POST", f"/drive/v1/permissions/{ref}/members", _DOCX, member)

    def unshare(self, ref: str, account: str) -> None:
        path = f"/drive/v1/permissions/{ref}/members/{quote(account, safe='')}"
        with suppress(Unreachable), _document_errors(of_the_member=(_UNKNOWN_MEMBER,)):
            self._client.call("DELETE", path, _DOCX | {"member_type": "openid"})

    def _files(self) -> Iterator[Json]:
        query = {"order_by": "CreatedTime", "direction": "DESC"}
        with _document_errors():
            yield from self._client.items("GET", "/drive/v1/files", query, under="files")


@contextmanager
def _document_errors(of_the_member: Collection[int] = ()) -> Iterator[None]:
    """Raise Feishu's errors as chat errors. The codes `of_the_member` concern the account rather than the document."""
    with as_chat_errors():
        try:
            yield
        except FeishuError as error:
            if error.code in _DELETED:
                raise PageGone(_GONE) from None
            if error.code in of_the_member:
                raise Unreachable(NO_SUCH_PERSON) from None
            if error.code in _DENIED or error.failure in (Failure.DENIED, Failure.NOT_FOUND):
                raise Misconfigured(_REFUSED.fill(code=error.code)) from None
            raise
