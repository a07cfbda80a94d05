"""Puts what people say in their own words into a command's. Only what can mean nothing else is rewritten."""

import re

from handlers.archive.wording import is_about_a_range
from handlers.cases.linking import is_about_an_account
from handlers.cases.timing import is_about_days

_WEEK = r"(?:last|this)(?: week)?|[上本这]周|(?:\d{4}-?)?w\d+|\d{4}-\d\d-\d\d"
_ENGLISH_DRAFT = (
    r"(?:please )?(?:(?:write|draft|show|open|start|create|generate) )?(?:(?:my|a|the) )?"
    rf"(?:({_WEEK})['’]s )?(?:weekly )?(?:draft|report)(?: (?:for )?({_WEEK}))?(?:,? please)?"
)
_CHINESE_DRAFT = (
    r"请?(?:帮我|我要)?(?:写|生成|起草)?(?:一下|一?份)?(?:我的?)?(?:([上本这]周)的?)?(?:周报草稿|周报|草稿)"
)
_DAYS = r"(?:[今明后]天|[本这下]?(?:周|星期)[一二三四五六日天]?|[\d月日号到至~– -])+"


def is_a_week(words: str) -> bool:
    """No words mean the week in hand."""
    return not words or bool(re.fullmatch(_WEEK, words, re.IGNORECASE))


def as_command(text: str) -> str:
    bare = text.rstrip(".!。！") or text
    return _for_a_draft(bare) or _for_the_archive(bare) or _without_a_space(bare) or text


def _for_a_draft(text: str) -> str | None:
    if is_a_week(text):
        return f"draft {text}"
    asked = re.fullmatch(f"{_ENGLISH_DRAFT}|{_CHINESE_DRAFT}", text, re.IGNORECASE)
    return f"draft {next(filter(None, asked.groups()), '')}" if asked else None


def _for_the_archive(text: str) -> str | None:
    if asked := re.fullmatch(r"(?:帮我)?搜索?一下\s*(.+)", text):
        return f"搜索 {asked[1]}"
    asked = re.fullmatch(r"(?:帮我)?(?:总结|汇总)(?:一下)?(.+?)(?:的?工作)?|(.+?)的?(?:工作)?(?:总结|汇总)", text)
    if asked and is_about_a_range(asked[1] or asked[2]):
        return f"总结 {asked[1] or asked[2]}"
    asked = re.fullmatch(r"(?:查看|看看|看一下|查一下)(.+?)的?(?:历史)?周报", text)
    return f"历史 {asked[1].removesuffix('历史')}" if asked else None


def _without_a_space(text: str) -> str | None:
    """Chinese needs none after a word, and puts the days of a leave before it as well."""
    if asked := re.fullmatch(rf"我?({_DAYS})要?[请休]假", text):
        return f"请假 {asked[1]}"
    if text in ("取消请假", "销假"):
        return "请假 取消"
    word, rest = text[:2], text[2:].strip()
    joining = {("请假", "休假"): is_about_days, ("团队",): is_a_week, ("关联", "绑定", "解绑"): is_about_an_account}
    return f"{word} {rest}" if any(word in words and fits(rest) for words, fits in joining.items()) else None
