"""Words that a source holds in confidence, and what the author is told of who will read theirs."""

import pytest

from tests.fakes.feishu import FakeFeishu
from tests.fakes.sources.slack import Slack
from tests.handlers.writing.test_editing import move
from tests.office import REFLECTION, SOURCE, TEAM, Office, ann_works, command_line

MINUTES = '[[sources]]\nname = "leads-minutes"\ntype = "notes"\npath = "minutes"\n'
LEADS = '[[teams]]\nid = "leads"\nmembers = ["bo"]\nsources = ["leads-minutes"]\n'


def seen_by(user):
    return "\n".join(each.text + " ".join(each.links) for each in [*user.messages, *user.notices])


@pytest.fixture
def with_channels(tmp_path, monkeypatch):
    """The team is on Feishu, and Ann has also written in a private Slack channel."""
    monkeypatch.setattr("bot.platforms.registry.platforms", lambda settings: ["feishu"])
    with FakeFeishu() as fake, Slack(tmp_path) as slack:
        slack.service.add_channel("G1", "project-falcon", is_private=True)
        slack.service.say("Fixed the Initech import. It was grim reading.", channel="G1")
        slack.service.say("Blocked on the layoff list from Legal", channel="G1")
        fake.settings += f'\n[slack]\napi_url = "{slack.service.url}/api/"\n'
        fake.env |= slack.environ()
        office = Office(tmp_path, fake)
        ann_works(office.repo)
        yield office.open(sources=SOURCE + '[[sources]]\nname = "chat"\ntype = "slack"\nchannels = ["G1"]\n')
        office.close()


def test_a_private_channel_gives_readers_only_the_line_that_its_author_moves_in(with_channels):
    office = with_channels
    assert "layoff list" in office.draft().text
    move(office.ann.click("Edit", near="For reference"), "Initech", "Move to Also done").submit()
    office.finish()
    for command in ("search layoff", "search falcon", "rollup team 2026"):
        office.bo.command(command)
    shown = seen_by(office.bo).replace("“layoff”", "").replace("“falcon”", "")
    assert "Fixed the Initech import" in shown
    assert [word for word in ("layoff", "falcon", "grim") if word in shown] == []


@pytest.mark.thorough
@pytest.mark.parametrize("sources", ["", 'sources = ["code"]\n'])
def test_another_teams_minutes_are_in_neither_the_draft_nor_the_export(closed_office, sources):
    office = closed_office
    ann_works(office.repo)
    (office.folder / "minutes").mkdir()
    (office.folder / "minutes" / "2026-04-08.md").write_text(
        "We agreed to put Ann Li on a performance plan.\n\nBo Chen finished the hiring plan.\n"
    )
    office.open(team=TEAM + sources + LEADS, sources=SOURCE + MINUTES)
    assert "hiring plan" in office.draft(office.bo).text
    assert "performance" not in office.draft().text
    office.close()
    exported = command_line("export", "--person", "ann", cwd=office.folder).stdout
    assert ("login p95" in exported, "performance plan" in exported) == (True, False)


def test_the_form_and_the_draft_name_who_will_read_the_reflection(office):
    assert "Your reflection will be read by Bo Chen." in office.draft().text
    assert "Your reflection will be read by Bo Chen." in office.ann.click("Add reflection").text


def test_nobody_submits_to_readers_whom_they_were_not_shown(office):
    office.draft()
    assert office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit().closed
    assert office.ann.click("Add blocker plan").fill({"Nothing blocks me": True}).submit().closed
    before = office.ann.wait_for(REFLECTION)
    office.open(team=TEAM + "peers = 1\nshare_reflections = true\n")
    office.ann.click("Submit for review", message=before)
    assert not office.report().state.submitted
    office.ann.told("will be read by Bo Chen and Cy Park")
    office.ann.click("Submit for review")
    assert office.cy.showing(REFLECTION)


@pytest.mark.thorough
def test_a_blocker_from_a_one_to_one_is_not_shown_as_dismissed(closed_office):
    office = closed_office
    ann_works(office.repo)
    (office.folder / "minutes").mkdir()
    (office.folder / "minutes" / "2026-04-08.md").write_text(
        "# Weekly sync\n## 1:1 with Ann\n- Ann Li is blocked by her court hearing\n"
    )
    office.open(sources=SOURCE + MINUTES).draft()
    move(office.ann.click("Edit", near="For reference"), "hearing", "Remove").submit()
    office.finish()
    assert ("login p95" in seen_by(office.bo), "hearing" in seen_by(office.bo)) == (True, False)
