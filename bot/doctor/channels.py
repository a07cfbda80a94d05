"""The teams' channels, and who is in them.

No roster or profile is stored: `serve` must be the one to find a new member, and to alert the admins to an unreadable
channel or a deactivated account.
"""

import logging
from collections.abc import Collection
from dataclasses import replace

from bot.doctor.findings import PEOPLE, Finding, Verdict
from handlers.core.chat import ChatError, Profile, ProfileHidden, Unreachable
from handlers.core.context import Services
from handlers.people.profiles import find_address, has_fresh_profile, zone_of
from pipeline.domain.people import Account, Person, PersonEntry
from pipeline.language.text import Text
from storage.accounts import adopted_id

log = logging.getLogger(__name__)

_CHANNELS = Text("{n} {n:channel|channels}", "{n} 个频道或群")
_PLATFORM_OFF = Text("it is on {platform}, which is not set up", "它在 {platform} 上，但该平台尚未配置好")
_MEMBERS = Text("{count} {count:member|members}", "{count} 名成员")


class Channels:
    """Reads every channel, and leaves `services.org` with the teams as `serve` would find them."""

    def __init__(self, services: Services, failed_platforms: Collection[str]) -> None:
        self._services, self._failed_platforms = services, failed_platforms
        self._listed = {each.id for each in services.org.people}
        self._newcomers: dict[str, Person] = {}
        self.findings: list[Finding] = []
        self.unread: set[str] = set()
        """The teams whose roster could not be read."""
        listed = [self._as_found_today(each) for each in self._stored(self._listed)]
        rosters = dict(services.org.rosters)
        for team in services.org.listed_teams:
            if team.roster and (members := self._read(team.id, "roster", team.roster)) is not None:
                rosters[team.id] = members
            elif team.roster:
                self.unread.add(team.id)
            if team.digest:
                self._read(team.id, "digest", team.digest)
        org = replace(services.org, rosters=tuple(rosters.items()))
        known = self._stored(org.everyone - self._listed - self._newcomers.keys())
        self.people = [*listed, *known, *self._newcomers.values()]
        """Everyone in the settings or in a roster."""
        unlisted = (PersonEntry(each.id, each.name, frozenset()) for each in self.people if each.id not in self._listed)
        services.org = replace(org, adopted=tuple(unlisted))
        services.collector.context = replace(services.collector.context, names=services.org.names)

    def _stored(self, ids: Collection[str]) -> list[Person]:
        with self._services.db.read() as store:
            return [*filter(None, map(store.people.get, sorted(ids)))]

    def _as_found_today(self, person: Person) -> Person:
        """Return someone in the settings with their chat account and what its profile says, if those can be read."""
        try:
            if address := find_address(self._services, person):
                person = replace(person, accounts=person.accounts | {address})
            if address and not has_fresh_profile(self._services, person):
                return self._with_profile(person, self._services.chats[address.service].profile(address.name))
        except ProfileHidden:
            pass
        except Unreachable:
            return replace(person, deactivated=True)
        except ChatError as error:
            log.warning("The profile of %s was not read: %s", person.id, error)
        return person

    def _with_profile(self, person: Person, profile: Profile) -> Person:
        zone = zone_of(profile) if person.zone == self._services.org.zone else None
        accounts = person.accounts.union(profile.emails)
        return replace(person, accounts=accounts, zone=zone or person.zone, deactivated=False)

    def _read(self, team: str, key: str, channel: Account) -> list[str] | None:
        """Record a finding on the channel. Return a roster's people by id, or None if it cannot be read."""
        if channel.service in self._failed_platforms:
            return None
        about, people = f"teams[{team}].{key}", None
        try:
            if (chat := self._services.chats.get(channel.service)) is None:
                raise ChatError(_PLATFORM_OFF.fill(platform=channel.service))
            members = chat.members(channel.name)
            if key == "roster":
                members = people = list(
                    filter(None, (self._member(Account(channel.service, each)) for each in members))
                )
            verdict, text = Verdict.FINE, _MEMBERS.fill(count=len(members))
        except ChatError as error:
            verdict, text = Verdict.BROKEN, error.cause
        self.findings.append(Finding(verdict, about, text, _CHANNELS, about))
        return people

    def _member(self, address: Account) -> str | None:
        """Return the id of the account's person. None for a bot, an unlisted guest or a hidden profile."""
        with self._services.db.read() as store:
            person = store.people.owner(address)
        if person:
            return person.id if person.id in self._listed or not person.guest else None
        try:
            profile = self._services.chats[address.service].profile(address.name)
        except ProfileHidden as error:
            self.findings.append(
                Finding(Verdict.NOTE, address.name, error.cause, PEOPLE, address.name, stops_drafts=True)
            )
            return None
        except Unreachable:
            return None
        if profile.guest:
            return None
        org = self._services.org
        person = Person(adopted_id(address), profile.name, org.zone, org.language, frozenset({address}))
        self._newcomers[person.id] = self._with_profile(person, profile)
        return person.id
