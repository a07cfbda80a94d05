"""`init` in a terminal: a few questions, from nothing to the admin's own draft in their DM."""

import os
import shlex
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from bot import settings
from bot.cli.init import chat_app, sources, teams
from bot.cli.init.dialogue import Dialogue
from bot.cli.init.progress import Progress
from bot.cli.init.settings_file import HEAD, SCHEDULE, keys, new_id, refuse_existing, table, usual_team_keys, write_new
from bot.cli.selection import local_zone, stored_settings, zone_argument
from bot.config.chat_accounts import by_account
from bot.platforms.registry import PlatformChat
from bot.settings import UsageError
from handlers.core.chat import ChatError
from pipeline.domain.period import zone_named
from pipeline.language.text import LANGUAGES, Language, Text
from pipeline.sources import git

_LEFT_EARLY = 130
_CHINA = "Asia/Shanghai"

_WELCOME = Text(
    "This sets up the weekly-report bot in {folder}. You can leave with Ctrl-C, and go on later.",
    "开始在 {folder} 中配置周报机器人。可以随时按 Ctrl-C 退出，之后接着配置。",
)
_RESUMING = Text(
    "Going on from where you left. To start afresh, delete {file}.", "接着上次的进度继续。如需从头开始，请删除 {file}。"
)
_LANGUAGE = Text.same("Language / 语言")
_ZONE = Text("Time zone", "时区")
_WROTE = Text("✓ Wrote {file}.", "✓ 已生成 {file}。")
_STOPPED = Text(
    "Your answers are kept. To go on, run: weekly-report init{flags}",
    "已保存目前的进度。继续配置请运行：weekly-report init{flags}",
)
_IN_THE_CONSOLE = Text(
    "With the bot running, open {domain}/app/{app} and see to two things, then publish a version if you changed any:\n"
    "  1. Events & Callbacks: both tabs use the long connection, with {events}.\n"
    "  2. The app's availability covers everyone in the groups.",
    "启动机器人后，请打开 {domain}/app/{app} 确认两件事，如有改动需发布新版本：\n"
    "  1. “事件与回调”的两个页签都使用长连接，并已添加 {events}。\n"
    "  2. 应用的可用范围包含这些群的所有成员。",
)
_START = Text(
    "Start the bot, and leave it running:\n\n    weekly-report serve{flag}\n",
    "启动机器人并保持运行：\n\n    weekly-report serve{flag}\n",
)


def run(config: Path | None, repos: Sequence[Path], zone: str | None, language: Language | None) -> int:
    """Ask whatever has not been answered yet, write the settings, and return the exit code."""
    progress = Progress(config or Path(settings.FILE_NAME))
    answers, flag = progress.answers, f" --config {shlex.quote(str(config))}" if config else ""
    answers.language, answers.zone = language or answers.language, zone_argument(zone) or answers.zone
    talk = Dialogue(answers.language or _language_of_shell())
    if not _has_written(progress):
        refuse_existing(progress.file, talk.language)
    progress.keep_out_of_git()
    talk.say(_RESUMING if answers.platform else _WELCOME, folder=progress.folder, file=progress.answers_file)
    try:
        _set_up(talk, progress, repos)
    except (KeyboardInterrupt, EOFError, ChatError) as stop:
        if isinstance(stop, ChatError):
            talk.complain(stop)
        talk.begin(_STOPPED, flags=flag and f" --guided{flag}")
        return 1 if isinstance(stop, ChatError) else _LEFT_EARLY
    progress.finish()
    if answers.platform == "feishu":
        from bot.platforms.feishu.listeners import CARD_ACTION, MESSAGE

        now = progress.trial_settings()
        domain, app_id = now.config.feishu.domain, now.secret("FEISHU_APP_ID")
        talk.begin(_IN_THE_CONSOLE, domain=domain, app=app_id, events=[MESSAGE, CARD_ACTION])
    talk.begin(_START, flag=flag)
    return 0


def _set_up(talk: Dialogue, progress: Progress, repos: Sequence[Path]) -> None:
    answers = progress.answers
    if not answers.language:
        chosen = talk.choose(_LANGUAGE, list(LANGUAGES.values()), list(LANGUAGES).index(talk.language))
        answers.language = talk.language = list(LANGUAGES)[chosen]
        progress.save()
    if not answers.platform:
        chat_app.choose_platform(talk, progress)
        progress.save()
    chat = chat_app.connect(talk, progress)
    _ask_about_the_company(talk, progress, chat, repos)
    if not _has_written(progress):
        answers.written = _settings_text(progress, talk.language)
        progress.save()
        write_new(progress.file, answers.written, talk.language)
        talk.say(_WROTE, file=progress.file)
    # Imported here because the database and the job engine load slowly, and the first question should not wait.
    from bot.cli.init.first_draft import send_first_draft

    assert answers.admin
    send_first_draft(talk, stored_settings(progress.file), chat, answers.admin)


def _ask_about_the_company(talk: Dialogue, progress: Progress, chat: PlatformChat, repos: Sequence[Path]) -> None:
    answers, colleagues = progress.answers, teams.Colleagues(chat)
    while not answers.has_leads:
        if not answers.teams:
            teams.choose_channels(talk, answers, chat, colleagues)
            progress.save()
        teams.confirm_leads(talk, answers, colleagues)
        progress.save()
    if not answers.admin:
        teams.choose_admin(talk, answers, colleagues, git.configured_email(Path.cwd(), progress.environ))
        progress.save()
    if not answers.sources:
        sources.choose_sources(talk, progress, repos)
        progress.save()
    if not answers.zone:
        profile = colleagues.profile(answers.admin.account) if answers.admin else None
        talk.begin(SCHEDULE)
        answers.zone = talk.ask_until(_ZONE, zone_named, (profile and profile.zone) or _likely_zone(talk.language))


def _has_written(progress: Progress) -> bool:
    """Return whether the settings file is the one that an earlier run wrote before it was stopped."""
    written = progress.answers.written.encode()
    return bool(written) and progress.file.is_file() and progress.file.read_bytes() == written


def _language_of_shell() -> Language:
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    return "zh" if locale.startswith("zh") else "en"


def _likely_zone(language: Language) -> str:
    """Return this machine's zone. A server's is often UTC, which says nothing about where people work."""
    zone = "UTC"
    with suppress(UsageError):
        zone = local_zone()
    return _CHINA if language == "zh" and zone.endswith("UTC") else zone


def _settings_text(progress: Progress, language: Language) -> str:
    answers = progress.answers
    assert answers.admin
    admin = by_account(answers.admin.name, answers.admin.account)
    shared = {**usual_team_keys(language), "calendar": "CN" if answers.zone == _CHINA else None}
    blocks = [
        HEAD(language) + keys({"timezone": answers.zone, "language": language, "admins": [admin]}),
        f"[every_team]\n{keys(shared)}",
    ]
    ids: list[str] = []
    for team in answers.teams:
        ids.append(new_id(team.name, "team", ids))
        lead = team.lead and by_account(team.lead.name, team.lead.account)
        blocks.append(table("teams", {"id": ids[-1], "roster": team.channel, "lead": lead}))
    blocks.append("".join(table("sources", each) for each in answers.sources))
    if progress.platform_table:
        blocks.append(f"[{answers.platform}]\n{keys(progress.platform_table)}")
    return "\n".join(blocks)
