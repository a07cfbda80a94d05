"""One person's conversation at the keyboard."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import sqlalchemy as sa

from bot.platforms.terminal.forms import NEW_LINE, Ask, fill
from bot.platforms.terminal.screen import Screen
from handlers import jobs, router
from handlers.core.context import TERMINAL, Services
from handlers.core.intents import Click, Command, Intent, Submission, TypedMessage
from handlers.core.messages import Action, Form, FormErrors, Notice, Reply, Span, notice
from handlers.delivery.sending import send_due
from pipeline.domain.item import new_id
from pipeline.domain.people import Account
from pipeline.language.text import Language, Text
from storage.jobs import Job, JobKind, Queue

_HOW = Text(
    "Type a number to press a button, “help” for commands, “quit” to leave.",
    "输入编号即可点按钮，输入“帮助”查看命令，输入“退出”离开。",
)
_NO_BUTTON = Text("No button has the number {n}.", "没有编号为 {n} 的按钮。")
_RUN_INLINE = (JobKind.DRAFT, JobKind.REWORK, JobKind.MATCH, JobKind.POLISH, JobKind.PROPOSE, JobKind.VERSION)
_KEPT = Text("Not saved. Open the form again to go on where you were.", "尚未保存。再次打开这个表单可以接着填。")
_QUIT_WORDS = ("quit", "exit", "q", "退出")


class ShellQueue:
    """A queue that keeps drafting jobs for the conversation to run, as it waits for them anyway.

    All other jobs go to the background queue.
    """

    def __init__(self, engine: Queue) -> None:
        self._engine = engine
        self.drafts: list[Job] = []

    def add(self, connection: sa.Connection, job: Job) -> None:
        if job.task not in _RUN_INLINE:
            self._engine.add(connection, job)

    def committed(self, jobs: Sequence[Job]) -> None:
        self.drafts += [job for job in jobs if job.task in _RUN_INLINE]


class Conversation:
    """Reads commands and button numbers from the keyboard, and passes them to the handlers."""

    def __init__(
        self, services: Services, queue: ShellQueue, person: str, screen: Screen, ask: Ask, after: Callable[[], None]
    ) -> None:
        """`after` runs once each request has been dealt with."""
        self._services, self._queue, self._screen, self._ask, self._after = services, queue, screen, ask, after
        self._address = Account(TERMINAL, person)
        self._unsaved: dict[Action, dict[str, str]] = {}

    def run(self, week: str, language: Language) -> None:
        """Show the week's draft, and answer each line until the person leaves."""
        with self._services.db.write() as store:
            store.posts.forget(self._address.name, TERMINAL)
        self._act(Command(week))
        self._screen.say((Span(_HOW(language), muted=True),))
        with suppress(EOFError, KeyboardInterrupt):
            while (line := self._ask("\n> ", "").strip()).lower() not in _QUIT_WORDS:
                if line.isdecimal() and 1 <= int(line) <= len(self._screen.actions):
                    self._act(Click(self._screen.actions[int(line) - 1]))
                elif line.isdecimal():
                    self._screen.say((Span(f"{_NO_BUTTON(language, n=line)} {_HOW(language)}"),))
                elif line:
                    self._act(TypedMessage(line.replace(NEW_LINE, "\n")))

    def _act(self, request: Command | TypedMessage | Click) -> None:
        """Handle one request, run the jobs that it began, and show every message that is then due."""
        reply = self._send(request)
        if isinstance(reply, Form):
            reply = self._complete(reply)
        if isinstance(reply, Notice) and not reply.passing:
            self._screen.show(reply.message)
        while self._queue.drafts:
            job = self._queue.drafts.pop(0)
            if job.task in (JobKind.POLISH, JobKind.PROPOSE):
                # The rule draft is not kept waiting for the model.
                send_due(self._services, self._address.name, {TERMINAL: self._screen})
            jobs.run(self._services, job)
        self._after()
        send_due(self._services, self._address.name, {TERMINAL: self._screen})

    def _complete(self, form: Form) -> Reply:
        """Ask for a form's values until they are accepted. If the person cancels, keep them for the next time."""
        reply: Reply = FormErrors({}, form)
        while isinstance(reply, FormErrors):
            form = reply.form or form
            unsaved = self._unsaved.pop(form.action, {})
            values = {each.name: unsaved.get(each.name, each.value) for each in form.inputs}
            try:
                submitted = fill(self._screen, self._ask, form.with_values(values), reply.errors, values)
            except KeyboardInterrupt:
                submitted = False
            if not submitted:
                self._unsaved[form.action] = values
                return notice(_KEPT(form.language))
            form, reply = form.with_values(values), self._send(Submission(form.action, values))
        return reply

    def _send(self, request: Command | TypedMessage | Click | Submission) -> Reply:
        return router.handle(self._services, Intent(self._address, new_id(), request))
