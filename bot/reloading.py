"""Keeps a running `serve` in line with the settings file and `.env`."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from pathlib import Path

from bot import app
from bot import settings as settings_file
from bot.config.half_saved import END_MARK, is_cut_short
from bot.platforms import registry
from bot.server import logs
from bot.settings import LARGEST_FILE, Settings, UsageError
from handlers import jobs
from handlers.admin.alerts import alert
from handlers.core import outbox
from handlers.core.context import Services
from handlers.settings.applying import apply_settings, digest_of
from pipeline.domain.evidence import stable_id
from pipeline.domain.item import new_id
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.db import Store
from storage.engines import Engines

log = logging.getLogger(__name__)

LOOK_EVERY = 2
_STEADY_LOOKS = 3
"""A change counts once this many looks in a row have found it, so that a file is not read while it is written."""
_HELD_FOR = timedelta(seconds=15)
_READ_AT_START = ("database", "slack", "feishu", "http", "api", "monitoring")

_BROKEN = Text(
    "The settings were not reloaded, so I am keeping the ones that I have. Fix this and save again:\n{problem}",
    "配置没有重新加载，仍在使用之前的配置。请修正以下问题后再保存：\n{problem}",
)
_FINE_AGAIN = Text("✓ The settings are fine again, and in use.", "✓ 配置已恢复正常并已生效。")
_CUT_SHORT = Text(
    "{file} stops at line {line}, without the tables that used to end it, so it may be half saved. If you meant to "
    "remove them, add “{mark}” as its last line.",
    "{file} 到第 {line} 行就结束了，原来末尾的几个表都不见了，可能没有保存完整。"
    "如果确实要删除它们，请在最后加一行“{mark}”。",
)
_NO_ENV = Text(
    ".env is missing or empty. Put it back, or restart me to do without it.",
    ".env 不见了或是空的。请恢复它；如果不再需要，请重启。",
)
_NEEDS_RESTART = Text(
    "The settings were reloaded, but a change to {names} needs a restart. Until then I keep what I started with.",
    "配置已重新加载，但 {names} 的改动需要重启才能生效，在此之前仍沿用启动时的值。",
)


@dataclass(frozen=True)
class Files:
    """What the settings file and `.env` held at one moment. None stands for a file that could not be read."""

    settings: bytes | None
    env: bytes | None

    @classmethod
    def read(cls, file: Path) -> "Files":
        return cls(_contents_of(file), _contents_of(file.with_name(".env")))


def _contents_of(file: Path) -> bytes | None:
    with suppress(OSError):
        if file.is_file() and file.stat().st_size <= LARGEST_FILE:
            return file.read_bytes()
    return None


class Reloader:
    """Loads the files again when they have changed. `settings` are the ones in use."""

    def __init__(self, settings: Settings, files: Files, services: Services, engines: Engines) -> None:
        assert settings.file
        self.settings, self._file = settings, settings.file
        self._services, self._engines = services, engines
        self._in_use = self._seen = files
        self._tried: Files | None = files
        self._steady_looks = self._looks_unheld = 0
        self._waiting_for_restart: dict[str, object] = {}
        with services.db.write() as store:
            self._tell_of(store, services.org, None)

    def look(self) -> None:
        """Take up a change of the files, or tell the admins why not. If the database fails, the next look tries."""
        files = Files.read(self._file)
        self._steady_looks = self._steady_looks + 1 if files == self._seen else 1
        self._seen = files
        if files != self._tried and self._steady_looks >= _STEADY_LOOKS:
            try:
                problem = self._reload(files)
            except UsageError as error:
                problem = error.text
            if problem and Files.read(self._file) == files:
                with self._services.db.write() as store:
                    self._tell_of(store, self._services.org, problem)
            self._tried = files if Files.read(self._file) == files else None
        if not self._engines.file:
            self._keep_in_step()

    def _reload(self, files: Files) -> Text | None:
        """Put the files to use, or return why they seem half saved. Raise UsageError if they are wrong."""
        services, saved = self._services, settings_file.load(self._file, needed=True)
        if Files.read(self._file) != files:
            # It was saved again while it was read. A later look finds that.
            return None
        logs.mask_too(saved.secrets)
        settings, waiting = self._with_running_values(saved)
        org = settings.config.organisation()
        if problem := self._why_incomplete(files, org):
            return problem
        digest = digest_of(org)
        with app.explaining_clashes(org.language), services.db.write() as store:
            if self._apply(store, org, digest):
                self._tell_of(store, org, None)
            if waiting and waiting != self._waiting_for_restart:
                alert(store, org, _NEEDS_RESTART.fill(names=list(waiting)), services.clock())
        app.follow(services, self._engines, self.settings, settings, org, digest)
        self.settings, self._in_use, self._waiting_for_restart = settings, files, waiting
        jobs.retry_failed_work(services)
        log.info("Reloaded the settings, for %d people.", len(services.org.everyone))
        return None

    def _why_incomplete(self, files: Files, org: Organisation) -> Text | None:
        if (self._in_use.env or b"").strip() and not (files.env or b"").strip():
            return _NO_ENV
        saved = files.settings or b""
        if is_cut_short(self._in_use.settings or b"", saved, self._services.org, org):
            return _CUT_SHORT.fill(file=self._file.name, line=len(saved.splitlines()) or 1, mark=END_MARK)
        return None

    def _with_running_values(self, saved: Settings) -> tuple[Settings, dict[str, object]]:
        """Return the saved settings but for what is read only at the start, and the values that wait for a restart."""
        running = self.settings
        kept = {key: getattr(running.config, key) for key in _READ_AT_START}
        waiting = {key: value for key in kept if (value := getattr(saved.config, key)) != kept[key]}
        secrets = registry.secret_names()
        waiting |= {name: saved.secret(name) for name in secrets if saved.secret(name) != running.secret(name)}
        environ = {name: value for name, value in saved.environ.items() if name not in secrets}
        environ |= {name: value for name, value in running.environ.items() if name in secrets}
        return replace(running, config=saved.config.model_copy(update=kept), environ=environ), waiting

    def _apply(self, store: Store, org: Organisation, digest: str) -> bool:
        is_applied = apply_settings(self._services, store, org, digest)
        if is_applied and not self._engines.file:
            store.applied_settings.hold(digest, self._services.clock() + _HELD_FOR)
        return is_applied

    def _keep_in_step(self) -> None:
        """Say that this replica has the applied version or, if no replica has it any more, apply this one's.

        Otherwise nobody would run scheduled tasks once the replicas with that version have stopped.
        """
        services, now = self._services, self._services.clock()
        with services.db.write() as store:
            store.applied_settings.hold(services.settings_digest, now + _HELD_FOR)
            self._looks_unheld = 0 if store.applied_settings.is_held(now) else self._looks_unheld + 1
            if self._looks_unheld > _STEADY_LOOKS:
                self._apply(store, services.org, services.settings_digest)

    def _tell_of(self, store: Store, org: Organisation, problem: Text | None) -> None:
        """Tell the admins of a problem, or that there is none any more, unless any replica has done so."""
        # Replicas may have the file in different folders.
        folder = f"{self._file.parent}/" if self._file.parent.name else ""
        problem = problem and Text(problem.en.replace(folder, ""), problem.zh.replace(folder, ""))
        mark = stable_id(problem.en) if problem else ""
        if store.applied_settings.replace_problem(mark) == mark:
            return
        if problem:
            alert(store, org, _BROKEN.fill(problem=problem), new_id())
            return
        for admin in filter(None, map(store.people.get, org.admins)):
            outbox.send_notice(store, admin.id, _FINE_AGAIN(admin.language))
