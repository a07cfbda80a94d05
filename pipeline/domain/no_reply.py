"""The addresses that forges put on the commits of someone who hides their own."""

import re
from dataclasses import dataclass

from pipeline.domain.people import Account

_FORMS = (
    ("github", r"(?:(?P<number>\d+)\+)?(?P<login>[^@]+)@users\.noreply\.(?P<host>github\.com)"),
    ("gitlab", r"(?P<number>\d+)-(?P<login>[^@]+)@users\.noreply\.(?P<host>.+)"),
    ("github", r"(?:(?P<number>\d+)\+)?(?P<login>[^@]+)@users\.noreply\.(?P<host>(?!gitlab\.com$).+)"),
    ("gitlab", r"(?P<login>[^@]+)@users\.noreply\.(?P<host>gitlab\.com)"),
    ("gitee", r"(?:(?P<number>\d+)\+)?(?P<login>[^@]+)@user\.noreply\.(?P<host>.+)"),
    ("gitea", r"(?:(?P<number>\d+)\+)?(?P<login>[^@]+)@noreply\.(?P<host>.+)"),
    # A forge's admin may choose any domain. Then only the number shows what the address is, and not whose forge.
    ("", r"(?P<number>\d+)[+-](?P<login>[a-z][^@]*)@(?P<host>.+)"),
)


@dataclass(frozen=True)
class NoReply:
    """What a no-reply address says about its owner."""

    service: str
    host: str
    login: str
    number: str
    """The account's number, which stays when the login changes. Older forms have none."""

    @classmethod
    def parse(cls, address: str) -> "NoReply | None":
        """Return the parts of a lower-case address, or None if it is an ordinary one."""
        for service, form in _FORMS if "noreply." in address or address[:1].isdigit() else ():
            if match := re.fullmatch(form, address):
                return cls(service, match["host"], match["login"], match.groupdict("").get("number", ""))
        return None

    def belongs_with(self, account: Account) -> bool:
        """Return whether the account is this login on this forge, or another no-reply address of it."""
        if account.is_login:
            is_here = account.host.partition(":")[0] in ("", self.host)
            return is_here and (account.service, account.name) == (self.service, self.login)
        other = self.parse(account.name)
        if not (other and self.service and other.host == self.host):
            return False
        return self.number == other.number if self.number and other.number else self.login == other.login
