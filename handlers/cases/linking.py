"""Saying that an account is yours. Whoever holds an address is credited with its work, so someone must vouch."""

import re
import secrets
from datetime import timedelta

from handlers import outbox
from handlers.access import insist_in_person
from handlers.cases import matching
from handlers.messages import Message, Notice, Reply, notice
from handlers.outbox import Topic
from handlers.team import accounts
from handlers.workspace import Turn
from pipeline.people import ADDRESS, CHAT_SERVICES, EMAIL, SERVICES, Account
from pipeline.text import Refusal, Text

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
_TAKEN = Text(
    "{name} is linked to someone else. If that is wrong, ask your lead or the admin to correct it.",
    "{name} 已关联到其他人。如果有误，请负责人或管理员更正。",
)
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
_APPROVED = Text(
    "{who} confirmed that {name} is yours. Its work now counts in your drafts.",
    "{who} 已确认 {name} 是你的账号，相关工作会计入你的草稿。",
)
_DECLINED = Text(
    "{who} did not confirm that {name} is yours. Talk to them if that is a mistake.",
    "{who} 没有批准关联 {name}。如有误会，请直接与对方沟通。",
)


def read_link(words: str) -> tuple[str, str] | None:
    """The service and the account, which is empty for a chat platform."""
    match words.split():
        case [one] if "@" in one:
            return EMAIL, one
        case [service, *name] if len(name) < 2:
            service = _SERVICE_WORDS.get(service.lower(), service.lower())
            if service in CHAT_SERVICES or (name and service in SERVICES):
                return service, "".join(name)
    return None


def is_about_an_account(words: str) -> bool:
    """Whether what follows “link” in a DM is meant for the command."""
    return not words or bool(read_link(FOR_SOMEONE.split(words)[0]) or CODE.fullmatch(words.upper()))


def link(turn: Turn, words: str) -> Notice:
    if CODE.fullmatch(words.upper()):
        raise Refusal(_CODE_IS_FOR_THE_OTHER)
    words, *receiver = FOR_SOMEONE.split(words, maxsplit=1)
    if (named := read_link(words)) and named[0] in CHAT_SERVICES and not receiver:
        return _issue_code(turn)
    account = _account_in(words)
    if receiver:
        return matching.give(turn, account, receiver[0])
    for owner, _ in turn.store.people.holders(account):
        raise Refusal((_YOURS if owner.id == turn.person.id else _TAKEN).fill(name=account.name))
    approvers = turn.org.approvers_of(turn.person.id)
    if not approvers:
        raise Refusal(_NOBODY_TO_ASK.fill(name=account.name))
    if all(request.reason or request.account != account for request in turn.store.links.waiting(turn.person.id)):
        request = turn.store.links.ask(turn.person.id, account, turn.now)
        for approver in approvers:
            outbox.show(turn.store, approver, Topic.LINK.about(request.id))
    return notice(_ASKED(turn.language, approvers=[*map(turn.store.people.name, approvers)], name=account.name))


def unlink(turn: Turn, words: str) -> Notice:
    return matching.take_away(turn, _account_in(words))


def decide_link(turn: Turn, request_id: str, answer: str) -> Reply:
    store, approved = turn.store, answer == "yes"
    request = store.links.get(request_id)
    person = store.people.get(request.person) if request else None
    if not request or not person or turn.person.id not in turn.org.approvers_of(person.id):
        raise Refusal(_NOT_YOURS_TO_DECIDE)
    insist_in_person(turn)
    if request.approved is not None:
        raise Refusal(_DECIDED)
    if accounts.decide(store, request, approved, turn.person.id, turn.now):
        accounts.redraft(store, turn.org, person, turn.now)
    elif approved:
        raise Refusal(_TAKEN.fill(name=request.account.name))
    news = (_APPROVED if approved else _DECLINED)(person.language, who=turn.person.name, name=request.account.name)
    outbox.tell(store, person.id, Message.saying(news))
    outbox.changed(store, Topic.LINK.about(request.id))
    return None


def _account_in(words: str) -> Account:
    service, name = read_link(words) or ("", "")
    if service in ("", *CHAT_SERVICES) or len(name) > 254:
        raise Refusal(_USAGE)
    if service == EMAIL and not ADDRESS.fullmatch(name):
        raise Refusal(_NOT_AN_ADDRESS.fill(name=name))
    return Account.of(service, name.removeprefix("@"))


def _issue_code(turn: Turn) -> Notice:
    insist_in_person(turn)
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(2))
    turn.store.links.issue_code(turn.person.id, code, turn.now + CODE_LIFE)
    return Notice(Message.saying(_YOUR_CODE(turn.language, code=code)), secret=True)
