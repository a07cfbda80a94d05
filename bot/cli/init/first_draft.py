"""The guide's last step: the admin's own draft in their DM."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from uuid import uuid4

from bot import app
from bot.cli.admin import match
from bot.cli.init.dialogue import Dialogue
from bot.cli.init.progress import Member
from bot.cli.output import say
from bot.cli.stored_drafts import send_drafts
from bot.doctor import next_drafts
from bot.platforms.registry import PlatformChat
from bot.server.worker import JobEngine
from bot.settings import Settings
from handlers.admin import alerts
from handlers.core.chat import ChatError
from handlers.core.context import Services
from handlers.core.labels import for_chat
from handlers.core.messages import Message
from handlers.drafts import jobs
from handlers.people import profiles, rosters
from pipeline.language.text import Text

_DRAFTING = Text("Drafting your week…", "正在生成你的本周草稿……")
_LOOKING = Text("Looking for everyone's login…", "正在查找大家的账号……")
_SENT = Text(
    "✓ Your own draft is in your DM with the bot. Its buttons work once the bot runs.",
    "✓ 你的草稿已通过机器人私信发给你，启动机器人后即可使用其中的按钮。",
)
_SENT_QUIET = Text(
    "✓ Your DM with the bot says that your week is quiet so far. Once it runs, send it “last” for last week's draft.",
    "✓ 机器人已私信你：本周暂时没有值得写的内容。启动后给它发送“周报 上周”，可以看到上周的草稿。",
)
_HELLO = Text(
    "The weekly-report bot is set up, and you are its admin.\n{timetable}\n"
    "You are on no team, so you get no draft; join a team's channel if you want one. "
    "Once `weekly-report serve` runs, I write to you here when something needs fixing, when an account needs "
    "confirming, and when a colleague on no team wants to join one. Send “team settings” to change a team's schedule.",
    "周报机器人已配置完成，你是它的管理员。\n{timetable}\n"
    "你不在任何团队中，所以不会收到草稿；如果也要写周报，加入某个团队的群即可。"
    "运行 `weekly-report serve` 后，遇到需要修复的问题、待确认的账号或想加入团队的同事，我会在这里通知你。"
    "发送“团队设置”可以修改各团队的日程。",
)
_GREETED = Text(
    "✓ You are on no team, so you get no draft. Your DM with the bot says what it will send you as its admin.\n"
    "  To see whose work it finds, run: weekly-report doctor",
    "✓ 你不在任何团队中，不会收到草稿。机器人已私信说明管理员会收到哪些通知。\n"
    "  想看看能找到哪些人的工作记录，请运行：weekly-report doctor",
)
_WARNING = Text.same("⚠ {problem}")


def send_first_draft(talk: Dialogue, settings: Settings, chat: PlatformChat, admin: Member) -> None:
    """Read the rosters, say who gets drafts when, and send the admin theirs. Raises ChatError if it does not arrive."""
    with app.database(settings) as engines, _showing_alerts(talk):
        services = app.services_with_chats(settings, engines, JobEngine(engines))
        rosters.read_new_rosters(services)
        _confirm_logins(talk, services)
        org, now, timetable = services.org, app.now(), _timetable(services)
        say("", timetable)
        with services.db.read() as store:
            person = store.people.get(org.admins[0])
        if person is None or not org.teams_of(person.id):
            hello = for_chat(_HELLO)(talk.language, timetable=timetable)
            chat.post(admin.account, chat.render(Message.saying(hello))[0], uuid4().hex)
            talk.say(_GREETED)
            return
        talk.say(_DRAFTING)
        person = profiles.look_up_profile(services, person)
        report = jobs.offer_draft(services, person, org.week_of(person, now), now)
        if cause := send_drafts(services, engines, [report]).get(report.id):
            raise ChatError(cause)
    talk.say(_SENT_QUIET if report.quiet else _SENT)


def _confirm_logins(talk: Dialogue, services: Services) -> None:
    """Have the admin confirm whose each login is. Without that, a forge that hides addresses fills nobody's draft."""
    if all(each.type == "git" for each in services.org.sources):
        return
    talk.begin(_LOOKING)
    if proposed := match.show_proposals(services, with_addresses=False):
        talk.say(talk.ask_until(match.QUESTION, partial(match.confirm, services, proposed)))


def _timetable(services: Services) -> str:
    """Return the lines that `doctor` ends with: who gets the next draft, when, and when it is due."""
    org = services.org
    with services.db.read() as store:
        people = [*filter(None, map(store.people.get, sorted(org.everyone)))]
    empty = [team.id for team in org.teams.values() if not team.members]
    return "\n".join(
        each(org.language) for each in next_drafts.describe(services, people, people, empty, in_full=False)
    )


@contextmanager
def _showing_alerts(talk: Dialogue) -> Iterator[None]:
    """Show each alert for the admins in the dialogue's language, in place of its line in the log."""

    def show(record: logging.LogRecord) -> bool:
        talk.say(_WARNING, problem=vars(record)["alert"])
        return False

    alerts.log.addFilter(show)
    try:
        yield
    finally:
        alerts.log.removeFilter(show)
