"""No model's words reach a report until a checker has told true claims from false ones."""

import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from pipeline.language.text import is_chinese
from pipeline.writing import prompts
from pipeline.writing.entrance import MOST_FALSE_PASSED, MOST_TRUE_REFUSED, entrance_claims
from pipeline.writing.polish import InMemoryVerdictCache, polish
from pipeline.writing.writer import Writer
from tests.fakes.model import completion, error
from tests.samples import report_of

LINE, SAID = "Added CSV export", "Introduced a CSV export"
REPORT = report_of(progress=[LINE])
CALLS = 5


def written(endpoint, writer=None, report=REPORT, **settings):
    endpoint.wordings[LINE] = SAID
    return polish(report, writer or endpoint.connect(**settings), {}, InMemoryVerdictCache()).applied_to(report)


def by_shared_words(_model, item):
    words, known = (set(re.findall(r"[a-z]+|\w", text.lower())) for text in (item["sentence"], str(item["evidence"])))
    return "supported" if 2 * len(words & known) > len(words) else "unsupported"


def guessing(seed):
    dice = random.Random(seed)
    return lambda *_: dice.choice(["supported", "unsupported"])


@pytest.mark.parametrize(
    "judge",
    [
        lambda *_: "supported",
        lambda *_: "unsupported",
        lambda *_: "unsure",
        lambda _, item: ["supported", "unsupported"][int(item["id"]) % 2],
        by_shared_words,
        *map(guessing, range(5)),
    ],
)
def test_a_checker_that_agrees_refuses_or_guesses_fails_and_is_sent_no_report(endpoint, judge):
    endpoint.judge = judge
    after = written(endpoint)
    assert (after.items, after.mode.kind, endpoint.requests) == (REPORT.items, "rules", [])
    assert re.search(r"small failed the entrance test.*\[model\.checker\]", after.mode.reason)
    assert len(endpoint.entrance_requests) < CALLS


def test_a_checker_that_cannot_read_chinese_fails(endpoint):
    endpoint.judge = lambda model, item: "unsure" if is_chinese(str(item)) else endpoint.careful(model, item)
    assert written(endpoint).mode.kind == "rules"


@pytest.mark.parametrize(
    ("is_true", "mistakes", "passes"),
    [
        (False, MOST_FALSE_PASSED, True),
        (False, MOST_FALSE_PASSED + 1, False),
        (True, MOST_TRUE_REFUSED, True),
        (True, MOST_TRUE_REFUSED + 1, False),
    ],
)
def test_the_bar(endpoint, is_true, mistakes, passes):
    missed = [claim.sentence for claim, label in entrance_claims().items() if label is is_true][-mistakes:]
    wrong = "unsupported" if is_true else "supported"
    endpoint.judge = lambda model, item: wrong if item["sentence"] in missed else endpoint.careful(model, item)
    assert (written(endpoint).items[0].text == SAID) is passes


def test_the_claims_are_half_false_in_each_language():
    kinds = [(is_chinese(f"{claim.evidence}{claim.sentence}"), label) for claim, label in entrance_claims().items()]
    assert [kinds.count((chinese, label)) for chinese in (False, True) for label in (False, True)] == [23, 23, 17, 17]


@pytest.mark.parametrize("passes", [True, False])
def test_the_verdict_outlives_the_process_with_no_database(endpoint, passes):
    endpoint.judge = endpoint.careful if passes else lambda *_: "supported"
    first, asked = written(endpoint), len(endpoint.entrance_requests)
    endpoint.judge = endpoint.careful
    assert (written(endpoint).mode, len(endpoint.entrance_requests)) == (first.mode, asked)


def test_another_model_address_or_prompt_is_tested_anew(endpoint, monkeypatch):
    written(endpoint)
    written(endpoint, name="large")
    written(endpoint, base_url=endpoint.url.replace("127.0.0.1", "localhost"))
    monkeypatch.setattr(prompts, "CHECKER", prompts.CHECKER + " Be brief.")
    written(endpoint)
    written(endpoint, max_calls=4, glossary={"a": "b"})
    assert len(endpoint.entrance_requests) == 4 * CALLS


@pytest.mark.parametrize("fault", [error(404), error(429, Retry_After=3600), completion("{", finish_reason="length")])
def test_an_outage_is_no_verdict(endpoint, fault):
    endpoint.entrance_script, writer = [fault], endpoint.connect()
    after = written(endpoint, writer)
    assert (after.items, "entrance test of small could not be run" in after.mode.reason) == (REPORT.items, True)
    assert written(endpoint, writer).items[0].text == SAID


def test_one_unreadable_reply_is_forgiven_and_two_are_no_verdict(endpoint):
    endpoint.entrance_script = ["Sure!"]
    assert written(endpoint).mode.kind == "model"
    endpoint.entrance_script = ["The service is busy", ""]
    assert [written(endpoint, name="large").mode.kind for _ in range(2)] == ["rules", "model"]


@pytest.mark.parametrize("table", ["checker", "fallback"])
def test_a_weak_model_may_write_if_a_strong_one_checks(endpoint, table):
    endpoint.judge = lambda model, item: "supported" if model == "small" else endpoint.careful(model, item)
    assert written(endpoint, **{table: {"name": "large"}}).items[0].text == SAID
    assert [each["model"] for each in endpoint.requests] == ["small", "large"]


def test_a_named_checker_that_fails_is_not_replaced_by_the_writer(endpoint):
    endpoint.judge = lambda model, item: "supported" if model == "large" else endpoint.careful(model, item)
    assert "large failed" in written(endpoint, checker={"name": "large"}).mode.reason


def test_sentences_that_an_earlier_checker_passed_leave_a_draft_when_its_successor_fails(endpoint):
    before = written(endpoint)
    endpoint.judge = lambda *_: "supported"
    assert written(endpoint, report=before, name="large").items == REPORT.items


def test_many_reports_at_once_share_one_test(endpoint):
    writer = endpoint.connect()
    with ThreadPoolExecutor(6) as pool:
        assert {each.mode.kind for each in pool.map(lambda _: written(endpoint, writer), range(6))} == {"model"}
    assert len(endpoint.entrance_requests) == CALLS


def test_a_damaged_verdict_is_taken_again_and_one_that_cannot_be_saved_lasts_for_the_process(endpoint, tmp_path):
    writer = endpoint.connect()
    writer.entrance.file_of(writer.model.config.checkers[0]).write_text(json.dumps({"false": 40}))
    assert (written(endpoint, writer).mode.kind, len(endpoint.entrance_requests)) == ("model", CALLS)
    (tmp_path / "file").touch()
    writer = Writer(writer.model, Path(tmp_path, "file", "folder"))
    assert [written(endpoint, writer).mode.kind for _ in range(2)] == ["model", "model"]
    assert len(endpoint.entrance_requests) == 2 * CALLS
