"""Words tickets and to-dos. Their titles are written before the work, so some read wrongly as work done."""

import re

from pipeline.domain.evidence import Evidence
from pipeline.domain.item import Kind
from pipeline.drafting.titles import Title, Type
from pipeline.drafting.verbs import conjugate, is_clause, leading_verb
from pipeline.drafting.wording.titles import BEHAVIOUR, capitalised, has_chinese_verb
from pipeline.language.measurements import is_measured
from pipeline.language.text import Text, is_chinese

_WISH = re.compile(r"(?i)^(?:we )?(?:needs?|want|have) to (?=\w)|^需要(?=\w)")
_ROLE = r"(?i)^as (?P<who>(?:an?|the) [^,]{2,40}?),? I(?: want| need| would like|['’]d like| can| should be able to)"
_REASON = r"(?:,? (?:so that|so I|in order to|because)\b.*|\.)?$"
# A user story, and the task that it sets.
_STORIES = (
    (rf"{_ROLE}(?: to(?: be able to)?|(?<=can)|(?<=able to)) (?P<what>.+?){_REASON}", "Enable {who} to {what}"),
    (rf"{_ROLE} (?P<what>an? (?:(?! to ).)+?){_REASON}", "Add {what} for {who}"),
    (
        r"^作为(?:一[个名位])?(?P<who>[^，,]{1,12})[，,] ?我(?:希望|想要?|需要|可以|能)(?:能够?|可以|够)?(?P<what>.+?)"
        r"(?:[，,] ?(?:以便|从而|这样|以).*|。)?$",
        "支持{who}{what}",
    ),
)
# At the end, since 超时重试 and 异常监控 are features.
_COMPLAINT = re.compile(
    r"(?:超时|失败|异常|报错|错误|崩溃|闪退|卡顿|卡死|白屏|乱码|泄[漏露]|丢失|溢出|死锁|失效|[过太很]慢|不正确|不一致|不生效"
    r"|不显示|不准确?|问题)$|无法|偶[发现]"
)

GO_ON = Text("Continue work on “{title}”", "继续推进“{title}”")
_RESOLVED = Text("Resolved “{title}”", "解决“{title}”")
_COMPLETED = Text("Completed “{title}”", "完成“{title}”")
_FIX = Text("Fix “{title}”", "修复“{title}”")


def asked_in(ticket: Evidence) -> str:
    """Return the task that a ticket sets, without the frame of a user story or of "we need to"."""
    for pattern, task in _STORIES:
        if story := re.match(pattern, ticket.title):
            what = re.sub(r"\bmy\b", "their", story["what"]).replace("我的", "自己的")
            if not re.search(r"\b(?:I|me|myself)\b|我", what):
                return task.format(who=story["who"], what=what)
    return _WISH.sub("", ticket.title)


def as_finished(title: Title, ticket: Evidence) -> Text | None:
    """Return a finished ticket's line, or None where its title can be worded as a commit's subject is."""
    lead = leading_verb(title.text)
    if title.chinese and not is_measured(title.text) and not has_chinese_verb(title.text):
        return _as_solving(title) or (None if title.type else Text.same(f"完成“{title.text}”"))
    if title.chinese or title.type is Type.FIX or is_measured(title.text) or (lead and lead.verb not in BEHAVIOUR):
        return None
    return (_RESOLVED if not lead and is_clause(title.text) else _COMPLETED).fill(title=capitalised(asked_in(ticket)))


def _as_solving(title: Title) -> Text | None:
    """Return "解决…的问题" for a Chinese title that only names a fault. It has no tense, so it suits a plan too."""
    text = title.text
    if has_chinese_verb(text) or not (title.type is Type.FIX or _COMPLAINT.search(text)):
        return None
    verb = "修复" if title.type is Type.FIX else "解决"
    return Text.same(
        f"{verb}{' ' * text[0].isascii()}{text}{'' if re.search('(?i)问题|漏洞|缺陷|bug', text) else '的问题'}"
    )


def as_task(text: str, kind: Kind) -> Text:
    """Return the line for a to-do or blocker from notes. A ticked to-do is put into the past."""
    if kind is Kind.FINISHED and is_chinese(text):
        return Text.same(text if re.search("完成|已|了", text) else f"完成“{text}”")
    if kind is not Kind.FINISHED or re.match(r"\w+ed\b", text):
        return Text.same(capitalised(text))
    past = conjugate(text, "past")
    return Text.same(capitalised(past)) if past else _COMPLETED.fill(title=capitalised(text))


def as_under_way(title: Title, ticket: Evidence) -> Text | None:
    if title.chinese or (leading_verb(title.text) and " and " not in title.text):
        return None
    return GO_ON.fill(title=capitalised(asked_in(ticket)))


def as_to_do(title: Title, ticket: Evidence) -> Text:
    if title.chinese and title.type is not Type.FIX and (solving := _as_solving(title)):
        return solving
    names_a_fault = title.type is Type.FIX and not leading_verb(title.text) and not re.search("修复|解决", title.text)
    return _FIX.fill(title=title.text) if names_a_fault else Text.same(capitalised(asked_in(ticket)))
