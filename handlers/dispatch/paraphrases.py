"""Rewrites everyday phrases as commands. Only a phrase that can mean nothing else is rewritten."""

import re

from handlers.drafts.requests import WEEK_WORDS, is_a_week
from handlers.history.arguments import is_about_a_range
from handlers.people.linking import is_about_an_account
from handlers.schedule.snooze_and_away import is_about_days, names_only_days

_ENGLISH_DRAFT = (
    r"(?:please )?(?:(?:write|draft|show|open|start|create|generate) )?(?:(?:my|a|the) )?"
    rf"(?:({WEEK_WORDS})['’]s )?(?:weekly )?(?:draft|report)(?: (?:for )?({WEEK_WORDS}))?(?:,? please)?"
)
_CHINESE_DRAFT = (
    r"请?(?:帮我|我要)?(?:写|生成|起草)?(?:一下|一?份)?(?:我的?)?(?:([上本这]周)的?)?(?:周报草稿|周报|草稿)"
)
_DAYS = r"(?:[今明后]天|[本这下]?(?:周|星期)[一二三四五六日天]?|[\d月日号到至~– -])+"
_ON_LEAVE = r"(?:out |off )?sick|away|off|out|ooo|on (?:leave|holiday|vacation|pto)"
_ABSENT = rf"(?:i(?:['’]m| am|['’]ll be| will be) )?(?:{_ON_LEAVE}) (.+)"
_PARAPHRASES = {
    r"what can you do|commands|help (?:me|please)|how does (?:this|it) work|你能做什么|你会什么|怎么用": "help",
    r"who(?: has|['’]s| is)(?:n['’]t| not)? (?:submitted|late|missing)|还有谁没交|谁还?没有?提?交(?:周报)?": "team",
    r"(?:(?:show|list) )?(?:my )?notes|(?:delete|remove) (?:a |that |the |my )?(?:last )?note": "notes",
    r"(?:查看|删除|撤销)记录|记录列表": "notes",
    r"(?:show )?my (?:history|reports)|我的历史(?:周报)?": "history",
    r"(?:(?:change|set) (?:my )?)?(?:language|time ?zone)": "settings",
    r"(?:修改|切换|设置)?(?:语言|时区)|切换[成到]?[中英]文": "settings",
}


def as_command(text: str) -> str:
    """Return the command that the text paraphrases, or the text unchanged."""
    bare = text.rstrip(".!。！") or text
    readings = (
        _for_a_phrase,
        _for_a_team_report,
        _for_team_settings,
        _for_a_draft,
        _for_history,
        _for_leave,
        _insert_space_after_command,
    )
    return next(filter(None, (reading(bare) for reading in readings)), text)


def _for_a_phrase(text: str) -> str | None:
    asked = text.rstrip("?？")
    return next((word for pattern, word in _PARAPHRASES.items() if re.fullmatch(pattern, asked, re.IGNORECASE)), None)


def _for_a_team_report(text: str) -> str | None:
    english = r"(?:(?:write|draft|show|open) )?(?:(?:my|our|the) )?team(?:['’]s)? (?:weekly )?report\b"
    asked = re.fullmatch(
        rf"(?:{english}|请?(?:帮我)?(?:写|生成)?(?:一下|一?份)?团队的?周报)\s*(.*)", text, re.IGNORECASE
    )
    return f"team-report {asked[1]}".strip() if asked else None


def _for_team_settings(text: str) -> str | None:
    english = r"(?:(?:change|show|open) )?(?:(?:my|our|the) )?team(?:['’]s)? settings?(?: for)?"
    asked = re.fullmatch(rf"(?:{english}|(?:修改|查看)?团队的?(?:设置|配置))(?:\s+(\S+))?", text, re.IGNORECASE)
    return f"team-settings {asked[1] or ''}".strip() if asked else None


def _for_a_draft(text: str) -> str | None:
    if is_a_week(text):
        return f"draft {text}"
    asked = re.fullmatch(f"{_ENGLISH_DRAFT}|{_CHINESE_DRAFT}", text, re.IGNORECASE)
    return f"draft {next(filter(None, asked.groups()), '')}" if asked else None


def _for_history(text: str) -> str | None:
    if asked := re.fullmatch(r"问(?!题|卷)(?:一下|问)?[，,]?(\S.+[?？])", text):
        return f"问 {asked[1]}"
    if asked := re.fullmatch(r"(?:帮我)?搜索?一下\s*(.+)", text):
        return f"搜索 {asked[1]}"
    asked = re.fullmatch(r"(?:帮我)?(?:总结|汇总)(?:一下)?(.+?)(?:的?工作)?|(.+?)的?(?:工作)?(?:总结|汇总)", text)
    if asked and is_about_a_range(asked[1] or asked[2]):
        return f"总结 {asked[1] or asked[2]}"
    asked = re.fullmatch(r"(?:查看|看看|看一下|查一下)(.+?)的?(?:历史)?周报", text)
    return f"历史 {asked[1].removesuffix('历史')}" if asked else None


def _for_leave(text: str) -> str | None:
    if (asked := re.fullmatch(_ABSENT, text, re.IGNORECASE)) and names_only_days(asked[1]):
        return f"away {asked[1]}"
    if asked := re.fullmatch(rf"我?({_DAYS})要?(?:[请休][年病事]?假|调休)", text):
        return f"请假 {asked[1]}"
    return "请假 取消" if text in ("取消请假", "销假") else None


def _insert_space_after_command(text: str) -> str | None:
    """Return “请假 明天” for “请假明天”. Chinese is typed without a space after the command."""
    word, rest = text[:2], text[2:].strip()
    joining = {("请假", "休假"): is_about_days, ("团队",): is_a_week, ("关联", "绑定", "解绑"): is_about_an_account}
    return f"{word} {rest}" if any(word in words and fits(rest) for words, fits in joining.items()) else None
