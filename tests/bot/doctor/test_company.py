"""`doctor` fits on a screen for a whole company whose people come from channels."""

import re
import sqlite3
import unicodedata
from contextlib import closing

import pytest

from bot.doctor import summary
from bot.doctor.findings import Finding, Verdict
from pipeline.language.text import Text
from tests.fakes.feishu import FakeFeishu
from tests.fakes.repo import Repo
from tests.fakes.slack import FakeSlack
from tests.office import write_settings

TEAMS = ("payments", "search", "mobile", "platform")
ROLES = """
[[people]]
id = "ada"
emails = ["ada@example.com"]
[[people]]
id = "dora"
emails = ["dora@example.com"]
"""


class Company:
    """Teams that each have a channel and a repository, with an admin and a director who write no report.

    In each team, two people commit under a private address.
    """

    def __init__(self, folder, fake, teams=TEAMS, size=10):
        self.folder, self.fake, self.channels, self.tables = folder, fake, {}, []
        for name in ("ada", "dora"):
            fake.add_user(f"U{name.upper()}", email=f"{name}@example.com")
        for team in teams:
            logins = [f"{team}{n}" for n in range(size)]
            users = [
                fake.add_user(f"U{each.upper()}", name=each.title(), email=f"{each}@example.com") for each in logins
            ]
            self.channels[team] = fake.add_channel(users)
            self._commit(team, logins)
            self.tables += [
                f'[[people]]\nid = "{logins[0]}"\nemails = ["{logins[0]}@example.com"]',
                f'[[teams]]\nid = "{team}"\nlead = "{logins[0]}"\nroster = "{self.channels[team].id}"\n'
                f'draft_at = "16:00"\nsources = ["{team}"]\nparent = "all"',
                f'[[sources]]\nname = "{team}"\ntype = "git"\npath = "{team}"\nfetch = false',
            ]

    def _commit(self, team, logins):
        """Give everyone but the lead a commit."""
        stream = ""
        for n, login in enumerate(logins[1:], 1):
            author = f"{login.title()} <{login}@{'home.test' if n <= 2 else 'example.com'}> 1775556000 +0000"
            stream += f"commit refs/heads/main\nauthor {author}\ncommitter {author}\ndata <<.\nAdd {login}\n.\n"
            stream += f"M 644 inline {login}.py\ndata <<.\nx = {n}\n.\n"
        Repo(self.folder / team).git("fast-import", "--quiet", stdin=stream.encode())

    def write(self, language="en", **env):
        top = f'admins = ["ada"]\nlanguage = "{language}"'
        director = '[[teams]]\nid = "all"\nlead = "dora"'
        write_settings(self.folder, self.fake.settings, ROLES, director, *self.tables, top=top, env=self.fake.env | env)


@pytest.fixture(autouse=True)
def _wednesday(time_machine):
    time_machine.move_to("2026-04-08T09:00:00Z")


@pytest.fixture(params=[FakeSlack, FakeFeishu])
def company(request, tmp_path):
    with request.param() as fake:
        yield Company(tmp_path, fake)


def screen(done):
    """Return the output's lines, which must fit in 24 rows of 100 columns."""
    lines = done.stdout.splitlines()
    widths = [sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in line) for line in lines]
    assert sum(-(-width // 100) or 1 for width in widths) <= 24, done.stdout
    return lines


def problems(lines):
    return [line for line in lines if line.startswith(("✗", "⚠"))]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("language", "asked", "last"),
    [
        (
            "en",
            "8 people will be asked",
            "40 people in 4 teams: draft Fri 10 April 16:00, due Mon 13 April 12:00 (UTC).",
        ),
        (
            "zh",
            "8 人会在第一份草稿中",
            "4 个团队的 40 人：4月10日（周五）16:00 收到草稿，4月13日（周一）12:00 截止（UTC）。",
        ),
    ],
)
def test_a_correct_set_up_gets_no_warning_and_ends_with_the_next_draft(company, shell, language, asked, last):
    company.write(language)
    done = shell("doctor")
    lines = screen(done)
    assert (done.returncode, problems(lines), lines[-1]) == (0, [], last)
    assert asked in done.stdout


@pytest.mark.thorough
@pytest.mark.parametrize("language", ["en", "zh"])
def test_many_faults_fit_on_a_screen_with_what_stops_drafts_first(company, shell, language):
    fake = company.fake
    strangers = [fake.add_user(f"UNEW{n}", name=f"New {n}", email=f"new{n}@example.com").id for n in range(15)]
    company.channels["platform"].members += strangers
    if fake.service == "slack":
        fake.workspace.scopes.remove("im:history")
        del fake.workspace.channels[company.channels["search"].id]
    else:
        fake.tenant.scopes.remove("im:message.p2p_msg:readonly")
        del fake.tenant.groups[company.channels["search"].id]
    (company.folder / "mobile").rename(company.folder / "moved")
    company.tables += [f'[[sources]]\nname = "old{n}"\ntype = "git"\npath = "old{n}"' for n in range(20)]
    company.write(language)
    done = shell("doctor")
    lines = screen(done)
    assert (done.returncode, [line[0] for line in lines[:5]]) == (1, ["✗", "✗", "✗", "⚠", "✓"])
    if language == "en":
        assert [line.partition(": ")[0] for line in lines[:4]] == [
            f"✗ {fake.service} scopes",
            "✗ teams[search].roster",
            "✗ 21 sources (mobile, old0, old1 and 18 more)",
            "⚠ 15 people (New 0, New 1, New 2 and 12 more)",
        ]
        assert re.fullmatch(r"No draft, .* for 10 people \(mobile0, .* 7 more\) and anyone in search.", lines[-2])
        assert lines[-1].startswith("35 people in payments and platform: draft Fri 10 April 16:00")
        assert len(problems(shell("doctor", "--all").stdout.splitlines())) == 2 + 21 + 15


@pytest.mark.thorough
def test_a_wrong_token_is_one_line_and_nobody_is_promised_a_draft(company, shell):
    company.write(**{"SLACK_BOT_TOKEN" if company.fake.service == "slack" else "FEISHU_APP_SECRET": "xoxb-wrong"})
    lines = screen(shell("doctor"))
    assert [line.partition(":")[0] for line in problems(lines)] == [f"✗ {company.fake.service}"]
    assert lines[-1] == "Nobody gets a draft until a chat platform works."


@pytest.mark.thorough
def test_a_first_start_after_the_draft_time_is_said_to_send_it_late(company, shell, time_machine):
    company.write()
    time_machine.move_to("2026-04-11T09:00:00Z")
    assert "draft Mon 13 April 08:00, due Mon 13 April 12:00" in shell("doctor").stdout


@pytest.mark.thorough
def test_reading_the_channels_stores_nobody_and_no_message(company, shell):
    company.write()
    shell("draft", "--person", "ada")
    with closing(sqlite3.connect(company.folder / "weekly-report.db")) as db:
        counts = "SELECT (SELECT count(*) FROM wr_people), (SELECT count(*) FROM wr_posts)"
        before = db.execute(counts).fetchone()
        assert "40 people in 4 teams" in shell("doctor").stdout
        assert db.execute(counts).fetchone() == before


@pytest.mark.thorough
def test_it_stays_short_for_a_thousand_people_with_many_timetables(tmp_path, shell):
    with FakeSlack() as fake:
        company = Company(tmp_path, fake, [f"team{n}x" for n in range(20)], size=50)
        company.tables = [each.replace("16:00", f"16:{n:02}") for n, each in enumerate(company.tables)]
        company.write()
        lines = screen(shell("doctor"))
    assert problems(lines) == []
    assert lines[-1].startswith("850 people in other teams")


def test_a_resting_repository_is_no_warning_beside_a_busy_one(tmp_path, shell):
    with FakeSlack() as fake:
        company = Company(tmp_path, fake, ["payments"], size=4)
        Repo(tmp_path / "old").commit("Add the ledger", at="2025-01-06T10:00:00Z")
        company.tables[1] = company.tables[1].replace('["payments"]', '["payments", "old"]')
        company.tables.append('[[sources]]\nname = "old"\ntype = "git"\npath = "old"\nfetch = false')
        company.write()
        assert problems(screen(shell("doctor"))) == []


def test_causes_beyond_a_screenful_are_counted_and_the_broken_come_first():
    notes = [Finding(Verdict.NOTE, f"n{n}", Text.same(f"cause {n}")) for n in range(30)]
    lines = [each.en for each in summary.in_short([*notes, Finding(Verdict.BROKEN, "b", Text.same("cause"))])]
    assert (lines[0], lines[-2]) == ("✗ b: cause", "⚠ and 25 more: `doctor --all` lists them")
    assert lines[-1].startswith("1 broken (✗), 30 worth a look")


@pytest.mark.thorough
def test_a_mistyped_account_is_named_as_it_is_written_and_left_for_serve_to_find(tmp_path, shell):
    with FakeSlack() as fake:
        company = Company(tmp_path, fake, ["payments"], size=4)
        company.write()
        shell("match")
        company.tables[1] += '\ndeputy = "Pat Doe <U0TYPO>"'
        company.write()
        (problem,) = problems(screen(shell("doctor")))
    assert problem.startswith("⚠ Pat Doe <U0TYPO>: no active chat account")
    with closing(sqlite3.connect(tmp_path / "weekly-report.db")) as db:
        assert db.execute("SELECT id FROM wr_people WHERE deactivated").fetchall() == []


@pytest.mark.thorough
def test_match_knows_the_channels_members_before_serve_has_run_and_lists_nothing_twice(company, shell):
    company.write()
    assert "8 accounts are now linked" in shell("match", "--yes").stdout
    assert "no match to propose" in shell("match").stdout
