"""`weekly-report export` and `weekly-report erase`."""

import logging
import sys
from contextlib import closing
from pathlib import Path

from pydantic_core import to_json

from bot import app
from bot.cli import stored
from bot.cli.output import say, write, write_private
from bot.cli.selection import stored_settings
from bot.settings import UsageError
from handlers.core.context import Services
from handlers.privacy import erasing
from handlers.privacy.exporting import everything_about
from pipeline.domain.config import nearest
from pipeline.language.text import Text
from storage import tables
from storage.db import Store
from storage.personal_data import clear_freed_space

log = logging.getLogger(__name__)

_WRITTEN = Text(
    "Wrote {file}. It holds drafts: give it to {name} alone.", "已写入 {file}。其中包含草稿，请只交给 {name} 本人。"
)
_QUESTION = Text(
    "This erases {name}, their {n} {n:report|reports} and all else stored about them, for good. "
    "Type {id} to go on, or Enter to leave: ",
    "这将永久删除 {name}、其 {n} 份周报及其他全部数据。输入 {id} 继续，直接回车则退出：",
)
_LEFT = Text(
    "Nothing was erased. To erase without being asked, add --yes.", "没有删除任何内容。如需跳过确认，请加上 --yes。"
)
_ERASED = Text(
    "{name} is erased from the database. These remain, out of my reach:\n"
    "- messages already in chat, digests included\n"
    "- their work in the sources themselves, and in the Git mirrors under {mirrors}\n"
    "- their name in colleagues' own lines, and in the titles that those cite\n"
    "- a published page's earlier versions. The page itself follows when `serve` next starts\n"
    "- backups, logs, exported files, and what a model's provider has kept",
    "已从数据库中删除 {name}。以下内容我无法删除：\n"
    "- 已发到聊天中的消息，包括周报汇总\n"
    "- 数据源本身，以及 {mirrors} 下 Git 镜像中的工作记录\n"
    "- 同事周报的内容及其引用的标题中出现的姓名\n"
    "- 已发布文档的历史版本；文档本身会在 `serve` 下次启动时更新\n"
    "- 备份、日志、导出的文件，以及模型服务商留存的内容",
)
_POSTGRESQL = Text(
    "PostgreSQL keeps its write-ahead log until it is reused. Restart every `serve`, so that none remembers them.",
    "PostgreSQL 的预写日志要等复用时才会被覆盖。请重启所有 `serve` 进程，清除内存中的数据。",
)
_STILL_LISTED = Text(
    "⚠ The settings or a team's channel still list {id}. Take them out, or I will know them again, with no history.",
    "⚠ 配置文件或团队群里仍有 {id}。请将其移除，否则我会重新认识此人（不含历史数据）。",
)
_NOT_CLEARED = Text(
    "⚠ Another program is reading {file}, so the erased rows are still in its files. Close it, and they go.",
    "⚠ 另一个程序正在读取 {file}，已删除的数据仍留在文件中，等它关闭数据库后才会清除。",
)


def export(config: Path | None, person: str, out: Path | None) -> None:
    settings = stored_settings(config)
    with stored.opened(settings) as services, services.db.read() as store:
        name = _name_of(services, store, person)
        text = to_json(everything_about(store, services.org, person, services.clock()), indent=1).decode() + "\n"
    if out is None:
        return write(text)
    try:
        write_private(out, text)
    except OSError as error:
        raise UsageError(f"--out: {out} cannot be written ({error.strerror}). Name a new file.") from None
    return log.info("%s", _WRITTEN(settings.config.language, file=out, name=name))


def erase(config: Path | None, person: str, *, yes: bool) -> int:
    from bot.server.worker import JobEngine

    settings = stored_settings(config)
    language = settings.config.language
    with app.database(settings) as engines, app.sole_sender(engines) as is_sole:
        if not is_sole:
            # A job that `serve` is running could write the person's data back after it was erased.
            raise UsageError(f"Another weekly-report is serving {engines.file}. Stop it, erase, and start it again.")
        with closing(JobEngine(engines)) as engine:
            services = app.build_services(settings, engines, engine)
            with services.db.read() as store:
                name, n = _name_of(services, store, person), store.personal_data(person).count(tables.reports)
            print("" if yes else _QUESTION(language, name=name, n=n, id=person), end="", file=sys.stderr, flush=True)
            if not yes and sys.stdin.readline().strip() != person:
                say(_LEFT(language))
                return 1
            erasing.erase(services, person)
        cleared = clear_freed_space(engines)
    said = {
        _ERASED: True,
        _POSTGRESQL: not engines.file,
        _STILL_LISTED: person in services.org.everyone,
        _NOT_CLEARED: not cleared,
    }
    facts = {"name": name, "id": person, "mirrors": settings.config.mirrors, "file": engines.file}
    say(*(text(language, **facts) for text, applies in said.items() if applies))
    return 0 if cleared else 1


def _name_of(services: Services, store: Store, person: str) -> str:
    if not store.personal_data(person).known:
        advice = nearest(person, sorted(services.org.everyone))
        raise UsageError(f"--person: nothing is stored about “{person}”. {advice}")
    return store.people.name(person)
