"""The guided `init`, when things go wrong or the admin has other wishes. tests/scenarios has the plain way through."""

import re
import tomllib
from datetime import UTC, datetime
from threading import Thread
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml

from bot import settings
from bot.cli.init import sources
from bot.cli.init.dialogue import Dialogue
from bot.platforms.feishu import listeners, new_app
from bot.platforms.slack.new_app import creation_link
from handlers.core.chat import ChatError
from tests.fakes.feishu import FakeFeishu
from tests.fakes.feishu.platform import read_scopes
from tests.fakes.repo import Repo
from tests.fakes.service import TOKEN
from tests.fakes.slack import FakeSlack
from tests.fakes.slack.platform import read_manifest
from tests.fakes.sources.forges import REPO, Commit, Pull
from tests.fakes.sources.gitea import Gitea
from tests.fakes.sources.github import GitHub
from tests.fakes.sources.gitlab import GitLab
from tests.fakes.terminal import Terminal
from tests.pipeline.sources.git import server as git_server

CTRL_C, CTRL_D = "\x03", "\x04"


class Startup:
    """Ann and Bo, their channel and their repository."""

    def __init__(self, folder, fake):
        self.fake, self.home, prefix = fake, folder / "bot", "U0" if fake.service == "slack" else "ou_"
        self.home.mkdir()
        self.ann = fake.add_user(f"{prefix}1", name="Ann Li", email="ann@example.com", zone="Europe/Berlin")
        self.bo = fake.add_user(f"{prefix}2", name="Bo Chen", email="bo@example.com")
        self.channel = fake.add_channel([self.ann, self.bo])
        self.channel.name, self.channel.owner = "payments", self.bo.id
        Repo(folder / "my app").commit("feat: add payout retries", at=datetime.now(UTC))

    def terminal(self, *options, **env):
        address = {"SLACK_API_URL" if self.fake.service == "slack" else "FEISHU_DOMAIN": self.fake.api_url}
        return Terminal("init", *options, cwd=self.home, env=address | env)

    def with_secrets(self):
        (self.home / ".env").write_text("".join(f"{name}={value}\n" for name, value in self.fake.env.items()))
        return self

    @property
    def written(self):
        return tomllib.loads((self.home / "weekly-report.toml").read_text(encoding="utf-8"))


@pytest.fixture
def slack(tmp_path):
    with FakeSlack() as fake:
        yield Startup(tmp_path, fake)


@pytest.fixture
def feishu(tmp_path):
    with FakeFeishu() as fake:
        yield Startup(tmp_path, fake)


def begin(terminal, platform="1"):
    terminal.answer("Language")
    terminal.answer("chat?", platform)


def name_the_team(terminal, admin="Ann"):
    terminal.answer("your teams?", "payments")
    terminal.answer("Bo Chen")
    terminal.answer("Your name", admin)


def end(terminal):
    terminal.answer("Repositories", "../my app")
    terminal.answer("Time zone")
    return terminal.finish()


def test_the_link_holds_the_whole_manifest_and_is_short_enough_for_any_browser():
    link = creation_link()
    query = parse_qs(urlsplit(link).query)
    assert (query["new_app"], yaml.safe_load(query["manifest_yaml"][0])) == (["1"], read_manifest())
    assert len(link) < 4000


@pytest.mark.thorough
def test_feishus_link_asks_for_the_scopes_and_events_and_a_refusal_is_explained(feishu):
    server, asked = feishu.fake.server, []
    made = new_app.create(server.url, "Bot", lambda link: asked.append(server.confirm_new_app(link, by="ou_1")))
    assert (made.id, made.secret, made.creator) == (server.app_id, server.app_secret, "ou_1")
    assert set(asked[0]["scopes"]["tenant"]) == read_scopes()
    assert listeners.MESSAGE in asked[0]["events"]["items"]["tenant"]
    assert asked[0]["callbacks"]["items"] == [listeners.CARD_ACTION]
    server.registration = {"error": "expired_token"}
    with pytest.raises(ChatError, match="the link has expired"):
        new_app.create(server.url, "Bot", asked.append)


@pytest.mark.thorough
def test_each_wrong_token_is_named_and_only_a_working_one_is_saved_where_git_ignores_it(slack):
    repo, env = Repo(slack.home), slack.home / ".env"
    env.write_text("JIRA_TOKEN=mine\nSLACK_BOT_TOKEN=xoxb-revoked")
    (slack.home / ".gitignore").write_text("build/")
    slack.fake.workspace.scopes.remove("users:read.email")
    with slack.terminal() as terminal:
        begin(terminal)
        assert "invalid_auth" in terminal.answer("Bot token", slack.fake.app_token)
        terminal.answer("the app's other token", "xoxp-a-users-token")
        terminal.answer("copy the Bot User OAuth Token", slack.fake.bot_token)
        terminal.wait_for("lacks the scope users:read.email")
        assert slack.fake.bot_token not in env.read_text()
        slack.fake.workspace.scopes.add("users:read.email")
        terminal.answer("Bot token")
        terminal.answer("App-level token", "xapp-wrong")
        terminal.answer("connections:write", slack.fake.app_token)
        name_the_team(terminal)
        assert end(terminal) == 0
    assert re.findall("xoxb-[0-9a-f]|xapp-[0-9a-f]|xoxp-a", terminal.screen) == []
    assert settings.environment(slack.home).items() >= (slack.fake.env | {"JIRA_TOKEN": "mine"}).items()
    assert env.stat().st_mode & 0o777 == 0o600
    assert repo.git("status", "--porcelain").splitlines() == ["?? .gitignore", "?? weekly-report.toml"]
    assert (slack.home / ".gitignore").read_text().startswith("build/\n")
    assert slack.written["timezone"] == "Europe/Berlin"


@pytest.mark.thorough
def test_it_can_be_left_at_any_point_and_asks_nothing_twice(slack):
    with slack.terminal() as terminal:
        begin(terminal)
        terminal.answer("Bot token", slack.fake.bot_token)
        terminal.press("App-level token", CTRL_C)
        assert terminal.finish() == 130
    with slack.terminal() as terminal:
        terminal.answer("App-level token", slack.fake.app_token)
        name_the_team(terminal)
        terminal.press("Repositories", CTRL_D)
        assert (terminal.finish(), terminal.screen.split()[-2:]) == (130, ["weekly-report", "init"])
    assert not (slack.home / "weekly-report.toml").exists()
    slack.fake.fail("chat.postMessage", "messages_tab_disabled", times=99)
    with slack.terminal() as terminal:
        assert (end(terminal), "Messages tab is off" in terminal.screen) == (1, True)
    slack.fake.server.spoilers.clear()
    with slack.terminal() as terminal:
        assert terminal.finish() == 0, terminal.screen
    assert ["payout retries" in each.text for each in slack.ann.messages] == [True]

    before = slack.written
    with slack.terminal() as terminal:
        assert (terminal.finish(), "exists already" in terminal.screen, slack.written) == (2, True, before)


@pytest.mark.thorough
def test_channels_are_joined_or_the_invitation_is_explained_and_leads_are_changed_in_one_answer(slack):
    fake, cy = slack.fake, slack.fake.add_user("U03", name="Cy Park", email="cy@example.com")
    fake.add_user("U04", name="Bo Chen", email="bo2@example.com")
    for number in range(40):
        other = fake.add_channel([cy, "U04"])
        other.name, other.has_bot, other.archived = f"topic-{number:02}", False, number == 0
    secret = fake.add_channel([cy], private=True)
    secret.name, secret.has_bot = "secret", False
    fake.workspace.scopes.remove("channels:join")
    fake.fail("conversations.list", "ratelimited", status=429, retry_after=1)
    with slack.with_secrets().terminal() as terminal:
        begin(terminal)
        listed = terminal.answer("10 more", "1, secret")
        assert ("topic-00" in listed, "topic-01" in listed) == (False, True)
        secret.has_bot = True
        terminal.answer("“secret” is not in the list")
        terminal.answer("2  secret", "1 2 #topic-39")
        terminal.answer("I may not join #topic-39", "Cy Park")
        terminal.answer("its team's number", "2 Bo Chen")
        terminal.answer("bo2@example.com", "1 none, 2 cy, 3 bo2@example.com")
        terminal.answer("Your name", "nobody@example.com")
        terminal.answer("I find nobody", "ann@example.com")
        assert end(terminal) == 0
    leads = {each["id"]: each.get("lead") for each in slack.written["teams"]}
    assert leads == {"payments": None, "secret": "Cy Park <U03>", "topic-39": "Bo Chen <U04>"}


@pytest.mark.thorough
def test_an_organisation_is_read_with_its_token_and_an_admin_on_no_team_is_greeted(slack):
    pat = slack.fake.add_user("U09", name="Pat Doe", email="pat@example.com")
    with Gitea() as forge, slack.with_secrets().terminal() as terminal:
        begin(terminal)
        name_the_team(terminal, admin="pat@example.com")
        terminal.answer("Repositories", "../nowhere")
        terminal.answer("neither an address nor a folder", forge.url.replace("//", "//me:hunter2@") + "/acme")
        terminal.answer("Leave the password out", f"{forge.url}/acme")
        terminal.answer("run?", "3")
        terminal.answer("read:repository", "expired-token")
        terminal.answer("✗", TOKEN)
        terminal.answer("Time zone", "Mars")
        terminal.answer("✗", "asia/tokyo")
        assert terminal.finish() == 0
    (source,) = slack.written["sources"]
    assert (source["type"], source["organisation"], source["url"]) == ("gitea", "acme", forge.url)
    assert (settings.environment(slack.home)[source["token_env"]], TOKEN in terminal.screen) == (TOKEN, False)
    assert slack.written["timezone"] == "Asia/Tokyo"
    (greeting,) = pat.messages
    timetable = re.search(r"2 people in payments: draft .*, due .*", terminal.screen)[0]
    assert [each for each in ("you are its admin", timetable, "you get no draft") if each not in greeting.text] == []


@pytest.mark.thorough
@pytest.mark.parametrize(("kind", "number", "page"), [(GitHub, "1", "orgs/acme/people"), (GitLab, "2", "acme")])
def test_an_organisation_fills_the_first_draft_whether_or_not_its_forge_shows_addresses(slack, kind, number, page):
    now = datetime.now(UTC)
    with kind() as forge, slack.with_secrets().terminal() as terminal:
        forge.repositories[REPO].pulls.append(Pull(1, created=now, merged=now, commits=[Commit("Retry", now)]))
        begin(terminal)
        name_the_team(terminal)
        terminal.answer("Repositories", f"{forge.url}/{page}")
        terminal.answer("run?", number)
        terminal.answer("needs a token", TOKEN)
        terminal.answer("Time zone")
        if kind is GitLab:
            terminal.answer("Ann Li: gitlab ann", "7")
            terminal.answer("numbers from 1 to 1", "all")
        assert terminal.finish() == 0
    assert ["Retry payouts" in each.text for each in slack.ann.messages] == [True]


@pytest.mark.parametrize(
    ("page", "source"),
    [
        ("github.com/acme/", {"type": "github", "organisation": "acme"}),
        ("https://www.github.com/orgs/acme/repositories?type=all", {"type": "github", "organisation": "acme"}),
        ("https://gitlab.com/groups/acme/web/-/issues", {"type": "gitlab", "organisation": "acme/web"}),
        ("https://github.com/acme/api/tree/main", {"type": "git", "url": "https://github.com/acme/api"}),
        ("https://gitlab.com/acme/web/ui/-/tags", {"type": "git", "url": "https://gitlab.com/acme/web/ui"}),
        ("git@github.com:acme/api", {"type": "git", "url": "git@github.com:acme/api"}),
    ],
)
def test_an_address_may_be_copied_from_any_page_of_a_repository_or_an_organisation(tmp_path, page, source):
    (table,) = sources.tables_for(Dialogue("en"), tmp_path, page)
    assert table == source | {"name": table["name"]}


@pytest.mark.thorough
def test_wrong_channels_can_be_chosen_again_and_a_leads_name_is_looked_for_in_their_own_team(slack):
    namesake = slack.fake.add_user("U04", name="Bo Chen", email="bo2@example.com")
    for name in ("team-search", "team-web"):
        slack.fake.add_channel([namesake]).name = name
    with slack.with_secrets().terminal() as terminal:
        begin(terminal)
        terminal.answer("your teams?", "team")
        terminal.answer("could be team-search", "web")
        terminal.answer("team-web (1 member)", "back")
        terminal.answer("your teams?", "payments search")
        terminal.answer("team-search (1 member)", "2 Bo Chen")
        terminal.answer("Your name", "Ann")
        assert end(terminal) == 0
    leads = {each["id"]: each["lead"] for each in slack.written["teams"]}
    assert leads == {"payments": "Bo Chen <U02>", "team-search": "Bo Chen <U04>"}


@pytest.mark.thorough
def test_private_repositories_on_one_server_take_one_token_which_stays_out_of_the_settings(slack, tmp_path):
    for name in ("api", "web"):
        Repo(tmp_path / "acme" / name).commit(f"feat: add {name} alerts", at=datetime.now(UTC))
    with git_server.GitServer(tmp_path) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        with slack.with_secrets().terminal(GIT_ALLOW_PROTOCOL="http") as terminal:
            begin(terminal)
            name_the_team(terminal)
            terminal.answer("Repositories", f"http://{'t' * 40}@{server.host}/acme/api")
            terminal.answer("Leave the password out", f"http://{server.host}/acme/api http://{server.host}/acme/web")
            terminal.answer("Token for 127.0.0.1", git_server.TOKEN)
            terminal.answer("Time zone")
            assert terminal.finish() == 0
        server.shutdown()
    assert [each["token_env"] for each in slack.written["sources"]] == ["GIT_127_0_0_1_TOKEN"] * 2
    assert git_server.TOKEN not in terminal.screen + str(slack.written)
    assert [each for each in ("api alerts", "web alerts") if each not in slack.ann.messages[0].text] == []


@pytest.mark.thorough
def test_a_feishu_app_that_was_made_by_hand_is_checked_and_hidden_members_are_reported(feishu):
    fake = feishu.fake
    fake.tenant.scopes.remove("im:chat:read")
    feishu.channel.members.append(fake.add_user("ou_3").id)
    fake.tenant.contacts_range = [feishu.ann.id, feishu.bo.id]
    with feishu.terminal("--guided", "--tz", "UTC") as terminal:
        begin(terminal, "2")
        terminal.answer("App ID", "weekly")
        terminal.answer("starts with cli_", fake.server.app_id)
        terminal.answer("App Secret", "wrong")
        terminal.answer("Feishu refused", fake.server.app_id)
        terminal.answer("App Secret", fake.server.app_secret)
        terminal.wait_for("lacks im:chat:read")
        fake.tenant.scopes.add("im:chat:read")
        terminal.answer("check again")
        name_the_team(terminal)
        terminal.answer("Repositories", "'../my app'")
        assert terminal.finish() == 0
    assert ("cannot see 1 member" in terminal.screen, "⚠ Some members of payments" in terminal.screen) == (True, True)
    assert any("payout retries" in each.text for each in feishu.ann.messages)


@pytest.mark.thorough
def test_no_secret_is_saved_where_it_would_be_committed_or_overruled(slack):
    with slack.terminal(SLACK_BOT_TOKEN="xoxb-stale") as terminal:
        begin(terminal)
        assert (terminal.finish(), "is set in your shell" in terminal.screen) == (2, True)
    repo = Repo(slack.home)
    (slack.home / ".env").write_text("PORT=1\n")
    repo.git("add", "--force", ".env")
    with slack.terminal() as terminal:
        assert (terminal.finish(), "git rm --cached .env" in terminal.screen) == (2, True)


@pytest.mark.thorough
def test_with_an_option_a_terminal_is_asked_nothing(slack):
    with slack.terminal("--repo", "../my app") as terminal:
        assert terminal.finish() == 0
    assert [each["id"] for each in slack.written["people"]] == ["ann-li"]
