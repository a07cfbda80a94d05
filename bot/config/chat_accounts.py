"""People whom the settings name by their chat account, as in `lead = "Bo Chen <U012AB>"`, with no entry."""

import re
from typing import Any

_NAMED = re.compile(r"\s*(?P<name>[^<>]*?)\s*<(?:(?P<slack>[UW][A-Z0-9]{2,})|(?P<feishu>ou_\w+))>\s*")
_TEAM_KEYS = ("lead", "deputy", "members", "readers", "peers")


def by_account(name: str, account: str) -> str:
    """Return how the settings name the holder of a chat account."""
    return f"{re.sub('[<>]', '', name)} <{account}>"


def with_people_listed(tables: dict[str, Any]) -> dict[str, Any]:
    """Return the tables with an id in place of each such name, and a `[[people]]` entry for each new id.

    The id is the one that a roster gives the account, so that someone's reports stay theirs when they are made a lead.
    Whatever has the wrong shape is left as it is, for the validation to report.
    """
    listed = tables.get("people", [])
    if not isinstance(listed, list):
        return tables
    people = list(listed)

    def resolved(value: Any) -> Any:
        if isinstance(value, list):
            return [resolved(each) for each in value]
        named = _NAMED.fullmatch(value) if isinstance(value, str) else None
        if named is None:
            return value
        service = "slack" if named["slack"] else "feishu"
        entry = {"id": f"{service}-{named[service]}", "name": named["name"], "accounts": {service: named[service]}}
        for each in (each for each in people if isinstance(each, dict)):
            accounts = each.get("accounts")
            if each.get("id") == entry["id"] or (
                isinstance(accounts, dict) and accounts.get(service) == named[service]
            ):
                return each.get("id")
        people.append(entry)
        return entry["id"]

    def with_ids(table: Any, keys: tuple[str, ...]) -> Any:
        if isinstance(table, list):
            return [with_ids(each, keys) for each in table]
        if isinstance(table, dict):
            return {key: resolved(value) if key in keys else value for key, value in table.items()}
        return table

    result: dict[str, Any] = with_ids(tables, ("admins",))
    for name, keys in (("teams", _TEAM_KEYS), ("every_team", _TEAM_KEYS), ("projects", ("owner",))):
        if name in result:
            result[name] = with_ids(result[name], keys)
    return result | {"people": people} if people else result
