"""The doctor's last line names the draft that a running bot will really send next."""

from contextlib import closing

import pytest

from bot.doctor import next_drafts
from tests.fakes.slack import FakeSlack
from tests.office import TEAM, Office


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("rule", "started", "now", "expected"),
    [
        ('draft_at = "16:00"', "11T09", "11T10", "draft Mon 13 April 08:00, due Mon 13 April 12:00"),
        ('draft_at = "16:00"', "11T09", "13T07", "draft Mon 13 April 08:00, due Mon 13 April 12:00"),
        ('draft_at = "16:00"', "11T09", "13T09", "draft Fri 17 April 16:00"),
        ('draft_at = "Mon 10:00"\ndeadline = "Mon 18:00"', "13T08", "13T09", "draft Mon 13 April 10:00"),
    ],
)
def test_a_draft_that_is_late_or_of_last_week_is_the_next_until_it_is_sent(tmp_path, rule, started, now, expected):
    with FakeSlack() as fake, closing(Office(tmp_path, fake)) as office:
        office.down_until(f"2026-04-{started}:00:00Z", team=TEAM + rule)
        office.time.go_to(f"2026-04-{now}:00:00Z")
        with office.services.db.read() as store:
            people = [store.people.get(each) for each in ("ann", "bo", "cy")]
        (line,) = next_drafts.describe(office.services, people, people, (), in_full=False)
    assert expected in line.en
