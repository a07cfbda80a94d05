"""A Friday that an upgrade interrupts: the database, and the messages that people still have open.

`python -m tests.storage.formats.unfinished` keeps one for each platform, named for the format. Run it when a format
is released, and leave the earlier files as they are.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fakes.feishu import FakeFeishu, tenant
from tests.fakes.slack import FakeSlack, workspace
from tests.office import REFLECTION, Office, ann_works

FOLDER = Path(__file__).parent / "fridays"
PLATFORMS = {"slack": FakeSlack, "feishu": FakeFeishu}


def work(office: Office) -> Office:
    ann_works(office.repo)
    office.commit("feat: add payout retries", author="Cy Park <cy@example.com>")
    office.commit("feat: add ledger export", author="Bo Chen <bo@example.com>")
    return office


def play(office: Office) -> None:
    """Ann has only to submit, Cy's report waits for Bo, and Bo has his own reflection's form open."""
    work(office).open().draft()
    assert office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit().closed
    assert office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit().closed
    office.draft(office.cy)
    office.finish(office.cy, "Retries need a budget before they need a queue.")
    office.draft(office.bo)
    office.bo.click("Add reflection")


def posted(fake, user):
    if fake.service == "slack":
        return [[each.id, each.kind, each.body] for each in fake.workspace.members[user].timeline]
    return [[each.id, each.kind, each.content] for each in fake.tenant.members[user].timeline]


def restore(office: Office, kept: Path) -> None:
    """Put the database and everyone's messages in place, with the bot still stopped."""
    with closing(sqlite3.connect(office.folder / "weekly-report.db")) as db:
        db.executescript(kept.with_suffix(".sql").read_text(encoding="utf-8"))
    fake = office.fake
    for user, messages in json.loads(kept.read_text(encoding="utf-8")).items():
        for ref, kind, content in messages:
            if fake.service == "slack":
                fake.workspace.members[user].timeline.append(workspace.Posted(ref, kind, content))
                continue
            member = fake.tenant.members[user]
            fake.tenant.messages[ref] = tenant.Posted(ref, kind, content, fake.tenant.now(), place=member)
            member.timeline.append(fake.tenant.messages[ref])
            while fake.tenant.new_id("om") < ref:
                continue


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, platform in PLATFORMS.items():
        with TemporaryDirectory() as folder, platform() as fake:
            with closing(Office(Path(folder), fake)) as office:
                play(office)
            messages = {user.id: posted(fake, user.id) for user in (office.ann, office.bo, office.cy)}
            with closing(sqlite3.connect(Path(folder) / "weekly-report.db")) as db:
                (version,) = db.execute("SELECT version_num FROM wr_version").fetchone()
                dump = "".join(f"{line}\n" for line in db.iterdump())
        (FOLDER / f"{version}-{name}.sql").write_text(dump, encoding="utf-8")
        (FOLDER / f"{version}-{name}.json").write_text(
            json.dumps(messages, ensure_ascii=False) + "\n", encoding="utf-8"
        )


if __name__ == "__main__":
    main()
