"""How one title reads in a report. Its author's words stay: only a sole leading verb changes, to the past."""

import re

from pipeline.domain.change_type import Type
from pipeline.domain.line import Prefix
from pipeline.drafting.titles import Title
from pipeline.drafting.verbs import in_the_past, is_a_verb, is_clause, leading_verb, names_a_thing

CHINESE_VERBS = (
    "修复|修正|解决|新增|增加|添加|支持|实现|接入|对接|优化|完善|重构|调整|更新|升级|降级|修改|移除|删除|去除|去掉|替换|改为|改成|"
    "改进|改用|适配|兼容|补充|补齐|补全|统一|迁移|拆分|合并|简化|增强|强化|提升|避免|防止|确保|保证|使用|启用|禁用|恢复|允许|限制|"
    "校验|处理|完成|开发|清理|规范|对齐|引入|提供|重命名|初始化|发布|上线|同步|回滚|隐藏|降低|减少|集成|封装|收紧|放开|"
    "排查|定位|分析|跟进|调研|梳理"
)
_CHINESE_ACTION = re.compile(f"(?:^|[，：])(?:{CHINESE_VERBS})|避免|防止|(?:优化|排查|治理|处理|改造|重构)$")
_SAYS_IT_IS_FIXED = re.compile(
    r"\b(?:(?<!during )fix(?:e[sd]|ing)?|now|no longer|again)\b|修复|修正|解决|不再", re.IGNORECASE
)
_FAULT = re.compile(
    # Before a noun, as in “Retry failed payouts”, the word only says which ones.
    r"^fail(?:ed|ing)\b|\bfail(?:ed|ing)\b(?! (?!(?:to|on|in|at|with|when|if|for|after|during|due|\w+ly)\b)[a-z])"
    r"|\b(?:fails?|crash(?:es|ed)?|breaks|broken|hangs|throws|triggers|rejects|causes|leaks|loses|ignores|cannot"
    r"|not|\w+n't|wrong(?:ly)?|incorrect(?:ly)?|missing|unable|\w*(?:exception|error)s? (?:when|in|on|if|while|with))\b"
    # At the end, since 超时重试 and 异常监控 are features.
    r"|(?:超时|失败|异常|报错|错误|崩溃|闪退|卡顿|卡死|白屏|乱码|泄[漏露]|丢失|溢出|死锁|失效|[过太很]慢|不正确|不一致|不生效"
    r"|不显示|不准确?|问题)$|无法|偶[发现]",
    re.IGNORECASE,
)
_PLAIN_FAULT = re.compile(
    r"^(?:(?!when|if|that|which)\S+ ){1,7}"
    r"(?:fails|crashes|hangs|corrupts|(?:is|are) (?:broken|wrong)|does(?: not|n't) work)\b"
)
"""What no subject would say of the behaviour that it brings."""
_WISH = re.compile(r"\b(?:should|needs? to|must|I (?:want|need|would like))\b|^As an? |^作为|^需要", re.IGNORECASE)
_AN_ORDER = re.compile(r"(?:do not|don['’]?t|never|not?) ", re.IGNORECASE)
_LONGEST_NAME = 50
"""In UTF-8 bytes, which follow the width on a screen more closely than characters do."""
_RESHAPING = "clean|consolidat|dedup|extract|inlin|migrat|mov|remov|renam|reorgani|replac|restructur|rewr|simplif|split"
_AREAS = {
    Type.DOCS: (Prefix.DOCS, r"doc|readme|changelog|guide|文档"),
    Type.TESTS: (Prefix.TESTS, r"test|spec\b|e2e|测试|单测"),
    Type.BUILD: (Prefix.TOOLING, r"\bci\b|build|workflow|构建"),
    Type.REFACTOR: (Prefix.REFACTORING, rf"refactor|^(?:{_RESHAPING})|^(?:{CHINESE_VERBS})"),
    Type.PERFORMANCE: (Prefix.PERFORMANCE, r"perf|speed|sped|fast|optimi|\d|性能|优化"),
}
"""The prefix for each type, and the words with which a title says as much by itself."""


def as_done(title: Title) -> tuple[Prefix | None, str]:
    """Return a title's prefix and words as finished work: `fix: login fails` reads “Fixed: login fails”."""
    past = in_the_past(title.text, is_a_feature=title.type is Type.FEATURE)
    # “fix: created empty folders” may tell the fault as well as the cure.
    may_be_the_fault = title.type is Type.FIX and not title.chinese and _tells_an_action(title)
    prefix = _prefix(title, tells_an_action=(bool(past) or _tells_an_action(title)) and not may_be_the_fault)
    text = past or title.text
    return prefix, uncapitalised(text) if prefix else capitalised(text)


def as_open(title: Title) -> tuple[Prefix | None, str]:
    """Return a title's prefix and words as work in progress or a plan. Its verb stays as it is."""
    prefix = _prefix(title, tells_an_action=bool(leading_verb(title.text)) or _tells_an_action(title))
    if prefix in (None, Prefix.DONE, Prefix.FEATURE, Prefix.RESOLVED):
        return None, capitalised(title.text)
    return Prefix.FIX if prefix is Prefix.FIXED else prefix, uncapitalised(title.text)


def _tells_an_action(title: Title) -> bool:
    """Return whether the title, as it stands, says what its author did."""
    if title.chinese:
        return bool(_CHINESE_ACTION.search(title.text.partition("；")[0]))
    lead = leading_verb(title.text)
    return lead is not None and title.text.lower().startswith(f"{lead.verb.removesuffix('e')}ed ")


def _prefix(title: Title, *, tells_an_action: bool) -> Prefix | None:
    text = title.text
    if title.type in _AREAS:
        prefix, said = _AREAS[title.type]
        return None if re.search(said, text, re.IGNORECASE) else prefix
    # “Authenticated path traversal” opens with no verb.
    if (
        tells_an_action and (title.type is not Type.SECURITY or title.chinese or in_the_past(text))
    ) or _SAYS_IT_IS_FIXED.search(text):
        return None
    if title.type in (Type.FIX, Type.SECURITY):
        return Prefix.FIXED
    if title.type is Type.FEATURE:
        return None if re.search(rf"(?i)^(?:add|implement|introduce|new)|{CHINESE_VERBS}", text) else Prefix.FEATURE
    if leading_verb(text) or _AN_ORDER.match(text):
        return None
    # A ticket's title is written before the work. Alone, it would read as a fault or a wish that is still open.
    main_clause = re.split(" (?:that|which) ", text)[0]
    if (_FAULT if title.ticket or title.chinese else _PLAIN_FAULT).search(main_clause) and not _WISH.search(text):
        return Prefix.FIXED
    if title.ticket and _WISH.search(text):
        return Prefix.DONE
    return Prefix.RESOLVED if title.ticket and is_clause(text) else None


def is_a_name(text: str) -> bool:
    """Return whether the text is a short noun phrase, which fits inside a sentence."""
    return len(text.encode()) <= _LONGEST_NAME and names_a_thing(text) and not re.match(CHINESE_VERBS, text)


def capitalised(text: str) -> str:
    """Capitalise the first word, unless it is an identifier, an option or a name such as iOS."""
    return (
        text[0].upper() + text[1:]
        if re.match(r"[a-z][a-z'-]*(?:[ ,]|$)", text) or _opens_with_two_verbs(text)
        else text
    )


def _opens_with_two_verbs(text: str) -> bool:
    first, slash, rest = text.partition("/")
    return bool(slash and is_a_verb(first) and leading_verb(rest))


def uncapitalised(text: str) -> str:
    """Put the first word in lower case, if it is surely no name."""
    is_ordinary = leading_verb(text) or re.match(r"(?:An?|The|Missing|Wrong|Incorrect|Broken|New|Don't|Do) ", text)
    return text[0].lower() + text[1:] if is_ordinary and re.match(r"[A-Z][a-z']* ", text) else text
