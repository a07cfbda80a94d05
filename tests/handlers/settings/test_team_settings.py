"""A lead changes their team's settings in chat."""

import re

import pytest

from bot import app
from handlers import router
from handlers.core.chat import Unavailable
from handlers.core.intents import Click, Intent
from handlers.dispatch import scheduled_tasks
from handlers.settings.actions import SettingsAction
from pipeline.domain.people import Account
from pipeline.domain.report import State
from pipeline.language.text import Text
from storage.jobs import NoQueue
from tests.handlers.leading.department import TEAMS, open_department
from tests.handlers.schedule.test_schedule import ADMIN, SCHEDULED, monday
from tests.office import PEOPLE, SOURCE, TEAM, command_line, payments, write_settings
from tests.product_text import product_words


def change(user, **values):
    user.command("team settings")
    return user.click("Change").fill(values).submit()


def shown(user, command="team settings", title="Team settings"):
    user.command(command)
    return user.told(f"payments · {title}").text


def test_a_new_schedule_holds_at_once_on_every_replica_and_shows_who_set_it(closed_office):
    office = monday(closed_office, top=ADMIN)
    other = app.build_services(office.reloader.settings, office.engines, NoQueue(), office.time.now)
    assert change(office.bo, draft_at="Thu 4pm", deadline="周五 18:00", template="zhoubao").closed
    text = shown(office.bo)
    assert "Set by Bo Chen on 6 April 09:00. The settings file says: 16:00 on the week's last working day." in text
    assert ("6 April 09:00, Bo Chen: Deadline: Friday 18:00." in text, text.count("Set by")) == (True, 3)
    assert "From the settings file\n• Peer reviewers: none\n• Digest: the lead's DM\n" in text
    scheduled_tasks.tick(other)
    assert other.org.teams == office.services.org.teams
    office.time.go_to("2026-04-09T16:00:00Z")
    assert "Due 10 April 18:00" in office.ann.wait_for("login p95").text
    assert (office.report().template.name, office.cy.showing(product_words("asked to change"))) == ("zhoubao", [])


@pytest.mark.thorough
def test_the_later_word_wins_and_a_change_can_be_taken_back(closed_office):
    def deadline():
        return shown(office.bo).partition("Latest changes")[0]

    office = monday(closed_office, top=ADMIN)
    change(office.bo, deadline="Friday 18:00")
    office.open(team=SCHEDULED + 'focus = "Refunds"', top=ADMIN)
    assert "Set by Bo Chen" in deadline()
    office.bo.click("Use the file's value")
    assert "12:00 on the working day after" in deadline()
    for in_file in ('deadline = "Tuesday 9:00"', 'draft_at = "Friday 19:00"'):
        change(office.bo, deadline="Friday 17:00")
        office.reload(team=(TEAM if "draft_at" in in_file else SCHEDULED) + in_file, top=ADMIN)
        assert product_words("Set by") not in deadline()
        office.reload(team=SCHEDULED, top=ADMIN)
        assert "12:00 on the working day after" in deadline()
    assert len(office.bo.showing("The settings file has since replaced it.\n• Deadline: Friday 17:00")) == 2


@pytest.mark.thorough
def test_new_reviewers_wait_for_an_admin_and_get_only_later_reports(closed_office):
    di = closed_office.add_user("U04", name="Di Wu", email="di@example.com")
    people = PEOPLE + '[[people]]\nid = "di"\nname = "Di Wu"\nemails = ["di@example.com"]\n'
    office = monday(closed_office, TEAM + 'peers = ["cy"]', people=people, top=ADMIN)
    office.time.go_to("2026-04-10T16:00:00Z")
    office.draft()
    office.finish()
    change(office.bo, peers="Di Wu, Cy")
    office.cy.click("Decline")
    office.bo.told("Cy Park declined it")
    change(office.bo, peers="di")
    assert "Waiting for an admin: Di Wu" in shown(office.bo)
    assert office.services.org.teams["payments"].peers == ("cy",)
    request = office.cy.wait_for("peer reviewers of payments to Di Wu. Now: Cy Park")
    own_approval = Intent(Account("terminal", "bo"), "key", Click(SettingsAction.DECIDE_TEAM_CHANGE.on(2, "yes")))
    assert "Only an admin" in router.handle(office.services, own_approval).message.summary
    office.cy.click("Approve", message=request)
    assert "no longer waits" in office.cy.click("Decline", message=request)
    assert (office.report().state, office.report().peers, di.messages) == (State.PEER_REVIEW, ("cy",), [])
    office.ann.click("Withdraw")
    office.ann.click("Submit for review")
    assert "login p95" in di.wait_for("Ann Li").text


@pytest.mark.thorough
def test_each_channel_gets_only_the_reports_that_were_submitted_for_it(closed_office):
    old, new = closed_office.fake.add_channel(), closed_office.fake.add_channel()
    office = monday(closed_office, f'{SCHEDULED}digest = "{old.id}"', top=ADMIN)
    office.time.go_to("2026-04-10T15:00:00Z")
    office.commit("feat: add payout retries", author="Bo Chen <bo@example.com>")
    office.time.go_to("2026-04-10T16:00:00Z")
    office.finish()
    change(office.bo, digest=new.id)
    office.cy.click("Approve")
    office.finish(office.bo)
    office.time.go_to("2026-04-13T12:00:00Z")
    (digest,) = new.messages
    text = digest.text + new.replies(digest)[0].text
    assert ("payout retries" in text, "login p95" in text, old.messages) == (True, False, [])
    assert change(office.bo, digest="").closed
    assert "the lead's DM\nSet by" in shown(office.bo)
    assert "ask Cy Park to approve" in office.bo.click("Use the file's value")
    shown(office.bo)
    office.bo.click("Withdraw the request")
    assert office.cy.wait_for("The request no longer stands").buttons == ()


def test_only_the_lead_and_admins_may_and_each_mistake_is_named(closed_office):
    office = monday(closed_office)
    office.ann.command("团队设置")
    office.ann.told("Only a team's lead or an admin")
    office.bo.command("team settings")
    form = office.bo.click("Change")
    errors = form.fill({"draft_at": "soon", "peers": "Ann, Zed", "digest": "#general"}).submit().errors
    assert list(errors) == ["Drafts go out", "Peer reviewers", "Digest"]
    assert "“Zed”" in errors["Peer reviewers"]
    office.bo.command("team settings")
    form = office.bo.click("Change")
    assert "is not after the draft" in form.fill({"deadline": "Fri 15:00"}).submit().errors["Deadline"]
    (error,) = form.fill({"deadline": "Fri 18:00", "peers": "1"}).submit().errors.values()
    assert "no admin to approve" in error
    assert product_words("Set by") not in shown(office.bo)


@pytest.mark.thorough
def test_a_form_that_was_open_meanwhile_does_not_undo_a_colleagues_change(closed_office):
    office = monday(closed_office, top=ADMIN)
    office.bo.command("team settings")
    form = office.bo.click("Change")
    assert change(office.cy, peers="1", deadline="Friday 18:00").closed
    assert form.fill({"draft_at": "15:00"}).submit().closed
    team = office.services.org.teams["payments"]
    assert (team.peers, team.schedule.deadline_day, team.schedule.draft_at.hour) == (1, 4, 15)


@pytest.mark.thorough
def test_a_lead_asks_and_an_admin_approves_in_the_terminal_in_chinese(tmp_path):
    def chat(person, *lines):
        return command_line("chat", "--person", person, cwd=tmp_path, input="\n".join([*lines, "退出\n"])).stdout

    def button(label, screen):
        return re.findall(rf"(\d+)\W+{label}", screen)[-1]

    payments(tmp_path)
    write_settings(tmp_path, PEOPLE, SCHEDULED, SOURCE, top=f'{ADMIN}\nlanguage = "zh"')
    assert "需要 Cy Park 批准" in chat("bo", "团队设置", button("修改", chat("bo", "团队设置")), "3", "Ann", "")
    assert "Cy Park 已批准" in chat("cy", "团队设置", button("批准", chat("cy", "团队设置")))
    assert "由 Bo Chen 于" in chat("bo", "团队设置")


def test_an_admin_is_asked_about_a_channel_by_its_name_and_never_about_one_that_the_bot_is_not_in(closed_office):
    old, new = closed_office.fake.add_channel(), closed_office.fake.add_channel()
    old.name, new.name, new.has_bot = "payments-team", "all-hands", False
    office = monday(closed_office, f'{SCHEDULED}digest = "{old.id}"', top=ADMIN)
    change(office.bo, digest=new.id)
    office.bo.wait_for(f"payments in {new.id}. Check that id, and add me to the channel. Then ask")
    assert not office.cy.showing(product_words("asked to change"))
    new.has_bot = True
    change(office.bo, digest=new.id)
    assert re.search(
        r"to channel \Wall-hands\W?\. Now: channel \Wpayments-team", office.cy.wait_for("asked to change").text
    )
    office.cy.click("Approve")
    assert "all-hands" in office.bo.wait_for("Cy Park approved it").text


@pytest.mark.thorough
def test_an_admin_is_asked_about_a_channel_by_its_id_if_the_platform_does_not_name_it(closed_office, monkeypatch):
    def refuse(_channel):
        raise Unavailable(Text.same("down"))

    channel = closed_office.fake.add_channel()
    office = monday(closed_office, top=ADMIN)
    monkeypatch.setattr(office.services.chats[office.fake.service], "channel_name", refuse)
    change(office.bo, digest=channel.id)
    assert "Approve" in office.cy.wait_for(f"to channel {channel.id}.").buttons


@pytest.mark.thorough
def test_a_new_deadline_is_never_in_the_past_so_the_open_week_keeps_its_own(closed_office):
    office = monday(closed_office, top=ADMIN)
    office.time.go_to("2026-04-13T09:00:00Z")
    for deadline in ("Friday 17:00", "Friday 18:00"):
        assert change(office.bo, draft_at="Thursday 16:00", deadline=deadline).closed
    office.bo.told("Reports for 13–19 April are due on 17 April 18:00.")
    answer = office.bo.command("team last")
    assert ("Deadline: 13 April 12:00" in answer, "Not in yet (1): Ann Li" in answer) == (True, True)
    office.time.go_to("2026-04-13T11:59:00Z")
    assert not office.bo.showing(product_words("Weekly digest"))
    office.time.go_to("2026-04-17T18:01:00Z")
    assert len(office.bo.showing("Weekly digest")) == 2


def test_a_deadline_is_described_as_it_works_for_a_parent_and_for_a_team_without_drafts(closed_office):
    people = open_department(closed_office, team=TEAMS.replace('draft_at = "17:00"', "", 1))
    assert "after the week's last, once drafts go out" in shown(people.bo)
    answer = people.hal.command("team settings")
    assert "Deadline: 12:00 on the working day after its last team's deadline" in answer
    form = people.hal.click("Change")
    assert form.values == {"deadline": "12:00"}
    assert "Deadline: Tuesday 15:00" in form.fill({"deadline": "Tue 3pm"}).submit().notice
