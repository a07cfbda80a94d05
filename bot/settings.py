"""Reads the settings file and the environment. Nothing else reads either."""

import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from pydantic import ValidationError

from bot.config import errors, toml_lines
from bot.config.file import FileConfig
from pipeline.language.text import Language, Text
from pipeline.sources.base import SourceContext

if TYPE_CHECKING:
    from pipeline.writing.writer import Writer

FILE_NAME = "weekly-report.toml"
LARGEST_FILE = 20_000_000
"""Bytes. Ten thousand people take about two million."""

_SHORTEST_TOKEN = 16
"""A shorter value may be an ordinary word, which is masked in the log but not in people's work."""

_NO_FILE = Text(
    "{file} does not exist. Write one with `weekly-report init`, or name yours with --config.",
    "{file} 不存在。请用 `weekly-report init` 生成，或用 --config 指定配置文件。",
)
_TOO_LARGE = Text("{file} is over {size} MB, so it is not a settings file.", "{file} 超过 {size} MB，不像是配置文件。")
_NOT_UTF8 = Text("{file} is not UTF-8 text. Save it again as UTF-8.", "{file} 不是 UTF-8 文本，请另存为 UTF-8 编码。")
_UNREADABLE = Text("{file} cannot be read: {cause}.", "无法读取 {file}：{cause}。")


class UsageError(Exception):
    """A bad argument or setting. The message names it and says how to fix it.

    `text` is the message for a reader of either language. The exception itself reads in `language`.
    """

    def __init__(self, message: str | Text, language: Language = "en") -> None:
        self.text = Text.same(message) if isinstance(message, str) else message
        super().__init__(self.text(language))


@dataclass(frozen=True)
class Settings:
    """The settings file and the environment. `file` is None when no settings file applies."""

    file: Path | None
    config: FileConfig
    environ: Mapping[str, str] = field(repr=False)
    listen_host: str = ""
    """Where the web server listens in place of `[http] host`, which is still the address that people are told."""

    @property
    def context(self) -> SourceContext:
        config = self.config
        names = frozenset(name for each in config.people for name in (each.name, *each.aliases) if name)
        return SourceContext(
            config.mirrors,
            self.environ,
            config.timezone,
            names,
            config.slack.api_url,
            config.feishu.domain,
            tuple(each for each in self.secrets if len(each) >= _SHORTEST_TOKEN),
            verifies_deployments=any(team.verify_deployments for team in config.teams),
            ids=frozenset(each.id for each in config.people),
        )

    def writer(self) -> "Writer | None":
        if self.config.model is None:
            return None
        # Imported here because it loads httpx, which a draft with no model must not wait for.
        from pipeline.clients.model import Model
        from pipeline.writing.writer import Writer

        return Writer(Model(self.config.model, self.environ), self.config.mirrors)

    def secret(self, name: str) -> str:
        return self.environ.get(name, "").strip()

    @property
    def secrets(self) -> list[str]:
        """Return every value that must not be printed, longest first, so that none is masked only in part."""
        named = {value for source in self.config.sources for key, value in source if key.endswith("_env")}
        named |= self.config.model.key_names if self.config.model else set()
        values = [self.secret(name) for name in self.environ if name in named or errors.SECRET_NAME.search(name)]
        values += re.findall(r"://[^/:@]*:([^@]+)@", self.config.database)
        return sorted((value for value in values if len(value) >= 6), key=len, reverse=True)


def load(file: Path | None, *, needed: bool = False) -> Settings:
    """Return the settings in `file`, or else in the current folder's file, or else the defaults.

    With `needed`, a missing file is an error. `.env` is read from beside the file.
    """
    if file is None and (needed or Path(FILE_NAME).exists()):
        file = Path(FILE_NAME)
    if file is None:
        return Settings(None, FileConfig(), environment(Path.cwd()))
    if not file.exists():
        raise UsageError(_NO_FILE.fill(file=file))
    text, folder = _read(file), file.absolute().parent
    environ = environment(folder, toml_lines.language_of(text))
    config = checked(text, folder, str(file), environ)
    if (password := environ.get("PGPASSWORD")) and not config.database_file and "password=" not in config.database:
        # The driver looks only in the real environment, and this one may come from .env.
        address = f"{config.database}{'&' if '?' in config.database else '?'}{urlencode({'password': password})}"
        config = config.model_copy(update={"database": address})
    return Settings(file, config, environ)


def checked(text: str, folder: Path, origin: str, environ: Mapping[str, str] | None = None) -> FileConfig:
    """Return the settings in a file's text, or raise a UsageError that lists all of its errors by line.

    `origin` is what the message calls the file. No secret of `environ` is quoted in it.
    """
    try:
        return FileConfig.model_validate(tomllib.loads(text), context={"folder": folder})
    except (tomllib.TOMLDecodeError, ValidationError, RecursionError):
        secrets = [value for name, value in (environ or {}).items() if errors.SECRET_NAME.search(name)]
        raise UsageError(errors.describe(text, folder, origin, secrets), toml_lines.language_of(text)) from None


def environment(folder: Path, language: Language = "en") -> dict[str, str]:
    """Return the folder's `.env` overlaid with the real environment, where an empty value overrides nothing."""
    given = {name: _unquoted(value) for name, value in os.environ.items()}
    if not (folder / ".env").is_file():
        return given
    from dotenv import dotenv_values

    saved = dotenv_values(stream=StringIO(_read(folder / ".env", language)), interpolate=False)
    real = {name: value for name, value in given.items() if value or name not in saved}
    return {name: value for name, value in saved.items() if value} | real


def _unquoted(value: str) -> str:
    """Return a variable without the quotes around it, which Docker keeps when it passes on a line of `.env`."""
    return value[1:-1] if re.fullmatch("'[^']*'|\"[^\"]*\"", value) else value


def _read(file: Path, language: Language = "en") -> str:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise UsageError(_TOO_LARGE.fill(file=file, size=LARGEST_FILE // 1_000_000), language)
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        # The key `language` is ASCII, so it can be made out in GBK, and in UTF-16 without its zero bytes.
        legible = error.object.replace(b"\0", b"").decode("ascii", errors="ignore")
        raise UsageError(_NOT_UTF8.fill(file=file), toml_lines.language_of(legible, language)) from None
    except OSError as error:
        raise UsageError(_UNREADABLE.fill(file=file, cause=error.strerror), language) from None
