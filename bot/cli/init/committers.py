"""Groups the authors of commits into people."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from itertools import combinations

from pipeline.domain.matching import login_of, name_keys
from pipeline.domain.people import ADDRESS
from pipeline.language.text import is_chinese
from pipeline.sources import git


@dataclass
class Committer:
    """One person, with every name and address that they commit under."""

    names: list[str]
    emails: list[str]
    """Their main address, and those that a mailmap ties to it."""
    commits: int
    last_active: datetime
    guessed: list[str] = field(default_factory=list)
    """Addresses that were joined by name alone. Anyone can commit under a name, so these must sign nobody in."""

    @property
    def name(self) -> str:
        return next(filter(_is_full_name, self.names), self.names[0])

    def absorb(self, other: "Committer") -> None:
        self.names += other.names
        self.commits += other.commits
        self.last_active = max(self.last_active, other.last_active)


def committers(authors: Iterable[git.Author], own_address: str = "") -> list[Committer]:
    """Return the people behind the authors, those with most commits first.

    A person's main address is `own_address` if they have it, or else the one at the domain that most authors use.
    """
    people = _joined_by_address(authors)
    domains = Counter(domain for each in people for domain in _mailboxes(each))

    def rank(person: Committer) -> tuple[bool, int, int]:
        popularity = max((domains[each] for each in _mailboxes(person)), default=0)
        return own_address in person.emails, popularity, person.commits

    found = []
    for group in _namesakes(people):
        main, *others = sorted(group, key=rank, reverse=True)
        for other in others:
            main.absorb(other)
            main.guessed += other.emails
        found.append(main)
    return sorted(found, key=lambda each: -each.commits)


def _joined_by_address(authors: Iterable[git.Author]) -> list[Committer]:
    """Return one committer for all the authors who share an address, as one does across repositories."""
    people: list[Committer] = []
    for author in sorted(authors, key=lambda each: -each.commits):
        emails = [each.lower() for each in author.emails if ADDRESS.fullmatch(each)]
        if not emails:
            continue
        new = Committer([author.name], emails, author.commits, author.last_active)
        main, *others = [*(each for each in people if not set(emails).isdisjoint(each.emails)), new]
        for other in others:
            main.absorb(other)
            main.emails = list(dict.fromkeys(main.emails + other.emails))
        people = [each for each in [*people, new] if not any(each is other for other in others)]
    return people


def _namesakes(people: Sequence[Committer]) -> list[list[Committer]]:
    """Return the committers in groups that seem to be one person. A name that two people bear joins nobody."""
    bearers: dict[str, set[int]] = defaultdict(set)
    distinctive: set[str] = set()
    for number, person in enumerate(people):
        logins = {login_of(each) for each in person.emails} - {""}
        for name in person.names:
            spellings = name_keys(name, in_pinyin=False) | name_keys(name, in_pinyin=True)
            # One word, such as “alex” or “root”, is a person's own only where it is their login too.
            distinctive |= spellings if _is_full_name(name) else spellings & logins
            for key in spellings:
                bearers[key].add(number)
    for number, person in enumerate(people):
        # A login joins someone whose name it is, unless its owner has a full name that is another.
        if not any(map(_is_full_name, person.names)):
            for key in {login_of(each) for each in person.emails} & distinctive:
                bearers[key].add(number)
    groups = {number: frozenset([number]) for number in range(len(people))}
    for key in sorted(distinctive):
        joined = frozenset[int]().union(*(groups[number] for number in bearers[key]))
        if not any(_are_two_people(people[one], people[other]) for one, other in combinations(joined, 2)):
            groups |= dict.fromkeys(joined, joined)
    return [[people[number] for number in sorted(group)] for group in dict.fromkeys(groups.values())]


def _are_two_people(one: Committer, other: Committer) -> bool:
    """Return whether they have different mailboxes at one domain, or Chinese names that only sound alike."""
    ours, theirs = _mailboxes(one), _mailboxes(other)
    if any(ours[domain].isdisjoint(theirs[domain]) for domain in ours.keys() & theirs.keys()):
        return True
    written = [set(filter(is_chinese, each.names)) for each in (one, other)]
    return all(written) and written[0].isdisjoint(written[1])


def _mailboxes(person: Committer) -> dict[str, set[str]]:
    """Return the mailboxes, without dots or a “+tag”, by domain. A no-reply address is no mailbox."""
    found = defaultdict(set)
    for local, _, domain in (address.partition("@") for address in person.emails):
        if "noreply" not in domain:
            found[domain].add(re.sub(r"\+.*|[._-]", "", local))
    return found


def _is_full_name(name: str) -> bool:
    return len(re.findall(r"[^\W\d_]+", name)) > 1 or is_chinese(name)
