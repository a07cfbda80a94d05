import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.config.file import FileConfig
from handlers.writing.draft_view import field_sections
from pipeline.audiences.version import length, make_audience_version
from pipeline.domain.audience import Audience, audiences
from pipeline.domain.evidence import Visibility
from pipeline.domain.item import Blocker, Impact, Kind
from pipeline.domain.report import Comment
from pipeline.output import Format
from pipeline.writing.claims import Rule
from tests.fakes.model import FakeModel, error
from tests.product_text import product_words
from tests.samples import NOW, report_of

CARDS = audiences()
LATENCY, RELEASE, EXPORT = "Cut login p95 from 850 to 320 ms", "Released 2.4.0", "Added CSV export"
FIX, REFACTOR, ROUTINE = "Fixed refund rounding", "Refactored the scheduler", "Routine: 4 changes to docs"
MERGED, RISK, PLAN = "Merged 2 pull requests for Bo", "Certificate not renewed", "Continue payout retries"


def changed(report, text, **changes):
    return report.with_items(replace(item, **changes) for item in report.items if item.rule_text == text)


def week():
    report = report_of(
        progress=[LATENCY, RELEASE],
        other=[EXPORT, FIX, REFACTOR, ROUTINE],
        collaboration=[MERGED],
        risks=[RISK],
        plan=[PLAN],
        reference=["Added an old feature"],
        removed=["Added an unwanted feature"],
    )
    report = changed(report, RISK, blocker=Blocker("2026-W15", "Li Si", plan="Ask again"))
    return replace(changed(report, ROUTINE, kind=Kind.ROUTINE, impact=Impact.LOW), reflection="I rushed")


def lines(made):
    return [item.text for item in made.report.items if item.evidence]


def printed(made, output=Format.TEXT):
    return output.render([made.report], NOW)


@pytest.fixture
def endpoint():
    with FakeModel() as fake:
        yield fake


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("lead", [RISK, LATENCY, RELEASE, EXPORT, FIX, REFACTOR, PLAN, MERGED]),
        ("pm", [RELEASE, LATENCY, EXPORT, FIX, RISK, PLAN]),
        ("hrbp", [MERGED, LATENCY, RELEASE, RISK]),
        ("director", [LATENCY, RELEASE, RISK]),
    ],
)
def test_each_reader_gets_their_own_lines_and_is_told_how_many_are_left_out(name, expected):
    made = make_audience_version(week(), CARDS[name])
    assert (lines(made), made.missing) == (expected, ())
    assert f"{9 - len(expected)} line" in printed(made)


def test_the_director_reads_the_conclusion_first():
    text = printed(make_audience_version(week(), CARDS["director"])).split("\n")
    assert (text[2], text[3].startswith(f"• {LATENCY} ["), text[4]) == (
        "In short",
        True,
        "• This week: 5 finished, 1 blocked",
    )


@pytest.mark.parametrize("output", Format)
def test_every_format_shows_a_version_with_its_links_and_nothing_that_was_left_out(output):
    report = week()
    text = printed(make_audience_version(report, CARDS["director"]), output)
    assert {each.title for each in report.evidence if each.url in text} == {LATENCY, RELEASE, RISK}
    assert [word for word in (REFACTOR, "I rushed", "Ask again", "feature") if word in text] == []


def test_the_reflection_is_for_the_lead_and_the_blocker_plan_for_the_lead_and_the_pm():
    texts = {name: printed(make_audience_version(week(), card)) for name, card in CARDS.items()}
    assert [name for name, text in texts.items() if "I rushed" in text] == ["lead"]
    assert [name for name, text in texts.items() if "Ask again" in text] == ["lead", "pm"]


def test_a_line_on_private_evidence_is_never_shown_counted_or_sent(endpoint):
    report = week()
    hidden = (replace(e, visibility=Visibility.PRIVATE) if e.title in (LATENCY, RISK) else e for e in report.evidence)
    report = changed(replace(report, evidence=tuple(hidden)), RISK, author_text="Certificate is late")
    for card in CARDS.values():
        made = make_audience_version(report, card, endpoint.connect())
        text = printed(made, Format.JSON) + json.dumps(endpoint.requests)
        assert [
            word
            for word in ("850", "Certificate", "Ask again", product_words("{blocked} blocked", blocked=1))
            if word in text
        ] == []
    assert made.missing == ("figures",)


def test_a_must_have_is_found_in_either_language_or_shown_as_missing():
    made = make_audience_version(week(), Audience(name="ops", cares_about=(), must_include=("SLA", "退款")))
    assert (lines(made), made.missing) == ([FIX], ("SLA",))
    assert "Missing, with no evidence to show: SLA" in printed(made)


def test_a_must_have_that_is_too_long_is_not_cut_or_called_missing():
    made = make_audience_version(
        report_of(other=["Met the SLA " + "again " * 80]), Audience(name="a", must_include=("SLA",), length=100)
    )
    assert (lines(made), made.missing) == ([], ())
    assert "Too long for this version, see the full report: SLA" in printed(made)


def test_no_blockers_is_said_only_on_the_authors_word():
    report, card = report_of(other=[FIX]), Audience(name="a", must_include=("blockers",))
    assert make_audience_version(report, card).missing == ("blockers",)
    assert "No blockers this week" in printed(make_audience_version(replace(report, no_blockers=True), card))


def test_a_line_counts_as_what_the_author_moved_it_to():
    made = make_audience_version(changed(week(), LATENCY, field="plan", held=True), CARDS["director"])
    assert (LATENCY in lines(made), made.missing) == (False, ("figures",))


def test_a_week_of_nothing_the_reader_cares_about_is_not_shown_as_idle():
    assert lines(make_audience_version(report_of(plan=[PLAN], other=[REFACTOR]), CARDS["director"])) == [PLAN]


def test_the_chat_shows_a_version_without_what_was_said_in_review():
    comments = (Comment("bo", "Bo", "Too vague", NOW, 0, rework=True, item=week().items[0].id),)
    made = make_audience_version(replace(week(), comments=comments, hint="layoffs"), CARDS["director"]).report
    shown = field_sections(made, "en", editable=False)
    assert [each.title for each in shown][:3] == ["In short", "Results", "Risks and blockers"]
    assert [word for word in (LATENCY, "Too vague", "layoffs") if word in repr((shown, made))] == [LATENCY]


def test_many_results_do_not_crowd_out_the_blocker():
    report = report_of(progress=[f"Cut latency of service {n} from 90 to 20 ms" for n in range(20)], risks=[RISK])
    assert RISK in lines(make_audience_version(report, CARDS["director"]))


@settings(max_examples=15)
@given(st.lists(st.integers(1, 250), max_size=8, unique=True), st.sampled_from(["en", "zh"]))
def test_a_version_keeps_to_its_length_and_cuts_no_line(sizes, language):
    texts = ["新增" + "字" * size for size in sizes]
    made = make_audience_version(replace(report_of(progress=texts), language=language), CARDS["director"])
    assert sum(len(each) for each in lines(made)) <= length(made.report) <= 200
    assert set(lines(made)) <= set(texts)
    if left_out := len(texts) - len(lines(made)):
        assert re.search(rf"\b{left_out} (line|条)", printed(made))


def test_a_table_in_the_settings_changes_only_the_keys_it_sets():
    tables = [{"name": "director", "must_include": ["SLA"]}, {"name": "qa", "label": "QA team"}]
    cards = audiences(FileConfig.model_validate({"audiences": tables}).audiences)
    assert (cards["director"].must_include, cards["director"].length) == (("SLA",), 200)
    assert (list(cards), cards["qa"].title.zh) == (["lead", "pm", "hrbp", "director", "qa"], "QA team")


def test_a_models_version_is_fact_checked_line_by_line(endpoint):
    endpoint.wordings = {LATENCY: "Login p95 fell from 850 ms to 320 ms", RISK: "Certificate renewed; SLA is 99.9%"}
    made = make_audience_version(week(), CARDS["director"], endpoint.connect())
    assert lines(made) == [endpoint.wordings[LATENCY], RELEASE, RISK]
    assert (made.report.mode.kind, len(endpoint.requests)) == ("model", 3)
    assert ["Director" in items[0]["card"] for items in (endpoint.writes[0], endpoint.checks[0])] == [True, True]


@pytest.mark.parametrize("fixed", [True, False])
def test_a_sentence_that_is_too_long_for_its_card_is_asked_for_once_more(endpoint, fixed):
    line = "新增订单导出" + "字" * 74
    long, short = line.replace("新增", "现在已经可以支持"), line.replace("新增", "支持")
    endpoint.wordings = {line: [long, short if fixed else long]}
    report = replace(report_of(other=[line, "字" * 18]), language="zh")
    made = make_audience_version(report, Audience(name="a", length=100), endpoint.connect())
    assert lines(made) == [short if fixed else line, "字" * 18]
    assert made.steps[0].rejections[0].rule == Rule.CARD


@pytest.mark.parametrize(
    ("card", "sentence", "verdict"),
    [
        ({"must_include": ["SLA"]}, "Added a dashboard for uptime", "supported"),
        ({"leaves_out": ["refund"]}, "Added an SLA dashboard for refunds", "supported"),
        ({"leaves_out": ["internals"]}, "Added an SLA dashboard on the query cache", "breaks_card"),
    ],
)
def test_a_sentence_that_breaks_its_card_is_refused_by_code_or_by_the_checker(endpoint, card, sentence, verdict):
    endpoint.wordings = {"Added SLA dashboard": sentence}
    endpoint.judge = lambda model, item: verdict if item["sentence"] == sentence else endpoint.careful(model, item)
    made = make_audience_version(
        report_of(other=["Added SLA dashboard"]), Audience(name="a", **card), endpoint.connect()
    )
    assert lines(made) == ["Added SLA dashboard"]
    assert {each.rule for step in made.steps for each in step.rejections} == {Rule.CARD}


def test_a_card_finds_its_subject_in_a_title_that_a_models_sentence_left_it_out_of():
    report = report_of(other=["Added SLA dashboard"])
    report = report.with_items([replace(report.items[0], model_text="Added a dashboard for uptime")])
    assert lines(make_audience_version(report, Audience(name="a", must_include=["SLA"]))) == ["Added SLA dashboard"]


def test_no_version_is_written_until_a_checker_has_passed(endpoint):
    endpoint.judge = lambda *_: "supported"
    made = make_audience_version(week(), CARDS["pm"], endpoint.connect())
    assert (endpoint.requests, "entrance test" in made.report.mode.reason) == ([], True)


def test_a_dead_model_leaves_the_rule_version(endpoint):
    endpoint.script = [error(404)]
    made = make_audience_version(week(), CARDS["pm"], endpoint.connect())
    assert (made.report.items, made.report.mode.kind) == (
        make_audience_version(week(), CARDS["pm"]).report.items,
        "rules",
    )


def test_a_figure_in_a_titles_own_bracket_is_a_result_and_no_label():
    report = report_of(progress=["Cut login p95 (from 850 ms to 320 ms)"])
    made = make_audience_version(report, CARDS["director"])
    assert made.missing == ()
    assert report.lines[0].text in [item.text for item in made.report.lines]
