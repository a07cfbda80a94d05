"""Whether the database can be used, and what is stuck in it."""

from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, timedelta

import sqlalchemy as sa

from bot.doctor.findings import Finding, Verdict, first_few
from bot.settings import Settings
from pipeline.language.text import Text
from storage import copying
from storage.engines import Busy, Engines
from storage.health import Health

_WRITE_WAIT = 10
_OVERDUE_AFTER = timedelta(minutes=5)

_CURRENT = Text("open, and in this release's format", "可以使用，格式与当前版本一致")
_EMPTY = Text("open, and still empty", "可以使用，目前还是空的")
_CLOSED = Text(
    "it cannot be used ({cause}); check the `database` setting. The other checks go on without it",
    "无法使用（{cause}），请检查 `database` 配置。其余检查不依赖它，继续进行",
)
_BUSY = Text(
    "another program keeps it locked; end that one's transaction. The other checks go on without it",
    "被其他程序锁住，请结束该程序的事务。其余检查不依赖它，继续进行",
)
_OLDER = Text(
    "it has format {format}, which the next start upgrades; run `weekly-report backup FILE` first",
    "格式为 {format}，下次启动时会升级，请先运行 `weekly-report backup FILE`",
)
_NEWER = Text(
    "it has format {format}, from a later release; upgrade weekly-report",
    "格式（{format}）来自更新的版本，请升级 weekly-report",
)
_FAILED = Text(
    "{count} of the kind “{kind}” failed for good, for {subjects}; fix the cause that the log names, "
    "then click Retry in the alert or restart `serve`",
    "{count} 个“{kind}”任务（{subjects}）多次失败，已停止重试；请按日志修复原因，再点告警中的“重试”或重启 `serve`",
)
_OVERDUE = Text(
    "{count} {count:is|are} overdue; start `weekly-report serve`, or see its log if it is running",
    "有 {count} 个已逾期；请启动 `weekly-report serve`，若已在运行请查看日志",
)
_ON_TIME = Text("none has failed or is overdue", "没有失败或逾期的定时任务")
_RETRYING = Text(
    "{count} to {viewers} {count:is|are} being tried again: {cause}", "发给 {viewers} 的 {count} 条正在重试：{cause}"
)
_GIVEN_UP = Text(
    "{count} to {viewers} did not arrive: {cause}. Once that is fixed, restart `serve`",
    "发给 {viewers} 的 {count} 条没有送达：{cause}。修复后请重启 `serve`",
)
_NONE_FAILED = Text("none has failed, and {count} {count:is|are} waiting", "没有发送失败的消息，{count} 条等待发送")


def examine(settings: Settings, now: datetime) -> tuple[list[Finding], bool]:
    """Return the findings on the database, and whether the other checks may use it.

    They may not use an empty one, which must stay empty for `restore`, nor an older one, which they would upgrade.
    """

    def unusable(verdict: Verdict, text: Text) -> tuple[list[Finding], bool]:
        return [Finding(verdict, "database", text)], False

    try:
        with closing(Engines(settings.config.database)) as engines:
            with engines.writing(_WRITE_WAIT) as connection:
                Health(connection).try_writing()
            with engines.reading() as connection:
                found, known = copying.stored_format(connection), copying.formats(connection)
                if found and found != known[0]:
                    verdict, text = (Verdict.NOTE, _OLDER) if found in known else (Verdict.BROKEN, _NEWER)
                    return unusable(verdict, text.fill(format=found))
                if copying.is_empty(connection):
                    return unusable(Verdict.FINE, _EMPTY)
                health = Health(connection)
                return [Finding(Verdict.FINE, "database", _CURRENT), *_tasks(health, now), *_posts(health)], True
    except Busy:
        return unusable(Verdict.BROKEN, _BUSY)
    except (OSError, ValueError, sa.exc.SQLAlchemyError) as error:
        return unusable(Verdict.BROKEN, _CLOSED.fill(cause=str(getattr(error, "orig", error)).partition("\n")[0]))


def _tasks(health: Health, now: datetime) -> Iterator[Finding]:
    failed, overdue = health.failed_tasks(), health.count_overdue_tasks(now - _OVERDUE_AFTER)
    for kind, subjects in failed.items():
        text = _FAILED.fill(count=len(subjects), kind=kind, subjects=first_few(subjects))
        yield Finding(Verdict.BROKEN, "scheduled tasks", text)
    if overdue:
        yield Finding(Verdict.NOTE, "scheduled tasks", _OVERDUE.fill(count=overdue))
    elif not failed:
        yield Finding(Verdict.FINE, "scheduled tasks", _ON_TIME, only_in_full=True)


def _posts(health: Health) -> Iterator[Finding]:
    stuck = health.stuck_posts()
    for each in stuck:
        verdict, text = (Verdict.BROKEN, _GIVEN_UP) if each.given_up else (Verdict.NOTE, _RETRYING)
        text = text.fill(count=len(each.viewers), viewers=first_few(each.viewers), cause=each.cause)
        yield Finding(verdict, "messages", text)
    if not stuck:
        yield Finding(
            Verdict.FINE, "messages", _NONE_FAILED.fill(count=health.undelivered_posts().total()), only_in_full=True
        )
