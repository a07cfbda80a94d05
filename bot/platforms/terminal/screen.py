"""Draws messages in a terminal, and numbers their buttons."""

from datetime import datetime

from rich.console import Console
from rich.padding import Padding
from rich.style import Style
from rich.table import Table
from rich.text import Text as Styled

from bot.platforms.size_limits import is_nested, mark_of
from handlers.core.chat import Profile
from handlers.core.messages import Action, Block, Button, Buttons, Line, Message, Paragraph, Section, Verbatim
from pipeline.language.text import printable
from storage.stored_values import from_json, to_json


class Screen:
    """A `Chat` for the person at the keyboard. A terminal cannot change what it has printed, so it prints again."""

    def __init__(self, console: Console) -> None:
        self.console = console
        self.actions: list[Action] = []
        """The actions of all the buttons shown, in order. A button keeps its number for the whole conversation."""

    def show(self, message: Message) -> None:
        self.console.print()
        if message.title:
            self.console.print(Styled.assemble((printable(message.title), "bold"), " · ", printable(message.subtitle)))
        for block in message.blocks:
            self._draw(block)

    def say(self, line: Line, style: str = "") -> None:
        self.console.print(_styled(line), style=style)

    def _draw(self, block: Block) -> None:
        match block:
            case Paragraph(line, small):
                self.say(line, "dim" if small else "")
            case Verbatim(text):
                self.console.out(printable(text), highlight=False)
            case Buttons(buttons):
                self.console.print(self._buttons(buttons))
            case Section():
                self.console.print()
                self.console.print(Styled.assemble((printable(block.title), "bold"), "   ", self._buttons(block.menu)))
                bullets = Table.grid(padding=(0, 1))
                bullets.add_column()
                bullets.add_column(overflow="fold")
                for line in block.bullets:
                    if is_nested(line):
                        bullets.add_row("", Styled.assemble(mark_of(line), " ", _styled(line)))
                    else:
                        bullets.add_row(mark_of(line), _styled(line))
                if block.bullets:
                    self.console.print(bullets)
                for line in block.after:
                    self.console.print(Padding(_styled(line), (0, 0, 0, 2), expand=False))

    def _buttons(self, buttons: tuple[Button, ...]) -> Styled:
        self.actions += [button.action for button in buttons if button.action not in self.actions]
        drawn = []
        for each in buttons:
            number = self.actions.index(each.action) + 1
            drawn.append(Styled(f"[{number}] {printable(each.label)}", "bold green" if each.primary else "cyan"))
        return Styled("  ").join(drawn)

    def check(self) -> None:
        """Do nothing: a terminal has no credentials."""

    def profile(self, account: str) -> Profile:
        return Profile(account)

    def members(self, channel: str) -> list[str]:
        return []

    def channel_name(self, channel: str) -> str | None:
        return None

    def find_account(self, email: str) -> str | None:
        return None

    def render(self, message: Message, *, squeeze: int = 0, bare: bool = False) -> list[str]:
        return [to_json(message)]

    def post(self, account: str, part: str, key: str, thread: str | None = None) -> str:
        self.update(key, part)
        return key

    def find_post(self, account: str, key: str, since: datetime, thread: str | None = None) -> str | None:
        return None

    def update(self, ref: str, part: str) -> None:
        self.show(from_json(Message, part))

    def delete(self, ref: str) -> None:
        """Do nothing: what has been printed stays."""


def _styled(line: Line) -> Styled:
    styled = Styled()
    for span in line:
        link, colour = span.url and printable(span.url), "blue" if span.url else None
        styled.append(printable(span.text), Style(bold=span.bold, dim=span.muted, link=link, color=colour))
    return styled
