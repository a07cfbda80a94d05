"""The real handlers and database with no chat platform: jobs run at once, on a clock that the caller moves."""

from contextlib import contextmanager
from datetime import datetime, timedelta

from bot import app, settings
from handlers import jobs, router
from handlers.core.context import TERMINAL
from handlers.core.intents import Click, Command, Intent, Submission
from handlers.drafts.actions import DraftAction
from handlers.memory.actions import MemoryAction
from handlers.memory.views import reason_input, wording_input
from handlers.writing.actions import WritingAction
from handlers.writing.editing import change_as_shown, text_input, where_input
from pipeline.domain.item import new_id
from pipeline.domain.people import Account
from pipeline.memory.preferences import PreferenceState
from storage.jobs import JobKind
from tests.office import FRIDAY, PEOPLE, SOURCE, TEAM, write_settings

REFLECTIONS = (
    "Writing the rollback steps first made the migration calm.",
    "Smaller pull requests got their reviews within a day.",
    "I should have asked the support team before guessing at the cause.",
    "Pairing on the hardest part saved two days of rework.",
    "A failing test first would have shown the race much sooner.",
    "Measuring before tuning kept me from optimising the wrong query.",
    "Reading the vendor's changelog early avoided a surprise.",
    "Splitting the design note from the code made both easier to judge.",
)


@contextmanager
def open_desk(folder, *tables, top=""):
    loaded = settings.load(write_settings(folder, *(tables or (PEOPLE, TEAM, SOURCE)), top=top))
    with app.database(loaded) as engines:
        yield Desk(loaded, engines)


class Desk:
    def __init__(self, loaded, engines):
        self.now, self._waiting, self.week = datetime.fromisoformat(FRIDAY), [], ""
        self.services = app.build_services(loaded, engines, self, lambda: self.now)

    def add(self, connection, job):
        """Jobs are taken once they are committed."""

    def committed(self, jobs):
        self._waiting += [job for job in jobs if job.task in (JobKind.DRAFT, JobKind.REWORK, JobKind.POLISH)]

    def send(self, request, person="ann"):
        reply = router.handle(self.services, Intent(Account(TERMINAL, person), new_id(), request))
        while self._waiting:
            jobs.run(self.services, self._waiting.pop(0))
        return reply

    @property
    def report(self):
        with self.services.db.read() as store:
            period = self.services.org.week_of(store.people.get("ann"), self.now, self.week)
            return store.reports.find("ann", period)

    @property
    def memory(self):
        with self.services.db.read() as store:
            return store.memories.of("ann")

    def draft(self, week=""):
        self.week, self.now = week, self.now + timedelta(seconds=1)
        self.send(Command(week or "this"))
        return self.report

    def line(self, words):
        (item,) = [item for item in self.report.items if words in item.text]
        return item

    def edit(self, item, text=None, to=None):
        values = {
            text_input(change_as_shown(item, item.field)): text or item.text,
            where_input(change_as_shown(item, item.field)): to or item.field,
        }
        reply = self.send(Submission(WritingAction.EDIT.on(self.report.id, item.field), values))
        assert reply is None, reply

    def wrong(self, item, reason, wording=""):
        values = {reason_input(item): reason, wording_input(item.id): wording}
        return self.send(Submission(MemoryAction.WRONG.on(self.report.id), values))

    def submit(self):
        self.send(Click(DraftAction.WRITE_ANYWAY.on(self.report.id)))
        report = self.report
        form = self.send(Click(WritingAction.REFLECT.on(report.id)))
        self.send(Submission(form.action, {form.inputs[0].name: REFLECTIONS[int(report.period.id[-2:]) % 8]}))
        form = self.send(Click(WritingAction.PLAN.on(report.id)))
        self.send(Submission(form.action, {form.inputs[0].name: "yes"}))
        reply = self.send(Click(WritingAction.SUBMIT.on(report.id, report.revision, report.basis)))
        assert self.report.state.submitted, reply

    def answer(self, answer=PreferenceState.ACCEPTED):
        """The proposal that was open, if any."""
        asked = next((each for each in self.memory.preferences if each.state is PreferenceState.PROPOSED), None)
        if asked:
            assert self.send(Click(MemoryAction.DECIDE_PREFERENCE.on(asked.id, answer))) is None
        return asked
