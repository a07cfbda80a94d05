"""Who reviews a report. Nobody reviews their own."""

from collections.abc import Callable, Sequence
from itertools import islice
from statistics import fmean

from pipeline.domain.item import Impact
from pipeline.domain.report import Report
from pipeline.domain.team import PeerThreshold, Team

IsPresent = Callable[[str], bool]


def lead_for(author: str, team: Team, admins: Sequence[str], present: IsPresent) -> str | None:
    """The lead, else the deputy, else an admin. If none of them is there, the report waits for the lead."""
    if team.lead in (None, author):
        return None
    return next(
        (each for each in (team.lead, team.deputy, *admins) if each and each != author and present(each)), team.lead
    )


def peers_for(report: Report, team: Team, present: IsPresent, kept: Sequence[str] = ()) -> tuple[str, ...]:
    """Those `kept` stay while they are there. Named peers who are all absent give way to the next in rotation."""
    pool = [each for each in sorted(team.members) if each not in (team.lead, report.lead) or each == report.person]
    rotation = _rotation(pool, report.person, turn=report.period.first_day.toordinal() // 7)
    if isinstance(team.peers, int):
        candidates, wanted = [*(each for each in kept if each in rotation), *rotation], team.peers
    else:
        named = [each for each in team.peers if each not in (report.person, report.lead)]
        there = [*filter(present, named)]
        candidates, wanted = (there, len(there)) if there or not named else ([*kept, *rotation], 1)
    return tuple(islice(filter(present, dict.fromkeys(candidates)), wanted))


def meets_threshold(report: Report, bar: PeerThreshold | None) -> bool:
    if bar is None:
        return True
    lines = report.lines
    confidence = fmean(item.confidence for item in lines) if lines else 0
    return (
        sum(item.impact is Impact.HIGH for item in lines) >= bar.high_impact and round(confidence, 6) >= bar.confidence
    )


def _rotation(pool: list[str], author: str, turn: int) -> list[str]:
    """Everyone looks the same distance along the list, so in any week each is asked equally often."""
    position = pool.index(author) if author in pool else len(pool)
    others = pool[position + 1 :] + pool[:position]
    cut = turn % len(others) if others else 0
    return others[cut:] + others[:cut]
