"""Says which part of a report a heading opens, from words such as “Next week” or “遇到的问题”."""

import re
from enum import Enum, auto

from pipeline.language.text import HAN, normalise


class Part(Enum):
    """A part of a pasted report."""

    HIGHLIGHTS = auto()
    DONE = auto()
    ONGOING = auto()
    COLLABORATION = auto()
    RISKS = auto()
    BLOCKER_PLAN = auto()
    PLAN = auto()
    REFLECTION = auto()
    OTHER = auto()
    """A title, a name, a mentor's comment or the like."""


_CUES = (
    (
        Part.OTHER,
        r"^(?:name|date|author|contents|项目状态)$|(?:mentor|manager|lead)'?s? (?:comment|feedback)s?|姓名|汇报人"
        r"|点评|评语"
        r"|目录",
    ),
    (Part.BLOCKER_PLAN, r"blocker plans?|mitigations?|^(?:阻塞|风险)?应对(?:计划|措施|方案)?$"),
    (
        Part.DONE,
        r"计划(?:回顾|完成|的?完成情况|执行)|(?:上周|本周)(?:工作)?计划(?!.*下)"
        r"|(?:工作|本周|上周|学习)(?:总结|小结|回顾)(?![与和及])",
    ),
    (
        Part.PLAN,
        r"next|coming|upcoming|to[- ]?dos?|going to|will|future|下一?个?(?:周|步|阶段|期|星期)|下两周|未来|后续"
        r"|接下来|待办|明天",
    ),
    (
        Part.RISKS,
        r"block(?:ers?|ed|ing|s)|roadblocks?|stuck|risks?|problems?|challenges?|impediments?|obstacles?"
        r"|difficult(?:y|ies)|help"
        r"|in (?:the|my|your) way|concerns?|doubts?|issues? (?:faced|encountered)|needs attention|lowlights|struggles?"
        r"|需要关注|风险|阻塞|问题|困难|求助|卡点|难[点题]|疑[问惑]|困惑|障碍|协调|(?:需要|所需)的?(?:支持|帮助|协助)",
    ),
    (
        Part.REFLECTION,
        r"reflections?|takeaways?|learn(?:ed|t|ings?)?|lessons?|thoughts|retro(?:spective)?|insights?|conclusions?"
        r"|反思|思考|心得|感想|感悟|感受|收获|体会|不足|^(?:个人)?(?:总结|小结)$",
    ),
    (Part.PLAN, r"plans?|planned|goals?|priorities|计划|规划|安排|目标|打算"),
    (Part.ONGOING, r"in[- ]progress|ongoing|active|working on|wip|doing|under ?way|进行中|正在|未完成"),
    (Part.COLLABORATION, r"collaboration|teamwork|协作"),
    (Part.HIGHLIGHTS, r"highlights?|key progress|重点进展|亮点"),
    (
        Part.DONE,
        r"done|did|(?:this|last|past|previous) week|accomplish(?:ed|ments?)?|achieve(?:d|ments?)|completed?|finished"
        r"|progress"
        r"|summary|overview|status|updates?|results|shipped|wins|work(?:ed)?|tasks|activities|[本上这]一?周|完成|工作"
        r"|进展"
        r"|进度|学习|成果|做了|干了",
    ),
)
"""The first that a heading has decides: “下周工作” is a plan, and “本周遇到的问题” a risk."""
_PLAIN_WORDS = (
    r"what(?:'s| is)?|did|do|does|you|your|i|i'm|i've|i'll|am|we|my|our|me|have|has|had|get|got|anywhere|any|anything"
    r"|up|the|a|and|or"
    r"|for|of|on|in|to|is|are|be|been|was|were|this|that|last|week(?:'s|ly|s)?|things|items?|steps?|also|other|key"
    r"|main|current(?:ly)?"
    r"|faced?|facing|encountered|needed|need|questions?|issues?|so far|during|with|plan|solutions?"
    r"|there|how|them|it"
    r"|[的和与及或并]|以及|主要|重点|其[他它]|个人|我|已经?|本|周|遇到|存在|出现|面临|内容|情况|事项|任务|技术|解决"
    r"|解答|资源|方案|办法|方法|措施|需要?|待"
    r"|都|什么|哪些|要?做|中|概述|笔记|记录|展示|总结|回顾|当前|目前"
)


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z'])(?:{pattern})(?![a-z'])|(?=[{HAN}])(?:{pattern})")


_PARTS = [(part, _words(cues)) for part, cues in _CUES]
_PLAIN = _words(_PLAIN_WORDS)


def part_opened_by(heading: str, *, other_words: int) -> Part | None:
    """Return the part that a heading names, or None if it names none or has more than so many words besides.

    That limit tells “Next week” from “Fixed the Next button”. Two Chinese characters count as a word.
    """
    text = re.sub(r"\([^()]*\)|[^\w' -]", " ", normalise(heading).replace("’", "'"))
    text = " ".join(re.sub(rf"(?<=[{HAN}]) +(?=[{HAN}])", "", text).split())
    part = next((part for part, cues in _PARTS if cues.search(text)), None)
    for _, cues in _PARTS:
        text = cues.sub(" ", text)
    rest = _PLAIN.sub(" ", text)
    others = len(re.findall(r"[a-z]+", rest)) + len(re.findall(f"[{HAN}]", rest)) / 2
    return part if others <= other_words else None
