"""A lead changes their team's settings in chat."""

import re

import pytest

from bot import app
from handlers import router
from handlers.core.intents import Click, Intent
from handlers.dispatch import scheduled_tasks
from handlers.settings.actions import SettingsAction
from pipeline.domain.people import Account
from pipeline.domain.report import State
from storage.jobs import NoQueue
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
    assert ("6 April 09:00, Bo Chen: Deadline: Friday 18:00." in text, text.count("From the settings file")) == (
        True,
        2,
    )
    scheduled_tasks.tick(other)
    assert other.org.teams == office.services.org.teams
    office.time.go_to("2026-04-09T16:00:00Z")
    assert "Due 10 April 18:00" in office.ann.wait_for("login p95").text
    assert (office.report().template.name, office.cy.showing(product_words("asked to change"))) == ("zhoubao", [])


@pytest.mark.thorough
def test_the_later_word_wins_and_a_change_can_be_taken_back(closed_office):
    def deadline():
        return shown(office.bo).partition("Deadline")[2].partition("Peer reviewers")[0]

    office = monday(closed_office, top=ADMIN)
    change(office.bo, deadline="Friday 18:00")
    office.open(team=SCHEDULED + 'focus = "Refunds"', top=ADMIN)
    assert "Set by Bo Chen" in deadline()
    office.bo.click("Use the file's value")
    assert "12:00 on the working day after" in deadline()
    for in_file in ('deadline = "Tuesday 9:00"', 'draft_at = "Friday 19:00"'):
        change(office.bo, deadline="Friday 17:00")
        office.reload(team=(TEAM if "draft_at" in in_file else SCHEDULED) + in_file, top=ADMIN)
        assert "From the settings file" in deadline()
        office.reload(team=SCHEDULED, top=ADMIN)
        assert "12:00 on the working day after" in deadline()
    assert len(office.bo.showing("(Deadline: Friday 17:00): The settings file has since replaced it")) == 2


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
    request = office.cy.wait_for("Peer reviewers: Di Wu. Now: Cy Park")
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
    assert "the lead's DM" in shown(office.bo).partition("Set by")[0]
    assert "asked Cy Park to approve" in office.bo.click("Use the file's value")
    shown(office.bo)
    office.bo.click("Withdraw the request")
    assert office.cy.wait_for(old.id + ". It was withdrawn").buttons == ()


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
    assert shown(office.bo).count("From the settings file") == 5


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
    assert "已请 Cy Park 批准" in chat("bo", "团队设置", button("修改", chat("bo", "团队设置")), "3", "Ann", "")
    assert "Cy Park 已批准" in chat("cy", "团队设置", button("批准", chat("cy", "团队设置")))
    assert "由 Bo Chen 于" in chat("bo", "团队设置")
