"""A folder of meeting notes."""

import shutil

from pipeline.domain.people import Account
from tests.fakes.sources import Setup, Trait


class Notes(Setup):
    type = "notes"
    lacks = frozenset({Trait.NETWORK, Trait.TOKEN})
    ann = Account.called("Ann Li")

    def __init__(self, folder):
        super().__init__(folder / "minutes")
        self.folder.mkdir()
        (self.folder / "2026-01-07.md").write_text("We chose the ledger's name.\n")

    def settings(self):
        return {"path": self.folder}

    def add_work(self, count):
        bullets = "".join(f"- Fixed bug {number}\n" for number in range(count))
        (self.folder / "2026-04-08.md").write_text(f"## Ann Li\n{bullets}")

    def remove(self):
        shutil.rmtree(self.folder)

    def damage(self):
        (self.folder / "2026-01-07.md").unlink()
        (self.folder / "2026-04-08.md").write_bytes(b"\xff\xfe\x81")
