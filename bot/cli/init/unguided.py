"""`init` with options or no terminal: settings that work as they are, for a repository's recent authors."""

import logging
import shlex
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

from bot import settings
from bot.cli.init.committers import Committer, committers
from bot.cli.init.settings_file import (
    HEAD,
    keys,
    new_id,
    refuse_existing,
    relative_to,
    table,
    usual_team_keys,
    write_new,
)
from bot.cli.selection import local_zone, repositories, zone_argument
from bot.settings import UsageError
from pipeline.clients.errors import SourceError
from pipeline.domain.period import Period
from pipeline.language.text import Language, Text
from pipeline.sources import git

log = logging.getLogger(__name__)

_MOST_AUTHORS = 200

_ADMINS = Text(
    "# The admins get alerts and approve linked accounts. List them by their ids under [[people]].\n",
    "# 管理员会收到告警，并负责批准账号关联。请填写 [[people]] 中的 id。\n",
)
_TEAM = Text(
    '# lead = "{someone}"  # reviews the reports; without one they are final at once\n'
    '# calendar = "US"  # public holidays, by country\n',
    '# lead = "{someone}"  # 负责人，审阅周报；不填则提交后直接定稿\n# calendar = "CN"  # 按法定节假日和调休安排日程\n',
)
_FETCH = Text(
    "# fetch = false  # only if something else keeps this clone up to date; a fetch moves none of your branches\n",
    "# fetch = false  # 默认每次读取前先拉取，不会改动你的分支；如果另有程序更新这个克隆，可以关闭\n",
)
_PEOPLE = Text(
    "# People are matched to their chat account by e-mail. Where that has another address, add it to `emails`.\n"
    "# `commit_emails` were joined by name alone: they find commits and sign nobody in. Remove any that is wrong.",
    "# 成员按邮箱对应到聊天账号。如果聊天账号用的是别的邮箱，请把它加入 `emails`。\n"
    "# `commit_emails` 是仅凭姓名归到一起的邮箱，只用于查找提交，不能用于登录；如有错误请删除。",
)
_NEXT_STEPS = Text(
    """Wrote {file} with {n} {n:person|people} from {sources}. Next:
  1. Open it. Keep only your team in `members`: each of them gets a draft on Fridays at 16:00. Set `lead` and `admins`.
  2. Try it: weekly-report draft{flag} --person {someone} --week {week}
  3. Put your chat app's secrets in .env beside it (docs/slack.md or docs/feishu.md).
  4. Check it with `weekly-report doctor{flag}`, and start it with `weekly-report serve{flag}`.""",
    """已生成 {file}，包含 {sources} 的 {n} 位提交者。接下来：
  1. 打开文件，`members` 中只保留本团队的人（他们每周五 16:00 会收到草稿），并填好 `lead` 和 `admins`。
  2. 试一下：weekly-report draft{flag} --person {someone} --week {week}
  3. 把应用凭证写进同一目录下的 .env（见 docs/feishu.zh-CN.md 或 docs/slack.md）。
  4. 运行 `weekly-report doctor{flag}` 自检，再运行 `weekly-report serve{flag}` 启动。""",
)


def run(config: Path | None, repos: Sequence[Path], zone: str | None, language: Language) -> None:
    file = config or Path(settings.FILE_NAME)
    refuse_existing(file, language)
    folder = file.resolve().parent
    environ = settings.environment(folder)
    named = repositories(repos, environ)
    me = (git.configured_email(next(iter(named.values())), environ) or "").lower()
    people: dict[str, Committer] = {}
    for each in committers(_authors(named.values(), environ), me):
        people[new_id(each.name, "person", people)] = each
    if not people:
        raise UsageError("The repository has no commits, so there is nobody to list. Name another with --repo.")
    admins = [each for each, person in people.items() if me in person.emails]
    someone, zone = (admins or list(people))[0], zone_argument(zone) or local_zone()

    top = {"timezone": zone, "language": language, "database": "sqlite:///weekly-report.db"}
    team = {"id": new_id(next(iter(named)), "team"), "members": list(people), **usual_team_keys(language)}
    blocks = [
        HEAD(language) + keys(top) + _ADMINS(language) + keys({"admins": admins}),
        table("teams", team) + _TEAM(language, someone=someone),
        *(
            table("sources", {"name": name, "type": "git", "path": relative_to(folder, path), "required": True})
            + _FETCH(language)
            for name, path in named.items()
        ),
        _PEOPLE(language),
        *(
            table(
                "people", {"id": key, "name": each.name, "emails": each.emails, "commit_emails": each.guessed or None}
            )
            for key, each in people.items()
        ),
    ]
    write_new(file, "\n".join(blocks), language)
    # A week in which they worked, so that the first draft is not an empty one.
    week = Period.containing(min(people[someone].last_active, datetime.now(UTC)), zone, 0).id
    flag = f" --config {shlex.quote(str(file))}" if config else ""
    steps = _NEXT_STEPS(language, file=file, n=len(people), sources=list(named), someone=someone, week=week, flag=flag)
    log.info("%s", steps)


def _authors(paths: Iterable[Path], environ: Mapping[str, str]) -> list[git.Author]:
    try:
        return [author for path in paths for author in git.recent_authors(path, environ, limit=_MOST_AUTHORS)]
    except SourceError as error:
        raise UsageError(f"--repo: {error}.") from None
