"""`weekly-report chat`."""

import logging
import sys
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime

from platformdirs import user_data_path
from rich.console import Console

from bot.cli import draft
from bot.cli.selection import (
    Choice,
    local_clones,
    own_address,
    people_for,
    period_argument,
    settings_for,
    with_sole_author,
)
from bot.settings import Settings, UsageError
from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import stable_id
from pipeline.domain.period import Period
from pipeline.language.text import Language, Text, printable
from pipeline.output import Format
from pipeline.sources import git

log = logging.getLogger(__name__)

_OFFERED = 9

_NO_TERMINAL = Text(
    "No terminal is attached, so here is the draft of the latest active author, {name}, for {week}.",
    "没有连接终端，下面是最近活跃的作者 {name} 在 {week} 的草稿。",
)
_NOTHING_OF_YOURS = Text(
    "You have no commits here this week. Whose week shall we try?", "你本周在这里没有提交。想看看谁的一周？"
)
_YOURS_ANYWAY = Text("your own, this week", "你自己的本周")
_NUMBER = Text("Number [1]: ", "编号 [1]：")
_WHO = Text("Who are you?", "你是哪一位？")


def run(choice: Choice, week: str) -> int:
    """Work out whose conversation it is, and hold it. With no terminal and no known person, print a draft instead."""
    settings = settings_for(choice)
    language: Language = "zh" if (choice.language or settings.config.language) == "zh" else "en"
    if (
        choice.person
        or choice.authors
        or (settings.file and not choice.repos and _lists_current_user(choice, settings))
    ):
        settings, (person,) = people_for(choice, settings)
    elif not sys.stdin.isatty():
        return _print_latest(choice, settings, week, language)
    elif settings.file and not choice.repos and settings.config.people:
        people = settings.config.people
        person = people[_pick(_WHO(language), [f"{each.name or each.id} ({each.id})" for each in people], language)].id
    else:
        addresses, name, week = _choose_author(settings, week, language)
        settings, (person,) = with_sole_author(settings, addresses, name)
    if settings.file and (choice.zone or choice.language):
        raise UsageError("--tz and --lang are for a chat without settings. Here, type `settings` in the conversation.")
    if settings.file is None or choice.repos:
        settings = _with_own_database(settings, language)
    _converse(settings, person, week)
    return 0


def ask(prompt: str, ready: str) -> str:
    """Read a line. In a terminal, `ready` is typed in beforehand for the person to edit."""
    if not sys.stdin.isatty():
        return input(prompt)
    import readline

    # A pasted report then comes as one text, and not as a command for each of its lines.
    readline.parse_and_bind("set enable-bracketed-paste on")
    readline.set_startup_hook(lambda: readline.insert_text(printable(ready)))
    return input(prompt)


def _converse(settings: Settings, person_id: str, week: str) -> None:
    from bot import app
    from bot.cli import stored
    from bot.platforms.terminal.conversation import Conversation, ShellQueue
    from bot.platforms.terminal.screen import Screen
    from bot.server.worker import JobEngine
    from handlers.delivery.sending import send_due

    with app.database(settings) as engines:
        queue = ShellQueue(JobEngine(engines))
        build = app.services_with_chats if settings.file else app.build_services
        services = build(settings, engines, queue)

        def send_to_chat_platforms() -> None:
            with app.sole_sender(engines) as is_sole:
                with services.db.read() as store:
                    viewers = store.posts.viewers_waiting() if is_sole and services.chats else []
                for viewer in viewers:
                    send_due(services, viewer, services.chats)

        with services.db.read() as store:
            person = stored.person(store, services.org, person_id)
        period_argument(week, services.clock(), services.org, person)
        screen = Screen(Console(highlight=False))
        Conversation(services, queue, person.id, screen, ask, send_to_chat_platforms).run(week, person.language)


def _lists_current_user(choice: Choice, settings: Settings) -> bool:
    try:
        return people_for(choice, settings)[0].file is not None
    except UsageError:
        return False


def _with_own_database(settings: Settings, language: Language) -> Settings:
    """Return settings whose database is in the user's data folder, so that a trial never touches a team's reports."""
    name = stable_id(*(source.model_dump_json(include={"path", "url"}) for source in settings.config.sources))
    file = user_data_path("weekly-report") / f"{name}.db"
    config = settings.config.model_copy(update={"database": f"sqlite:///{file}", "language": language})
    return replace(settings, file=None, config=config)


def _recent_authors(settings: Settings) -> list[git.Author]:
    try:
        authors = [author for path in local_clones(settings) for author in git.recent_authors(path, settings.environ)]
    except SourceError as error:
        raise UsageError(f"The repository was not read: {error}.") from None
    if not authors:
        raise UsageError(
            "There are no commits to draft from. Name a repository with --repo, or a person with --person."
        )
    return sorted(authors, key=lambda author: author.last_active, reverse=True)


def _last_week_of(author: git.Author, settings: Settings) -> Period:
    return settings.config.organisation().schedule.week_of(min(author.last_active, datetime.now(UTC)))


def _print_latest(choice: Choice, settings: Settings, week: str, language: Language) -> int:
    author = _recent_authors(settings)[0]
    week = week or _last_week_of(author, settings).id
    log.info("%s", _NO_TERMINAL(language, name=author.name, week=week))
    return draft.run(replace(choice, authors=author.emails), week, Format.TEXT, None, notify=False)


def _choose_author(settings: Settings, week: str, language: Language) -> tuple[tuple[str, ...], str, str]:
    """Return the addresses, name and week to draft: the user's own if they have commits, or else one that they pick."""
    authors, me = _recent_authors(settings), (own_address(settings) or "").lower()
    this_week = settings.config.organisation().schedule.week_of(datetime.now(UTC))
    mine = next((author for author in authors if me in map(str.lower, author.emails)), None)
    if mine and (week or _last_week_of(mine, settings) == this_week):
        return mine.emails, mine.name, week
    offered = [*([mine] if mine else []), *(author for author in authors if author is not mine)][:_OFFERED]
    options = [(each.emails, each.name, week or _last_week_of(each, settings).id) for each in offered]
    namesakes = Counter(each.name for each in offered)
    labels = []
    for emails, name, period in options:
        labels.append(" · ".join([name, *emails[:1], period] if namesakes[name] > 1 else [name, period]))
    if me:
        options.append((mine.emails, mine.name, week) if mine else ((me,), "", week))
        labels.append(_YOURS_ANYWAY(language))
    return options[_pick(_NOTHING_OF_YOURS(language), labels, language)]


def _pick(question: str, labels: list[str], language: Language) -> int:
    """Ask until one of the numbered labels is chosen, and return its index."""
    print(question, *(f"{number:>3}  {printable(label)}" for number, label in enumerate(labels, 1)), sep="\n")
    while True:
        answer = ask(_NUMBER(language), "").strip() or "1"
        if answer.isdecimal() and 1 <= int(answer) <= len(labels):
            return int(answer) - 1
