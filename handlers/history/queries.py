"""Lists and searches the reports that someone may see. Chat, the API and the MCP server all ask here."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from itertools import groupby, islice
from typing import Generic, TypeVar

from handlers.core.access import VisibleReport, access_all_shared, access_report
from pipeline.access.readership import grant_for
from pipeline.dates.ranges import Weeks
from pipeline.domain.period import Period
from pipeline.domain.report import Report, State
from pipeline.language.text import Refusal, Text
from pipeline.organisation import Organisation
from pipeline.output.links import Link
from pipeline.output.outline import REFLECTION, entries, place_of
from storage.db import Store
from storage.search import LineKind, Match, Scope, findable, fold_for_search, searchable

T = TypeVar("T")

MOST_WORDS, LONGEST_SEARCH = 12, 200
LAST_PAGE, LARGEST_PAGE = 1000, 100

_NO_WORDS = Text(
    "Say what to look for, as in “search refund by Ann in Q2”.", "请写上要找的内容，如“搜索 退款 上季度”。"
)
_TOO_MANY = Text(
    "A search takes at most {words} words and {characters} characters. Keep the rarest words.",
    "一次最多搜索 {words} 个词、{characters} 个字符，请只保留最关键的词。",
)
_NO_SUCH_PAGE = Text(
    "Pages are numbered 1 to {last} and hold 1 to {size} reports. Name a person or a range to see older ones.",
    "页码为 1 至 {last}，每页 1 至 {size} 份。想看更早的周报，请指定人或时间范围。",
)


@dataclass(frozen=True)
class Quote:
    """A line of a report, or its reflection."""

    field: str
    """The field's key, or "reflection"."""
    label: Text
    text: str
    links: tuple[Link, ...] = ()
    plan: str | None = None
    """The plan, if the line is a blocker."""


@dataclass(frozen=True)
class SearchHit:
    """One report in a list or in search results."""

    report: str
    person: str
    name: str
    period: Period
    state: State
    submitted_at: datetime | None
    lines: tuple[Quote, ...]
    """In a list, all that the asker may read; in a search, those that match."""


@dataclass(frozen=True)
class Page(Generic[T]):
    """One page of results. It has no total, which would cost a scan of everything."""

    found: tuple[T, ...]
    number: int
    more: bool


def list_reports(
    store: Store,
    org: Organisation,
    asker: str,
    *,
    person: str | None = None,
    weeks: Weeks | None = None,
    page: int = 1,
    size: int = 10,
) -> Page[SearchHit]:
    """Return a page of the reports that the asker may read, newest first. The only drafts are the asker's own."""
    skip = _offset(page, size)
    ids = list(islice(_readable_ids(store, org, scope_of(org, asker, person, weeks)), skip, skip + size + 1))
    visible_reports = [access_report(store, org, asker, each) for each in ids[:size]]
    return Page(tuple(_to_hit(visible, []) for visible in visible_reports), page, len(ids) > size)


def search_reports(
    store: Store,
    org: Organisation,
    asker: str,
    words: str,
    *,
    person: str | None = None,
    weeks: Weeks | None = None,
    page: int = 1,
    size: int = 10,
) -> Page[SearchHit]:
    """Return a page of the submitted reports in which one line has all the words, newest first."""
    wanted, skip = list(dict.fromkeys(fold_for_search(re.sub("[，、；]", " ", words)).split())), _offset(page, size)
    if not wanted:
        raise Refusal(_NO_WORDS)
    if len(wanted) > MOST_WORDS or len(words) > LONGEST_SEARCH:
        raise Refusal(_TOO_MANY.fill(words=MOST_WORDS, characters=LONGEST_SEARCH))

    # Access is checked before paging, or “more” could reveal a hidden line.
    matches = filter(partial(is_open, org, asker), store.search.matches(scope_of(org, asker, person, weeks), wanted))
    ids = [each for each, _ in islice(groupby(matches, lambda match: match.report), skip, skip + size + 1)]
    found = [_to_hit(visible, wanted) for visible in access_all_shared(store, org, asker, ids[:size])]
    return Page(tuple(each for each in found if each.lines), page, len(ids) > size)


def shared_reports(store: Store, org: Organisation, asker: str, person: str, weeks: Weeks) -> list[Report]:
    """Return what the asker may read of one person's submitted revisions, oldest first."""
    ids = list(_readable_ids(store, org, scope_of(org, asker, person, weeks)))
    return [visible.report for visible in access_all_shared(store, org, asker, reversed(ids))]


def is_open(org: Organisation, asker: str, match: Match) -> bool:
    """Return whether the asker may read a row of the search index."""
    if match.person == asker:
        return True
    grant = grant_for(match.readership, org, asker)
    if grant is None or match.sort is LineKind.PRIVATE:
        return False
    return grant.reflection if match.sort is LineKind.REFLECTION else match.sources <= grant.sources


def scope_of(org: Organisation, asker: str, person: str | None, weeks: Weeks | None) -> Scope:
    return Scope(asker, [team.id for team in org.teams.values() if team.is_read_by(asker)], person, weeks)


def _readable_ids(store: Store, org: Organisation, scope: Scope) -> Iterator[str]:
    for each in store.search.reports(scope):
        if each.person == scope.asker or grant_for(each.readership, org, scope.asker):
            yield each.report


def _offset(page: int, size: int) -> int:
    if not (1 <= page <= LAST_PAGE and 1 <= size <= LARGEST_PAGE):
        raise Refusal(_NO_SUCH_PAGE.fill(last=LAST_PAGE, size=LARGEST_PAGE))
    return (page - 1) * size


def _to_hit(visible: VisibleReport, words: list[str]) -> SearchHit:
    report = visible.report
    quotes, items = [], findable(report)
    for item, entry in zip(items, entries(report, items, report.language), strict=True):
        if all(word in searchable(item, entry) for word in words):
            plan = item.blocker.plan if item.blocker else None
            quotes.append(Quote(item.field, place_of(report, item), entry.text, entry.links, plan))
    if report.reflection and all(word in fold_for_search(report.reflection) for word in words):
        quotes.append(Quote(LineKind.REFLECTION.value, REFLECTION, report.reflection))
    return SearchHit(
        report.id, report.person, report.author_name, report.period, report.state, visible.submitted_at, tuple(quotes)
    )
