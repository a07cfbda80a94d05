"""A company of 40 in four teams that has never seen the bot, and its admin's way through the guided `init`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.fakes.clock import SharedClock
from tests.fakes.driver import User
from tests.fakes.repo import Repo
from tests.fakes.terminal import Terminal
from tests.office import ROOT

TEAMS = {
    "payments": "Ann Li, Bo Chen, Cy Park, Dana Cohen, Eli Novak, Farah Khan, Gus Meyer, Hana Sato, Ivo Pop, Jo Reid",
    "platform": "Kai Berg, Lena Voss, Max Ortiz, Nia Obi, Omar Aziz, Pia Lund, Quin Hale, Rui Costa, Sam Roy, Tess Moy",
    "search": "Uma Nair, Vic Dunn, Wes Cole, Xin Zhao, Yara Diaz, Zoe Katz, Abe Ross, Bea Silva, Cal Frost, Dev Shah",
    "storefront": "Eva Horn, Fay Wong, Gil Amar, Hal Boyd, Ida Falk, Jun Mori, Kit Lowe, Lou Marsh, Mia Tran, Ned Pike",
}
_PARTS = ("invoice", "refund", "coupon", "session", "webhook", "ledger", "catalogue", "checkout", "receipt", "profile")
_CHANGES = {"payments": "exports", "platform": "alerts", "search": "filters", "storefront": "previews"}


@dataclass(frozen=True)
class Employee:
    name: str
    team: str
    email: str
    """The address that the chat platform knows."""
    commits_as: str
    """The address on their commits."""
    work: str
    """Words of this week's commit, which nobody else's has. A right draft has them, and no colleague's."""
    user: User


class Company:
    """Fills a fake platform with people and channels, and `folder/code` with a repository for each team.

    Every third person commits under a personal or a no-reply address. Each team's second member owns its channel.
    The bot is in no Slack channel yet, and in every Feishu group, since only those are listed.
    The bot's clock is at last week's Wednesday: on a Monday morning, its command would draft the week before.
    """

    def __init__(self, folder: Path, fake) -> None:
        self.fake, self.code, self.home = fake, folder / "code", folder / "bot"
        self.home.mkdir()
        self.people: list[Employee] = []
        self.channels, self.repos = {}, {}
        today = datetime.now(UTC).replace(hour=12)
        now = today - timedelta(days=today.weekday() + 5)
        self._clock = SharedClock(folder / "clock")
        self._clock.set(now)
        for team, names in TEAMS.items():
            repo = self.repos[team] = Repo(self.code / team, f"https://github.com/acme/{team}.git")
            members = [self._hire(name, team, part) for name, part in zip(names.split(", "), _PARTS, strict=True)]
            repo.commit("Start the service", author="Old Hand <old@acme.example>", at=now - timedelta(days=400))
            for each in members:
                repo.commit_many([f"feat: add {each.work}"], author=f"{each.name} <{each.commits_as}>", at=now)
            repo.commit("Bump six", author="dependabot[bot] <1+dependabot[bot]@users.noreply.github.com>", at=now)
            self.channels[team] = self._open_channel(team, members)
        self._open_channel("watercooler", self.people)
        self.admin = self.people[0]

    def set_up(self) -> Terminal:
        """Go through `init` as the README says, in English for Slack and in Chinese for Feishu. Return its terminal."""
        address = {"SLACK_API_URL" if self.fake.service == "slack" else "FEISHU_DOMAIN": self.fake.api_url}
        with self._terminal("init", **address) as terminal:
            (self._set_up_slack if self.fake.service == "slack" else self._set_up_feishu)(terminal)
            assert terminal.finish() == 0, terminal.screen
        return terminal

    @contextmanager
    def serving(self) -> Iterator[None]:
        """Run the command that `init` ends with, until the block ends."""
        with self._terminal("serve") as terminal:
            terminal.wait_for("Ready on")
            self.fake.wait_connected()
            yield

    def _terminal(self, command: str, **env: str) -> Terminal:
        return Terminal(command, cwd=self.home, env=env | {"PYTHONPATH": str(ROOT)}, command=self._clock.command)

    def _set_up_slack(self, terminal: Terminal) -> None:
        terminal.answer("Language")
        terminal.answer("Where does your team chat?")
        terminal.answer("Bot token", self.fake.bot_token)
        terminal.answer("App-level token", self.fake.app_token)
        terminal.answer("Which channels", "1 2 3 4")
        terminal.answer("lead")
        terminal.answer("Your name", self.admin.name)
        terminal.answer("Where is the code?", "../code")
        terminal.answer("Time zone")

    def _set_up_feishu(self, terminal: Terminal) -> None:
        terminal.answer("语言", "2")
        terminal.answer("哪个聊天平台")
        terminal.answer("App ID")
        terminal.wait_for("请打开下面的链接")
        link = re.search(r"http\S+", terminal.wait_for("http") + terminal.wait_for("\n"))[0]
        self.fake.server.confirm_new_app(link, by=self.admin.user.id)
        terminal.answer("哪些群", "1-4")
        terminal.answer("负责人")
        terminal.answer("姓名或邮箱")
        terminal.answer("代码在哪里", "../code")
        terminal.answer("时区")

    def _hire(self, name: str, team: str, part: str) -> Employee:
        number, words = len(self.people), name.lower().split()
        email, login = f"{'.'.join(words)}@acme.example", "".join(words)
        others = {2: f"{login}@home.example", 5: f"{1000 + number}+{login}@users.noreply.github.com"}
        account = f"U{number:04}" if self.fake.service == "slack" else f"ou_{number:04}"
        user = self.fake.add_user(account, name=name, email=email)
        self.people.append(Employee(name, team, email, others.get(number % 6, email), f"{part} {_CHANGES[team]}", user))
        return self.people[-1]

    def _open_channel(self, name: str, members: list[Employee]):
        channel = self.fake.add_channel([each.user for each in members])
        channel.name, channel.owner, channel.has_bot = name, members[1].user.id, self.fake.service == "feishu"
        return channel
