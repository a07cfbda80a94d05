"""The lines of every shared revision, folded for searching, and who reviews it.

Both databases' full-text indexes miss two-character Chinese words, so this is a LIKE over the asker's authors.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from pipeline.authoring.notes import SOURCE as OWN_NOTES
from pipeline.evidence import stable_id
from pipeline.export.outline import Entry, entries
from pipeline.item import Item
from pipeline.report import Report
from pipeline.schedule.ranges import Weeks
from pipeline.text import printable
from storage.engines import upsert
from storage.tables import lines, reports, reviewers, searches

_FIRST_BATCH = 64
_MANY_AUTHORS = 150


class Sort(StrEnum):
    LINES = "lines"
    REFLECTION = "reflection"
    UNSOURCED = "unsourced"
    """Lines carried over from a source that the report no longer reads. Only their author sees them."""


@dataclass(frozen=True)
class Scope:
    """The shared reports of `authors`, and those that `reviewer` reviews."""

    authors: Collection[str]
    reviewer: str
    person: str | None = None
    weeks: Weeks | None = None


@dataclass(frozen=True)
class Match:
    """Lines of one report that have the words, and all that decides who may read them."""

    report: str
    person: str
    sort: Sort
    sources: frozenset[str]
    reviewed: bool


def folded(text: str) -> str:
    """On one line, and the same in every letter case and width."""
    text = printable(text).encode(errors="replace").decode()
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).split())


def searchable(item: Item, entry: Entry) -> str:
    """What a reader sees of a line: its words, its links' labels and a blocker's plan."""
    plan = item.blocker and item.blocker.plan
    return folded(" ".join([entry.text, *(link.label for link in entry.links), plan or ""]))


def rows_of(report: Report) -> list[dict[str, object]]:
    """Lines that the same people may read share a row, since a scan pays for each row."""
    source_of = {each.id: each.source for each in report.evidence}
    read = {status.name for status in report.sources}
    groups: dict[tuple[Sort, str], list[str]] = defaultdict(list)
    for item, entry in zip(report.lines, entries(report, report.lines, report.language), strict=True):
        sources = {source_of[each] for each in item.evidence if each in source_of} - {OWN_NOTES}
        sort = Sort.LINES if sources <= read else Sort.UNSOURCED
        groups[sort, "\n".join(sorted(sources))].append(searchable(item, entry))
    if report.reflection:
        groups[Sort.REFLECTION, ""].append(folded(report.reflection))
    key = {"person": report.person, "period": report.period.id, "report": report.id}
    return [
        {**key, "position": position, "sort": sort, "sources": sources, "text": "\n".join(texts)}
        for position, ((sort, sources), texts) in enumerate(groups.items())
    ]


class Search:
    def __init__(self, connection: sa.Connection) -> None:
        self._db = connection

    def keep_lines(self, report_id: str, shared: Report | None) -> None:
        self._db.execute(lines.delete().where(lines.c.report == report_id))
        if shared and (rows := rows_of(shared)):
            self._db.execute(lines.insert(), rows)

    def keep_reviewers(self, report: Report) -> None:
        self._db.execute(reviewers.delete().where(reviewers.c.report == report.id))
        if names := set(filter(None, (report.lead, *report.peers))):
            rows = [{"report": report.id, "reviewer": name, "author": report.person} for name in names]
            self._db.execute(reviewers.insert(), rows)

    def reports(self, scope: Scope, skip: int = 0, limit: int | None = None) -> list[str]:
        """Ids, newest first. The reviewer's own are among them whether shared or not."""
        shared, ids = reports.c.shared > 0, sa.select(reports.c.id, reports.c.period, reports.c.person)
        ways = (
            reports.c.person == scope.reviewer,
            sa.and_(shared, reports.c.person.in_(scope.authors)),
            sa.and_(shared, reports.c.id.in_(_reviewed_by(scope.reviewer))),
        )
        found = sa.union(*(ids.where(way, *_narrowed(reports, scope)) for way in ways)).subquery()
        query = sa.select(found.c.id).order_by(found.c.period.desc(), found.c.person)
        return list(self._db.scalars(query.offset(skip).limit(limit)))

    def matches(self, scope: Scope, words: Sequence[str]) -> Iterator[Match]:
        """Newest first, those of one report together. `words` are folded, and one line must have them all."""
        theirs = sa.select(reviewers.c.author).where(reviewers.c.reviewer == scope.reviewer).distinct()
        authors = {*scope.authors, *self._db.scalars(theirs)}
        # For many authors, reading the table newest first beats their index, which an expression cannot use.
        author = lines.c.person if len(authors) <= _MANY_AUTHORS else lines.c.person + ""
        reviewed = sa.exists().where(reviewers.c.report == lines.c.report, reviewers.c.reviewer == scope.reviewer)
        having = [lines.c.text.contains(word, autoescape=True) for word in words]
        query = sa.select(lines, reviewed.label("reviewed")).where(*having, author.in_(sorted(authors)))
        for row in self._newest(query.where(*_narrowed(lines, scope))):
            if not (row.reviewed or row.person in scope.authors):
                continue
            if any(all(word in line for word in words) for line in row.text.split("\n")):
                yield Match(row.report, row.person, Sort(row.sort), frozenset(row.sources.splitlines()), row.reviewed)

    def remember(self, person: str, asked: str, now: datetime) -> str:
        """An id for what someone typed, since a button carries no text."""
        key = stable_id(person, asked)
        upsert(self._db, searches, id=key, person=person, asked=asked, asked_at=now)
        return key

    def recall(self, person: str, key: str) -> str | None:
        theirs = sa.select(searches.c.asked).where(searches.c.id == key, searches.c.person == person)
        asked: str | None = self._db.scalar(theirs)
        return asked

    def _newest(self, query: sa.Select[Any]) -> Iterator[sa.Row[Any]]:
        ordered, skip, size = query.order_by(lines.c.period.desc(), lines.c.person, lines.c.position), 0, _FIRST_BATCH
        while True:
            rows = self._db.execute(ordered.offset(skip).limit(size)).all()
            yield from rows
            if len(rows) < size:
                return
            skip, size = skip + size, size * 8


def _reviewed_by(person: str) -> sa.Select[str]:
    return sa.select(reviewers.c.report).where(reviewers.c.reviewer == person)


def _narrowed(table: sa.Table, scope: Scope) -> Iterator[sa.ColumnElement[bool]]:
    if scope.person:
        yield table.c.person == scope.person
    if scope.weeks:
        yield table.c.period.between(scope.weeks.first.id, scope.weeks.last.id)
