"""An @mention means its account's owner, whatever name is shown."""

import pytest

from tests.handlers.history.test_history import earlier_reports

NICKNAME = "LI, Annie (on call this week)"


def send(office, user, text, account, shown):
    """`@` in the text is that account, picked from the mention list. Returns the answer."""
    if office.fake.service == "slack":
        office.fake.workspace.members[account].name = shown
        user.say(text.replace("@", f"@{account}"))
    else:
        user.write("text", {"text": text.replace("@", "@_user_1")}, {account: shown})
    return user.messages[-1].text


@pytest.mark.thorough
def test_history_and_search_follow_the_account_from_a_persons_first_message_on(office):
    earlier_reports(office, 7)
    office.ann.command("status")
    for text in (
        "history @ last 4 weeks",
        "历史 @ 最近4周",
        "search ledger by @",
        "search @ ledger",
        "搜索 ledger @ 上周",
    ):
        for shown in NICKNAME, "Cy Park":
            answer = send(office, office.bo, text, office.ann.id, shown)
            assert ("Ann Li" in answer, "ledger 1" in answer) == (True, True), (text, answer)
    send(office, office.bo, "search ledger @", office.ann.id, NICKNAME)
    office.bo.click("Older")
    office.bo.told("ledger 7")


def test_an_account_that_is_nobodys_is_not_taken_for_its_namesake(office):
    for user in office.ann, office.bo:
        user.command("status")
    office.add_user("U09", name="Ann Li", email="other.ann@example.com")
    for text in "link jira 5b10 to @", "history @":
        assert "I do not know whose account @Ann Li is" in send(office, office.bo, text, "U09", "Ann Li")
    assert "linked 5b10 to Ann Li" in send(office, office.bo, "link jira 5b10 to @", office.ann.id, NICKNAME)
    assert "linked 77 to Cy Park" in send(office, office.bo, "link jira 77 to @", office.cy.id, "Cy Park")


def test_a_mention_in_a_note_or_in_place_of_a_login_stays_as_it_was_shown(office):
    for user in office.ann, office.bo:
        user.command("status")
    send(office, office.ann, "note Paired with @ on refunds", office.bo.id, "Bobo")
    assert "Paired with @Bobo on refunds" in office.draft().text
    assert "confirm that annie is yours" in send(office, office.ann, "link github @", office.ann.id, "annie")
