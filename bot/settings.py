"""Reads the settings file and the environment. Nothing else reads either."""

import os
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import urlencode

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from bot.config.file import FileConfig
from bot.config.teams import TeamConfig
from pipeline.sources.base import SourceContext

if TYPE_CHECKING:
    from pipeline.writing.writer import Writer

FILE_NAME = "weekly-report.toml"
LARGEST_FILE = 20_000_000
"""Bytes. Ten thousand people take about two million."""

T = TypeVar("T")

_SECRET_NAME = re.compile(r"TOKEN|SECRET|PASSWORD|_KEY$")
_SHORTEST_TOKEN = 16
"""A shorter value may be an ordinary word, which is masked in the log but not in people's work."""
_PLAIN_WORDS = {
    "missing": "this key is missing. Add it.",
    "tuple_type": 'write a list in square brackets, as in ["one", "two"]; a list of tables is headed [[name]].',
    "model_type": "write a table, headed [name] or set in braces.",
    "dict_type": "write a table, headed [name] or set in braces.",
    "string_type": "write text in double quotes.",
    "int_parsing": "write a whole number, without quotes.",
    "date_from_datetime_parsing": "write a date such as 2027-01-04.",
    "bool_parsing": "write true or false, without quotes.",
}


class UsageError(Exception):
    """A bad argument or setting. The message names it and says how to fix it."""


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
        values = [self.secret(name) for name in self.environ if name in named or _SECRET_NAME.search(name)]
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
        raise UsageError(f"{file} does not exist. Write one with `weekly-report init`, or name yours with --config.")
    try:
        tables = _read(file, lambda path: tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except tomllib.TOMLDecodeError as error:
        advice = (
            'Text goes in straight double quotes ("…"), and a path is written with forward slashes. '
            "If the line looks right, type it again: its spaces or commas may be no-break or full-width ones."
        )
        raise UsageError(f"{file} is not valid TOML: {error}. {advice}") from None
    folder = file.absolute().parent
    config, environ = checked(tables, folder, str(file)), environment(folder)
    if (password := environ.get("PGPASSWORD")) and not config.database_file and "password=" not in config.database:
        # The driver looks only in the real environment, and this one may come from .env.
        address = f"{config.database}{'&' if '?' in config.database else '?'}{urlencode({'password': password})}"
        config = config.model_copy(update={"database": address})
    return Settings(file, config, environ)


def checked(tables: Mapping[str, Any], folder: Path, origin: str) -> FileConfig:
    """Return the parsed TOML as a `FileConfig`, or raise a UsageError that lists its first 20 faults."""
    try:
        return FileConfig.model_validate(tables, context={"folder": folder})
    except ValidationError as error:
        raise UsageError("\n".join(f"{origin}: {_explain(each, tables)}" for each in error.errors()[:20])) from None


def environment(folder: Path) -> dict[str, str]:
    """Return the folder's `.env` overlaid with the real environment, where an empty value overrides nothing."""
    given = {name: _unquoted(value) for name, value in os.environ.items()}
    if not (folder / ".env").is_file():
        return given
    from dotenv import dotenv_values

    saved = _read(folder / ".env", lambda path: dotenv_values(path, encoding="utf-8-sig", interpolate=False))
    real = {name: value for name, value in given.items() if value or name not in saved}
    return {name: value for name, value in saved.items() if value} | real


def _unquoted(value: str) -> str:
    """Return a variable without the quotes around it, which Docker keeps when it passes on a line of `.env`."""
    return value[1:-1] if re.fullmatch("'[^']*'|\"[^\"]*\"", value) else value


def _read(file: Path, parse: Callable[[Path], T]) -> T:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise UsageError(f"{file} is over {LARGEST_FILE // 1_000_000} MB, so it is not a settings file.")
        return parse(file)
    except UnicodeDecodeError:
        raise UsageError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise UsageError(f"{file} cannot be read: {error.strerror}.") from None


def _explain(error: ErrorDetails, tables: Any) -> str:
    """Return where a validation error is and what to do about it. A table is named by its id, not its number."""
    where = ""
    for step in error["loc"]:
        try:
            tables = tables[step]
        except (KeyError, IndexError, TypeError):
            tables = None
        if isinstance(step, int):
            name = isinstance(tables, dict) and (tables.get("id") or tables.get("key") or tables.get("name"))
            where += f"[{name or step + 1}]"
        else:
            where += f".{step}"
    what = _PLAIN_WORDS.get(error["type"], error["msg"].removeprefix("Value error, "))
    if error["type"] == "literal_error":
        what = f"write {error['ctx']['expected']}.".replace("'", '"')
    what = _misplaced(what, top=not where)
    return f"{where.lstrip('.')}: {what}" if where else what


def _misplaced(problem: str, *, top: bool) -> str:
    """Return better advice for an unknown key that belongs elsewhere, or else `problem` unchanged.

    A key that is added at the end of the file lands in its last table, and a secret belongs in no table.
    """
    found = re.match(r"unknown key “(\w+)”\. (?!Did you mean)", problem)
    key = found[1] if found else ""
    if _SECRET_NAME.search(key.upper()) or key == "app_id":
        return f"“{key}” does not go in this file. Secrets go in .env beside it; docs/settings.md has their names."
    if key in FileConfig.model_fields and not top:
        return f"“{key}” is not a key of this table. Move it to the top of the file, above the first table."
    if key in TeamConfig.model_fields:
        return f"“{key}” is a team's key. Move it under that team's [[teams]] line."
    return problem
