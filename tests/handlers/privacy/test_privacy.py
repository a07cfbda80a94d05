"""Tokens, export and erasure, as people meet them in chat."""

import re

from handlers.privacy.erasing import erase
from pipeline.domain.report import State
from storage.personal_data import ERASED
from tests.office import TEAM, ann_works


def test_a_token_is_shown_once_and_stored_nowhere(office, caplog):
    caplog.set_level("INFO")
    office.ann.command("token new laptop")
    office.ann.told("The API is off")
    office.ann.command("export")
    office.ann.told("weekly-report export --person ann")
    with office.services.db.write() as store:
        store.tokens.announce(["https://reports.example.com"])

    office.ann.say("令牌 新建 笔记本")
    token = re.search(r"wrb_\w+", office.ann.told("wrb_").text)[0]
    office.ann.say(f"note my token is {token}")
    office.ann.told("my token is [secret]")
    office.ann.say("token refresh is broken on staging")
    assert office.ann.told("token refresh is broken").buttons
    office.ann.say("token")
    office.ann.told("笔记本 – made 10 April, expires in 90 days, never used")
    office.ann.say("export")
    office.ann.told("0 reports and 2 notes")
    office.ann.told("https://reports.example.com/export")
    office.ann.say("token revoke 笔记本")
    office.ann.told("no longer works")
    assert token not in caplog.text
    assert not office.has_stored(token)


def test_a_report_moves_on_when_its_reviewer_is_erased(closed_office):
    office = closed_office
    ann_works(office.repo)
    office.open(team=TEAM + "peers = 1\n").draft()
    office.finish()
    assert office.report().peers == ("cy",)
    erase(office.services, "cy")
    office.bo.wait_for("Waiting for your review")
    office.bo.click("Approve")
    assert office.report().state is State.FINAL

    erase(office.services, "bo")
    assert (office.report().lead, office.history()[-1].actor) == (None, ERASED)
    office.ann.command()
    assert "Bo Chen" not in office.ann.wait_for("login p95").text
