"""The command's arguments. Each subcommand's code loads only when it runs, which keeps `draft` quick."""

import logging
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.server import logs
from bot.settings import UsageError
from pipeline.language.text import Language
from pipeline.output import Format

log = logging.getLogger(__name__)

cli = typer.Typer(
    help="Drafts an engineer's weekly report, with a source link on every line.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


Config = Annotated[Path | None, typer.Option(metavar="FILE", help="The settings. Default: weekly-report.toml here.")]
PersonId = Annotated[str | None, typer.Option(metavar="ID", help="A person from the settings.")]
Whose = Annotated[str, typer.Option(metavar="ID", help="The person's id.")]
Repos = Annotated[list[Path] | None, typer.Option(metavar="PATH", help="A Git repository; may be repeated.")]
Authors = Annotated[list[str] | None, typer.Option(metavar="EMAIL", help="The author's address; may be repeated.")]
Week = Annotated[str, typer.Option(metavar="2026-W15|last", help="Default: this week.", show_default=False)]
Zone = Annotated[str | None, typer.Option(metavar="ZONE", help="The time zone, such as Asia/Shanghai.")]
ReportName = Annotated[str, typer.Argument(metavar="REPORT", help="PERSON:WEEK, as in ann:last, or a report's id.")]
BackupFile = Annotated[Path, typer.Argument(metavar="FILE", help="Such as weekly-report.jsonl.gz.")]
Lang = Annotated[Language | None, typer.Option(help="The language.")]
Output = Annotated[Format, typer.Option("--format", help="What to print.")]
TextOrJson = Annotated[Literal["text", "json"], typer.Option("--format", help="What to print.")]


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"weekly-report {version('weekly-report-bot')}")
        raise typer.Exit


@cli.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


@cli.command()
def draft(
    config: Config = None,
    person: PersonId = None,
    team: Annotated[str | None, typer.Option(metavar="ID", help="Every member of a team.")] = None,
    repo: Repos = None,
    author: Authors = None,
    week: Week = "",
    tz: Zone = None,
    lang: Lang = None,
    audience: Annotated[
        str | None, typer.Option(metavar="NAME", help="For a reader: lead, pm, hrbp, director.")
    ] = None,
    output: Output = Format.TEXT,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Also write every format to a run folder.")] = None,
    notify: Annotated[bool, typer.Option("--notify", help="Save the draft and send it to its author.")] = False,
) -> None:
    """Print a draft. With no settings it is yours, from the repository you are in."""
    from bot.cli import draft, selection

    choice = selection.Choice(config, person, team, repo or [], author or [], tz, lang)
    raise typer.Exit(draft.run(choice, week, output, out, notify=notify, audience=audience))


@cli.command()
def chat(
    config: Config = None,
    person: PersonId = None,
    repo: Repos = None,
    author: Authors = None,
    week: Week = "",
    tz: Zone = None,
    lang: Lang = None,
) -> None:
    """Hold the bot's conversation in this terminal."""
    from bot.cli import chat, selection

    choice = selection.Choice(config, person, None, repo or [], author or [], tz, lang)
    raise typer.Exit(chat.run(choice, week))


@cli.command()
def serve(
    config: Config = None,
    listen: Annotated[
        str, typer.Option(metavar="HOST", help="Listen here, not on [http] host.", show_default=False)
    ] = "",
) -> None:
    """Run the bot until it is stopped."""
    from bot.cli import serve

    raise typer.Exit(serve.run(config, listen))


@cli.command()
def init(
    config: Config = None,
    repo: Repos = None,
    tz: Zone = None,
    lang: Lang = None,
    guided: Annotated[bool, typer.Option("--guided", help="Ask the questions, though options are given.")] = False,
    feishu_command: Annotated[
        bool, typer.Option("--feishu-command", help="Only add /weekly-report to Feishu's command panel.")
    ] = False,
) -> None:
    """Set the bot up, step by step. With options or no terminal, it only lists a repository's authors."""
    if feishu_command:
        from bot import settings
        from bot.platforms import registry

        log.info("%s", registry.register_feishu_command(settings.load(config)))
        return
    if guided or (sys.stdin.isatty() and sys.stdout.isatty() and not (config or repo or tz or lang)):
        from bot.cli.init import guide

        raise typer.Exit(guide.run(config, repo or [], tz, lang))
    from bot.cli.init import unguided

    unguided.run(config, repo or [], tz, lang or "en")


@cli.command()
def doctor(
    config: Config = None,
    live: Annotated[bool, typer.Option("--live", help="Also send test messages to an admin.")] = False,
    person: Annotated[str | None, typer.Option(metavar="ID", help="Which admin. Default: the first.")] = None,
    in_full: Annotated[bool, typer.Option("--all", help="Give a line for each check and each person.")] = False,
) -> None:
    """Check the whole set-up. It covers the settings, the platforms, every source and everyone's accounts."""
    from bot.cli.admin import doctor

    raise typer.Exit(doctor.run(config, send_tests=live, person=person, in_full=in_full))


@cli.command()
def backup(file: BackupFile, config: Config = None) -> None:
    """Save the database to a private file. The bot may be running."""
    from bot.cli.admin import backup

    backup.backup(config, file)


@cli.command()
def restore(file: BackupFile, config: Config = None) -> None:
    """Fill an empty database from a backup. Either may be SQLite or PostgreSQL."""
    from bot.cli.admin import backup

    backup.restore(config, file)


@cli.command()
def match(config: Config = None, yes: Annotated[bool, typer.Option("--yes", help="Confirm them all.")] = False) -> None:
    """Match the sources' accounts to people. It proposes owners, and you confirm them in one pass."""
    from bot.cli.admin import match

    match.run(config, yes=yes)


@cli.command()
def rollup(
    weeks: Annotated[list[str], typer.Argument(metavar="RANGE", help="2026-Q2, April, last quarter, W10 to W14, …")],
    config: Config = None,
    person: PersonId = None,
    team: Annotated[str | None, typer.Option(metavar="ID", help="A team, as its lead may read it.")] = None,
    lang: Lang = None,
    output: Output = Format.TEXT,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it there instead.")] = None,
) -> None:
    """Turn submitted reports into a self-review, grouped by theme."""
    from bot.cli import rollup, selection

    choice = selection.Choice(config, person, team, [], [], None, lang)
    raise typer.Exit(rollup.run(choice, " ".join(weeks), output, out))


@cli.command()
def team_report(
    team: Annotated[str, typer.Option(metavar="ID", help="The team.")],
    config: Config = None,
    week: Annotated[str, typer.Option(help="last, this, 2026-W15 or a date. By default, the week in hand.")] = "",
    lang: Lang = None,
    output: Output = Format.TEXT,
) -> None:
    """Print the report that a team's lead would be offered."""
    from bot.cli import team_report

    team_report.run(config, team, week, lang, output)


@cli.command()
def ask(
    question: Annotated[list[str], typer.Argument(help="As in: what happened to payouts this month?")],
    person: Annotated[str, typer.Option(metavar="ID", help="Who asks. Only what they may read is searched.")],
    config: Config = None,
) -> None:
    """Answer a question from the submitted reports."""
    from bot.cli import ask

    ask.run(config, person, " ".join(question))


@cli.command()
def trace(report: ReportName, config: Config = None) -> None:
    """Show how a stored report came about. That is its reads, model calls and transitions."""
    from bot.cli.admin import tracing

    tracing.trace(config, report)


@cli.command()
def replay(report: ReportName, config: Config = None) -> None:
    """Draft a stored report again, and show the difference. It uses the report's own evidence, and no network."""
    from bot.cli.admin import tracing

    tracing.replay(config, report)


@cli.command("eval")
def evaluate(
    config: Config = None,
    cases: Annotated[Path | None, typer.Option(metavar="FILE", help="JSON Lines. Default: the shipped cases.")] = None,
    claims: Annotated[Path | None, typer.Option(metavar="FILE", help="Score the checker on these claims.")] = None,
    output: TextOrJson = "text",
) -> None:
    """Score drafts against known cases. It uses the configured model, if there is one."""
    from bot.cli.admin import evaluate, evaluate_claims

    if claims and cases:
        raise UsageError("--claims scores the checker and --cases scores drafts. Give one of them.")
    if claims:
        raise typer.Exit(evaluate_claims.run(config, claims, as_json=output == "json"))
    evaluate.run(config, cases, as_json=output == "json")


@cli.command()
def token(
    person: Whose,
    config: Config = None,
    new: Annotated[str | None, typer.Option(metavar="NAME", help="Make one, and print it once.")] = None,
    revoke: Annotated[str | None, typer.Option(metavar="NAME", help="End one.")] = None,
    days: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=366, help="How long a new one works. Default: 90.")
    ] = None,
) -> None:
    """List, make or revoke a person's tokens for the API and MCP."""
    from bot.cli.admin import tokens

    tokens.run(config, person, new, revoke, days)


@cli.command()
def export(
    person: Whose,
    config: Config = None,
    out: Annotated[Path | None, typer.Option(metavar="FILE", help="A new, private file. Default: print it.")] = None,
) -> None:
    """Write all that is stored about a person, as JSON."""
    from bot.cli.admin import personal_data

    personal_data.export(config, person, out)


@cli.command()
def erase(
    person: Whose, config: Config = None, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Erase all that is stored about a person, for good."""
    from bot.cli.admin import personal_data

    raise typer.Exit(personal_data.erase(config, person, yes=yes))


@cli.command("same-person")
def same_person(
    person: Annotated[str, typer.Argument(metavar="ID", help="The id in [[people]].")], config: Config = None
) -> None:
    """Give a renamed person their earlier reports back."""
    from bot.cli.admin import same_person

    same_person.run(config, person)


feedback = typer.Typer(help="What authors and reviewers made of the drafts.", no_args_is_help=True)
cli.add_typer(feedback, name="feedback")
OfTeam = Annotated[str | None, typer.Option("--team", metavar="ID", help="One team. Default: everyone.")]
During = Annotated[
    str | None, typer.Option("--range", metavar="RANGE", help="2026-Q2, April, 2026-04-06..2026-05-01. Default: all.")
]


@feedback.command("export")
def export_feedback(config: Config = None, team: OfTeam = None, during: During = None) -> None:
    """Print submitted reports as JSON Lines: cases for `eval`."""
    from bot.cli.admin import feedback

    feedback.export(config, team, during)


@cli.command()
def stats(config: Config = None, team: OfTeam = None, during: During = None, output: TextOrJson = "text") -> None:
    """Show how well the drafts serve a team. It counts lines kept, time to submit, rework and refused rewrites."""
    from bot.cli.admin import feedback

    feedback.stats(config, team, during, as_json=output == "json")


@cli.command()
def run(repo: Repos = None) -> None:
    """Serve if chat tokens are set, or else chat in this terminal."""
    from bot import settings
    from bot.platforms import registry

    loaded = settings.load(None)
    if registry.platforms(loaded) or loaded.config.api.on:
        serve()
    else:
        chat(repo=repo)


def main() -> None:
    logs.start()
    try:
        cli(prog_name="weekly-report")
    except UsageError as error:
        log.error("%s", error)
        sys.exit(2)
    except Exception:
        log.exception("weekly-report stopped on an unexpected error")
        sys.exit(1)
