"""Published pages: what they hold, who can open them, and how they follow their reports."""

import pytest

from handlers.core.messages import Section, Span
from handlers.privacy.erasing import erase
from tests.fakes.driver import Fault
from tests.handlers.leading.department import EVERYONE, TEAMS, report, submit

pytestmark = pytest.mark.thorough

LOGIN, RUNBOOK = "Cut login p95 from 850 to 320 ms", "Wrote the runbook"
THOUGHT = "I should have asked for the certificate in March."
LEADS_THOUGHT = "We plan launches before we know what legal needs."
EMPTIED = "This page is no longer published.\n"


def submit_team_report(people, note=RUNBOOK):
    report(people.ann, reflection=THOUGHT)
    report(people.cy, note)
    people.bo.say("team report")
    people.bo.wait_for("Needs attention")
    submit(people.bo, LEADS_THOUGHT)


def press(user, label):
    """Press the button on the newest message that has it."""
    return user.click(label, message=next(each for each in reversed(user.messages) if label in each.buttons))


def publish(office, user):
    press(user, "Publish")
    return list(office.fake.pages.values())[-1]


def publish_rollup(office, user, words="rollup"):
    user.say(words)
    return publish(office, user)


def refusal_and_copy(user):
    """On Feishu the copy is a message of its own."""
    refusal = user.wait_for("I could not publish it")
    return "\n".join(each.text for each in user.messages if each.order >= refusal.order)


def who_opens(page, people):
    return {name for name, user in vars(people).items() if page.opens_for(user.id)}


def test_a_teams_page_is_for_its_readers_and_has_no_reflection_or_comment(office, people):
    submit_team_report(people)
    people.hal.reply(people.hal.wait_for(RUNBOOK), "1: which customers noticed?")
    assert office.report("team:payments").comments
    page = publish(office, people.bo)
    assert LOGIN in page.text
    assert RUNBOOK in page.text
    assert [each for each in (THOUGHT, LEADS_THOUGHT, "which customers") if each in page.text] == []
    assert who_opens(page, people) == {"bo", "hal", "ivy"}
    answer = people.bo.wait_for("Published: ")
    assert page.url in repr(answer.links)
    assert all(name in answer.text for name in ("Bo Chen", "Hal Yu", "Ivy Ma"))
    assert not [each for user in (people.ann, people.hal) for each in user.messages if "Publish" in each.buttons]
    assert publish(office, people.bo) is page
    assert page.text.count(RUNBOOK) == 1


def test_a_withdrawal_empties_the_page_and_the_next_revision_fills_it(office, people):
    submit_team_report(people)
    page = publish(office, people.bo)
    press(people.bo, "Withdraw")
    assert (page.text, who_opens(page, people)) == (EMPTIED, set())
    people.bo.say("add: Hired a second engineer")
    assert page.text == EMPTIED
    press(people.bo, "Submit for review")
    assert "Hired a second engineer" in page.text
    assert (who_opens(page, people), len(office.fake.pages)) == ({"bo", "hal", "ivy"}, 1)


def test_access_follows_the_roles_at_start_up(office, people):
    submit_team_report(people)
    page = publish(office, people.bo)
    people.jo = office.add_user("U20", name="Jo Ito", email="jo@example.com")
    jo = '[[people]]\nid = "jo"\nname = "Jo Ito"\nemails = ["jo@example.com"]\n'
    office.open(EVERYONE + jo, TEAMS.replace('lead = "hal"\nreaders = ["ivy"]', 'lead = "jo"\ndeputy = "fay"'))
    assert who_opens(page, people) == {"bo", "jo", "fay"}


def test_the_daily_upkeep_removes_a_reader_whom_an_outage_left_in_place(office, people):
    submit_team_report(people)
    page = publish(office, people.bo)
    office.fake.inject(Fault.OUTAGE, "unshare_page", times=30)
    office.open(EVERYONE, TEAMS.replace('readers = ["ivy"]', ""), top='admins = ["di"]')
    office.time.advance(hours=1)
    assert "ivy" in who_opens(page, people)
    people.di.wait_for("I could not update the words or the readers")
    office.fake.server.spoilers.clear()
    office.time.advance(days=3)
    assert who_opens(page, people) == {"bo", "hal"}


def test_the_page_is_emptied_if_the_platform_refuses_to_remove_a_reader(office, people):
    submit_team_report(people)
    page = publish(office, people.bo)
    refusals = {"slack": ("canvases.access.delete", "restricted_action"), "feishu": ("unshare_page", 1063003)}
    office.fake.fail(*refusals[office.fake.service], times=10)
    office.open(EVERYONE, TEAMS.replace('readers = ["ivy"]', ""))
    assert page.text == EMPTIED


def test_a_rollups_page_is_its_askers_alone_until_their_role_ends(office, people):
    report(people.ann, reflection=THOUGHT)
    report(people.cy, RUNBOOK)
    own, teams = publish_rollup(office, people.ann), publish_rollup(office, people.bo, "rollup team")
    assert THOUGHT in people.ann.wait_for("Reflections").text
    assert (who_opens(own, people), who_opens(teams, people)) == ({"ann"}, {"bo"})
    assert [(LOGIN in each.text, THOUGHT in each.text) for each in (own, teams)] == [(True, False)] * 2
    assert RUNBOOK in teams.text
    press(people.cy, "Withdraw")
    assert RUNBOOK not in teams.text
    office.time.advance(days=1)
    publish_rollup(office, people.ann)
    assert len(office.fake.pages) == 2
    office.open(EVERYONE, TEAMS.replace('lead = "bo"', 'lead = "di"'))
    assert (teams.text, who_opens(teams, people), who_opens(own, people)) == (EMPTIED, set(), {"ann"})


def test_erasure_takes_someones_words_and_access_from_every_page(office, people):
    submit_team_report(people)
    page = publish(office, people.bo)
    own, teams = publish_rollup(office, people.ann), publish_rollup(office, people.bo, "rollup team")
    with office.services.db.read() as store:
        assert [each["url"] for each in store.personal_data("ann").export(())["pages"]] == [own.url]
        assert len(store.personal_data("ivy").export(())["page_shares"]) == 1
    for person in ("ann", "ivy"):
        erase(office.services, person)
    office.time.settle()
    assert (own.text, who_opens(own, people), who_opens(page, people)) == (EMPTIED, set(), {"bo", "hal"})
    for each in (page, teams):
        assert (RUNBOOK in each.text, LOGIN in each.text, "Ann Li" in each.text) == (True, False, False)


@pytest.mark.parametrize("step", ["create_page", "write_page", "share_page"])
def test_a_lost_reply_makes_no_second_page_and_takes_nobody_elses(office, people, step):
    report(people.ann)
    report(people.cy, RUNBOOK)
    anns = publish_rollup(office, people.ann)
    office.fake.inject(Fault.LOST_REPLY, step)
    cys = publish_rollup(office, people.cy)
    office.time.advance(minutes=1)
    assert (len(office.fake.pages), office.fake.unspent(Fault.LOST_REPLY), anns.title) == (2, 0, cys.title)
    assert (who_opens(anns, people), who_opens(cys, people)) == ({"ann"}, {"cy"})
    assert (anns.text.count(RUNBOOK), cys.text.count(RUNBOOK), len(people.cy.showing("Published: "))) == (0, 1, 1)


def test_publish_replaces_a_page_that_was_deleted(office, people):
    report(people.ann)
    del office.fake.pages[publish_rollup(office, people.ann).id]
    press(people.ann, "Publish")
    office.time.advance(minutes=1)
    (page,) = office.fake.pages.values()
    assert (LOGIN in page.text, who_opens(page, people)) == (True, {"ann"})


def test_peoples_words_stay_text(office, people):
    words = "Told ![](@U01) <!here> <at id=all></at> @bo **twice** about `x_y` :tada: and [this](evil.com)"
    submit_team_report(people)
    press(people.bo, "Withdraw")
    people.bo.say(f"add: {words} https://evil.com/login")
    press(people.bo, "Submit for review")
    page = publish(office, people.bo)
    typed = next(each.text for each in office.report("team:payments").lines if "twice" in each.text)
    assert typed.removesuffix(" https://evil.com/login") in page.text
    assert "https://evil.com/login" in page.text
    assert [each for each in page.links + page.styled if "evil" in each or "twice" in each or "x_y" in each] == []


def test_without_a_scope_the_bot_starts_and_gives_the_copy(office, people):
    is_slack = office.fake.service == "slack"
    scope = "files:read" if is_slack else "docs:permission.member:delete"
    (office.fake.workspace if is_slack else office.fake.tenant).scopes.remove(scope)
    office.services.chats[office.fake.service].check()
    submit_team_report(people)
    press(people.bo, "Publish")
    answer = refusal_and_copy(people.bo)
    assert (scope in answer, RUNBOOK in answer, LEADS_THOUGHT in answer, office.fake.pages) == (True, True, False, {})


def test_a_refusal_by_the_plan_gives_the_copy_and_no_page_comes_later(office, people):
    report(people.ann)
    if office.fake.service == "slack":
        office.fake.workspace.is_free = True
    else:
        office.fake.fail("create_page", 99991403)
    people.ann.say("rollup")
    press(people.ann, "Publish")
    answer = refusal_and_copy(people.ann)
    assert ("plan" in answer, LOGIN in answer) == (True, True)
    office.open(EVERYONE, TEAMS)
    assert office.fake.pages == {}


def test_a_long_page_is_written_whole_with_its_links_and_replaced_whole(office):
    host, url = office.services.page_hosts[office.fake.service], "https://git.example.com/pull/7?tab=files"
    lines = tuple((Span(f"第 {n} 条", nested=n % 3 > 0), Span(" "), Span("[#7]", url)) for n in range(1500))
    page = office.fake.pages[host.create("A long page")]
    host.write(page.id, [Section("Done", lines)])
    assert page.text.splitlines() == ["Done", *(f"第 {n} 条 [#7]" for n in range(1500))]
    assert page.links == [url] * 1500
    host.write(page.id, [Section("Done", lines[:1])])
    assert page.text.splitlines() == ["Done", "第 0 条 [#7]"]
