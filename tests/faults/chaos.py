"""Chooses the faults by the seed, and brings them about.

Each person and the clock draw from a generator of their own, so the seed decides what strikes at each act however the
threads interleave. What else is in flight at that moment is up to the machine.
"""

import time
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random
from threading import Event, Lock, Thread

from tests.fakes.driver import Fault, Platform
from tests.fakes.postgres import Postgres
from tests.faults.admin import SettingsFile
from tests.faults.fleet import Fleet
from tests.faults.launcher import Moment

_LONGEST_FUSE = {
    # About the writes and commits of the longest work of each kind.
    Moment.REQUEST: 12,
    Moment.JOB: 10,
    Moment.SEND: 2,
    Moment.TICK: 6,
    Moment.BATCH: 24,
    Moment.START: 60,
    Moment.RECOVERY: 3,
    Moment.RELOAD: 24,
}
_SPOILS = {"429s": Fault.THROTTLED, "5xxs": Fault.OUTAGE, "lost replies": Fault.LOST_REPLY}
_OPERATIONS = ("post", "post", "post", "update", "update", "delete", "find_post", "profile")
_KILLS_AT_AN_ACT, _KILLS_AT_A_JUMP, _KILLS_AT_A_START, _OTHER_FAULTS = 0.3, 0.7, 0.2, 0.3
_KILLS_AT_A_RELOAD = 0.5


class Chaos:
    def __init__(
        self, seed: int, kills: int, fleet: Fleet, fake: Platform, postgres: Postgres | None, file: SettingsFile
    ) -> None:
        self._file = file
        self._seed, self._wanted, self._fleet, self._fake = seed, kills, fleet, fake
        self.outages: list[list[float]] = []
        """From when until when, on the monotonic clock, the database could not be written."""
        self._struck: Counter[str] = Counter()
        self._dice: dict[str, Random] = {}
        self._planned, self._lock, self._one_outage = 0, Lock(), Lock()
        self._outages: dict[str, Callable[[bool], None]] = {"full disks": fleet.fill_disk}
        if postgres:
            self._outages = {
                "full disks": postgres.refuse_writes,
                "database restarts": lambda away: postgres.stop() if away else postgres.start(),
            }
        self._kinds = [*_SPOILS, "dropped sockets", "reloads", *self._outages]
        self._at_a_start = [Moment.START, *[Moment.RECOVERY] * bool(postgres)]
        self._threads: list[Thread] = []
        fleet.before_start = self._before_start

    @property
    def struck(self) -> dict[str, int]:
        """A spoiled call counts once the bot has made it."""
        return {
            kind: self._struck[kind] - (self._fake.unspent(_SPOILS[kind]) if kind in _SPOILS else 0)
            for kind in self._kinds
        }

    @property
    def done(self) -> bool:
        return sum(each.killed for each in self._fleet.deaths) >= self._wanted and all(self.struck.values())

    def at_an_act(self, person: str) -> None:
        dice = self._dice_of(person)
        self._maybe_kill(dice, _KILLS_AT_AN_ACT, [Moment.REQUEST, Moment.REQUEST, Moment.JOB, Moment.SEND, None])
        self._maybe_another_fault(dice)

    def at_a_jump(self) -> None:
        dice = self._dice_of("the clock")
        self._maybe_kill(dice, _KILLS_AT_A_JUMP, [Moment.TICK, Moment.BATCH, Moment.BATCH, Moment.SEND])
        self._maybe_another_fault(dice)

    def at_a_reload(self) -> None:
        dice = self._dice_of("the file")
        self._maybe_kill(dice, _KILLS_AT_A_RELOAD, [Moment.RELOAD])
        self._maybe_another_fault(dice)

    def wait_until_over(self) -> None:
        while self._threads:
            self._threads.pop().join()

    def disarm(self) -> None:
        """Kills that found no work of their kind are planned anew."""
        self.wait_until_over()
        with self._lock:
            self._fleet.controls.fuses[:] = [0] * len(Moment)
            self._planned = sum(each.killed for each in self._fleet.deaths)

    def _dice_of(self, who: str) -> Random:
        """One for each occasion, so that what one occasion draws does not shift the next."""
        return Random(self._dice.setdefault(who, Random(f"{self._seed}:{who}")).random())

    def _before_start(self) -> None:
        with self._lock:
            dice = self._dice_of("a start")
        self._maybe_kill(dice, _KILLS_AT_A_START, self._at_a_start)

    def _maybe_kill(self, dice: Random, chance: float, moments: list[Moment | None]) -> None:
        """A moment of None is a kill from outside, within milliseconds of a process taking up work."""
        strikes, moment, where, fuses = (
            dice.random() < chance,
            dice.choice(moments),
            dice.random(),
            self._fleet.controls.fuses,
        )
        with self._lock:
            if not strikes or self._planned >= self._wanted or (moment is not None and fuses[moment]):
                return
            self._planned += 1
            if moment is None:
                self._meanwhile(partial(self._kill_from_outside, where / 50))
            else:
                fuses[moment] = 1 + int(where * _LONGEST_FUSE[moment])

    def _kill_from_outside(self, delay: float) -> None:
        busy = self._once_busy(delay)
        if not (busy and self._fleet.kill(busy[0])):
            with self._lock:
                self._planned -= 1

    def _maybe_another_fault(self, dice: Random) -> None:
        """Half of the outages meet this very act. The rest begin in the midst of whatever work comes next."""
        if dice.random() >= _OTHER_FAULTS:
            return
        # Every kind has its turn before any has a second, so that a short run meets them all.
        kind = dice.choice([each for each in self._kinds if not self._struck[each]] or self._kinds)
        if kind in _SPOILS:
            operation = dice.choice(_OPERATIONS) if self._struck[kind] else "post"
            self._fake.inject(_SPOILS[kind], operation, times := dice.randint(1, 2))
            self._struck[kind] += times
        elif kind == "reloads":
            self._maybe_kill(dice, _KILLS_AT_A_RELOAD, [Moment.RELOAD])
            self._file.edit()
            self._struck[kind] += 1
        elif kind not in self._outages:
            self._meanwhile(partial(self._drop_sockets, dice.random() / 50))
        elif self._one_outage.acquire(blocking=False):
            begun, at_once = Event(), dice.random() < 0.5
            self._meanwhile(
                partial(self._outage, kind, None if at_once else dice.random() / 50, dice.uniform(0.3, 2), begun)
            )
            if at_once:
                begun.wait()

    def _drop_sockets(self, delay: float) -> None:
        self._once_busy(delay)
        self._fake.cut_sockets()
        self._struck["dropped sockets"] += 1

    def _outage(self, kind: str, delay: float | None, seconds: float, begun: Event) -> None:
        if delay is not None:
            self._once_busy(delay)
        self.outages.append(span := [time.monotonic(), float("inf")])
        try:
            self._outages[kind](True)
            self._struck[kind] += 1
        finally:
            begun.set()
            time.sleep(seconds)
            self._outages[kind](False)
            span[1] = time.monotonic()
            self._one_outage.release()

    def _once_busy(self, delay: float) -> list[int]:
        """The processes that were first seen at work, `delay` seconds later. None if all stayed idle."""
        end = time.monotonic() + 2
        while not (busy := self._fleet.busy()) and time.monotonic() < end:
            time.sleep(0.001)
        time.sleep(delay)
        return busy

    def _meanwhile(self, work: Callable[[], None]) -> None:
        thread = Thread(target=work, daemon=True)
        thread.start()
        self._threads.append(thread)
