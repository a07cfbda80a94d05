"""Reads whom and which weeks `history`, `search` and `rollup` are about."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from handlers.core.context import RequestContext
from pipeline.dates.ranges import NotARange, Weeks, parse_range
from pipeline.domain.period import Period
from pipeline.domain.team_week import team_as_author
from pipeline.language.text import HAN, Refusal, Text

_ME = ("me", "my", "mine", "我", "自己")
_EVERYONE = ("all", "everyone", "team", "所有人", "全部", "团队", "大家")
_AROUND = re.compile(r"^(?:of|for|by|in)\s+|^在|(?:['’]s|在|的?周报|的)$", re.IGNORECASE)
_CLAUSE = re.compile(r"\s(?:(?P<person>by\s|作者[:：]?|来自)|in\s|时间[:：]?|在)\s*", re.IGNORECASE)
_MENTION = re.compile(r"(?<!\S)@\S+")
_CHINESE = re.compile(f"[{HAN}]")
_TEAM = re.compile(r"^(?:team\b|团队)\s*|\s*(?:\bteam|团队)$", re.IGNORECASE)
_LONGEST_FILTER = 120

_WHO_OR_WHEN = Text(
    "I cannot read “{given}” as one person or a range. Write a full name, as in “history Ann Li last 4 weeks”.",
    "没看懂“{given}”指的是谁或哪段时间。请写全名或 ID，如“历史 李安 最近4周”。",
)


@dataclass(frozen=True)
class HistoryQuery:
    """The words, person and weeks that a `history` or `search` command asks for."""

    words: str = ""
    person: str | None = None
    """None is everyone whose reports the asker may read."""
    weeks: Weeks | None = None


def weeks_named(ctx: RequestContext, given: str) -> Weeks:
    return parse_range(given, ctx.this_week.local(ctx.now).date(), ctx.this_week)


def names_range(given: str) -> bool:
    """Return whether the text has the form of a range of weeks. That is the same on any day."""
    day = datetime(2026, 1, 1, tzinfo=UTC).date()
    try:
        parse_range(given, day, Period.around(day, "UTC"))
    except Refusal as refusal:
        return not isinstance(refusal, NotARange)
    return True


def is_about_reports(rest: str) -> bool:
    """Return whether the words after “history” are a short name and a range, unlike “shows that we should test”."""
    cuts = range(len(rest)) if len(rest) <= _LONGEST_FILTER else ()
    name = next((rest[:cut] for cut in cuts if names_range(_bare(rest[cut:]))), rest)
    return len(_bare(name).split()) <= 3 and len(_CHINESE.findall(name)) <= 7 and not re.search(r"[,，。!！]", name)


def is_a_search(rest: str) -> bool:
    """Return whether the words after “search” look like search terms rather than the rest of a sentence."""
    return len(_CLAUSE.split(rest)[0].split()) <= 5 and not re.search(r"[,.!] |[，。！]|[.!]$", rest)


def is_about_a_range(rest: str) -> bool:
    return names_range(read_rollup(rest)[0])


def read_rollup(rest: str) -> tuple[str, bool]:
    """Return the words of the range, and whether the team's roll-up is asked for."""
    return _TEAM.sub("", rest) or "this quarter", bool(_TEAM.search(rest))


def read_history(ctx: RequestContext, rest: str) -> HistoryQuery:
    asked = _who_and_when(ctx, rest, ctx.person.id, _person_or_team)
    if asked is None:
        raise Refusal(_WHO_OR_WHEN.fill(given=rest))
    return asked


def read_search(ctx: RequestContext, rest: str) -> HistoryQuery:
    """Split a search into words and filters.

    A closing “by …” or “in …” is a filter only if it names a person or a time: “crash in checkout” is all words.
    """
    asked = HistoryQuery(rest.strip())
    while narrower := (
        _without_a_clause(ctx, asked) or _without_a_mention(ctx, asked) or _without_a_chinese_filter(ctx, asked)
    ):
        asked = narrower
    return asked


def _without_a_clause(ctx: RequestContext, asked: HistoryQuery) -> HistoryQuery | None:
    for clause in reversed(list(_CLAUSE.finditer(asked.words))):
        words, tail = asked.words[: clause.start()], asked.words[clause.end() :]
        if clause["person"] and not asked.person and (person := _person(ctx, tail)):
            return replace(asked, words=words, person=person)
        if not clause["person"] and not asked.weeks and names_range(tail):
            return replace(asked, words=words, weeks=weeks_named(ctx, tail))
    return None


def _without_a_mention(ctx: RequestContext, asked: HistoryQuery) -> HistoryQuery | None:
    """Turn an @mention into the person filter, as in “refund @ann” or “@ann refund”."""
    for mention in () if asked.person else _MENTION.finditer(asked.words):
        before, after = asked.words[: mention.start()], asked.words[mention.end() :]
        # A name with spaces in it can be separated from the search words only if it comes last.
        for name, rest in ((mention[0] + after, ""), (mention[0], after)):
            if person := _person(ctx, name):
                return replace(asked, words=f"{before.strip()} {rest.strip()}".strip(), person=person)
    return None


def _without_a_chinese_filter(ctx: RequestContext, asked: HistoryQuery) -> HistoryQuery | None:
    """Turn a first or last word into a filter, since Chinese needs no preposition.

    “李安 上季度 退款” and “李安上季度的退款” have filters. “我的订单” is all words.
    """
    first, *middle = re.split(r"\s+|(?<=.)(?<!^我)的(?=.)", asked.words, maxsplit=1)
    *opening, last = asked.words.rsplit(maxsplit=1) or [""]
    for given, words in ((first, middle), (last, opening)):
        if not words or not _CHINESE.search(asked.words) or given.isdigit():
            continue
        found = _who_and_when(ctx, given, None, _person) or HistoryQuery()
        is_repeated = (found.person and asked.person) or (found.weeks and asked.weeks)
        if (found.person or found.weeks) and not is_repeated:
            return HistoryQuery(words[0], found.person or asked.person, found.weeks or asked.weeks)
    return None


def _who_and_when(
    ctx: RequestContext, given: str, usual: str | None, find: Callable[[RequestContext, str], str | None]
) -> HistoryQuery | None:
    """Read a name followed by a range. Every split is tried, since neither has a fixed number of words."""
    for cut in range(len(given), -1, -1) if len(given) <= _LONGEST_FILTER else ():
        who, when = _bare(given[:cut]), _bare(given[cut:])
        person = find(ctx, who) if who else usual
        if (person or not who or who.casefold() in _EVERYONE) and (not when or names_range(when)):
            return HistoryQuery("", person, weeks_named(ctx, when) if when else None)
    return None


def _person(ctx: RequestContext, given: str) -> str | None:
    name = given.strip().lstrip("@")
    if name.casefold() in _ME:
        return ctx.person.id
    return (ctx.org.called(name) or ctx.org.by_first_name(name)) if name else None


def _person_or_team(ctx: RequestContext, given: str) -> str | None:
    teams = (team_as_author(each) for each in ctx.org.teams if each.casefold() == given.casefold())
    return _person(ctx, given) or (None if given.casefold() in _EVERYONE else next(teams, None))


def _bare(text: str) -> str:
    return _AROUND.sub("", text.strip()).strip()
