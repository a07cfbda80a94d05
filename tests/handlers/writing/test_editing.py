"""Nothing typed is lost: not by a refresh, a stale form or a refusal."""

from pipeline.authoring.edit import MAX_TEXT
from tests.office import PEOPLE, REFLECTION, TEAM
from tests.product_text import product_label


def boxes(form, words):
    """The names of a line's text box and of the choice of its place."""
    name = next(name for name, text in form.values.items() if name.startswith("text_") and words in text)
    return name, f"where_{name.split('_')[1]}"


def reword(form, words, text):
    return form.fill({boxes(form, words)[0]: text})


def move(form, words, where):
    return form.fill({boxes(form, words)[1]: where})


def texts(office, field):
    return [item.text for item in office.report().items_in(field)]


def test_copy_sends_the_field_alone_with_its_links(office):
    office.draft()
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.ann.click("Copy", near="Key progress")
    office.ann.click("Copy", near="Key progress")
    (copy,) = office.ann.showing("\nReflection: ")[1:]
    lines = copy.text.strip().splitlines()
    assert [line.count("https://github.com/acme/payments/commit/") for line in lines] == [1, 1, 0]
    assert lines[-1] == f"Reflection: {REFLECTION}"
    assert product_label("Key progress") not in copy.text


def test_rewording_moving_removing_and_adding_all_survive_a_refresh_that_brings_new_work(office):
    links = office.draft().links
    form = office.ann.click("Edit", near="Key progress")
    reword(form, "login", "Login is much faster")
    move(form, "refund", "Move to Also done")
    assert form.fill({"Add lines": "- Hired a contractor\n\n• Ran the drill"}).submit().closed
    move(office.ann.click("Edit", near="Also done"), "Routine", "Remove").submit()

    office.commit("feat: add payout retries")
    office.commit("docs: explain payouts", files={"docs/payouts.md": "How\n"})
    office.ann.click("Refresh")

    assert texts(office, "progress") == ["Login is much faster", "Hired a contractor", "Ran the drill"]
    refund, retries, docs = texts(office, "other")
    assert ("refund" in refund, "payout retries" in retries, docs) == (True, True, "Docs: explained payouts")
    draft = office.ann.wait_for("Login is much faster")
    assert "(reworded)" in draft.text
    assert "Hired a contractor (own words)" in draft.text
    assert [link in draft.links for link in links] == [True, True, False]


def test_a_removed_line_can_be_brought_back(office):
    links = office.draft().links
    reword(office.ann.click("Edit", near="Key progress"), "login", "").submit()
    assert not office.ann.showing("login p95")
    move(office.ann.click("Bring back"), "login", "Move to Key progress").submit()
    assert set(office.ann.wait_for("login p95").links) == set(links)


def test_rebased_old_work_waits_in_the_reference_area_until_it_is_promoted(office):
    office.repo.git("switch", "-qc", "ledger-export")
    office.repo.commit("feat: add ledger export", at="2026-03-10T10:00:00+00:00", committed="2026-04-09T12:00:00+00:00")
    office.repo.git("switch", "-q", "main")
    office.draft()
    assert "ledger export" in texts(office, "reference")[0]
    move(office.ann.click("Edit", near="For reference"), "ledger export", "Move to Next week").submit()
    office.ann.click("Refresh")
    assert (texts(office, "reference"), len(texts(office, "plan"))) == ([], 1)


def test_an_edit_follows_its_work_through_a_rebase_and_landing_adds_the_finished_line(office):
    office.repo.git("switch", "-qc", "retries", "main~1")
    office.commit("feat: add payout retries")
    office.draft()
    reword(office.ann.click("Edit", near="In progress"), "retries", "Get the retries reviewed").submit()
    (before,) = office.report().items_in("ongoing")

    office.repo.git("rebase", "-q", "main", at=office.time.now())
    office.ann.click("Refresh")
    (after,) = office.report().items_in("ongoing")
    assert (after.id, after.text) == (before.id, "Get the retries reviewed")
    assert any(office.repo.head in link for link in office.ann.wait_for("Get the retries").links)

    office.repo.git("switch", "-q", "main")
    office.repo.git("merge", "-q", "--ff-only", "retries")
    office.ann.click("Refresh")
    assert "(reworded, finished since)" in office.ann.wait_for("Get the retries reviewed").text
    assert any("payout retries" in text for text in texts(office, "progress"))


def test_a_fourth_key_item_is_refused_and_the_form_keeps_what_was_typed(office):
    office.draft()
    form = office.ann.click("Edit", near="Key progress").fill({"Add lines": "One more\nAnd another"})
    assert "at most 3" in form.submit().errors["Add lines"]
    assert form.values["add"] == "One more\nAnd another"
    assert len(texts(office, "progress")) == 2


def test_a_stale_form_merges_with_an_edit_to_another_line(office):
    office.draft()
    stale = office.ann.click("Edit", near="Key progress")
    reword(office.ann.click("Edit", near="Key progress"), "refund", "Refunds are safe").submit()
    assert reword(stale, "login", "Login is fast").submit().closed
    assert sorted(texts(office, "progress")) == ["Login is fast", "Refunds are safe"]


def test_a_stale_form_that_conflicts_is_handed_back_with_the_typed_text(office):
    office.draft()
    stale = office.ann.click("Edit", near="Key progress")
    reword(office.ann.click("Edit", near="Key progress"), "login", "From my phone").submit()
    assert not reword(stale, "login", "From my desk").submit().closed
    assert "From my phone" in stale.text
    assert "From my desk" in stale.values.values()
    assert "From my phone" in texts(office, "progress")
    assert stale.submit().closed
    assert "From my desk" in texts(office, "progress")


def test_new_wording_for_a_line_removed_meanwhile_is_offered_as_a_new_line(office):
    office.draft()
    stale = office.ann.click("Edit", near="Key progress")
    move(office.ann.click("Edit", near="Key progress"), "login", "Remove").submit()
    assert not reword(stale, "login", "Words I care about").submit().closed
    assert stale.submit().closed
    assert "Words I care about" in texts(office, "progress")


def test_a_stale_reflection_form_does_not_silently_replace_a_newer_reflection(office):
    office.draft()
    stale = office.ann.click("Add reflection")
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    assert not stale.fill({"takeaway": "Small pull requests get reviewed the same day."}).submit().closed
    assert office.report().reflection == REFLECTION
    assert stale.submit().closed
    assert office.report().reflection.startswith("Small pull requests")


def test_an_edit_made_while_the_sources_are_being_read_is_kept(office):
    office.draft()
    form = reword(office.ann.click("Edit", near="Key progress"), "login", "Login is fast")
    office.commit("feat: add payout retries")
    office.time.paused = True
    office.ann.click("Refresh")
    form.submit()
    office.time.settle()
    assert "payout retries" in office.ann.wait_for("Login is fast").text


def test_a_form_submitted_twice_adds_its_lines_once(office):
    office.draft()
    office.ann.click("Edit", near="Next week").fill({"Add lines": "Ship the export"}).submit()
    office.ann.redeliver()
    assert texts(office, "plan") == ["Ship the export"]


def test_a_form_left_open_past_submission_keeps_its_text_and_changes_nothing(office):
    office.draft()
    late = office.ann.click("Edit", near="Next week").fill({"Add lines": "Ship the export"})
    office.finish()
    assert not late.submit().closed
    assert late.values["add"] == "Ship the export"
    assert texts(office, "plan") == []


def test_notes_go_to_the_field_that_their_opening_names(office):
    office.ann.command("note plan: Ship the export")
    office.draft()
    office.ann.command("note Blocker: No staging database")
    office.ann.told("under “Risks and blockers”")
    office.ann.click("Refresh")
    assert (texts(office, "plan"), texts(office, "risks")) == (["Ship the export"], ["No staging database"])


def test_typed_text_is_offered_back_and_saved_as_the_reflection(office):
    office.draft()
    office.ann.say(REFLECTION)
    offer = office.ann.wait_for("Shall I keep this")
    assert offer.buttons == ("Save as note", "Save as reflection", "Save as blocker plan")
    office.ann.click("Save as reflection")
    assert office.report().reflection == REFLECTION
    assert office.ann.wait_for("Saved as your reflection").buttons == ()
    office.ann.click("Save as note", message=offer)
    office.ann.told("saved already")
    assert REFLECTION not in [item.text for item in office.report().items]


def test_typed_text_joins_an_earlier_reflection_rather_than_replacing_it(office):
    office.draft()
    office.ann.click("Add reflection").fill({"takeaway": REFLECTION}).submit()
    office.ann.say("status meetings work better with an agenda")
    assert office.ann.click("Save as reflection").submit().closed
    assert office.report().reflection == f"{REFLECTION}\nstatus meetings work better with an agenda"


def test_typed_text_becomes_a_plan_for_the_listed_blocker(office):
    office.ann.command("note blocker: No staging database")
    office.draft()
    office.ann.say("Restore last night's dump into a spare instance on Monday")
    assert office.ann.click("Save as blocker plan").submit().closed
    assert office.report().blockers[0].blocker.plan.startswith("Restore last night's dump")


def test_a_reflection_typed_before_any_draft_outlives_a_restart_and_is_saved_by_one_press(office):
    office.ann.say(f"reflection: {REFLECTION}")
    office.open(people=PEOPLE, team=TEAM)
    office.ann.click("Save as reflection")
    assert "✓ Reflection" in office.ann.wait_for("Key progress").text
    assert office.report().reflection == REFLECTION


def test_the_longest_text_can_be_saved_shown_and_opened_again(office):
    longest = ("先写回滚步骤再迁移。" * MAX_TEXT)[:MAX_TEXT]
    office.draft()
    office.ann.say(longest + "多")
    office.ann.told("1 character over the limit")
    office.ann.say(longest)
    office.ann.click("Save as reflection")
    assert office.ann.click("Change reflection").submit().closed
    assert office.report().reflection == longest
