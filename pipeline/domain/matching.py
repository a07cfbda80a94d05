"""Which accounts are whose. What a service proves is taken; the rest is only proposed, for someone to confirm."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache

from pipeline.domain.evidence import EvidenceKind, Role, Snapshot
from pipeline.domain.people import EMAIL, Account, Person
from pipeline.language.text import HAN

_NO_REPLY = re.compile(r"(?:\d+[+-])?([^@]+)@(?:users\.)?noreply\..+")
_GITHUB_NO_REPLY = "@users.noreply.github.com"
_SHORTEST_LOGIN = 3
_ANYONES = ("admin", "root", "dev", "git", "info", "mail")


class MatchReason(StrEnum):
    """From the strongest to the weakest. These names are stored."""

    COMMITS = "commits"
    LOGIN = "login"
    NAME = "name"
    PINYIN = "pinyin"


@dataclass(frozen=True)
class Proposal:
    person: str
    account: Account
    shown_as: str
    """The name that the service gives the account."""
    reason: MatchReason


def with_matched_accounts(person: Person, names: Iterable[Account], snapshots: Sequence[Snapshot]) -> Person:
    """With the names that are theirs alone, and the logins that a service shows beside one of their addresses."""
    addresses = [account for account in person.accounts if account.service == EMAIL]
    logins = {
        account
        for snapshot in snapshots
        for evidence in snapshot.involving(addresses)
        for actor in evidence.actors
        if not person.accounts.isdisjoint(actor.accounts)
        for account in actor.accounts
        if account.host
    }
    person = replace(person, accounts=person.accounts | logins | frozenset(names))
    return replace(person, accounts=person.accounts | _hidden_addresses(person, snapshots))


def _hidden_addresses(person: Person, snapshots: Sequence[Snapshot]) -> set[Account]:
    """GitHub signs the commits of someone who hides their address with “ID+LOGIN@users.noreply.github.com”."""
    logins = {each.name for each in person.accounts if each.service == "github" and each.host in ("", "github.com")}
    if not logins:
        return set()
    return {
        account
        for snapshot in snapshots
        for account in snapshot.known_accounts
        if account.name.endswith(_GITHUB_NO_REPLY)
        and account.name.removesuffix(_GITHUB_NO_REPLY).rpartition("+")[2] in logins
    }


def is_same_name(one: str, other: str) -> bool:
    """Whether they differ only in case, punctuation or the order of their parts, or one is the other in pinyin."""
    in_pinyin = one.isascii() != other.isascii()
    return not _name_keys(one, in_pinyin=in_pinyin).isdisjoint(_name_keys(other, in_pinyin=in_pinyin))


@lru_cache(maxsize=8192)
def _name_keys(name: str, *, in_pinyin: bool) -> frozenset[str]:
    return frozenset(filter(None, _in_pinyin(name) if in_pinyin else _spellings(name)))


@dataclass
class _UnknownAccount:
    """An account that is nobody's yet, with all that was seen of it."""

    name: str
    logins: set[str] = field(default_factory=set)
    commit_addresses: set[Account] = field(default_factory=set)


def propose(people: Sequence[Person], snapshots: Sequence[Snapshot]) -> list[Proposal]:
    """An account that fits two people is not proposed, and neither are two logins on one site for one person."""
    indexes = {reason: _index(people, keys) for reason, (keys, _) in _CLUES.items()}
    by_id = {person.id: person for person in people}
    found: dict[tuple[str, str, str], list[Proposal]] = defaultdict(list)
    for account, stranger in _strangers(people, snapshots).items():
        for reason, (_, clues) in _CLUES.items():
            fitting = {person for clue in clues(stranger) for person in indexes[reason].get(clue, ())}
            if len(fitting) == 1 and not _has_one(by_id[person := min(fitting)], account):
                site = account.name if account.service == EMAIL else account.host
                found[person, account.service, site].append(Proposal(person, account, stranger.name, reason))
            if fitting:
                break
    return [best for _, rivals in sorted(found.items()) if (best := _strongest(rivals))]


def _strongest(rivals: list[Proposal]) -> Proposal | None:
    first, *others = sorted(rivals, key=lambda each: list(MatchReason).index(each.reason))
    return None if others and others[0].reason is first.reason else first


def _has_one(person: Person, account: Account) -> bool:
    """People have several addresses, but one login on a site."""
    same_site = (each.service == account.service and each.host in ("", account.host) for each in person.accounts)
    return account.service != EMAIL and any(same_site)


def _strangers(people: Sequence[Person], snapshots: Sequence[Snapshot]) -> dict[Account, _UnknownAccount]:
    owned = {account for person in people for account in person.accounts}
    evidence = [each for snapshot in snapshots for each in snapshot.evidence]
    commits = {each.ref: each for each in evidence if each.kind == EvidenceKind.COMMIT}
    found: dict[Account, _UnknownAccount] = {}
    for each in evidence:
        for actor in each.actors:
            logins = [account for account in actor.accounts if account.is_login]
            addresses = [account for account in actor.accounts if account.service == EMAIL]
            # The one that names its host is the most exact.
            account = next(iter(sorted(logins, key=lambda account: not account.host) or addresses), None)
            if account is None or actor.bot or not owned.isdisjoint(actor.accounts):
                continue
            stranger = found.setdefault(account, _UnknownAccount(actor.name))
            stranger.logins.update(_login_in(account) for account in logins or addresses)
            if actor.role is Role.AUTHOR:
                writers = (writer for sha in each.commits if sha in commits for writer in commits[sha].actors)
                stranger.commit_addresses.update(
                    address for writer in writers if writer.role is Role.AUTHOR for address in writer.accounts
                )
    return found


def _index(people: Sequence[Person], keys: Callable[[Person], Iterable[str]]) -> Mapping[str, set[str]]:
    index = defaultdict(set)
    for person in people:
        for key in filter(None, keys(person)):
            index[key].add(person.id)
    return index


def _login_in(account: Account) -> str:
    hidden = _NO_REPLY.fullmatch(account.name)
    login = _squeezed(hidden[1] if hidden else account.name.partition("@")[0])
    return login if len(login) >= _SHORTEST_LOGIN and login not in _ANYONES else ""


def _squeezed(name: str) -> str:
    return re.sub(r"[\W_]+", "", Account.called(name).name)


def _spellings(name: str) -> Iterator[str]:
    """“Ann Li” and “Li, Ann” are one name."""
    words = re.findall(r"[^\W_]+", Account.called(re.sub(r"[(（].*", "", name)).name)
    yield from ("".join(words), "".join(words[1:] + words[:1]))


def _in_pinyin(name: str) -> Iterator[str]:
    """With the family name first and last, in each of its readings: 曾 is Zeng, not Ceng."""
    if not re.fullmatch(f"[{HAN}]{{2,4}}", name):
        yield from _spellings(name)
        return
    from pypinyin import Style, lazy_pinyin, pinyin

    given = "".join(lazy_pinyin(name[1:]))
    for family in pinyin(name[0], style=Style.NORMAL, heteronym=True)[0]:
        yield from (family + given, given + family)


def _names(person: Person) -> tuple[str, ...]:
    return person.name, *person.aliases


_CLUES: dict[MatchReason, tuple[Callable[[Person], Iterable[str]], Callable[[_UnknownAccount], Iterable[str]]]] = {
    MatchReason.COMMITS: (
        lambda person: person.names_on(EMAIL),
        lambda stranger: (address.name for address in stranger.commit_addresses),
    ),
    MatchReason.LOGIN: (
        lambda person: (_login_in(each) for each in person.accounts if each.is_login or each.service == EMAIL),
        lambda stranger: stranger.logins,
    ),
    MatchReason.NAME: (
        lambda person: (spelling for name in _names(person) for spelling in _spellings(name)),
        lambda stranger: (*_spellings(stranger.name), *stranger.logins),
    ),
    MatchReason.PINYIN: (
        lambda person: (spelling for name in _names(person) for spelling in _in_pinyin(name)),
        lambda stranger: (*_in_pinyin(stranger.name), *(re.sub(r"\d+$", "", each) for each in stranger.logins)),
    ),
}
"""For each reason: the keys of a person, and those of an account."""
