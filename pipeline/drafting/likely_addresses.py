"""Finds the Git addresses that are likely a person's, so that they can be asked. A likeness alone credits nothing."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Snapshot
from pipeline.domain.matching import ExampleCommit, is_same_name, login_in, logins_of, name_keys
from pipeline.domain.no_reply import NoReply
from pipeline.domain.people import EMAIL, Account, Person
from pipeline.drafting.lookalikes import CHINESE_NAME, name_words, resembles
from pipeline.drafting.namesakes import commits_by_author
from pipeline.language.text import HAN

_MOST_ALIKE = 2
"""A short form that fits more people than this, such as a common first name, says nothing about any of them."""
_MOST_HANDLES = 3


class Likeness(IntEnum):
    """How well a commit's author fits a person."""

    NONE = 0
    HANDLE = 1
    """The author is a mere handle, and the repositories know no address of the person."""
    FAMILY_NAME = 2
    """They share a family name, as Bob and Robert Miller do, and the person has no other commit."""
    SHORT_FORM = 3
    """A first name, initials, or a familiar form such as 小张."""
    SAME = 4
    """The same name or login, in any spelling or in pinyin."""


@dataclass(frozen=True)
class LikelyAddress:
    account: Account
    shown_as: str
    """The name on its commits."""
    example: ExampleCommit


def likely_addresses(
    person: Person,
    snapshots: Sequence[Snapshot],
    is_settled: Callable[[Account], bool],
    teammates: Callable[[], Sequence[Person]],
    other_names: Callable[[], Collection[str]],
) -> list[LikelyAddress]:
    """Return the addresses with commits in the snapshots that fit this person at least as well as anyone else.

    `is_settled` says that there is nothing to ask about an address. `other_names` gives those of everyone in the
    organisation. It and `teammates` are called only once an address fits, which is rare.
    """
    found: dict[Account, LikelyAddress] = {}
    mine, authors = _Candidate.of(person, snapshots), _authors(snapshots)
    rivals: list[tuple[Person, Mapping[Actor, Likeness]]] | None = None
    for author, likeness in mine.fits(authors).items():
        if not person.accounts.isdisjoint(author.accounts) or any(map(is_settled, author.accounts)):
            continue
        if rivals is None:
            rivals = [(each, _Candidate.of(each, snapshots).fits(authors)) for each in teammates()]
        if _fits_nobody_better(author, likeness, rivals, other_names):
            # The mailmap may give an author several addresses, and any one of them finds all the commits.
            example = max(authors[author], key=lambda each: (each.kind == EvidenceKind.COMMIT, each.occurred_at))
            shown = ExampleCommit(example.source, example.title, example.label, example.url)
            found.setdefault(author.accounts[0], LikelyAddress(author.accounts[0], author.name, shown))
    return [found[account] for account in sorted(found)]


@dataclass(frozen=True)
class _Candidate:
    """A person, with what the repositories know of them."""

    names: tuple[str, ...]
    has_commits: bool
    is_known: bool
    """They have committed at some time."""
    keys: frozenset[str]
    """Their names and logins, as a login would write them."""
    short_forms: frozenset[str]
    family_names: frozenset[str]
    domains: frozenset[str]

    @classmethod
    def of(cls, person: Person, snapshots: Sequence[Snapshot]) -> "_Candidate":
        names = tuple(part for name in (person.name, *person.aliases) for part in _in_each_script(name))
        addresses = [*map(Account.email, person.names_on(EMAIL))]
        commits = (each for snapshot in snapshots for each in snapshot.involving(addresses))
        return cls(
            names,
            has_commits=any(each.kind == EvidenceKind.COMMIT for each in commits),
            is_known=any(not each.known_accounts.isdisjoint(addresses) for each in snapshots),
            keys=frozenset(filter(None, logins_of(person))).union(*map(_whole_forms, names)),
            short_forms=frozenset().union(*map(_short_forms, names)),
            family_names=frozenset().union(*map(_family_names, names)),
            domains=frozenset(_domain(each) for each in addresses if not NoReply.parse(each.name)),
        )

    def fits(self, authors: Iterable[Actor]) -> dict[Actor, Likeness]:
        """Return the authors who are like this person. A faint likeness counts only where there is no better one."""
        found = {author: likeness for author in authors if (likeness := self._likeness(author))}
        least = min(max(found.values(), default=Likeness.NONE), Likeness.SHORT_FORM)
        # Among many handles, nothing points to one, and “all mine” would take colleagues' work.
        if least is Likeness.HANDLE and len(found) > _MOST_HANDLES:
            return {}
        return {author: likeness for author, likeness in found.items() if likeness >= least}

    def _likeness(self, author: Actor) -> Likeness:
        handles, names = _handles(author.name, author.accounts), self.names
        has_full_name = _is_full_name(author.name)
        if any(is_same_name(author.name, name) for name in names):
            return Likeness.SAME
        # Ann Smith <ann@home.example> is not Ann Li <ann@example.com>: a first name yields to a whole one.
        if not handles.isdisjoint(self.keys - self.short_forms):
            return Likeness.SAME
        is_short = not handles.isdisjoint(self.short_forms)
        is_relative = not self.family_names.isdisjoint(_family_names(author.name))
        if is_short and (is_relative or not has_full_name):
            return Likeness.SHORT_FORM
        if (is_relative or not author.name.isascii()) and any(resembles(author.name, name) for name in names):
            return Likeness.SHORT_FORM
        # Another address at the person's own company is a colleague's, unless the name says otherwise.
        if self.has_commits or any(_domain(each) in self.domains for each in author.accounts):
            return Likeness.NONE
        if is_relative:
            return Likeness.FAMILY_NAME
        is_handle = not has_full_name and login_in(Account.email(author.name))
        return Likeness.HANDLE if is_handle and not self.is_known else Likeness.NONE


def _fits_nobody_better(
    author: Actor,
    likeness: Likeness,
    rivals: Sequence[tuple[Person, Mapping[Actor, Likeness]]],
    other_names: Callable[[], Collection[str]],
) -> bool:
    if any(not (each.accounts - each.claimed).isdisjoint(author.accounts) for each, _ in rivals):
        return False
    theirs = [fits.get(author, Likeness.NONE) for _, fits in rivals]
    if likeness is Likeness.SAME:
        return True
    most = _MOST_ALIKE if likeness is Likeness.SHORT_FORM else 1
    if max(theirs, default=Likeness.NONE) > likeness or theirs.count(likeness) >= most:
        return False
    whole = _handles(author.name, author.accounts) | _whole_forms(author.name)
    return whole.isdisjoint(_all_whole_forms(frozenset(other_names())))


def _authors(snapshots: Sequence[Snapshot]) -> dict[Actor, list[Evidence]]:
    """Return the commits of each author who has an address."""
    found: dict[Actor, list[Evidence]] = {}
    for snapshot in snapshots:
        for author, commits in commits_by_author(snapshot).items():
            if author.accounts and all(each.service == EMAIL for each in author.accounts):
                found[author] = found[author] + commits if author in found else commits
    return found


@lru_cache(maxsize=8192)
def _handles(name: str, addresses: tuple[Account, ...]) -> frozenset[str]:
    """Return the logins in an author's addresses, and their name if it is one word, with and without digits."""
    logins = {*map(login_in, addresses), "" if _is_full_name(name) else "".join(name_words(name))}
    return frozenset(filter(None, {*logins, *(each.strip("0123456789") for each in logins)}))


def _in_each_script(name: str) -> list[str]:
    """Return a name such as “Sam Zhang (张三丰)” as its Chinese and its Latin one, and any other as it is."""
    chinese, latin = CHINESE_NAME.search(name), re.sub(f"[{HAN}()（）]", " ", name).strip()
    return [chinese[0], latin] if chinese and name_words(latin) else [name]


@lru_cache(maxsize=8192)
def _is_full_name(name: str) -> bool:
    return bool(CHINESE_NAME.fullmatch(name)) or (" " in name and len(name_words(name)) > 1)


def _whole_forms(name: str) -> frozenset[str]:
    return name_keys(name, in_pinyin=True) if _is_full_name(name) else frozenset()


@lru_cache(maxsize=1)
def _all_whole_forms(names: frozenset[str]) -> frozenset[str]:
    return frozenset().union(*map(_whole_forms, names))


@lru_cache(maxsize=8192)
def _short_forms(name: str) -> frozenset[str]:
    """Return the logins that people make of a name: ann, ali and annl, or sanfeng, zsf and zhangsf."""
    forms = set()
    for given, family in _readings(name):
        first, initials = "".join(given), "".join(each[0] for each in given)
        forms |= {first, initials + family, family + initials, first + family[:1]}
        forms |= {family[:1] + initials, initials + family[:1]} if len(given) > 1 else set()
    return frozenset(each for each in forms if len(each) > 1)


@lru_cache(maxsize=8192)
def _family_names(name: str) -> frozenset[str]:
    return frozenset(family for _, family in _readings(name) if len(family) > 1)


def _readings(name: str) -> Iterator[tuple[list[str], str]]:
    """Yield the given names and the family name in Latin letters, for each way of reading the family name."""
    words = name_words(name)
    if CHINESE_NAME.fullmatch(whole := "".join(words)):
        from pypinyin import Style, lazy_pinyin, pinyin

        for family in pinyin(whole[0], style=Style.NORMAL, heteronym=True)[0]:
            yield lazy_pinyin(whole[1:]), family
    elif words:
        yield words[:-1] or words, words[-1] if len(words) > 1 else ""


def _domain(address: Account) -> str:
    return address.name.rpartition("@")[2]
