from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.authoring.reviewers import lead_for, meets_threshold, peers_for
from pipeline.domain.item import Impact
from pipeline.domain.team import PeerThreshold, Team
from tests.samples import WEEK, report_of


def team_of(size, **choices):
    return Team("payments", tuple(f"p{n}" for n in range(size)), "p0", (), "engineering", **choices)


def peers(team, author, week=0, absent=()):
    report = replace(report_of(WEEK.shifted(week)), person=author, lead=None if author == team.lead else team.lead)
    return peers_for(report, team, lambda person: person not in absent)


@given(st.integers(3, 12), st.integers(1, 3), st.integers(0, 60))
def test_in_any_week_everyone_reviews_equally_often_and_never_their_own(size, count, week):
    team = team_of(size, peers=count)
    asked = {author: peers(team, author, week) for author in team.members[1:]}
    assert not any(author in theirs for author, theirs in asked.items())
    assert Counter(each for theirs in asked.values() for each in theirs) == dict.fromkeys(asked, min(count, size - 2))


def test_over_the_weeks_an_author_meets_every_colleague():
    assert {peers(team_of(5, peers=1), "p1", week) for week in range(3)} == {("p2",), ("p3",), ("p4",)}


def test_absent_named_peers_give_way_to_a_colleague_and_then_to_nobody():
    team = team_of(4, peers=("p1", "p2"))
    assert [peers(team, "p1", absent=absent) for absent in ((), ("p2",), ("p2", "p3"))] == [("p2",), ("p3",), ()]


@pytest.mark.parametrize(
    ("author", "absent", "lead"),
    [
        ("p2", (), "p0"),
        ("p0", (), None),
        ("p2", ("p0",), "p1"),
        ("p1", ("p0",), "admin"),
        ("p2", ("p0", "p1", "admin"), "p0"),
    ],
)
def test_the_deputy_and_then_an_admin_stand_in_for_the_lead(author, absent, lead):
    assert lead_for(author, team_of(3, deputy="p1"), ["admin"], lambda person: person not in absent) == lead


@pytest.mark.parametrize(("high", "confidence", "cleared"), [(3, 0.85, True), (2, 0.95, False), (3, 0.84, False)])
def test_the_bar_needs_both_its_figures(high, confidence, cleared):
    report = report_of(progress=["a", "b", "c"], removed=["d"])
    impacts = [Impact.HIGH] * high + [Impact.LOW] * (3 - high) + [Impact.HIGH]
    rated = (
        replace(item, impact=impact, confidence=confidence) for item, impact in zip(report.items, impacts, strict=True)
    )
    assert meets_threshold(report.with_items(rated), PeerThreshold(3, 0.85)) == cleared
