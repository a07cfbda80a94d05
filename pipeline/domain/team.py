"""A team, and its choices about review and sharing."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from pipeline.domain.item import MIN_CONFIDENCE
from pipeline.domain.people import Account
from pipeline.domain.schedule import Schedule

_CHANNEL_IDS = {"slack": r"[CG][A-Z0-9]{2,}", "feishu": r"oc_\w+"}


def channel_named(name: str) -> Account | None:
    """Return the Slack channel or Feishu group with this id, or None if it is the id of neither."""
    return next((Account(platform, name) for platform, ids in _CHANNEL_IDS.items() if re.fullmatch(ids, name)), None)


def added_to(team_id: str) -> str:
    """Return the id of a team's second roster, which has the people whom an admin added from chat."""
    return f"{team_id}:added"


@dataclass(frozen=True)
class PeerThreshold:
    """What a report must have to be worth a peer's time. It is never shown to anyone."""

    high_impact: int
    """The least number of lines with high impact."""
    confidence: float
    """The least mean confidence of the lines."""


@dataclass(frozen=True)
class Team:
    """A team as the settings describe it. People are given by id, and sources and the template by name."""

    id: str
    members: tuple[str, ...]
    lead: str | None
    sources: tuple[str, ...]
    template: str
    schedule: Schedule = field(default_factory=Schedule)
    parent: str | None = None
    """The id of the team whose lead gets this team's report."""
    roster: Account | None = None
    """A channel or group whose members are the team's too."""
    deputy: str | None = None
    """Who approves reports while the lead is absent."""
    peers: int | tuple[str, ...] = 0
    """The peer reviewers of each report: a number to pick in rotation, or their ids."""
    peer_bar: PeerThreshold | None = None
    readers: tuple[str, ...] = ()
    """Further people who may read the team's submitted reports."""
    digest: Account | None = None
    """The channel or group that the team's digest is posted in. None sends it to the lead's DM."""
    share_reflections: bool = False
    """Reflections are shown to everyone who reads the report, and not only to the lead."""
    name_late: bool = False
    """People other than the lead are also shown the names of those who have not submitted."""
    quiet_weeks: bool = True
    """A week with nothing above routine needs no report."""
    focus: str = ""
    """What the lead wants reports to cover. It is a source of the hints that authors get."""
    report_rule: str | None = None
    """The name of the Feishu 汇报 rule that reports are pasted into."""
    min_confidence: float = MIN_CONFIDENCE
    verify_deployments: bool = False
    """A finished ticket waits in the reference area while its code has not been deployed."""
    glossary: Mapping[str, str] = field(default_factory=dict)
    """The team's wording for each term, for a model to use."""
    changes_in_force: frozenset[int] = frozenset()
    """The ids of the changes from chat whose values these are."""
    peers_change: int = 0
    """The id of the last change of `peers` in chat. A report that was submitted before it gets no new peer."""
    digest_change: int = 0
    """Likewise for `digest`. Once there is one, a report goes only to the channel that it was submitted for."""

    def is_led_by(self, person: str) -> bool:
        """Return whether the person is the lead or the deputy."""
        return person in (self.lead, self.deputy)

    def has_reading_role(self, person: str) -> bool:
        """Return whether the person is the lead, the deputy or a reader. These also read the team's earlier reports."""
        return self.is_led_by(person) or person in self.readers

    def is_read_by(self, person: str) -> bool:
        """Return whether the person reads the team's reports. Members do if the digest is posted in a channel."""
        return self.has_reading_role(person) or (bool(self.digest) and person in self.members)

    def involves(self, person: str) -> bool:
        """Whether the person has any place in the team: as a member, a named peer or in a reading role."""
        named_peers = () if isinstance(self.peers, int) else self.peers
        return self.has_reading_role(person) or person in self.members or person in named_peers
