"""Tells an author, before Submit, who will read what."""

from dataclasses import dataclass
from datetime import datetime

from handlers.core import reviewers
from handlers.core.access import dismissed_blockers_for
from pipeline.access.readership import readership_at_submit
from pipeline.access.redaction import count_hidden, readable_lines
from pipeline.domain.evidence import stable_id
from pipeline.domain.report import Report
from pipeline.domain.team_week import PASSED_UP
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.db import Store

_NAMES_SHOWN = 8

_ONLY_YOU = Text("Only you will read your reflection.", "本周思考只有你自己能看到。")
_READ_BY = Text("Your reflection will be read by {readers}.", "本周思考的读者：{readers}。")
_ALL_READ_BY = Text(
    "The report, with your reflection, will be read by {readers}.", "周报（含本周思考）的读者：{readers}。"
)
_OR_THE_DEPUTY = Text(
    "{sentence} So will {deputy}, but only if asked to approve it instead.",
    "{sentence}{deputy} 只有在代为审批时才能看到。",
)
_REPORT_ONLY_YOURS = Text("Nobody reviews the rest.", "其余内容无需他人审阅。")
_REPORT_READ_BY = Text(
    "The rest, with any blocker plan, will be read by {readers}.", "其余内容（含阻塞应对）的读者：{readers}。"
)
_MEMBERS = Text("everyone in {team}", "{team} 的所有成员")
_OTHERS = Text("{n} {n:other|others} in {team}", "{team} 的另外 {n} 人")
_DIGEST_CHANNEL = Text("everyone in the channel that gets {team}'s digest", "{team} 周报汇总所在群的所有成员")


@dataclass(frozen=True)
class ReaderPreview:
    """Who would read a draft, and what they would see, if it were submitted now."""

    reflection: Text
    """A sentence that names the reflection's readers."""
    checksum: str
    """A hash of those readers. The Submit button carries it, so that nobody submits to readers they were not shown."""
    dismissed_blockers: int
    """The number of dismissed blockers that the reviewers will see."""
    hidden_lines: int
    """Lines that the reviewers will not see, because they rest on another team's sources."""


def all_readers(store: Store, org: Organisation, report: Report, preview: ReaderPreview, now: datetime) -> list[Text]:
    """Return sentences that name who could read the reflection and the rest. One will do if they are the same."""
    assigned = reviewers.assign(store, org, report, now)
    teams = [team for team in org.teams_of(report.person) if report.person in team.members]
    teams += [parent] if report.team and (parent := org.reviewing_team(report)) else []
    roles = (each for team in teams for each in (team.lead, team.deputy, *team.readers))
    people = [
        each for each in dict.fromkeys((*assigned.peers, assigned.lead, *roles)) if each not in (None, report.author)
    ]
    readers: list[str | Text] = [store.people.name(each) for each in people if each]
    for team in (team for team in teams if team.digest and not report.team):
        readers += [_MEMBERS.fill(team=team.id), _DIGEST_CHANNEL.fill(team=team.id)]
    if preview.reflection == _READ_BY.fill(readers=readers):
        return [_ALL_READ_BY.fill(readers=readers)]
    return [preview.reflection, _REPORT_READ_BY.fill(readers=readers) if readers else _REPORT_ONLY_YOURS]


def reader_preview(store: Store, org: Organisation, report: Report, now: datetime) -> ReaderPreview:
    """Return what would be recorded if the report were submitted now."""
    home = org.reviewing_team(report)
    if home is None:
        return ReaderPreview(_ONLY_YOU, stable_id(), 0, 0)
    # Finding who is absent costs queries, and changes the reflection's readers only in these teams.
    if home.deputy or home.share_reflections:
        report = reviewers.assign(store, org, report, now)
    readership = readership_at_submit(report, org)
    people = readership.reflection_readers
    in_channel = readership.reflection_shared and bool(home.digest) and report.person in home.members
    readers: list[str | Text] = [store.people.name(each) for each in people[:_NAMES_SHOWN]]
    if len(people) > _NAMES_SHOWN:
        readers.append(_OTHERS.fill(n=len(people) - _NAMES_SHOWN, team=home.id))
    if in_channel:
        readers.append(_DIGEST_CHANNEL.fill(team=home.id))
    sentence = _READ_BY.fill(readers=readers) if readers else _ONLY_YOU
    if home.deputy not in (None, report.author, *people) and home.lead not in (None, report.author):
        sentence = _OR_THE_DEPUTY.fill(sentence=sentence, deputy=store.people.name(home.deputy or ""))
    sources = frozenset([PASSED_UP] if report.team else home.sources)
    is_reviewed = home.lead not in (None, report.author) or bool(home.peers)
    return ReaderPreview(
        sentence,
        stable_id(*sorted(people), *([f"channel:{home.id}{home.digest_change or ''}"] if in_channel else [])),
        len(dismissed_blockers_for(store, report, home.id, sources)) if is_reviewed else 0,
        count_hidden(report, readable_lines(report, sources)) if is_reviewed else 0,
    )
