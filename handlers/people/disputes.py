"""An address that two people claim. It counts for neither until a lead or an admin says whose it is."""

from handlers.core import outbox
from handlers.core.access import require_in_person
from handlers.core.context import RequestContext
from handlers.core.messages import Block, Buttons, Notice, Paragraph, notice, plain
from handlers.core.outbox import Topic
from handlers.people import ownership
from handlers.people.actions import PeopleAction
from pipeline.domain.matching import MatchReason
from pipeline.domain.people import EMAIL, Account
from pipeline.language.text import Language, Refusal, Text
from pipeline.organisation import Organisation
from storage.accounts import Proof
from storage.db import Store
from storage.links import LinkRequest

TAKEN = Text(
    "{name} is linked to someone else. If that is wrong, ask your lead or the admin to correct it.",
    "{name} 已关联到其他人。如果有误，请负责人或管理员更正。",
)
_NOBODY = "nobody"
_DISPUTED = Text(
    "{who} also {n:claims|claim} {name}. Its commits count for nobody until {deciders} says whose it is.",
    "{who} 也认领了 {name}。在 {deciders} 裁定之前，它的提交不计入任何人的草稿。",
)
_OR_WITHDRAW = Text(
    "{news} If it is not yours after all, write “unlink email {name}”.",
    "{news}如果其实不是你的，请发送“解绑 邮箱 {name}”。",
)
_WITHDRAWN = Text("You no longer claim {name}.", "已撤销你对 {name} 的认领。")
_LEFT_TO_YOU = Text(
    "{who} no longer claims {name}, so its commits count as yours.", "{who} 不再认领 {name}，它的提交已算作你的。"
)
_THE_ADMIN = Text("whoever keeps my settings", "维护配置文件的管理员")
_EITHER = Text("{one} or {other}", "{one} 或 {other}")
_IF_SUBMITTED = Text(
    "{news} A report that you have submitted is not changed: withdraw it if it has someone else's work.",
    "{news}已提交的周报不会改动；如果其中有别人的工作，请撤回。",
)
_ASKS = Text(
    "{who} each claim {name}. It counts for nobody until you decide.", "{who} 都认领了 {name}，裁定前不计入任何人。"
)
_IS_THEIRS, _IS_NOBODYS = Text("It is {who}'s", "属于 {who}"), Text("Neither", "都不是")
_SETTLED = Text("{by} decided that {name} is {who}'s.", "{by} 已裁定 {name} 属于 {who}。")
_SETTLED_FOR_NOBODY = Text("{by} decided that {name} counts for nobody.", "{by} 已裁定 {name} 不计入任何人。")
_NOT_OPEN = Text("That has been decided already, or is not yours to decide.", "这已经处理过了，或不由你裁定。")


def claimants(store: Store, account: Account) -> list[LinkRequest]:
    """Return the open claims to a disputed address, or none if it is not in dispute."""
    return [each for each in store.links.open_about(account) if each.reason is MatchReason.DISPUTED]


def contest(ctx: RequestContext, account: Account) -> Text:
    """Add the sender's claim to an address that someone else has claimed, and return what to tell the sender."""
    store, org, me = ctx.store, ctx.org, ctx.person.id
    holder, earlier = store.people.owner(account), [each.person for each in claimants(store, account)]
    others = [holder.id] if holder else [each for each in earlier if each != me]
    deciders = _deciders(org, [*others, me])
    if not others or (holder and account not in holder.claimed):
        return TAKEN.fill(name=account.name)
    decided_by = _any_of([*map(store.people.name, deciders)]) if deciders else _THE_ADMIN
    for person in [each for each in (*others, me) if each not in earlier]:
        store.links.ask(person, account, ctx.now, MatchReason.DISPUTED)
    if holder:
        ownership.take_from(store, org, holder, account, ctx.now)
        news = _DISPUTED.fill(who=ctx.person.name, n=1, name=account.name, deciders=decided_by)
        outbox.send_notice(store, holder.id, _IF_SUBMITTED(holder.language, news=news))
    for decider in deciders if me not in earlier else ():
        outbox.repost(store, decider, Topic.MATCHES.about())
    news = _DISPUTED.fill(who=[*map(store.people.name, others)], n=len(others), name=account.name, deciders=decided_by)
    return _OR_WITHDRAW.fill(news=news, name=account.name)


def withdraw(ctx: RequestContext, account: Account) -> Notice | None:
    """Take back the sender's claim to a disputed address, or return None if they have none. One who is left gets it."""
    store, claims = ctx.store, claimants(ctx.store, account)
    mine = next((each for each in claims if each.person == ctx.person.id), None)
    if mine is None or not store.links.decide(mine.id, False, ctx.person.id, ctx.now):
        return None
    store.links.disown(ctx.person.id, account)
    outbox.mark_changed(store, Topic.MATCHES.about())
    left = [person for each in claims if each != mine and (person := store.people.get(each.person))]
    if len(left) == 1 and store.people.link(left[0].id, account, Proof.CLAIM, next(iter(left[0].chat_accounts), None)):
        ownership.close_requests_for(store, account, ctx.person.id, ctx.now)
        ownership.redraft(store, ctx.org, left[0], ctx.now)
        outbox.send_notice(store, left[0].id, _LEFT_TO_YOU(left[0].language, who=ctx.person.name, name=account.name))
    return notice(_WITHDRAWN(ctx.language, name=account.name))


def blocks_for(store: Store, org: Organisation, viewer: str, language: Language) -> list[Block]:
    """Return a question with its buttons for each dispute that the viewer may settle."""
    disputed = {each.account for each in store.links.undecided() if each.reason is MatchReason.DISPUTED}
    blocks: list[Block] = []
    for account in sorted(disputed):
        claims = claimants(store, account)
        if store.people.owner(account) or viewer not in _deciders(org, [each.person for each in claims]):
            continue
        names = {each.id: store.people.name(each.person) for each in claims}
        if len({*names.values()}) < len(names):
            names = {each.id: f"{names[each.id]} ({_what_tells_apart(store, each.person)})" for each in claims}
        buttons = [PeopleAction.SETTLE.button(_IS_THEIRS.fill(who=who), language, key) for key, who in names.items()]
        buttons.append(PeopleAction.SETTLE.button(_IS_NOBODYS, language, claims[0].id, _NOBODY))
        blocks += Paragraph(plain(_ASKS(language, who=[*names.values()], name=account.name))), Buttons(tuple(buttons))
    return blocks


def settle(ctx: RequestContext, claim_id: str, winner: str = "") -> Notice:
    """Handle a lead's button: give the address to the person of this claim, or to nobody."""
    store, claim = ctx.store, ctx.store.links.get(claim_id)
    claims = claimants(store, claim.account) if claim else []
    if not claim or claim not in claims or ctx.person.id not in _deciders(ctx.org, [each.person for each in claims]):
        raise Refusal(_NOT_OPEN)
    require_in_person(ctx)
    account, is_given = claim.account, winner != _NOBODY
    if not store.links.decide(claim.id, is_given, ctx.person.id, ctx.now):
        raise Refusal(_NOT_OPEN)
    if is_given and not store.people.link(claim.person, account, Proof.APPROVAL):
        raise Refusal(TAKEN.fill(name=account.name))
    ownership.close_requests_for(store, account, ctx.person.id, ctx.now)
    wording = _SETTLED if is_given else _SETTLED_FOR_NOBODY
    news = wording.fill(by=ctx.person.name, name=account.name, who=store.people.name(claim.person))
    for person in filter(None, (store.people.get(each.person) for each in claims)):
        ownership.redraft(store, ctx.org, person, ctx.now)
        if person.id != ctx.person.id:
            outbox.send_notice(store, person.id, news(person.language))
    return notice(news(ctx.language))


def _deciders(org: Organisation, parties: list[str]) -> list[str]:
    """Return the parties' leads and the admins. A party decides only if there is nobody else."""
    everyone = list(dict.fromkeys(each for party in parties for each in org.approvers_of(party)))
    return [each for each in everyone if each not in parties] or everyone


def _what_tells_apart(store: Store, person_id: str) -> str:
    person = store.people.get(person_id)
    return next(iter(person.names_on(EMAIL)), person_id) if person else person_id


def _any_of(names: list[str]) -> Text:
    first, *rest = names
    return _EITHER.fill(one=first, other=_any_of(rest)) if rest else Text.same(first)
