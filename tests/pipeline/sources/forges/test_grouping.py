"""The project, milestone and parent that a forge gives its work."""

import pytest

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import EvidenceKind, Parent
from tests.fakes.sources import LONG_AGO, MIDWEEK
from tests.fakes.sources.forges import REPO, Issue, Pull, Repository, Review


def by_ref(forge, **changes):
    reading = forge.read(**changes)
    assert reading.gap is None
    return {each.ref: each for each in reading.evidence}


def test_everything_is_in_the_project_that_its_repository_names(forge):
    path = "acme/backend/Pay-API" if forge.type == "gitlab" else "acme/Pay-API"
    pull = Pull(1, merged=MIDWEEK, reviews=[Review("bo")])
    forge.service.repositories[path] = Repository(path, pulls=[pull], issues=[Issue(2)], releases={"v1": MIDWEEK})
    found = forge.read(repositories=[path]).evidence
    assert {each.project for each in found} == {"Pay-API"}
    assert len({each.kind for each in found}) == 4


def test_pull_requests_and_issues_have_their_milestone(forge):
    forge.repository.pulls += [Pull(1, milestone="Faster payouts"), Pull(2)]
    forge.repository.issues += [Issue(3, milestone="Faster payouts"), Issue(4)]
    found = {each.label[1:]: each.tracking.milestone for each in by_ref(forge).values()}
    assert found == {"1": "Faster payouts", "2": "", "3": "Faster payouts", "4": ""}


@pytest.mark.parametrize("odd", [None, 7, "v1", [], {}, {"title": 7, "url": ["x"]}, {"url": "http://["}])
def test_odd_fields_do_not_fail_a_read(forge, odd):
    raw = {"milestone": odd, "epic": odd, "parent_issue_url": odd}
    forge.repository.pulls.append(Pull(1, raw=raw))
    forge.repository.issues.append(Issue(2, raw=raw))
    assert [(each.tracking.milestone, each.tracking.parent) for each in by_ref(forge).values()] == [("", None)] * 2


@pytest.mark.parametrize("forge", ["github"], indirect=True)
def test_a_parent_issue_is_named_as_its_own_evidence_is_even_in_another_repository(forge):
    forge.service.repositories["acme/Plans"] = Repository("acme/Plans", issues=[Issue(7, "Faster payouts")])
    forge.repository.issues.append(Issue(1, parent=("acme/Plans", 7)))
    found = by_ref(forge, repositories=[REPO, "acme/Plans"])
    own, parent = found["acme/plans#7"], found[f"{REPO}#1"].tracking.parent
    assert parent == Parent(own.ref, own.title, own.label, own.url)
    assert (own.kind, own.anchors) == (EvidenceKind.TICKET, (AnchorKind.TICKET.of(parent.ref),))
    assert by_ref(forge)[f"{REPO}#1"].tracking.parent == Parent(own.ref, "", own.label, own.url)


@pytest.mark.parametrize("forge", ["github"], indirect=True)
def test_a_parent_that_is_no_news_itself_still_gives_its_title(forge):
    forge.repository.issues += [Issue(1, "Faster payouts", created=LONG_AGO), Issue(2, parent=(REPO, 1))]
    [found] = by_ref(forge).values()
    assert found.tracking.parent.title == "Faster payouts"


@pytest.mark.parametrize("forge", ["gitlab"], indirect=True)
def test_an_epic_is_a_parent(forge):
    forge.repository.issues.append(Issue(1, epic=("Acme/backend", 5, "Faster payouts")))
    page = f"{forge.service.url}/groups/Acme/backend/-/epics/5"
    assert by_ref(forge)[f"{REPO}#1"].tracking.parent == Parent("acme/backend&5", "Faster payouts", "&5", page)
