"""Themes that their author has edited, through refreshes, corrections and later weeks."""

import pytest

from tests.handlers.writing.test_editing import move, reword, texts
from tests.office import PLAN, REFLECTION
from tests.pipeline.drafting.test_themes_over_time import words
from tests.pipeline.memory.desk import REFLECTIONS
from tests.product_text import product_words

pytestmark = pytest.mark.thorough

THURSDAY, NEXT_FRIDAY = "2026-04-09T12:00:00+00:00", "2026-04-17T16:00:00Z"
STEPS = ["Add a queue", "Add backoff", "Add alerts", "Add limits"]
THINGS = "cards coupons receipts colours audit tax fees invoices exports webhooks sso search"
MANY = [f"Add {each}" for each in THINGS.split()]


@pytest.fixture
def office(closed_office):
    return closed_office


def open_branch(office, name="add-payout-retries"):
    office.repo.branch(name, "main")
    office.repo.commit_many(STEPS, at=THURSDAY)
    office.repo.switch("main")


def merged_branch(office):
    open_branch(office, "retries")
    office.repo.merge("retries", "Merge branch 'retries'\n\nPayout retries", at=THURSDAY)


def details_form(office, near, button="Edit"):
    office.ann.click("Details")
    return office.ann.click(button, near=near, message=office.ann.messages[-1])


def layout(report):
    return [(item.field, item.text, [each.text for each in item.details]) for item in report.items]


def retitle(office, field="Key progress"):
    assert reword(office.ann.click("Edit", near=field), "ayout", "Bank outages").submit().closed


def as_blocker_with_a_plan(office):
    move(office.ann.click("Edit", near="In progress"), "ayout", "Move to Risks and blockers").submit()
    form = office.ann.click("Add blocker plan")
    assert form.fill({next(iter(form.values)): PLAN}).submit().closed


def test_a_theme_reported_as_a_blocker_lands(office):
    open_branch(office)
    office.commit("feat: add vat")
    office.open().draft()
    as_blocker_with_a_plan(office)
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.ann.click("Submit for review")
    office.down_until(NEXT_FRIDAY)
    office.commit("feat: add pix")
    office.draft()
    office.repo.merge("add-payout-retries", at="2026-04-16T12:00:00+00:00")
    office.down_until("2026-04-17T17:00:00Z")
    office.ann.click("Refresh")
    assert "Added payout retries (4 changes, started 9 April)" in texts(office, "progress")


@pytest.mark.parametrize("act", ["remove", "reword"])
def test_a_detail_of_an_inherited_theme_is_edited(office, act):
    merged_branch(office)
    office.open().draft()
    retitle(office)
    office.down_until(NEXT_FRIDAY)
    office.commit("feat: add vat")
    office.draft()
    form = details_form(office, "Bank")
    (move(form, "backoff", "Remove") if act == "remove" else reword(form, "backoff", "Waits longer")).submit()
    before = words(office.report())
    office.ann.click("Refresh")
    assert sorted(words(office.report())) == sorted(before)


def test_a_squashed_and_deleted_branch_is_not_still_open(office):
    open_branch(office)
    office.open().draft()
    office.finish()
    office.down_until(NEXT_FRIDAY)
    office.repo.squash(
        "add-payout-retries",
        "Add payout retries (#12)",
        at="2026-04-15T12:00:00+00:00",
        body="\n".join(f"* {each}" for each in STEPS),
    )
    office.repo.git("branch", "-D", "add-payout-retries")
    office.draft()
    assert texts(office, "ongoing") == []


def test_a_retitled_theme_that_was_finished_since_is_not_open_next_week(office):
    open_branch(office)
    office.open().draft()
    retitle(office, "In progress")
    office.repo.merge("add-payout-retries", at="2026-04-10T12:00:00+00:00")
    office.down_until("2026-04-10T17:00:00Z")
    office.ann.click("Refresh")
    assert "finished since" in office.ann.wait_for("Bank outages").text
    office.finish()
    office.down_until(NEXT_FRIDAY)
    office.commit("feat: add vat")
    office.draft()
    assert texts(office, "ongoing") == []


@pytest.mark.parametrize("edit", ["title", "detail"])
def test_not_mine_on_an_edited_theme_can_be_forgotten(office, edit):
    merged_branch(office)
    office.open().draft()
    if edit == "title":
        retitle(office)
    else:
        reword(details_form(office, "Payout"), "backoff", "Waits longer").submit()
    before = layout(office.report())
    office.ann.click("This is wrong", near="Key progress").fill({before[0][1]: "Not mine"}).submit()
    office.ann.command("memory")
    office.ann.click("Forget").fill({"Not mine": True}).submit()
    assert layout(office.report()) == before


def test_a_line_that_became_a_title_takes_an_open_forms_words(office):
    office.repo.commit("Add SSO", body="Refs #12", at=THURSDAY, files={"sso.py": "x = 1\n" * 300})
    office.open().draft()
    form = office.ann.click("Edit", near="Key progress")
    office.commit("Fix a label", body="Refs #12")
    office.ann.click("Refresh")
    assert reword(form, "SSO", "Okta sign-in works").submit().closed
    assert "Okta sign-in works" in words(office.report())


def test_splitting_a_blocker_keeps_its_plan(office):
    open_branch(office)
    office.commit("feat: add vat")
    office.open().draft()
    as_blocker_with_a_plan(office)
    move(office.ann.click("Edit", near="Risks"), "ayout", "Split into separate lines").submit()
    assert PLAN in repr(office.report())


def test_a_wrong_fact_in_a_themes_title_is_remembered(office):
    open_branch(office)
    office.commit("feat: add vat")
    office.open().draft()
    form = office.ann.click("This is wrong", near="In progress")
    form.fill({"ayout": "Wrong fact", "Right wording of line 1": "Add refund retries (4 changes)"}).submit()
    office.finish()
    office.down_until(NEXT_FRIDAY)
    office.repo.merge("add-payout-retries", at="2026-04-16T12:00:00+00:00")
    assert "payout" not in office.draft().text


def test_a_line_kept_for_the_next_report_keeps_its_details(office):
    office.repo.commit_many(MANY, at=THURSDAY)
    office.down_until("2026-04-13T09:00:00Z").draft(week="last")
    office.ann.click("This is wrong", near="Also done").fill({"other changes": "later_week"}).submit()
    office.finish()
    office.down_until(NEXT_FRIDAY)
    office.commit("feat: add vat")
    office.draft()
    assert "search" in " ".join(words(office.report()))


def test_a_reworded_detail_of_a_counted_line_makes_no_second_count(office):
    office.repo.commit_many(MANY, at=THURSDAY)
    office.open().draft()
    reword(details_form(office, "other changes"), "search", "Customers can now search").submit()
    for each in ("Add vat", "Add pix", "Add ach"):
        office.commit(each)
    office.ann.click("Refresh")
    assert [each for each in texts(office, "other") if "other changes" in each][1:] == []


def test_kept_details_count_against_a_habit(office):
    office.open()
    for n, friday in enumerate((NEXT_FRIDAY, "2026-04-24T16:00:00Z")):
        for each in MANY[:5]:
            office.commit(f"{each} {n}x")
        for k in "abcd":
            office.commit(f"docs: explain {k}{n}", files={f"docs/{k}{n}.md": "x\n"})
        office.commit(f"ci: tune {n}", files={f".github/{n}.yml": "x\n"})
        office.draft()
        move(details_form(office, "Routine"), f"a{n}", "Remove").submit()
        office.finish(reflection=REFLECTIONS[n])
        office.down_until(friday)
    assert not office.ann.showing(product_words("Always leave out"))


def test_a_mark_stands_once_on_a_theme(office):
    open_branch(office)
    office.open().draft()
    office.finish()
    office.down_until(NEXT_FRIDAY)
    office.commit("feat: add vat")
    assert office.draft().text.count("still open after") == 1


@pytest.mark.parametrize("retitled", [False, True])
def test_a_detail_can_be_marked_as_someone_elses(office, retitled):
    merged_branch(office)
    office.open().draft()
    if retitled:
        retitle(office)
    assert (
        details_form(office, "Bank" if retitled else "Payout", "This is wrong")
        .fill({"alerts": "Not mine"})
        .submit()
        .closed
    )
    office.ann.click("Refresh")
    ((line,), (removed,)) = office.report().lines, office.report().items_in("removed")
    assert (len(line.details), removed.text, removed.flags) == (3, "Added alerts", ("not_mine",))
