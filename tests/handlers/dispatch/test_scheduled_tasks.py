import json

import pytest
import tomli_w

from bot import app, settings
from handlers.dispatch import scheduled_tasks
from storage.scheduled_tasks import ScheduledKind, ScheduledTask
from tests.office import write_settings
from tests.samples import NOW, WEEK


class Recording:
    def __init__(self):
        self.jobs = []

    def add(self, connection, job):
        assert connection.in_transaction()

    def committed(self, jobs):
        self.jobs += jobs


@pytest.mark.thorough
def test_each_team_of_a_large_company_has_its_drafts_in_one_job(tmp_path, database_url):
    people, queue = [f"p{n}" for n in range(10_000)], Recording()
    teams = [people[first::500] for first in range(500)]
    tables = {
        "database": database_url,
        "people": [{"id": each} for each in people],
        "teams": [{"id": f"t{n}", "members": members} for n, members in enumerate(teams)],
    }
    loaded = settings.load(write_settings(tmp_path, top=tomli_w.dumps(tables)))
    with app.database(loaded) as engines:
        services = app.build_services(loaded, engines, queue, lambda: NOW)
        with services.db.write() as store:
            for person in people:
                store.scheduled.book(ScheduledTask(ScheduledKind.DRAFT, person, WEEK.id), NOW)
        scheduled_tasks.tick(services)
    grouped = [sorted(person for person, _ in json.loads(job.detail)) for job in queue.jobs]
    assert sorted(grouped) == sorted(map(sorted, teams))
