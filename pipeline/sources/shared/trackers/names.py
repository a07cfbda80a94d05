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
_WITH_ACCOUNT = re.compile(r"([^<>]+?)\s*(<[^<>]+>)")
_ROLE = re.compile(rf"^(?:[{HAN}]{{2,4}}|[A-Z]{{2}})[:：]\s*")
_WITH_LOGIN = re.compile(rf"([{HAN}]{{2,4}}) ?[(（][a-z][a-z\d._-]*[)）]|[a-z][a-z\d._-]* ?[(（]([{HAN}]{{2,4}})[)）]")
_LONGEST_CELL = 2000
_LOGIN = re.compile(r"[\w.-]+", re.ASCII)
_FORGE_LINKS = {
    "gitlab": re.compile(r"https?://([^/]+)/.+/-/(?:issues|work_items|merge_requests)/\d"),
    "github": re.compile(r"https?://([^/]*github[^/]*)/[^/]+/[^/]+/(?:issues|pull)/\d"),
}


class Names:
    """Reads the people in a board's cells, by name, address or login, and remembers everyone that it has seen."""

    def __init__(self, roster: Iterable[str], owner: str | None) -> None:
        self._roster = {Account.called(name) for name in roster}
        self._seen: dict[tuple[Role, str, str], tuple[Actor, ...]] = {}
        self._forge: tuple[str, str] | None = None
        self.unassigned = self.actors(Role.ASSIGNEE, owner or "")
        """The assignee of a card that names nobody: the source's `owner`, if it has one."""

    def find_forge(self, links: Iterable[str]) -> None:
        """Take names for logins too, if all the cards' links lead to issues on one GitHub or GitLab."""
        forges = set(map(_forge_of, filter(None, links)))
        self._forge = forges.pop() if len(forges) == 1 else None

    def actors(self, role: Role, cell: str, jira_id: str = "") -> tuple[Actor, ...]:
        """Return the people that a cell names. Jira has one assignee, so a cell with a `jira_id` is never split."""
        key = (role, cell, jira_id)
        if key not in self._seen:
            parts = [cell] if jira_id else self._split(cell[:_LONGEST_CELL])
            names = dict.fromkeys(one_line(part).lstrip("@") for part in parts)
            found = (_actor(role, name, jira_id) for name in names if name and fold(name) not in NOTHING)
            self._seen[key] = tuple(self._with_login(self.mark_if_unlisted(each)) for each in found)
        return self._seen[key]

    def with_other_names(self, actors: tuple[Actor, ...], cell: str) -> tuple[Actor, ...]:
        """Return the assignees with the addresses or names in a column beside theirs, if it has one for each."""
        others = self.actors(Role.ASSIGNEE, cell)
        if len(others) != len(actors):
            return actors or others
        return tuple(
            replace(actor, accounts=tuple(dict.fromkeys(other.accounts + actor.accounts)))
            for actor, other in zip(actors, others, strict=True)
        )

    def strangers(self, ids: Iterable[str]) -> list[str]:
        """Return the assignees' names if none of them can be matched: all are bare names, and no one's name or id."""
        actors = [each for (role, *_), seen in self._seen.items() if role is Role.ASSIGNEE for each in seen]
        own = set(map(Account.called, ids))
        is_hopeless = all(each.unlisted and len(each.accounts) == 1 and each.accounts[0] not in own for each in actors)
        return list(dict.fromkeys(each.name for each in actors)) if is_hopeless else []

    def set_actors(self, role: Role, cell: str, actors: tuple[Actor, ...]) -> None:
        """Set the people that a cell stands for, where the source knows their accounts."""
        self._seen[role, cell, ""] = tuple(map(self.mark_if_unlisted, actors))

    def mark_if_unlisted(self, actor: Actor) -> Actor:
        """Return the actor, marked as unlisted if their name is not on the roster."""
        called = [account for account in actor.accounts if account.service == NAME]
        return replace(actor, unlisted=True) if called and self._roster.isdisjoint(called) else actor

    def accounts(self) -> frozenset[Account]:
        return frozenset(account for actors in self._seen.values() for each in actors for account in each.accounts)

    def _with_login(self, actor: Actor) -> Actor:
        """Return the actor with their name as a login on the board's forge, unless it is a name on the roster."""
        if not (self._forge and actor.unlisted and _LOGIN.fullmatch(actor.name)):
            return actor
        service, host = self._forge
        return replace(actor, accounts=(*Account.at(service, actor.name, host), *actor.accounts))

    def _split(self, cell: str) -> Iterator[str]:
        """Yield each name in a cell. A name on the roster is kept whole, even when written as "Li, Ann"."""
        if fold(cell) in NOTHING:
            return
        if cell.startswith("[") and cell.endswith("]"):
            cell = re.sub(r"""['"]\s*(?=,|$)|(?:^|(?<=,))\s*['"]""", "", cell[1:-1])  # ClickUp writes [Ann Li,Bo Chen].
        for part in map(str.strip, [cell] if Account.called(cell) in self._roster else _BETWEEN.split(cell)):
            # Azure DevOps writes "Li, Ann <ann@example.com>", or a Windows login in the brackets.
            signed = _WITH_ACCOUNT.fullmatch(part)
            name, address = (signed[1], signed[2] if "@" in signed[2] else "") if signed else (part, "")
            pieces = [piece.strip() for piece in _COMMA.split(name)]
            turned = " ".join(reversed(pieces))
            if Account.called(name) in self._roster:
                yield name + address
            elif len(pieces) == 2 and Account.called(turned) in self._roster:
                yield turned + address
            else:
                for piece in map(self._name_alone, [*pieces[:-1], pieces[-1] + address]):
                    yield from re.split(r"[\s@]+", piece) if _HAN_NAMES.fullmatch(piece) else [piece]

    def _name_alone(self, piece: str) -> str:
        """Return the name alone from 后端：张三, or from 张三(zhangsan) and zhangsan(张三) in directories."""
        if Account.called(piece) in self._roster:
            return piece
        match = _WITH_LOGIN.fullmatch(piece := _ROLE.sub("", piece))
        return match[1] or match[2] if match else piece


def _forge_of(link: str) -> tuple[str, str] | None:
    """Return the service and the host of a link to an issue, or None for any other link."""
    return next(((service, match[1]) for service, form in _FORGE_LINKS.items() if (match := form.match(link))), None)


def _actor(role: Role, name: str, jira_id: str) -> Actor:
    if match := _WITH_ADDRESS.fullmatch(name):
        return Actor(role, match[1], (Account.email(match[2]), Account.called(match[1])))
    account = Account.email(name) if ADDRESS.fullmatch(name) else Account.called(name)
    return Actor(role, name, (Account.of("jira", jira_id), account) if jira_id else (account,))
