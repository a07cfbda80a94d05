"""Search and history, held against the access check itself."""

from dataclasses import replace
from random import Random

import pytest

from bot import app, settings
from handlers.core import report_writes
from handlers.core.access import access_report
from handlers.history.queries import list_reports, search_reports
from pipeline.dates.ranges import Weeks
from pipeline.domain.evidence import Evidence, EvidenceKind, SourceState, SourceStatus
from pipeline.domain.item import REFERENCE, REMOVED, Item, Kind, new_id
from pipeline.domain.line import LineContent
from pipeline.domain.report import Body
from pipeline.domain.review import TRANSITIONS, Move, ReviewRole
from pipeline.language.text import Refusal
from storage import search as stored
from tests.fakes.timeline import Timeline
from tests.office import write_settings
from tests.samples import NOW, WEEK

PEOPLE = ["ann", "bo", "cy", "di", "ed", "flo"]
SETTINGS = """
[[teams]]
id = "pay"
members = ["ann", "bo", "cy"]
lead = "bo"
readers = ["flo"]
sources = ["code"]

[[teams]]
id = "risk"
members = ["cy", "di"]
lead = "ed"
sources = ["secret"]
"""
WORDS = ["refund", "退款", "login"]


@pytest.fixture
def services(tmp_path, database_url):
    people = [f'[[people]]\nid = "{each}"\nname = "{each}"' for each in PEOPLE]
    sources = [f'[[sources]]\nname = "{each}"\ntype = "git"\npath = "."' for each in ("code", "secret")]
    loaded = settings.load(write_settings(tmp_path, *people, SETTINGS, *sources, top=f'database = "{database_url}"'))
    with app.database(loaded) as engines:
        yield app.build_services(loaded, engines, Timeline(NOW), lambda: NOW)


@pytest.fixture
def store(services):
    with services.db.write() as store:
        yield store
        store.jobs.clear()


def written(store, org, person, week, lines, **more):
    """`lines` are each a text, a field and a source."""
    report = report_writes.get_or_create(store, org, store.people.get(person), WEEK.shifted(-week), NOW, person)
    facts = [Evidence(new_id(), source, EvidenceKind.COMMIT, "", "", "#7", None, NOW, NOW) for _, _, source in lines]
    items = [
        Item(new_id(), Kind.FINISHED, LineContent(text), evidence=(fact.id,), cited=(fact.id,), field=field)
        for (text, field, _), fact in zip(lines, facts, strict=True)
    ]
    sources = tuple(SourceStatus(name, SourceState.OK) for name in ("code", "secret"))
    filled = replace(report, body=Body.WRITTEN, items=tuple(items), evidence=tuple(facts), sources=sources, **more)
    return report_writes.save(store, filled)


def submit(store, org, report):
    return report_writes.transition(store, org, report, Move.SUBMIT, ReviewRole.AUTHOR, report.person, NOW, "")


def play(store, org, random):
    """Reports are written, submitted, approved, sent back, withdrawn, amended and handed to other reviewers."""
    for step in range(140):
        person, week = random.choice(PEOPLE[:4]), random.randrange(4)
        report = store.reports.find(person, WEEK.shifted(-week))
        if report is None or not report.state.submitted:
            fields, sources = ["other", "plan", REMOVED, REFERENCE], ["code", "secret", "gone"]
            texts = (f"{' '.join(random.sample(WORDS, 2))} {step}.{n}" for n in range(3))
            lines = [(text, random.choice(fields), random.choice(sources)) for text in texts]
            report = written(store, org, person, week, lines, reflection=f"{random.choice(WORDS)} {step}")
        others = [each for each in PEOPLE if each != person]
        if report.state.submitted and random.random() < 0.2:
            report_writes.save(store, replace(report, lead=random.choice(others)))
        elif report.state.submitted:
            move, part = random.choice([each[1:] for each in TRANSITIONS if each[0] is report.state])
            report_writes.transition(store, org, report, move, part, None, NOW, "")
        elif random.random() < 0.8:
            submit(
                store, org, replace(report, peers=tuple(random.sample(others, step % 2)), lead=random.choice(others))
            )


def readable(store, org, asker):
    for week in range(4):
        for report in filter(None, (store.reports.find(person, WEEK.shifted(-week)) for person in PEOPLE)):
            try:
                yield access_report(store, org, asker, report.id).report
            except Refusal:
                continue


def every_page(ask):
    """A page that is short, or a “more” that leads nowhere, would tell of something hidden."""
    pages = [ask(page=1, size=2)]
    while pages[-1].more:
        assert len(pages[-1].found) == 2
        pages.append(ask(page=len(pages) + 1, size=2))
        assert pages[-1].found
    found = [each for page in pages for each in page.found]
    assert [each.period.id for each in found] == sorted((each.period.id for each in found), reverse=True)
    assert len({each.report for each in found}) == len(found)
    return found


@pytest.mark.parametrize(("seed", "many"), [(1, 150), (2, 0)])
def test_search_and_history_give_exactly_what_the_access_check_allows(services, store, seed, many, monkeypatch):
    monkeypatch.setattr(stored, "_FIRST_BATCH", 2)
    monkeypatch.setattr(stored, "_MANY_AUTHORS", many)
    org, hits = services.org, 0
    play(store, org, Random(seed))
    for asker in PEOPLE:
        seen = list(readable(store, org, asker))
        listed = every_page(lambda asker=asker, **page: list_reports(store, org, asker, **page))
        assert {each.report for each in listed} == {each.id for each in seen}
        shared = [each for each in seen if each.person != asker]
        shared += [store.reports.revision(own.id, own.shared)[0] for own in seen if own.person == asker and own.shared]
        for words in ("退款", "refund login"):
            expected = {
                (report.id, text)
                for report in shared
                for text in [*(item.text for item in report.lines), report.reflection or ""]
                if all(word in text for word in words.split())
            }
            found = every_page(lambda a=asker, w=words, **page: search_reports(store, org, a, w, **page))
            assert {(each.report, line.text) for each in found for line in each.lines} == expected
            hits += len(expected)
    assert hits > 20


def test_case_and_width_do_not_matter_and_wildcards_are_text(services, store):
    texts = ["Cut 50% of ＡＰＩ calls", "Cut 500 calls", "user_id", "userXid", r"C:\temp", 'it\'s "so"', "Straße a/b"]
    submit(store, services.org, written(store, services.org, "ann", 0, [(each, "other", "code") for each in texts]))
    asked = {"50%": [0], "%": [0], "api CUT": [0], "r_i": [2], "\\": [4], "'s \"": [5], "STRASSE /": [6], "api 500": []}
    for words, expected in {**asked, "#7": range(7), "\ud800": [], "\0user_": [2]}.items():
        found = search_reports(store, services.org, "bo", words).found
        assert [line.text for each in found for line in each.lines] == [texts[n] for n in expected], words


def test_a_person_and_a_range_narrow_both(services, store):
    org = services.org
    for person in ("ann", "cy"):
        for week in range(4):
            submit(store, org, written(store, org, person, week, [("refund", "other", "code")]))
    only = {"person": "cy", "weeks": Weeks(WEEK.shifted(-2), WEEK.shifted(-1))}
    for page in list_reports(store, org, "bo", **only), search_reports(store, org, "bo", "refund", **only):
        assert [(each.person, WEEK.weeks_since(each.period.id)) for each in page.found] == [("cy", 1), ("cy", 2)]


@pytest.mark.parametrize(("words", "page"), [(" ", 1), ("x" * 201, 1), ("refund", 0), ("refund", 10**30)])
def test_a_search_past_the_limits_is_refused(services, store, words, page):
    with pytest.raises(Refusal):
        search_reports(store, services.org, "bo", words, page=page)
