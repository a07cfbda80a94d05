import re
from contextlib import closing

import httpx
import pytest

from bot import settings as settings_file
from bot.api import serving
from bot.server.web import Web
from tests.fakes.loopback import BotPort
from tests.fakes.slack import FakeSlack
from tests.office import SOURCE, TEAM, Office, ann_works


class Site:
    """An office whose API and MCP server are on, and whose people get their tokens in chat."""

    def __init__(self, office, url, http):
        self.office, self.url, self._http = office, url, http

    def token(self, user, name="laptop"):
        user.command("status")
        return re.search(r"wrb_\w+", user.command(f"token new {name}"))[0]

    def get(self, token, path, **params):
        return self._http.get(path, params=params, headers={"Authorization": f"Bearer {token}"})

    def post(self, token, path, **body):
        return self._http.post(path, json=body, headers={"Authorization": f"Bearer {token}"})

    def generate(self, token, user="ann", week="2026-04-06"):
        return self.post(token, "/generate-report", user_id=user, week_start=week)


@pytest.fixture
def site(tmp_path):
    port = BotPort()
    with FakeSlack() as fake, closing(Office(tmp_path, fake)) as office:
        ann_works(office.repo)
        office.open(team=TEAM, sources=f"{SOURCE}{port.settings}\n[api]\nhttp = true\nmcp = true\n")
        settings = settings_file.load(tmp_path / "weekly-report.toml")
        server, url = settings.config.http, settings.config.api.address(settings.config.http)
        routers = serving.routers(settings, office.services)
        with closing(Web(server.host, server.port, routers)), httpx.Client(base_url=url) as http:
            yield Site(office, url, http)
