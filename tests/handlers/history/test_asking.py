"""`ask`, without a model and with one."""

import json

import pytest

from tests.fakes.model import KEY, FakeModel, error
from tests.handlers.leading.department import report
from tests.office import PEOPLE, PLAN, TEAM, ann_works, command_line

LOGIN = "Cut login p95 from 850 to 320 ms"
THOUGHT = "Login work made me want to leave the team."


@pytest.fixture
def model(monkeypatch):
    monkeypatch.setenv("MODEL_API_KEY", KEY)
    with FakeModel() as model:
        yield model


def searcher(relevant, search=""):
    return json.dumps({"items": [{"id": "1", "relevant": relevant, "search": search}]})


def with_a_model(office, model, more=""):
    ann_works(office.repo)
    office.open()
    report(office.ann, "blocker: No login database on staging", reflection=THOUGHT)
    return office.open(team=TEAM + model.table + more)


def test_the_lines_that_answer_are_listed_with_their_links_and_only_for_those_who_may_read_them(office):
    report(office.ann, "blocker: No staging database", reflection=THOUGHT)
    answer = office.bo.command("ask what happened to logins this month?")
    assert f"{LOGIN} [9de78f7] – Ann Li, 6–12 April 2026, Key progress" in answer
    assert ("refund" in answer, THOUGHT in answer) == (False, False)
    office.cy.command("status")
    assert "Nothing found" in office.cy.command("ask what happened to logins this month?")
    assert "Nothing found" in office.bo.command("ask what happened to logins last month?")
    assert "Nothing found" in office.bo.command("ask did payments add kiwis?")
    office.bo.say("问谁被卡住了？")
    assert LOGIN not in office.bo.wait_for("谁被卡住了").text
    printed = command_line("ask", "--person", "bo", "who", "fixed", "the", "refunds?", cwd=office.folder).stdout
    assert "Closed the refund replay vulnerability [c9aa103] (https://" in printed


def test_a_blocker_that_the_latest_report_no_longer_has_is_not_current(office):
    report(office.ann, "blocker: No staging database")
    assert "No staging database" in office.bo.command("ask who is blocked?")
    office.time.advance(days=7)
    office.ann.command("")
    office.ann.say("1 is resolved")
    report(office.ann, "Wrote the runbook", reflection=THOUGHT)
    assert "Nothing found" in office.bo.command("ask who is blocked?")


def test_a_model_searches_again_in_the_reports_language_and_its_sentence_is_checked_and_linked(closed_office, model):
    office = with_a_model(closed_office, model)
    model.script = [searcher("", "login p95 登录"), searcher("1")]
    model.wordings = {LOGIN: "登录 p95 从 850 ms 降到 320 ms"}
    office.bo.command("ask 登录变快了吗？")
    answer = office.bo.wait_for("登录 p95 从 850 ms 降到 320 ms [9de78f7]")
    assert (len(answer.links), len(model.checks)) == (1, 1)
    assert not [text for text in (THOUGHT, PLAN) if text in json.dumps(model.requests)]


def test_a_false_sentence_leaves_the_line_and_a_model_that_never_stops_is_stopped(closed_office, model):
    office = with_a_model(closed_office, model)
    model.script = [searcher("1, 99", f"login word{n}") for n in range(3)]
    model.wordings = {LOGIN: "Cut login p95 from 850 to 32 ms"}
    office.bo.command("ask how is the p95?")
    assert "32 ms" not in office.bo.wait_for(f"{LOGIN} [9de78f7] –").text
    assert sum("searches" in each["messages"][1]["content"] for each in model.requests) == 3


def test_a_model_that_is_down_leaves_the_list(closed_office, model):
    office = with_a_model(closed_office, model)
    model.script = [error(400, "no")]
    office.bo.command("ask how is the p95?")
    office.bo.wait_for(f"{LOGIN} [9de78f7] –")


def test_embeddings_find_a_line_in_another_language_once_made_and_only_for_its_readers(closed_office, model):
    office = with_a_model(closed_office, model, '[model.embeddings]\nname = "vectors"\n')
    model.judge, model.subjects = lambda *_: "supported", [("p95", "变快"), ("kiwi",)]
    office.cy.command("status")
    for user in (office.bo, office.cy):
        user.command("ask 什么变快了？")
    assert "refund" not in office.bo.wait_for(f"{LOGIN} [9de78f7] –").text
    office.cy.wait_for("Nothing found")
    office.bo.command("ask what about kiwis?")
    office.bo.wait_for("Nothing found")
    assert (model.embedded.count(LOGIN), THOUGHT in model.embedded) == (1, False)
    model.subjects = []
    office.bo.command("ask what about refunds?")
    office.bo.wait_for("refund replay vulnerability [c9aa103] –")


def test_open_work_that_shares_a_field_with_finished_work_is_quoted_as_in_progress(closed_office):
    office = closed_office.open(team=TEAM + 'template = "zhoubao"')
    office.ann.command("note in progress: Payout retries")
    report(office.ann)
    assert "Payout retries – Ann Li, 6–12 April 2026, In progress" in office.bo.command("ask what about payouts?")
    assert "Payout retries (In progress)" in office.bo.command("search payout")


def test_a_first_name_is_enough_for_history(closed_office):
    ann_works(closed_office.repo)
    office = closed_office.open(people=PEOPLE.replace("Ann Li", "Annabel Li"))
    report(office.ann)
    assert LOGIN in office.bo.command("history Annabel last 4 weeks")
