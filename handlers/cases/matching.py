"""A lead's or an admin's say over whose accounts are whose."""

from collections.abc import Mapping

from handlers import outbox
from handlers.access import insist_in_person
from handlers.messages import Form, Message, Notice, Reply, notice
from handlers.outbox import Topic
from handlers.team import accounts
from handlers.views import matches
from handlers.workspace import Turn
from pipeline.people import Account, Person
from pipeline.text import Refusal, Text
from storage.accounts import Proof
from storage.jobs import Job, Task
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


def match(turn: Turn, _words: str) -> Notice:
    me = turn.person.id
    if me not in turn.org.admins and not any(team.lead == me for team in turn.org.teams_of(me)):
        raise Refusal(_LEADS_ONLY)
    turn.store.enqueue(Job(Task.MATCH, "accounts", me))
    return notice(_LOOKING(turn.language))


def confirm_all(turn: Turn, mark: str) -> Reply:
    proposed = accounts.proposals_for(turn.store, turn.org, turn.person.id)
    if not proposed or matches.mark_of(proposed) != mark:
        raise Refusal(_LIST_CHANGED)
    return _decide(turn, [(each, True) for each in proposed[: matches.IN_A_MESSAGE]])


def open_choice(turn: Turn) -> Form:
    proposed = accounts.proposals_for(turn.store, turn.org, turn.person.id)
    if not proposed:
        raise Refusal(_LIST_CHANGED)
    return matches.matches_form(proposed, turn.store.people.name, turn.language)


def save_choice(turn: Turn, values: Mapping[str, str]) -> Reply:
    proposed = {f"match_{each.id}": each for each in accounts.proposals_for(turn.store, turn.org, turn.person.id)}
    return _decide(turn, [(proposed[name], bool(ticked)) for name, ticked in values.items() if name in proposed])


def give(turn: Turn, account: Account, name: str) -> Notice:
    """Link an account to someone on the speaker's team, whoever had it."""
    named = turn.org.called(name.removeprefix("@"))
    person = turn.store.people.get(named) if named else None
    if person is None:
        raise Refusal(_WHO.fill(name=name))
    _insist_lead_of(turn, person)
    if turn.store.people.holders(account):
        take_away(turn, account)
    turn.store.people.link(person.id, account, Proof.APPROVAL)
    return _announce(turn, _GIVEN, account, person)


def take_away(turn: Turn, account: Account) -> Notice:
    holders = turn.store.people.holders(account)
    if not holders:
        raise Refusal(_NOBODYS.fill(name=account.name))
    for person, proof in holders:
        if person.id != turn.person.id:
            _insist_lead_of(turn, person)
        if proof is not Proof.APPROVAL:
            raise Refusal(_FIXED.fill(name=account.name))
    turn.store.people.unlink(account)
    answers = [_announce(turn, _TAKEN_AWAY, account, person) for person, _ in holders]
    return answers[0]


def _insist_lead_of(turn: Turn, person: Person) -> None:
    insist_in_person(turn)
    if turn.person.id not in turn.org.approvers_of(person.id):
        raise Refusal(_NOT_THEIR_LEAD.fill(name=person.name))


def _announce(turn: Turn, wording: Text, account: Account, person: Person) -> Notice:
    news = wording.fill(by=turn.person.name, name=account.name, who=person.name)
    if person.id != turn.person.id:
        outbox.tell(turn.store, person.id, Message.saying(news(person.language)))
    accounts.redraft(turn.store, turn.org, person, turn.now)
    return notice(news(turn.language))


def _decide(turn: Turn, answers: list[tuple[LinkRequest, bool]]) -> Notice:
    store, org = turn.store, turn.org
    linked = [each.person for each, yes in answers if accounts.decide(store, each, yes, turn.person.id, turn.now)]
    for person in filter(None, map(store.people.get, dict.fromkeys(linked))):
        accounts.redraft(store, org, person, turn.now)
    outbox.changed(store, Topic.MATCHES.about())
    return notice(matches.LINKED(turn.language, n=len(linked)))
