"""Proposed matches between accounts and people, to be confirmed in one pass."""

from collections.abc import Callable, Sequence

from handlers.core.labels import CANCEL, SAVE
from handlers.core.messages import CHECKED, Buttons, Control, Form, Input, Message, Paragraph, Section, Tone, plain
from handlers.people.actions import PeopleAction
from pipeline.domain.evidence import stable_id
from pipeline.domain.matching import MatchReason
from pipeline.language.text import Language, Text
from storage.links import LinkRequest

IN_A_MESSAGE, IN_A_FORM = 120, 35

LINKED = Text("{n} {n:account is|accounts are} now linked.", "已关联 {n} 个账号。")
_TITLE = Text("Account matches", "账号匹配")
_COUNT = Text("{n} to confirm", "{n} 个待确认")
_INTRO = Text(
    "These accounts seem to belong to these people. Once you confirm one, its work counts in their reports.",
    "这些账号很可能属于下列成员。确认后，账号的工作会计入对方的周报。",
)
_NONE = Text(
    "I have no match to propose. To link an account yourself, write “link jira ACCOUNT to PERSON”.",
    "没有可建议的匹配。如需手动关联，请发送“关联 jira 账号 给 成员”。",
)
_LINE = Text("{who}: {service} {account}, {reason}", "{who}：{service} {account}，{reason}")
_REASONS = {
    MatchReason.COMMITS: Text("whose pull requests hold their commits", "其合并请求里是此人的提交"),
    MatchReason.LOGIN: Text("like their address or another login", "与其邮箱或其他登录名一致"),
    MatchReason.NAME: Text("by name", "姓名一致"),
    MatchReason.PINYIN: Text("by pinyin", "姓名拼音一致"),
}
_ALL, _CHOOSE = Text("Confirm all {n}", "确认全部 {n} 个"), Text("Choose", "逐个选择")
_UNTICK = Text(
    "Untick those that are wrong. They will not be proposed again.", "请取消勾选有误的项，之后不会再建议它们。"
)


def described(request: LinkRequest, name_of: Callable[[str], str], language: Language) -> str:
    account = request.account
    known_as = request.shown_as if request.shown_as.lower() != account.name else ""
    return _LINE(
        language,
        who=name_of(request.person),
        service=account.service,
        account=f"{account.name} “{known_as}”" if known_as else account.name,
        reason=_REASONS[request.reason or MatchReason.NAME],
    )


def mark_of(requests: Sequence[LinkRequest]) -> str:
    return stable_id(*(each.id for each in requests[:IN_A_MESSAGE]))


def matches_message(requests: Sequence[LinkRequest], name_of: Callable[[str], str], language: Language) -> Message:
    if not requests:
        return Message.saying(_NONE(language))
    shown, count = requests[:IN_A_MESSAGE], _COUNT(language, n=len(requests))
    buttons = (
        PeopleAction.CONFIRM_MATCHES.button(_ALL.fill(n=len(shown)), language, mark_of(requests), primary=True),
        PeopleAction.CHOOSE_MATCHES.button(_CHOOSE, language),
    )
    lines = tuple(plain(described(each, name_of, language)) for each in shown)
    blocks = Paragraph(plain(_INTRO(language))), Section(count, lines), Buttons(buttons)
    return Message(f"{_TITLE(language)} · {count}", blocks, _TITLE(language), tone=Tone.WAITING)


def matches_form(requests: Sequence[LinkRequest], name_of: Callable[[str], str], language: Language) -> Form:
    inputs = tuple(
        Input(f"match_{each.id}", described(each, name_of, language), Control.CHECK, CHECKED)
        for each in requests[:IN_A_FORM]
    )
    action, intro = PeopleAction.CHOOSE_MATCHES.on(), (plain(_UNTICK(language)),)
    return Form(_TITLE(language), action, inputs, SAVE(language), CANCEL(language), language, intro)
