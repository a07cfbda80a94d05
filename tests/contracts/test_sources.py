"""What every source promises. A source joins by having a `Setup` in tests/fakes/sources/."""

import ast
import logging
import re
import traceback
from datetime import timedelta
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import pytest

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import SourceState
from pipeline.domain.people import Account
from pipeline.sources import TYPES, base
from tests.fakes import sources
from tests.fakes.service import DROP, HANG, TOKEN, Reply
from tests.fakes.sources import NOW, Setup, Trait

SETUPS = [
    found
    for module in (import_module(f"{sources.__name__}.{each.name}") for each in iter_modules(sources.__path__))
    for found in vars(module).values()
    if isinstance(found, type) and issubclass(found, Setup) and found.type and found.__module__ == module.__name__
]


def every_source(*traits):
    suitable = [each for each in SETUPS if each.lacks.isdisjoint(traits)]
    return pytest.mark.parametrize("setup", suitable, indirect=True, ids=lambda each: each.__name__)


@pytest.fixture
def setup(request, tmp_path, caplog):
    caplog.set_level(logging.DEBUG, "pipeline")
    with request.param(tmp_path) as started:
        yield started
    assert not [record for record in caplog.get_records("call") if TOKEN in record.getMessage()]


def hers(setup, reading):
    return [each for each in reading.evidence if any(setup.ann in actor.accounts for actor in each.actors)]


def failure(setup, **changes):
    """The error of a read that must fail, which is in both languages and holds no secret."""
    with pytest.raises(SourceError) as caught:
        setup.read(**changes)
    cause = caught.value.cause
    assert any("\u4e00" <= letter <= "\u9fff" for letter in cause.zh)
    assert TOKEN not in cause.en + cause.zh + "".join(traceback.format_exception(caught.value))
    return caught.value


def causes_in(code):
    """Return a module's texts but for the errors in the settings, which are for a terminal."""
    nodes = list(ast.walk(ast.parse(code)))
    refused = set(re.findall(r"\b_[A-Z_]+", " ".join(re.findall(r"Refusal\(.*", code))))
    in_settings = [
        each.value for each in nodes if isinstance(each, ast.Assign) and ast.unparse(each.targets[0]) in refused
    ]
    calls = (each for each in nodes if isinstance(each, ast.Call) and each not in in_settings)
    return [ast.unparse(call) for call in calls if getattr(call.func, "id", "") == "Text"]


def test_every_type_of_source_is_held_to_this_contract():
    assert {each.type for each in SETUPS} == set(TYPES)


def test_no_cause_is_worded_with_backticks_which_chat_would_show():
    folder = Path(base.__file__).parent
    files = [each for each in (*folder.rglob("*.py"), *folder.glob("../clients/*.py")) if each.parent.name != "git"]
    texts = [each for file in files for each in causes_in(file.read_text(encoding="utf-8"))]
    assert texts
    assert [each for each in texts if "`" in each] == []


@every_source()
def test_everything_is_read_however_many_pages_it_fills(setup):
    setup.add_work(setup.many)
    reading = setup.read()
    assert len({each.id for each in hers(setup, reading)}) == len(hers(setup, reading)) == setup.many
    assert reading.gap is None


@every_source()
def test_evidence_says_where_and_when_it_is_from_and_keeps_its_id(setup):
    setup.add_work(2)
    first, again = setup.read().evidence, setup.read(now=NOW + timedelta(hours=1)).evidence
    assert {each.id for each in first} == {each.id for each in again} != set()
    for each in first:
        assert (each.source, each.fetched_at) == ("work", NOW)
        assert all((each.title, each.label, each.ref))
        assert all(time.tzinfo for time in (each.occurred_at, each.finished_at, each.touched_at) if time)
        assert each.url is None or each.url.startswith(("https://", "http://"))
        assert TOKEN not in repr(each)


@every_source()
def test_an_empty_week_is_complete_and_tells_an_idle_person_from_an_unknown_one(setup):
    reading = setup.read()
    assert (hers(setup, reading), reading.gap) == ([], None)
    assert setup.ann in reading.known_accounts
    assert Account(setup.ann.service, "nobody", setup.ann.host) not in reading.known_accounts


@every_source()
def test_a_missing_resource_is_not_an_empty_week(setup):
    setup.remove()
    assert failure(setup).state is SourceState.NOT_FOUND


@every_source(Trait.DAMAGE)
def test_malformed_data_is_not_an_empty_week(setup):
    setup.add_work(1)
    setup.damage()
    assert failure(setup).state is SourceState.UNAVAILABLE


@every_source(Trait.TOKEN)
def test_a_refused_token_is_named_as_the_cause_and_not_tried_again(setup):
    setup.revoke()
    error = failure(setup)
    assert error.state is SourceState.UNAVAILABLE
    assert any(word in error.cause.en.lower() for word in ("token", "secret"))
    asked = [(each.path, str(each.query), each.body) for each in setup.service.requests]
    assert len(asked) == len(set(asked))


@every_source(Trait.NETWORK)
@pytest.mark.parametrize("fault", [None, Reply(503), DROP], ids=["rate limit", "outage", "dropped connection"])
def test_a_passing_fault_costs_nothing(setup, fault):
    setup.add_work(2)
    setup.service.fail(fault or setup.service.limited(1), times=1)
    reading = setup.read()
    assert (len(hers(setup, reading)), reading.gap) == (2, None)


@every_source(Trait.NETWORK)
def test_a_rate_limit_that_outlasts_the_deadline_is_reported_without_waiting(setup):
    setup.service.fail(setup.service.limited(3000))
    error = failure(setup)
    assert error.state is SourceState.UNAVAILABLE
    assert "limit" in error.cause.en


@every_source(Trait.NETWORK)
def test_a_service_that_never_answers_is_given_up_at_the_deadline(setup):
    setup.service.fail(HANG)
    error = failure(setup, timeout=0.1)
    assert error.state is SourceState.UNAVAILABLE
    assert "timeout" in error.cause.en


@every_source(Trait.NETWORK)
def test_an_error_page_that_echoes_the_token_is_not_quoted(setup):
    setup.service.fail(Reply(500, {"message": f"cannot serve {TOKEN}"}))
    assert failure(setup).state is SourceState.UNAVAILABLE
