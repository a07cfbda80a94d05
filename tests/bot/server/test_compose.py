"""compose.yaml as Docker Compose reads it, and its command as the bot runs it. No engine is needed."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from bot import settings
from tests.fakes.loopback import BotPort
from tests.office import PEOPLE, ROOT, write_settings

pytestmark = pytest.mark.service


def services(folder, **env):
    """Return the services that Compose would start with these lines in `.env`."""
    shutil.copy(ROOT / "compose.yaml", folder)
    write_settings(folder, env={"PGPASSWORD": "5e5a3e", **env})
    alone = {"PATH": os.environ["PATH"], "HOME": str(folder), "DOCKER_HOST": f"unix://{folder}/no-engine"}
    command = ["docker-compose", "config", "--format", "json"]
    printed = subprocess.run(command, cwd=folder, env=alone, capture_output=True, text=True, check=True).stdout
    # Compose doubles each $ that it prints.
    return json.loads(printed.replace("$$", "$"))["services"]


@pytest.mark.parametrize("quote", ["", "'", '"'])
def test_a_secret_with_a_dollar_reaches_the_bot_whole_and_the_database_agrees(tmp_path, monkeypatch, quote):
    secret = f"{quote}open$esame{quote}"
    started = services(tmp_path, FEISHU_ENCRYPT_KEY=secret, PGPASSWORD=secret)
    for name, value in started["bot"]["environment"].items():
        monkeypatch.setenv(name, value)
    inside = settings.environment(tmp_path / "container")
    assert inside["FEISHU_ENCRYPT_KEY"] == "open$esame"
    assert inside["PGPASSWORD"] == started["postgres"]["environment"]["POSTGRES_PASSWORD"]


@pytest.mark.parametrize(("env", "published"), [({}, "8080"), ({"HTTP_PORT": "9090"}, "9090")])
def test_the_servers_port_is_published_to_the_host_alone(tmp_path, env, published):
    (port,) = services(tmp_path, **env)["bot"]["ports"]
    default = settings.load(tmp_path / settings.FILE_NAME).config.http.port
    assert (port["host_ip"], port["published"], port["target"]) == ("127.0.0.1", published, default)


def test_the_command_listens_where_it_says_whatever_the_settings_say(tmp_path):
    *command, host = services(tmp_path)["bot"]["command"]
    assert host == "0.0.0.0"
    port = BotPort()
    # The test keeps to loopback. A server on the address in the settings would not answer on 127.0.0.1.
    file = write_settings(tmp_path, PEOPLE, f'{port.settings}host = "127.0.0.2"', "[api]\nhttp = true")
    command = [sys.executable, "-m", "bot", *command, "127.0.0.1", "--config", file]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("Ready on" in line for line in process.stderr)
            assert httpx.get(f"http://127.0.0.1:{port.number}/docs").status_code == 200
        finally:
            process.terminate()


def test_ssh_keys_are_kept_in_a_volume_that_the_images_user_owns(tmp_path):
    (mount,) = (each for each in services(tmp_path)["bot"]["volumes"] if each["target"].endswith("/.ssh"))
    dockerfile = (ROOT / "Dockerfile").read_text(encoding="utf-8")
    user = re.search(r"useradd --uid 10001 .*--create-home (\S+)", dockerfile)[1]
    assert (mount["type"], mount["target"]) == ("volume", f"/home/{user}/.ssh")
    # A new volume takes its owner and mode from the image's folder.
    assert mount["target"] in re.search(r"install --directory --owner 10001 .*--mode 700 (.*)", dockerfile)[1].split()


def test_the_settings_are_seen_anew_after_an_editor_replaces_them(tmp_path):
    bot = services(tmp_path)["bot"]
    (mount,) = (each for each in bot["volumes"] if each["type"] == "bind")
    assert (mount["source"], mount["read_only"]) == (str(tmp_path), True)
    data = tmp_path / "data"
    data.mkdir()
    (data / settings.FILE_NAME).touch()  # An earlier release's mount leaves this in the volume.
    entrypoint = [each.replace(mount["target"], mount["source"]) for each in bot["entrypoint"]]
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    subprocess.run([*entrypoint, "--version"], cwd=data, env={"PATH": path}, check=True, capture_output=True)
    (tmp_path / "new").write_text('language = "zh"')
    (tmp_path / "new").replace(tmp_path / settings.FILE_NAME)
    config = settings.load(data / settings.FILE_NAME).config
    assert (config.language, config.mirrors.is_relative_to(data)) == ("zh", True)
