"""`weekly-report draft`."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from bot.cli.output import write
from bot.cli.selection import Choice, people_for, settings_for, unknown
from bot.settings import Settings, UsageError
from pipeline.authoring.gate import overlong_fields
from pipeline.collect import Collector, InMemorySnapshotCache
from pipeline.domain.evidence import Snapshot
from pipeline.domain.matching import with_matched_accounts
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report
from pipeline.drafting.compose import compose
from pipeline.drafting.inputs import History
from pipeline.language.text import Refusal, Text
from pipeline.organisation import Organisation
from pipeline.output import Format
from pipeline.output.outline import warnings
from pipeline.report_rule import ReportRules

log = logging.getLogger(__name__)

_NO_DRAFT = Text("No draft for {name}: {why}", "未能生成 {name} 的草稿：{why}")
_SAVED_TO = Text("Saved to {folder}", "已保存到 {folder}")


def run(
    choice: Choice, week: str, output: Format, out: Path | None, *, notify: bool, audience: str | None = None
) -> int:
    if notify and audience:
        raise UsageError("--notify sends people their own drafts, so it cannot go with --audience.")
    if notify and (choice.repos or choice.authors or choice.zone or choice.language):
        raise UsageError(
            "--notify sends people their own drafts, so it cannot go with --repo, --author, --tz or --lang."
        )
    settings, ids = people_for(choice, settings_for(choice))
    if notify and settings.file is None:
        raise UsageError("--notify needs settings that list the author. Write them with `weekly-report init`.")
    org, started = settings.config.organisation(), datetime.now(UTC)
    if audience is not None and audience.lower() not in org.audiences:
        raise unknown("audience", audience, org.audiences)
    if not org.sources:
        raise UsageError(f"{settings.file} has no `[[sources]]`. Add one, or name a repository with --repo.")

    database, by_roster = settings.config.database_file, any(team.roster for team in org.teams.values())
    if notify or (settings.file and (database is None or database.exists() or by_roster)):
        from bot.cli import stored_drafts

        reports = stored_drafts.draft(settings, choice, ids, week, started, notify=notify)
    else:
        reports = _from_sources_alone(settings, org, choice, ids, week, started)
    if audience:
        from pipeline.audiences.version import make_audience_version

        card, model = org.audiences[audience.lower()], settings.model()
        reports = [make_audience_version(each, card, model, org.glossary_of(each.person)).report for each in reports]
    return present(reports, output, out)


def period_argument(week: str, now: datetime, org: Organisation, person: Person) -> Period:
    if not org.teams_of(person.id):
        raise UsageError(f"“{person.id}” is on no team. Add them to a team's `members` in the settings.")
    try:
        return org.week_of(person, now, week)
    except Refusal as refusal:
        raise UsageError(f"--week: {refusal.text(person.language)}") from None


def present(reports: Sequence[Report], output: Format, out: Path | None) -> int:
    """A report that is not honest is neither printed nor written, and keeps `latest` where it was."""
    now, honest = datetime.now(UTC), []
    for report in reports:
        language = report.language
        problems = [fault.problem(language) for fault in overlong_fields(report)]
        if report.body is not Body.WRITTEN:
            problems = warnings(report, language, now)
        if problems:
            log.error("%s", _NO_DRAFT(language, name=report.author_name, why=" ".join(problems)))
        else:
            honest.append(report)
    if honest:
        write(output.render(honest, now))
    if len(honest) < len(reports):
        return 1
    if out:
        from bot.cli.run_folder import write_run

        log.info("%s", _SAVED_TO(honest[0].language, folder=write_run(out, honest, now)))
    return 0


def _from_sources_alone(
    settings: Settings, org: Organisation, choice: Choice, ids: list[str], week: str, now: datetime
) -> list[Report]:
    collector = Collector(settings.context, lambda: datetime.now(UTC), InMemorySnapshotCache())
    report_rules = ReportRules(settings.context, lambda: now)
    listings = {each.id: each for each in org.people}
    reports = []
    for person_id in ids:
        person = choice.adjusted(listings[person_id].person(org.zone, org.language))
        period = period_argument(week, now, org, person)
        snapshots = collector.collect(org.sources_of(person.id), period.everywhere(), fresh_since=now)
        person = with_matched_accounts(person, org.names_of(person.id), snapshots)
        if person.name == person.id:
            person = replace(person, name=_name_in(snapshots, person))
        blank = Report.blank(person, period, report_rules.applied(org.template_of(person.id)))
        reports.append(compose(blank, person, snapshots, org.rules_of(person.id), History()))
    if model := settings.model():
        from pipeline.writing.polish import InMemoryVerdictCache, polish

        memory = InMemoryVerdictCache()
        return [polish(each, model, org.glossary_of(each.person), memory).applied_to(each) for each in reports]
    return reports


def _name_in(snapshots: Sequence[Snapshot], person: Person) -> str:
    """How someone who is known only by an address signs their work."""
    actors = (actor for each in snapshots for evidence in each.involving(person.accounts) for actor in evidence.actors)
    return next((actor.name for actor in actors if person.accounts.intersection(actor.accounts)), person.name)
