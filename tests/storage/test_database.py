from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from datetime import timedelta
from threading import Barrier

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from pipeline.domain.people import PersonEntry
from pipeline.domain.report import Comment, State
from storage import migrations
from storage.db import Database
from storage.engines import Busy, Engines
from storage.jobs import Job, JobKind, NoQueue
from storage.people import Defaults
from storage.posts import MessageChunk, Posts, Withdrawn
from storage.reports import CommentsAndHint, Conflict
from storage.scheduled_tasks import LEASE, ScheduledKind, ScheduledTask
from storage.tables import metadata
from tests.fakes.driver import PATIENCE
from tests.samples import ANN, NOW, WEEK, report_of

DRAFT = ScheduledTask(ScheduledKind.DRAFT, "ann", WEEK.id)


@pytest.fixture
def db(engines):
    db = Database(engines, NoQueue(), Defaults("UTC", "en"))
    with db.write() as store:
        store.people.sync([PersonEntry(ANN.id, ANN.name, ANN.accounts)])
    return db


def together(act, times=2):
    start = Barrier(times, timeout=PATIENCE)
    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(lambda n: (start.wait(), act(n))[1], range(times)))


def test_the_migrations_give_exactly_the_tables_that_the_code_uses(engines):
    with engines.writing() as connection:
        connection.exec_driver_sql("CREATE TABLE workflow_status (id TEXT)")
        assert (
            compare_metadata(MigrationContext.configure(connection, opts=migrations.context_options()), metadata) == []
        )


def test_a_database_from_a_later_release_is_refused_untouched(engines):
    with engines.writing() as connection:
        connection.execute(sa.text("UPDATE wr_version SET version_num = '9999'"))
    with pytest.raises(migrations.UnknownFormat):
        migrations.upgrade(engines.url)


def test_a_report_comes_back_as_it_was_stored(db):
    report = replace(report_of(progress=["退款 🎉 '; DROP TABLE wr_reports; -- \0"]), reflection="a\nb")
    with db.write() as store:
        assert store.reports.add(report)
        assert not store.reports.add(report_of())
    with db.read() as store:
        assert store.reports.find("ann", WEEK) == report


def test_of_two_writes_from_the_same_version_one_wins(db):
    report = report_of()
    with db.write() as store:
        store.reports.add(report)

    def write(n):
        try:
            with db.write() as store:
                return store.reports.save(replace(report, reflection=str(n))).reflection
        except Conflict:
            return None

    (winner,) = filter(None, together(write))
    with db.read() as store:
        assert store.reports.get(report.id).reflection == winner


def test_changes_made_together_are_all_kept(db):
    report = replace(report_of(), reflection="")
    with db.write() as store:
        store.reports.add(report)

    def append(n):
        with db.write() as store:
            loaded = store.reports.get(report.id)
            store.reports.save(replace(loaded, reflection=f"{loaded.reflection}{n}"))

    together(append, 6)
    with db.read() as store:
        assert sorted(store.reports.get(report.id).reflection) == list("012345")


def test_a_writer_who_has_waited_too_long_is_told_so(db):
    report = report_of()
    with db.write() as store:
        store.reports.add(report)

    def impatient():
        with db.write(timeout=0.01) as store:
            store.reports.get(report.id)

    with db.write() as store, ThreadPoolExecutor(1) as pool:
        store.reports.get(report.id)
        with pytest.raises(Busy):
            pool.submit(impatient).result()


@pytest.mark.service
def test_connections_that_postgresql_has_dropped_are_replaced_unnoticed(postgres, monkeypatch):
    monkeypatch.setattr("storage.engines._TRUSTED_FOR", 0)
    with closing(Engines(postgres.new_database())) as engines:
        with engines.reading() as one, engines.reading() as other:
            dropped = {each.scalar(sa.func.pg_backend_pid()) for each in (one, other)}
        with closing(Engines(engines.url.render_as_string())) as admin, admin.reading() as db:
            assert all(db.scalar(sa.func.pg_terminate_backend(each, int(PATIENCE * 1000))) for each in dropped)
        with engines.reading() as one, engines.writing() as other:
            assert not dropped & {each.scalar(sa.func.pg_backend_pid()) for each in (one, other)}


def test_a_single_write_is_seen_through_other_connections(db, database_url):
    with db.write_each() as store:
        store.scheduled.book(DRAFT, NOW)
    with closing(Engines(database_url)) as other, Database(other, NoQueue(), Defaults("UTC", "en")).read() as store:
        assert store.scheduled.next_due() == NOW


def test_a_job_outside_a_transaction_is_refused_and_not_dropped(db):
    with pytest.raises(RuntimeError, match="needs `write`"), db.write_each() as store:
        store.enqueue(Job(JobKind.DELIVER, "ann"))


def test_a_write_after_a_read_on_the_same_connection_is_still_all_or_nothing(db):
    with db.read() as store:
        assert store.people.get(ANN.id)
    with suppress(LookupError), db.write() as store:
        store.reports.add(report := report_of())
        raise LookupError
    with db.read() as store:
        assert store.reports.get(report.id) is None


def test_a_change_whose_job_cannot_be_queued_is_undone(db):
    def change():
        with db.write() as store:
            store.reports.add(report_of())
            store.enqueue(Job(JobKind.DELIVER, "ann"))

    with pytest.raises(RuntimeError):
        change()
    with db.read() as store:
        assert store.reports.find("ann", WEEK) is None


def test_a_scheduled_task_starts_once_however_many_tick_and_is_not_booked_again(db):
    def tick(_):
        with db.write() as store:
            store.scheduled.book(DRAFT, NOW)
            return store.scheduled.start_due(NOW, 10)

    assert [each for started in together(tick, 4) for each in started] == [DRAFT]
    with db.write() as store:
        assert [store.scheduled.finish(DRAFT), store.scheduled.finish(DRAFT)] == [True, False]
    assert tick(0) == []


def test_a_scheduled_task_that_was_started_and_lost_starts_again(db):
    with db.write() as store:
        store.scheduled.book(DRAFT, NOW)
        started = [store.scheduled.start_due(NOW + later, 10) for later in (timedelta(), LEASE / 2, LEASE)]
    assert started == [[DRAFT], [], [DRAFT]]


def test_of_a_jobs_scheduled_tasks_only_those_that_still_run_are_kept(db):
    ended, waiting, running = (replace(DRAFT, subject=each) for each in ("bo", "cy", "di"))
    later = replace(running, occasion=WEEK.shifted(1).id)
    anothers = replace(DRAFT, occasion=later.occasion)
    with db.write() as store:
        for each in (DRAFT, ended, running, later, anothers):
            store.scheduled.book(each, NOW)
        store.scheduled.start_due(NOW, 10)
        store.scheduled.finish(ended)
        store.scheduled.book(waiting, NOW)
        assert list(store.scheduled.running([later, ended, waiting, DRAFT]).items()) == [(later, 0), (DRAFT, 0)]


def test_due_posts_come_in_order_each_with_its_own_parts(db):
    first, second = (MessageChunk(n, f"key{n}", NOW, "digest", f"ref{n}") for n in (0, 1))
    with db.write() as store:
        long, unsent, shown = (store.posts.open("ann", each, None) for each in ("long", "unsent", "shown"))
        store.posts.open("bo", "long", None)
        for post, part in ((long, second), (long, first), (shown, first)):
            store.posts.add_part(post, part)
        store.posts.mark_delivered(shown, NOW)
        assert store.posts.due("ann") == [(long, {0: first, 1: second}), (unsent, {})]


def test_of_two_senders_who_both_think_a_part_new_only_one_may_post_it(db):
    with db.write() as store:
        post = store.posts.open("ann", "subject", None)

    def claim(n):
        with suppress(Withdrawn), db.write_each() as store:
            store.posts.add_part(post, part := MessageChunk(0, f"key{n}", NOW, "digest"))
            return part

    (winner,) = filter(None, together(claim))
    with db.read() as store:
        assert store.posts.parts(post) == {0: winner}


@pytest.mark.parametrize("change", [Posts.keep_part, Posts.drop_part])
def test_a_sender_leaves_alone_the_part_that_another_has_put_in_place_of_its_own(db, change):
    stale, newer = (MessageChunk(0, key, NOW, "digest", f"ref of {key}") for key in ("stale", "newer"))
    with db.write() as store:
        store.posts.add_part(post := store.posts.open("ann", "subject", None), newer)
        with pytest.raises(Withdrawn):
            change(store.posts, post, stale)
        assert store.posts.parts(post) == {0: newer}


def test_margins_are_the_comments_and_hints_of_the_weeks_asked_for_newest_first(db):
    comments = (Comment("bo", "Bo", "灰度 first?", NOW, 1),)
    weeks = [WEEK.shifted(-n) for n in range(4)]
    with db.write() as store:
        for week in weeks:
            store.reports.add(replace(report_of(week), hint=week.id, comments=comments))
        found = store.reports.comments_and_hints("ann", since=weeks[2], before=WEEK)
    assert found == [CommentsAndHint(week, comments, week.id) for week in weeks[1:3]]


@pytest.mark.parametrize(
    ("state", "shared", "unsent"), [(State.DRAFT, 0, True), (State.DRAFT, 1, False), (State.SKIPPED, 0, False)]
)
def test_a_report_is_unsent_while_it_is_a_draft_that_nobody_else_can_read(db, state, shared, unsent):
    with db.write() as store:
        store.reports.add(report := replace(report_of(), state=state, shared=shared))
        assert store.reports.unsent("ann", WEEK) == (report if unsent else None)
