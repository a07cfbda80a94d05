"""The words that the bot understands."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from difflib import get_close_matches

from handlers import mentions, phrasing
from handlers.archive import browsing, rollups, wording
from handlers.cases import asides, drafting, linking, matching, noting, overview, personal, timing
from handlers.intents import Command, Typed
from handlers.memory import preferring
from handlers.messages import Message, Notice, Paragraph, Section, Span, plain
from handlers.privacy import exporting
from handlers.remote import tokens
from handlers.workspace import Turn
from pipeline.text import Language, Refusal, Text

_OWN_NAME = re.compile(r"/?(?:weekly[- ]report\b|周报)\s*", re.IGNORECASE)
_QUOTED = re.compile(r"`([^`]+)`|“([^“”]+)”|\"([^\"]+)\"")
"""The bot's messages put a command in quotation marks, and people copy those too."""

_HELP_TITLE = Text("What I can do", "我能做什么")
_HELP_FOOT = Text(
    "Send these in our DM, or write them after /weekly-report, which by itself gives your draft. Anything else that "
    "you send me in the DM can become your reflection, a blocker plan or a note.",
    "在私信里直接发送这些词即可，也可以写在 /weekly-report 后面。私信里的其他内容可以存为本周思考、阻塞应对或记录。",
)
_PURPOSE = Text(" – {purpose}", "：{purpose}")
_UNKNOWN = Text("I did not understand “{text}”. {hint}", "没看懂“{text}”。{hint}")
_DID_YOU_MEAN = Text("Did you mean “{word}”?", "你是想说“{word}”吗？")
_TRY_HELP = Text(
    "Put “note” before it to keep it for your report, or ask for “help”.",
    "想记进周报，请在前面加上“记录”；或发送“帮助”。",
)


@dataclass(frozen=True)
class Word:
    names: tuple[str, ...]
    run: Callable[[Turn, str], Notice]
    usage: Text
    purpose: Text
    fits: Callable[[str], object] = lambda rest: not rest
    """Whether what follows the word is this command's. In a DM, “status of the rollout is…” is just a message."""


@dataclass(frozen=True)
class Parsed:
    run: Callable[[Turn, str], Notice]
    rest: str


def help_message(language: Language) -> Message:
    lines = tuple(
        (Span(each.usage(language), bold=True), Span(_PURPOSE(language, purpose=each.purpose))) for each in WORDS
    )
    title = _HELP_TITLE(language)
    return Message(title, (Section(title, lines), Paragraph(plain(_HELP_FOOT(language)), small=True)))


def show_help(turn: Turn, _words: str) -> Notice:
    return Notice(help_message(turn.language))


WORDS = (
    Word(
        ("draft", "草稿"),
        drafting.ask_for_draft,
        Text("draft [last | 2026-W15]", "周报 [上周 | 2026-W15]"),
        Text("draft this week's report, or an earlier one", "生成本周或更早一周的周报草稿"),
        fits=phrasing.is_a_week,
    ),
    Word(
        ("note", "记录", "备注", "笔记"),
        noting.add_note,
        Text("note TEXT", "记录 内容"),
        Text(
            "keep something for your report; begin with blocker:, plan: or collab: to choose its field",
            "随手记一条；以“阻塞：”“计划：”或“协作：”开头可指定栏目",
        ),
        fits=lambda rest: not re.match(r"(?:to self|that)\b", rest, re.IGNORECASE),
    ),
    Word(
        ("status", "状态"),
        overview.status,
        Text("status", "状态"),
        Text("see your report, your reviews and your team", "查看你的周报、待审阅的周报和团队"),
    ),
    Word(
        ("team", "团队"),
        overview.team,
        Text("team [WEEK]", "团队 [周]"),
        Text("see who has submitted, is away or is late", "查看谁已提交、请假或迟交"),
        fits=phrasing.is_a_week,
    ),
    Word(
        ("history", "历史", "历史周报"),
        browsing.history,
        Text("history [PERSON] [RANGE]", "历史 [姓名] [时间]"),
        Text("list earlier reports, as in “history Ann last 4 weeks”", "查看以往的周报，如“历史 李安 最近4周”"),
        fits=wording.is_about_reports,
    ),
    Word(
        ("search", "搜索", "查找", "搜"),
        browsing.search,
        Text("search WORDS [by PERSON] [in RANGE]", "搜索 关键词 [姓名] [时间]"),
        Text("find lines in the submitted reports that you may read", "在你可以查看的已提交周报中查找"),
        fits=wording.is_a_search,
    ),
    Word(
        ("rollup", "roll-up", "总结", "汇总"),
        rollups.ask_for_rollup,
        Text("rollup [team] [RANGE]", "总结 [团队] [时间]"),
        Text(
            "turn a quarter's reports into a self-review, as in “rollup Q2”",
            "把多周的周报整理成述职材料，如“总结 上季度”",
        ),
        fits=wording.is_about_a_range,
    ),
    Word(
        ("away", "请假", "休假"),
        timing.away,
        Text("away DATES", "请假 日期"),
        Text("get no pings and no reviews on those days", "这几天不打扰你，也不给你分配审阅"),
        fits=timing.is_about_days,
    ),
    Word(
        ("link", "关联", "绑定"),
        linking.link,
        Text("link SERVICE ACCOUNT", "关联 服务 账号"),
        Text(
            "count the work of another e-mail address or login as yours; “link slack” or “link feishu” joins a second "
            "chat account",
            "把另一个邮箱或账号的工作算到你名下；“关联 slack”或“关联 飞书”可加入第二个聊天账号",
        ),
        fits=linking.is_about_an_account,
    ),
    Word(
        ("unlink", "解绑"),
        linking.unlink,
        Text("unlink SERVICE ACCOUNT", "解绑 服务 账号"),
        Text("undo a link", "解除关联"),
        fits=linking.read_link,
    ),
    Word(
        ("match", "匹配"),
        matching.match,
        Text("match", "匹配"),
        Text("for leads and admins: confirm everyone's accounts in one pass", "负责人和管理员：一次确认所有成员的账号"),
    ),
    Word(
        ("memory", "记忆", "偏好"),
        preferring.show,
        Text("memory", "记忆"),
        Text("see and undo your corrections and preferences", "查看或撤销你的纠正和偏好"),
        fits=preferring.is_a_page,
    ),
    Word(
        ("settings", "设置"),
        personal.settings,
        Text("settings", "设置"),
        Text("change your time zone, language or draft time", "修改时区、语言或草稿时间"),
    ),
    Word(
        ("token", "tokens", "令牌"),
        tokens.token,
        Text("token [new NAME | revoke NAME]", "令牌 [新建 名称 | 撤销 名称]"),
        Text("let your own scripts or assistant read your reports", "让你自己的脚本或 AI 助手读取你的周报"),
        fits=tokens.is_about_tokens,
    ),
    Word(
        ("export", "导出"),
        exporting.export,
        Text("export", "导出"),
        Text("get all that I have stored about you", "获取我保存的你的全部数据"),
    ),
    Word(("help", "帮助", "?", "？"), show_help, Text("help", "帮助"), Text("show this list", "显示这份说明")),
)
_BY_NAME = {name: word for word in WORDS for name in word.names}
_NAMING_PEOPLE = {browsing.history: "", browsing.search: "", linking.link: linking.FOR_SOMEONE.pattern}
"""With what comes before the name. In “link github @bo”, the mention is a login that the platform completed."""


def read(turn: Turn, request: Command | Typed) -> Parsed | None:
    """As `parse`, with the people who are mentioned. Everywhere else, as in a note, a mention stays as it was shown."""
    typed = isinstance(request, Typed)
    for run, after in _NAMING_PEOPLE.items() if request.mentions else ():
        parsed = parse(mentions.with_ids(turn, request.text, request.mentions, after), typed=typed)
        if parsed and parsed.run is run:
            mentions.refuse_namesakes(turn, request.text, request.mentions, after)
            return parsed
    return parse(request.text, typed=typed)


def parse(text: str, *, typed: bool) -> Parsed | None:
    """`typed` is for a message in the DM, where only what is plainly a command counts as one."""
    text = text.strip()
    if (quoted := _QUOTED.fullmatch(text)) and (parsed := parse(quoted[quoted.lastindex or 0], typed=typed)):
        return parsed
    if own_name := _OWN_NAME.match(text):
        typed = typed and not text.startswith("/")
        text = text[own_name.end() :]
    first, rest = [*re.split(r"[\s:：]+", phrasing.as_command(text), maxsplit=1), ""][:2]
    if word := _BY_NAME.get(first.lower()):
        return Parsed(word.run, rest) if not typed or word.fits(rest) else None
    if aside := asides.answer_to(text):
        return Parsed(aside, "")
    return Parsed(_mistyped, text) if text.isascii() and text.isalpha() and _nearest(text, cutoff=0.8) else None


def not_understood(text: str) -> Text:
    close = _nearest(text.split()[0], cutoff=0.7)
    return _UNKNOWN.fill(text=text, hint=_DID_YOU_MEAN.fill(word=close) if close else _TRY_HELP)


def _mistyped(_turn: Turn, word: str) -> Notice:
    raise Refusal(not_understood(word))


def _nearest(word: str, cutoff: float) -> str | None:
    return next(iter(get_close_matches(word.lower(), [*_BY_NAME, "last"], n=1, cutoff=cutoff)), None)
