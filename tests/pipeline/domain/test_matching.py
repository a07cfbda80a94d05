from dataclasses import replace

import pytest

from pipeline.domain.evidence import Actor, EvidenceKind, Role, Snapshot, SourceState, SourceStatus
from pipeline.domain.matching import MatchReason, propose, with_matched_accounts
from pipeline.domain.people import Account, Person
from tests.samples import ANN, commit

HOST = "git.example.com"


def person(name, *accounts):
    return Person(name, name, "UTC", "en", frozenset(accounts))


def seen(login, name, *more, bot=False, **facts):
    actor = Actor(Role.AUTHOR, name, (*Account.at("gitlab", login, HOST), *more), bot)
    return commit(f"Work of {login}", kind=EvidenceKind.PULL_REQUEST, actors=(actor,), **facts)


def snapshot(*evidence):
    return Snapshot(SourceStatus("forge", SourceState.OK), evidence)


def proposed(people, *evidence):
    return [(each.person, each.account.name, each.reason) for each in propose(people, [snapshot(*evidence)])]


@pytest.mark.parametrize(
    ("someone", "login", "shown_as", "reason"),
    [
        (person("Bo", Account.email("bo.chen@example.com")), "bochen", "x", MatchReason.LOGIN),
        (person("Bo", Account.email("7+wizard@users.noreply.github.com")), "wizard", "x", MatchReason.LOGIN),
        (person("Bo", Account.of("github", "wizard")), "Wizard", "x", MatchReason.LOGIN),
        (person("Bo Chen"), "u1042", "CHEN, Bo (Payments)", MatchReason.NAME),
        (person("张三丰"), "u1042", "张三丰", MatchReason.NAME),
        (person("张三丰"), "zhangsanfeng01", "x", MatchReason.PINYIN),
        (person("曾小明"), "u1042", "Xiaoming Zeng", MatchReason.PINYIN),
        (person("Wei Zhang"), "u1042", "张伟", MatchReason.PINYIN),
    ],
)
def test_an_account_is_proposed_with_its_reason(someone, login, shown_as, reason):
    assert proposed([someone, person("张三"), ANN], seen(login, shown_as)) == [(someone.id, login.lower(), reason)]


def test_a_pull_request_of_someones_commits_outranks_a_name():
    work = commit("feat: add retries")
    assert proposed([ANN, person("Bo")], work, seen("u7", "Bo", commits=(work.ref,))) == [
        ("ann", "u7", MatchReason.COMMITS)
    ]


def test_another_address_under_the_same_name_is_proposed():
    at_home = commit("feat: add retries", actors=(Actor(Role.AUTHOR, "Ann Li", (Account.email("me@home.example"),)),))
    assert proposed([ANN], at_home) == [("ann", "me@home.example", MatchReason.NAME)]


@pytest.mark.parametrize(
    ("people", "evidence"),
    [
        ([person("张伟"), person("章威")], [seen("zhangwei", "x")]),
        ([person("张伟")], [seen("zhangwei1", "x"), seen("zhangwei2", "x")]),
        ([ANN], [seen("ann", "Ann Li", bot=True)]),
        ([ANN, person("Bo", Account.of("gitlab", "ann"))], [seen("ann", "Ann Li")]),
        ([replace(ANN, accounts=frozenset({Account.of("gitlab", "annli")}))], [seen("ann2", "Ann Li")]),
        ([person("Bo", Account.email("admin@example.com"))], [seen("admin", "x")]),
    ],
)
def test_nothing_is_proposed_where_there_is_doubt_or_an_owner(people, evidence):
    assert proposed(people, *evidence) == []


def test_a_login_shown_beside_a_persons_address_is_theirs_on_that_host_alone():
    known = with_matched_accounts(ANN, [], [snapshot(seen("u7", "Ann", *ANN.accounts), seen("u8", "Ann"))])
    assert known.accounts - ANN.accounts == {Account("gitlab", "u7", HOST)}
