"""Work under a no-reply address is its owner's, or is proposed to them and named in their draft."""

from dataclasses import replace

import pytest

from pipeline.domain.evidence import Actor, EvidenceKind, Role, Snapshot, SourceState, SourceStatus
from pipeline.domain.matching import propose, unclaimed_addresses, with_matched_accounts
from pipeline.domain.people import Account, Person
from pipeline.drafting.inputs import History
from pipeline.drafting.namesakes import unlinked_commits
from tests.samples import commit

FORMS = [
    ("github", "7+{}@users.noreply.github.com"),
    ("github", "{}@users.noreply.github.com"),
    ("github", "7+{}@users.noreply.code.corp.test"),
    ("gitlab", "7-{}@users.noreply.gitlab.com"),
    ("gitlab", "7-{}@users.noreply.code.corp.test"),
    ("gitea", "{}@noreply.code.corp.test"),
    ("gitea", "7+{}@noreply.codeberg.org"),
]
WITHOUT_A_SOURCE = ["7+{}@user.noreply.gitee.com", "7-{}@commits.corp.test"]


def snapshot(address, name="Merlin", role=Role.AUTHOR, kind=EvidenceKind.COMMIT):
    account = Account.email(address)
    work = commit("Add CSV export", actors=(Actor(role, name, (account,)),), kind=kind)
    return Snapshot(SourceStatus("code", SourceState.OK), (work,), frozenset([account]))


def outcome(read, *accounts, more=()):
    ann = with_matched_accounts(Person("ann", "Ann Li", "UTC", "en", frozenset(accounts)), [], [read, *more])
    found = {
        "hers": read.involving(ann.accounts),
        "in her draft": unlinked_commits(ann, read, lambda _: True, History()),
        "proposed": propose([ann], [read]),
        "unclaimed": unclaimed_addresses([ann], [read]),
    }
    return [name for name, value in found.items() if value]


@pytest.mark.parametrize(("service", "form"), FORMS)
def test_a_listed_login_owns_its_address(service, form):
    assert outcome(snapshot(form.format("wizard")), Account.of(service, "Wizard")) == ["hers"]


@pytest.mark.parametrize(("service", "form"), FORMS)
def test_so_does_a_login_that_a_forge_shows_beside_her_address(service, form):
    own, host = Account.email("al@corp.test"), form.partition("noreply.")[2]
    author = Actor(Role.AUTHOR, "W", (*Account.at(service, "wizard", host), own))
    forge = Snapshot(SourceStatus("forge", SourceState.OK), (commit("Add limits", actors=(author,)),))
    assert outcome(snapshot(form.format("wizard")), own, more=[forge]) == ["hers"]


@pytest.mark.parametrize("form", [*(form for _, form in FORMS), *WITHOUT_A_SOURCE])
@pytest.mark.parametrize(
    ("login", "name"), [("wizard", "Li, Ann"), ("annli", "Merlin"), ("ann", "Merlin"), ("a-lee", "Merlin")]
)
def test_her_name_or_a_login_like_her_own_is_proposed_and_named_in_her_draft(form, login, name):
    assert outcome(snapshot(form.format(login), name), Account.email("a.lee@corp.test")) == ["in her draft", "proposed"]


@pytest.mark.parametrize(
    ("listed", "address", "expected"),
    [
        (Account.email("7+old@users.noreply.github.com"), "7+wizard@users.noreply.github.com", ["hers"]),
        (Account.email("7+wizard@users.noreply.github.com"), "wizard@users.noreply.github.com", ["hers"]),
        (Account.email("7+old@users.noreply.github.com"), "7-wizard@users.noreply.gitlab.com", ["unclaimed"]),
        (Account.of("github", "wizard"), "7-wizard@users.noreply.github.com", ["unclaimed"]),
        (Account.of("github", "wizard"), "7-wizard@users.noreply.gitlab.com", ["in her draft", "proposed"]),
        (Account("gitlab", "wizard", "corp.test"), "7-wizard@users.noreply.gitlab.com", ["in her draft", "proposed"]),
        (Account.email("ann@corp.test"), "12345678@qq.com", []),
    ],
)
def test_only_the_same_account_on_the_same_forge_is_proof(listed, address, expected):
    assert outcome(snapshot(address), listed) == expected


@pytest.mark.parametrize(
    ("role", "kind"), [(Role.MERGER, EvidenceKind.PULL_REQUEST), (Role.AUTHOR, EvidenceKind.RELEASE)]
)
def test_a_merge_or_a_tag_is_not_silently_missing_either(role, kind):
    assert outcome(snapshot("7+annli@users.noreply.github.com", "Merlin", role, kind)) == ["in her draft", "proposed"]


def test_a_commit_that_also_names_her_own_address_is_not_said_to_be_left_out():
    own, read = Account.email("al@corp.test"), snapshot("7+annli@users.noreply.github.com")
    [work] = read.evidence
    work = replace(work, actors=(*work.actors, Actor(Role.COAUTHOR, "Ann Li", (own,))))
    assert outcome(replace(read, evidence=(work,)), own) == ["hers", "proposed"]
