import json

import pytest
import tomli_w

from bot import app, settings
from handlers.jobs import errands
from storage.agenda import Appointment, Errand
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
        workspace = app.workspace(loaded, engines, queue, lambda: NOW)
        with workspace.db.write() as store:
            for person in people:
                store.agenda.book(Appointment(Errand.DRAFT, person, WEEK.id), NOW)
        errands.tick(workspace)
    grouped = [sorted(person for person, _ in json.loads(job.detail)) for job in queue.jobs]
    assert sorted(grouped) == sorted(map(sorted, teams))
