"""Whose commit it is, and which week it belongs to."""

import os

import pytest

from pipeline.domain.people import Account
from pipeline.sources.git import recent_authors
from tests.fakes.repo import ANN, BO, Repo
from tests.pipeline.sources.git.week import CY, FRI, LAST_YEAR, MARCH, MON, TUE, WED, lines, read


@pytest.mark.parametrize(
    ("zone", "at", "is_in_week"),
    [
        ("Asia/Kolkata", "2026-04-06T00:30:00+05:30", True),
        ("UTC", "2026-04-06T00:30:00+05:30", False),
        ("Pacific/Kiritimati", "2026-04-06T00:00:00+14:00", True),
        ("America/Los_Angeles", "2026-04-13T06:59:59+00:00", True),
        ("America/Los_Angeles", "2026-04-13T07:00:00+00:00", False),
    ],
)
def test_the_week_is_cut_in_the_persons_zone(repo, zone, at, is_in_week):
    repo.commit("Add payout retries", at=at)
    assert lines(repo, zone=zone) == ["finished: Added payout retries"] * is_in_week


def test_the_hosts_zone_changes_nothing(repo):
    repo.commit("Add payout retries", at="2026-04-06T00:30:00+08:00")
    assert read(repo.path, environ={"TZ": "America/Los_Angeles"}) == read(repo.path, environ={"TZ": "Asia/Shanghai"})
    assert lines(repo, zone="Asia/Shanghai", environ={"TZ": "America/Los_Angeles"}) == [
        "finished: Added payout retries"
    ]


def test_the_starting_day_is_the_author_date_in_the_persons_zone(repo):
    repo.commit("Add payout retries", at="2026-03-30T20:00:00+00:00", committed=TUE)
    assert lines(repo, zone="Asia/Shanghai") == ["finished: Added payout retries (started 31 March)"]
    assert lines(repo, language="zh") == ["finished: Added payout retries（始于3月30日）"]


def test_a_commit_with_a_wrong_clock_hides_nothing_behind_it(repo):
    repo.commit("Add payout retries", at=MON)
    repo.commit_many([f"Add the report number {n}" for n in range(8)], author=BO, at="2001-01-01T00:00:00+00:00")
    assert lines(repo) == ["finished: Added payout retries"]


def test_a_wrong_clock_on_the_default_branch_does_not_make_landed_work_look_open(repo):
    repo.commit("Add payout retries", at=MON)
    repo.git("branch", "left-behind")
    repo.commit("Add the ledger", author=BO, at="2001-01-01T00:00:00+00:00")
    assert lines(repo) == ["finished: Added payout retries"]


def test_an_address_matches_whole_and_in_any_letter_case(repo):
    repo.commit("Add the ledger", author="Sal <sal@example.com>", at=MON)
    repo.commit("Add the invoices", author="Al <al@example.com.cn>", at=MON)
    repo.commit("Add payout retries", author="Al <AL@Example.com>", at=TUE)
    assert lines(repo, "al@example.com") == ["finished: Added payout retries"]


def test_the_mailmap_joins_addresses_of_authors_and_coauthors(repo):
    repo.commit("Map addresses", author=CY, at=MARCH, files={".mailmap": f"{ANN} <ann@laptop.local>\n"})
    repo.commit("Add payout retries", author="ann <ann@laptop.local>", at=MON)
    repo.commit("Add the ledger", author=BO, at=TUE, body="Co-authored-by: ann <ann@laptop.local>")
    expected = ["finished: Added payout retries", "finished: Added the ledger (with Bo Chen)"]
    assert lines(repo) == lines(repo, "ann@laptop.local") == expected


def test_an_address_that_the_mailmap_shares_out_by_name_credits_nobody_with_anothers_work(repo):
    mailmap = f"{ANN} ann <root@build>\n{BO} bo <root@build>\n"
    repo.commit("Map addresses", author=CY, at=MARCH, files={".mailmap": mailmap})
    repo.commit("Add payout retries", author="ann <root@build>", at=MON)
    repo.commit("Add the ledger", author="bo <root@build>", at=TUE)
    assert lines(repo) == ["finished: Added payout retries"]
    assert lines(repo, "root@build") == []


def test_a_coauthor_is_found_anywhere_in_the_body(repo):
    repo.commit(
        "Add the ledger", author=BO, at=MON, body=f"* first\n\nco-authored-BY: {ANN}\n\n* second\n\nMore words."
    )
    assert lines(repo) == ["finished: Added the ledger (with Bo Chen)"]
    assert lines(repo, "bo@example.com") == ["finished: Added the ledger"]


def test_someone_idle_for_a_year_is_still_known(tmp_path):
    repo = Repo(tmp_path / "old")
    repo.commit("Start the project", at=LAST_YEAR)
    repo.commit("Add the ledger", author=BO, at=MON)
    assert read(repo.path).known_accounts == {Account.email("ann@example.com"), Account.email("bo@example.com")}


def test_recent_authors_are_people_with_all_their_addresses(repo):
    repo.commit("Map addresses", at=MON, files={".mailmap": f"{ANN} <ann@laptop.local>\n"})
    repo.commit("Add the ledger", author=BO, at="2026-04-07T10:00:00+00:00")
    repo.commit("Add payout retries", author="ann <ann@laptop.local>", at=WED)
    repo.commit("Bump six from 1 to 2", author="dependabot[bot] <1+dependabot[bot]@example.com>", at=FRI)
    found = [(each.name, each.emails, each.commits) for each in recent_authors(repo.path, os.environ)]
    assert found == [("Ann Li", ("ann@example.com", "ann@laptop.local"), 2), ("Bo Chen", ("bo@example.com",), 1)]
