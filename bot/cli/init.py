"""`weekly-report init`: settings that work as they are, for a repository's recent authors."""

import logging
import os
import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import tomli_w

from bot import settings
from bot.cli.output import write_private
from bot.cli.selection import local_zone, repositories, zone_argument
from bot.settings import UsageError
from pipeline.clients.errors import SourceError
from pipeline.domain.people import ADDRESS, Account
from pipeline.domain.period import Period
from pipeline.domain.template import ZHOUBAO
from pipeline.language.text import Language, Text
from pipeline.sources import git

log = logging.getLogger(__name__)

_MOST_AUTHORS = 200

_HEAD = Text(
    "# Every key is described in docs/settings.md. Secrets go in .env, never here.\n",
    "# 各配置项的说明见 docs/settings.md。密钥请写在 .env 中，不要写在这里。\n",
)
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
    "# People are matched to their chat account by e-mail. Where that has another address, add it to `emails`.",
    "# 成员按邮箱对应到聊天账号。如果聊天账号用的是别的邮箱，请把它加入 `emails`。",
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


@dataclass
class _Person:
    name: str
    last_active: datetime
    emails: list[str]


def run(config: Path | None, repos: Sequence[Path], zone: str | None, language: Language) -> None:
    file = config or Path(settings.FILE_NAME)
    if file.exists():
        raise UsageError(f"{file} exists already, and I do not overwrite it. Edit it, or name another with --config.")
    folder = file.resolve().parent
    environ = settings.environment(folder)
    named = repositories(repos, environ)
    people = _people(_authors(named.values(), environ))
    me = git.configured_email(next(iter(named.values())), environ)
    admins = [each for each, person in people.items() if me and Account.email(me).name in person.emails]
    someone, zone = (admins or list(people))[0], zone_argument(zone) or local_zone()

    top = {"timezone": zone, "language": language, "database": "sqlite:///weekly-report.db"}
    team = {"id": _id_from(next(iter(named)), "team"), "members": list(people), "draft_at": "16:00"}
    if language == "zh":
        team["template"] = ZHOUBAO.name
    blocks = [
        _HEAD(language) + _keys(top) + _ADMINS(language) + _keys({"admins": admins}),
        _table("teams", team) + _TEAM(language, someone=someone),
        *(
            _table("sources", {"name": name, "type": "git", "path": _relative_to(folder, path), "required": True})
            + _FETCH(language)
            for name, path in named.items()
        ),
        _PEOPLE(language),
        *(_table("people", {"id": key, "name": each.name, "emails": each.emails}) for key, each in people.items()),
    ]
    text = "\n".join(blocks)
    settings.checked(text, folder, "the new settings")
    try:
        write_private(file, text)
    except OSError as error:
        raise UsageError(f"{file} cannot be written: {error.strerror}.") from None
    # A week in which they worked, so that the first draft is not an empty one.
    week = Period.containing(min(people[someone].last_active, datetime.now(UTC)), zone, 0).id
    flag = f" --config {shlex.quote(str(file))}" if config else ""
    steps = _NEXT_STEPS(language, file=file, n=len(people), sources=list(named), someone=someone, week=week, flag=flag)
    log.info("%s", steps)


def _authors(paths: Iterable[Path], environ: Mapping[str, str]) -> list[git.Author]:
    try:
        found = [author for path in paths for author in git.recent_authors(path, environ, limit=_MOST_AUTHORS)]
    except SourceError as error:
        raise UsageError(f"--repo: {error}.") from None
    return sorted(found, key=lambda author: -author.commits)


def _people(authors: Iterable[git.Author]) -> dict[str, _Person]:
    """Return the authors as people, by a new id. Authors of different repositories who share an address are merged."""
    people: dict[str, _Person] = {}
    owners: dict[str, str] = {}
    for author in authors:
        emails = [Account.email(each).name for each in author.emails if ADDRESS.fullmatch(each)]
        if not emails:
            continue
        person = next((owners[each] for each in emails if each in owners), None)
        if person is None:
            stem = _id_from(author.name, "person")
            person = next(each for n in range(len(people) + 1) if (each := f"{stem}{n + 1 if n else ''}") not in people)
            people[person] = _Person(author.name, author.last_active, [])
        for email in emails:
            if email not in owners:
                owners[email] = person
                people[person].emails.append(email)
    if not people:
        raise UsageError("The repository has no commits, so there is nobody to list. Name another with --repo.")
    return people


def _id_from(name: str, otherwise: str) -> str:
    return re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:40] or otherwise


def _relative_to(folder: Path, path: Path) -> str:
    return Path(os.path.relpath(path, folder)).as_posix()


def _table(name: str, keys: Mapping[str, object]) -> str:
    """Return one `[[name]]` table in full. The library would put a short table on one line."""
    return f"[[{name}]]\n{_keys(keys)}"


def _keys(keys: Mapping[str, object]) -> str:
    """Return keys as TOML, with a list of one item on one line."""
    return re.sub(r"\[\n    (.*),\n\]", r"[\1]", tomli_w.dumps(keys))
