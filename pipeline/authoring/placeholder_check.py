"""Whether a reflection or a blocker plan says anything, in English or Chinese.

These rules turn away placeholders and pure waiting. They cannot tell a good thought from a poor one, and when in
doubt they accept: a wrongly refused author loses more than a reviewer who reads one weak sentence.
"""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher

from pipeline.language.text import Text

PLAN_EXAMPLE = Text(
    "Ask Li Si for the certificate on Monday; if it is not ready by Wednesday, ship behind a flag.",
    "周一找李四要证书；周三还没拿到就先加开关上线。",
)
_NO_REFLECTION = Text(
    "Write a sentence of your own: something you learned, would do differently, or want the team to know.",
    "请用自己的话写一句：学到了什么、下次会怎么做，或想让团队知道什么。",
)
_SAME_AS_BEFORE = Text(
    "This is what you wrote in your last report. What did this week teach you?",
    "这和你上一份周报写的一样。这一周有什么新的体会？",
)
_REPEATS_A_LINE = Text(
    "This repeats a line of the report. What did you take away from that work?",
    "这只是重复了周报里的一条。做完这件事，你有什么体会？",
)
_NO_PLAN = Text(
    "Say what you will do, and with whom or by when: waiting alone is not a plan. For example: “{example}”",
    "请写清你要做什么、找谁或何时完成，只是等待不算计划。例如：“{example}”",
).fill(example=PLAN_EXAMPLE)

_HAN = "\u3040-\u30ff\u3400-\u9fff"
_FILLER_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about above again all am an and any anything applicable are as asap at available be been before beyond
        biggest blocker blockers business but by can code continue d decided determined did didn do does don else
        eye far few fine follow following for from going good had has have here hope hopefully how i idea idk in is
        it its just keep keeping know last later ll look lot lots m many me monitor monitoring more much my n na next
        nil no none nope normal not nothing now null of ok okay on one out particular plan previous really reflect
        reflection report s same say see share so some something soon special still stuff sure t takeaway takeaways
        tba tbc tbd that the then there thing things think this time to todo too try up us usual ve very was we week
        what will with yet you your""",
    )
)
_FILLER_HAN = re.compile(
    "暂时|暂无|没有|没什么|没啥|特别|什么|本周|这周|上周|下周|同上|一样|一切|正常|顺利|照旧|如常|收获|感想|反思|心得|体会|总结|内容"
    "|待定|待补充|不知道|持续|继续|跟进|关注|观察|推进|努力|加油|再说|再看|看看|看情况|情况|后续|尽快|尽量|到时候?|保持|一下|计划"
    "|办法|只能|已经|目前|问题|解决|处理|很多|可写|好说|[无没略的了吧呢啊中我们会再先就也都还在要和跟与是]"
)
_CLAUSE_BREAK = re.compile(
    r"[,;:.!?。、\n()]|\s[-–—]+\s|\b(?:and|but|then|so|meanwhile|otherwise|else|if)\b|(?=\b(?:i|we)(?:'ll| will)\b)"
    r"|期间|同时|然后|否则|如果|但是|并且|(?<=.)(?=先(?!等))"
)
_WAITING = re.compile(
    r"(?:(?:i|we|am|are|m|ll|will|just|still|only|keep|continue|currently|simply|have|need|going|to|can|must|be|is"
    r"|it|s|the|plan|my|for now|probably)\W+)*"
    r"(?:wait|waiting|await|awaiting|pending|blocked|stuck|on hold|hold off|depends|depending|up to|hope|hoping)\b"
    r"|(?:我们?|继续|先|只能|只好|暂时|目前|还在|还要|正在|在|仍在|需要?|再|耐心|就)*"
    r"(?:等(?![级价同于比]|.*[没不未].{0,8}就)|待(?!办)|静待|坐等|依赖|取决于|看.{0,8}(?:安排|排期|情况))"
    r"|.{0,12}(?:排期|等待|评估)中$|.{0,12}(?:还没|尚未|还未|一直没)有?\w{1,4}$"
)
_STEP = re.compile(
    r"\b(?:ask|escalate|chase|remind|ping|call|meet|pair|book|e-?mail)\b \w+"
    r"|(?:找|催|约|联系|升级给|求助|询问|拉上)[^\W_]{2}"
)
_AWAITED_ACT = re.compile(r"\b(?:to|for (?:an?|the|their|his|her)) \w+|等[^后再就]*|[没不]\w{1,2}")
"""In “wait for the PM to call Bo” and “等产品找运维”, the step is someone else's."""
_MORE_AWAITED = re.compile(
    r"(?<=\w) and (?:the )?(?:\w+ ){0,2}(?:team|lead|pm|qa|legal|security|ops|infra|manager)s?\W*$"
)
_CONDITION = re.compile(r"(?:when|once|until|after|as soon as|they|he|she)\b")


def reflection_fault(text: str, last: str | None = None, lines: Iterable[str] = ()) -> Text | None:
    """Return what is wrong with a reflection, or None. It may not be filler, or repeat `last` or one of `lines`."""
    if _meaningful_words(text) < 2 or _word_count(text) < 2.5:
        return _NO_REFLECTION
    if last and SequenceMatcher(None, _letters(text)[:2000], _letters(last)[:2000], autojunk=False).ratio() > 0.9:
        return _SAME_AS_BEFORE
    if _letters(text) in map(_letters, lines):
        return _REPEATS_A_LINE
    return None


def plan_fault(text: str) -> Text | None:
    """Return what is wrong with a blocker plan, or None.

    A plan passes if it names a step, or if enough is left of it without the clauses that only wait.
    """
    if _letters(text) in (_letters(PLAN_EXAMPLE.en), _letters(PLAN_EXAMPLE.zh)):
        return _NO_PLAN
    clauses = [clause.strip() for clause in _CLAUSE_BREAK.split(_normalise(text))]
    if any(_STEP.search(_AWAITED_ACT.sub("", each)) for each in clauses) and _meaningful_words(text) >= 2:
        return None
    # What follows “wait for the PM and” only goes on naming whom.
    clauses = [clause.strip() for clause in _CLAUSE_BREAK.split(_MORE_AWAITED.sub("", _normalise(text)))]
    active = " ".join(each for each in clauses if not _WAITING.match(each) and not _CONDITION.match(each))
    return _NO_PLAN if _meaningful_words(active) < 2 or _word_count(active) < 3 else None


def _normalise(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("’", "'")


def _letters(text: str) -> str:
    return re.sub(r"[\W_]+", "", _normalise(text))


def _words(text: str) -> list[str]:
    return re.findall(rf"[^\W\d_{_HAN}]+", _normalise(text))


def _word_count(text: str) -> float:
    """Return the length in words. Two Chinese characters make about one."""
    return len(_words(text)) + len(re.findall(f"[{_HAN}]", text)) / 2


def _meaningful_words(text: str) -> float:
    """Return the number of different words that are not filler."""
    characters = set(re.findall(f"[{_HAN}]", _FILLER_HAN.sub("", text)))
    return len(set(_words(text)) - _FILLER_WORDS) + len(characters) / 2
