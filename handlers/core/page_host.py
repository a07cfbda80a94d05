"""What publishing needs from a platform that has pages: Slack's canvases, Feishu's documents. Only jobs call it."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from handlers.core.chat import ChatError
from handlers.core.messages import Paragraph, Section

PageBlock = Paragraph | Section


class PageGone(ChatError):
    """The page has been deleted on its platform."""


class PageHost(Protocol):
    """The operations on pages. They raise ChatError, and all but `create` can be repeated without harm."""

    def check(self) -> None:
        """Raise Misconfigured if the app is known to lack a scope that any of the operations needs."""

    def create(self, title: str) -> str:
        """Create an empty page and return its ref."""

    def find(self, title: str, since: datetime) -> list[str]:
        """Return the refs of the pages with this title that the bot has created since then."""

    def link(self, ref: str) -> str: ...

    def write(self, ref: str, blocks: Sequence[PageBlock]) -> None:
        """Replace all that the page holds. Only those whom it is shared with can then read it."""

    def share(self, ref: str, account: str) -> None:
        """Let the account read the page, or raise Unreachable if the platform does not allow that."""

    def unshare(self, ref: str, account: str) -> None:
        """Take the account's access away. One that has none is no error."""
