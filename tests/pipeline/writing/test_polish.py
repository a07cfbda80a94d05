"""A model's sentences reach a report only through both checks, and only on lines that its author has left alone."""

import json
import logging
from dataclasses import asdict, replace
from datetime import date

import pytest

from pipeline.clients.errors import Fault
from pipeline.domain.item import Kind
from pipeline.domain.line import Label, LabelKind, LineContent
from pipeline.domain.report import Mode, State
from pipeline.writing.checker import CONTROL
from pipeline.writing.claims import Rule
from pipeline.writing.polish import InMemoryVerdictCache, polish
from pipeline.writing.trace import Outcome
from tests.fakes.model import error
from tests.samples import report_of

CRASH, CURED = "Fixed crash when the cart is empty", "An empty cart no longer causes a crash"
EXPORT, OFFERED = "Added CSV export to the billing page", "The billing page now offers CSV export"
LIE, BOAST = "Shipped CSV export in #85", "Added CSV export, which saves the finance team hours"


@pytest.fixture
def endpoint(endpoint):
    endpoint.wordings |= {CRASH: CURED, EXPORT: OFFERED}
    endpoint.untrue = {BOAST}
    return endpoint


def run(report, endpoint, memory=None, glossary=None, **settings):
    memory = InMemoryVerdictCache() if memory is None else memory
    return polish(report, endpoint.connect(**settings), glossary or {}, memory)


def texts(report):
    return [item.text for item in report.items]


def changed(report, at=0, **changes):
    return report.with_items([replace(report.items[at], **changes)])


def test_a_report_takes_one_call_to_write_and_one_to_check_and_keeps_its_rule_text(endpoint):
    report = report_of(progress=[CRASH, EXPORT])
    polished = run(report, endpoint)
    after = polished.applied_to(report)
    assert [(item.text, item.rule_text) for item in after.items] == [(CURED, CRASH), (OFFERED, EXPORT)]
    assert after.mode == Mode("model", "2 of 2 sentences written by a model")
    assert [step.purpose for step in polished.steps] == ["write", "check"]


def test_the_checker_sees_only_each_sentence_with_its_evidence_and_status(endpoint):
    run(report_of(progress=[CRASH]), endpoint)
    ((claim, control),) = endpoint.checks
    assert claim == {"id": "1", "status": "finished", "evidence": [CRASH], "sentence": CURED}
    assert control["sentence"] == CONTROL.sentence


def test_english_titles_are_told_in_chinese_and_an_untranslated_answer_is_asked_for_again(endpoint):
    endpoint.wordings[CRASH] = [CRASH, "修复购物车为空时的崩溃。"]
    report = replace(report_of(progress=[CRASH]), language="zh")
    polished = run(report, endpoint)
    assert texts(polished.applied_to(report)) == ["修复购物车为空时的崩溃"]
    assert polished.steps[0].rejections[0].rule == Rule.LANGUAGE


@pytest.mark.parametrize("answer", [CRASH, f"{CRASH}.", ""])
def test_a_title_that_needs_no_change_is_not_checked_or_marked_as_a_models(endpoint, answer):
    endpoint.wordings[CRASH], report = answer, report_of(progress=[CRASH])
    after = run(report, endpoint).applied_to(report)
    assert (after.items, after.mode.kind, len(endpoint.requests)) == (report.items, "rules", 1)


@pytest.mark.parametrize(("lie", "rule", "told"), [(LIE, Rule.REFERENCE, "#85"), (BOAST, Rule.MEANING, "not stated")])
def test_a_refused_sentence_is_asked_for_alone_with_the_reason_then_keeps_its_rule_text(endpoint, lie, rule, told):
    endpoint.wordings[EXPORT] = lie
    report = report_of(progress=[CRASH, EXPORT])
    polished = run(report, endpoint)
    assert texts(polished.applied_to(report)) == [CURED, EXPORT]
    assert polished.reason == "1 of 2 sentences written by a model; 1 refused by the fact check"
    assert (endpoint.asked(1), told in endpoint.writes[1][0]["refused"]) == ([EXPORT], True)
    assert [each.rule for step in polished.steps for each in step.rejections] == [rule] * 2
    assert len(endpoint.requests) <= 4


def test_the_fallback_gets_the_second_try_and_a_named_checker_does_all_the_checking(endpoint):
    endpoint.wordings["small", EXPORT] = BOAST
    report = report_of(progress=[CRASH, EXPORT])
    assert texts(run(report, endpoint, fallback={"name": "large"}).applied_to(report)) == [CURED, OFFERED]
    assert [each["model"] for each in endpoint.requests] == ["small", "small", "large", "small"]
    endpoint.requests.clear()
    run(report, endpoint, checker={"name": "large"})
    assert [each["model"] for each in endpoint.requests] == ["small", "large", "small", "large"]


def verdicts(*said):
    return json.dumps({"items": [{"id": str(n), "problem": "", "verdict": each} for n, each in said]})


@pytest.mark.parametrize(
    "reply",
    [
        verdicts((1, "unsure"), (2, "unsupported")),
        verdicts((1, "breaks_card"), (2, "unsupported")),
        verdicts((1, "supported"), (2, "supported")),
        verdicts((1, "supported")),
        verdicts((2, "unsupported")),
        verdicts((1, "yes"), (2, "unsupported")),
        "Looks good to me",
        error(500, Retry_After=3600),
    ],
    ids=["doubt", "card", "passes the control", "skips the control", "skips the line", "odd", "prose", "down"],
)
def test_anything_but_a_clear_yes_from_the_checker_leaves_the_rules_words(endpoint, reply):
    endpoint.check_script, report = [reply] * 2, report_of(progress=[CRASH])
    after = run(report, endpoint).applied_to(report)
    assert (after.items, after.mode.kind) == (report.items, "rules")


def test_a_line_that_the_model_leaves_out_does_not_vanish(endpoint):
    endpoint.script = [json.dumps({"items": [{"id": "2", "text": OFFERED}]}), "no"]
    report = report_of(progress=[CRASH, EXPORT])
    assert texts(run(report, endpoint).applied_to(report)) == [CRASH, OFFERED]


WITH_BO, STARTED = LabelKind.WITH.of("Bo (QA)"), Label(LabelKind.STARTED, day=date(2026, 3, 31))
TERMS = (Label(LabelKind.PRIORITY, count=1), Label(LabelKind.DUE, day=date(2026, 4, 17)))


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        ({"labels": (WITH_BO, STARTED)}, " (with Bo (QA), started 31 March)"),
        ({"labels": (Label(LabelKind.MORE, count=3), LabelKind.VERBATIM.of("PAY-212"))}, " (PAY-212)"),
        ({"labels": (LabelKind.RESULT.of("113× faster"),)}, " (113× faster)"),
        ({"labels": TERMS}, ", P1, due 17 April"),
        ({"language": "zh", "labels": TERMS}, "，P1，4月17日截止"),
    ],
)
def test_labels_are_kept_from_the_model_and_put_back(endpoint, content, labels):
    report = changed(report_of(progress=[CRASH]), content=LineContent(CRASH, **content))
    assert texts(run(report, endpoint).applied_to(report)) == [CURED + labels]
    assert endpoint.writes[0][0]["evidence"] == [CRASH]


def test_only_the_glossary_terms_in_use_are_sent_and_they_support_a_name(endpoint):
    endpoint.wordings["Fixed crash in gw"] = said = "Fixed a crash in the Payments Gateway"
    report = report_of(progress=["Fixed crash in gw"])
    assert texts(run(report, endpoint).applied_to(report)) == ["Fixed crash in gw"]
    polished = run(report, endpoint, glossary={"gw": "Payments Gateway", "ff": "Fraud Filter"})
    assert texts(polished.applied_to(report)) == [said]
    assert endpoint.checks[-1][0]["evidence"] == ["Fixed crash in gw", "[glossary: gw = Payments Gateway]"]


def test_an_unchanged_line_is_never_sent_twice_whether_accepted_or_refused(endpoint):
    endpoint.wordings[EXPORT], memory = LIE, InMemoryVerdictCache()
    first = run(report_of(progress=[CRASH, EXPORT]), endpoint, memory)
    endpoint.requests.clear()
    again = run(report_of(progress=[CRASH, EXPORT]), endpoint, memory)
    assert (again.sentences, again.reason, endpoint.requests) == (first.sentences, first.reason, [])
    run(report_of(progress=[CRASH, EXPORT, "Added search"]), endpoint, memory)
    assert endpoint.asked(0) == ["Added search"]


@pytest.mark.parametrize(
    "change", [{"name": "large"}, {"checker": {"name": "large"}}, {"glossary": {"cart": "basket"}}]
)
def test_another_model_or_glossary_is_asked_afresh(endpoint, change):
    memory, report = InMemoryVerdictCache(), report_of(progress=[CRASH])
    run(report, endpoint, memory)
    assert run(report, endpoint, memory, **change).steps


@pytest.mark.parametrize("script", ["script", "check_script"])
def test_a_models_fault_is_not_remembered(endpoint, script):
    memory, report = InMemoryVerdictCache(), report_of(progress=[CRASH])
    setattr(endpoint, script, [error(404)])
    assert [run(report, endpoint, memory).applied_to(report).mode.kind for _ in range(2)] == ["rules", "model"]


@pytest.mark.parametrize(
    "since",
    [
        lambda report: changed(report, held=True),
        lambda report: changed(report, author_text="Mine"),
        lambda report: changed(report, content=LineContent("Fixed another crash")),
        lambda report: changed(report, kind=Kind.PLAN),
        lambda report: replace(report, evidence=(replace(report.evidence[0], title="Another title"),)),
        lambda report: changed(report, content=LineContent(CRASH, "zh")),
        lambda report: replace(report, unwritten=(report.items[0].id,)),
        lambda report: replace(report, state=State.TL_APPROVAL),
    ],
)
def test_a_line_that_changed_while_the_model_worked_is_left_alone(endpoint, since):
    report = report_of(progress=[CRASH])
    after = run(report, endpoint).applied_to(since(report))
    assert (after.items, after.mode.kind) == (since(report).items, "rules")


@pytest.mark.parametrize(("budget", "written"), [({"max_calls": 5}, 2), ({"max_tokens": 1100}, 2), ({}, 3)])
def test_the_budget_ends_the_calls_and_keeps_what_passed(endpoint, budget, written):
    endpoint.wordings["Added search"] = "Introduced a search"
    polished = run(report_of(other=[CRASH, EXPORT, "Added search"]), endpoint, lines_per_call=1, **budget)
    assert (len(endpoint.checks), polished.passed) == (written, written)
    assert (Fault.OVER_BUDGET.reason in polished.reason) == bool(budget)


def test_the_trace_is_json_and_the_log_tells_faults_apart_without_report_text(endpoint, caplog):
    caplog.set_level(logging.INFO, "pipeline")
    endpoint.script, endpoint.wordings[EXPORT] = ["I cannot do that"], LIE
    steps = run(report_of(progress=[EXPORT]), endpoint).steps
    assert [step.outcome for step in steps] == [Outcome.MODEL_FAULT, Outcome.REJECTED_CLAIM]
    stored = json.loads(json.dumps(asdict(steps[1])))
    assert (stored["prompt_tokens"], stored["reply_tokens"], stored["rejections"][0]["text"]) == (100, 20, LIE)
    assert (EXPORT in stored["prompt"], LIE in stored["reply"]) == (True, True)
    assert [record.getMessage().split()[0] for record in caplog.records] == ["model_fault", "rejected_claim"]
    assert [word for word in ("CSV", "#85", "cannot do") if word in caplog.text] == []
