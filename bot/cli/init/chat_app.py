"""The guide's first steps: choosing the platform, creating its app, and checking the app's secrets."""

import os
from collections.abc import Callable

from bot import app
from bot.cli.init.dialogue import Dialogue
from bot.cli.init.progress import Progress
from bot.doctor import scopes
from bot.platforms import registry
from bot.platforms.registry import PlatformChat
from bot.settings import Settings, UsageError
from handlers.core.chat import ChatError, Misconfigured
from pipeline.language.text import Refusal, Text

_LARK = "https://open.larksuite.com"
_GROUP_SCOPES = ("im:chat:read", "im:chat.members:read")

_PLATFORM = Text("Where does your team chat?", "团队用哪个聊天平台？")
_FEISHU = Text("Feishu", "飞书")
_SLACK_APP = Text(
    "Create the Slack app: open this link, pick your workspace, and choose Next and Create.\n\n{link}",
    "创建 Slack 应用：打开下面的链接，选择工作区，再依次点击 Next 和 Create。\n\n{link}",
)
_BOT_TOKEN_STEP = Text(
    "Under Install App, install it to the workspace, and copy the Bot User OAuth Token.",
    "在 Install App 页面把应用安装到工作区，然后复制 Bot User OAuth Token。",
)
_APP_TOKEN_STEP = Text(
    "Under Basic Information → App-Level Tokens, generate a token with the scope connections:write.",
    "在 Basic Information → App-Level Tokens 中生成一个带 connections:write 权限的令牌。",
)
_BOT_TOKEN = Text("Bot token (xoxb-…, not shown)", "机器人令牌（xoxb-…，输入不显示）")
_APP_TOKEN = Text("App-level token (xapp-…, not shown)", "应用级令牌（xapp-…，输入不显示）")
_FEISHU_APP = Text(
    "Press Enter for a link that creates the app with its scopes and events. If you have an app, paste its App ID.",
    "直接回车，会得到一个创建应用的链接，权限和事件都已填好。如果已有应用，请粘贴它的 App ID。",
)
_APP_ID = Text.same("App ID")
_NOT_AN_APP_ID = Text(
    "An App ID starts with cli_. It is on the app's Credentials & Basic Info page.",
    "App ID 以 cli_ 开头，在应用的“凭证与基础信息”页面。",
)
_APP_SECRET = Text("App Secret (not shown)", "App Secret（输入不显示）")
_APP_NAME = Text("Weekly Report", "周报助手")
_CONFIRM = Text(
    "Open this link and confirm. I will go on once you have.\n\n{link}\n",
    "请打开下面的链接并确认，完成后这里会自动继续。\n\n{link}\n",
)
_BY_HAND = Text(
    "{cause}. Press Enter to try again, or make the app by hand at {domain}/app: add the Bot feature, import the "
    "scopes in {file}, publish it, and paste its App ID here",
    "{cause}。回车可重试；也可以在 {domain}/app 手动创建：添加“机器人”能力，导入 {file} 中的权限，发布后把 App ID "
    "粘贴到这里",
)
_LACKS_SCOPES = Text(
    "the app lacks {scopes}; add them at {domain}/app/{app}/auth and publish a new version",
    "应用缺少 {scopes} 权限，请在 {domain}/app/{app}/auth 开通并发布新版本",
)
_CHECK_AGAIN = Text("Press Enter to check again", "处理好后按回车重新检查")
_SAVED = Text("✓ It works, and is saved in .env.", "✓ 验证通过，已保存到 .env。")
_FOUND = Text("✓ {name} is set, and works.", "✓ {name} 已设置，验证通过。")
_SET_IN_SHELL = Text(
    "{name} is set in your shell, which wins over .env. Correct it or unset it, and run `weekly-report init` again.",
    "{name} 已在当前终端的环境变量中设置，它优先于 .env。请更正或取消该变量，再重新运行 `weekly-report init`。",
)


def choose_platform(talk: Dialogue, progress: Progress) -> None:
    """Ask for the platform. A private deployment's address comes from SLACK_API_URL or FEISHU_DOMAIN."""
    environ = progress.environ
    is_feishu_likely = "FEISHU_APP_ID" in environ or (talk.language == "zh" and "SLACK_BOT_TOKEN" not in environ)
    choices = {"Slack": ("slack", ""), _FEISHU(talk.language): ("feishu", ""), "Lark": ("feishu", _LARK)}
    platform, address = list(choices.values())[talk.choose(_PLATFORM, list(choices), int(is_feishu_likely))]
    progress.answers.platform = platform
    progress.answers.address = environ.get("SLACK_API_URL" if platform == "slack" else "FEISHU_DOMAIN") or address
    # A wrong address must be refused before it is saved as an answer.
    progress.trial_settings()


def connect(talk: Dialogue, progress: Progress) -> PlatformChat:
    """Return a client for the platform, after asking for each secret that is missing or refused."""
    (_connect_slack if progress.answers.platform == "slack" else _connect_feishu)(talk, progress)
    return _chat(progress.answers.platform, progress.trial_settings())


def _connect_slack(talk: Dialogue, progress: Progress) -> None:
    from bot.platforms.slack.new_app import creation_link

    def check_bot_token(settings: Settings) -> None:
        _chat("slack", settings).check()

    if not _has_working(talk, progress, "SLACK_BOT_TOKEN", check_bot_token):
        talk.begin(_SLACK_APP, link=creation_link())
        talk.begin(_BOT_TOKEN_STEP)
        _ask_for_token(talk, progress, "SLACK_BOT_TOKEN", _BOT_TOKEN, check_bot_token)
    check_app_token = registry.PLATFORMS["slack"].check_socket
    if not _has_working(talk, progress, "SLACK_APP_TOKEN", check_app_token):
        talk.begin(_APP_TOKEN_STEP)
        _ask_for_token(talk, progress, "SLACK_APP_TOKEN", _APP_TOKEN, check_app_token)


def _has_working(talk: Dialogue, progress: Progress, name: str, check: Callable[[Settings], None]) -> bool:
    """Return whether the secret is set and passes the check. A platform that does not answer raises ChatError."""
    settings = progress.trial_settings()
    if not settings.secret(name):
        return False
    try:
        check(settings)
    except Misconfigured as error:
        talk.complain(error)
        _refuse_if_set_in_shell(talk, name)
        return False
    talk.say(_FOUND, name=name)
    return True


def _refuse_if_set_in_shell(talk: Dialogue, name: str) -> None:
    if os.environ.get(name):
        raise UsageError(_SET_IN_SHELL(talk.language, name=name))


def _ask_for_token(
    talk: Dialogue, progress: Progress, name: str, question: Text, check: Callable[[Settings], None]
) -> None:
    """Ask until a token passes the check, and save it. Enter checks the last one again, as after adding a scope."""
    token = progress.environ.get(name, "")

    def accept(answer: str) -> None:
        nonlocal token
        token = answer.removeprefix(f"{name}=").strip("'\"") or token
        check(progress.trial_settings({name: token or "?"}))

    talk.ask_until(question, accept, hidden=True)
    progress.keep_secrets({name: token})
    talk.say(_SAVED)


def _connect_feishu(talk: Dialogue, progress: Progress) -> None:
    def check(settings: Settings) -> None:
        _chat("feishu", settings).check()

    if not (progress.environ.get("FEISHU_APP_ID") and _has_working(talk, progress, "FEISHU_APP_SECRET", check)):
        for name in ("FEISHU_APP_ID", "FEISHU_APP_SECRET"):
            _refuse_if_set_in_shell(talk, name)
        talk.begin(_FEISHU_APP)
        talk.ask_until(_APP_ID, lambda app_id: _take_feishu_app(talk, progress, app_id))
        talk.say(_SAVED)
    while True:
        try:
            return _check_feishu_rights(progress.trial_settings())
        except Misconfigured as error:
            talk.complain(error)
            talk.ask(_CHECK_AGAIN)


def _take_feishu_app(talk: Dialogue, progress: Progress, app_id: str) -> None:
    """Save the credentials of the app with this id or, with no id, of a new one."""
    if not app_id:
        return _create_feishu_app(talk, progress)
    if not app_id.startswith("cli_"):
        raise Refusal(_NOT_AN_APP_ID)
    secrets = {"FEISHU_APP_ID": app_id, "FEISHU_APP_SECRET": talk.ask(_APP_SECRET, hidden=True) or "?"}
    _chat("feishu", progress.trial_settings(secrets)).check()
    return progress.keep_secrets(secrets)


def _create_feishu_app(talk: Dialogue, progress: Progress) -> None:
    from bot.platforms.feishu import new_app

    domain = progress.trial_settings().config.feishu.domain
    try:
        made = new_app.create(domain, _APP_NAME(talk.language), lambda link: talk.begin(_CONFIRM, link=link))
    except ChatError as error:
        raise ChatError(_BY_HAND.fill(cause=error.cause, domain=domain, file=str(new_app.SCOPES_FILE))) from None
    progress.keep_secrets({"FEISHU_APP_ID": made.id, "FEISHU_APP_SECRET": made.secret})
    progress.answers.app_creator = made.creator
    if made.domain != domain:
        progress.answers.address = made.domain
    progress.save()


def _check_feishu_rights(settings: Settings) -> None:
    """Raise Misconfigured unless the app has the scopes that the bot and this guide need, and may open a socket."""
    granted = _chat("feishu", settings).granted()
    needed = [each for need in scopes.needs("feishu", settings.config.organisation()) for each in need.scopes]
    if granted is not None and (missing := scopes.lacking([*needed, *_GROUP_SCOPES], granted)):
        app_id, domain = settings.secret("FEISHU_APP_ID"), settings.config.feishu.domain
        raise Misconfigured(_LACKS_SCOPES.fill(scopes=missing, domain=domain, app=app_id))
    registry.PLATFORMS["feishu"].check_socket(settings)


def _chat(platform: str, settings: Settings) -> PlatformChat:
    chat = registry.PLATFORMS[platform].chat(settings, None, app.now)
    assert chat, "the caller has set the platform's secrets"
    return chat
