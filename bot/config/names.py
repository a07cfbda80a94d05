"""Checks on the names by which the tables refer to one another.

They read the tables as written, and pass over any value of the wrong type, which has an error of its own.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pipeline.domain import template
from pipeline.domain.config import Place, Problem, suggestion
from pipeline.domain.item import REFERENCE, REMOVED
from pipeline.domain.people import Account
from pipeline.language.text import Text
from pipeline.sources import SERVICES

_Named = tuple[Place, str]

_UNKNOWN_PERSON = Text("unknown person “{name}”. {suggestion}", "[[people]] 中没有“{name}”。{suggestion}")
_UNKNOWN_TEAM = Text("unknown team “{name}”. {suggestion}", "没有“{name}”这个团队。{suggestion}")
_UNKNOWN_SOURCE = Text("unknown source “{name}”. {suggestion}", "没有“{name}”这个数据源。{suggestion}")
_UNKNOWN_TEMPLATE = Text("unknown template “{name}”. {suggestion}", "没有“{name}”这个模板。{suggestion}")
_UNKNOWN_FIELD = Text("unknown field “{name}”. {suggestion}", "模板中没有“{name}”这个字段。{suggestion}")
_UNKNOWN_SERVICE = Text("unknown service “{name}”. {suggestion}", "不支持“{name}”这种账号。{suggestion}")
_TAKEN = Text("“{name}” is taken. Give each its own.", "“{name}”已被占用，请换一个。")
_SHARED_ACCOUNT = Text(
    "“{name}” is taken by {owner}. Leave it with only one person.", "“{name}”已属于 {owner}，请只保留在一个人名下。"
)
_CIRCLE = Text(
    "{circle} is a circle. Remove the top team's `parent`.", "{circle} 构成了循环。请删除最上级团队的 `parent`。"
)
_NO_TEAM = Text("there is no team for it to apply to. Add a [[teams]] table.", "还没有任何团队，请添加 [[teams]] 表。")
_MOST_SUGGESTIONS = 50
"""Each compares a name with all the known ones, which is too slow for thousands of wrong names."""
_ADD_IT = Text("Correct it, or add its table.", "请更正，或添加相应的表。")

_NAMING_KEYS = {
    "people": "id",
    "teams": "id",
    "sources": "name",
    "templates": "name",
    "audiences": "name",
    "projects": "name",
}
_REFERENCES = {
    # For each list of tables: the error for a name that it lacks, and the keys that name one of its tables.
    "people": (
        _UNKNOWN_PERSON,
        ("admins", "projects.owner", "teams.members", "teams.lead", "teams.deputy", "teams.readers", "teams.peers"),
    ),
    "teams": (_UNKNOWN_TEAM, ("teams.parent",)),
    "sources": (_UNKNOWN_SOURCE, ("people.sources", "teams.sources")),
    "templates": (_UNKNOWN_TEMPLATE, ("teams.template",)),
}
_MAY_BE_EMPTY = ("owner", "lead", "deputy", "parent", "summary_of")


def in_file(file: Mapping[str, Any]) -> Iterator[Problem]:
    """Yield the file's repeated names, unknown names, shared accounts and circles of teams."""
    for kind, key in _NAMING_KEYS.items():
        built_in = list(template.BUILT_IN) if kind == "templates" else []
        defined = list(_names_at(file, f"{kind}.{key}"))
        yield from _repeated(defined, built_in)
        # While a table's own name cannot be read, any reference may mean that table.
        tables = file.get(kind, [])
        if kind in _REFERENCES and isinstance(tables, list | tuple) and len(tables) == len(defined):
            error, keys = _REFERENCES[kind]
            shared = (f"every_team.{path.removeprefix('teams.')}" for path in keys if path.startswith("teams."))
            used = (each for path in (*keys, *shared) for each in _names_at(file, path))
            yield from _unknown(used, [*built_in, *(name for _, name in defined)], error)
    if file.get("every_team") and not file.get("teams"):
        yield ("every_team",), _NO_TEAM
    yield from _accounts(file)
    yield from _circles(file)


def in_template(table: Mapping[str, Any]) -> Iterator[Problem]:
    """Yield a template's repeated and unknown field keys."""
    keys = list(_names_at(table, "fields.key"))
    yield from _repeated(keys, [REFERENCE, REMOVED])
    paths = ("reflection_in", "blocker_plan_in", "fields.summary_of") if keys else ()
    used = (each for path in paths for each in _names_at(table, path))
    yield from _unknown(used, [name for _, name in keys], _UNKNOWN_FIELD)


def _names_at(value: Any, path: str, place: Place = ()) -> Iterator[_Named]:
    """Yield each text under a dotted path of keys, with its place. Every list on the way is gone through."""
    key, _, rest = path.partition(".")
    if isinstance(value, list | tuple):
        for index, each in enumerate(value):
            yield from _names_at(each, path, (*place, index))
    elif isinstance(value, dict) and key in value:
        yield from _names_at(value[key], rest, (*place, key))
    elif isinstance(value, str) and not path and (value.strip() or place[-1] not in _MAY_BE_EMPTY):
        yield place, value.strip()


def _repeated(named: Iterable[_Named], reserved: Iterable[str]) -> Iterator[Problem]:
    seen = set(reserved)
    for place, name in named:
        if name in seen:
            yield place, _TAKEN.fill(name=name)
        seen.add(name)


def _unknown(named: Iterable[_Named], known: Sequence[str], error: Text) -> Iterator[Problem]:
    choices = dict.fromkeys(known)
    for count, (place, name) in enumerate(each for each in named if each[1] not in choices):
        advice = suggestion(name, list(choices)) if count < _MOST_SUGGESTIONS else _ADD_IT
        yield place, error.fill(name=name, suggestion=advice)


def _tables(file: Mapping[str, Any], kind: str) -> Iterator[tuple[Place, dict[str, Any]]]:
    tables = file.get(kind)
    for index, table in enumerate(tables if isinstance(tables, list | tuple) else ()):
        if isinstance(table, dict):
            yield (kind, index), table


def _accounts(file: Mapping[str, Any]) -> Iterator[Problem]:
    owners: dict[Account, tuple[Place, object]] = {}
    for person, table in _tables(file, "people"):
        addresses = (each for key in ("emails", "commit_emails") for each in _names_at(table, key, person))
        accounts = [(place, Account.email(name)) for place, name in addresses]
        logins = table.get("accounts")
        for key, name in logins.items() if isinstance(logins, dict) else ():
            place, (service, _, host) = (*person, "accounts", key), key.strip().partition("@")
            yield from _unknown([(place, service)], SERVICES, _UNKNOWN_SERVICE)
            if isinstance(name, str):
                accounts.append((place, Account.at(service, name, host)[1]))
        for place, account in accounts:
            first, owner = owners.setdefault(account, (person, table.get("id", "?")))
            if first != person:
                yield (
                    place,
                    _SHARED_ACCOUNT.fill(name=f"{account.name} ({account.host or account.service})", owner=owner),
                )


def _circles(file: Mapping[str, Any]) -> Iterator[Problem]:
    ids = {place[:2]: name for place, name in _names_at(file, "teams.id")}
    links = [(place, ids[place[:2]], parent) for place, parent in _names_at(file, "teams.parent") if place[:2] in ids]
    parents = {team: parent for _, team, parent in links}
    for place, team, _ in links:
        chain = [team]
        while (above := parents.get(chain[-1])) and above not in chain:
            chain.append(above)
        if above == team:
            yield place, _CIRCLE.fill(circle=" → ".join([*chain, team]))
            del parents[team]  # The circle's other teams would report it again.
