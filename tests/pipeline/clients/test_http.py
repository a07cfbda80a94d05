import gzip
import logging
from email.utils import formatdate
from time import time

import pytest
import stamina
from pydantic import TypeAdapter, ValidationError

from pipeline.clients.errors import SourceError
from pipeline.clients.http import Http, HttpError, Problem
from pipeline.clients.policy import ATTEMPTS
from pipeline.domain.config import VariableName
from pipeline.domain.links import SiteUrl, web_url
from pipeline.sources.base import secret
from tests.fakes.service import DROP, TOKEN, Reply, Service, route


class Numbers(Service):
    @route("GET", "/api/numbers", "page", "size")
    def numbers(self, request):
        return self.linked_page(request, range(7), size="size", most=3)


@pytest.fixture
def service():
    with Numbers() as started:
        yield started


def read(service, **options):
    with Http(f"{service.url}/api", **{"timeout": 60, "headers": {"Private-Token": TOKEN}, **options}) as http:
        return list(http.each(int, "numbers", {"size": 100}, about="the numbers"))


def failure(service, **options):
    with pytest.raises(HttpError) as caught:
        read(service, **options)
    return caught.value


def test_a_short_page_is_not_taken_for_the_last(service):
    assert read(service) == list(range(7))


def test_a_link_to_another_host_is_followed_on_the_configured_one(service):
    with Numbers() as other:
        service.fail(Reply(200, [9], {"Link": f'<{other.url}/x?page=3>; rel="next"'}), times=1)
        assert read(service) == [9, 6]
        assert other.requests == []


def test_a_redirect_is_followed_only_on_the_same_server(service):
    service.fail(Reply(301, headers={"Location": "/api/numbers?page=3&size=3"}), times=1)
    assert read(service) == [6]
    with Numbers() as other:
        service.fail(Reply(302, headers={"Location": f"{other.url}/api/numbers"}))
        assert failure(service).problem is Problem.MOVED
        assert other.requests == []


def test_a_repeated_cursor_ends_the_read(service):
    service.fail(Reply(200, [1], {"Link": '</api/numbers?page=2>; rel="next"'}))
    assert failure(service).problem is Problem.MALFORMED
    assert len(service.requests) == 2


def test_too_many_pages_are_reported_after_those_that_were_read(service):
    found = []
    with Http(f"{service.url}/api", timeout=60, most_pages=2) as http, pytest.raises(HttpError, match="2 pages"):
        found.extend(http.each(int, "numbers"))
    assert found == list(range(6))


@pytest.mark.parametrize(
    ("reply", "problem", "requests"),
    [
        (Reply(400), Problem.REFUSED, 1),
        (Reply(401), Problem.BAD_TOKEN, 1),
        (Reply(403), Problem.FORBIDDEN, 1),
        (Reply(404), Problem.NOT_FOUND, 1),
        (Reply(200, {"not": "a list"}), Problem.MALFORMED, 1),
        (Reply(200, b"plain", {"Content-Encoding": "gzip"}), Problem.MALFORMED, 1),
        (Reply(302, headers={"Location": "/api/numbers"}), Problem.MOVED, 4),
        (Reply(429, headers={"Retry-After": "61"}), Problem.LIMITED, 1),
        (Reply(429, headers={"Retry-After": "soon"}), Problem.LIMITED, ATTEMPTS),
        (Reply(502), Problem.DOWN, ATTEMPTS),
        (DROP, Problem.UNREACHABLE, ATTEMPTS),
    ],
)
def test_only_what_may_pass_in_time_is_tried_again(service, reply, problem, requests):
    service.fail(reply)
    assert (failure(service).problem, len(service.requests)) == (problem, requests)


@pytest.mark.parametrize(
    "headers",
    [
        lambda: {"Retry-After": "40"},
        lambda: {"Retry-After": formatdate(time() + 40, usegmt=True)},
        lambda: {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time()) + 40)},
    ],
)
def test_the_wait_that_a_service_asks_for_is_kept_and_logged_without_the_request(service, headers, monkeypatch, caplog):
    waits = []
    monkeypatch.setattr("tenacity.nap.time.sleep", waits.append)
    caplog.set_level(logging.INFO, "pipeline")
    service.fail(Reply(403, headers=headers()), times=1)
    with stamina.set_testing(False):
        assert read(service) == list(range(7))
    assert waits == [pytest.approx(40, abs=5)]
    assert [record.getMessage()[:25] for record in caplog.records] == ["Asking 127.0.0.1 again in"]


def test_a_problem_that_only_the_body_tells_is_treated_like_any_other(service):
    service.fail(Reply(200, {"error": "slow down"}), times=2)
    assert read(service, judge=lambda reply: Problem.LIMITED if b"slow" in reply.content else None) == list(range(7))


def test_the_size_limit_counts_what_a_compressed_reply_unpacks_to(service):
    service.fail(Reply(200, gzip.compress(b"[1" + b" " * 5000 + b"]"), {"Content-Encoding": "gzip"}))
    assert read(service) == [1]
    assert failure(service, most_bytes=4000).problem is Problem.TOO_LARGE


@pytest.mark.parametrize("value", ["", " ", "two words", "令牌", "line\nbreak"])
def test_a_variable_that_holds_no_token_is_named(value):
    with pytest.raises(SourceError, match="API_TOKEN"):
        secret({"API_TOKEN": value}, "API_TOKEN")


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        (VariableName, "ghp_" + "aB3" * 12),
        (VariableName, "glpat-abc"),
        (SiteUrl, "example.com"),
        (SiteUrl, "https://ann:pw@example.com"),
        (SiteUrl, "https://example.com/?token=1"),
        (SiteUrl, "https://example.com:port"),
    ],
)
def test_a_setting_that_may_hold_a_secret_or_cannot_work_is_refused(setting, value):
    with pytest.raises(ValidationError):
        TypeAdapter(setting).validate_python(value)


def test_only_web_addresses_become_links():
    given = ["https://example.com/a?b#c", "javascript:alert(1)", "https://a b", "http://[", "", None]
    assert [web_url(each) for each in given] == [given[0], None, None, None, None, None]
