"""Whose draft a pull request or an issue ends up in."""

from dataclasses import replace
from datetime import timedelta

import pytest

from pipeline.domain.evidence import Status
from pipeline.domain.people import Account
from pipeline.sources.git import GitSource
from tests.fakes.sources import LONG_AGO, MIDWEEK, NOW, SPAN
from tests.fakes.sources.forges import REPO, Commit, Issue, Pull, Review
from tests.fakes.sources.git import GitSetup
from tests.pipeline.drafting import facts

DAY = timedelta(days=1)
AGENT = "copilot-swe-agent[bot]"


def draft_of(forge, login, *also, snapshots=()):
    reading = forge.read()
    assert reading.gap is None
    accounts = {Account.of(forge.type, login), Account.email(f"{login}@example.com")}
    person = replace(facts.ANN, accounts=facts.ANN.accounts | accounts if login == "ann" else frozenset(accounts))
    forge_snapshot = facts.snapshot("work", reading.evidence, reading.known_accounts)
    lines = facts.shown(facts.draft(*also, person=person, snapshots=[forge_snapshot, *snapshots]))
    return [each.replace("[!", "[#") for each in lines]


def test_a_coding_agents_pull_request_is_its_assignees_but_a_dependency_bots_is_not(forge):
    reviewed = {"assignees": ("ann",), "merged": MIDWEEK, "reviews": [Review("ann")], "merger": "ann"}
    forge.repository.pulls += [
        Pull(1, "Add a retry queue", author=AGENT, **reviewed),
        Pull(2, "Bump httpx to 1.0", author="dependabot[bot]", **reviewed),
    ]
    own, helped = draft_of(forge, "ann")
    assert own == "progress: Added a retry queue [#1]"
    assert helped.replace(" and merged", "") == "collaboration: Reviewed 1 automated update [#2]"


@pytest.mark.parametrize("forge", ["github"], indirect=True)
@pytest.mark.parametrize("trailer", ["", "\n\nCo-authored-by: Ann Li <ann@example.com>"])
def test_an_agents_squash_in_git_is_one_line_with_its_pull_request(forge, tmp_path, trailer):
    clone = GitSetup(tmp_path)
    agent = "Copilot <198982749+Copilot@users.noreply.github.com>"
    pull = Pull(1, "Add a retry queue", author=AGENT, assignees=("ann",), merged=MIDWEEK, commits=[Commit("Plan")])
    pull.merge = clone.repo.commit(f"Add a retry queue (#1){trailer}", author=agent, at=MIDWEEK)
    forge.repository.pulls.append(pull)
    source = GitSource(name="code", path=clone.repo.path, web_url=f"{forge.service.url}/{REPO}", forge="github")
    from_git = facts.snapshot("code", source.read(SPAN, NOW, clone.context()).evidence)
    assert draft_of(forge, "ann", snapshots=[from_git]) == ["progress: Added a retry queue [#1]"]


def test_an_issue_that_was_handed_over_after_the_merge_is_its_developers_and_the_testers_as_tester(forge):
    handed = {"created": LONG_AGO, "closed": MIDWEEK + DAY, "assignees": ("cy",), "closer": "cy"}
    forge.repository.issues.append(Issue(1, "Add dispute exports", former_assignees=("ann",), **handed))
    forge.repository.pulls.append(Pull(2, "Add the export job", "Part of #1", merged=MIDWEEK))
    assert draft_of(forge, "ann") == ["progress: Added dispute exports [#1] [#2]"]
    assert draft_of(forge, "cy") == ["progress: “Add dispute exports” (as tester) [#1]"]


@pytest.mark.parametrize(
    ("former", "theirs"), [((), []), (("ann",), [Pull(3, "Add its page", "Closes #1", "cy", merged=MIDWEEK)])]
)
def test_an_issue_that_was_always_theirs_or_that_they_took_over_is_its_assignees(forge, former, theirs):
    closed = {"created": LONG_AGO, "closed": MIDWEEK + DAY, "assignees": ("cy",), "closer": "cy"}
    forge.repository.issues.append(Issue(1, "Add dispute exports", former_assignees=former, **closed))
    forge.repository.pulls += [Pull(2, "Add the export job", "Part of #1", merged=MIDWEEK), *theirs]
    assert draft_of(forge, "ann") == ["progress: Added the export job (part of cy's ticket) [#1] [#2]"]


@pytest.mark.parametrize("forge", ["github", "gitlab"], indirect=True)
def test_closing_an_issue_that_was_nobodys_is_told_as_just_that(forge):
    closed = {"created": LONG_AGO, "closed": MIDWEEK, "assignees": (), "author": "bo", "closer": "ann"}
    forge.repository.issues += [Issue(1, "Renew the certificate", **closed), Issue(2, dropped=True, **closed)]
    forge.repository.issues.append(Issue(3, **closed))
    forge.repository.pulls.append(Pull(4, body="Fixes #3", author="bo", merged=MIDWEEK))
    assert draft_of(forge, "ann") == ["collaboration: Closed “Renew the certificate” [#1]"]


def test_a_ticket_named_deep_in_a_description_heads_its_pull_request(forge):
    body = "Payouts were lost. " * 40 + "\n\nTicket: [link](https://acme.atlassian.net/browse/PAY-7)"
    forge.repository.pulls.append(Pull(1, "Add a queue", body, merged=MIDWEEK))
    assert draft_of(forge, "ann", facts.ticket("PAY-7", "Retry failed payouts", Status.DONE)) == [
        "progress: Retry failed payouts [PAY-7] [#1]"
    ]


def test_a_hand_over_is_seen_when_the_code_was_merged_weeks_before(forge):
    pull = Pull(2, "Add the export job", "Part of #1", created=LONG_AGO, merged=LONG_AGO + DAY)
    handed = {"created": LONG_AGO, "closed": MIDWEEK, "assignees": ("cy",), "closer": "cy", "mentioned_in": [pull]}
    forge.repository.issues.append(Issue(1, "Add dispute exports", former_assignees=("ann",), **handed))
    forge.repository.pulls.append(pull)
    assert draft_of(forge, "ann") == ["progress: Added dispute exports [#1]"]
    assert draft_of(forge, "cy") == ["progress: “Add dispute exports” (as tester) [#1]"]


@pytest.mark.parametrize("forge", ["github", "gitlab"], indirect=True)
def test_an_assignee_who_only_closed_what_another_assignee_wrote_is_its_tester(forge):
    shared = {"created": LONG_AGO, "closed": MIDWEEK + DAY, "assignees": ("ann", "cy"), "closer": "cy"}
    forge.repository.issues.append(Issue(1, "Add dispute exports", **shared))
    forge.repository.pulls.append(Pull(2, "Add the export job", "Part of #1", merged=MIDWEEK))
    assert draft_of(forge, "ann") == ["progress: Added dispute exports [#1] [#2]"]
    assert draft_of(forge, "cy") == ["progress: “Add dispute exports” (as tester) [#1]"]


@pytest.mark.parametrize("forge", ["gitlab"], indirect=True)
def test_gitlab_duo_is_known_by_its_login_since_no_list_marks_it_as_a_bot(forge):
    forge.repository.pulls.append(
        Pull(1, "Add a queue", author="duo-developer-acme", assignees=("ann",), merged=MIDWEEK)
    )
    assert draft_of(forge, "ann") == ["progress: Added a queue [#1]"]
