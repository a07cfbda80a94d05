"""A clone on this machine. Fetching has tests of its own."""

import os
import shutil

from pipeline.domain.people import Account
from tests.fakes.repo import Repo
from tests.fakes.sources import LONG_AGO, MIDWEEK, Setup, Trait


class GitSetup(Setup):
    type = "git"
    lacks = frozenset({Trait.NETWORK, Trait.TOKEN})
    ann = Account.email("ann@example.com")

    def __init__(self, folder):
        super().__init__(folder)
        self.repo = Repo(folder / "payments")
        self.repo.commit("Start the ledger", at=LONG_AGO)

    def settings(self):
        return {"path": self.repo.path}

    def environ(self):
        return {"PATH": os.environ["PATH"]}

    def add_work(self, count):
        self.repo.commit_many((f"Add rule {number}" for number in range(count)), at=MIDWEEK)

    def remove(self):
        shutil.rmtree(self.repo.path)

    def damage(self):
        head = self.repo.head
        (self.repo.path / ".git/objects" / head[:2] / head[2:]).unlink()
