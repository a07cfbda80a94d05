"""Which project a line belongs to, and when a report says so."""

import json

import pytest

from pipeline.authoring.edit import own_line
from pipeline.domain.evidence import Status
from pipeline.domain.project import Project
from pipeline.domain.template import ZHOUBAO
from pipeline.drafting.refresh import with_template
from pipeline.output import Format
from pipeline.output.outline import outline
from tests.pipeline.drafting.facts import card, commit, draft, pull, ticket
from tests.pipeline.drafting.test_themes import EPIC
from tests.samples import NOW

RETRIES, BANNER = commit("Add retries", project="payments"), commit("Add a banner", project="web")


def projects(report):
    fields = json.loads(Format.JSON.render([report], NOW))["fields"]
    return {item["text"]: item["project"] for field in fields for item in field["items"]}


def test_one_project_goes_without_saying_even_under_two_names():
    assert set(projects(draft(RETRIES, ticket("PAY-1", "Add tax", project="Payments team"))).values()) == {None}


@pytest.mark.parametrize("output", Format)
def test_work_in_several_repositories_says_which(output):
    rendered = output.render([draft(RETRIES, BANNER)], NOW)
    assert ("payments" in rendered, "web" in rendered) == (True, True)
    assert "payments" not in output.render([draft(RETRIES)], NOW)


def test_a_boards_projects_name_its_cards():
    cards = card("1", "Add tax", Status.DONE, project="支付"), card("2", "Add a logo", Status.DONE, project="结算")
    report = draft(*cards, language="zh")
    assert projects(report) == {"Added tax": "支付", "Added a logo": "结算"}
    assert "【支付】" in Format.TEXT.render([draft(*cards, language="zh", onto=with_template(report, ZHOUBAO))], NOW)


@pytest.mark.parametrize(
    ("match", "expected"),
    [
        ({"repos": ["acme/payments"]}, {"Added retries", "Added a ledger"}),
        ({"repos": ["payments"], "paths": ["ledger/"]}, {"Added a ledger"}),
        ({"tickets": ["PAY-240"]}, {"Added tax"}),
        ({"tickets": ["ops"]}, {"Added alerts"}),
        ({"labels": ["Billing"]}, {"Added alerts"}),
        ({}, set()),
    ],
)
def test_the_settings_may_say_what_a_project_is(match, expected):
    evidence = (
        *(RETRIES, BANNER, commit("Add a ledger", project="payments", paths=("ledger/a.py",))),
        *(ticket("PAY-1", "Add tax", parent=EPIC), ticket("OPS-1", "Add alerts", labels=("billing",))),
    )
    found = projects(draft(*evidence, projects=(Project(name="Falcon", match=match),)))
    assert {text for text, project in found.items() if project == "Falcon"} == expected


@pytest.mark.parametrize(
    ("text", "project"),
    [
        ("Ran the Falcon review", "Falcon"),
        ("给falcon做了培训", "Falcon"),
        ("Fixed the webinar", ""),
        ("web: demo", "web"),
    ],
)
def test_a_typed_line_belongs_to_the_project_that_it_names(text, project):
    report = draft(RETRIES, BANNER, projects=(Project(name="Falcon"),))
    assert own_line(text, "other", report).project == project


def test_a_projects_finished_and_open_work_stand_together_and_the_main_work_leads():
    small = [commit(f"Add {what}", project="web", changed_lines=40) for what in ("a logo", "a footer")]
    large = commit("Add retries", project="payments", changed_lines=500)
    opened = pull(4, "Add SEPA", Status.IN_REVIEW, project="payments")
    report = draft(*small, large, opened, onto=with_template(draft(large), ZHOUBAO))
    assert [entry.text for entry in outline(report, "work", "en").entries] == [
        "payments · Added retries",
        "payments · Add SEPA (waiting for review)",
        "web · Added a logo",
        "web · Added a footer",
    ]
