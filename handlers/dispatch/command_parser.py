"""Finds the command that a message asks for and the people that it @mentions, and writes `help`."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from difflib import get_close_matches

from handlers import features
from handlers.core.context import RequestContext
from handlers.core.feature import ChatCommand
from handlers.core.intents import Command, TypedMessage
from handlers.core.messages import Message, Notice, Paragraph, Section, Span, plain
from handlers.dispatch import paraphrases, small_talk
from pipeline.domain.people import Account
from pipeline.language.text import Language, Refusal, Text

_OWN_NAME = re.compile(r"/?(?:weekly[- ]report\b|周报)\s*", re.IGNORECASE)
_QUOTED = re.compile(r"`([^`]+)`|“([^“”]+)”|\"([^\"]+)\"")
"""The bot's messages put a command in quotation marks, and people copy those too."""

_HELP_TITLE = Text("What I can do", "我能做什么")
_LEADS_TITLE = Text("For leads and admins", "负责人和管理员可用")
_HELP_FOOT = Text(
    "Send these in our DM, or write them after /weekly-report, which by itself gives your draft. To edit a draft, "
    "reply “drop 2”, “merge 2 and 3”, “move 4 to next week”, “2: new words”, “add: …”, “plan: …”, “blocker: …”, "
    "“reflection: …”, “no blockers” or “undo”. You can also paste a whole report, or forward a message to keep it.",
    "在私信里直接发送这些词即可，也可以写在 /weekly-report 后面。"
    "修改草稿可以回复“删除 2”“合并 2 和 3”“把 4 移到下周计划”"
    "“2：新的内容”“补充：……”“计划：……”“阻塞：……”“思考：……”“没有阻塞”或“撤销”。也可以粘贴整份周报，或把消息转发给我记下。",
)
_PURPOSE = Text(" – {purpose}", "：{purpose}")
_UNKNOWN = Text("I did not understand “{text}”. {hint}", "没看懂“{text}”。{hint}")
_DID_YOU_MEAN = Text("Did you mean “{word}”?", "你是想说“{word}”吗？")
_TRY_HELP = Text(
    "Put “note” before it to keep it for your report, or ask for “help”.",
    "想记进周报，请在前面加上“记录”；或发送“帮助”。",
)

_UNKNOWN_MENTION = Text(
    "I do not know whose account {shown} is. Write their id or their whole name, without a mention.",
    "还不知道 {shown} 是哪位成员的账号。请不要用 @，直接写对方的 id 或全名。",
)


@dataclass(frozen=True)
class ParsedCommand:
    """A command's handler, and the words to give it."""

    run: Callable[[RequestContext, str], Notice]
    rest: str
    is_named: bool = True
    """It is one of the commands in `help`, and neither small talk nor a slip of the finger."""
    is_unmistakable: bool = False


def help_message(language: Language, *, leads: bool = True) -> Message:
    """Return the list of commands. Those of leads and admins stand apart, and only if the reader may be one."""

    def section(title: Text, *, for_leads: bool) -> Section:
        commands = (each for each in COMMANDS if each.is_for_leads == for_leads)
        lines = ((Span(e.usage(language), bold=True), Span(_PURPOSE(language, purpose=e.purpose))) for e in commands)
        return Section(title(language), tuple(lines))

    sections = [section(_HELP_TITLE, for_leads=False)]
    sections += [section(_LEADS_TITLE, for_leads=True)] if leads else []
    return Message(_HELP_TITLE(language), (*sections, Paragraph(plain(_HELP_FOOT(language)), small=True)))


def show_help(ctx: RequestContext, _words: str) -> Notice:
    me = ctx.person.id
    leads = me in ctx.org.admins or any(team.has_reading_role(me) for team in ctx.org.teams.values())
    return Notice(help_message(ctx.language, leads=leads))


COMMANDS = (
    *features.COMMANDS,
    ChatCommand(("help", "帮助", "?", "？"), show_help, Text("help", "帮助"), Text("show this list", "显示这份说明")),
)
_BY_NAME = {name: word for word in COMMANDS for name in word.names}
_NAMING_PEOPLE = {each.run: each.mentions_after for each in COMMANDS if each.mentions_after is not None}


def read(ctx: RequestContext, request: Command | TypedMessage) -> ParsedCommand | None:
    """Parse a request. @mentions become person ids for commands that take people, and stay as typed elsewhere.

    A mention is resolved by its account, because the name shown may be a nickname or shared with someone else.
    """
    typed = isinstance(request, TypedMessage)
    for run, after in _NAMING_PEOPLE.items() if request.mentions else ():
        parsed = parse(_mentions_to_ids(ctx, request.text, request.mentions, after), typed=typed)
        if parsed and parsed.run is run:
            _refuse_namesakes(ctx, request.text, request.mentions, after)
            return parsed
    return parse(request.text, typed=typed)


def parse(text: str, *, typed: bool) -> ParsedCommand | None:
    """Return the command in the text, or None. With `typed`, for a DM, only what is plainly a command counts."""
    text = text.strip()
    if (quoted := _QUOTED.fullmatch(text)) and (parsed := parse(quoted[quoted.lastindex or 0], typed=typed)):
        return parsed
    if own_name := _OWN_NAME.match(text):
        typed = typed and not text.startswith("/")
        text = text[own_name.end() :]
    first, rest = [*re.split(r"[\s:：]+", paraphrases.as_command(text), maxsplit=1), ""][:2]
    if word := _BY_NAME.get(first.lower()):
        parsed = ParsedCommand(word.run, rest, is_unmistakable=bool(word.is_unmistakable(rest)))
        return parsed if not typed or word.fits(rest) else None
    if answer := small_talk.answer_to(text):
        return ParsedCommand(answer, "", is_named=False)
    return (
        ParsedCommand(_refuse_typo, text, is_named=False)
        if text.isascii() and text.isalpha() and _nearest(text, cutoff=0.8)
        else None
    )


def not_understood(text: str) -> Text:
    close = _nearest(text.split()[0], cutoff=0.7)
    return _UNKNOWN.fill(text=text, hint=_DID_YOU_MEAN.fill(word=close) if close else _TRY_HELP)


def _refuse_typo(_ctx: RequestContext, word: str) -> Notice:
    raise Refusal(not_understood(word))


def _nearest(word: str, cutoff: float) -> str | None:
    return next(iter(get_close_matches(word.lower(), [*_BY_NAME, "last"], n=1, cutoff=cutoff)), None)


def _mentions_to_ids(ctx: RequestContext, text: str, mentions: Mapping[str, Account], after: str) -> str:
    """Replace each mention that follows the pattern `after` by its person's id: “@Annie” becomes “@ann”."""
    owners = {shown: ctx.store.people.owner(account) for shown, account in mentions.items()}
    ids = {shown: person.id for shown, person in owners.items() if person}
    if not ids:
        return text
    return re.sub(_mention_pattern(ids, after), lambda found: f"{found['after']}@{ids[found['shown']]}", text)


def _refuse_namesakes(ctx: RequestContext, text: str, mentions: Mapping[str, Account], after: str) -> None:
    """Refuse a mention of an unknown account whose name is that of someone with another account there."""
    people = ctx.store.people
    for shown, account in mentions.items():
        bearer = people.get(ctx.org.called(shown.removeprefix("@")) or "")
        is_another = bearer and bearer.names_on(account.service) and not people.owner(account)
        if is_another and re.search(_mention_pattern([shown], after), text):
            raise Refusal(_UNKNOWN_MENTION.fill(shown=shown))


def _mention_pattern(shown: Iterable[str], after: str) -> re.Pattern[str]:
    any_of_them = "|".join(map(re.escape, sorted(shown, key=len, reverse=True)))
    return re.compile(rf"(?P<after>{after})(?<!\w)(?P<shown>{any_of_them})(?!\w)", re.ASCII)
