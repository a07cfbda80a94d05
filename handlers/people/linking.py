"""The `link` and `unlink` commands. An account's work is credited to its holder, so a link needs approval or a code."""

import re
import secrets
from datetime import timedelta

from handlers.core import outbox
from handlers.core.access import require_in_person
from handlers.core.context import RenderContext, RequestContext
from handlers.core.messages import Message, Notice, notice
from handlers.core.outbox import Topic
from handlers.people import claiming, disputes, matching
from pipeline.domain.people import ADDRESS, CHAT_SERVICES, EMAIL, Account
from pipeline.language.text import Refusal, Text
from pipeline.sources import SERVICES

CODE = re.compile(r"[A-Z2-9]{5}-[A-Z2-9]{5}")
CODE_LIFE = timedelta(minutes=15)
FOR_SOMEONE = re.compile(r"\s+(?i:to\s+|[给到]\s*)")

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
_SERVICE_WORDS = {"git": EMAIL, "mail": EMAIL, "e-mail": EMAIL, "邮箱": EMAIL, "lark": "feishu", "飞书": "feishu"}

_USAGE = Text(
    "Write the service and the account, as in “link email ann@example.com”. The services are {services}.",
    "请写上服务和账号，例如“关联 邮箱 ann@example.com”。可用的服务有 {services}。",
).fill(services=SERVICES)
_NOT_AN_ADDRESS = Text(
    "“{name}” is not an e-mail address. Write it as your commits have it.",
    "“{name}”不是邮箱地址，请按提交记录里的写法填写。",
)
_YOURS = Text("{name} is yours already.", "{name} 已经关联到你了。")
_NOBODY_TO_ASK = Text(
    "Nobody else can approve this for you. Ask the admin to add {name} to your entry in the settings.",
    "没有其他人可以为你批准。请管理员在配置文件中把 {name} 加到你名下。",
)
_ASKED = Text(
    "I have asked {approvers} to confirm that {name} is yours, and will tell you the answer.",
    "已请 {approvers} 确认 {name} 是你的账号，有结果会通知你。",
)
_YOUR_CODE = Text(
    "From your other chat account, send me “link {code}” within 15 minutes. Show the code to nobody else.",
    "请在 15 分钟内用你的另一个聊天账号给我发送“关联 {code}”。不要把这个口令告诉别人。",
)
_CODE_IS_FOR_THE_OTHER = Text(
    "This account is linked already. Send the code from the other one.",
    "这个账号已经关联过了，请用另一个账号发送口令。",
)
_NOT_YOURS_TO_DECIDE = Text(
    "Only this person's lead or an admin can decide that.", "只有对方的负责人或管理员可以处理。"
)
_DECIDED = Text("That request has been decided already.", "这个申请已经处理过了。")
_ASKS = Text(
    "{who} says that {name} ({service}) is theirs. If you approve, its work counts in their reports.",
    "{who} 申请关联 {name}（{service}）。批准后，该账号的工作会计入对方的周报。",
)
_OUTCOMES = {
    True: Text("{by} confirmed that {name} belongs to {who}.", "{by} 已确认 {name} 属于 {who}。"),
    False: Text("{by} declined to link {name} to {who}.", "{by} 已拒绝把 {name} 关联到 {who}。"),
}


def read_link(words: str) -> tuple[str, str] | None:
    """Return the service and the account that the words name. A chat platform needs no account."""
    match words.split():
        case [one] if "@" in one:
            return EMAIL, one
        case [service, *name] if len(name) < 2:
            service = _SERVICE_WORDS.get(service.lower(), service.lower())
            if service in CHAT_SERVICES or (name and service in SERVICES):
                return service, "".join(name)
    return None


def is_about_an_account(words: str) -> bool:
    """Return whether what follows “link” in a DM is meant for the command."""
    return not words or bool(read_link(FOR_SOMEONE.split(words)[0]) or CODE.fullmatch(words.upper()))


def names_an_address(words: str) -> bool:
    """Return whether the account in the words is an e-mail address. “link jira tickets to PRs” may be a plan."""
    named = read_link(FOR_SOMEONE.split(words)[0])
    return bool(named and ADDRESS.fullmatch(named[1]))


def link(ctx: RequestContext, words: str) -> Notice:
    """Handle `link`: issue a code for a chat account, link an account to someone else, or ask for approval."""
    if CODE.fullmatch(words.upper()):
        raise Refusal(_CODE_IS_FOR_THE_OTHER)
    words, *receiver = FOR_SOMEONE.split(words, maxsplit=1)
    if (named := read_link(words)) and named[0] in CHAT_SERVICES and not receiver:
        return _issue_code(ctx)
    account = _account_in(words)
    if receiver:
        return matching.give(ctx, account, receiver[0])
    return _ask_for(ctx, account)


def _ask_for(ctx: RequestContext, account: Account) -> Notice:
    """Link an address that is likely the sender's. Any other account waits for a lead."""
    store, me = ctx.store, ctx.person
    for question in claiming.open_questions(store, me.id):
        if question.account == account:
            return claiming.apply_answers(ctx, [(question, True)])
    holders = [owner for owner, _ in store.people.holders(account)]
    if any(owner.id == me.id for owner in holders):
        raise Refusal(_YOURS.fill(name=account.name))
    if holders or disputes.claimants(store, account):
        return notice(disputes.contest(ctx, account)(ctx.language))
    approvers = ctx.org.approvers_of(me.id)
    if not approvers:
        raise Refusal(_NOBODY_TO_ASK.fill(name=account.name))
    waiting = [each for each in store.links.waiting(me.id) if each.account == account]
    if not waiting or waiting[0].reason:
        store.links.ask(me.id, account, ctx.now)
        for approver in approvers:
            outbox.repost(store, approver, Topic.MATCHES.about())
    return notice(_ASKED(ctx.language, approvers=[*map(store.people.name, approvers)], name=account.name))


def unlink(ctx: RequestContext, words: str) -> Notice:
    account = _account_in(words)
    return disputes.withdraw(ctx, account) or matching.take_away(ctx, account)


def decide_link(ctx: RequestContext, request_id: str, answer: str) -> Notice:
    store, approved = ctx.store, answer == "yes"
    request = store.links.get(request_id)
    person = store.people.get(request.person) if request else None
    if not request or not person or ctx.person.id not in ctx.org.approvers_of(person.id):
        raise Refusal(_NOT_YOURS_TO_DECIDE)
    require_in_person(ctx)
    if request.approved is not None:
        raise Refusal(_DECIDED)
    if approved and store.people.holders(request.account):
        raise Refusal(disputes.TAKEN.fill(name=request.account.name))
    return matching.decide(ctx, [(request, approved)])


def _account_in(words: str) -> Account:
    service, name = read_link(words) or ("", "")
    if service in ("", *CHAT_SERVICES) or len(name) > 254:
        raise Refusal(_USAGE)
    if service == EMAIL and not ADDRESS.fullmatch(name):
        raise Refusal(_NOT_AN_ADDRESS.fill(name=name))
    return Account.of(service, name.removeprefix("@"))


def _issue_code(ctx: RequestContext) -> Notice:
    require_in_person(ctx)
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(2))
    ctx.store.links.issue_code(ctx.person.id, code, ctx.now + CODE_LIFE)
    return Notice(Message.saying(_YOUR_CODE(ctx.language, code=code)), secret=True)


def render_link_request(view: RenderContext, request_id: str) -> Message | None:
    """Return a request's own message, as earlier releases posted it. Today's requests are in the list of matches."""
    store, language = view.store, view.language
    request = store.links.get(request_id)
    if request is None:
        return None
    facts = {"who": store.people.name(request.person), "name": request.account.name, "service": request.account.service}
    if request.approved is not None:
        by = store.people.name(request.decided_by or "")
        return Message.saying(_OUTCOMES[request.approved](language, by=by, **facts))
    return Message.saying(_ASKS(language, **facts), *matching.approve_or_decline(request, language))
