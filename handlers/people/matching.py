"""How a lead or an admin links accounts to people: one by one, or by confirming proposed matches in one pass."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime

from handlers.core import outbox
from handlers.core.access import require_in_person
from handlers.core.context import TERMINAL, RenderContext, RequestContext
from handlers.core.labels import APPROVE, build_form
from handlers.core.messages import (
    CHECKED,
    Block,
    Button,
    Buttons,
    Control,
    Form,
    Input,
    Message,
    Notice,
    Paragraph,
    Reply,
    Section,
    Tone,
    notice,
    plain,
)
from handlers.core.outbox import Topic
from handlers.people import disputes, ownership, proposals
from handlers.people.actions import PeopleAction
from handlers.people.proposals import proposals_for
from pipeline.domain.evidence import stable_id
from pipeline.domain.matching import MatchReason
from pipeline.domain.people import Account, Person
from pipeline.language.text import Language, Refusal, Text
from pipeline.organisation import Organisation
from storage.accounts import Proof
from storage.db import Store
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

IN_A_MESSAGE, IN_A_FORM = 120, 35

LINKED = Text("{n} {n:account is|accounts are} now linked.", "已关联 {n} 个账号。")
_TITLE = Text("Account matches", "账号匹配")
_COUNT = Text("{n} to confirm", "{n} 个待确认")
_INTRO = Text(
    "Are these accounts theirs? Once you confirm one, its work counts in their reports.",
    "这些账号是他们本人的吗？确认后，账号的工作会计入对方的周报。",
)
_NONE = Text(
    "Nothing waits for you, and I have no match to propose. To link an account yourself, write "
    "“link jira ACCOUNT to PERSON”.",
    "没有待确认的账号，也没有可建议的匹配。如需手动关联，请发送“关联 jira 账号 给 成员”。",
)
_LINE = Text("{who}: {service} {account}, {reason}", "{who}：{service} {account}，{reason}")
_REASONS = {
    None: Text("at their own request", "本人申请"),
    MatchReason.COMMITS: Text("whose pull requests hold their commits", "其合并请求里是此人的提交"),
    MatchReason.LOGIN: Text("like their address or another login", "与其邮箱或其他登录名一致"),
    MatchReason.NAME: Text("by name", "姓名一致"),
    MatchReason.PINYIN: Text("by pinyin", "姓名拼音一致"),
}
_ALL, _CHOOSE = Text("Confirm all {n}", "确认全部 {n} 个"), Text("Choose", "逐个选择")
_DECLINE = Text("Decline", "拒绝")
_AN_ADMIN = Text("An admin", "管理员")
_APPROVED = Text(
    "{who} confirmed that {name} is yours. Its work now counts in your drafts.",
    "{who} 已确认 {name} 是你的账号，相关工作会计入你的草稿。",
)
_DECLINED = Text(
    "{who} did not confirm that {name} is yours. Talk to them if that is a mistake.",
    "{who} 没有批准关联 {name}。如有误会，请直接与对方沟通。",
)
_UNTICK = Text(
    "Untick those that are wrong. They will not be proposed again.", "请取消勾选有误的项，之后不会再建议它们。"
)


def match(ctx: RequestContext, _words: str) -> Notice:
    me = ctx.person.id
    if me not in ctx.org.admins and not any(team.lead == me for team in ctx.org.teams_of(me)):
        raise Refusal(_LEADS_ONLY)
    ctx.store.enqueue(Job(JobKind.MATCH, "accounts", me))
    return notice(_LOOKING(ctx.language))


def confirm_all(ctx: RequestContext, mark: str) -> Reply:
    proposed = proposals_for(ctx.store, ctx.org, ctx.person.id)
    if not proposed or mark_of(proposed) != mark:
        raise Refusal(_LIST_CHANGED)
    return decide(ctx, [(each, True) for each in proposed[:IN_A_MESSAGE]])


def open_choice(ctx: RequestContext) -> Form:
    proposed = proposals_for(ctx.store, ctx.org, ctx.person.id)
    if not proposed:
        raise Refusal(_LIST_CHANGED)
    inputs = (
        Input(f"match_{each.id}", describe_match(each, ctx.store.people.name, ctx.language), Control.CHECK, CHECKED)
        for each in proposed[:IN_A_FORM]
    )
    return build_form(_TITLE, PeopleAction.CHOOSE_MATCHES.on(), inputs, ctx.language, _UNTICK(ctx.language))


def save_choice(ctx: RequestContext, values: Mapping[str, str]) -> Reply:
    proposed = {f"match_{each.id}": each for each in proposals_for(ctx.store, ctx.org, ctx.person.id)}
    return decide(ctx, [(proposed[name], bool(ticked)) for name, ticked in values.items() if name in proposed])


def give(ctx: RequestContext, account: Account, name: str) -> Notice:
    """Link an account to someone whom the sender leads, taking it from whoever had it."""
    named = ctx.org.called(name.removeprefix("@"))
    person = ctx.store.people.get(named) if named else None
    if person is None:
        raise Refusal(_WHO.fill(name=name))
    _require_lead_of(ctx, person)
    if ctx.store.people.holders(account):
        take_away(ctx, account)
    ctx.store.people.link(person.id, account, Proof.APPROVAL)
    ownership.close_requests_for(ctx.store, account, ctx.person.id, ctx.now)
    ownership.redraft(ctx.store, ctx.org, person, ctx.now)
    return _announce(ctx, _GIVEN, account, person)


def take_away(ctx: RequestContext, account: Account) -> Notice:
    """Unlink an approved or claimed account, at the request of its holder, their lead or an admin."""
    holders = ctx.store.people.holders(account)
    if not holders:
        raise Refusal(_NOBODYS.fill(name=account.name))
    for person, proof in holders:
        if person.id != ctx.person.id:
            _require_lead_of(ctx, person)
        if proof not in (Proof.APPROVAL, Proof.CLAIM):
            raise Refusal(_FIXED.fill(name=account.name))
    for person, _ in holders:
        ctx.store.links.disown(person.id, account)
        ownership.take_from(ctx.store, ctx.org, person, account, ctx.now)
    answers = [_announce(ctx, _TAKEN_AWAY, account, person) for person, _ in holders]
    return answers[0]


def _require_lead_of(ctx: RequestContext, person: Person) -> None:
    require_in_person(ctx)
    if ctx.person.id not in ctx.org.approvers_of(person.id):
        raise Refusal(_NOT_THEIR_LEAD.fill(name=person.name))


def _announce(ctx: RequestContext, wording: Text, account: Account, person: Person) -> Notice:
    news = wording.fill(by=ctx.person.name, name=account.name, who=person.name)
    if person.id != ctx.person.id:
        outbox.send_notice(ctx.store, person.id, news(person.language))
    return notice(news(ctx.language))


def decide(ctx: RequestContext, answers: list[tuple[LinkRequest, bool]]) -> Notice:
    if any(request.reason is None for request, _ in answers):
        require_in_person(ctx)
    linked = record_decisions(ctx.store, ctx.org, answers, ctx.person.id, ctx.now)
    return notice(LINKED(ctx.language, n=linked))


def record_decisions(
    store: Store, org: Organisation, answers: Sequence[tuple[LinkRequest, bool]], by: str, now: datetime
) -> int:
    """Record decisions, and return how many accounts they link. Whoever asked for their link is told the answer."""
    linked, who = 0, _AN_ADMIN if by == TERMINAL else store.people.name(by)
    for request, approved in answers:
        is_linked = proposals.decide(store, request, approved, by, now)
        if is_linked:
            linked += 1
            ownership.close_requests_for(store, request.account, by, now)
        ownership.update_questions(store, request.person)
        if person := store.people.get(request.person):
            ownership.redraft(store, org, person, now)
        if person and request.reason is None:
            news = _APPROVED if is_linked else _DECLINED
            outbox.send_notice(store, person.id, news(person.language, who=who, name=request.account.name))
        outbox.mark_changed(store, Topic.LINK.about(request.id))
    outbox.mark_changed(store, Topic.MATCHES.about())
    return linked


def describe_match(request: LinkRequest, name_of: Callable[[str], str], language: Language) -> str:
    account = request.account
    known_as = request.shown_as if request.shown_as.lower() != account.name else ""
    return _LINE(
        language,
        who=name_of(request.person),
        service=account.service,
        account=f"{account.name} “{known_as}”" if known_as else account.name,
        reason=_REASONS[request.reason],
    )


def mark_of(requests: Sequence[LinkRequest]) -> str:
    """Return a checksum of the matches shown, so that a click on an old list confirms nothing unseen."""
    return stable_id(*(each.id for each in requests[:IN_A_MESSAGE]))


def render_matches(view: RenderContext) -> Message:
    """Return the one message with all that waits for this lead or admin: requests, proposals and disputes."""
    requests, language = proposals_for(view.store, view.org, view.viewer), view.language
    disputed = disputes.blocks_for(view.store, view.org, view.viewer, language)
    blocks = _list_of(view, requests) + disputed
    if not blocks:
        return Message.saying(_NONE(language))
    count = _COUNT(language, n=len(requests) + sum(isinstance(each, Buttons) for each in disputed))
    return Message(f"{_TITLE(language)} · {count}", tuple(blocks), _TITLE(language), tone=Tone.WAITING)


def _list_of(view: RenderContext, requests: Sequence[LinkRequest]) -> list[Block]:
    if not requests:
        return []
    shown, language = requests[:IN_A_MESSAGE], view.language
    buttons = (
        PeopleAction.CONFIRM_MATCHES.button(_ALL.fill(n=len(shown)), language, mark_of(requests), primary=True),
        PeopleAction.CHOOSE_MATCHES.button(_CHOOSE, language),
    )
    if len(requests) == 1 and requests[0].reason is None:
        buttons = approve_or_decline(requests[0], language)
    lines = tuple(plain(describe_match(each, view.store.people.name, language)) for each in shown)
    return [Paragraph(plain(_INTRO(language))), Section(_COUNT(language, n=len(requests)), lines), Buttons(buttons)]


def approve_or_decline(request: LinkRequest, language: Language) -> tuple[Button, Button]:
    return (
        PeopleAction.DECIDE_LINK.button(APPROVE, language, request.id, "yes", primary=True),
        PeopleAction.DECIDE_LINK.button(_DECLINE, language, request.id, "no"),
    )
