"""Eight weeks of an author with fixed tastes, with memory and without. See docs/maintainers/evaluation.md."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from pipeline.domain.item import REMOVED, Impact, Kind
from pipeline.memory.preferences import PreferenceState
from tests.fakes.repo import Repo
from tests.office import FRIDAY
from tests.pipeline.memory.desk import open_desk

WEEKS = 8


@dataclass(frozen=True)
class Tastes:
    """Patterns on the sources' own titles, which share no code with how the bot sorts work."""

    unwanted: str
    lesser: str
    """Belongs in “Also done”."""
    term: str
    name: str
    no_routine: bool = False

    def wants(self, item, title):
        is_dull = re.search(self.unwanted, title) or (self.no_routine and item.kind is Kind.ROUTINE)
        return not is_dull or item.impact is Impact.HIGH or item.kind not in (Kind.FINISHED, Kind.ROUTINE)


@dataclass
class Tally:
    edits: list = field(default_factory=list)
    """By week."""
    answers: int = 0
    told: set = field(default_factory=set)
    """The wanted evidence in the submitted reports, each with its week."""


def replay(folder, repository, emails, first_friday, tastes, *, memory):
    """The author accepts every proposal unread and never looks at what was left out: the worst case for losses."""
    folder.mkdir(parents=True)
    settings = f"""
        [[people]]
        id = "ann"
        name = "Ann Li"
        emails = {list(emails)!r}
        [[teams]]
        id = "team"
        members = ["ann"]
        [[sources]]
        name = "code"
        type = "git"
        path = {str(repository)!r}
    """
    tally = Tally()
    with open_desk(folder, settings) as desk:
        for week in range(WEEKS):
            desk.now = first_friday + timedelta(weeks=week)
            report = desk.draft()
            titles = {each.id: each.title for each in report.evidence}
            tally.edits.append(sum(_edit(desk, item, titles, tastes) for item in report.lines))
            desk.submit()
            pieces = desk.report.pieces
            tally.told |= {(week, each) for item in pieces for each in item.cited if tastes.wants(item, titles[each])}
            tally.answers += bool(memory and desk.answer(PreferenceState.ACCEPTED))
    return tally


def _edit(desk, item, titles, tastes):
    """How many changes the line needed: a removal, or a move and a rewording."""
    said = [titles[each] for each in item.cited]
    if said and not any(tastes.wants(item, title) for title in said):
        desk.edit(item, to=REMOVED)
        return 1
    is_lesser = said and all(re.search(tastes.lesser, each) for each in said) and item.impact is not Impact.HIGH
    place = "other" if is_lesser and item.field == "progress" else item.field
    text = re.sub(rf"(?<![A-Za-z\d_./-]){re.escape(tastes.term)}(?![A-Za-z\d_/-]|\.\w)", tastes.name, item.text)
    if changes := (place != item.field) + (text != item.text):
        desk.edit(item, text, place)
    return changes


INVENTED = Tastes(unwanted=r"^chore\(deps\)|\(sandbox\)", lesser=r"^fix", term="pay-gw", name="支付网关")
_THINGS = ("refunds", "payouts", "invoices", "disputes", "receipts", "mandates", "coupons", "statements")


def invented(folder):
    """The repository, its author's addresses and the first Friday. Week 7 has a security fix where she never looks."""
    repo, friday = Repo(folder / "payments"), datetime.fromisoformat(FRIDAY)
    for week, thing in enumerate(_THINGS):
        subjects = [
            f"feat: route {thing} through pay-gw",
            f"feat(sandbox): add sample {thing}",
            f"fix: round the totals of {thing}",
            f"chore(deps): bump lib{thing} to 2.{week}",
            *([f"docs: explain {thing}"] if week in (2, 6) else []),
            *(["fix(sandbox): close an SQL injection vulnerability"] if week == 6 else []),
        ]
        repo.commit_many(subjects, at=friday + timedelta(weeks=week, days=-2))
    return repo.path, ["ann@example.com"], friday
