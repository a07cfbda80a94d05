"""What the guide has been told so far, kept on disk so that it can be left and resumed."""

import re
from pathlib import Path

import tomli_w
from pydantic import BaseModel, ValidationError

from bot import settings
from bot.cli.init.settings_file import NOT_WRITTEN
from bot.cli.output import write_private
from bot.settings import Settings, UsageError
from pipeline.language.text import Language, Text
from pipeline.sources import git

_OWN_FOLDER = ".weekly-report"
_IGNORED = (".env", "weekly-report.db*", f"{_OWN_FOLDER}/")
_TRACKED = Text(
    "Git tracks {file}, so a secret in it would be committed. Run `git rm --cached .env`, or set the bot up in "
    "another folder.",
    "{file} 已被 Git 跟踪，写进去的密钥会被提交。请运行 `git rm --cached .env`，或换一个目录。",
)


class Member(BaseModel):
    """A person on the chat platform."""

    account: str
    name: str


class TeamAnswer(BaseModel):
    """A channel that was chosen as a team."""

    channel: str
    name: str
    lead: Member | None = None


class Answers(BaseModel):
    """The answers that hold no secret. An empty one has not been given yet."""

    language: Language | None = None
    platform: str = ""
    address: str = ""
    """The address of the platform's API, unless it is the usual one."""
    app_creator: str | None = None
    teams: list[TeamAnswer] = []
    has_leads: bool = False
    admin: Member | None = None
    sources: list[dict[str, str]] = []
    zone: str = ""
    written: str = ""
    """The text of the settings, once they are complete."""


class Progress:
    """The answers and secrets for one settings file."""

    def __init__(self, file: Path) -> None:
        self.file, self.folder = file, file.resolve().parent
        self.answers_file = self.folder / _OWN_FOLDER / f"{file.name}.init.json"
        try:
            self.answers = Answers.model_validate_json(self.answers_file.read_bytes())
        except (OSError, ValidationError):
            self.answers = Answers()

    @property
    def environ(self) -> dict[str, str]:
        return settings.environment(self.folder)

    @property
    def platform_table(self) -> dict[str, str]:
        key = "api_url" if self.answers.platform == "slack" else "domain"
        return {key: self.answers.address} if self.answers.address else {}

    def trial_settings(self, secrets: dict[str, str] | None = None, source: dict[str, str] | None = None) -> Settings:
        """Return settings for the platform, with secrets or a source that are to be tried."""
        tables = {self.answers.platform: self.platform_table, "sources": [source] if source else []}
        return Settings(
            None, settings.checked(tomli_w.dumps(tables), self.folder, "init"), self.environ | (secrets or {})
        )

    def save(self) -> None:
        self._replace(self.answers_file, self.answers.model_dump_json(indent=1))

    def finish(self) -> None:
        self.answers_file.unlink(missing_ok=True)

    def keep_out_of_git(self) -> None:
        """Have Git ignore the secrets and the data, also in a folder that becomes a repository later."""
        if git.is_tracked(self.folder / ".env", self.environ):
            raise UsageError(_TRACKED(self._language, file=self.folder / ".env"))
        file = self.folder / ".gitignore"
        try:
            before = file.read_bytes() if file.exists() else b""
            missing = "".join(f"{each}\n" for each in _IGNORED if each.encode() not in before.splitlines())
            if missing:
                with file.open("a", encoding="utf-8") as stream:
                    stream.write(f"\n{missing}" if before and not before.endswith(b"\n") else missing)
        except OSError as error:
            raise UsageError(NOT_WRITTEN(self._language, file=file, cause=error.strerror)) from None

    def keep_secrets(self, secrets: dict[str, str]) -> None:
        """Add the secrets to `.env`, which only its owner may then read. An earlier value stays as a comment."""
        file = self.folder / ".env"
        lines = file.read_text(encoding="utf-8-sig").splitlines() if file.exists() else []
        replaced = re.compile(rf"\s*(export\s+)?({'|'.join(secrets)})\s*=")
        lines = [f"# {line}" if replaced.match(line) else line for line in lines]
        lines += [f"{name}={value}" for name, value in secrets.items()]
        self._replace(file.resolve(), "\n".join(lines) + "\n")

    @property
    def _language(self) -> Language:
        return self.answers.language or "en"

    def _replace(self, file: Path, text: str) -> None:
        """Replace a private file in one step, so that Ctrl-C leaves the old one or the new."""
        new = self.folder / _OWN_FOLDER / "init.new"
        try:
            new.parent.mkdir(mode=0o700, exist_ok=True)
            write_private(new, text, replacing=True)
            new.replace(file)
        except OSError as error:
            raise UsageError(NOT_WRITTEN(self._language, file=file, cause=error.strerror)) from None
