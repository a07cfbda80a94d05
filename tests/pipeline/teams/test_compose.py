"""A team's report from its members' reports."""

import random
from dataclasses import replace

import pytest

from pipeline.domain.item import Blocker, Kind
from pipeline.domain.line import Prefix
from pipeline.domain.team_week import Health, ProjectStatus, TeamWeek
from pipeline.domain.template import TEAM
from pipeline.domain.theme import Signal, Theme
from pipeline.output import Format
from pipeline.output.health import assess
from pipeline.output.outline import outlines
from pipeline.output.summary import summary_of
from pipeline.teams.compose import MOST_LINES, TeamInputs, compose_team
from tests.samples import NOW, report_of

BLANK = replace(report_of(), id="team", template=TEAM, team=TeamWeek("payments", "bo"))


def member(name, project="payments", **fields):
    report = report_of(**fields)
    kinds = {"plan": Kind.PLAN, "ongoing": Kind.ONGOING, "risks": Kind.RISK}
    items = [replace(each, project=project, kind=kinds.get(each.field, each.kind), anchors=()) for each in report.items]
    items = [replace(e, blocker=Blocker(report.period.id)) if e.field == "risks" else e for e in items]
    items = [replace(each, evidence=(), cited=()) for each in items]
    return replace(report, id=name, person=name, author_name=name, items=tuple(items))


def drafted(*reports, listed=()):
    return compose_team(BLANK, TeamInputs(reports, {each.person: each.person for each in reports}, 0, listed))


def test_work_that_people_share_is_told_once_with_all_their_names():
    report = drafted(
        member("Ann", progress=["Moved the ledger"]), member("Cy", progress=["Moved the ledger", "Added CSV"])
    )
    assert [each.text for each in report.lines] == ["Moved the ledger — Ann and Cy", "Added CSV — Cy"]


def test_the_same_work_done_and_planned_is_not_one_line():
    report = drafted(member("Ann", progress=["Ledger move"]), member("Cy", plan=["Ledger move"]))
    assert [(each.field, each.text) for each in report.lines] == [
        ("progress", "Ledger move — Ann"),
        ("plan", "Ledger move — Cy"),
    ]


@pytest.mark.parametrize("seed", range(10))
def test_thirty_people_fit_in_25_lines_with_every_line_told_or_counted(seed):
    rng = random.Random(seed)

    def lines(n, field, most):
        return [f"Work {n} {field} {each}" for each in range(rng.randint(0, most))]

    sizes = {"progress": 3, "other": 5, "ongoing": 2, "plan": 3}
    reports = [
        member(
            f"p{n}",
            rng.choice("abcdefgh"),
            risks=lines(n, "risk", int(n < 6)),
            **{k: lines(n, k, v) for k, v in sizes.items()},
        )
        for n in range(30)
    ]
    report = drafted(*reports)
    shown = sum(len(each.remarks) + sum(1 + entry.shown for entry in each.entries) for each in outlines(report, "en"))
    assert 1 + shown <= MOST_LINES
    assert sorted(each.content.title for each in report.pieces) == sorted(e.text for r in reports for e in r.lines)
    assert len(report.blockers) == sum(len(each.blockers) for each in reports)


def test_the_bot_proposes_a_projects_health_from_its_facts_and_never_sets_it():
    ann = member("Ann", risks=["No certificate"], plan=["Load test"])
    old = ann.period.shifted(-3).id
    ann = ann.with_items(replace(e, blocker=Blocker(old)) if e.blocker else replace(e, since=old) for e in ann.items)
    report = drafted(ann, listed=[ProjectStatus("payments", due=ann.period.first_day)])
    (assessed,) = assess(report)
    assert (assessed.project.health, assessed.proposed) == (None, Health.OFF_TRACK)
    assert assessed.reason.en == (
        "its date has passed; 1 plan has slipped twice; 1 risk or blocker, open for up to 3 weeks; no movement reported"
    )
    assert report.blockers[0].text == "No certificate (open for 3 weeks, raised by Ann)"
    assert summary_of(report) == "1 thing needs attention."
    assert all("its date has passed" in each.render([report], NOW) for each in Format)


def test_what_a_team_only_counted_as_saying_little_is_not_a_headline_further_up():
    ann = member("Ann", progress=["Moved the ledger to Postgres", "Added the CSV export", "Added dispute search"])
    cy = member("Cy", other=["Updated README", "Fixed db"])
    cy = replace(cy, items=tuple(replace(each, weight=90) for each in cy.items))
    team = replace(drafted(ann, cy), id="below")
    above = compose_team(BLANK, TeamInputs([team], {"bo": "Bo"}, 0, ()))
    assert [each.text for each in above.lines] == [each.text for each in team.lines]
    assert above.lines[-1].text == "2 smaller results"


def test_the_examples_after_a_title_keep_a_prefix_only_if_it_changes_their_meaning():
    ann = member("Ann", progress=["Offline sync of drafts", "Crash when the disk is full", "Mobile"])
    first, second, line = ann.items
    parts = tuple(
        replace(each, content=replace(each.content, prefix=prefix), weight=20)
        for each, prefix in ((first, Prefix.FEATURE), (second, Prefix.FIXED))
    )
    ann = replace(ann, items=(replace(line, parts=parts, theme=Theme(Signal.SCOPE, title="mobile")),))
    (told,) = drafted(ann).lines
    assert told.text == "mobile: Offline sync of drafts; Fixed: Crash when the disk is full — Ann"
