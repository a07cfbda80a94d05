"""`weekly-report backup` and `restore`."""

import gzip
import logging
import os
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile

import sqlalchemy as sa

from bot import app
from bot.cli.selection import stored_settings
from bot.settings import Settings, UsageError
from pipeline.language.text import Text
from storage import copying
from storage.engines import Engines
from storage.migrations import UnknownFormat

log = logging.getLogger(__name__)

_UNREADABLE = (gzip.BadGzipFile, EOFError, zlib.error, UnicodeDecodeError)

_SAVED = Text(
    "Saved the database to {file}. It holds everyone's drafts, so keep it private.",
    "已把数据库备份到 {file}。其中含有所有人的草稿，请妥善保管。",
)
_RESTORED = Text(
    "Restored {reports} {reports:report|reports} and {notes} {notes:note|notes} of {people} {people:person|people}. "
    "Start the bot with `weekly-report serve`.",
    "已恢复 {people} 人的 {reports} 份周报和 {notes} 条记录。请用 `weekly-report serve` 启动机器人。",
)
_NOTHING = Text(
    "database: it is empty, so there is nothing to back up. Check the `database` setting.",
    "数据库是空的，没有可备份的内容。请检查 `database` 配置。",
)
_NO_DATABASE = Text(
    "database: it cannot be used ({cause}). Check the `database` setting.",
    "无法使用数据库（{cause}）。请检查 `database` 配置。",
)
_IN_THE_WAY = Text(
    "{file} exists and is not a backup, so it was left alone. Name another file.",
    "{file} 已存在且不是备份文件，因此没有覆盖。请换一个文件名。",
)
_NO_ACCESS = Text(
    "{file} cannot be used: {cause}. Check its path and rights, and the free space.",
    "无法使用 {file}：{cause}。请检查路径、权限和磁盘空间。",
)
_NOT_A_BACKUP = Text(
    "{file} is not a backup. Name a file as `weekly-report backup` wrote it, still compressed.",
    "{file} 不是备份文件。请使用 `weekly-report backup` 生成的文件，不要解压。",
)
_DAMAGED = Text(
    "{file} is damaged or cut short, and nothing was restored. Copy it again, or use another backup.",
    "{file} 已损坏或不完整，没有恢复任何内容。请重新拷贝，或改用其他备份。",
)
_NEWER = Text(
    "{file} has format {format}, from a later release, and nothing was restored. Upgrade weekly-report.",
    "{file} 的格式（{format}）来自更新的版本，没有恢复任何内容。请先升级 weekly-report。",
)
_RUNNING = Text("The bot is running on this database. Stop it first.", "机器人正在使用这个数据库，请先停止它。")
_NOT_EMPTY = Text(
    "database: it is not empty, and nothing was restored. Stop any bot that uses it, and set `database` to a new one.",
    "数据库不是空的，没有恢复任何内容。请停止正在使用它的机器人，并把 `database` 改为一个新的数据库。",
)


def backup(config: Path | None, file: Path) -> None:
    settings = stored_settings(config)
    language, stored = settings.config.language, settings.config.database_file
    if stored and not stored.exists():
        raise UsageError(_NOTHING(language))
    with _opened(settings, file) as engines:
        if file.exists() and not _is_backup(file):
            raise UsageError(_IN_THE_WAY(language, file=file))
        with engines.reading() as connection:
            if copying.is_empty(connection):
                raise UsageError(_NOTHING(language))
        _write(file, copying.dump(engines))
    log.info("%s", _SAVED(language, file=file))


def restore(config: Path | None, file: Path) -> None:
    from bot.server.worker import JobEngine

    settings = stored_settings(config)
    language = settings.config.language
    with _opened(settings, file) as engines, app.sole_sender(engines) as is_sole:
        if not _is_backup(file):
            raise UsageError(_NOT_A_BACKUP(language, file=file))
        # A bot on PostgreSQL holds no lock, but its database is never empty.
        if not is_sole:
            raise UsageError(_RUNNING(language))
        try:
            with closing(JobEngine(engines)) as queue, gzip.open(file, "rt", encoding="utf-8", newline="\n") as lines:
                rows = copying.load(engines.url, lines, queue)
        except copying.NotEmpty:
            raise UsageError(_NOT_EMPTY(language)) from None
        except UnknownFormat as newer:
            raise UsageError(_NEWER(language, file=file, format=newer)) from None
        except (copying.Damaged, *_UNREADABLE):
            raise UsageError(_DAMAGED(language, file=file)) from None
    log.info("%s", _RESTORED(language, reports=rows["wr_reports"], notes=rows["wr_notes"], people=rows["wr_people"]))


@contextmanager
def _opened(settings: Settings, file: Path) -> Iterator[Engines]:
    """Open the database without upgrading it, and turn database and file errors into usage errors.

    A backup made before an upgrade must suit the earlier release.
    """
    language = settings.config.language
    try:
        try:
            engines = Engines(settings.config.database)
            engines.reader.connect().close()
        except (OSError, ValueError, sa.exc.ArgumentError) as error:
            raise UsageError(_NO_DATABASE(language, cause=error)) from None
        with closing(engines):
            yield engines
    except sa.exc.DBAPIError as error:
        raise UsageError(_NO_DATABASE(language, cause=str(error.orig).splitlines()[0])) from None
    except OSError as error:
        raise UsageError(_NO_ACCESS(language, file=file, cause=error.strerror)) from None


def _is_backup(file: Path) -> bool:
    try:
        with gzip.open(file) as content:
            return content.read(len(copying.OPENING)) == copying.OPENING.encode()
    except _UNREADABLE:
        return False


def _write(file: Path, lines: Iterable[str]) -> None:
    """Write the backup to a temporary file and then rename it, so that only a whole one replaces an earlier one.

    The temporary file is readable by its owner alone from the start.
    """
    with NamedTemporaryFile(dir=file.parent, prefix=f".{file.name}.", delete=False) as raw:
        try:
            with gzip.GzipFile("", "wb", compresslevel=3, fileobj=raw) as content:
                content.writelines(line.encode() for line in lines)
            raw.flush()
            os.fsync(raw.fileno())
            Path(raw.name).replace(file)
        finally:
            Path(raw.name).unlink(missing_ok=True)
