"""The lines of every shared revision, folded for searching.

Both databases' full-text indexes miss two-character Chinese words, so this is a LIKE over the asker's authors.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from pipeline.access.readership import Readership
from pipeline.access.redaction import sources_under, without_private_evidence
from pipeline.asking.terms import sorts_of, terms_of
from pipeline.dates.ranges import Weeks
from pipeline.domain.item import Item
from pipeline.domain.report import Report
from pipeline.language.text import printable
from pipeline.output.outline import Entry, entries
from storage.engines import Repository
from storage.readerships import Readerships
from storage.tables import lines, report_teams, reports, reviewers, terms, vectors

_FIRST_BATCH = 64
_READERSHIPS_AT_ONCE = 256
_MANY_AUTHORS = 150


class LineKind(StrEnum):
    """What a row of the search index holds, which decides who may find it."""

    LINES = "lines"
    REFLECTION = "reflection"
    PRIVATE = "private"
    """Lines that only their author finds."""


@dataclass(frozen=True)
class Scope:
    """Where to look: the asker's own reports, those that they review, and those submitted to these teams."""

    asker: str
    teams: Collection[str]
    person: str | None = None
    weeks: Weeks | None = None


@dataclass(frozen=True)
class Listed:
    """A report within a scope. Its readership decides whether the asker may read it."""

    report: str
    person: str
    readership: Readership


@dataclass(frozen=True)
class Match(Listed):
    """Lines of one report that have the words, with all that decides who may read them."""

    sort: LineKind
    sources: frozenset[str]


def fold_for_search(text: str) -> str:
    """Return the text on one line, with differences of letter case and character width removed."""
    text = printable(text).encode(errors="replace").decode()
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold()).split())


def findable(report: Report) -> list[Item]:
    """Return the report's lines and their details. A line that only counts its details has no words to find."""
    titled = (
        line for line in report.lines if line.origin != "rules" or not (line.theme and line.theme.signal.only_counts)
    )
    return [*titled, *(piece for line in report.lines if line.parts for piece in line.pieces if piece.id != line.head)]


def searchable(item: Item, entry: Entry) -> str:
    """Return what a reader sees of a line, folded: its words, original title, links' labels and blocker plan."""
    plan = item.blocker and item.blocker.plan
    return fold_for_search(" ".join([entry.text, entry.original, *(link.label for link in entry.links), plan or ""]))


def rows_of(report: Report) -> list[dict[str, object]]:
    """Return a report's index rows. Lines that the same people may read share one, since a scan pays for each row."""
    groups: dict[tuple[LineKind, str], list[str]] = defaultdict(list)
    items = findable(report)
    shown = [without_private_evidence(item, report) for item in items]
    for item, entry in zip(items, entries(report, shown, report.language), strict=True):
        sources = sources_under(item, report)
        sort = LineKind.PRIVATE if sources is None else LineKind.LINES
        groups[sort, "\n".join(sorted(sources or ()))].append(searchable(item, entry))
    if report.reflection:
        groups[LineKind.REFLECTION, ""].append(fold_for_search(report.reflection))
    key = {"person": report.person, "period": report.period.id, "report": report.id}
    return [
        {**key, "position": position, "sort": sort, "sources": sources, "text": "\n".join(texts)}
        for position, ((sort, sources), texts) in enumerate(groups.items())
    ]


def askable(report: Report) -> Iterator[tuple[Item, Entry, set[str]]]:
    """Yield each line and detail that a question may find, with its terms. A private one is not among them."""
    items = [without_private_evidence(item, report) for item in findable(report) if not report.is_private(item)]
    for item, entry in zip(items, entries(report, items, report.language), strict=True):
        words = [entry.text, entry.original, item.project, *(link.label for link in entry.links if not item.parts)]
        yield item, entry, set(terms_of(" ".join(words)))


def term_rows_of(report: Report) -> list[dict[str, object]]:
    found = {term for item, _, its_terms in askable(report) for term in (*its_terms, *sorts_of(item, report))}
    return [{"term": term, "person": report.person, "period": report.period.id, "report": report.id} for term in found]


class Search(Repository):
    def keep_lines(self, report_id: str, shared: Report | None) -> None:
        self._db.execute(vectors.delete().where(vectors.c.report == report_id))
        for table, rows_for in ((lines, rows_of), (terms, term_rows_of)):
            self._db.execute(table.delete().where(table.c.report == report_id))
            if shared and (rows := rows_for(shared)):
                self._db.execute(table.insert(), rows)

    def authors(self, scope: Scope) -> set[str]:
        """Return everyone of whose reports the asker may read any."""
        in_teams = sa.select(report_teams.c.author).where(report_teams.c.team.in_(scope.teams)).distinct()
        reviewed = sa.select(reviewers.c.author).where(reviewers.c.reviewer == scope.asker).distinct()
        return {scope.asker, *self._db.scalars(in_teams), *self._db.scalars(reviewed)}

    def having(self, term: str, authors: Collection[str], weeks: Weeks | None, most: int) -> list[tuple[str, str]]:
        """Return the week and the id of these authors' reports that have the term, newest first."""
        query = sa.select(terms.c.period, terms.c.report).where(
            terms.c.term == term, terms.c.person.in_(sorted(authors))
        )
        query = query.where(terms.c.period.between(weeks.first.id, weeks.last.id)) if weeks else query
        return [(week, report) for week, report in self._db.execute(query.order_by(terms.c.period.desc()).limit(most))]

    def rows_in(self, report_ids: Collection[str]) -> Iterator[tuple[Match, str]]:
        """Yield these reports' rows, each with its text."""
        readerships = Readerships(self._db).of_shared(report_ids)
        for row in self._db.execute(lines.select().where(lines.c.report.in_(report_ids))):
            readership, sources = readerships.get(row.report, Readership()), frozenset(row.sources.splitlines())
            yield Match(row.report, row.person, readership, LineKind(row.sort), sources), row.text

    def reports(self, scope: Scope) -> Iterator[Listed]:
        """Yield the reports in the scope, newest first. The asker's own are included even if not shared."""
        ids = sa.select(reports.c.id.label("report"), reports.c.period, reports.c.person)
        ways = (
            reports.c.person == scope.asker,
            reports.c.id.in_(sa.select(report_teams.c.report).where(report_teams.c.team.in_(scope.teams))),
            reports.c.id.in_(sa.select(reviewers.c.report).where(reviewers.c.reviewer == scope.asker)),
        )
        found = sa.union(*(ids.where(way, *_person_and_week_filters(reports, scope)) for way in ways)).subquery()
        for row, readership in self._in_batches(sa.select(found).order_by(found.c.period.desc(), found.c.person)):
            yield Listed(row.report, row.person, readership)

    def matches(self, scope: Scope, words: Sequence[str]) -> Iterator[Match]:
        """Yield the rows in which one line has all the folded `words`, newest first and grouped by report."""
        authors = self.authors(scope)
        # For many authors, scanning the table newest first is faster than the index on `person`.
        # Appending "" makes the column an expression, which stops the database from using that index.
        author = lines.c.person if len(authors) <= _MANY_AUTHORS else lines.c.person + ""
        having = [lines.c.text.contains(word, autoescape=True) for word in words]
        query = lines.select().where(*having, author.in_(sorted(authors)), *_person_and_week_filters(lines, scope))
        for row, readership in self._in_batches(
            query.order_by(lines.c.period.desc(), lines.c.person, lines.c.position)
        ):
            if any(all(word in line for word in words) for line in row.text.split("\n")):
                yield Match(row.report, row.person, readership, LineKind(row.sort), frozenset(row.sources.splitlines()))

    def _in_batches(self, ordered: sa.Select[Any]) -> Iterator[tuple[sa.Row[Any], Readership]]:
        """Yield each row with its report's readership.

        Batches grow, since most callers want only the first few rows.
        """
        skip, size = 0, _FIRST_BATCH
        while True:
            rows = self._db.execute(ordered.offset(skip).limit(size)).all()
            for first in range(0, len(rows), _READERSHIPS_AT_ONCE):
                some = rows[first : first + _READERSHIPS_AT_ONCE]
                readerships = Readerships(self._db).of_shared({row.report for row in some})
                yield from ((row, readerships.get(row.report, Readership())) for row in some)
            if len(rows) < size:
                return
            skip, size = skip + size, size * 8


def _person_and_week_filters(table: sa.Table, scope: Scope) -> Iterator[sa.ColumnElement[bool]]:
    if scope.person:
        yield table.c.person == scope.person
    if scope.weeks:
        yield table.c.period.between(scope.weeks.first.id, scope.weeks.last.id)
