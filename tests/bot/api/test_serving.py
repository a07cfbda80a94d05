"""Turning the API on, with the real process and no chat platform."""

import subprocess
import sys

import httpx
import pytest
import stamina

from bot import settings as settings_file
from bot.api import serving
from bot.settings import UsageError
from tests.fakes.driver import PATIENCE
from tests.fakes.loopback import BotPort
from tests.office import PEOPLE, ROOT, SOURCE, TEAM, ann_works, command_line, payments, write_settings


def test_the_mcp_server_names_the_extra_that_it_needs(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    serving.require_libraries(settings_file.load(write_settings(tmp_path, "[api]\nhttp = true")))
    with pytest.raises(UsageError, match="with its `mcp` extra"):
        serving.require_libraries(settings_file.load(write_settings(tmp_path, "[api]\nmcp = true")))


@pytest.mark.thorough
def test_serve_runs_the_api_alone_with_a_token_from_the_shell(tmp_path):
    ann_works(payments(tmp_path))
    file = write_settings(tmp_path, PEOPLE, TEAM, SOURCE, BotPort().settings, "[api]\nhttp = true")
    config = settings_file.load(file).config
    token = command_line("token", "--person", "ann", "--new", "cron", cwd=tmp_path).stdout.strip()
    command = [sys.executable, "-m", "bot", "serve", "--config", file]
    with (
        subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process,
        httpx.Client(base_url=config.api.address(config.http), headers={"Authorization": f"Bearer {token}"}) as http,
    ):
        try:
            assert any("Ready on the API" in line for line in process.stderr)
            started = http.post("/generate-report", json={"user_id": "ann", "week_start": "2026-04-06"})
            for attempt in stamina.retry_context(AssertionError, attempts=None, timeout=PATIENCE, wait_max=0.1):
                with attempt:
                    run = http.get(started.headers["Location"]).json()
                    assert run["state"] == "done"
            assert (run["notified"], "No chat platform" in run["why_not_notified"]) == (False, True)
            assert "Cut login p95" in http.get("/reports/ann/2026-W15").text
            assert http.post("/mcp").status_code == 404
        finally:
            process.terminate()
        log = process.stderr.read()
    assert (process.returncode, token in log, "Traceback" in log) == (0, False, False)
