"""Reads a real repository and drafts from it, for the week of 6–12 April 2026."""

import os
from datetime import UTC, datetime

from pipeline.domain.evidence import Snapshot, SourceState, SourceStatus
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import REFERENCE
from pipeline.domain.people import Account, Person
from pipeline.domain.period import parse_period
from pipeline.domain.report import Report
from pipeline.domain.template import ENGINEERING
from pipeline.drafting.compose import compose
from pipeline.drafting.inputs import History, Rules
from pipeline.output.outline import entries
from pipeline.sources.base import SourceContext
from pipeline.sources.git import GitSource

NOW = datetime(2026, 4, 24, 12, tzinfo=UTC)
LAST_YEAR = "2025-03-03T10:00:00+00:00"
MARCH = "2026-03-31T10:00:00+00:00"
MON, TUE, WED, THU, FRI = (f"2026-04-{day:02}T10:00:00+00:00" for day in range(6, 11))
NEXT_WEEK = "2026-04-15T10:00:00+00:00"
CY = "Cy Wu <cy@example.com>"


def read(folder, *, week="2026-W15", environ=None, now=NOW, **settings):
    """Reads the clone at `folder` or, given a `url`, mirrors that into `folder`. It fetches a clone only if told."""
    source = GitSource(name="code", **({} if "url" in settings else {"path": folder, "fetch": False}) | settings)
    mirrors = folder if "url" in settings else folder.parent / "mirrors"
    span = parse_period(week, now, "UTC").everywhere()
    return source.read(span, now, SourceContext(mirrors, {**os.environ, **(environ or {})}))


def titles(reading):
    return sorted(each.title for each in reading.evidence)


class Draft:
    def __init__(
        self, repo, who="ann@example.com", *, week="2026-W15", zone="UTC", language="en", impact=None, **settings
    ):
        reading = read(repo.path, week=week, **settings)
        person = Person("someone", "Someone", zone, language, frozenset([Account.email(who)]))
        period = parse_period(week, NOW, zone)
        snapshot = Snapshot(SourceStatus("code", SourceState.OK), reading.evidence)
        rules = Rules(ImpactRules(**impact or {}))
        self.report = compose(Report.blank(person, period, ENGINEERING), person, [snapshot], rules, History())
        self.items = [*self.report.lines, *self.report.items_in(REFERENCE)]
        self.lines = [f"{item.kind}: {item.text}" for item in self.items]
        self.details = [[each.text for each in entry.details] for entry in entries(self.report, self.items, language)]
        evidence = {each.id: each for each in reading.evidence}
        self.links = [[evidence[each].url for each in item.cited] for item in self.items]
        self.labels = [[evidence[each].label for each in item.cited] for item in self.items]


def lines(repo, who="ann@example.com", **options):
    return Draft(repo, who, **options).lines


def pull_request(repo, number, title, *subjects, author, at, merged, by, files=None):
    """A branch with these commits, merged into main as GitHub does it."""
    repo.branch(f"topic-{number}", "main")
    for subject in subjects or [title]:
        repo.commit(subject, author=author, at=at, files=files)
    repo.switch("main")
    message = f"Merge pull request #{number} from acme/topic-{number}\n\n{title}"
    return repo.merge(f"topic-{number}", message, by=by, at=merged)
