"""Finds the lines that answer a question, among those that the asker may read. Nothing else can reach an answer."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from handlers.core.access import access_all_shared
from handlers.history.queries import is_open, scope_of
from pipeline.asking.question import Question
from pipeline.asking.ranking import score, weights_of
from pipeline.asking.terms import LineSort, sorts_of, terms_of
from pipeline.domain.item import Item
from pipeline.domain.report import Report
from pipeline.domain.team_week import team_as_author
from pipeline.organisation import Organisation
from pipeline.output.outline import Entry
from storage.db import Store
from storage.search import LineKind, askable

MOST_LINES = 10
_REPORTS_PER_TERM, _SCANNED, _LOADED = 1500, 120, 12
"""How many reports the index gives for each term, how many have their text scored, and how many are then loaded."""
_LISTED = 30
"""Reports that are loaded for a question with no words to search for."""
_STILL_NEWS = 3
"""Weeks for which someone's latest report says how their work stands."""
_NEAR_THE_BEST, _OF_THE_SORT, _OF_THE_TEAM = 0.45, 1.25, 2


@dataclass(frozen=True)
class Found:
    """A line or a detail, in the report as the asker sees it."""

    report: Report
    item: Item
    entry: Entry
    score: float

    @property
    def key(self) -> str:
        return f"{self.report.id}:{self.item.id}"


@dataclass(frozen=True)
class Findings:
    lines: Sequence[Found]
    """The best first."""
    has_more: bool = False


def find_lines(store: Store, org: Organisation, asker: str, question: Question) -> Findings:
    found = _search(store, org, asker, question)
    if not question.likely_team or question.team:
        return found
    others = tuple(term for term in question.terms if term not in terms_of(question.likely_team))
    theirs = _search(store, org, asker, replace(question, team=question.likely_team, terms=others)).lines
    both = [replace(each, score=each.score * _OF_THE_TEAM) for each in theirs]
    # A line that has only the team's name answers nothing.
    both += [each for each in found.lines if set(others) & set(terms_of(each.entry.text))]
    lines = _without_repeats(sorted(both, key=lambda each: -each.score))
    return Findings(lines[:MOST_LINES], len(lines) > MOST_LINES)


def _search(store: Store, org: Organisation, asker: str, question: Question) -> Findings:
    authors = authors_for(store, org, asker, question)
    sorts = [question.sort] if question.sort else list(LineSort)
    having = {
        each: store.search.having(each, authors, question.weeks, _REPORTS_PER_TERM) for each in question.terms or sorts
    }
    weights = weights_of({term: len(having[term]) for term in question.terms})
    if question.is_about_now:
        latest = store.reports.latest_shared(authors, since=question.current.shifted(-_STILL_NEWS).id)
        having = {term: [each for each in found if each[1] in latest] for term, found in having.items()}
    ids = _likeliest(store, org, asker, having, weights)
    most = _LOADED if question.terms else _LISTED
    reports = [each.report for each in access_all_shared(store, org, asker, ids[:most])]
    loaded = {report.id for report in reports}
    found = [each for report in reports for each in _scored(report, question, weights, loaded)]
    if question.is_about_now:
        found = [each for each in found if not _is_second_hand(each, org, asker)]
    best = max((each.score for each in found), default=0) if question.terms else 0
    found = sorted(
        (e for e in found if e.score >= _NEAR_THE_BEST * best), key=lambda e: e.report.period.id, reverse=True
    )
    lines = _without_repeats(sorted(found, key=lambda each: -each.score))
    room = MOST_LINES if question.terms else 2 * MOST_LINES
    return Findings(lines[:room], len(lines) > room or (not question.terms and len(ids) > most))


def authors_for(store: Store, org: Organisation, asker: str, question: Question) -> set[str]:
    authors = store.search.authors(scope_of(org, asker, None, None))
    if question.person:
        authors &= {question.person, *map(team_as_author, org.teams)}
    return authors & _authors_in(org, question.team) if question.team else authors


def _authors_in(org: Organisation, team_id: str) -> set[str]:
    """Return the team's members and the team itself, with those of the teams beneath it."""
    teams = [org.teams[team_id]]
    for team in teams:
        teams += org.children_of(team.id)
    return {each for team in teams for each in (*team.members, team_as_author(team.id))}


def _likeliest(
    store: Store,
    org: Organisation,
    asker: str,
    having: Mapping[str, list[tuple[str, str]]],
    weights: Mapping[str, float],
) -> list[str]:
    """Return the ids of the reports that the asker may read, those with the best line first and then the newest."""
    rough: Counter[tuple[str, str]] = Counter()
    for term, found in having.items():
        rough.update(dict.fromkeys(found, round(100 * weights.get(term, 0))))
    candidates = sorted(rough, key=lambda each: (rough[each], each), reverse=True)[:_SCANNED]
    best: dict[str, float] = {}
    for match, text in store.search.rows_in([report for _, report in candidates]):
        if match.sort is LineKind.LINES and is_open(org, asker, match):
            scores = [score(set(terms_of(line)), weights) for line in text.split("\n")] if weights else [0.0]
            best[match.report] = max(best.get(match.report, 0), *scores)
    return sorted((report for _, report in candidates if report in best), key=lambda report: -best[report])


def may_answer(item: Item, report: Report, question: Question, loaded: Collection[str]) -> bool:
    """Return False for someone else's line, and for a team's that only repeats one of the `loaded` reports."""
    people = [each.person for each in item.drawn_from] or [report.author]
    return question.person in (None, *people) and not any(each.report in loaded for each in item.drawn_from)


def _scored(report: Report, question: Question, weights: Mapping[str, float], loaded: set[str]) -> Iterator[Found]:
    shown = {line.id for line in report.lines}
    for item, entry, terms in askable(report):
        is_of_the_sort = question.sort in sorts_of(item, report)
        if not may_answer(item, report, question, loaded):
            continue
        if question.terms:
            if found := score(terms, weights):
                yield Found(report, item, entry, found * (_OF_THE_SORT if is_of_the_sort else 1))
        elif (is_of_the_sort or not question.sort) and (item.id in shown or question.sort is LineSort.RELEASE):
            yield Found(report, item, entry, item.weight + 1000 * (item in report.blockers))


def _is_second_hand(found: Found, org: Organisation, asker: str) -> bool:
    """Return whether a team's line comes from reports that the asker reads too, whose latest may say otherwise."""
    team = org.teams.get(found.report.team.id) if found.report.team else None
    return bool(team and found.item.drawn_from and team.has_reading_role(asker))


def _without_repeats(found: Sequence[Found]) -> list[Found]:
    """Return the lines without those that were repeated from week to week, or from one report to the one above it."""

    def key(each: Found) -> object:
        people = frozenset(origin.person for origin in each.item.drawn_from) or frozenset([each.report.person])
        return people, each.item.kind, each.item.content.body or each.item.text

    first = {key(each): each for each in reversed(found)}
    kept = {id(each) for each in first.values()}
    return [each for each in found if id(each) in kept]
