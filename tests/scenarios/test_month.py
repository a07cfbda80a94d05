"""Twelve people in three zones on both platforms, week after week. Every message is listed, in its reader's own time.

In each team the lead approves when prodded, one member submits at once, one after the last call, and one differs.
"""

from datetime import datetime, timedelta
from types import SimpleNamespace
from zoneinfo import ZoneInfo

import pytest

from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import SOURCE, Office, Settling

SHANGHAI, BERLIN, NEW_YORK = "Asia/Shanghai", "Europe/Berlin", "America/New_York"
PEOPLE = {
    **dict.fromkeys(["sh-lead", "sh-prompt", "sh-slow", "sh-idle", "ny-slow"], SHANGHAI),
    **dict.fromkeys(["de-lead", "de-prompt", "de-slow", "de-skips", "ny-silent"], BERLIN),
    **dict.fromkeys(["ny-lead", "ny-prompt"], NEW_YORK),
}
TEAMS = {"sh": (SHANGHAI, "CN"), "de": (BERLIN, "DE"), "ny": (NEW_YORK, "US")}
THOUGHTS = ["Measure before tuning.", "Small changes merge faster.", "Alerts need an owner.", "Pair on migrations."]
KINDS = {
    "Draft, only you see it": "draft",
    "on record as quiet": "quiet",
    "is waiting.": "nudge",
    "is due on": "call",
    "Weekly digest": "digest",
    "The reports in full": "thread",
    "Waiting for your review": "report",
    "Review queue": "queue",
    "for you": "prod",
}

# China is off from 1 to 7 October and works on Saturday the 10th. 12 October is a holiday in the US. The bot is down
# for the 16th, in UTC. Germany's clocks change on the 25th, a week before New York's.
OCTOBER = {
    "sh-prompt": "draft 09-30 16:00, draft 10-10 16:00, draft 10-19 08:00, draft 10-23 16:00",
    "sh-idle": "quiet 09-30 16:00, quiet 10-10 16:00, quiet 10-19 08:00, quiet 10-23 16:00",
    "sh-slow": """draft 09-30 16:00, nudge 09-30 18:00, call 10-08 10:00, draft 10-10 16:00, nudge 10-10 18:00,
        call 10-12 10:00, draft 10-19 08:00, call 10-19 10:00, draft 10-23 16:00, nudge 10-23 18:00,
        call 10-26 10:00""",
    "sh-lead": """report 09-30 16:30, prod 10-08 10:00, queue 10-08 10:15, queue 10-08 10:30, draft 10-08 12:00,
        prod 10-09 10:00, queue 10-09 10:15, report 10-10 16:30, prod 10-12 10:00, queue 10-12 10:15, queue 10-12 10:30,
        draft 10-12 12:00, prod 10-13 10:00, queue 10-13 10:15, report 10-19 08:30, queue 10-19 10:30,
        draft 10-19 12:00, prod 10-20 10:00, queue 10-20 10:15, report 10-23 16:30, prod 10-26 10:00, queue 10-26 10:15,
        queue 10-26 10:30, draft 10-26 12:00""",
    "sh": "digest 10-08 12:00, digest 10-12 12:00, digest 10-19 12:00, digest 10-26 12:00",
    "de-prompt": "draft 10-02 16:00, draft 10-09 16:00, draft 10-19 08:00, draft 10-23 16:00",
    "de-skips": """draft 10-02 16:00, nudge 10-02 18:00, draft 10-19 08:00, call 10-19 10:00, draft 10-23 16:00,
        nudge 10-23 18:00""",
    "de-slow": """draft 10-02 16:00, nudge 10-02 18:00, call 10-05 10:00, draft 10-09 16:00, nudge 10-09 18:00,
        call 10-12 10:00, draft 10-19 08:00, call 10-19 10:00, draft 10-23 16:00, nudge 10-23 18:00,
        call 10-26 10:00""",
    "de-lead": """report 10-02 16:30, prod 10-05 10:00, queue 10-05 10:15, queue 10-05 10:30, draft 10-05 12:00,
        prod 10-06 10:00, queue 10-06 10:15, report 10-09 16:30, prod 10-12 10:00, queue 10-12 10:15, queue 10-12 10:30,
        draft 10-12 12:00, prod 10-13 10:00, queue 10-13 10:15, report 10-19 08:30, queue 10-19 10:30,
        draft 10-19 12:00, prod 10-20 10:00, queue 10-20 10:15, report 10-23 16:30, prod 10-26 10:00, queue 10-26 10:15,
        queue 10-26 10:30, draft 10-26 12:00""",
    "de": "digest 10-05 12:00, digest 10-12 12:00, digest 10-19 12:00, digest 10-26 12:00",
    "ny-prompt": "draft 10-02 16:00, draft 10-09 16:00, draft 10-16 20:00, draft 10-23 16:00",
    "ny-slow": """draft 10-02 16:00, nudge 10-02 18:00, call 10-05 20:00, draft 10-09 16:00, nudge 10-09 18:00,
        call 10-13 20:00, draft 10-19 08:00, nudge 10-19 10:00, call 10-19 20:00, draft 10-23 16:00, nudge 10-23 18:00,
        call 10-26 20:00""",
    "ny-silent": """draft 10-02 16:00, nudge 10-02 18:00, call 10-05 16:00, draft 10-09 16:00, nudge 10-09 18:00,
        call 10-13 16:00, draft 10-19 08:00, nudge 10-19 10:00, call 10-19 16:00, draft 10-23 16:00, nudge 10-23 18:00,
        call 10-26 15:00""",
    "ny-lead": """report 10-02 16:30, queue 10-05 08:30, prod 10-05 10:00, queue 10-05 10:15, digest 10-05 12:00,
        draft 10-05 12:00, report 10-09 16:30, queue 10-13 08:30, prod 10-13 10:00, queue 10-13 10:15,
        digest 10-13 12:00, draft 10-13 12:00, report 10-16 20:30, queue 10-19 08:30, prod 10-19 10:00,
        queue 10-19 10:15, digest 10-19 12:00, draft 10-19 12:00, report 10-23 16:30, queue 10-26 08:30,
        prod 10-26 10:00, queue 10-26 10:15, digest 10-26 12:00, draft 10-26 12:00""",
}


class Company:
    def __init__(self, folder, slack, feishu, database_url):
        both = SimpleNamespace(
            settings=slack.settings + feishu.settings,
            env=slack.env | feishu.env,
            add_user=slack.add_user,
            wait_connected=lambda: (slack.wait_connected(), feishu.wait_connected()),
        )
        self.office = Office(folder, both, database_url)
        self.users = {}
        for number, (name, zone) in enumerate(PEOPLE.items(), 10):
            user = (feishu if zone == SHANGHAI else slack).add_user(
                f"U{number}", email=f"{name}@example.com", zone=zone
            )
            self.users[name] = Settling(user, self.office)
        self.channels = {"sh": feishu.add_channel(), "de": slack.add_channel()}
        self.names = {each.id: name for name, each in (self.users | self.channels).items()}
        self.posts, self.plans = [], []

    def start(self, moment):
        # Slack tells a person's zone, and Feishu does not.
        people = "".join(
            f'[[people]]\nid = "{name}"\nemails = ["{name}@example.com"]\n'
            + f'timezone = "{zone}"\n' * (zone == SHANGHAI)
            for name, zone in PEOPLE.items()
        )
        teams = "".join(
            f'[[teams]]\nid = "{team}"\nlead = "{team}-lead"\ntimezone = "{zone}"\ncalendar = "{region}"\n'
            f'draft_at = "16:00"\nmembers = {[name for name in PEOPLE if name[:2] == team and "lead" not in name]}\n'
            + (f'digest = "{self.channels[team].id}"\n' if team in self.channels else "")
            for team, (zone, region) in TEAMS.items()
        )
        self.office.watcher = self._note
        self.office.down_until(moment, people=people, team=teams, sources=SOURCE)

    def work(self, *days):
        for name in PEOPLE:
            for day in days if "idle" not in name else ["2026-03-03"]:
                author = f"{name} <{name}@example.com>"
                self.office.repo.commit_many([f"feat: add the export of {day}"], author=author, at=f"{day}T10:00:00Z")

    def live_until(self, moment):
        end, time = datetime.fromisoformat(moment), self.office.time
        while time.now() < end:
            time.go_to(min([end, self.office.next_due(), *(at for at, *_ in self.plans)]))
            for plan in [each for each in self.plans if each[0] <= time.now()]:
                self.plans.remove(plan)
                plan[1](self.users[plan[2]])

    def received(self):
        """Return each reader's messages by time. Those of one minute come from separate jobs, in no set order."""
        found = {}
        for name, kind, at in sorted(self.posts, key=lambda post: (f"{post[2]:%F %R}", post[1])):
            if kind != "thread":
                found.setdefault(name, []).append(f"{kind} {at:%m-%d %R}")
        return found

    def _note(self, account, part):
        name, now = self.names[account], self.office.time.now()
        kind = next((kind for words, kind in KINDS.items() if words in part), part)
        self.posts.append((name, kind, now.astimezone(ZoneInfo(PEOPLE.get(name) or TEAMS[name][0]))))
        habits = {
            ("prompt", "draft"): (30, self._submit),
            ("slow", "call"): (30, self._submit),
            ("skips", "nudge"): (5, lambda user: user.click("Skip this week")),
            ("lead", "prod"): (15, self._approve),
        }
        if habit := habits.get((name[3:], kind)):
            self.plans.append((now + timedelta(minutes=habit[0]), habit[1], name))

    def _submit(self, user):
        self.office.finish(user, THOUGHTS[len(user.showing("Key progress")) % len(THOUGHTS)])

    def _approve(self, user):
        user.click("Open the queue")
        user.click(user.wait_for("Review queue").primary[0])


@pytest.fixture
def company(tmp_path, database_url):
    with FakeSlack() as slack, FakeFeishu() as feishu:
        company = Company(tmp_path, slack, feishu, database_url)
        yield company
        company.office.close()


def listed(messages):
    return {name: [each.strip() for each in text.split(",")] for name, text in messages.items()}


@pytest.mark.thorough
def test_october_delivers_exactly_the_expected_messages(company):
    company.work("2026-09-29", "2026-10-08", "2026-10-13", "2026-10-20")
    company.start("2026-09-28T09:00:00Z")
    company.users["de-skips"].command("away 5-9 October")
    company.posts.clear()
    company.live_until("2026-10-16T00:00:00Z")
    company.start("2026-10-17T00:00:00Z")
    company.live_until("2026-10-26T20:00:00Z")

    assert company.received() == listed(OCTOBER)
    for team, channel in company.channels.items():
        assert [len(channel.replies(each)) for each in channel.messages] == [1] * 4
        assert all(f"{team}-prompt" in each.text and f"{team}-slow" in each.text for each in channel.messages)
    with company.office.services.db.read() as store:
        since = company.office.services.org.schedule.week_of(datetime.fromisoformat("2026-09-28T09:00:00Z"))
        states = {
            name: [each.state for _, each in sorted(store.reports.outcomes(name, since).items())] for name in PEOPLE
        }
    assert states["ny-silent"] == ["draft"] * 4
    assert states["de-skips"] == ["skipped", "skipped", "draft", "skipped"]
    assert states["sh-prompt"] == states["ny-slow"] == ["final"] * 4


@pytest.mark.thorough
def test_week_53_is_drafted_before_new_years_day_and_due_after_it(company):
    company.work("2026-12-29")
    company.start("2026-12-28T09:00:00Z")
    company.live_until("2027-01-04T20:00:00Z")
    received = company.received()
    assert [received[f"{team}-prompt"] for team in TEAMS] == [["draft 12-31 16:00"]] * 3
    assert received["sh"] == received["de"] == ["digest 01-04 12:00"]
    assert "28 December – 3 January" in company.channels["de"].messages[0].text
    assert company.office.report("de-prompt", "2026-W53").state == "final"
