"""Random histories, after which every reading path is asked as every person and held against the design.

Each part of a report holds a marker of its own, so that whatever a path gives out can be searched for parts.
"""

import re
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from datetime import timedelta
from itertools import product
from random import Random

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient

from bot import app, settings
from bot.api import serving
from handlers import jobs, router
from handlers.api.tokens import create_token
from handlers.core import outbox, report_writes
from handlers.core.context import TERMINAL
from handlers.core.intents import Click, Command, Intent, Submission
from handlers.core.outbox import Topic
from handlers.delivery.sending import render_post
from handlers.dispatch import scheduled_tasks
from handlers.history.actions import HistoryAction
from handlers.review.actions import ReviewAction
from handlers.settings.actions import SettingsAction
from handlers.writing.actions import WritingAction
from pipeline.audiences.version import make_audience_version
from pipeline.domain.evidence import Evidence, EvidenceKind, SourceState, SourceStatus, Visibility
from pipeline.domain.item import REFERENCE, REMOVED, Blocker, Item, Kind, new_id
from pipeline.domain.line import LineContent
from pipeline.domain.people import Account
from pipeline.domain.report import Body
from pipeline.writing.polish import polish
from storage.jobs import JobKind
from tests.fakes.model import FakeModel
from tests.office import write_settings
from tests.pipeline.access.company import ADMIN, Company
from tests.samples import NOW

MARKER = re.compile(r"zq[a-z]+", re.IGNORECASE)
DIGEST = (Topic.DIGEST, Topic.DETAILS)
THOUGHTS = [
    "Writing the rollback steps first made the migration calm",
    "Smaller pull requests got their reviews within a day",
    "Pairing on the hardest part saved two days of rework",
]


def markers(value):
    return {each.lower() for each in MARKER.findall(repr(value))}


class Play:
    """The real handlers, database and servers. Drafts are put in whole; all else is done as people do it."""

    def __init__(self, folder, database_url, seed, model):
        self.folder, self.top, self.model = folder, f'database = "{database_url}"', model
        self.random, self.now, self.stack = Random(seed), NOW, ExitStack()
        self.company, self.submissions, self.jobs = Company(self.random), [], []
        self.owners = {}
        self.gave = Counter()
        """How many of other people's parts each path that shows only extracts has given out."""

    def add(self, connection, job):
        """Jobs are taken once they are committed."""

    def committed(self, queued):
        self.jobs += [job for job in queued if job.task is JobKind.UPKEEP]

    def restart(self):
        self.stack.close()
        file = write_settings(self.folder, self.company.settings(), "[api]\nhttp = true\nmcp = true", top=self.top)
        self.settings = settings.load(file)
        engines = self.stack.enter_context(app.database(self.settings))
        self.services = app.build_services(self.settings, engines, self, lambda: self.now)
        # A report that waited may lose its last reviewer in this start, and so be final after it.
        waiting = [record for record in self.submissions if self.stored(record.id).awaited]
        with self.services.db.write() as store:
            for name, team in self.company.teams.items():
                store.teams.keep_roster(name, team.roster, self.now)
        self.services.read_rosters()
        jobs.resume(self.services)
        scheduled_tasks.tick(self.services)
        while self.jobs:
            jobs.run(self.services, self.jobs.pop(0))
        for record in waiting:
            live = self.stored(record.id)
            self.company.hand_to(record, live.lead, live.peers)

    def change_in_chat(self):
        """A lead asks for other peers or another channel. The admin approves, declines or does nothing."""
        company, (name, team) = self.company, self.random.choice(list(self.company.teams.items()))
        if self.random.random() < 0.5:
            key, typed = "peers", self.random.choice([each for each in company.people if each != team.lead])
            value = {company.holder(typed)}
        else:
            key = "digest"
            typed = value = f"C0CHAT{len(team.channels)}"
            team.channels.append(value)
        form = self.send(team.lead, Click(SettingsAction.TEAM_SETTINGS.on(name)))
        said = self.send(team.lead, Submission(form.action, {key: typed})).message.summary
        is_applied = said.startswith("Saved")
        if is_applied:
            assert key == "peers"
            assert typed in team.roles or (team.open and typed in team.everyone)
        elif "approve" in said and (answer := self.random.choice(["yes", "yes", "yes", "no", None])):
            with self.services.db.read() as store:
                asked = store.team_changes.of(name)[-1]
            self.send(ADMIN, Click(SettingsAction.DECIDE_TEAM_CHANGE.on(asked.id, answer)))
            is_applied = answer == "yes"
        if is_applied:
            team.in_chat[key] = value
            for record in (each for each in self.submissions if each.home == name and key == "peers"):
                record.peers_changed = True
        self.restart()

    def change_the_file(self):
        before = {team_id: team.file_opens for team_id, team in self.company.teams.items()}
        for _ in range(3):
            self.company.change()
        for name, team in self.company.teams.items():
            if team.file_opens != before[name]:
                team.in_chat.pop("digest", None)
        self.restart()

    def stored(self, report_id):
        with self.services.db.read() as store:
            return store.reports.get(report_id)

    def send(self, person, request):
        return router.handle(self.services, Intent(Account(TERMINAL, person), new_id(), request))

    def marker(self, author):
        word = "zq" + "".join(self.random.choices("bcdfghjklmnp", k=7))
        self.owners[word] = self.company.holder(author)
        return word

    def write(self, author, thought):
        """Store a draft with a part of each kind. Return it, the sources under each line, and its private parts."""
        company, items, facts, private = self.company, [], [], set()
        theirs = sorted(set().union(*(company.sources_of(company.teams[each]) for each in company.teams_of(author))))

        def line(field, *, hidden=False, reworded=False, kind=Kind.FINISHED, **more):
            source, first = self.random.choice(theirs), self.marker(author)
            shown = self.marker(author) if reworded else first
            fact = Evidence(new_id(), source, EvidenceKind.COMMIT, "", f"Added {first}", "#7", None, self.now, self.now)
            if hidden:
                fact = replace(
                    fact, title=self.marker(author), label=self.marker(author), visibility=Visibility.PRIVATE
                )
                private.update(markers(fact))
            facts.append(fact)
            links = {"evidence": (fact.id,), "cited": (fact.id,), "author_text": f"Added {shown}" if reworded else None}
            items.append(Item(new_id(), kind, LineContent(f"Added {first}"), field=field, **links, **more))
            return shown, source

        shown = [line("progress"), line("other"), line("plan", kind=Kind.PLAN), line("other", reworded=True, held=True)]
        lines = {marker: {source} for marker, source in [*shown, line("other", hidden=True, held=True, disclosed=True)]}
        week = self.services.org.schedule.week_of(self.now)
        line(REMOVED, held=True)
        line(REFERENCE)
        private.add(line(REFERENCE, hidden=True)[0])
        private.add(line(REMOVED, hidden=True, held=True, kind=Kind.RISK, blocker=Blocker(week.id))[0])
        typed = self.marker(author)
        items.append(Item(new_id(), Kind.FINISHED, author_text=f"Ran {typed}", field="other", held=True))
        filled = {
            "items": tuple(items),
            "evidence": tuple(facts),
            "sources": tuple(SourceStatus(name, SourceState.OK) for name in theirs),
            "reflection": f"{thought}, as {self.marker(author)} showed.",
        }
        with self.services.db.write() as store:
            blank = report_writes.get_or_create(
                store, self.services.org, store.people.get(author), week, self.now, author
            )
            report = report_writes.save(store, replace(blank, body=Body.WRITTEN, no_blockers=True, **filled))
        return report, lines | {typed: set()}, private | markers(report.reflection)

    def hand_in(self, author, thought):
        report, lines, private = self.write(author, thought)
        if self.random.random() < 0.2:
            self.ask_the_model(report, private)
            return
        assert self.send(author, Click(WritingAction.SUBMIT.on(report.id, 0, report.basis))) is None
        live, (reflection,) = self.stored(report.id), markers(report.reflection)
        record = self.company.submit(report.id, report.period.id, author, lines, reflection, live.lead, live.peers)
        self.submissions.append(record)
        while (live := self.stored(report.id)).awaited and self.random.random() < 0.7:
            self.send(live.awaited[0], Click(ReviewAction.APPROVE.on(report.id, 1)))

    def ask_the_model(self, report, private):
        connected, before = self.model.connect(), len(self.model.requests)
        polish(report, connected, {}, Forgetful())
        for audience in self.services.org.audiences.values():
            make_audience_version(report, audience, connected)
        sent = markers(self.model.requests[before:])
        assert sent
        assert not sent & private

    def drawn(self, viewer, subject, channel=""):
        with self.services.db.write() as store:
            post = store.posts.open(viewer, subject, Account(TERMINAL, viewer))
            post = replace(post, address=Account("slack", channel)) if channel else post
            return markers(render_post(store, self.services.org, post, self.now))

    def new_posts(self, person, *requests):
        """What these requests make the bot say, at once or in the DM."""
        with self.services.db.write() as store:
            for post, _ in store.posts.due(person):
                store.posts.mark_delivered(post, None)
        said = markers([self.send(person, each) for each in requests])
        with self.services.db.read() as store:
            return said | markers(
                [render_post(store, self.services.org, post, self.now) for post, _ in store.posts.due(person)]
            )

    def chat_pages(self, person, command):
        reply, found = self.send(person, Command(command)), set()
        while True:
            found |= markers(reply)
            older = re.search(
                r"Action\(name=<HistoryAction\.OLDER_\w+: '(\w+)'>, args=\('(\w+)', '(\d+)'\)", repr(reply)
            )
            if not older:
                return found
            reply = self.send(person, Click(HistoryAction(older[1]).on(older[2], older[3])))

    def ask_everyone(self):
        """Return how many parts were granted and how many denied."""
        site, granted, denied = FastAPI(), 0, 0
        for each in serving.routers(self.settings, self.services):
            site.include_router(each)
        with TestClient(site) as http:
            for person in self.company.people:
                with self.services.db.write() as store:
                    http.headers["Authorization"] = (
                        f"Bearer {create_token(store, person, new_id(), self.now, from_shell=False)}"
                    )
                allowed = self.ask_as(person, http)
                granted, denied = granted + len(allowed), denied + len(self.owners) - len(allowed)
        for name, team in self.company.teams.items():
            for week, channel in product(self.weeks, [f"C0DIGEST{name.upper()}", *team.channels]):
                records = [each for each in self.submissions if each.week == week]
                parts = (self.drawn(outbox.channel_viewer(name), each.about(name, week), channel) for each in DIGEST)
                shown, members = set().union(*parts), self.company.holders(team.everyone)
                allowed = [self.company.in_channel(each, name, channel) for each in records if each.author in members]
                assert shown == set().union(*allowed) - {False}, (name, week, channel)
        return granted, denied

    def ask_as(self, person, http):
        me = self.company.holder(person)
        own = {marker for marker, owner in self.owners.items() if owner == me}
        others = [each for each in self.submissions if each.author != me]
        allowed = {each.id: self.company.readable(each, person) for each in others}
        everything = set().union(*allowed.values())

        def pages(ask):
            answers = [ask(1)]
            while answers[-1]["next_page"]:
                answers.append(ask(len(answers) + 1))
            return markers(answers)

        def tool(name, **arguments):
            call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
            answer = http.post("/mcp", json=call, headers={"Accept": "application/json, text/event-stream"})
            return answer.json()["result"].get("structuredContent")

        whole = {
            "API history": pages(lambda page: http.get("/reports", params={"page": page}).json()),
            "API search": pages(lambda page: http.get("/search", params={"q": "zq", "page": page}).json()),
            "MCP search": pages(lambda page: tool("search_reports", words="zq", page=page)),
        }
        for path, found in whole.items():
            assert found - own == everything, (path, me)
        for record in others:
            assert self.drawn(person, Topic.REPORT.about(record.id)) == allowed[record.id], ("chat", me, record)
            if record.author in self.company.holders(self.company.people) and self.random.random() < 0.5:
                author = record.author[0]
                assert markers(http.get(f"/reports/{author}/{record.week}").text) == allowed[record.id], (me, record)
                assert markers(tool("get_report", user_id=author, week=record.week)) == allowed[record.id], (me, record)
        digests = [each.about(name, week) for each in DIGEST for name in self.company.teams for week in self.weeks]
        extracts = {
            "chat search": self.chat_pages(person, "search zq"),
            "chat history": self.chat_pages(person, "history"),
            "since last week": self.new_posts(person, *(Click(ReviewAction.COMPARE.on(each.id)) for each in others)),
            "roll-ups": self.new_posts(person, Command("rollup team 2026"), Command("rollup 2026")),
            "ask": markers([self.send(person, Command(f"ask {each}?")) for each in self.questions()]),
            "MCP ask": markers(tool("ask", question="what was added?")),
            "queue": self.drawn(person, Topic.QUEUE.about(person)),
            "digests": set().union(*(self.drawn(person, each) for each in digests)),
        }
        for path, found in extracts.items():
            assert found - own <= everything, (path, me)
            self.gave[path] += len(found - own)
        assert markers(http.get("/export").text) == own, me
        return everything

    def questions(self):
        """A marker is asked for by a question that differs from it, since the answer repeats the question."""
        wanted = self.random.sample(sorted(self.owners), k=3)
        return [
            "what was added",
            "what is planned",
            "who ran it in 2026",
            *(each.replace("zq", "ｚｑ") for each in wanted),
        ]

    @property
    def weeks(self):
        return {each.week for each in self.submissions}


class Forgetful:
    def get(self, fingerprint):
        return None

    def put(self, fingerprint, verdict):
        pass


SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.thorough) for seed in range(2, 9))]


@pytest.mark.parametrize("seed", SEEDS)
def test_everyone_reads_exactly_what_the_design_grants(tmp_path, database_url, seed):
    with FakeModel() as model:
        play = Play(tmp_path, database_url, seed, model)
        with play.stack:
            play.restart()
            for thought in THOUGHTS:
                for author in filter(play.company.teams_of, play.company.people):
                    play.hand_in(author, thought)
                for _ in range(2):
                    play.change_in_chat()
                    play.change_the_file()
                play.now += timedelta(weeks=1)
                granted, denied = play.ask_everyone()
    assert min(granted, denied) > 20
    assert sum(map(bool, play.gave.values())) >= 3, play.gave
