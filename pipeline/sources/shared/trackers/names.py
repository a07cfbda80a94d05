"""The people that a cell of a table names."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from pipeline.domain.evidence import Actor, Role
from pipeline.domain.people import ADDRESS, NAME, Account
from pipeline.language.text import HAN
from pipeline.sources.shared.trackers.tickets import one_line
from pipeline.sources.shared.trackers.vocabulary import NOTHING, fold

_BETWEEN = re.compile(r"[;；、/|&＆+\n](?![^\s@,;]*@)|[;；、\n]| and ")
_COMMA = re.compile("[,，]")
_HAN_NAMES = re.compile(rf"@?[{HAN}]{{2,4}}(?:\s*[\s@][{HAN}]{{2,4}})+")
_WITH_ADDRESS = re.compile(r"(.+?)\s*[<(（]([^\s<>()（）]+@[^\s<>()（）]+)[>)）]")
_WITH_LOGIN = re.compile(rf"([{HAN}]{{2,4}}) ?[(（][a-z][a-z\d._-]*[)）]|[a-z][a-z\d._-]* ?[(（]([{HAN}]{{2,4}})[)）]")
_LONGEST_CELL = 2000


class Names:
    """Boards know people by name or address. Everyone who was seen is remembered, finished cards included."""

    def __init__(self, roster: Iterable[str], owner: str | None) -> None:
        self._roster = {Account.called(name) for name in roster}
        self._seen: dict[tuple[Role, str, str], tuple[Actor, ...]] = {}
        self.unassigned = self.actors(Role.ASSIGNEE, owner or "")
        """Whose a card is when it names nobody."""

    def actors(self, role: Role, cell: str, jira_id: str = "") -> tuple[Actor, ...]:
        """Jira gives a ticket to one person, so a cell with `jira_id` is never split."""
        key = (role, cell, jira_id)
        if key not in self._seen:
            parts = [cell] if jira_id else self._split(cell[:_LONGEST_CELL])
            names = dict.fromkeys(one_line(part).lstrip("@") for part in parts)
            found = (_actor(role, name, jira_id) for name in names if name and fold(name) not in NOTHING)
            self._seen[key] = tuple(map(self.checked, found))
        return self._seen[key]

    def introduce(self, role: Role, cell: str, actors: tuple[Actor, ...]) -> None:
        """For a source that knows more about the people in a cell than their names."""
        self._seen[role, cell, ""] = tuple(map(self.checked, actors))

    def checked(self, actor: Actor) -> Actor:
        """Marked if the roster has no such name."""
        called = [account for account in actor.accounts if account.service == NAME]
        return replace(actor, unlisted=True) if called and self._roster.isdisjoint(called) else actor

    def accounts(self) -> frozenset[Account]:
        return frozenset(account for actors in self._seen.values() for each in actors for account in each.accounts)

    def _split(self, cell: str) -> Iterator[str]:
        if fold(cell) in NOTHING:
            return
        for part in map(str.strip, [cell] if Account.called(cell) in self._roster else _BETWEEN.split(cell)):
            pieces = [piece.strip() for piece in _COMMA.split(part)]
            turned = " ".join(reversed(pieces))
            if Account.called(part) in self._roster:
                yield part
            elif len(pieces) == 2 and Account.called(turned) in self._roster:
                yield turned
            else:
                for piece in map(self._without_login, pieces):
                    yield from re.split(r"[\s@]+", piece) if _HAN_NAMES.fullmatch(piece) else [piece]

    def _without_login(self, piece: str) -> str:
        """Chinese directories show a person as 张三(zhangsan), or the other way round."""
        match = None if Account.called(piece) in self._roster else _WITH_LOGIN.fullmatch(piece)
        return match[1] or match[2] if match else piece


def _actor(role: Role, name: str, jira_id: str) -> Actor:
    if match := _WITH_ADDRESS.fullmatch(name):
        return Actor(role, match[1], (Account.email(match[2]), Account.called(match[1])))
    account = Account.email(name) if ADDRESS.fullmatch(name) else Account.called(name)
    return Actor(role, name, (Account.of("jira", jira_id), account) if jira_id else (account,))
