"""One run on one platform and one database: weeks until the kills are spent and every other fault has struck."""

import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from bot import settings as settings_file
from tests.fakes.feishu import FakeFeishu
from tests.fakes.postgres import running_postgres
from tests.fakes.repo import Repo
from tests.fakes.slack import FakeSlack
from tests.faults import evidence, week
from tests.faults.admin import NAMES, SettingsFile
from tests.faults.audit import Findings, audit, audit_log
from tests.faults.chaos import Chaos
from tests.faults.fleet import Death, Fleet
from tests.faults.launcher import Moment
from tests.faults.ledger import Ledger
from tests.faults.people import Person, Stalled
from tests.office import SOURCE, write_settings

PLATFORMS = {"slack": FakeSlack, "feishu": FakeFeishu}
REPLICAS = {"sqlite": 1, "postgresql": 2}
PATIENCE = 120
"""Seconds after which something is taken not to happen by itself. That is 20 minutes on the bot's clock."""

_KILLS = {
    Moment.REQUEST: "in a request",
    Moment.JOB: "in a job",
    Moment.SEND: "between a send and its reply",
    Moment.TICK: "in a tick",
    Moment.BATCH: "in a batch of drafts, reminders or digests",
    Moment.START: "while starting",
    Moment.RECOVERY: "while taking up a dead replica's jobs",
    Moment.RELOAD: "while reloading the settings",
    None: "from outside, within 20 ms of work beginning",
}


@dataclass(frozen=True)
class Result:
    counts: dict[str, int]
    findings: Findings

    @property
    def failures(self) -> Findings:
        return {check: found for check, found in self.findings.items() if found}


def play(folder: Path, platform: str, database: str, seed: int, kills: int, patience: float = PATIENCE) -> Result:
    """The settings, a SQLite database and the log are left in the folder."""
    with ExitStack() as stack:
        fake = stack.enter_context(PLATFORMS[platform]())
        postgres = stack.enter_context(running_postgres()) if database == "postgresql" else None
        return _Trial(folder, fake, postgres, seed, kills, patience).run()


class _Trial:
    def __init__(self, folder, fake, postgres, seed, kills, patience) -> None:
        self._folder, self._fake, self._patience = folder, fake, patience
        self._repo, self._ledger, channel = Repo(folder / "payments"), Ledger(), fake.add_channel()
        top = 'timezone = "UTC"\nadmins = ["ada"]\n' + (f'database = "{postgres.new_database()}"\n' if postgres else "")
        tables = fake.settings, SOURCE, '[monitoring]\nlogs = "json"\n'
        file = write_settings(folder, *tables, top=top, env=fake.env)
        self._file = SettingsFile(file, channel.id, self._failed_starts)
        self._fleet = Fleet(file, REPLICAS["postgresql" if postgres else "sqlite"])
        self._chaos = Chaos(seed, kills, self._fleet, fake, postgres, self._file)
        self._people = {id: Person(id, name, fake, self._chaos, self._ledger, patience) for id, name in NAMES.items()}
        self._places = {id: each.user for id, each in self._people.items()} | {week.CHANNEL: channel}
        self._weeks: dict[str, int] = {}

    def run(self) -> Result:
        began, clock = time.monotonic(), self._fleet.controls
        clock.go_to(week.FIRST_MONDAY.replace(hour=9))
        self._fake.follow(clock.time)
        with self._fleet:
            try:
                self._play_weeks()
            except Stalled as stall:
                self._ledger.stalls.append(str(stall))
            finally:
                self._chaos.disarm()
                (self._folder / "serve.log").write_text("".join(f"{line}\n" for _, line in self._fleet.log))
        return self._audited(round(time.monotonic() - began))

    def _play_weeks(self) -> None:
        self._fake.wait_connected(self._patience)
        for number in count():
            orders = (each.message.order for each in evidence.shown(self._places, {}))
            self._weeks[week.week_of(number)[0].id] = max(orders, default=0)
            week.Play(number, self._people, self._repo, self._ledger, self._file, self._chaos, self._go_to).run()
            self._settle()
            self._chaos.disarm()
            if self._chaos.done:
                return

    def _go_to(self, moment: datetime) -> None:
        """The clock jumps only over time in which a bot that is up would have had nothing to do."""
        self._settle()
        self._chaos.at_a_jump()
        self._fleet.controls.go_to(max(moment, self._fleet.controls.now()))

    def _settle(self) -> None:
        self._chaos.wait_until_over()
        settings, end = settings_file.load(self._file.path), time.monotonic() + self._patience
        while left := evidence.unfinished(settings, self._fleet.controls.now()):
            if time.monotonic() > end:
                raise Stalled(f"the bot never finished {', '.join(left)}")
            time.sleep(0.1)

    def _failed_starts(self) -> int:
        return sum(not each.ready and not each.killed for each in self._fleet.deaths)

    def _audited(self, seconds: int) -> Result:
        fake, ledger, deaths = self._fake, self._ledger, self._fleet.deaths
        stored = evidence.stored(settings_file.load(self._file.path), fake.service, self._fleet.controls.now())
        shown = evidence.shown(self._places, self._weeks)
        private = [value for name, value in fake.env.items() if "APP_ID" not in name]
        in_the_log, excused = audit_log(
            self._fleet.log, self._chaos.outages, private + [it.text for it in ledger.words + ledger.taken_back]
        )
        findings = audit(ledger, stored, shown) | in_the_log
        findings["Processes that ended by themselves once ready"] = [
            str(it) for it in deaths if it.ready and not it.killed
        ]
        findings["Breaches of the platform's rules"] = [
            it for it in fake.violations if "within three seconds" not in it
        ]
        fake.violations.clear()
        counts = {
            "Seconds": seconds,
            "Weeks": len(self._weeks),
            **_kills(deaths),
            **{kind.capitalize(): times for kind, times in self._chaos.struck.items()},
            "Starts that failed, and were repeated": self._failed_starts(),
            "Acts repeated for want of an acknowledgement": len(ledger.repeated),
            "Acts turned down while the database was away": len(ledger.turned_down),
            "Tracebacks that say the database is away": excused,
            "Acknowledged texts": len(ledger.words),
            "Lines taken back by a reply": len(ledger.taken_back),
            "Typed messages": len(ledger.typed),
            "Saves of the settings": self._file.saves,
            "Transitions": sum(map(len, ledger.steps.values())),
            "Due drafts": sum(each.kind == "drafts" for each in ledger.due),
            "Due team drafts": sum(each.kind == "team drafts" for each in ledger.due),
            "Messages": len(shown),
        }
        return Result(counts, findings)


def _kills(deaths: list[Death]) -> dict[str, int]:
    kills = [each for each in deaths if each.killed]
    moments = Counter(each.moment for each in kills)
    return {
        "Kills": len(kills),
        "… with work in flight": sum(each.in_flight for each in kills),
        **{f"… {where}": moments[moment] for moment, where in _KILLS.items()},
    }
