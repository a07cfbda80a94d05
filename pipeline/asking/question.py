"""Works out whom, when and what kind of line a question is about. The words that are left are searched for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from pipeline.asking.terms import LineSort, terms_of
from pipeline.dates.ranges import NotARange, Weeks, parse_range
from pipeline.domain.period import Period
from pipeline.language.text import HAN, Refusal, Text, fold, has_phrase
from pipeline.organisation import Organisation

LONGEST_QUESTION, _MOST_TERMS = 300, 16
_MOST_WORDS_IN_A_RANGE = 7

_NO_QUESTION = Text(
    "Write a question after the word, as in “ask what happened to payouts this month?”.",
    "请在后面写上问题，例如“问 上个月发布了什么？”。",
)
_TOO_LONG = Text("A question has at most {n} characters.", "问题最多 {n} 个字符。").fill(n=LONGEST_QUESTION)

_SORTS = {
    LineSort.RISK: r"\b(?:block(?:ed|ers?|ing)|stuck|(?:at )?risks?|slipp(?:ed|ing)|behind|off track)\b"
    r"|阻塞|风险|卡住|被卡|卡点|受阻|延期",
    LineSort.RELEASE: r"\b(?:releas(?:ed?|es)|launch(?:ed)?|went live|(?:went|came) out|versions)\b"
    r"|发布|上线|发版|版本",
    LineSort.PLAN: r"\b(?:plan(?:s|ned|ning)?|next week|going to)\b|计划|打算|下周",
    LineSort.ONGOING: r"\b(?:in progress|ongoing|unfinished|under way|in the middle of|still working on)\b"
    r"|进行中|正在|未完成|没做完",
    LineSort.DONE: r"\b(?:ship(?:ped)?|finish(?:ed)?|completed?|deliver(?:ed)?)\b|完成|交付",
}
_ASKING = re.compile(
    r"\b(?:\w+n't|some|people|being|been|let|lets|as of|wrote|that's|it's|wh(?:at|o|om|ose|en|ere|ich|y)(?:'s)?|how"
    r"|did|do|does|done|doing|has|have|had|been|can|could|will|would|we"
    r"|us|our"
    r"|you|they|their|there|any|anyone|anybody|anything|someone|something|ever|yet|still|now|currently|recently|lately"
    r"|happen(?:ed|ing|s)?|work(?:ed|ing|s)?|going|about|around|regarding|related|tell|show|list|me|please|status"
    r"|latest"
    r"|news|progress|get|got|make|made|up|team|so far|during|since|all|much|many|s)\b"
    r"|请问|帮我|查一?下|看看|一下|有没有|有人|是不是|是否|什么时候|哪一?[周天年]|为什么|怎么样了?|怎么|如何|什么"
    r"|哪些|哪个|哪位|啥|谁|我们|咱们"
    r"|大家|这个|那个|可以|是谁|时候|团队|最近|目前|现在|进展|情况|方面|相关|关于|有关|发生|工作|负责|[做干搞弄]过?"
    r"|已经"
    r"|[的了吗呢吧过都是被把在和与有]",
    re.IGNORECASE,
)
"""Words that any question may have."""
_ANY_WORK = re.compile(r"\b(?:projects?|teams|things?)\b|项目|事情|事项", re.IGNORECASE)
"""Alone these name no subject, as in “which projects are at risk?”."""
_CHINESE_TIME = re.compile(r"[今去本上下这最近过个半第\d一二三四五六七八九十两 年月份周星期季度到至日号QHqh-]{2,24}")
_BEFORE_A_NAME = ("did", "has", "is", "was", "does", "by", "from", "for")


@dataclass(frozen=True)
class Question:
    current: Period
    """The week in which it is asked."""
    terms: tuple[str, ...] = ()
    person: str | None = None
    team: str | None = None
    weeks: Weeks | None = None
    sort: LineSort | None = None
    """With no terms it chooses the lines. Otherwise those of this kind only come first."""
    likely_team: str | None = None
    """A team whose name is among the words. Its lines come first, but the name may be an ordinary word too."""

    @property
    def is_about_now(self) -> bool:
        """Whether only each person's latest report answers it, as with “who is blocked?”."""
        return not (self.terms or self.weeks) and self.sort is not LineSort.RELEASE

    def searching_for(self, words: str) -> "Question":
        return replace(self, terms=tuple(dict.fromkeys(terms_of(words)))[:_MOST_TERMS])


def read_question(text: str, org: Organisation, asker: str, today: date, week: Period) -> Question:
    """Return what the question asks for, or raise Refusal. `week` is the current one."""
    if not re.search(r"\w", text) or len(text) > LONGEST_QUESTION:
        raise Refusal(_TOO_LONG if len(text) > LONGEST_QUESTION else _NO_QUESTION)
    text, weeks = _without_range(fold(text), today, week)
    text, person = _without_person(text, org, asker)
    text, team = _without_team(text, org)
    sort = next((each for each, words in _SORTS.items() if re.search(words, text, re.IGNORECASE)), None)
    named = next((each for each in org.teams if not team and has_phrase(text, each)), None)
    asked = Question(week, (), person, team, weeks, sort, likely_team=named)
    text = re.sub(re.escape(named), " ", text, flags=re.IGNORECASE) if named else text
    # “Who is blocked?” has nothing else to search for. In “who fixed the blocked queue?” the word is searched for too.
    rest = re.sub(_SORTS[sort], " ", text, flags=re.IGNORECASE) if sort else text
    if asked.searching_for(_subject(_ANY_WORK.sub(" ", rest))).terms:
        return asked.searching_for(f"{_subject(text)} {named or ''}")
    return replace(asked, team=team or named)


def _subject(text: str) -> str:
    """Return the words that say what the question is about. A Chinese character left alone says nothing."""
    return re.sub(rf"(?<![{HAN}])[{HAN}](?![{HAN}])", " ", _ASKING.sub(" ", text))


def _without_range(text: str, today: date, week: Period) -> tuple[str, Weeks | None]:
    for start, end in sorted(_places_of_a_range(text), key=lambda span: span[0] - span[1]):
        try:
            weeks = parse_range(text[start:end], today, week)
        except NotARange:
            continue
        is_open = re.search(r"(?i)since $", text[:start]) or text[end:].startswith(("以来", "之后", "以后"))
        rest = re.sub(r"^(?:以来|之后|以后|期间|[内里份])", "", text[end:])
        return f"{text[:start]} {rest}", Weeks(weeks.first, week) if is_open else weeks
    return text, None


def _places_of_a_range(text: str) -> Iterator[tuple[int, int]]:
    """Yield where a range may stand. One word, such as “may” or “2048”, is a time only after a word like “in”."""
    words = [*re.finditer(r"[A-Za-z\d][\w/.-]*(?<!\.)", text, re.ASCII)]
    for place, first in enumerate(words):
        is_led = place > 0 and words[place - 1][0].lower() in ("in", "during", "since", "for", "of", "on")
        for last in words[place : place + _MOST_WORDS_IN_A_RANGE]:
            if last is not first or is_led or re.fullmatch(r"(?i)(?:\d{4}-)?[qhw]\d\d?", first[0]):
                yield first.start(), last.end()
    for run in _CHINESE_TIME.finditer(text):
        ends = [
            at
            for at in range(run.start() + 2, run.end() + 1)
            if text[at - 1] in "年月周期度日号" or text[at - 2] in "QHqh"
        ]
        yield from ((start, end) for end in ends for start in range(run.start(), end - 1) if text[start] != " ")


def _without_person(text: str, org: Organisation, asker: str) -> tuple[str, str | None]:
    """Find a name, an id or a first name that only one person has. In lower case it may be an ordinary word."""
    if mine := re.search(r"\b(?:I|[Mm]y)\b(?! team)|(?<!帮)我(?!们)", text):
        return text.replace(mine[0], " ", 1) if mine[
            0
        ] == "我" else f"{text[: mine.start()]} {text[mine.end() :]}", asker
    words = [*re.finditer(rf"[^\W{HAN}][^\s,?!'{HAN}]*(?<!\.)", text)]
    places = [
        (first.start(), last.end())
        for place, first in enumerate(words)
        for last in words[place : place + 3]
        if last is not first or not first[0].islower() or text[: first.start()].endswith("@") or _follows(words, place)
    ]
    places += [
        (at, at + size)
        for size in (2, 3, 4)
        for at in range(len(text))
        if re.fullmatch(f"[{HAN}]{{{size}}}", text[at : at + size])
    ]
    for start, end in sorted(places, key=lambda span: span[0] - span[1]):
        if person := org.called(text[start:end]) or org.by_first_name(text[start:end]):
            return f"{text[:start]} {text[end:]}", person
    return text, None


def _follows(words: list[re.Match[str]], place: int) -> bool:
    return place == 0 or words[place - 1][0].lower() in _BEFORE_A_NAME


def _without_team(text: str, org: Organisation) -> tuple[str, str | None]:
    """Find “the payments team” or “payments 组”."""
    for found in re.finditer(r"(?ia)([\w.-]+) ?(?:team\b|团队|小?组)|\bteam ([\w.-]+)", text):
        name = (found[1] or found[2]).casefold()
        if team := next((each for each in org.teams if each.casefold() == name), None):
            return text.replace(found[0], " "), team
    return text, None
