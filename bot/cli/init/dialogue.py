"""Questions and answers in the terminal, in one language."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from getpass import getpass
from typing import TypeVar

from bot.cli import output
from handlers.core.chat import ChatError
from pipeline.clients.errors import SourceError
from pipeline.language.text import Language, Refusal, Text, fold, printable

with suppress(ImportError):
    # Loading it gives `input` arrow keys, and a backspace that takes a whole Chinese character.
    import readline  # noqa: F401

T = TypeVar("T")

_NUMBER = Text("Number", "序号")
_NO_SUCH_NUMBER = Text("Type a number from 1 to {most}.", "请输入 1 到 {most} 之间的序号。")
_CLAUSE = Text("{cause}.", "{cause}。")


@dataclass
class Dialogue:
    """The terminal. A question raises EOFError or KeyboardInterrupt when the person leaves."""

    language: Language

    def say(self, text: Text, /, **values: object) -> None:
        output.say(text(self.language, **values))

    def begin(self, text: Text, /, **values: object) -> None:
        """Start a step with an empty line and its introduction."""
        output.say("")
        self.say(text, **values)

    def complain(self, error: Refusal | ChatError | SourceError) -> None:
        problem = error.text if isinstance(error, Refusal) else _CLAUSE.fill(cause=error.cause)
        output.say(f"✗ {problem(self.language)}")

    def ask(self, question: Text, default: str = "", *, hidden: bool = False) -> str:
        """Return the answer, or `default` for an empty one."""
        prompt = printable(f"{question(self.language)}{f' [{default}]' if default else ''} › ")
        try:
            answer = getpass(prompt) if hidden else input(prompt)
        except UnicodeDecodeError:
            # The terminal sent bytes that are not in its own encoding.
            return self.ask(question, default, hidden=hidden)
        return printable(answer.encode(errors="ignore").decode()).strip() or default

    def ask_until(self, question: Text, accept: Callable[[str], T], default: str = "", *, hidden: bool = False) -> T:
        """Ask until `accept` takes the answer, and say each time why it did not."""
        while True:
            try:
                return accept(self.ask(question, default, hidden=hidden))
            except (Refusal, ChatError, SourceError) as error:
                self.complain(error)

    def choose(self, question: Text, labels: Sequence[str], default: int = 0) -> int:
        """Return the index of the label that is chosen, by its number or by itself."""
        self.begin(question)
        self.show_numbered(labels)

        def index(answer: str) -> int:
            for number, label in enumerate(labels):
                if fold(answer).casefold() in (str(number + 1), label.casefold()):
                    return number
            raise Refusal(_NO_SUCH_NUMBER.fill(most=len(labels)))

        return self.ask_until(_NUMBER, index, str(default + 1))

    def show_numbered(self, labels: Sequence[str]) -> None:
        output.say(*(f"{number:>4}  {label}" for number, label in enumerate(labels, 1)))


def parts_of(answer: str) -> list[str]:
    """Return the parts of an answer between its commas, English or Chinese."""
    return [each.strip() for each in re.split("[,;，；、]", answer) if each.strip()]
