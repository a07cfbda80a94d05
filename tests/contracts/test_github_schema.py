"""The GraphQL queries, and the fake that answers them, against the schema that GitHub publishes."""

import shutil
from pathlib import Path

import pytest
from graphql import build_schema, parse, validate

from pipeline.sources.github import queries
from tests.fakes.sources.github_schema import SCHEMA

pytestmark = pytest.mark.service

LISTS = [queries.OPEN_PULLS, queries.CLOSED_PULLS, queries.ASSIGNED_ISSUES, queries.CHANGED_ISSUES, queries.RELEASES]
QUERIES = [
    *(queries.PULLS, queries.DETAILS, queries.CHECKS, queries.BLOCKERS),
    *(queries.issues(lacking) for lacking in ((), queries.NEWER_FIELDS)),
    *(queries.organisation(lacking) for lacking in ((), queries.SUMMARIES)),
    queries.repositories(2, ()),
    *(queries.pages(each) for each in (LISTS, LISTS[:2])),
]


@pytest.fixture(scope="module")
def published():
    """@octokit/graphql-schema, which `.ci/run` installs beside `emulate`."""
    emulate = shutil.which("emulate")
    assert emulate, "emulate must be on PATH"
    file = Path(emulate).parent.parent / "lib/node_modules/@octokit/graphql-schema/schema.graphql"
    return build_schema(file.read_text(encoding="utf-8"), assume_valid=True)


def test_every_query_is_valid(published):
    assert [error.message for query in QUERIES for error in validate(published, parse(query))] == []
    assert validate(published, parse(queries.CHECKS.replace("state", "status")))


def test_the_fake_has_nothing_that_github_lacks(published):
    def signatures(kind):
        fields = getattr(kind, "fields", {}).items()
        arguments = {
            (name, key, str(it.type)) for name, each in fields for key, it in getattr(each, "args", {}).items()
        }
        return {(name, str(each.type)) for name, each in fields} | arguments | set(getattr(kind, "values", ()))

    ours = {name: kind for name, kind in build_schema(SCHEMA).type_map.items() if not name.startswith("__")}
    extra = {name: signatures(kind) - signatures(published.type_map[name]) for name, kind in ours.items()}
    assert {name: each for name, each in extra.items() if each} == {}
