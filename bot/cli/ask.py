"""`weekly-report ask`."""

from pathlib import Path

from bot.cli import stored
from bot.cli.output import write
from bot.cli.selection import stored_settings
from bot.platforms.size_limits import as_plain
from bot.settings import UsageError
from handlers.history.answering import answer
from handlers.history.asking import answer_message
from pipeline.language.text import Refusal, printable


def run(config: Path | None, person_id: str, question: str) -> None:
    """Print the answer that this person would get in chat."""
    with stored.opened(stored_settings(config)) as services:
        with services.db.read() as store:
            person = stored.person(store, services.org, person_id)
        try:
            found = answer(services, person, question)
        except Refusal as refusal:
            raise UsageError(f"QUESTION: {refusal}") from None
        with services.db.read() as store:
            message = answer_message(store, question, found, person.language)
    write("".join(printable(as_plain(block)[0]) + "\n" for block in message.blocks))
