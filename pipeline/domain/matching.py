"""Matches accounts to people. A match that a service proves is used at once, and any other is proposed to a person."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache

from pipeline.domain.evidence import EvidenceKind, Role, Snapshot
from pipeline.domain.no_reply import NoReply
from pipeline.domain.people import EMAIL, Account, Person
from pipeline.language.text import HAN

_FROM_A_FORGE = (EvidenceKind.PULL_REQUEST, EvidenceKind.REVIEW)
_SHORTEST_LOGIN = 3
_GENERIC_LOGINS = ("admin", "root", "dev", "git", "info", "mail")


class MatchReason(StrEnum):
    """Why an account seems to be a person's, from the strongest reason to the weakest. These names are stored."""

    COMMITS = "commits"
    """The account's pull requests hold commits that were written under the person's address."""
    LOGIN = "login"
    NAME = "name"
    PINYIN = "pinyin"
    DISPUTED = "disputed"
    """The person claims it, and so does someone else."""


@dataclass(frozen=True)
class ExampleCommit:
    """The commit that a person is shown when they are asked whether an address is theirs. It is stored."""

    source: str
    title: str
    label: str
    url: str | None


@dataclass(frozen=True)
class Proposal:
    """A guess that an account belongs to a person, for someone to confirm."""

    person: str
    account: Account
    shown_as: str
    """The name that the service gives the account."""
    reason: MatchReason


def with_matched_accounts(
    person: Person,
    names: Iterable[Account],
    snapshots: Sequence[Snapshot],
    has_owner: Callable[[Account], bool] = lambda _: False,
) -> Person:
    """Return the person with more accounts: `names`, and those that the snapshots prove to be theirs.

    `names` are the names that no other person has. A login is proved when a service shows it beside one of the person's
    addresses. An address is proved when a forge ties it to their login, unless it `has_owner`.
    """
    logins: set[Account] = set()
    addresses: set[Account] = set()
    for snapshot in snapshots:
        for evidence in snapshot.involving(each for each in person.accounts if each.service == EMAIL or each.is_login):
            for actor in evidence.actors:
                hosted = {account for account in actor.accounts if account.host}
                if hosted and not person.accounts.isdisjoint(actor.accounts):
                    logins |= hosted
                    addresses.update(actor.accounts if evidence.kind in _FROM_A_FORGE else ())
    tied = {each for each in addresses - person.accounts if each.service == EMAIL and not has_owner(each)}
    person = replace(person, accounts=person.accounts | logins | tied | frozenset(names))
    return replace(person, accounts=person.accounts | _hidden_addresses(person, snapshots))


def _hidden_addresses(person: Person, snapshots: Sequence[Snapshot]) -> set[Account]:
    """Return the no-reply addresses in the snapshots that hold one of the person's logins, or its number."""
    own = [each for each in person.accounts if each.is_login or NoReply.parse(each.name)]
    hidden = {pair for snapshot in snapshots for pair in snapshot.no_reply_addresses} if own else ()
    return {address for address, parts in hidden if any(map(parts.belongs_with, own))}


def suggests_login_of(person: Person, address: Account) -> bool:
    """Return whether this is a no-reply address whose login is like a login or an address of the person's."""
    parts = NoReply.parse(address.name)
    if parts is None:
        return False
    is_listed = any(each.is_login and each.name == parts.login for each in person.accounts)
    return is_listed or login_in(address) in filter(None, logins_of(person))


def unclaimed_addresses(people: Sequence[Person], snapshots: Sequence[Snapshot]) -> list[str]:
    """Return the no-reply addresses with work in the snapshots that are nobody's, and are proposed to nobody."""
    proposed = {each.account for each in propose(people, snapshots)}
    unknown = _unknown_accounts(people, snapshots).keys() - proposed
    return sorted(each.name for each in unknown if each.service == EMAIL and NoReply.parse(each.name))


def is_same_name(one: str, other: str) -> bool:
    """Return whether two names differ only in case, punctuation or word order, or one is the other in pinyin."""
    in_pinyin = one.isascii() != other.isascii()
    return not name_keys(one, in_pinyin=in_pinyin).isdisjoint(name_keys(other, in_pinyin=in_pinyin))


@lru_cache(maxsize=8192)
def name_keys(name: str, *, in_pinyin: bool) -> frozenset[str]:
    """Return the ways to write a whole name as one word."""
    return frozenset(filter(None, _in_pinyin(name) if in_pinyin else _spellings(name)))


@dataclass
class _UnknownAccount:
    """An account that is nobody's yet, with all that was seen of it."""

    name: str
    logins: set[str] = field(default_factory=set)
    commit_addresses: set[Account] = field(default_factory=set)


def propose(people: Sequence[Person], snapshots: Sequence[Snapshot]) -> list[Proposal]:
    """Return a likely owner for each account in the snapshots that belongs to nobody yet.

    An account that fits two people is not proposed, and neither are two logins on one site for one person.
    """
    indexes = {reason: _index(people, keys) for reason, (keys, _) in _MATCH_KEYS.items()}
    by_id = {person.id: person for person in people}
    found: dict[tuple[str, str, str], list[Proposal]] = defaultdict(list)
    for account, unknown in _unknown_accounts(people, snapshots).items():
        for reason, (_, keys_of) in _MATCH_KEYS.items():
            fitting = {person for key in keys_of(unknown) for person in indexes[reason].get(key, ())}
            if len(fitting) == 1 and not _has_login_on_site(by_id[person := min(fitting)], account):
                site = account.name if account.service == EMAIL else account.host
                found[person, account.service, site].append(Proposal(person, account, unknown.name, reason))
            if fitting:
                break
    return [best for _, candidates in sorted(found.items()) if (best := _strongest(candidates))]


def _strongest(candidates: list[Proposal]) -> Proposal | None:
    """Return the proposal with the strongest reason, or None if two tie."""
    first, *others = sorted(candidates, key=lambda each: list(MatchReason).index(each.reason))
    return None if others and others[0].reason is first.reason else first


def _has_login_on_site(person: Person, account: Account) -> bool:
    """Return whether the person already has a login on this account's site. Addresses are not limited to one."""
    same_site = (each.service == account.service and each.host in ("", account.host) for each in person.accounts)
    return account.service != EMAIL and any(same_site)


def _unknown_accounts(people: Sequence[Person], snapshots: Sequence[Snapshot]) -> dict[Account, _UnknownAccount]:
    owned = {account for person in people for account in person.accounts}
    evidence = [each for snapshot in snapshots for each in snapshot.evidence]
    commits = {each.ref: each for each in evidence if each.kind == EvidenceKind.COMMIT}
    found: dict[Account, _UnknownAccount] = {}
    for each in evidence:
        for actor in each.actors:
            logins = [account for account in actor.accounts if account.is_login]
            addresses = [account for account in actor.accounts if account.service == EMAIL]
            # Prefer a login that names its host, then any login, then an address.
            account = next(iter(sorted(logins, key=lambda account: not account.host) or addresses), None)
            if account is None or actor.bot or not owned.isdisjoint(actor.accounts):
                continue
            unknown = found.setdefault(account, _UnknownAccount(actor.name))
            unknown.logins.update(login_in(account) for account in logins or addresses)
            if actor.role is Role.AUTHOR:
                writers = (writer for sha in each.commits if sha in commits for writer in commits[sha].actors)
                unknown.commit_addresses.update(
                    address for writer in writers if writer.role is Role.AUTHOR for address in writer.accounts
                )
    return found


def _index(people: Sequence[Person], keys: Callable[[Person], Iterable[str]]) -> Mapping[str, set[str]]:
    index = defaultdict(set)
    for person in people:
        for key in filter(None, keys(person)):
            index[key].add(person.id)
    return index


def login_in(account: Account) -> str:
    """Return the login that an account or address suggests, or "" if it is too short or too generic to match."""
    hidden = NoReply.parse(account.name)
    login = _letters_and_digits(hidden.login if hidden else account.name.partition("@")[0])
    return login if len(login) >= _SHORTEST_LOGIN and login not in _GENERIC_LOGINS else ""


def logins_of(person: Person) -> Iterator[str]:
    """Yield the logins that a person's accounts and addresses suggest."""
    return (login_in(each) for each in person.accounts if each.is_login or each.service == EMAIL)


def _letters_and_digits(name: str) -> str:
    return re.sub(r"[\W_]+", "", Account.called(name).name)


def _spellings(name: str) -> Iterator[str]:
    """Yield the name without spaces, as written and with its first word last, so “Ann Li” meets “Li, Ann”."""
    words = re.findall(r"[^\W_]+", Account.called(re.sub(r"[(（].*", "", name)).name)
    yield from ("".join(words), "".join(words[1:] + words[:1]))


def _in_pinyin(name: str) -> Iterator[str]:
    """Yield a Chinese name in pinyin, with the family name first and last.

    Any other name yields its spellings. Every reading of the family name is given, since the commonest may be
    wrong: 曾 is Zeng, not Ceng.
    """
    if not re.fullmatch(f"[{HAN}]{{2,4}}", name):
        yield from _spellings(name)
        return
    from pypinyin import Style, lazy_pinyin, pinyin

    given = "".join(lazy_pinyin(name[1:]))
    for family in pinyin(name[0], style=Style.NORMAL, heteronym=True)[0]:
        yield from (family + given, given + family)


def login_of(address: str) -> str:
    """Return the login that an address suggests, or "" if it could be anyone's."""
    return login_in(Account.email(address))


def _names(person: Person) -> tuple[str, ...]:
    return person.name, *person.aliases


_MATCH_KEYS: dict[MatchReason, tuple[Callable[[Person], Iterable[str]], Callable[[_UnknownAccount], Iterable[str]]]] = {
    MatchReason.COMMITS: (
        lambda person: person.names_on(EMAIL),
        lambda unknown: (address.name for address in unknown.commit_addresses),
    ),
    MatchReason.LOGIN: (
        logins_of,
        lambda unknown: unknown.logins,
    ),
    MatchReason.NAME: (
        lambda person: (spelling for name in (*_names(person), person.id) for spelling in _spellings(name)),
        lambda unknown: (*_spellings(unknown.name), *unknown.logins),
    ),
    MatchReason.PINYIN: (
        lambda person: (spelling for name in _names(person) for spelling in _in_pinyin(name)),
        lambda unknown: (*_in_pinyin(unknown.name), *(re.sub(r"\d+$", "", each) for each in unknown.logins)),
    ),
}
"""For each reason, two functions: one gives a person's keys, and the other an account's. A shared key is a match."""
