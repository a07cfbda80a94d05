"""`weekly-report draft`."""

import logging
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from threading import Timer

from bot.cli.output import write
from bot.cli.selection import Choice, Drafter, people_for, period_argument, settings_for, unknown
from bot.settings import Settings, UsageError
from pipeline.collect import Collector, InMemorySnapshotCache
from pipeline.domain.evidence import Snapshot
from pipeline.domain.matching import with_matched_accounts
from pipeline.domain.people import Person
from pipeline.domain.period import Period
from pipeline.domain.report import Body, Report
from pipeline.drafting.inputs import History
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from pipeline.output import Format
from pipeline.report_rule import ReportRules

log = logging.getLogger(__name__)

_UNTIL_GIT_RUNS = 0.02
"""Seconds."""

_NO_DRAFT = Text("No draft for {name}: {why}", "未能生成 {name} 的草稿：{why}")
_SAVED_TO = Text("Saved to {folder}", "已保存到 {folder}")


def run(
    choice: Choice, week: str, output: Format, out: Path | None, *, notify: bool, audience: str | None = None
) -> int:
    """Draft a report for each chosen person, print the reports, and return the exit code."""
    if notify and audience:
        raise UsageError("--notify sends people their own drafts, so it cannot go with --audience.")
    if notify and (choice.repos or choice.authors or choice.zone or choice.language):
        raise UsageError(
            "--notify sends people their own drafts, so it cannot go with --repo, --author, --tz or --lang."
        )
    settings, ids = people_for(choice, settings_for(choice))
    if notify and settings.file is None:
        raise UsageError("--notify needs settings that list the author. Write them with `weekly-report init`.")
    org, now = settings.config.organisation(), datetime.now(UTC)
    if audience is not None and audience.lower() not in org.audiences:
        raise unknown("audience", audience, org.audiences)
    if not org.sources:
        raise UsageError(f"{settings.file} has no `[[sources]]`. Add one, or name a repository with --repo.")

    with _open_drafter(settings, org, choice, ids, now, notify=notify) as drafter:
        people = map(choice.adjusted, drafter.people)
        reports = [drafter.draft(person, period_argument(week, now, drafter.org, person)) for person in people]
    if audience:
        from pipeline.audiences.version import make_audience_version

        card, writer = org.audiences[audience.lower()], settings.writer()
        reports = [make_audience_version(each, card, writer, org.glossary_of(each.person)).report for each in reports]
    return _present(reports, output, out)


def _present(reports: Sequence[Report], output: Format, out: Path | None) -> int:
    """Print the reports, write the run folder, and return the exit code.

    A report with no body or an overlong field is not printed. Its cause is logged, no folder is written, and `latest`
    stays where it was.
    """
    from pipeline.authoring.gate import overlong_fields
    from pipeline.output.caveats import warnings

    now, usable = datetime.now(UTC), []
    for report in reports:
        language = report.language
        problems = [fault.problem(language) for fault in overlong_fields(report)]
        if report.body is not Body.WRITTEN:
            problems = warnings(report, language, now)
        if problems:
            log.error("%s", _NO_DRAFT(language, name=report.author_name, why=" ".join(problems)))
        else:
            usable.append(report)
    if usable:
        write(output.render(usable, now))
    if len(usable) < len(reports):
        return 1
    if out:
        from bot.cli.run_folder import write_run

        log.info("%s", _SAVED_TO(usable[0].language, folder=write_run(out, usable, now)))
    return 0


def _open_drafter(
    settings: Settings, org: Organisation, choice: Choice, ids: list[str], now: datetime, *, notify: bool
) -> AbstractContextManager[Drafter]:
    """Return a drafter that uses the database if one exists or is needed, and otherwise the sources alone."""
    file, has_roster = settings.config.database_file, any(team.roster for team in org.teams.values())
    if notify or (settings.file and (file is None or file.exists() or has_roster)):
        # Imported here because it loads SQLAlchemy, which a draft with no database must not wait for.
        from bot.cli.stored_drafts import notifying, previewing

        return (notifying if notify else previewing)(settings, choice, ids, now)
    return nullcontext(_without_database(settings, org, ids, now))


def _without_database(settings: Settings, org: Organisation, ids: list[str], now: datetime) -> Drafter:
    """Return a drafter that knows no notes, linked accounts or earlier reports, and stores nothing."""
    collector = Collector(settings.context, lambda: datetime.now(UTC), InMemorySnapshotCache())
    report_rules = ReportRules(settings.context, lambda: now)
    polished = _polisher(settings, org)
    # Loading these while Git runs takes their time out of the draft's.
    Timer(_UNTIL_GIT_RUNS, _load_drafting).start()

    def draft(person: Person, period: Period) -> Report:
        snapshots = collector.collect(org.sources_of(person.id), period.everywhere(), fresh_since=now)
        from pipeline.drafting.compose import compose

        person = with_matched_accounts(person, org.names_of(person.id), snapshots)
        if person.name == person.id:
            person = replace(person, name=_name_in(snapshots, person))
        blank = Report.blank(person, period, report_rules.apply(org.template_of(person.id)))
        return polished(compose(blank, person, snapshots, org.rules_of(person.id), History()))

    listed = {each.id: each for each in org.people}
    return Drafter(org, [listed[each].person(org.zone, org.language) for each in ids], draft)


def _load_drafting() -> None:
    from pipeline.authoring import gate  # noqa: F401
    from pipeline.drafting import compose  # noqa: F401
    from pipeline.output import text  # noqa: F401


def _polisher(settings: Settings, org: Organisation) -> Callable[[Report], Report]:
    """Return a function that has the model write a report's sentences. With no model, it changes nothing."""
    if (writer := settings.writer()) is None:
        return lambda report: report
    from pipeline.writing.polish import InMemoryVerdictCache, polish

    verdicts = InMemoryVerdictCache()
    return lambda report: polish(report, writer, org.glossary_of(report.person), verdicts).applied_to(report)


def _name_in(snapshots: Sequence[Snapshot], person: Person) -> str:
    """Return the name on the work of someone who is known only by an address."""
    actors = (actor for each in snapshots for evidence in each.involving(person.accounts) for actor in evidence.actors)
    return next((actor.name for actor in actors if person.accounts.intersection(actor.accounts)), person.name)
