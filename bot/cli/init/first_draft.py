"""The guide's last step: the admin's own draft in their DM."""

from uuid import uuid4

from bot import app
from bot.cli.init.dialogue import Dialogue
from bot.cli.init.progress import Member
from bot.cli.stored_drafts import send_drafts
from bot.platforms.registry import PlatformChat
from bot.server.worker import JobEngine
from bot.settings import Settings
from handlers.core.chat import ChatError
from handlers.core.messages import Message
from handlers.drafts import jobs
from handlers.people import profiles, rosters
from pipeline.language.text import Text

_DRAFTING = Text("Drafting your week…", "正在生成你的本周草稿……")
_PEOPLE = Text(
    "✓ {n} {n:person|people} in {teams} {teams:team|teams} will get drafts.", "✓ {teams} 个团队共 {n} 人将收到草稿。"
)
_SENT = Text(
    "✓ Your own draft is in your DM with the bot. Its buttons work once the bot runs.",
    "✓ 你的草稿已通过机器人私信发给你，启动机器人后即可使用其中的按钮。",
)
_SENT_QUIET = Text(
    "✓ Your DM with the bot says that your week is quiet so far. Once it runs, send it “last” for last week's draft.",
    "✓ 机器人已私信你：本周暂时没有值得写的内容。启动后给它发送“周报 上周”，可以看到上周的草稿。",
)
_HELLO = Text(
    "The weekly-report bot is set up, and you are its admin. You are on no team, so you get no draft.",
    "周报机器人已配置完成，你是它的管理员。你不在任何团队中，因此不会收到草稿。",
)
_GREETED = Text(
    "✓ You are on no team, so your DM has a greeting in place of a draft.",
    "✓ 你不在任何团队中，所以私信里是一条问候，而不是草稿。",
)


def send_first_draft(talk: Dialogue, settings: Settings, chat: PlatformChat, admin: Member) -> None:
    """Read the rosters and send the admin their draft. Raises ChatError if it does not arrive."""
    talk.begin(_DRAFTING)
    with app.database(settings) as engines:
        services = app.services_with_chats(settings, engines, JobEngine(engines))
        for team in services.org.listed_teams:
            rosters.read_roster(services, team)
        org, now = services.org, app.now()
        talk.say(_PEOPLE, n=len({each for team in org.teams.values() for each in team.members}), teams=len(org.teams))
        with services.db.read() as store:
            person = store.people.get(org.admins[0])
        if person is None or not org.teams_of(person.id):
            chat.post(admin.account, chat.render(Message.saying(_HELLO(talk.language)))[0], uuid4().hex)
            talk.say(_GREETED)
            return
        person = profiles.look_up_profile(services, person)
        report = jobs.offer_draft(services, person, org.week_of(person, now), now)
        if cause := send_drafts(services, engines, [report]).get(report.id):
            raise ChatError(cause)
    talk.say(_SENT_QUIET if report.quiet else _SENT)
