"""Every kind of work has a field, whatever the template."""

from dataclasses import replace

import pytest

from pipeline.domain.evidence import Status
from pipeline.domain.item import REFERENCE, Kind
from pipeline.domain.report import Report
from pipeline.domain.template import HUIBAO, ZHOUBAO, Field, Template
from pipeline.drafting.notes import Note
from pipeline.drafting.refresh import with_note, with_template
from pipeline.language.text import Text
from tests.pipeline.drafting.facts import ANN, april, commit, draft, review, ticket
from tests.samples import WEEK

FINISHED = ticket("PAY-1", "Add payout retries")
EVERY_KIND = review(7, "bo"), commit("docs: fix a typo"), FINISHED, ticket("PAY-2", "Add exports", Status.IN_PROGRESS)


def custom(**takes):
    fields = tuple(Field(key, Text.same(key), kinds) for key, kinds in {**takes, "risks": (Kind.RISK,)}.items())
    return Template("custom", fields, "risks", "risks")


def drafted(template, *evidence, onto=None):
    return draft(*evidence, onto=with_template(onto or Report.blank(ANN, WEEK, template), template))


def layout(report):
    return [(field.key, [item.kind for item in report.items_in(field.key)]) for field in report.template.fields]


@pytest.mark.parametrize("template", [HUIBAO, ZHOUBAO], ids=lambda each: each.name)
def test_finished_work_comes_first_in_the_field_that_it_shares(template):
    earlier = drafted(template, *EVERY_KIND[:2])
    report = drafted(template, *EVERY_KIND, onto=earlier)
    ongoing = ["ongoing"] if template is ZHOUBAO else []
    assert layout(report)[0][1] == ["finished", "routine", *ongoing, "collaboration"]
    assert not report.items_in(REFERENCE)


@pytest.mark.parametrize(
    ("template", "keys"),
    [
        (custom(), ["work", "collaboration", "risks", "plan"]),
        (custom(done=(Kind.FINISHED,)), ["done", "other", "collaboration", "risks", "plan"]),
        (custom(work=(Kind.ROUTINE, Kind.PLAN)), ["work_", "work", "collaboration", "risks"]),
    ],
)
def test_a_custom_template_gains_a_field_for_each_kind_that_it_lacks(template, keys):
    report = drafted(template, *EVERY_KIND)
    assert ([key for key, _ in layout(report)], len(report.lines)) == (keys, len(EVERY_KIND))
    assert drafted(template).template == template


def test_an_added_field_keeps_its_place_and_the_authors_moves_through_a_refresh():
    report = drafted(custom(), FINISHED)
    for field in "work", REFERENCE:
        report = report.with_items([replace(report.items[0], held=True, field=field)])
        for _ in range(2):
            report = drafted(custom(), FINISHED, onto=report)
            assert ([key for key, _ in layout(report)], report.items[0].field) == (["work", "risks"], field)


def test_a_note_gets_a_field_of_its_kind_at_once():
    report = with_note(drafted(custom()), Note("n", "plan: Ship it", april(9)))
    assert layout(report) == [("risks", []), ("plan", ["plan"])]


def test_a_line_that_was_reworded_while_it_had_no_field_enters_the_report():
    report = drafted(HUIBAO, FINISHED)
    before = replace(HUIBAO, fields=(replace(HUIBAO.fields[0], takes=(Kind.COLLABORATION,)), *HUIBAO.fields[1:]))
    waiting = replace(report.items[0], field=REFERENCE, held=True, author_text="打款重试上线")
    report = drafted(HUIBAO, FINISHED, onto=replace(report, template=before, items=(waiting,)))
    assert [item.text for item in report.items_in("other_work")] == ["打款重试上线"]
