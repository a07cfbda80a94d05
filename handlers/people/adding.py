"""An admin adds a colleague who is on no team, with one tap. Those added are stored as a second roster of the team."""

from collections.abc import Mapping

from handlers.core import outbox
from handlers.core.access import require_in_person
from handlers.core.context import RenderContext, RequestContext
from handlers.core.labels import build_form
from handlers.core.messages import Block, Buttons, Form, Input, Message, Notice, Paragraph, notice, plain
from handlers.core.outbox import Topic
from handlers.people.actions import PeopleAction
from handlers.people.greeting import book_greeting
from pipeline.domain.people import Account, Person
from pipeline.domain.team import added_to
from pipeline.language.text import Refusal, Text
from pipeline.organisation import Organisation
from storage.accounts import address_of, adopted_id
from storage.db import Store
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_MOST_BUTTONS = 12

_WROTE = Text(
    "{who} wrote to me and is on no team. Once added they get drafts from that team's sources, and read what its "
    "members read from then on.",
    "{who} 给我发了消息，但还不在任何团队中。加入后，对方会收到基于该团队数据源的草稿，并能看到此后成员可见的内容。",
)
_ADD_TO, _ADD = Text("Add to {team}", "加入 {team}"), Text("Add to a team", "加入团队")
_TEAM_ID = Text("The team's id", "团队 id")
_ADDED, _UNDO = Text("{who} was added to {team}.", "{who} 已加入 {team}。"), Text("Undo", "撤销")
_REMOVE = Text("Take {who} off", "移出 {who}")
_ON_A_TEAM = Text("{who} is on {team} already.", "{who} 已经在 {team} 中了。")
_REMOVED = Text("{by} took {who} off {team}.", "{by} 已把 {who} 移出 {team}。")
_NOT_ADDED = Text("Nothing was changed: they have been taken off already.", "没有任何改动：对方已被移出。")
_NOBODY_ADDED = Text(
    "Nobody has been added from chat. The teams' members come from their channels and the settings.",
    "没有在聊天中添加过成员。各团队的成员都来自群和配置文件。",
)
_ADMINS_ONLY = Text("Only an admin can add people to a team or take them off.", "只有管理员可以添加或移出团队成员。")
_NO_SUCH_TEAM = Text("There is no team “{team}”.", "没有“{team}”这个团队。")
_NO_COLLEAGUE = Text(
    "That account cannot be added: it is a guest's, or I no longer know it.", "无法添加这个账号：它是访客，或已不存在。"
)


def offer_to_add(store: Store, org: Organisation, address: Account) -> None:
    """Ask each admin, once, whether to add the colleague with this chat account to a team."""
    subject = Topic.JOIN.about(adopted_id(address))
    for admin in org.admins:
        if not store.posts.of(subject, admin):
            outbox.show(store, admin, subject)


def lacks_a_team(org: Organisation, person: Person) -> bool:
    """Return whether the person is a colleague with no place at all. An admin or a reader needs no team."""
    if org.teams_of(person.id) or person.guest or person.id in org.admins:
        return False
    return not any(team.involves(person.id) for team in org.teams.values())


def render_offer(view: RenderContext, sender: str) -> Message | None:
    store, org, language = view.store, view.org, view.language
    if view.viewer not in org.admins:
        return None
    person = _person_id(store, sender)
    who, listed = store.people.name(person), _teams_without_additions(org, person)
    if team := _added_members(store, org).get(person):
        undo = PeopleAction.REMOVE_MEMBER.button(_UNDO, language, person)
        return Message.saying(_ADDED(language, who=who, team=team), undo)
    if listed:
        return Message.saying(_ON_A_TEAM(language, who=who, team=listed))
    if len(org.teams) > _MOST_BUTTONS:
        buttons = [PeopleAction.CHOOSE_TEAM.button(_ADD, language, sender)]
    else:
        buttons = [
            PeopleAction.ADD_MEMBER.button(_ADD_TO.fill(team=each), language, sender, each) for each in org.teams
        ]
    return Message.saying(_WROTE(language, who=who), *buttons)


def open_team_choice(ctx: RequestContext, sender: str) -> Form:
    _require_admin(ctx)
    inputs = [Input("team", _TEAM_ID(ctx.language), required=True)]
    return build_form(_ADD, PeopleAction.CHOOSE_TEAM.on(sender), inputs, ctx.language)


def save_team_choice(ctx: RequestContext, values: Mapping[str, str], sender: str) -> Notice:
    return add_member(ctx, sender, values.get("team", "").strip())


def add_member(ctx: RequestContext, sender: str, team: str) -> Notice:
    """Handle the admin's button. `sender` is the id that a roster would give the colleague's chat account."""
    store, org, address = ctx.store, ctx.org, address_of(sender)
    _require_admin(ctx)
    if team not in org.teams:
        raise Refusal(_NO_SUCH_TEAM.fill(team=team))
    known = store.people.owner(address) if address else None
    if address is None or (known.guest if known else not store.personal_data(sender).known):
        raise Refusal(_NO_COLLEAGUE)
    person = known.id if known else store.people.adopt(address, store.people.name(sender))
    who = store.people.name(person)
    if already := _added_members(store, org).get(person) or _teams_without_additions(org, person):
        raise Refusal(_ON_A_TEAM.fill(who=who, team=already))
    store.teams.add_to_roster(added_to(team), person)
    store.scheduled.book(ScheduledTask(ScheduledKind.PLAN, team), ctx.now, again=True)
    book_greeting(store, person, ctx.now, team)
    outbox.mark_changed(store, Topic.JOIN.about(sender))
    return notice(_ADDED(ctx.language, who=who, team=team))


def remove_member(ctx: RequestContext, person_id: str) -> Notice:
    """Take someone off the team that an admin added them to."""
    store, org = ctx.store, ctx.org
    _require_admin(ctx)
    team, person = _added_members(store, org).get(person_id), store.people.get(person_id)
    if team is None or person is None:
        raise Refusal(_NOT_ADDED)
    store.teams.remove_from_rosters(person_id, [added_to(team)])
    store.scheduled.book(ScheduledTask(ScheduledKind.PLAN, team), ctx.now, again=True)
    if not _teams_without_additions(org, person_id) and all(each.id != person_id for each in org.people):
        store.people.end_access(person_id)
    for address in person.chat_accounts:
        outbox.mark_changed(store, Topic.JOIN.about(adopted_id(address)))
    news = _REMOVED.fill(by=ctx.person.name, who=person.name, team=team)
    outbox.send_notice(store, person_id, news(person.language))
    return notice(news(ctx.language))


def list_added(ctx: RequestContext, _words: str) -> Notice:
    """Handle `members`: list those who were added from chat, each with a button that takes them off."""
    _require_admin(ctx)
    blocks: list[Block] = []
    for person, team in _added_members(ctx.store, ctx.org).items():
        who = ctx.store.people.name(person)
        button = PeopleAction.REMOVE_MEMBER.button(_REMOVE.fill(who=who), ctx.language, person)
        blocks += Paragraph(plain(_ADDED(ctx.language, who=who, team=team))), Buttons((button,))
    return Notice(Message(_ADD(ctx.language), tuple(blocks))) if blocks else notice(_NOBODY_ADDED(ctx.language))


def _require_admin(ctx: RequestContext) -> None:
    if ctx.person.id not in ctx.org.admins:
        raise Refusal(_ADMINS_ONLY)
    require_in_person(ctx)


def _person_id(store: Store, sender: str) -> str:
    address = address_of(sender)
    owner = store.people.owner(address) if address else None
    return owner.id if owner else sender


def _added_members(store: Store, org: Organisation) -> dict[str, str]:
    """Return the team of each person who was added from chat. It is read from the store, which `org` may lag behind."""
    rosters = dict(store.teams.rosters())
    return {person: team for team in org.teams for person in rosters.get(added_to(team), ())}


def _teams_without_additions(org: Organisation, person: str) -> list[str]:
    """Return the teams that the settings or a channel put the person on."""
    rosters = dict(org.rosters)
    return [
        team.id
        for team in org.listed_teams
        if person in (*team.members, team.lead) or (team.roster and person in rosters.get(team.id, ()))
    ]
