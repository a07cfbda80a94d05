"""People who behave as real ones do: they repeat what was not acknowledged or was turned down, and nothing else."""

import re
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from tests.fakes.driver import OpenForm, Platform, Seen, Unanswered
from tests.faults.chaos import Chaos
from tests.faults.ledger import Ledger

T = TypeVar("T")

TROUBLE = re.compile(r"nothing was changed|was not saved|could not be opened", re.IGNORECASE)
_PAUSE = 0.3
"""Seconds before trying again."""
_LAST_ANSWER = 10
"""Seconds after which no answer to a message is on its way any more."""


class Stalled(Exception):
    """Something did not happen by itself."""


class Person:
    def __init__(self, id: str, name: str, fake: Platform, chaos: Chaos, ledger: Ledger, patience: float) -> None:
        self.id, self.name = id, name
        self.user = fake.add_user(f"U{id.upper()}", name=name, email=f"{id}@example.com")
        self._fake, self._chaos, self._ledger, self._patience = fake, chaos, ledger, patience
        self._commands_are_events = fake.service == "feishu"

    def showing(self, *texts: str) -> Seen | None:
        return next((each for each in reversed(self._messages()) if all(text in each.text for text in texts)), None)

    def sees(self, *texts: str) -> Seen:
        return self.waits_for(partial(self.showing, *texts), f"a message with {texts}")

    def note(self, text: str) -> None:
        def attempt() -> bool:
            since = self._send(partial(self.user.command, f"note {text}"), event=self._commands_are_events)
            # A redelivery of what had been saved gets no answer.
            end = time.monotonic() + _LAST_ANSWER
            self.waits_for(lambda: self._answers(since) or time.monotonic() > end, "an answer")
            told = "\n".join(self._answers(since))
            if TROUBLE.search(told) and text not in told:
                self._ledger.not_handed_back.append(text)
            return self._accepted(told, f"note {text}")

        self._act(f"note {text}", attempt)

    def say(self, text: str, *answers: str, to: Seen | None = None) -> int:
        """Type in the DM, or reply `to` a message, and wait for a new one that holds one of the `answers`.

        Return how often it was typed. The text stays in the DM, whatever becomes of it.
        """
        attempts, before = [], max((each.order for each in self._messages()), default=0)

        def answered() -> bool:
            return any(it in each.text for each in self._messages() if each.order > before for it in answers)

        def attempt() -> bool:
            attempts.append(text)
            since = self._send(partial(self.user.reply, to, text) if to else partial(self.user.say, text), event=True)
            return self._came_of_it(since, answered, text)

        self._act(text, attempt)
        self._ledger.typed += attempts
        return len(attempts)

    def click(self, label: str, find: Callable[[], Seen], done: Callable[[], object], near: str | None = None) -> None:
        """A click that works says nothing: `done` tells that its effect can be seen."""
        message = find()

        def attempt() -> bool:
            since = self._latest()
            self.user.click(label, near, message)
            return self._came_of_it(since, done, f"{label} in {message.summary}")

        self._act(label, attempt)

    def fill(
        self, label: str, message: Seen, values: Callable[[OpenForm], Mapping[str, str]], near: str | None = None
    ) -> None:
        def opened() -> OpenForm | None:
            form = self.user.click(label, near, message)
            return form if hasattr(form, "fill") else None

        form = self._act(label, opened, calm=True)
        typed = form.fill(values(form)).values

        def attempt() -> bool:
            outcome = form.submit()
            told = " ".join([*outcome.errors.values(), outcome.notice or ""])
            if not (outcome.closed or TROUBLE.search(told)):
                raise Stalled(f"{self.name}'s form for {label} was refused: {told}")
            if TROUBLE.search(told) and (outcome.closed or form.values != typed):
                self._ledger.not_handed_back.append(" ".join(typed.values()))
            return self._accepted(told, label)

        self._act(label, attempt)

    def _act(self, what: str, attempt: Callable[[], T], *, calm: bool = False) -> T:
        end = time.monotonic() + self._patience
        self._fake.wait_connected(self._patience)
        if not calm:
            self._chaos.at_an_act(self.id)
        while time.monotonic() < end:
            try:
                if result := attempt():
                    return result
                time.sleep(_PAUSE)
            except Unanswered:
                self._ledger.repeated.append(what)
            self._fake.wait_connected(self._patience)
        raise Stalled(f"{self.name} tried {what!r} in vain")

    def _send(self, send: Callable[[], object], *, event: bool) -> int:
        """The platform delivers an event until it is acknowledged. Anything else is left to the person.

        Return the order of the last answer before the acknowledged delivery, since only a later one is about it.
        """
        end = time.monotonic() + self._patience
        while True:
            try:
                since = self._latest()
                send()
                return since
            except Unanswered:
                if not event or time.monotonic() > end:
                    raise
                self._ledger.repeated.append("a redelivery")
                self._fake.wait_connected(self._patience)
                send = self.user.redeliver

    def _came_of_it(self, since: int, done: Callable[[], object], what: str) -> bool:
        def trouble() -> str:
            return "\n".join(filter(TROUBLE.search, self._answers(since)))

        self.waits_for(lambda: done() or trouble(), f"anything come of {what!r}")
        return bool(done()) or self._accepted(trouble(), what)

    def _accepted(self, told: str, what: str) -> bool:
        if TROUBLE.search(told):
            self._ledger.turned_down.append(what)
        return not TROUBLE.search(told)

    def _messages(self) -> list[Seen]:
        return [each for head in self.user.messages for each in (head, *self.user.replies(head))]

    def _shown(self) -> list[Seen]:
        return [*self.user.notices, *(each for each in self._messages() if TROUBLE.search(each.text))]

    def _latest(self) -> int:
        return max((each.order for each in self._shown()), default=0)

    def _answers(self, since: int) -> list[str]:
        return [each.text for each in self._shown() if each.order > since]

    def waits_for(self, condition: Callable[[], T], what: str) -> T:
        try:
            return self.user.wait_until(condition, self._patience)
        except AssertionError:
            raise Stalled(f"{self.name} did not see {what}") from None
