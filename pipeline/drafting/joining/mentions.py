"""Whether a sentence is about a piece of work."""

import re
from functools import lru_cache

from pipeline.domain.evidence import Evidence, EvidenceKind
from pipeline.drafting.link import version_in
from pipeline.drafting.work import Work
from pipeline.language.text import HAN
from pipeline.language.ticket_keys import mentioned_tickets

# Words that say how work stands, and not which work it is.
_EMPTY = """
a an the of to for on in at by with from and or is are was were be been am it its this that i i'm i'll i've my we has
have had will still now today tomorrow yesterday next week not no up fix fixed fixing add added adding finish finished
finishing done complete completed work working worked continue continuing start started merge merged ship shipped
blocked waiting bug issue pr mr
"""
_EMPTY_CHINESE = "已经|正在|继续|完成|修复|修好|新增|下周|本周|今天|明天|昨天|计划|问题|[我已了的在将把]"
_SHARE = 2 / 3


@lru_cache(maxsize=4096)
def words(text: str) -> frozenset[str]:
    """Return the stems of the text's content words. Chinese is taken in overlapping pairs of characters."""
    text = re.sub(r"https?://\S+|[a-z][a-z\d]+-\d+|[#!]\d+", " ", text.casefold().replace("’", "'"))
    latin = set(re.findall(r"[a-z\d][a-z\d']*", text)) - set(_EMPTY.split())
    stems = {re.sub(r"(?<=\w{3})(?:ies|ied|ing|ed|es|[sey])$", "", each) for each in latin}
    runs = re.findall(rf"[{HAN}]+", re.sub(_EMPTY_CHINESE, " ", text))
    return frozenset(stems | {run[at : at + 2] for run in runs for at in range(len(run) - 1)})


def names(remark: Evidence, work: Work) -> bool:
    """Return whether the remark refers to the work by a key, a number, a link or a version."""
    text = remark.title
    tokens = {*mentioned_tickets(text), *re.findall(r"(?<![A-Za-z\d])[#!]\d+", text)}
    urls = {each.rstrip(".,/") for each in re.findall(r"https?://[^\s<>()|，。]+", text)}
    return not tokens.isdisjoint(work.tickets) or any(
        version_in(each.title) == (version_in(text) or None)
        if each.kind == EvidenceKind.RELEASE
        else each.kind in (EvidenceKind.TICKET, EvidenceKind.PULL_REQUEST)
        and (each.label in tokens or each.url in urls)
        for each in work.cited
    )


def likeness(remark: Evidence, work: Work, speaker: str) -> float:
    """Return how alike a remark and the work's titles are, from 0 to 1.

    It is 0 unless they share two words or more, and these are most of both.
    """
    said = words(remark.title) - words(speaker)
    keys = set(mentioned_tickets(remark.title))
    if keys and work.tickets and keys.isdisjoint(work.tickets):
        return 0
    titles = [each.title.text for each in work.headlines]
    titles += [each.title for each in work.cited if each.kind != EvidenceKind.REMARK or each is work.evidence[0]]
    best = 0.0
    for title in (words(each) - words(speaker) for each in titles):
        shared = len(said & title)
        # "Payout retries" and "payout exports" each have a word of their own, so they are two things.
        if shared >= 2 and shared >= _SHARE * min(len(said), len(title)) and _agree(said, title):
            best = max(best, shared / len(said | title))
    return best


def _agree(said: frozenset[str], title: frozenset[str]) -> bool:
    return said <= title or title <= said or len(said & title) >= _SHARE * len(said | title)
