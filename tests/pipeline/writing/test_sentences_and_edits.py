"""A model's sentences beside corrections, moves, carried lines and roll-ups."""

from dataclasses import replace
from datetime import date

import pytest

from pipeline.authoring.edit import Change, apply_edits, fingerprint, with_titles
from pipeline.domain.evidence import Obstacle, Parent, Stance, Status
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import REMOVED
from pipeline.domain.period import Span
from pipeline.domain.report import EVERY_LINE, SUMMARY, Report
from pipeline.domain.template import ENGINEERING
from pipeline.drafting.compose import compose
from pipeline.drafting.inputs import History, Rules
from pipeline.memory.corrections import Correction, CorrectionReason, apply_correction, undo_correction
from pipeline.memory.recall import Memory, apply_memory
from pipeline.output.outline import field_text
from pipeline.output.summary import has_model_words, original_summary, summary_of, summary_origin
from pipeline.rollup.tracking import items_in
from pipeline.writing.briefs import Briefing
from tests.pipeline.drafting.facts import ANN, commit, draft, pull, remark, snapshot, ticket
from tests.pipeline.writing.test_sentences_over_time import CARDS, WEEK, WORDINGS, edited, line, written
from tests.samples import NOW


def first_title(report, n=0):
    evidence = Briefing(report, {}, False).briefs()[n].evidence
    return next(each for each in evidence if not each.startswith("[")).partition(" [")[0]


def copied(report):
    return "\n".join(field_text(report, each.key) for each in report.template.fields)


def test_a_sentence_hidden_beneath_a_correction_does_not_come_back_stale(endpoint):
    report = written(draft(pull(9, "Add SEPA refunds", Status.IN_PROGRESS)), endpoint)
    report = edited(report, line(report, "SEPA"), to="other")
    fact = Correction.of(report, line(report, "SEPA"), CorrectionReason.WRONG_FACT, NOW, "Adding SEPA payouts")
    report = apply_correction(report, fact)
    report = draft(replace(pull(9, "Add SEPA refunds"), title="Add BACS refunds"), onto=report)
    report = apply_memory(undo_correction(report, fact), Memory())
    assert [each.text for each in report.lines] == ["Added BACS refunds"]


@pytest.mark.parametrize(
    ("words", "to", "sentence"), [("gift", "ongoing", CARDS), ("SEPA", "other", "Adding refunds by SEPA")]
)
def test_a_line_moved_to_another_status_loses_the_sentence_that_states_the_old_one(endpoint, words, to, sentence):
    report = written(draft(*WEEK), endpoint)
    assert sentence not in field_text(edited(report, line(report, words), to=to), to)


def test_a_carried_plan_stays_in_its_original_title_after_a_refresh(endpoint):
    plan = remark("I will add dispute exports next week", Stance.WILL_DO)
    last = draft(plan)
    last = written(last, endpoint, {first_title(last): "Build exports of disputes"})
    assert last.lines[0].origin == "model"
    report = with_titles(draft(after=last), EVERY_LINE)
    assert [each.origin for each in report.lines] == ["rules"]
    assert [each.origin for each in draft(onto=report, after=last).lines] == ["rules"]


def test_a_line_from_a_skipped_draft_stays_in_its_original_title_after_a_refresh(endpoint):
    skipped = written(draft(*WEEK), endpoint)
    skipped = edited(skipped, line(skipped, "gift"), to="other")
    history = History(carried=Span(skipped.period.start, skipped.period.end), unsent=(skipped,))

    def again(report):
        return compose(
            report,
            ANN,
            [snapshot("code", [each for each in WEEK if each.source == "code"])],
            Rules(ImpactRules()),
            history,
        )

    report = again(Report.blank(ANN, skipped.period.shifted(1), ENGINEERING))
    report = with_titles(report, line(report, "gift").id)
    assert line(report, "gift").origin == "rules"
    assert line(again(report), "gift").origin == "rules"


def test_a_cleared_blocker_does_not_pass_a_models_words_off_as_the_rules(endpoint):
    stuck = ticket(
        "PAY-230", "Renew the gateway certificate", Status.IN_PROGRESS, obstacles=(Obstacle("Security has not signed"),)
    )
    last = draft(stuck)
    sentence = "The gateway certificate is still waiting for Security to sign"
    last = last.with_items(replace(each, model_text=sentence) for each in last.blockers)
    report = draft(after=last)
    assert [(each.origin, each.text) for each in report.items if sentence in each.rule_text] == []


def test_a_weak_models_stored_wording_leaves_an_open_draft(endpoint):
    report = draft(*WEEK)
    report = report.with_items([replace(line(report, "gift"), model_text="Launched gift cards", held=True)])
    endpoint.judge = lambda *_: "supported"
    report = written(draft(*WEEK, onto=report), endpoint)
    assert "failed the entrance test" in report.mode.reason
    assert line(report, "gift").origin == "rules"


def test_the_rules_opening_sentence_holds_no_unmarked_words_of_a_models(endpoint):
    week = [
        commit("feat: add gift cards", changed_lines=900),
        *(commit(f"feat: add {each}", changed_lines=5) for each in ("search", "a theme", "tags", "avatars")),
        commit("fix: a link is dead"),
        commit("fix: the logo is blurred"),
    ]
    plain = draft(*week)
    report = with_titles(written(plain, endpoint), SUMMARY)
    assert summary_origin(report) == "rules"
    assert summary_of(report) == original_summary(plain)


def test_a_theme_is_written_anew_after_a_detail_is_removed_and_the_draft_refreshed(endpoint):
    report = draft(*WEEK, language="zh")
    title = next(e for b in Briefing(report, {}, False).briefs() for e in b.evidence if "JPY" in e).partition(" [")[0]
    said = {title: "修复账本的日元取整和重复结账问题"}
    report = written(report, endpoint, said)
    assert line(report, "ledger").origin == "model"
    detail = next(each for each in line(report, "ledger").details if "reversals" in each.text)
    report = written(draft(*WEEK, onto=edited(report, detail, to=REMOVED), language="zh"), endpoint, said)
    assert next(each for each in report.lines if "ledger" in each.rule_text).origin == "model"


def test_a_themes_deadline_stays_in_sight(endpoint):
    epic = Parent("PAY-1", "Dispute handling")
    work = [
        ticket("PAY-2", "Export disputes", Status.IN_PROGRESS, parent=epic, due=date(2026, 4, 3), priority=0),
        ticket("PAY-3", "Notify merchants", Status.IN_PROGRESS, parent=epic),
    ]
    plain = draft(*work, *WEEK)
    assert "3 April" in copied(plain)
    report = written(plain, endpoint, {"Export disputes": "Adding dispute exports and notices to merchants"})
    assert "Adding dispute exports" in copied(report)
    assert "3 April" in copied(report)


def test_a_measured_result_is_not_lost_to_a_digit_in_a_name(endpoint):
    plain = draft(commit("perf: move the gateway to HTTP/2", result="2× faster"))
    report = written(plain, endpoint, {first_title(plain): "The gateway now uses HTTP/2"})
    assert "2× faster" in plain.lines[0].text
    assert "2× faster" in report.lines[0].text


def test_the_copy_of_a_large_theme_is_no_wall_of_links(endpoint):
    plain = draft(*(commit(f"fix(ledger): round account {n} to whole cents on every export") for n in range(40)))
    report = written(plain, endpoint, {first_title(plain): "Fixed rounding in the ledger's exports"})
    assert report.lines[0].origin == "model"
    assert copied(report).count("http") <= max(12, copied(plain).count("http"))


def test_a_draft_with_no_sentence_in_sight_does_not_say_that_a_model_wrote_it(endpoint):
    report = written(draft(*WEEK), endpoint, {"opening": WORDINGS["opening"]})
    report = edited(report, line(report, "gift"), to=REMOVED)
    assert summary_origin(report) == "rules"
    assert not has_model_words(report)


def test_a_sentence_goes_when_a_title_that_it_was_written_from_changes(endpoint):
    card = ticket("PAY-7", "Add refunds")
    change = replace(pull(7, "Support Visa and Amex cards"), anchors=("pull:pay!7", "ticket:PAY-7"))
    plain = draft(card, change)
    report = written(plain, endpoint, {first_title(plain): "Added refunds for Visa and Amex cards"})
    assert report.lines[0].origin == "model"
    report = edited(report, report.lines[0], to="other" if report.lines[0].field != "other" else "progress")
    report = written(draft(card, replace(change, title="Support only Visa cards"), onto=report), endpoint, {})
    assert "Amex" not in copied(report)


def test_the_words_typed_to_correct_a_themes_title_are_not_sent(endpoint):
    epic = Parent("PAY-1", "Dispute handling")
    work = [ticket("PAY-2", "Export disputes", parent=epic), ticket("PAY-3", "Notify merchants", parent=epic), *WEEK]
    report = draft(*work)
    theme = line(report, "Dispute handling")
    fact = Correction.of(report, theme, CorrectionReason.WRONG_FACT, NOW, theme.text.replace("Dispute", "Acme lawsuit"))
    written(apply_memory(draft(*work), Memory((fact,))), endpoint)
    assert "Acme lawsuit" not in str(endpoint.requests)


def test_a_correction_of_a_translated_sentence_holds_when_the_work_lands(endpoint):
    report = draft(pull(9, "Add SEPA refunds", Status.IN_PROGRESS), language="zh")
    report = written(report, endpoint, {"Add SEPA refunds": "正在新增 SEPA 退款"})
    fact = Correction.of(report, report.lines[0], CorrectionReason.WRONG_FACT, NOW, "正在新增 SEPA 打款")
    landed = apply_memory(draft(pull(9, "Add SEPA refunds"), language="zh"), Memory((fact,)))
    assert "退款" not in written(landed, endpoint, {"Added SEPA refunds": "新增 SEPA 退款"}).lines[0].text


def test_a_sentence_that_arrives_while_the_form_is_open_does_not_fold_the_edited_lines_details(endpoint):
    plain = draft(*WEEK)
    seen = line(plain, "ledger")
    change = Change(seen.id, fingerprint(seen.text), "Ledger work", seen.field, seen.field)
    assert "round JPY" in field_text(apply_edits(plain, [change]), seen.field)
    assert "round JPY" in field_text(apply_edits(written(plain, endpoint), [change]), seen.field)


def test_a_roll_up_has_the_sentence_that_was_submitted_for_a_theme(endpoint):
    report = written(draft(*WEEK), endpoint)
    assert any(line(report, "ledger").model_text in each.text for each in items_in(report))
