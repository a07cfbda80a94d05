"""How one title reads in a report: as something done, or as something to go on with."""

import re

from pipeline.drafting.titles import Title, Type
from pipeline.drafting.verbs import conjugate, is_clause, is_imperative, leading_verb, names_a_thing, set_apart
from pipeline.language.inflection import Form
from pipeline.language.text import Language

_CHINESE_VERBS = (
    "修复|修正|解决|新增|增加|添加|支持|实现|接入|对接|优化|完善|重构|调整|更新|升级|降级|修改|移除|删除|去除|去掉|替换|改为|改成|"
    "改进|改用|适配|兼容|补充|补齐|补全|统一|迁移|拆分|合并|简化|增强|强化|提升|避免|防止|确保|保证|使用|启用|禁用|恢复|允许|限制|"
    "校验|处理|完成|开发|清理|规范|对齐|引入|提供|重命名|初始化|发布|上线|同步|回滚|隐藏|降低|减少|集成|封装|收紧|放开"
)
_CHINESE_EFFORT = "修复|优化|完善|重构|实现|接入|对接|调整|迁移|开发|适配|清理|补充|增强|升级|更新|解决|改进|拆分"
_CHINESE_THING = r"(?:接口|功能|页面?|模块|支持|字段|组件|配置项?|能力|插件|适配器)$"
_CHINESE_FAULT = (
    "不显示|失败|异常|报错|错误|无法|不正确|失效|无效|不生效|冲突|丢失|缺少|缺失|溢出|崩溃|"
    "死循环|死锁|泄漏|乱码|空指针|bug"
)
# "fix: send mail to the wrong address" names the fault, not what was done.
_SYMPTOM = (
    r"(?:send|show|use|return|display|get|load|read|write|set|parse|save|create|render|run|pass)s? "
    r"(?:(?!when|if|for|on|error|warning|instead|not|rather)\S+ ){0,4}(?:wrong|incorrect(?:ly)?|twice)\b"
    r"|(?:created|generated|sent|returned|showed|used) (?:an? |the )?(?:unnecessary|wrong|incorrect|duplicate)\b"
)
# "Continue using uv" would say that nothing changes. Only verbs of effort can follow "Continue" directly.
_EFFORT = """
add build clean convert create deprecate document extract fix harden implement improve integrate introduce investigate
migrate move optimise optimize polish port prepare redesign refactor refine remove rename repair replace resolve rework
rewrite simplify speed split support test tidy tune unify update upgrade write
"""
_AUTHORS_VERBS = frozenset([*_EFFORT.split(), "make", "enhance"])
_BUILDING = ("add", "implement", "introduce", "create")
# A subject often says what the software is to do. In the past, "Sent receipts" would say that its author sent them.
_AT_RUN_TIME = """
alert answer ask assume call capture consider detect display download emit expect export fall fetch filter forward know
listen load log notify print redirect refuse reject reload render report retry return search send serve show store
stream surface throw track trigger validate wait warn watch
"""
# Authors do these too. They are the software's in a feature, or where they have an occasion: "sync on every save".
_IN_A_FEATURE = "archive check generate import match record refresh resume save schedule share sort sync upload"
_ON_AN_OCCASION = "abort cancel clear close delete install open read reset respond restart run verify write"
BEHAVIOUR = frozenset(f"{_AT_RUN_TIME} {_IN_A_FEATURE}".split())
_OCCASION = re.compile(r"\b(?:when|whenever|if|unless|after|before|every|each)\b|^for ")
_COMPLAINT = re.compile(r"(?:an? (?:\w+ )?)?\w*(?:error|exception|warning)s?\b(?! (?:limit|level|threshold))", re.I)
_CAPABILITIES = ("archive", "download", "export", "filter", "import", "schedule", "search", "share", "sort", "upload")
_OF_BEHAVIOUR = (None, Type.FEATURE, Type.FIX, Type.PERFORMANCE, Type.SECURITY, Type.BREAKING, Type.CHANGE)


def as_done(title: Title) -> str:
    """Word a title as finished work: `fix: login timeout` reads `Fixed login timeout`."""
    text = set_apart(title.text)
    if title.chinese:
        return f"{_chinese(title)}（未完成）" if title.unfinished else _chinese(title)
    if title.unfinished:
        return f"Worked on {conjugate(text, 'gerund') or f'“{text}”'}"
    if title.type is Type.FIX and re.match(_SYMPTOM, text, re.IGNORECASE):
        return f"Fixed a bug: {uncapitalised(text)}"
    if behaviour := _as_behaviour(text, title.type):
        return behaviour
    if past := conjugate(text, "past"):
        return capitalised(past)
    if named := re.match(r"(fix(?:es)?|supports?) for (.+)", text, re.IGNORECASE):
        return f"Added support for {named[2]}" if named[1][0] in "Ss" else f"Fixed {named[2]}"
    if re.match(r"release (?:version )?v?\d", text, re.IGNORECASE):
        return f"Released {text[8:]}"
    if title.type is Type.FIX and not re.search(r"^do(n't| not) |\b(now|no longer|fix\w*)\b", text, re.IGNORECASE):
        if is_clause(text):
            return f"Fixed a bug: {uncapitalised(text)}"
        if names_a_thing(text):
            return f"Fixed {uncapitalised(text)}"
    if title.type is Type.FEATURE and names_a_thing(text) and not re.search(r"[-=]>|→", text):
        return f"Added {uncapitalised(text)}"
    return capitalised(text)


def _as_behaviour(text: str, kind: Type | None) -> str | None:
    """Word a title whose verb is the software's and not the author's, such as "Now shows the fee"."""
    lead = leading_verb(text)
    if not (lead and kind in _OF_BEHAVIOUR and is_imperative(text, lead)):
        return None
    has_occasion = _OCCASION.search(lead.rest)
    if not (
        lead.verb in _AT_RUN_TIME.split()
        or (lead.verb in ("issue", "raise") and _COMPLAINT.match(lead.rest))
        or lead.adverb.lower() == "always "
        or (lead.verb in BEHAVIOUR and (has_occasion or kind is Type.FEATURE))
        or (has_occasion and lead.verb in _ON_AN_OCCASION.split())
    ):
        return None
    is_offered = kind is Type.FEATURE and lead.verb in _CAPABILITIES and lead.rest[0].islower() and not has_occasion
    form: Form = "gerund" if is_offered else "present"
    said = conjugate(text, form, lambda later: "past" if later.verb in _AUTHORS_VERBS else form)
    return said and f"{'Added support for' if is_offered else 'Now'} {said}"


def as_continued(title: Title, language: Language) -> str:
    """Word a title as a plan: `Add payout retries` reads `Continue payout retries`."""
    text = _chinese(title) if title.chinese else set_apart(title.text)
    if language == "zh":
        if building := re.match(r"(?:新增|增加|添加)了?(.+)", text):
            return f"继续开发{building[1]}"
        return f"继续{text}" if re.match(_CHINESE_EFFORT, text) else f"继续推进：{text}"
    lead = leading_verb(text)
    if lead and lead.verb in _BUILDING and not re.search(r"\b(to|and|into)\b|^an? |^\S+$", lead.rest):
        return f"Continue {lead.rest}"
    if gerund := conjugate(text, "gerund"):
        return f"Continue {gerund}" if lead and lead.verb in _EFFORT.split() else f"Continue work on {gerund}"
    if title.chinese or not names_a_thing(text):
        return f"Continue work on “{text}”"
    return f"Continue {'fixing' if title.type is Type.FIX else 'work on'} {uncapitalised(text)}"


def _chinese(title: Title) -> str:
    """Return a Chinese title with the verb that its prefix stood for, if it only names a symptom or a thing."""
    text = re.sub(r"^add\b", "新增", re.sub(r"^fix(?:ed)?\b", "修复", title.text, flags=re.I), flags=re.I)
    if re.search("修复|修正|解决", text):
        return text
    has_verb = re.search(f"(?:^|，)(?:{_CHINESE_VERBS})|避免|防止", text)
    names_a_fault = re.search(_CHINESE_FAULT, text) and not has_verb
    names_a_case = text.endswith(("问题", "情况")) and (not has_verb or "时，" in text)
    if (title.type is Type.FIX and (names_a_fault or names_a_case)) or (
        not title.type and names_a_fault and names_a_case
    ):
        return _beside("修复", text)
    is_a_name = re.search(_CHINESE_THING, text) and not re.search(f"{_CHINESE_VERBS}|，", text)
    return _beside("新增", text) if title.type is Type.FEATURE and is_a_name else text


def has_chinese_verb(text: str) -> bool:
    """Return whether the text says what was done, and does not only name a thing or a fault."""
    verbs = f"(?:^|，)(?:{_CHINESE_VERBS}|排查|定位|分析|跟进|调研|梳理)|修复|修正|解决|避免|防止|(?i:^fix)"
    return bool(re.search(f"{verbs}|(?:优化|排查|治理|处理|改造|重构)$", text))


def _beside(chinese: str, text: str) -> str:
    """Join the two, with a space before a Latin letter or a digit."""
    return f"{chinese} {text}" if text[:1].isascii() else chinese + text


def capitalised(text: str) -> str:
    """Capitalise the first word, unless it is an identifier, an option or a name such as iOS."""
    return text[0].upper() + text[1:] if re.match(r"[a-z][a-z'-]*(?:[ ,:]|$)", text) else text


def uncapitalised(text: str) -> str:
    """Put the first word in lower case, if it is surely no name."""
    is_ordinary = leading_verb(text) or re.match(
        r"(?:An?|The|Now|Stopped|Worked|Missing|Wrong|Incorrect|Broken|New) ", text
    )
    return text[0].lower() + text[1:] if is_ordinary and re.match(r"[A-Z][a-z]* ", text) else text
