"""What the bot says to someone who is on no team."""

from handlers.core.outbox import Topic
from pipeline.domain.people import Account, Person
from pipeline.language.text import Text
from pipeline.organisation import Organisation
from storage.accounts import adopted_id
from storage.db import Store

_THE_ADMIN = Text("whoever runs this bot", "机器人的管理员")
_ON_NO_TEAM = Text(
    "You are not on a team yet. Ask {admins} to add “{id}” to a team's members in weekly-report.toml.",
    "你还没有加入团队。请联系{admins}，在 weekly-report.toml 中把“{id}”加入某个团队的 members。",
)
_AS_AN_ADMIN = Text(
    "You are an admin, but on no team. To join one, add “{id}” to its members in weekly-report.toml.",
    "你是管理员，但不在任何团队中。如需加入，请在 weekly-report.toml 中把“{id}”加入该团队的 members。",
)
_UNKNOWN = Text(
    "You are not on a team yet. Ask {admins} to add you to one, and pass on this line for your entry in "
    'weekly-report.toml:\naccounts = {{ {service} = "{account}" }}\n'
    "If I know you from another chat account, send “link {service}” from there.",
    "你还没有加入团队。请联系{admins}把你加入团队，并转告下面这行（写在 weekly-report.toml 中你的名下）：\n"
    'accounts = {{ {service} = "{account}" }}\n'
    "如果你已用另一个聊天账号使用过我，请在那边发送“关联 {service}”。",
)
_ADMINS_ASKED = Text(
    "You are not on a team yet. I have asked {admins} to add you to one, and will write to you when they have.",
    "你还没有加入团队。我已请{admins}把你加入团队，加入后会通知你。",
)
_OR_LINK = Text(
    "{advice} If I know you from another chat account, send “link {service}” from there.",
    "{advice}如果你已用另一个聊天账号使用过我，请在那边发送“关联 {service}”。",
)
_BY_ROSTER = Text(
    "{otherwise} If your team takes its members from a channel or group, just join that and write to me again.",
    "{otherwise}如果你的团队按群成员确定名单，加入那个群后再给我发一次消息即可。",
)


def how_to_join(store: Store, org: Organisation, who: Person | Account, *, guest: bool = False) -> Text:
    """Return advice on joining a team. A guest cannot join through a roster, so that way is not offered to them."""
    admins = [store.people.name(admin) for admin in org.admins] or _THE_ADMIN
    offers = [Topic.JOIN.about(adopted_id(each)) for each in (who.chat_accounts if isinstance(who, Person) else [who])]
    if any(store.posts.of(offer, admin) for offer in offers for admin in org.admins):
        advice = _ADMINS_ASKED.fill(admins=admins)
        if isinstance(who, Account):
            advice = _OR_LINK.fill(advice=advice, service=who.service)
    elif isinstance(who, Person):
        advice = (_AS_AN_ADMIN if who.id in org.admins else _ON_NO_TEAM).fill(admins=admins, id=who.id)
    else:
        advice = _UNKNOWN.fill(admins=admins, service=who.service, account=who.name)
    if guest or (isinstance(who, Person) and who.guest) or not any(team.roster for team in org.listed_teams):
        return advice
    return _BY_ROSTER.fill(otherwise=advice)
