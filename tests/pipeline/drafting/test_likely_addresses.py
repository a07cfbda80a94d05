import pytest

from pipeline.domain.evidence import Actor, EvidenceKind, Role, Snapshot, SourceState, SourceStatus
from pipeline.domain.matching import with_matched_accounts
from pipeline.domain.people import Account, Person
from pipeline.drafting.likely_addresses import likely_addresses
from tests.samples import commit

STATUS = SourceStatus("code", SourceState.OK)
HOME = Account.email("owl@home.example")


def person(name, login="e1"):
    return Person(login, name, "UTC", "en", frozenset({Account.email(f"{login}@example.com")}))


def written_by(author):
    name, _, address = author.removesuffix(">").partition(" <")
    return commit(f"Work of {author}", actors=(Actor(Role.AUTHOR, name, (Account.email(address),)),))


def is_asked(someone, author, *, busy=(), teammates=(), others=()):
    evidence = (written_by(author), *(written_by(f"{each.name} <{each.id}@example.com>") for each in busy))
    snapshot = Snapshot(STATUS, evidence, frozenset(each.actors[0].accounts[0] for each in evidence))
    return bool(likely_addresses(someone, [snapshot], lambda _: False, lambda: teammates, lambda: others))


@pytest.mark.parametrize(
    ("name", "author", "expected"),
    [
        ("Ann Li", "LI, Ann <x@home.example>", True),
        ("Ann Li", "A. Li <x@home.example>", True),
        ("Ann Li", "Ann <x@home.example>", True),
        ("Ann Li", "x <annli1990@home.example>", True),
        ("Ann Li", "Ann Novak <ann.li@old.example>", True),
        ("Ann Li (Payments)", "ali <9+ali@users.noreply.github.com>", True),
        ("José García", "Jose Garcia <x@home.example>", True),
        ("张三丰", "zhangsf <1@qq.example>", True),
        ("张三丰", "sanfeng <1@qq.example>", True),
        ("张三丰", "三丰 <1@qq.example>", True),
        ("张三丰 Sam", "zhangsanfeng <1@qq.example>", True),
        ("Sam Zhang (张三丰)", "张三丰 <1@qq.example>", True),
        ("Ann Li", "Ann Smith <ann@other.example>", False),
        ("Ann Li", "Anna Li <anna@other.example>", False),
        ("Ann Li", "owl <owl@home.example>", False),
        ("Ann Li", "root <root@build.local>", False),
        ("张三丰", "张三 <1@qq.example>", False),
    ],
)
def test_what_is_likely_for_someone_who_also_commits_under_their_own_address(name, author, expected):
    assert is_asked(person(name), author, busy=[person(name)]) is expected


def test_a_handle_is_likely_only_for_the_one_member_whom_the_repository_does_not_know():
    ann, bo, author = person("Ann Li"), person("Bo Chen", "e2"), "owl <owl@home.example>"
    assert is_asked(ann, author, busy=[bo], teammates=[bo])
    assert not is_asked(ann, author, teammates=[bo])
    assert not is_asked(ann, "owl <owl@example.com>", busy=[bo], teammates=[bo])
    assert not is_asked(ann, "root <root@build.local>", busy=[bo], teammates=[bo])
    assert not is_asked(ann, "cypark <c@home.example>", others=["Cy Park"])


def test_an_address_that_fits_a_teammate_better_or_many_alike_is_not_likely():
    toms = [person(f"Tom {name}", name) for name in ("Reed", "Baker", "Hall")]
    assert is_asked(toms[0], "tom <t@home.example>", teammates=toms[1:2])
    assert not is_asked(toms[0], "tom <t@home.example>", teammates=toms[1:])
    assert not is_asked(toms[0], "tom <tombaker@home.example>", teammates=toms[1:2])


def test_an_address_that_the_forge_ties_to_a_persons_login_is_theirs_unless_it_is_someones():
    ann = person("Ann Li")
    tied = Actor(Role.AUTHOR, "owl", (*Account.at("github", "owl", "github.com"), *ann.accounts, HOME))
    forge = Snapshot(STATUS, (commit("Add retries", kind=EvidenceKind.PULL_REQUEST, actors=(tied,)),))
    assert HOME in with_matched_accounts(ann, [], [forge]).accounts
    assert HOME not in with_matched_accounts(ann, [], [forge], lambda _: True).accounts


def test_someone_whom_the_repositories_do_not_know_is_not_offered_a_crowd_of_handles():
    evidence = tuple(written_by(f"{each} <{each}@home.example>") for each in ("owl", "fox", "elk", "yak"))
    assert likely_addresses(person("Ann Li"), [Snapshot(STATUS, evidence)], lambda _: False, list, list) == []
