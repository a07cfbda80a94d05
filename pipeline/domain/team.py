"""A team, and its choices about review and sharing."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pipeline.domain.item import MIN_CONFIDENCE
from pipeline.domain.people import Account
from pipeline.domain.schedule import Schedule


@dataclass(frozen=True)
class PeerThreshold:
    """What a report must have to be worth a peer's time. It is never shown to anyone."""

    high_impact: int
    confidence: float


@dataclass(frozen=True)
class Team:
    id: str
    members: tuple[str, ...]
    lead: str | None
    sources: tuple[str, ...]
    template: str
    schedule: Schedule = field(default_factory=Schedule)
    roster: Account | None = None
    """A channel or group whose members are the team's too."""
    deputy: str | None = None
    peers: int | tuple[str, ...] = 0
    """How many rotate, or who they are."""
    peer_bar: PeerThreshold | None = None
    readers: tuple[str, ...] = ()
    digest: Account | None = None
    """A channel or group. None is the lead's DM."""
    share_reflections: bool = False
    name_late: bool = False
    focus: str = ""
    report_rule: str | None = None
    min_confidence: float = MIN_CONFIDENCE
    verify_deployments: bool = False
    glossary: Mapping[str, str] = field(default_factory=dict)

    def is_led_by(self, person: str) -> bool:
        return person in (self.lead, self.deputy)

    def has_reading_role(self, person: str) -> bool:
        """Whoever holds one of these roles also reads the team's earlier reports."""
        return self.is_led_by(person) or person in self.readers

    def is_read_by(self, person: str) -> bool:
        """A digest in a channel shows the members one another's reports."""
        return self.has_reading_role(person) or (bool(self.digest) and person in self.members)

    def involves(self, person: str) -> bool:
        """Whether the person has any place in the team: as a member, a named peer or in a reading role."""
        named_peers = () if isinstance(self.peers, int) else self.peers
        return self.has_reading_role(person) or person in self.members or person in named_peers
