"""A topic that the lead keeps coming back to, and that a draft does not mention."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from pipeline.domain.report import Report
from pipeline.language.text import HAN

WEEKS_NEEDED = 3

_COMMON_WORDS = frozenset(
    """about above add added after again all also always and another any are around ask asked back been before best
    better between bit both but can change changed clear code continue could day detail did does doing done each else
    even every few find finish finished first fix fixed focus for forget from get give going good got great had has
    have here how idea important improve improved into issue its item job just keep know last later lead let lgtm like
    line little look lot made make many may mention merge merged might mind more most much must need never new next
    nice not note now off once one only other our out over own overall plan please point priority progress pull put
    quarter really release released remember remove removed report request review reviewed right routine said same say
    see should show since some soon started still such sure take team tell than thank that the their them then there
    these they thing think this those time today too top try two update updated use used very want was way week well
    were what when where which while who why will with without work worked working would write yet you your
    january february march april june july august september october november december
    monday tuesday wednesday thursday friday saturday sunday""".split()  # noqa: SIM905
)
_COMMON_HAN = re.compile(
    "本周|这周|下周|上周|周报|工作|继续|推进|完成|问题|注意|关注|记得|需要|可以|一下|一些|一点|我们|你们|大家|辛苦|不错|很好|谢谢|加油"
    "|重点|进展|情况|相关|方面|还是|还有|以及|已经|没有|怎么样?|什么|如何|希望|建议|尽快|持续|提升|提高|加强|修复|新增|优化|处理|跟进"
    "|补充|看看|别忘|团队|目标|季度|计划|这个|那个|这次|下次|一直|最近|仍然|依然|应该|必须|时候|今天|明天|写得|清楚|不要|不够"
    "|[的了吗呢吧啊请把被让给和与或及也都又就还再很太是在你我他她这那]"
)
_LONGEST_HAN = 8


def recurring_topic(weeks: Sequence[Collection[str]], report: Report, offered: Collection[str] = ()) -> str | None:
    """Return a phrase that the lead used in enough weeks and the report does not mention, or None.

    `weeks` holds what the lead said in each week. A phrase is preferred to its parts, and one that was `offered` lately
    is not offered again.
    """
    said = [{key: shown for text in texts for key, shown in _phrases(text)} for texts in weeks]
    counts = Counter(key for phrases in said for key in phrases)
    shown = {key: words for phrases in said for key, words in phrases.items()}
    recurring = [key for key, count in counts.items() if count >= WEEKS_NEEDED]
    whole = [key for key in recurring if not any(key != other and _contains(other, key) for other in recurring)]
    written = _phrase_keys_in(report) if whole else set()
    recent = {topic.lower() for topic in offered}
    fresh = [key for key in whole if shown[key].lower() not in recent and not _covers(written, shown[key])]
    return shown[max(fresh, key=lambda key: (counts[key], len(key.encode()), key))] if fresh else None


def mentions(report: Report, topic: str) -> bool:
    return _covers(_phrase_keys_in(report), topic)


def _phrase_keys_in(report: Report) -> set[str]:
    plans = [item.blocker.plan or "" for item in report.blockers if item.blocker]
    text = "\n".join([*(item.text for item in (*report.lines, *report.pieces)), *plans, report.reflection or ""])
    return {key for key, _ in _phrases(text)}


def _covers(written: set[str], topic: str) -> bool:
    """Return whether the report has enough of the topic's words: about half show that the author has it in mind."""
    parts = [key for key, _ in _phrases(topic) if (" " not in key if key.isascii() else len(key) == 2)]
    found = sum(part in written for part in parts)
    return 2 * found >= len(parts) if topic.isascii() and len(parts) > 1 else 2 * found > len(parts)


def _contains(phrase: str, part: str) -> bool:
    return f" {part} " in f" {phrase} " if part.isascii() else part in phrase


def _phrases(text: str) -> Iterator[tuple[str, str]]:
    """Yield each run of up to three uncommon words, or of Chinese characters, as a key and as it was written."""
    text = unicodedata.normalize("NFKC", re.sub(r"https?://\S+", ".", text))
    run: list[str] = []
    for word in re.findall(r"[A-Za-z][A-Za-z0-9]*(?:-[A-Za-z0-9]+)*|\S|\n", text):
        common = word.lower() in _COMMON_WORDS or _stem(word) in _COMMON_WORDS
        run = [*run[-2:], word] if (len(word) > 2 or (len(word) == 2 and word.isupper())) and not common else []
        for start in range(len(run)):
            yield " ".join(map(_stem, run[start:])), " ".join(run[start:])
    for han in re.findall(f"[{HAN}]{{2,}}", _COMMON_HAN.sub(" ", text)):
        for start in range(len(han) - 1):
            for end in range(start + 2, min(len(han), start + _LONGEST_HAN) + 1):
                yield han[start:end], han[start:end]


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    return re.sub(r"(?<=...)(?:ing|(?<!s)s)$", "", word.lower())
