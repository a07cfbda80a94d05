"""Makes a page on its platform match what is stored. Each step is recorded, so that a retry carries on from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from handlers.core.chat import ChatError, Unavailable, Unreachable
from handlers.core.context import Services
from handlers.core.page_host import PageBlock, PageHost
from handlers.publishing.content import digest_of, emptied
from storage.pages import Page

_CLOCK_SKEW = timedelta(minutes=10)


def create_page(services: Services, host: PageHost, page: Page) -> str:
    """Create the page and return its ref. If an earlier try's reply was lost, the page that it made is used."""
    host.check()
    # Two people's roll-ups can have one title. The lock keeps one from taking the other's page before it is recorded.
    with services.db.alone(f"new page:{page.platform}:{page.title}"):
        with services.db.write() as store:
            taken = store.pages.refs_titled(page.title)
            store.pages.change(page.id, tried_at=page.tried_at or services.clock())
        found = host.find(page.title, page.tried_at - _CLOCK_SKEW) if page.tried_at else []
        ref = next((each for each in found if each not in taken), None) or host.create(page.title)
        with services.db.write() as store:
            store.pages.change(page.id, ref=ref)
    return ref


@dataclass(frozen=True)
class PageSync:
    """One update of a page that exists on its platform."""

    services: Services
    host: PageHost
    page: Page
    ref: str

    def run(self, blocks: Sequence[PageBlock], accounts: Mapping[str, str]) -> None:
        """Give the page these blocks and these readers. Former readers go first, so they never see the new words."""
        with self.services.db.read() as store:
            shares = store.pages.shares(self.page.id)
        try:
            for account in sorted(shares.keys() - accounts.keys()):
                self._unshare(account)
        except ChatError as error:
            if not isinstance(error, Unavailable):
                # Waiting will not remove this reader, so the words go instead.
                self._write(emptied(self.services.org.language))
            raise
        self._write(blocks)
        for account, person in accounts.items():
            if not shares.get(account):
                self._share(account, person)
        if self.page.url is None:
            self._record(url=self.host.link(self.ref))

    def _write(self, blocks: Sequence[PageBlock]) -> None:
        if (digest := digest_of(blocks)) != self.page.digest:
            self._record(digest=None)
            self.host.write(self.ref, blocks)
            self._record(digest=digest)

    def _share(self, account: str, person: str) -> None:
        # Recorded first: if the reply is lost, the access must still be taken away when the role ends.
        with self.services.db.write() as store:
            store.pages.keep_share(self.page.id, account, person, confirmed=False)
        try:
            self.host.share(self.ref, account)
        except Unreachable:
            return
        with self.services.db.write() as store:
            store.pages.keep_share(self.page.id, account, person, confirmed=True)

    def _unshare(self, account: str) -> None:
        # If the reply is lost and the role comes back, the access must be given again.
        with self.services.db.write() as store:
            store.pages.doubt_share(self.page.id, account)
        self.host.unshare(self.ref, account)
        with self.services.db.write() as store:
            store.pages.drop_share(self.page.id, account)

    def _record(self, **values: object) -> None:
        with self.services.db.write() as store:
            store.pages.change(self.page.id, **values)
