"""The other tests are worth only as much as the fake is strict."""

import json
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from tests.fakes.slack import FakeSlack, methods
from tests.fakes.slack.platform import read_manifest
from tests.fakes.slack.schema import Json, block_problems, view_problems
from tests.fakes.slack.workspace import Member, Refused, Workspace

MANIFEST = read_manifest()
INERT = {"text": "x", "parse": "none", "mrkdwn": False, "unfurl_links": False, "unfurl_media": False}


def text(words: str) -> Json:
    return {"type": "plain_text", "text": words}


def section(words: str = "x", **more: object) -> Json:
    return {"type": "section", "text": text(words), **more}


def mrkdwn(words: str, **more: object) -> Json:
    return {"type": "section", "text": {"type": "mrkdwn", "text": words, **more}}


def button(**more: object) -> Json:
    return {"type": "button", "text": text("Go"), **more}


def overflow(count: int, value: str = "") -> Json:
    return {"type": "overflow", "options": [{"text": text("x"), "value": f"{value}{n}"} for n in range(count)]}


def rich(*spans: Json) -> Json:
    return {"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": list(spans)}]}


def box(**more: object) -> Json:
    return {"type": "input", "label": text("x"), "element": {"type": "plain_text_input", **more}}


def view(*blocks: Json, **more: object) -> Json:
    return {"type": "modal", "title": text("x"), "blocks": list(blocks or [section()]), **more}


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ([section()] * 50, [section()] * 51),
        ([section("x" * 3000)], [section("x" * 3001)]),
        ([section("😀" * 1500)], [section("😀" * 1501)]),
        ([section()], [section("")]),
        ([section()], [section(colour="red")]),
        ([{"type": "divider"}], [{"type": "carousel"}]),
        ([section()], [box()]),
        ([section(block_id="a"), section(block_id="b")], [section(block_id="a")] * 2),
        ([{"type": "header", "text": text("x" * 150)}], [{"type": "header", "text": text("x" * 151)}]),
        ([{"type": "actions", "elements": [button()] * 25}], [{"type": "actions", "elements": [button()] * 26}]),
        ([section(accessory=button(action_id="a"))], [{"type": "actions", "elements": [button(action_id="a")] * 2}]),
        ([section(accessory=button(text=text("x" * 75)))], [section(accessory=button(text=text("x" * 76)))]),
        ([section(accessory=overflow(5))], [section(accessory=overflow(6))]),
        ([section(accessory=overflow(2, "x" * 149))], [section(accessory=overflow(2, "x" * 150))]),
        ([rich({"type": "text", "text": " "})], [rich({"type": "text", "text": ""})]),
        ([rich({"type": "link", "url": "https://example.com"})], [rich()]),
    ],
)
def test_blocks_are_refused_just_past_each_limit(good: list[Json], bad: list[Json]) -> None:
    assert block_problems(good) == []
    assert block_problems(bad)


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        (view(title=text("x" * 24)), view(title=text("x" * 25))),
        (view(*[section()] * 100), view(*[section()] * 101)),
        (view(*[section("x" * 3000)] * 80), view(*[section("x" * 3000)] * 90)),
        (view(private_metadata="x" * 3000), view(private_metadata="x" * 3001)),
        (view(box(), submit=text("Go")), view(box())),
        (view(box(max_length=3000), submit=text("Go")), view(box(max_length=3001), submit=text("Go"))),
        (view(box(initial_value="x"), submit=text("Go")), view(box(initial_value="x" * 3001), submit=text("Go"))),
    ],
)
def test_views_are_refused_just_past_each_limit(good: Json, bad: Json) -> None:
    assert view_problems(good) == []
    assert view_problems(bad)


@pytest.mark.parametrize(
    "hazard",
    [
        {"text": "<!channel>"},
        {"link_names": True},
        {"parse": "full"},
        {"mrkdwn": True},
        {"unfurl_links": True},
        {"blocks": [mrkdwn("*@here*")]},
        {"blocks": [mrkdwn("*<@U01>*", verbatim=True)]},
        {"blocks": [mrkdwn("*a _b_*", verbatim=True)]},
        {"blocks": [section(":tada:")]},
        {"blocks": [rich({"type": "broadcast", "range": "here"})]},
    ],
)
def test_whatever_would_ping_link_or_format_is_a_violation(hazard: Json) -> None:
    workspace = Workspace(MANIFEST)
    workspace.accept_message(INERT)
    assert workspace.violations == []
    workspace.accept_message(INERT | hazard)
    assert len(workspace.violations) == 1


@pytest.mark.parametrize(
    ("method", "arguments", "code"),
    [
        ("chat.postMessage", {"channel": "DU01", "text": "x", "blocks": [section("x" * 3000)] * 4}, "too_long"),
        ("chat.postMessage", {"channel": "DU01", "text": "x", "colour": "red"}, "invalid_arguments"),
        ("chat.update", {"channel": "U01", "ts": "1.0", "text": "x"}, "channel_not_found"),
        ("views.open", {"trigger_id": "made-up", "view": view()}, "invalid_trigger_id"),
        ("users.lookupByEmail", {"email": "ann@example.com"}, "missing_scope"),
        ("search.messages", {}, "unknown_method"),
    ],
)
def test_a_wrong_call_is_refused_and_recorded(method: str, arguments: Json, code: str) -> None:
    workspace = Workspace(MANIFEST)
    workspace.members["U01"] = Member("U01", "Ann", None, "UTC", "en-US")
    workspace.scopes.remove("users:read.email")
    with pytest.raises(Refused, match=code):
        methods.call(workspace, method, arguments)
    assert code in workspace.violations[0]


def test_a_response_url_takes_five_uses(fake: FakeSlack) -> None:
    url = fake.workspace.grant("hook", fake.add_user("U01").member, 1800, uses=5)
    for _ in range(5):
        methods.respond(fake.workspace, url, INERT | {"replace_original": False})
    with pytest.raises(Refused, match="used_url"):
        methods.respond(fake.workspace, url, INERT | {"replace_original": False})


def test_a_violation_fails_the_test_even_if_the_bot_swallows_the_error() -> None:
    with pytest.raises(AssertionError, match="invalid_blocks"), FakeSlack() as fake:  # noqa: PT012
        fake.add_user("U01")
        with pytest.raises(SlackApiError):
            WebClient(fake.bot_token, fake.api_url).chat_postMessage(channel="U01", text="x", blocks=[section("")])


def test_arguments_come_by_query_form_or_json(fake: FakeSlack) -> None:
    fake.add_user("U01", locale="zh-CN")
    url, arguments = f"{fake.api_url}users.info", {"user": "U01", "include_locale": "true", "token": fake.bot_token}
    for request in (
        Request(f"{url}?{urlencode(arguments)}"),
        Request(url, urlencode(arguments).encode()),
        Request(url, json.dumps(arguments).encode(), {"Content-Type": "application/json"}),
    ):
        with urlopen(request) as response:
            assert json.load(response)["user"]["locale"] == "zh-CN"


def test_an_event_that_the_manifest_omits_is_not_delivered(fake: FakeSlack) -> None:
    assert not fake.add_user("U01").emit({"type": "reaction_added", "user": "U01"})


def test_a_wait_that_fails_prints_the_dm(fake: FakeSlack) -> None:
    ann = fake.add_user("U01")
    methods.call(fake.workspace, "chat.postMessage", INERT | {"channel": "U01", "text": "Something else"})
    with pytest.raises(AssertionError, match="Something else"):
        ann.wait_for("Key progress", timeout=0)
