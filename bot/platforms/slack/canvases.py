"""Published pages as standalone canvases, which the bot owns. A ref is the canvas's file id."""

import html
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count

from bot.platforms.slack.api import PAGE_SCOPES, Api
from bot.platforms.slack.canvas_markdown import markdown
from bot.platforms.slack.errors import FAILED, MISSING_SCOPE, NO_SUCH_PERSON
from handlers.core.chat import Misconfigured, Unavailable, Unreachable
from handlers.core.page_host import PageBlock

_NOT_UPDATED = "failed_to_update_user_ids"


class Canvases:
    """The `PageHost` for Slack."""

    def __init__(self, api: Api) -> None:
        self._api = api

    def check(self) -> None:
        granted = self._api.granted()
        if granted is not None and (missing := set(PAGE_SCOPES) - granted):
            raise Misconfigured(MISSING_SCOPE.fill(needed=sorted(missing)))

    def create(self, title: str) -> str:
        return str(self._api.canvases_create(title=title, document_content=_content("…"))["canvas_id"])

    def find(self, title: str, since: datetime) -> list[str]:
        bot, found = self._api.auth_test()["user_id"], list[str]()
        for number in count(1):
            page = self._api.files_list(types="canvas", user=bot, ts_from=str(int(since.timestamp())), page=number)
            found += [each["id"] for each in page["files"] if html.unescape(each.get("title", "")) == title]
            if number >= (page["paging"] or {}).get("pages", 1):
                break
        return found

    def link(self, ref: str) -> str:
        return str(self._api.files_info(file=ref)["file"]["permalink"])

    def write(self, ref: str, blocks: Sequence[PageBlock]) -> None:
        # With no section named, `replace` applies to the whole canvas.
        change = {"operation": "replace", "document_content": _content(markdown(blocks))}
        self._api.canvases_edit(canvas_id=ref, changes=[change])

    def share(self, ref: str, account: str) -> None:
        if self._api.canvases_access_set(canvas_id=ref, access_level="read", user_ids=[account])[_NOT_UPDATED]:
            raise Unreachable(NO_SUCH_PERSON)

    def unshare(self, ref: str, account: str) -> None:
        with suppress(Unreachable):
            if self._api.canvases_access_delete(canvas_id=ref, user_ids=[account])[_NOT_UPDATED]:
                raise Unavailable(FAILED.fill(code=_NOT_UPDATED))


def _content(text: str) -> dict[str, str]:
    return {"type": "markdown", "markdown": text}
