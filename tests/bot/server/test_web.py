"""HTTP mode lets in only what a platform sent just now, and a platform that is off costs nothing."""

import json
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
from fastapi import APIRouter

from bot import settings as settings_file
from bot.platforms import registry
from bot.server.web import LARGEST_BODY
from bot.settings import UsageError
from handlers.core.chat import Misconfigured
from tests.bot.platforms.slack.connection import Recorder
from tests.fakes.driver import PATIENCE
from tests.fakes.feishu import FakeFeishu
from tests.fakes.loopback import BotPort
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, ROOT, write_settings

JSON = {"Content-Type": "application/json"}


def settings_of(folder, *tables, env=None):
    return settings_file.load(write_settings(folder, *tables, env=env))


class Site:
    """One web server with both platforms and a route of the caller's behind it."""

    def __init__(self, port, slack, feishu):
        self.port, self.slack, self.feishu, self.handle = port, slack.server, feishu.server, Recorder()
        self._ann = feishu.add_user("ou_ann")

    def slack_event(self):
        event = {"type": "message", "channel_type": "im", "user": "U01", "text": "hello"}
        return json.dumps({"type": "event_callback", "team_id": "T0", "event_id": "Ev1", "event": event}).encode()

    def feishu_event(self, **header):
        event = {"operator": {"operator_id": {"open_id": "ou_ann"}}, "event_key": "draft"}
        payload = self._ann.envelope("application.bot.menu_v6", event)
        return payload | {"header": payload["header"] | header}

    def outcome(self, path, body, headers):
        """The status, and whether the handler heard of it."""
        self.handle.intents.clear()
        return self.port.post(path, body, headers | JSON)[0], bool(self.handle.intents)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    port, extra = BotPort(), APIRouter()
    extra.post("/extra")(lambda: "here")
    with FakeSlack(transport="http", port=port) as slack, FakeFeishu("http", port) as feishu:
        tables = settings_of(tmp_path_factory.mktemp("web"), slack.settings, feishu.settings, port.settings)
        site = Site(port, slack, feishu)
        with registry.listening(
            settings_file.Settings(None, tables.config, slack.env | feishu.env), site.handle, [extra]
        ):
            slack.wait_connected()
            feishu.wait_connected()
            yield site


@pytest.mark.parametrize(("age", "outcome"), [(200, (200, True)), (400, (401, False)), (-400, (401, False))])
def test_a_signed_request_counts_only_within_five_minutes(site, age, outcome):
    then, body, sealed = int(time.time()) - age, site.slack_event(), site.feishu.sealed(site.feishu_event())
    assert site.outcome("/slack/events", body, site.slack.signed(body, then)) == outcome
    assert site.outcome("/feishu/events", sealed, site.feishu.signed(sealed, then)) == outcome
    assert site.outcome("/feishu/events", sealed, site.feishu.signed(sealed, then * 1000)) == outcome
    dated = site.feishu.sealed(site.feishu_event(create_time=f"{then}000000"))
    assert site.outcome("/feishu/events", dated, site.feishu.signed(dated, "2026-04-10 16:00:00 +0800")) == outcome


def test_slack_needs_its_signature_over_these_very_bytes(site):
    body = site.slack_event()
    for sent, headers in [(body, {}), (body + b" ", site.slack.signed(body)), (b"\xff{", site.slack.signed(body))]:
        assert site.outcome("/slack/events", sent, headers) == (401, False)


def test_feishu_needs_its_key_its_token_and_its_signature(site, caplog):
    feishu, event = site.feishu, site.feishu_event()
    wrong = {
        "FEISHU_ENCRYPT_KEY": [feishu.sealed(event, "another key"), json.dumps(event).encode(), b"", b"[]", b"\xff"],
        "FEISHU_VERIFICATION_TOKEN": [feishu.sealed(site.feishu_event(token=token)) for token in ("另一个", None)],
    }
    for secret, bodies in wrong.items():
        for body in bodies:
            caplog.clear()
            assert site.outcome("/feishu/events", body, feishu.signed(body)) == (401, False)
            assert secret in caplog.text
    for headers in ({}, feishu.signed(feishu.sealed(event))):
        assert site.outcome("/feishu/events", feishu.sealed(event), headers) == (401, False)


def test_feishus_unsigned_challenge_needs_the_token_and_does_nothing_else(site):
    challenge = {"type": "url_verification", "challenge": 'a"b', "token": site.feishu.verification_token}
    assert site.feishu.post(site.feishu.sealed(challenge), {}) == (200, b'{"challenge":"a\\"b"}')
    assert site.outcome("/feishu/events", site.feishu.sealed(challenge | {"token": "x"}), {}) == (401, False)
    assert site.outcome("/feishu/events", site.feishu.sealed(site.feishu_event() | challenge), {}) == (200, False)


def test_a_body_over_the_limit_is_refused_before_it_is_read(site):
    assert site.outcome("/slack/events", b"", {"Content-Length": str(LARGEST_BODY + 1)}) == (413, False)


def test_a_callers_router_is_served_and_nothing_else_is(site):
    assert site.port.post("/extra", b"", {}) == (200, b'"here"')
    assert [site.port.post(path, b"", {})[0] for path in ("/", "/docs", "/openapi.json")] == [404] * 3


def test_the_server_is_on_loopback_unless_set_and_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = settings_of(tmp_path, f"[http]\nport = {taken.getsockname()[1]}")
        assert settings.config.http.host == "127.0.0.1"
        with (
            pytest.raises(Misconfigured, match=r"\[http\] host or port"),
            registry.listening(settings, None, [APIRouter()]),
        ):
            pass


@pytest.mark.parametrize(
    ("table", "given", "asked"),
    [
        ("", "", "SLACK_BOT_TOKEN and SLACK_APP_TOKEN, or FEISHU_APP_ID and FEISHU_APP_SECRET,"),
        ("", "SLACK_BOT_TOKEN SLACK_APP_TOKEN FEISHU_APP_ID", "FEISHU_APP_SECRET"),
        ('[slack]\ntransport = "http"', "SLACK_BOT_TOKEN SLACK_APP_TOKEN", "SLACK_SIGNING_SECRET"),
        (
            '[feishu]\ntransport = "http"',
            "FEISHU_APP_ID FEISHU_APP_SECRET",
            "FEISHU_ENCRYPT_KEY and FEISHU_VERIFICATION_TOKEN",
        ),
    ],
)
def test_the_secrets_that_are_missing_are_named(tmp_path, table, given, asked):
    with pytest.raises(UsageError, match=f"^Set {asked} in the environment"):
        registry.require_secrets(settings_of(tmp_path, table, env=dict.fromkeys(given.split(), "set")))


@contextmanager
def running(folder, log):
    start = f"import sys; sys.path.insert(0, {str(ROOT)!r}); import bot.cli.main as m; m.main()"
    command = [sys.executable, "-X", "importtime", "-c", start, "run"]
    with log.open("w") as output, subprocess.Popen(command, cwd=folder, stderr=output) as process:
        try:
            yield
        finally:
            process.terminate()
            process.wait(PATIENCE)


@pytest.mark.parametrize(
    ("platform", "loaded", "spared"),
    [
        (FakeSlack, "slack_bolt", ("lark_oapi", "bot.platforms.feishu", "fastapi", "uvicorn")),
        (FakeFeishu, "lark_oapi.ws.pb", ("lark_oapi.api", "slack_sdk", "fastapi", "uvicorn")),
    ],
)
@pytest.mark.thorough
def test_run_serves_either_platform_alone_and_loads_no_other_platform(tmp_path, platform, loaded, spared):
    with platform() as fake:
        write_settings(tmp_path, fake.settings, PEOPLE, env=fake.env)
        with running(tmp_path, tmp_path / "log"):
            fake.wait_connected()
            assert "What I can do" in fake.add_user("U01").command("help")
    imported = re.findall(r"^import time:.*\| +(\S+)$", (tmp_path / "log").read_text(), re.MULTILINE)
    assert loaded in imported
    assert [name for name in imported if name.startswith(spared)] == []
