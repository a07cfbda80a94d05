"""Writes and restores the kept files: a database as SQL text, and beside it what the chat platform held."""

import json
import re
import sqlite3
import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

from tests.fakes.feishu import documents, tenant
from tests.fakes.pages import HostedPage
from tests.fakes.slack import workspace
from tests.office import ROOT, Office

_LOCAL_PATH = re.compile(rf"(?<![\w.-])(?:/(?:tmp|var|home|root|Users)|{re.escape(str(ROOT))})/[\w./-]*")


def local_paths(text: str) -> list[str]:
    return _LOCAL_PATH.findall(text)


def connect(office: Office) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(office.folder / "weekly-report.db"))


def label(office: Office) -> str:
    """Return the name of the office's format, followed by the command's argument if it has one.

    A release that adds a kind of job and keeps the format gives a letter, so `0007b` leaves `0007` as it is.
    """
    with connect(office) as db:
        (version,) = db.execute("SELECT version_num FROM wr_version").fetchone()
    return version + "".join(sys.argv[1:])


def write(file: Path, text: str) -> None:
    assert not local_paths(text), local_paths(text)
    file.parent.mkdir(exist_ok=True)
    file.write_text(text, encoding="utf-8")


def keep_database(office: Office, file: Path) -> None:
    with connect(office) as db:
        text = "".join(f"{line}\n" for line in db.iterdump())
    assert office.folder.name not in text
    write(file.with_suffix(".sql"), text)


def keep(office: Office, file: Path) -> None:
    """Keep the stopped bot's database, everyone's messages by their account, and the published pages."""
    keep_database(office, file)
    if office.fake.service == "slack":
        members = office.fake.workspace.members.values()
        held = {user.id: [[each.id, each.kind, each.body] for each in user.timeline] for user in members}
    else:
        members = office.fake.tenant.members.values()
        held = {user.id: [[each.id, each.kind, each.content] for each in user.timeline] for user in members}
    held["pages"] = [asdict(page) for page in office.fake.pages.values()]
    write(file.with_suffix(".json"), json.dumps(held, ensure_ascii=False, default=sorted) + "\n")


def restore(office: Office, kept: Path) -> None:
    """Put back what `keep` kept, with the bot still stopped."""
    with connect(office) as db:
        db.executescript(kept.with_suffix(".sql").read_text(encoding="utf-8"))
    held = json.loads(kept.read_text(encoding="utf-8"))
    pages = [each | {"readers": set(each["readers"])} for each in held.pop("pages", ())]
    if office.fake.service == "slack":
        _restore_slack(office.fake.workspace, held, pages)
    else:
        _restore_feishu(office.fake.tenant, held, pages)


def _restore_slack(slack: workspace.Workspace, messages: dict, pages: list[dict]) -> None:
    for user, timeline in messages.items():
        for ref, kind, body in timeline:
            slack.members[user].timeline.append(workspace.Posted(ref, kind, body))
            slack.continue_after(ref)
    for page in pages:
        slack.pages[page["id"]] = HostedPage(**page)
        while slack.new_id("F") < page["id"]:
            continue


def _restore_feishu(feishu: tenant.Tenant, messages: dict, pages: list[dict]) -> None:
    for user, timeline in messages.items():
        for ref, kind, content in timeline:
            feishu.messages[ref] = tenant.Posted(ref, kind, content, feishu.now(), place=feishu.members[user])
            feishu.members[user].timeline.append(feishu.messages[ref])
            while feishu.new_id("om") < ref:
                continue
    feishu.pages |= {page["id"]: documents.Document(**page) for page in pages}
