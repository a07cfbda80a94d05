"""What is kept between reads: it costs little, and it never gives other evidence than a fresh read would."""

import random
from dataclasses import replace
from datetime import timedelta

import pytest

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import EvidenceKind
from pipeline.domain.period import Span
from storage import migrations, personal_data, source_store
from storage.engines import Engines
from storage.source_store import DatabaseSourceStore
from storage.tables import source_records
from tests.fakes.service import TOKEN, Reply
from tests.fakes.sources import LONG_AGO, MIDWEEK, NOW, SPAN
from tests.fakes.sources.forges import REPO, Commit, Deployment, Issue, Pull, Repository, Review, sha

on_github = pytest.mark.parametrize("forge", ["github"], indirect=True)
WHOLE = {"repositories": [], "organisation": "acme"}
HOUR, DAY = timedelta(hours=1), timedelta(days=1)
PEOPLE = ("ann", "bo", "cy")


@pytest.fixture
def engines(tmp_path, forge):
    engines = Engines(f"sqlite:///{tmp_path}/bot.db")
    migrations.upgrade(engines.url)
    forge.store = DatabaseSourceStore(engines)
    yield engines
    engines.close()


def asked(forge, **changes):
    """Return the reading, and the requests that it took."""
    forge.service.requests.clear()
    return forge.read(**changes), list(forge.service.requests)


def fresh(forge, **changes):
    store, forge.store = forge.store, None
    try:
        return forge.read(**changes)
    finally:
        forge.store = store


def is_about_one_topic(request):
    return any(part in request.path for part in ("/pulls/", "/merge_requests/", "/issues/1")) or any(
        name in request.body for name in (b"query Details", b"query Pulls", b"commitsWithoutMerge")
    )


def test_what_has_not_changed_is_not_asked_about_again_but_its_checks_are(forge, engines):
    waiting = Pull(2, checks=("pending",), commits=[Commit("Retry")])
    forge.repository.pulls += [Pull(1, merged=MIDWEEK, reviews=[Review("bo")]), waiting]
    forge.repository.issues.append(Issue(1))
    _, first = asked(forge)
    assert any(map(is_about_one_topic, first))
    waiting.checks = ("failure",)
    reading, again = asked(forge, now=NOW + 3 * HOUR)
    assert not any(map(is_about_one_topic, again))
    assert [each.tracking.checks_pass for each in reading.evidence if each.tracking][:2] == [None, False]


@on_github
def test_an_unchanged_organisation_costs_one_request_for_any_span_that_is_covered(forge, engines):
    forge.add_work(5)
    asked(forge, **WHOLE)
    reading, requests = asked(forge, span=Span(MIDWEEK, SPAN.end), **WHOLE)
    assert (len(reading.evidence), len(requests)) == (5, 1)


def test_idle_repositories_cost_nothing(forge):
    def cost_with(idle):
        for number in range(idle):
            old = [Pull(1, created=LONG_AGO, merged=LONG_AGO)]
            forge.service.repositories[f"acme/old-{number}"] = Repository(f"acme/old-{number}", pulls=old)
        return len(asked(forge, **WHOLE)[1])

    forge.add_work(1)
    assert cost_with(12) == cost_with(40)


@pytest.mark.parametrize("shrink", ["retention", "erasure"])
def test_what_retention_or_erasure_took_is_read_again(forge, engines, shrink):
    forge.add_work(3)
    whole = forge.read()
    with engines.writing() as db:
        source_store.erase(db) if shrink == "erasure" else source_store.expire(db, MIDWEEK + DAY)
        assert not db.execute(source_records.select().where(source_records.c.data.contains("Retry payouts"))).all()
    assert forge.read() == whole


@on_github
def test_an_erasure_during_a_read_leaves_no_claim_to_what_is_gone(forge, engines):
    forge.add_work(3)
    forge.read()
    forge.repository.pulls.append(Pull(4))

    def erase(request):
        if b"query Details" in request.body:
            with engines.writing() as db:
                source_store.erase(db)

    forge.service.fail(Reply(500), where=erase)
    forge.read()
    with engines.reading() as db:
        assert not db.execute(source_records.select()).all()
    assert len(forge.read().evidence) == 4


@on_github
def test_a_first_read_that_runs_out_of_quota_goes_on_from_there(forge, engines, monkeypatch):
    forge.repository.pulls += [Pull(number, reviews=[Review("bo")], merged=MIDWEEK) for number in range(150)]
    whole, forge.service.quota, gaps = fresh(forge), 7, []
    for hour in range(1, 8):
        forge.service.used.clear()
        monkeypatch.setattr(forge.store, "paused_until", lambda _: None)
        reading = forge.read(now=NOW + hour * timedelta(minutes=1), timeout=30)
        gaps.append(reading.gap)
        if not reading.gap:
            break
    assert "what was read is kept" in gaps[0].en
    assert [replace(each, fetched_at=NOW) for each in reading.evidence] == list(whole.evidence)


@on_github
def test_a_quota_that_one_source_found_nearly_spent_stops_another_replica_before_it_asks(forge, engines):
    forge.service.used["graphql"] = 4950
    forge.read()
    forge.store = DatabaseSourceStore(engines)
    forge.service.requests.clear()
    with pytest.raises(SourceError, match="limiting requests; try again in 50 minutes"):
        forge.read(name="other")
    assert forge.service.requests == []


def test_a_repository_that_the_token_no_longer_sees_is_a_gap_but_a_renamed_one_is_not(forge, engines):
    repositories = forge.service.repositories
    repositories["acme/ledger"] = Repository("acme/ledger", pulls=[Pull(1)])
    forge.read(**WHOLE)
    repositories["acme/books"] = replace(repositories.pop("acme/ledger"), path="acme/books")
    reading = forge.read(**WHOLE)
    assert (reading.gap, "/acme/books/" in reading.evidence[0].url) == (None, True)
    del repositories["acme/books"]
    reading = forge.read(**WHOLE)
    assert (reading.evidence, "no longer sees acme/books" in reading.gap.en) == ((), True)
    assert forge.read(**WHOLE, exclude=["books"]).gap is None
    assert forge.read(**WHOLE, span=Span(SPAN.end, SPAN.end + 7 * DAY)).gap is None


def test_no_secret_and_no_whole_description_is_stored(forge, engines):
    leaked = "ghp_" + "a1B2" * 9
    words = f"Rotate {leaked} and {TOKEN}"
    body = f"{words}. {'More words. ' * 50}The last sentence."
    forge.repository.pulls.append(Pull(1, words, body, branch=leaked, labels=(leaked,), commits=[Commit(words)]))
    forge.repository.issues.append(Issue(2, words, body, milestone=words))
    context = replace(forge.context(), secrets=(TOKEN,))
    forge.context = lambda: context
    forge.read()
    with engines.reading() as db:
        stored = " ".join(db.scalars(source_records.select().with_only_columns(source_records.c.data)))
    assert "Rotate [secret] and [secret]" in stored
    assert [each for each in (leaked, TOKEN, "The last sentence") if each in stored] == []


def test_a_second_change_within_the_same_second_is_seen(forge, engines):
    forge.repository.pulls.append(pull := Pull(1, updated=NOW, reviews=[Review("bo")]))
    forge.read()
    pull.title, pull.reviews = "Retry refunds", []
    assert [each.title for each in forge.read(now=NOW + HOUR).evidence] == ["Retry refunds"]


def test_a_blocker_that_is_reopened_blocks_again_though_its_issue_shows_no_change(forge, engines):
    cause = Issue(1, created=LONG_AGO, closed=LONG_AGO, assignees=())
    forge.repository.issues += [cause, Issue(2, blockers=[cause])]
    assert forge.read().evidence[0].tracking.obstacles == ()
    cause.closed = None
    assert [each.ref for each in forge.read().evidence[0].tracking.obstacles] == ["#1"]


def test_a_deleted_issue_is_gone_though_nothing_else_has_changed(forge, engines):
    forge.repository.issues += [Issue(1, closed=MIDWEEK), Issue(2, closed=MIDWEEK + HOUR)]
    forge.read()
    del forge.repository.issues[0]
    assert [each.label for each in forge.read().evidence] == ["#2"]


class History:
    """Changes an organisation at random, in every way that a read must notice."""

    def __init__(self, forge, engines, seed):
        self.forge, self.engines, self.random, self.now = forge, engines, random.Random(seed), MIDWEEK
        self.numbers = iter(range(1, 9000))
        self.hidden = {}
        for name in "abcdef":
            forge.service.repositories[f"acme/{name}"] = Repository(f"acme/{name}")

    def change(self):
        # Changes within one second of a read must be noticed too.
        self.now += self.random.choice([0, 0, 0, 1, 60, 3600, 40_000, 200_000]) * timedelta(seconds=1)
        steps = [self.open_pull, self.open_issue, *[self.edit_pull, self.edit_issue] * 3, self.ship, self.reorganise]
        self.random.choice(steps)(self.random.choice(list(self.forge.service.repositories.values())[:2]))

    def open_pull(self, repository):
        issues = self.random.sample(repository.issues, min(1, len(repository.issues)))
        body = "".join(f"Fixes #{each.number}" for each in issues)
        pull = Pull(next(self.numbers), body=body, author=self.random.choice(PEOPLE), created=self.now, asked=("bo",))
        pull.commits.append(Commit(f"Start {pull.number}", self.now))
        repository.pulls.append(pull)
        for each in issues:
            each.mentioned_in.append(pull)

    def open_issue(self, repository):
        assignees = self.random.choice([(), ("ann",), ("bo",)])
        repository.issues.append(Issue(next(self.numbers), created=self.now, assignees=assignees))

    def edit_pull(self, repository):
        if not repository.pulls:
            self.open_pull(repository)
        pull = self.random.choice(self.random.choice([repository.pulls, repository.pulls[-1:]]))
        match self.random.choice(["push", "review", "merge", "close", "reopen", "title", "check", "check", "delete"]):
            case "push" if not pull.closed:
                pull.commits.append(Commit(f"Step {next(self.numbers)}", self.now))
                pull.head, pull.checks = sha(pull.commits[-1].message), ()
            case "review":
                pull.reviews.append(Review("bo", self.now, self.random.choice(["approve", "comment", "request"])))
            case "merge" if not pull.closed:
                pull.merged = pull.closed = self.now
            case "close" if not pull.closed:
                pull.closed = self.now
            case "reopen" if not pull.merged:
                pull.closed, pull.updated = None, self.now
            case "title":
                pull.title, pull.updated = f"Title {next(self.numbers)}", self.now
            case "check":
                pull.checks += (self.random.choice(["success", "failure", "pending"]),)
            case "delete":
                repository.pulls.remove(pull)

    def edit_issue(self, repository):
        if not repository.issues:
            self.open_issue(repository)
        issue, other = (self.random.choice(repository.issues[-4:]) for _ in range(2))
        match self.random.choice([*["close", "reopen", "block"] * 3, "assign", "due", "delete", "move", "hide"]):
            case "assign":
                issue.former_assignees += issue.assignees
                issue.assignees, issue.updated = (self.random.choice(PEOPLE),), self.now
            case "close" if not issue.closed:
                issue.closed, issue.closer = self.now, self.random.choice(PEOPLE)
            case "reopen":
                issue.closed, issue.closer, issue.updated = None, None, self.now
            case "block" if other is not issue:
                issue.blockers, issue.updated = [other], self.now
            case "due" if not issue.closed and issue.assignees:
                # On GitHub the date is its milestone's, and the issue shows no change.
                issue.due = f"{self.now + 5 * DAY:%F}"
            case "delete" | "move" as how:
                repository.issues = [each for each in repository.issues if each is not issue]
                for each in repository.issues:
                    each.blockers = [blocker for blocker in each.blockers if blocker is not issue]
                if how == "move":
                    moved = replace(issue, number=next(self.numbers), updated=self.now, blockers=[])
                    self.forge.repository.issues.append(moved)
            case "hide":
                issue.confidential, issue.updated = not issue.confidential, self.now

    def ship(self, repository):
        match self.random.choice(["release", "withdraw", "deploy"]):
            case "release":
                repository.releases[f"v{next(self.numbers)}"] = self.now
            case "withdraw" if repository.releases:
                del repository.releases[self.random.choice(list(repository.releases))]
            case "deploy" if all(each.at != self.now for each in repository.deployments):
                holds = [each for each in repository.pulls if each.merged and self.random.random() < 0.7]
                repository.deployments.append(Deployment(self.now, holds))

    def reorganise(self, repository):
        repositories = self.forge.service.repositories
        match self.random.choice(["hide", "show", "show", "erase"]):
            case "hide" if repository.path != REPO and not self.hidden:
                self.hidden[repository.path] = repositories.pop(repository.path)
            case "show":
                repositories |= self.hidden
                self.hidden.clear()
            case "erase":
                with self.engines.writing() as db:
                    source_store.erase(db)

    def expire(self):
        before = self.now - self.random.choice([1, 5]) * DAY
        personal_data.expire(self.engines, before, before)

    def some_read(self):
        start = self.now - self.random.choice([1, 8, 29, 29]) * DAY
        return {"span": Span(start, start + self.random.choice([2, 30, 30]) * DAY), "now": self.now, **WHOLE}

    def fail_a_read(self):
        self.forge.service.fail(Reply(self.random.choice([403, 404, 502])), where=lambda _: self.random.random() < 0.3)
        try:
            self.forge.read(**self.some_read())
        except SourceError:
            pass
        finally:
            self.forge.service.recover()


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.thorough) for each in range(1, 4))])
def test_after_any_history_the_store_gives_the_evidence_of_a_fresh_read(forge, engines, seed):
    forge.verifies_deployments = True
    history, kinds = History(forge, engines, seed), set()
    for _ in range(60 if seed else 10):
        for _ in range(history.random.choice([0, 1, 2, 2, 10])):
            history.change()
        if history.random.random() < 0.15:
            history.fail_a_read()
        if history.random.random() < 0.15:
            history.expire()
        read = history.some_read()
        kept, expected = forge.read(**read), fresh(forge, **read)
        assert kept.evidence == expected.evidence
        assert kept.gap is None or (history.hidden and "no longer sees" in kept.gap.en)
        kinds |= {each.kind for each in kept.evidence}
    assert {EvidenceKind.PULL_REQUEST, EvidenceKind.TICKET} <= kinds
