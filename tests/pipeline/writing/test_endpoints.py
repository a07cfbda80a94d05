"""Whatever an endpoint does, the result is a checked rewrite or the rule draft."""

import json
import logging
import socket
import subprocess
import sys
from dataclasses import asdict

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from pipeline.clients.errors import Fault
from pipeline.clients.model_settings import ModelSettings
from pipeline.writing import prompts
from pipeline.writing.briefs import Briefing
from pipeline.writing.polish import InMemoryVerdictCache, polish
from tests.fakes.model import KEY, Endless, FakeModel, Raw, completion, error
from tests.product_text import product_words
from tests.samples import report_of

LINE, SAID = "Added CSV export", "Introduced a CSV export"
GOOD = json.dumps({"items": [{"id": "1", "text": SAID}]})
REPORT = report_of(progress=[LINE])
OPENING = b"HTTP/1.1 200 OK\r\n"


def run(model, report=REPORT):
    return polish(report, model, {}, InMemoryVerdictCache())


def shown(polished):
    return polished.applied_to(REPORT).items[0].text


@pytest.mark.parametrize(
    "reply",
    [
        f"```json\n{GOOD}\n```",
        f"Sure, in the {{format}} you asked for:\n{GOOD}\nAnything else?",
        GOOD.replace('"', "'").replace("}]", "},]"),
        f'<think>Perhaps {{"items": []}}?</think>{GOOD}',
        f'Perhaps {{"items": []}}?</think>\n{GOOD}',
        completion(GOOD, reasoning_content='{"items": []}', usage=None),
        completion([{"type": "thinking", "text": "{}"}, {"type": "text", "text": GOOD}]),
    ],
)
def test_fenced_chatty_and_reasoned_replies_are_read_at_the_first_try(endpoint, reply):
    endpoint.script = [reply]
    polished = run(endpoint.connect())
    assert (shown(polished), len(polished.steps)) == (SAID, 2)
    assert polished.steps[0].reply_tokens > 0


@pytest.mark.parametrize(
    "reply",
    [
        "Lorem ipsum " * 50,
        GOOD[:-12],
        f"<think>{GOOD}",
        '{"items": ' + "[" * 5000 + "}",
        json.dumps({"items": [{"id": 1, "text": SAID}]}),
        json.dumps({"items": [{"id": "1"}]}),
        json.dumps({"items": [{"id": "1", "text": [SAID]}]}),
        json.dumps({"items": [{"id": "1", "text": "\ud800"}]}),
        json.dumps({"items": [{"id": "1", "text": SAID, "link": "x"}]}),
        json.dumps({"items": [{"id": "1", "text": SAID}], "note": "x"}),
        json.dumps({"items": [{"id": "1", "text": SAID}] * 2}),
        json.dumps({"items": [{"id": "1", "text": SAID}, {"id": "2", "text": "Merged 85 more"}]}),
        completion(None, reasoning_content=GOOD),
        completion(GOOD, finish_reason="length"),
    ],
    ids=lambda reply: str(reply)[:40],
)
def test_a_reply_outside_the_schema_gets_one_stricter_retry(endpoint, reply):
    endpoint.script = [reply] * 3
    polished = run(endpoint.connect())
    assert shown(polished) == LINE
    assert [step.fault.is_answer for step in polished.steps] == [True, True]
    assert [product_words("earlier reply") in step.prompt for step in polished.steps] == [False, True]


@pytest.mark.parametrize(
    ("replies", "fault"),
    [
        ([Endless(b"", b"")], Fault.TIMED_OUT),
        ([Endless(OPENING + b"X-Slow: ", b"a")], Fault.TIMED_OUT),
        ([Endless(OPENING + b"\r\n", b" ")], Fault.TIMED_OUT),
        ([Endless(OPENING + b"\r\n", b" " * 2**18, pause=0)], Fault.TOO_LARGE),
        ([Raw(body=b"<html>Sign in</html>")], Fault.NOT_A_MODEL),
        ([Raw(body=b'{"choices": []}')], Fault.NOT_A_MODEL),
        ([Raw(body=b"{", headers={"Content-Length": 99})], Fault.UNREACHABLE),
        ([Raw(307, headers={"Location": "/elsewhere"})], Fault.REFUSED),
        ([error(400, "context too long")] * 3, Fault.REFUSED),
        ([error(429, Retry_After=0)] * 3, Fault.LIMITED),
        ([error(429, Retry_After=3600)], Fault.LIMITED),
        ([error(503, Retry_After=0)] * 3, Fault.FAILING),
    ],
)
def test_a_failing_endpoint_leaves_the_rule_draft_and_is_not_asked_again(endpoint, replies, fault):
    endpoint.script = list(replies)
    endpoint.connect().checker()
    polished = run(endpoint.connect(max_seconds=0.2 if fault is Fault.TIMED_OUT else 30))
    assert polished.applied_to(REPORT).items == REPORT.items
    assert [step.fault for step in polished.steps] == [fault]
    assert fault.reason in polished.reason
    assert len(endpoint.requests) <= len(replies)


def test_a_dead_endpoint_gives_way_to_the_fallback(endpoint):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        fallback = {"name": "large", "base_url": endpoint.url, "api_key_env": "MODEL_API_KEY"}
        endpoint.script = [GOOD]
        polished = run(endpoint.connect(base_url=f"http://127.0.0.1:{deaf.getsockname()[1]}/v1", fallback=fallback))
    assert (shown(polished), polished.steps[0].fault) == (SAID, Fault.UNREACHABLE)


def test_a_rate_limit_that_lifts_is_waited_out(endpoint):
    endpoint.script = [error(429, Retry_After=0), GOOD]
    assert shown(run(endpoint.connect())) == SAID


@pytest.mark.parametrize(("formats", "kept"), [({"json_object"}, {"type": "json_object"}), (set(), None)])
def test_refused_parameters_are_dropped_and_not_offered_again(endpoint, formats, kept):
    endpoint.formats, endpoint.reasons, endpoint.wordings = formats, True, {LINE: SAID}
    model = endpoint.connect()
    assert shown(run(model)) == SAID
    endpoint.requests.clear()
    run(model)
    request, _check = endpoint.requests
    assert (request.get("response_format"), request["max_completion_tokens"]) == (kept, 4000)


def test_extra_parameters_are_sent(endpoint):
    endpoint.extras = {"enable_thinking"}
    run(endpoint.connect(extra={"enable_thinking": False}))
    assert endpoint.requests[0]["enable_thinking"] is False


def test_the_key_reaches_no_prompt_trace_or_log(endpoint, caplog):
    caplog.set_level(logging.DEBUG)
    endpoint.script = [GOOD.replace("CSV", KEY), error(401, f"Bad key {KEY}")]
    polished = run(endpoint.connect(), report_of(progress=[f"Removed {KEY} from the settings"]))
    assert polished.steps[-1].fault is Fault.BAD_KEY
    assert KEY not in json.dumps([asdict(polished), endpoint.requests, caplog.text])


@pytest.mark.parametrize("environ", [{}, {"MODEL_API_KEY": "密钥\nX: y"}])
def test_a_key_that_is_not_set_is_named_and_nothing_is_sent(endpoint, environ):
    assert Fault.NO_KEY.reason in run(endpoint.connect(environ)).reason
    assert endpoint.entrance_requests == endpoint.requests == []


def test_the_key_does_not_follow_to_a_fallback_elsewhere(endpoint):
    with FakeModel() as other:
        run(endpoint.connect(name="unknown", fallback={"name": "large", "base_url": other.url}))
    assert other.keys == [None]


@pytest.mark.parametrize(
    ("table", "advice"),
    [
        ({"base_url": "localhost:11434"}, "write an address"),
        ({"api_key_env": KEY}, "the name of a variable"),
        ({"extra": {"tools": []}}, "decides “tools” itself"),
        ({"base_url": f"http://127.0.0.1/v1?key={KEY}"}, "nothing after a ?"),
        ({"send": "all"}, "'titles' or 'details'"),
        ({"max_call": 3}, "max_calls"),
    ],
)
def test_a_bad_setting_names_its_fix_and_not_the_key(table, advice):
    with pytest.raises(ValidationError, match=advice) as raised:
        ModelSettings.model_validate({"base_url": "http://127.0.0.1/v1", "name": "small"} | table)
    assert KEY not in str(raised.value)


def test_the_whole_address_of_the_completions_call_is_accepted(endpoint):
    assert run(endpoint.connect(base_url=f"{endpoint.url}/chat/completions/")).steps[0].fault is None


def test_azures_versioned_address_is_accepted_as_its_portal_shows_it(endpoint):
    endpoint.wordings = {LINE: SAID}
    address = endpoint.url.replace("/v1", "/openai/deployments/small/chat/completions?api-version=2024-10-21")
    assert shown(run(endpoint.connect(base_url=address))) == SAID


def test_a_403_is_no_wrong_key_and_the_providers_reason_reaches_the_trace_but_not_the_log(endpoint, caplog):
    refusal = error(403, f"Country not supported for {KEY}: “{LINE}”")
    endpoint.script = [refusal]
    (step,) = run(endpoint.connect()).steps
    assert (step.fault, step.reply) == (Fault.FORBIDDEN, f"Country not supported for [secret]: “{LINE}”")
    assert (Fault.FORBIDDEN.reason in caplog.text, LINE in caplog.text) == (True, False)
    endpoint.entrance_script = [refusal]
    assert "Country not supported" in run(endpoint.connect(name="large")).reason


def test_every_setting_of_the_first_release_loads():
    other = {"name": "b", "base_url": "https://example.com/v1", "api_key_env": "B_KEY", "extra": {"seed": 1}}
    budgets = {"max_calls": 1, "max_tokens": 500, "max_seconds": 5, "reply_tokens": 50, "lines_per_call": 8}
    table = other | budgets | {"fallback": other, "glossary": {"gw": "Gateway"}}
    assert ModelSettings.model_validate(table).model_dump(exclude_unset=True) == table


def test_without_a_model_no_client_is_loaded():
    code = "import sys, pipeline.writing.polish, pipeline.audiences.version; sys.exit('httpx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@settings(max_examples=50)
@given(st.lists(st.sampled_from([*'{}[]",:\\1 ', '"items"', '"id"', '"text"', '"1"', "null", "```"])).map("".join))
def test_any_reply_is_answers_to_what_was_asked_or_a_value_error(tail):
    prompt = prompts.for_writer(Briefing(REPORT, {}, with_details=False).briefs())
    try:
        answers = prompt.read('{"items": [{"id": "1", "text": "a"' + tail)
    except ValueError:
        return
    assert [(index, type(each["text"])) for index, each in answers.items()] == [(0, str)]
