"""Fills in a form at a prompt."""

from collections.abc import Callable, Mapping

from bot.platforms.terminal.screen import Screen
from handlers.core.messages import CHECKED, Control, Form, Input, Span, plain
from pipeline.language.text import Language, Text

Ask = Callable[[str, str], str]
"""Shows a prompt with text ready to be edited, and returns the line. Raises EOFError or KeyboardInterrupt to leave."""

_PICK = Text("Number to change, Enter to save, x to cancel: ", "输入编号修改，回车保存，x 取消：")
_WAY_OUT = Text("A single x cancels.", "输入一个 x 可取消。")
_YES_OR_NO = Text("y or n", "y 或 n")
_KEEPS = Text("Enter keeps it; a single - empties it.", "直接回车保持不变；输入一个 - 清空。")
NEW_LINE = " ⏎ "
"""A prompt holds one line, so a line break is shown, and can be typed, as this."""


def fill(screen: Screen, ask: Ask, form: Form, errors: Mapping[str, str], values: dict[str, str]) -> bool:
    """Ask for a form's values, and return whether to submit them.

    What is typed goes into `values` at once, so that an interruption loses none of it.
    """
    screen.console.print()
    screen.say((Span(form.title, bold=True),))
    for line in form.intro:
        screen.say(line)
    if len(form.inputs) == 1:
        only = form.inputs[0]
        _show_error(screen, errors.get(only.name))
        screen.say((Span(_WAY_OUT(form.language), muted=True),))
        answer = _ask_one(screen, ask, only, only.value, form.language)
        if answer.lower() == "x":
            return False
        values[only.name] = answer
        return True
    while True:
        for number, each in enumerate(form.inputs, 1):
            screen.say((Span(f"{number:>3}  {each.label}  ", muted=True), Span(_display(each, values[each.name]))))
            _show_error(screen, errors.get(each.name))
        answer = ask(_PICK(form.language), "").strip().lower()
        if answer in ("", "x"):
            return not answer
        if answer.isdecimal() and 1 <= int(answer) <= len(form.inputs):
            chosen = form.inputs[int(answer) - 1]
            values[chosen.name] = _ask_one(screen, ask, chosen, values[chosen.name], form.language)


def _ask_one(screen: Screen, ask: Ask, box: Input, value: str, language: Language) -> str:
    screen.say((Span(box.label, bold=True), Span(f"  {box.hint}", muted=True)))
    if box.control is Control.CHECK:
        return CHECKED if ask(f"{_YES_OR_NO(language)}: ", "").strip().lower() in ("y", "yes", "是") else ""
    if box.control is Control.CHOICE:
        for number, option in enumerate(box.options, 1):
            screen.say(plain(f"{number:>3}  {option.label}"))
        answer = ask("> ", "").strip()
        return next((option.value for n, option in enumerate(box.options, 1) if str(n) == answer), value)
    if value:
        screen.say((Span(_KEEPS(language), muted=True),))
    answer = ask("> ", value.replace("\n", NEW_LINE)).strip()
    return "" if answer == "-" else answer.replace(NEW_LINE, "\n") or value


def _display(box: Input, value: str) -> str:
    if box.control is Control.CHECK:
        return "✓" if value else "☐"
    return next((option.label for option in box.options if option.value == value), value.replace("\n", NEW_LINE))


def _show_error(screen: Screen, error: str | None) -> None:
    if error:
        screen.say(plain(f"     ⚠ {error}"), "red")
