"""What reading Jira and Linear costs, against loopback stand-ins: python -m benchmarks.trackers

A company of 1,000 people and 20 projects has 3,000 open, assigned tickets and closes 500 a week. Each week 1,000 of the
open ones change. Half of all tickets have one of 200 epics, and 150 are blocked. The reads follow each other.
"""

import random
from datetime import timedelta
from pathlib import Path

from pipeline.domain.period import Span
from pipeline.sources.store import InMemorySourceStore
from tests.fakes.sources import LONG_AGO, SPAN
from tests.fakes.sources.tracker_edits import EDITS, JiraEdits

PLACES = [f"P{number}" for number in range(20)]
WEEK, DAY = timedelta(weeks=1), timedelta(days=1)


class Company:
    def __init__(self, tracker):
        self.tracker, self.chance, site = tracker, random.Random(1), tracker.service
        site.page_size = 100
        tracker.places.update(PLACES)
        is_jira = isinstance(tracker, JiraEdits)
        tracker.settings = {"projects" if is_jira else "teams": PLACES, "timeout": 3600}
        site.users += [
            site.user(f"u{n}", "Someone") if is_jira else {**site.users[0], "id": f"u{n}"} for n in range(997)
        ]
        tracker.at = LONG_AGO
        self.epics = [tracker.create("To Do", None, PLACES[0]) for _ in range(200)]
        self.open = [self._create() for _ in range(3000)]
        for issue in self.open[:150]:
            tracker.block(issue, self.chance.choice(self.open))

    def _create(self):
        issue = self.tracker.create("In Progress", "ann", self.chance.choice(PLACES))
        if self.chance.random() < 0.5:
            self.tracker.put_under(issue, self.chance.choice(self.epics))
        return issue

    def work(self, start, length, changed, closed=0):
        for count, issue in enumerate(self.chance.sample(self.open, changed)):
            self.tracker.at = start + length * self.chance.random()
            self.tracker.change(issue, "Done" if count < closed else "In Review")
            if count < closed:
                self.open[next(at for at, each in enumerate(self.open) if each is issue)] = self._create()

    def measure(self, name, start, now):
        site, replies = self.tracker.service, []
        site.points = 0
        site._answer = lambda request: replies.append(type(site)._answer(site, request)) or replies[-1]
        reading = self.tracker.read(Span(start, now + 3 * DAY), now)
        assert reading.gap is None, reading.gap
        text = "".join(str(each.body) for each in replies)
        points = f", {site.points:,.0f} points" if site.points else ""
        whole = text.count("'description':")
        print(f"  {name}: {len(replies)} requests, {whole:,} whole tickets, {len(text) / 1e6:.1f} MB{points}")


def main():
    for kind, edits in EDITS.items():
        print(kind.__name__)
        with kind(Path()) as setup:
            setup.store = InMemorySourceStore()
            company, friday = Company(edits(setup)), SPAN.start + 4.7 * DAY
            for weeks in (3, 2, 1):
                company.work(friday - weeks * WEEK, WEEK, 1000, 500)
            company.measure("A first read", SPAN.start - DAY, friday)
            company.work(friday, WEEK, 1000, 500)
            friday += WEEK
            company.measure("The next Friday", SPAN.start - DAY, friday)
            company.work(friday, DAY / 48, 10)
            company.measure("A Refresh after 10 changes", SPAN.start - DAY, friday + DAY / 48)


if __name__ == "__main__":
    main()
