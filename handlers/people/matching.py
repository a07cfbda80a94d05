"""A lead's or an admin's say over whose accounts are whose."""

from collections.abc import Mapping

from handlers.core import outbox
from handlers.core.access import require_in_person
from handlers.core.context import RenderContext, RequestContext
from handlers.core.messages import Form, Message, Notice, Reply, notice
from handlers.core.outbox import Topic
from handlers.people import match_views, proposals
from handlers.people.match_views import matches_message
from handlers.people.proposals import proposals_for
from pipeline.domain.people import Account, Person
from pipeline.language.text import Refusal, Text
from storage.accounts import Proof
from storage.jobs import Job, JobKind
from storage.links import LinkRequest

_LEADS_ONLY = Text("Only a lead or an admin can match accounts.", "只有负责人或管理员可以匹配账号。")
_LOOKING = Text(
    "Reading the last four weeks of every source. The matches will arrive in our DM.",
    "正在读取各数据源最近四周的记录，匹配结果会私信发给你。",
)
_LIST_CHANGED = Text(
    "Nothing was confirmed: the list has changed since that message. Look at it again.",
    "没有确认任何匹配：列表已有变化，请重新查看。",
)
_WHO = Text(
    "I do not know who “{name}” is. Write their id or their whole name.", "不知道“{name}”是谁，请写 id 或全名。"
)
_NOT_THEIR_LEAD = Text("Only {name}'s lead or an admin can change that.", "只有 {name} 的负责人或管理员可以修改。")
_NOBODYS = Text("{name} is not linked to anyone.", "{name} 没有关联到任何人。")
_FIXED = Text(
    "{name} comes from the settings file or a chat profile, so it is changed there.",
    "{name} 来自配置文件或聊天资料，请在那里修改。",
)
_GIVEN = Text("{by} linked {name} to {who}.", "{by} 已把 {name} 关联到 {who}。")
_TAKEN_AWAY = Text("{by} unlinked {name} from {who}.", "{by} 已解除 {name} 与 {who} 的关联。")


def match(ctx: RequestContext, _words: str) -> Notice:
    me = ctx.person.id
    if me not in ctx.org.admins and not any(team.lead == me for team in ctx.org.teams_of(me)):
        raise Refusal(_LEADS_ONLY)
    ctx.store.enqueue(Job(JobKind.MATCH, "accounts", me))
    return notice(_LOOKING(ctx.language))


def confirm_all(ctx: RequestContext, mark: str) -> Reply:
    proposed = proposals.proposals_for(ctx.store, ctx.org, ctx.person.id)
    if not proposed or match_views.mark_of(proposed) != mark:
        raise Refusal(_LIST_CHANGED)
    return _decide(ctx, [(each, True) for each in proposed[: match_views.IN_A_MESSAGE]])


def open_choice(ctx: RequestContext) -> Form:
    proposed = proposals.proposals_for(ctx.store, ctx.org, ctx.person.id)
    if not proposed:
        raise Refusal(_LIST_CHANGED)
    return match_views.matches_form(proposed, ctx.store.people.name, ctx.language)


def save_choice(ctx: RequestContext, values: Mapping[str, str]) -> Reply:
    proposed = {f"match_{each.id}": each for each in proposals.proposals_for(ctx.store, ctx.org, ctx.person.id)}
    return _decide(ctx, [(proposed[name], bool(ticked)) for name, ticked in values.items() if name in proposed])


def give(ctx: RequestContext, account: Account, name: str) -> Notice:
    """Link an account to someone on the speaker's team, whoever had it."""
    named = ctx.org.called(name.removeprefix("@"))
    person = ctx.store.people.get(named) if named else None
    if person is None:
        raise Refusal(_WHO.fill(name=name))
    _insist_lead_of(ctx, person)
    if ctx.store.people.holders(account):
        take_away(ctx, account)
    ctx.store.people.link(person.id, account, Proof.APPROVAL)
    return _announce(ctx, _GIVEN, account, person)


def take_away(ctx: RequestContext, account: Account) -> Notice:
    holders = ctx.store.people.holders(account)
    if not holders:
        raise Refusal(_NOBODYS.fill(name=account.name))
    for person, proof in holders:
        if person.id != ctx.person.id:
            _insist_lead_of(ctx, person)
        if proof is not Proof.APPROVAL:
            raise Refusal(_FIXED.fill(name=account.name))
    ctx.store.people.unlink(account)
    answers = [_announce(ctx, _TAKEN_AWAY, account, person) for person, _ in holders]
    return answers[0]


def _insist_lead_of(ctx: RequestContext, person: Person) -> None:
    require_in_person(ctx)
    if ctx.person.id not in ctx.org.approvers_of(person.id):
        raise Refusal(_NOT_THEIR_LEAD.fill(name=person.name))


def _announce(ctx: RequestContext, wording: Text, account: Account, person: Person) -> Notice:
    news = wording.fill(by=ctx.person.name, name=account.name, who=person.name)
    if person.id != ctx.person.id:
        outbox.send_notice(ctx.store, person.id, Message.saying(news(person.language)))
    proposals.redraft(ctx.store, ctx.org, person, ctx.now)
    return notice(news(ctx.language))


def _decide(ctx: RequestContext, answers: list[tuple[LinkRequest, bool]]) -> Notice:
    store, org = ctx.store, ctx.org
    linked = [each.person for each, yes in answers if proposals.decide(store, each, yes, ctx.person.id, ctx.now)]
    for person in filter(None, map(store.people.get, dict.fromkeys(linked))):
        proposals.redraft(store, org, person, ctx.now)
    outbox.mark_changed(store, Topic.MATCHES.about())
    return notice(match_views.LINKED(ctx.language, n=len(linked)))


def render_matches(view: RenderContext) -> Message:
    return matches_message(proposals_for(view.store, view.org, view.viewer), view.store.people.name, view.language)
