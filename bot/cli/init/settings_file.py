"""Writes a new settings file, as TOML that is pleasant to edit."""

import os
import re
from collections.abc import Container, Mapping
from itertools import count
from pathlib import Path

import tomli_w

from bot import settings
from bot.cli.output import write_private
from bot.settings import UsageError
from pipeline.domain.template import ZHOUBAO
from pipeline.language.text import Language, Text

HEAD = Text(
    "# Every key is described in docs/settings.md. Secrets go in .env, never here.\n",
    "# 各配置项的说明见 docs/settings.md。密钥请写在 .env 中，不要写在这里。\n",
)
SCHEDULE = Text(
    "Drafts go out on Friday at 16:00, and are due on Monday at 12:00.", "草稿每周五 16:00 发出，下周一 12:00 截止。"
)
_SCHEDULE_KEYS = {"draft_at": "16:00", "deadline": "12:00"}
_EXISTS = Text(
    "{file} exists already, and I do not overwrite it. Edit it, or name another with --config.",
    "{file} 已存在，不会被覆盖。请直接修改它，或用 --config 指定另一个文件。",
)
NOT_WRITTEN = Text("{file} cannot be written: {cause}.", "无法写入 {file}：{cause}。")


def usual_team_keys(language: Language) -> dict[str, str]:
    return _SCHEDULE_KEYS | ({"template": ZHOUBAO.name} if language == "zh" else {})


def refuse_existing(file: Path, language: Language) -> None:
    if file.exists():
        raise UsageError(_EXISTS(language, file=file))


def write_new(file: Path, text: str, language: Language) -> None:
    """Check the settings, and write them to a file that does not exist yet."""
    settings.checked(text, file.resolve().parent, "the new settings")
    refuse_existing(file, language)
    try:
        write_private(file, text)
    except OSError as error:
        raise UsageError(NOT_WRITTEN(language, file=file, cause=error.strerror)) from None


def new_id(name: str, otherwise: str, taken: Container[str] = ()) -> str:
    """Return an id that is like the name, with a number after it if it is taken."""
    stem = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:40] or otherwise
    return next(each for n in count(1) if (each := f"{stem}{n if n > 1 else ''}") not in taken)


def relative_to(folder: Path, path: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def table(name: str, values: Mapping[str, object]) -> str:
    """Return one `[[name]]` table in full. The library would put a short table on one line."""
    return f"[[{name}]]\n{keys(values)}"


def keys(values: Mapping[str, object]) -> str:
    """Return the keys that have a value as TOML, with a list of one item on one line."""
    given = {key: value for key, value in values.items() if value is not None}
    return re.sub(r"\[\n    (.*),\n\]", r"[\1]", tomli_w.dumps(given))
