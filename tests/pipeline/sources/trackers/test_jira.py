from datetime import UTC, date, datetime

import pytest
from pydantic import ValidationError

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import Obstacle, Parent, Role, SourceState, Status
from pipeline.domain.people import Account
from pipeline.sources.jira import JiraSource
from tests.fakes.service import Reply
from tests.fakes.sources import LONG_AGO, MIDWEEK, NOW
from tests.fakes.sources.jira import (
    CLOUD_ID,
    EPIC_LINK,
    ESTIMATE,
    FLAG,
    POINTS,
    TESTER,
    JiraCloud,
    JiraDataCenter,
    assign,
    in_brief,
    link,
    move,
    stamp,
)

TUESDAY = datetime(2026, 4, 7, 9, tzinfo=UTC)


@pytest.fixture
def jira(request, tmp_path):
    with getattr(request, "param", JiraCloud)(tmp_path) as setup:
        yield setup


both = pytest.mark.parametrize("jira", [JiraCloud, JiraDataCenter], indirect=True)


def tickets(jira, **settings):
    reading = jira.read(**settings)
    assert reading.gap is None
    return sorted(reading.evidence, key=lambda each: each.ref)


def refusal(jira, **settings):
    with pytest.raises(SourceError) as caught:
        jira.read(**settings)
    return caught.value


@both
def test_a_ticket_finished_in_the_week_and_touched_after_it_is_dated_by_its_resolution(jira):
    history = [move(LONG_AGO, "To Do", "Building"), move(TUESDAY, "Building", "In Review")]
    named = {"priority": {"name": "High"}, "issuetype": {"name": "Bug"}}
    jira.service.add(resolution="Fixed", resolutiondate=MIDWEEK, updated=NOW, history=history, **named)
    [found] = tickets(jira)
    assert (found.finished_at, found.occurred_at, found.tracking.started_at) == (MIDWEEK, LONG_AGO, LONG_AGO)
    assert (found.url, found.anchors) == (f"{jira.service.url}/browse/PAY-1", ("ticket:PAY-1",))
    assert (found.tracking.type, found.tracking.priority) == ("Bug", 1)
    assert (Account.email("ann@example.com") in found.actors[0].accounts) != jira.cloud


def test_what_was_given_up_is_no_achievement(jira):
    jira.service.add(resolution="Won't Do")
    jira.service.add("暂不修改", statuscategorychangedate=MIDWEEK)
    assert [(each.tracking.status, each.finished_at) for each in tickets(jira)] == [(Status.DROPPED, None)] * 2


def test_without_a_resolution_the_time_is_the_trackers_own_or_there_is_none(jira):
    jira.service.add(statuscategorychangedate=TUESDAY)
    jira.service.add(history=[move(LONG_AGO, "To Do", "Done"), move(TUESDAY, "In Review", "Done")])
    jira.service.add()
    jira.service.add(resolution="Done", resolutiondate=LONG_AGO)
    assert [each.finished_at for each in tickets(jira)] == [TUESDAY, TUESDAY, None]


def test_a_status_that_the_site_classes_wrongly_can_be_overridden(jira):
    history = [move(TUESDAY, "Building", "已解决")]
    jira.service.add("已解决", statuscategorychangedate=LONG_AGO, history=history)
    assert tickets(jira)[0].tracking.status is Status.IN_PROGRESS
    assert tickets(jira, done=["已解决"])[0].finished_at == TUESDAY


@both
def test_an_old_idle_ticket_is_left_out_but_old_work_in_hand_is_not(jira):
    add = jira.service.add
    add("To Do", updated=LONG_AGO)
    add("To Do", history=[{"created": stamp(MIDWEEK), "items": [{"field": "Rank"}, {"field": "Sprint"}]}])
    add("To Do", updated=NOW, history=[move(NOW, "Building", "To Do")])
    kept = [
        add("In Progress", updated=LONG_AGO),
        add("代码评审", updated=LONG_AGO),
        add("To Do", updated=LONG_AGO, duedate="2026-04-17"),
        add("To Do", updated=LONG_AGO, **{FLAG: [{"value": "Impediment"}]}),
        add("To Do", history=[move(LONG_AGO, "Building", "To Do")]),
    ]
    found = tickets(jira)
    assert [each.ref for each in found] == [each["key"] for each in kept]
    assert [each.touched_at for each in found] == [LONG_AGO] * 4 + [MIDWEEK]


@both
def test_a_blocker_comes_with_its_owner_and_date_even_from_another_project(jira):
    add = jira.service.add
    other = add("To Do", project="OPS", assignee=jira.service.bo, duedate="2026-04-15", summary="Renew certificate")
    gone = add(project="OPS", resolution="Done")
    add("In Progress", issuelinks=[link("inward", other), link("inward", gone), link("outward", other)])
    add("In Progress", issuelinks=[link("outward", other, "Depend", "is needed by", "depends on")])
    page = f"{jira.service.url}/browse/OPS-1"
    expected = (Obstacle("Renew certificate", "OPS-1", page, "Bo Chen", date(2026, 4, 15)),)
    assert [each.tracking.obstacles for each in tickets(jira)] == [expected] * 2


def test_a_flag_or_a_status_blocks_only_what_is_unfinished(jira):
    jira.service.add("Blocked / On Hold")
    jira.service.add("Building", **{FLAG: [{"value": "Impediment"}]})
    jira.service.add(resolution="Done", **{FLAG: [{"value": "Impediment"}]})
    assert [each.tracking.obstacles for each in tickets(jira)] == [(Obstacle(),), (Obstacle(),), ()]


def test_story_points_are_found_under_the_sites_own_ids(jira):
    jira.service.add(**{POINTS: 3.0, "customfield_10010": 900})
    jira.service.add(**{POINTS: None, ESTIMATE: 5})
    assert [each.tracking.points for each in tickets(jira)] == [3, 5]
    assert [each.tracking.points for each in tickets(jira, points_field="budget")] == [900, None]
    assert "“points_field”" in jira.read(points_field="Size").gap.en


@both
def test_whoever_tested_a_ticket_is_credited_as_its_tester(jira):
    site = jira.service
    site.add(assignee=site.bo, **{TESTER: [site.ann], "customfield_10011": site.user("yu", "Yu")})
    for settings, tester in (({}, "Ann Li"), ({"tester_field": "Checked by"}, "Yu")):
        roles = [(each.role, each.name) for each in tickets(jira, **settings)[0].actors]
        assert roles == [(Role.ASSIGNEE, "Bo Chen"), (Role.TESTER, tester)]


def test_an_account_that_is_gone_or_deactivated_is_not_known(jira):
    jira.service.users = [jira.service.bo]
    jira.service.add(assignee=jira.service.user("left", "Former user", active=False), reporter=jira.service.ann)
    assert {each.name for each in jira.read().known_accounts} == {"ann", "bo"}


@both
def test_a_token_that_may_not_list_people_still_reads_tickets_and_is_not_called_expired(jira):
    jira.add_work(1)
    jira.service.may_browse_users = False
    reading = jira.read()
    assert (jira.ann in reading.known_accounts, reading.gap) == (True, None)
    assert (Account.of("jira", "bo") in reading.known_accounts) == jira.cloud


def test_people_beyond_the_first_thousand_are_known_and_customers_are_not(jira):
    site = jira.service
    site.users[:0] = [site.user(f"c{number}", "A customer", accountType="customer") for number in range(1000)]
    assert {each.name for each in jira.read().known_accounts} == {"ann", "bo"}


@both
def test_a_developer_whom_only_the_changelog_names_is_found_by_the_id_that_it_gives(jira):
    site = jira.service
    hand_over = [assign(TUESDAY, site.ann, site.bo), move(TUESDAY, "In Progress", "In Review")]
    site.add("In Review", assignee=site.bo, history=hand_over)
    assert jira.ann in tickets(jira)[0].actors[0].accounts
    site.users = []
    assert tickets(jira)[0].actors[0].name == "Ann Li"


def test_issues_that_cloud_failed_to_load_are_a_gap(jira):
    jira.add_work(1)
    jira.service.fail(Reply(200, {"issues": [], "issueErrors": [{"id": "10001"}]}), where="bulkfetch")
    assert "try again later" in refusal(jira).cause.en


def test_a_description_is_read_from_clouds_tree_and_an_app_is_a_bot(jira):
    words = [{"type": "text", "text": "Ask "}, {"type": "mention", "attrs": {"text": "@Bo"}}, {"type": "hardBreak"}]
    tree = {"type": "doc", "content": [{"type": "paragraph", "content": words}] * 2}
    jira.service.add(description=tree, assignee=jira.service.user("auto", "Automation", accountType="app"))
    [found] = tickets(jira)
    assert (found.detail, found.actors[0].bot) == ("Ask @Bo Ask @Bo", True)


@both
def test_each_kind_of_site_is_searched_where_it_still_answers(jira):
    jira.read()
    searches = {each.path for each in jira.service.requests if "jql" in each.query}
    assert searches == {"/rest/api/3/search/jql" if jira.cloud else "/rest/api/2/search"}


@pytest.mark.parametrize("header", [{"X-Seraph-LoginReason": "AUTHENTICATED_FAILED"}, {"X-AUSERNAME": "anonymous"}])
def test_an_expired_token_that_gets_an_empty_200_is_not_an_idle_week(jira, header):
    jira.service.fail(Reply(200, {"issues": [], "isLast": True}, header), where="search")
    error = refusal(jira)
    assert error.state is SourceState.UNAVAILABLE
    assert "expired" in error.cause.en


def test_a_scoped_token_reads_through_the_gateway_and_links_to_the_site(jira):
    jira.service.scoped = True
    jira.add_work(1)
    assert tickets(jira, gateway=jira.service.url)[0].url == f"{jira.service.url}/browse/PAY-1"
    assert jira.service.requests[-1].path.startswith(f"/ex/jira/{CLOUD_ID}/rest/api/3/")
    jira.revoke()
    assert "expired" in refusal(jira, gateway=jira.service.url).cause.en


@both
def test_one_missing_project_of_two_is_a_gap(jira):
    jira.add_work(1)
    reading = jira.read(projects=["OPS", "pay"])
    assert len(reading.evidence) == 1
    assert "does not have OPS" in reading.gap.en


def test_fifty_people_cost_no_more_requests_than_one(jira):
    jira.add_work(50)
    jira.read()
    alone = len(jira.service.requests)
    for number, issue in enumerate(jira.service.issues):
        issue["fields"]["assignee"] = jira.service.user(f"u{number}", "Someone")
    jira.read()
    assert len(jira.service.requests) == 2 * alone


def test_settings_take_a_pasted_address_and_refuse_what_cannot_work():
    def source(**settings):
        return JiraSource(**{"name": "t", "url": "https://example.com", "projects": ["PAY"], **settings})

    assert source(url="https://example.com/jira/browse/PAY-1").url == "https://example.com/jira"
    assert source(url="https://a.atlassian.net/jira/software/c", email="a@b").url == "https://a.atlassian.net"
    with pytest.raises(ValidationError, match="needs `email`"):
        source(url="https://a.atlassian.net")
    with pytest.raises(ValidationError, match="not a project's key"):
        source(projects=['PAY" OR project = "HR'])


@both
def test_a_blocker_that_was_closed_with_an_unknown_resolution_blocks_until_that_is_listed(jira):
    other = jira.service.add(project="OPS", resolution="Handed over", updated=LONG_AGO)
    jira.service.add("In Progress", issuelinks=[link("inward", other)])
    assert [each.ref for each in tickets(jira)[0].tracking.obstacles] == ["OPS-1"]
    assert jira.read(done=["Handed over"]).evidence[0].tracking.obstacles == ()


def title_requests(jira):
    return [each for each in jira.service.requests if asks_in_brief(each)]


def asks_in_brief(request):
    return b'"expand":[]' in request.body or ("validateQuery" in request.query and "expand" not in request.query)


@both
def test_a_ticket_has_its_project_and_its_parent_or_epic(jira):
    site = jira.service
    story = site.add("In Progress", **site.in_epic(site.add("In Progress")))
    site.add("In Progress", parent=in_brief(story))
    found = tickets(jira)
    as_parents = [Parent(each.ref, each.title, each.label, each.url) for each in found]
    assert [each.tracking.parent for each in found] == [None, *as_parents[:2]]
    assert ({each.project for each in found}, title_requests(jira)) == ({"Payments"}, [])


@both
def test_epics_that_were_not_read_cost_one_request(jira):
    site = jira.service
    for title in ("Certificates", "Backups"):
        site.add(**site.in_epic(site.add(project="OPS", summary=title)))
    site.add(**{EPIC_LINK: "HR-99"})
    assert [each.tracking.parent.title for each in tickets(jira)] == ["Certificates", "Backups", ""]
    assert len(title_requests(jira)) == 1


@pytest.mark.parametrize("jira", [JiraDataCenter], indirect=True)
def test_a_refused_request_for_epics_costs_only_their_titles(jira):
    site = jira.service
    site.add(**site.in_epic(site.add(project="OPS")))
    site.fail(Reply(403), where=asks_in_brief)
    reading = jira.read()
    assert reading.evidence[0].tracking.parent == Parent("OPS-1", "", "OPS-1", f"{site.url}/browse/OPS-1")
    assert "OPS-1" in reading.gap.en


@pytest.mark.parametrize("odd", [None, 7, "no key", [], {}, {"key": None, "name": []}])
def test_an_odd_parent_does_not_fail_a_read(jira, odd):
    jira.service.add()["fields"] |= {"parent": odd, EPIC_LINK: odd}
    assert [each.tracking.parent for each in tickets(jira)] == [None]
