"""Sends keep within a platform's limits, whichever process makes them."""

from datetime import timedelta
from threading import Thread

import pytest

from bot import app, settings
from bot.platforms import registry
from handlers.core import rate_limits
from handlers.core.chat import Throttled
from handlers.core.rate_limits import Limit, RateLimiter
from handlers.delivery import sending
from pipeline.batching import batch
from storage.jobs import Job, JobKind, NoQueue
from tests.fakes.driver import PATIENCE
from tests.office import PEOPLE, TEAM, ann_works, write_settings
from tests.samples import NOW


@pytest.fixture
def replicas(tmp_path, database_url, monkeypatch):
    """Two pacers with connections of their own, on a clock that only waiting moves."""
    clock = [NOW]
    monkeypatch.setattr(rate_limits, "sleep", lambda seconds: clock.append(clock[-1] + timedelta(seconds=seconds)))
    loaded = settings.load(write_settings(tmp_path, top=f'database = "{database_url}"'))
    with app.database(loaded) as one, app.database(loaded) as other:
        databases = [app.build_services(loaded, each, NoQueue()).db for each in (one, other)]
        yield [RateLimiter(db, lambda: clock[-1], "slack", {"post": Limit(10)}) for db in databases]


def test_a_batch_on_two_replicas_takes_its_share_of_any_minute_and_no_more(replicas):
    times = []
    with batch():
        for n in range(30):
            replicas[n % 2]("post")
            times.append(replicas[0].clock())
    assert max(sum(start <= each <= start + timedelta(minutes=1) for each in times) for start in times) == 8
    assert times[-1] - times[0] < timedelta(minutes=3, seconds=1)


def test_someone_who_is_waiting_gets_what_a_batch_leaves_and_is_then_put_off(replicas):
    with batch():
        for _ in range(8):
            replicas[0]("post")
    for name in ("post", "post", "a call with no limit"):
        replicas[1](name)
    assert replicas[1].clock() == NOW
    with pytest.raises(Throttled) as put_off:
        replicas[1]("post")
    assert 60 <= put_off.value.seconds < 61


def test_a_message_that_meets_the_limit_arrives_when_it_has_passed(closed_office, monkeypatch):
    fake = closed_office.fake
    monkeypatch.setitem(registry.LIMITS, fake.service, {"chat.update": Limit(1), "PATCH": Limit(1)})
    fake.settings = fake.settings.replace("]\n", "]\nrate_limits = true\n", 1)
    ann_works(closed_office.repo)
    office = closed_office.open(people=PEOPLE, team=TEAM)
    office.draft()
    for text in ("Ran the drill", "Hired a contractor"):
        office.ann.click("Edit", near="Next week").fill({"Add lines": text}).submit()
    assert [bool(office.ann.showing(text)) for text in ("Ran the drill", "Hired a contractor")] == [True, False]
    office.time.advance(seconds=61)
    assert office.ann.showing("Hired a contractor")


def test_a_batch_that_waits_at_the_limit_holds_up_no_answer_to_the_same_person(closed_office, monkeypatch):
    office, fake, answered = closed_office, closed_office.fake, []
    monkeypatch.setitem(registry.LIMITS, fake.service, {"chat.postMessage": Limit(5), "POST": Limit(5)})
    fake.settings = fake.settings.replace("]\n", "]\nrate_limits = true\n", 1)
    ann_works(office.repo)
    office.open(team='[[teams]]\nid = "payments"\nmembers = ["ann"]\ndraft_at = "17:00"\n')
    office.time.go_to("2026-04-10T16:59:30+00:00")
    for _ in range(4):
        RateLimiter(office.services.db, office.time.now, fake.service, registry.LIMITS[fake.service])(
            "chat.postMessage" if fake.service == "slack" else "POST"
        )

    def meanwhile(_seconds):
        answer = Thread(target=sending.deliver, args=(office.services, Job(JobKind.DELIVER, "ann")), daemon=True)
        answer.start()
        answer.join(PATIENCE / 3)
        answered.append(not answer.is_alive())
        assert answered == [True]

    monkeypatch.setattr(rate_limits, "sleep", meanwhile)
    office.time.advance(seconds=31)
    assert (answered, len(office.ann.showing("login p95"))) == ([True], 1)
