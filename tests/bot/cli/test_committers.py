"""Who is one person among a repository's authors."""

from datetime import UTC, datetime

import pytest

from bot.cli.init.committers import committers
from pipeline.sources.git import Author

HIDDEN = "users.noreply.github.com"


def people(*authors, own=""):
    """Return each person's addresses, and those that are only guessed. Earlier authors have more commits."""
    given = [each.removesuffix(">").split(" <") for each in authors]
    made = [Author(name, tuple(emails.split()), datetime.now(UTC), 99 - n) for n, (name, emails) in enumerate(given)]
    return [(each.emails, each.guessed) for each in committers(made, own)]


@pytest.mark.parametrize(
    "other",
    [
        "Ann Li <ann@home.example>",
        "LI, Ann <ann@home.example>",
        "annli <ann@home.example>",
        f"sparrow <12+ann-li@{HIDDEN}>",
        "Ann Li <annli@acme.example>",
    ],
)
def test_another_address_or_spelling_is_the_same_person_and_only_a_guess(other):
    assert people("Ann Li <ann.li@acme.example>", other) == [(["ann.li@acme.example"], [other.split("<")[1][:-1]])]


@pytest.mark.parametrize(
    "authors",
    [
        ("Wei Zhang <wei@acme.example>", "Wei Zhang <wzhang@acme.example>", "Wei Zhang <w@home.example>"),
        ("张伟 <a1@acme.example>", "张玮 <b2@home.example>"),
        ("Alex <ak@acme.example>", "Alex <am@home.example>"),
        ("root <root@one.example>", "root <root@other.example>"),
        ("Ann Li <ann@acme.example>", "Ann Novak <ann@home.example>"),
    ],
)
def test_people_who_only_resemble_each_other_stay_apart(authors):
    assert len(people(*authors)) == len(authors)


def test_a_chinese_name_is_its_pinyin():
    assert people("Zhang San <zs@acme.example>", "张三 <1@home.example>") == [(["zs@acme.example"], ["1@home.example"])]


def test_shared_addresses_join_authors_across_repositories_for_certain():
    found = people("A <a@one.example>", "B <b@two.example>", "C <b@two.example A@one.example>")
    assert found == [(["a@one.example", "b@two.example"], [])]


def test_the_main_address_is_the_users_own_or_else_the_companys():
    authors = (f"Ann Li <1+al@{HIDDEN}>", "Ann Li <a@home.example>", "Ann Li <a@acme.example>", "Bo <b@acme.example>")
    assert people(*authors)[0][0] == ["a@acme.example"]
    assert people(*authors, own="a@home.example")[0][0] == ["a@home.example"]
