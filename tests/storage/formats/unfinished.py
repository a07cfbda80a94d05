"""A Friday that an upgrade interrupts: the database, and the messages that people still have open.

`python -m tests.storage.formats.unfinished` keeps one for each platform, named for the format. Run it when a format
is released, and leave the earlier files as they are.
"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, REFLECTION, TEAM, Office, ann_works
from tests.storage.formats import files, ledger, names

FOLDER = Path(__file__).parent / "fridays"
PLATFORMS = {"slack": FakeSlack, "feishu": FakeFeishu}
SETTINGS = {"people": PEOPLE + ledger.PEOPLE, "team": TEAM + ledger.TEAMS, "top": 'admins = ["hal"]'}


def work(office: Office) -> Office:
    ann_works(office.repo)
    office.commit("feat: add payout retries", author="Cy Park <cy@example.com>")
    office.commit("feat: add ledger export", author="Bo Chen <bo@example.com>")
    return office


def play(office: Office) -> None:
    """Ann has only to submit, Cy's report waits for Bo, and Bo has his own reflection's form open."""
    people = ledger.arrive(work(office))
    office.open(**SETTINGS).draft()
    assert office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit().closed
    assert office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit().closed
    office.draft(office.cy)
    office.finish(office.cy, "Retries need a budget before they need a queue.")
    office.draft(office.bo)
    office.bo.click("Add reflection")
    ledger.play(office, people)


def main() -> None:
    for name, platform in PLATFORMS.items():
        with TemporaryDirectory() as folder, platform() as fake:
            with closing(Office(Path(folder), fake)) as office:
                play(office)
            files.keep(office, FOLDER / f"{files.label(office)}-{name}")
            names.keep(files.label(office))


if __name__ == "__main__":
    main()
