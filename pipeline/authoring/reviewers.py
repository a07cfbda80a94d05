"""Who reviews a report. Nobody reviews their own."""

from collections.abc import Callable, Sequence
from itertools import islice
from statistics import fmean

from pipeline.domain.item import Impact
from pipeline.domain.report import Report
from pipeline.domain.team import PeerThreshold, Team

IsPresent = Callable[[str], bool]


def lead_for(author: str, team: Team, admins: Sequence[str], present: IsPresent) -> str | None:
    """Return who approves the author's report, or None if the team has no lead or the author is the lead.

    It is the first who is present of the lead, the deputy and the admins. If none is, the report waits for the lead.
    """
    if team.lead in (None, author):
        return None
    candidates = (each for each in (team.lead, team.deputy, *admins) if each and each != author)
    return next(filter(present, candidates), team.lead)


def peers_for(report: Report, team: Team, present: IsPresent, kept: Sequence[str] = ()) -> tuple[str, ...]:
    """Return the ids of the report's peer reviewers.

    Peers in `kept` stay while they are present. If all the team's named peers are absent, one member in rotation
    replaces them.
    """
    pool = [each for each in sorted(team.members) if each not in (team.lead, report.lead) or each == report.person]
    rotation = _rotation(pool, report.person, week_number=report.period.first_day.toordinal() // 7)
    if isinstance(team.peers, int):
        candidates, wanted = [*(each for each in kept if each in rotation), *rotation], team.peers
    else:
        named = [each for each in team.peers if each not in (report.person, report.lead)]
        available = [*filter(present, named)]
        candidates, wanted = (available, len(available)) if available or not named else ([*kept, *rotation], 1)
    return tuple(islice(filter(present, dict.fromkeys(candidates)), wanted))


def meets_threshold(report: Report, bar: PeerThreshold | None) -> bool:
    """Return whether the report has enough impact and confidence to be sent to peers."""
    if bar is None:
        return True
    lines = report.lines
    confidence = fmean(item.confidence for item in lines) if lines else 0
    high_impact = sum(item.impact is Impact.HIGH for item in lines)
    return high_impact >= bar.high_impact and round(confidence, 6) >= bar.confidence


def _rotation(pool: list[str], author: str, week_number: int) -> list[str]:
    """Return the other members in the order in which to ask them this week.

    Every author looks the same distance along the list, so in any week each member is asked equally often.
    """
    position = pool.index(author) if author in pool else len(pool)
    others = pool[position + 1 :] + pool[:position]
    cut = week_number % len(others) if others else 0
    return others[cut:] + others[:cut]
