"""Finds people's names in running text, longest first, and marks those that may be part of a longer name."""

import re
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass

from pipeline.domain.evidence import Actor, Role
from pipeline.domain.people import Account
from pipeline.language.text import HAN, fold
from pipeline.sources.shared.remarks.stance import OTHER, SELF
from pipeline.sources.shared.remarks.stance.chinese import SURNAMES, VERB
from pipeline.sources.shared.remarks.stance.grammar import either

_LETTER = rf"(?-i:[^\W{HAN}])"
# A name must not be joined to more letters, even by a hyphen: Ann is not in "Anna" or "Jo-Ann".
_OPENS = rf"(?:(?<!{_LETTER})(?<!{_LETTER}[-.])|(?!{_LETTER}))"
_CLOSES = rf"(?:(?![-.]?{_LETTER}|'t\b)|(?<!{_LETTER}))"
_NOT_PROSE = r"https?://[!-~]+|`[^`]*`|(?<![A-Za-z\d.+-])[A-Za-z\d.+-]+@[A-Za-z\d-]+\.[A-Za-z\d.-]+"
_BETWEEN = r"(?:[\s,、/&+;]|\band\b|[和与及])*"

# Chinese has no spaces, so a two-character name is whole only if what follows it is a word.
_AFTER_A_NAME = either("""
的 已 在 将 把 被 和 与 及 跟 同 说 要 也 还 都 给 对 去 等 刚 就 又 再 请 帮 让 是 没 未 不 到 向 于 从 需 应 该 本周
这 那 上周 下周 今 昨 明天 明日 后天 周一 周二 周三 周四 周五 目前 正在 负责 继续 开始 计划 打算 预计 表示 提出 提到
建议 认为 反馈 汇报 介绍 分享 确认 协助 配合 主持 记录 参加 参与 发现 牵头 主导 主要 一起 共同 可以 可能 老师 休假 年假
病假 调休 事假 出差 卡在 暂时 仍 好像 应该 接下来 如果 探亲假 婚假 产假 陪产假 育儿假 丧假 护理假 带薪
补休 倒休
""")
_ENDS_A_WORD = either(
    "关于 由于 对于 至于 在于 属于 位于 对方 双方 我方 甲方 乙方 本周 上周 下周 这周 流程 工程 提高 阶段 主任 感谢 谢谢"
)
_EVERYDAY = either(
    "will may mark bill grace max june april august art rob pat sue jack frank chase page dev sky an he so do"
)
_BEFORE_A_NAME = either("""
yesterday today tomorrow monday tuesday wednesday thursday friday then also and but so now next thanks ask ping tell
with for from by to when if once after before since because while did does can could will should has is was meanwhile
finally todo blocker owner action fyi ok hi dr mr ms mrs maybe perhaps
""")
_AFTER_A_WHOLE_NAME = either("""
I Vacation Holiday Leave Out Off Sick Annual Away Paid Unpaid Personal Parental Maternity Paternity Medical Sabbatical
Time Will To Due Update Updates Is On
""")


@dataclass(frozen=True)
class Name:
    """One place where a text names a person. It is `doubtful` if it may be someone else with a similar name."""

    start: int
    end: int
    shown: str
    account: Account
    doubtful: bool = False

    def actor(self, role: Role) -> Actor:
        return Actor(role, self.shown, (self.account,))


class Roster:
    """The names of everyone in the organisation, ready to be searched for."""

    def __init__(self, names: Iterable[str]) -> None:
        self._known = {_key(name): (name, Account.called(name)) for name in sorted(names) if name.strip()}
        self.accounts = frozenset(account for _, account in self._known.values())
        # "Ann" may be the only Ann Li on the roster, or somebody else.
        firsts: dict[str, list[str]] = {}
        for key in self._known:
            if re.fullmatch(rf"{_LETTER}{{2,}} .+", key):
                firsts.setdefault(key.split()[0], []).append(key)
        self._guessed = {first for first, keys in firsts.items() if len(keys) == 1 and first not in self._known}
        self._known |= {first: self._known[firsts[first][0]] for first in self._guessed}
        self._pattern = re.compile(rf"{_NOT_PROSE}|@?{_OPENS}(?P<name>{_choices(self._known)}){_CLOSES}", re.IGNORECASE)
        self._mentions: Mapping[str, Account] = {}

    def with_mentions(self, mentions: Mapping[str, Account]) -> "Roster":
        """Return a copy that also finds these mentions, such as "@Ann Li", which a platform has tied to accounts."""
        roster = copy(self)
        roster._mentions = {fold(text): account for text, account in mentions.items()}
        return roster

    def find(self, text: str) -> list[Name]:
        """Return the names in the text, in order."""
        return sorted(self._find(fold(text)), key=lambda name: name.start)

    def only(self, text: str) -> list[Name]:
        """Return the people if the text is only their names, as in "Ann" or "@张三、李四 (后端)". Otherwise nobody."""
        bare = re.sub(r"(?:\([^()]*\)|'s(?: \w+)?|的(?:工作|进展|周报|更新)|(?i: updates?))\s*$", "", fold(text))
        names = list(self._find(bare, alone=True))
        rest = mask_names(bare, names, None).replace(OTHER, "")
        return names if re.fullmatch(_BETWEEN, rest) else []

    def _find(self, text: str, alone: bool = False) -> Iterator[Name]:
        for mention in sorted(self._mentions, key=len, reverse=True):
            while (start := text.find(mention)) >= 0:
                yield Name(start, start + len(mention), mention.lstrip("@"), self._mentions[mention])
                text = text.replace(mention, OTHER * len(mention), 1)
        for match in self._pattern.finditer(text):
            if not (known := self._known.get(key := _key(match["name"] or ""))):
                continue
            before, after = text[max(0, match.start() - 30) : match.start()], text[match.end() : match.end() + 30]
            if re.search(f"[{HAN}]", key):
                doubtful = False if alone else _chinese_doubt(key, before, after)
            else:
                doubtful = _latin_doubt(match[0], before, after, guessed=key in self._guessed, alone=alone)
            if doubtful is not None:
                yield Name(match.start(), match.end(), *known, doubtful)


def mask_names(text: str, names: Iterable[Name], person: Account | None) -> str:
    """Return the text for the stance rules: `person`'s name becomes SELF signs, and any other OTHER signs."""
    for name in names:
        sign = SELF if name.account == person else OTHER
        text = text[: name.start] + sign * (name.end - name.start) + text[name.end :]
    return text


def _key(name: str) -> str:
    return " ".join(fold(name).lower().split())


def _choices(keys: Iterable[str]) -> str:
    """Return a pattern for any of the names, longest first. It tests the first letter first, for speed."""
    ordered = sorted(keys, key=len, reverse=True)
    names = "|".join(r"\s+".join(map(re.escape, key.split())) for key in ordered)
    return f"(?=[{re.escape(''.join(sorted({key[0] for key in ordered})))}])(?:{names})" if ordered else "(?!)"


def _chinese_doubt(name: str, before: str, after: str) -> bool | None:
    """Return whether the name may be part of a longer one, or None if it is not a name here at all."""
    if len(name) == 1:
        return None
    if len(name) > 2:
        return False
    runs_on = re.match(f"[{HAN}]", after) and not re.match(f"[会来]?(?:{_AFTER_A_NAME}|{VERB})", after)
    follows_a_surname = re.search(f"[{SURNAMES}]$", before) and not re.search(f"{_ENDS_A_WORD}$", before)
    return bool(runs_on or follows_a_surname)


def _latin_doubt(written: str, before: str, after: str, *, guessed: bool, alone: bool) -> bool | None:
    """Return whether the name may be someone else's, or None if it is not a name here at all."""
    if " " in written or alone:
        return guessed
    if re.fullmatch(_EVERYDAY, written, re.IGNORECASE):
        # Such a word is a name only as the subject of a verb ("Will fixed it", not "Will fix it"), or as an owner.
        is_subject = re.match(r"'s | (?:\w{2,}[^e]ed|is|has|was|will|wrote|built|and|to)\b", after)
        is_owner = re.search(r"(?i)(?:\(|\b(?:owner|assignee): ?)$", before) and re.match(r"[),;]|\.?$", after)
        if not (written.istitle() and (is_subject or is_owner)):
            return None
    previous = re.search(r"\b([A-Z][a-z]+) $", before)
    longer = bool(
        (re.match(r" [A-Z](?:[a-z]+\b|\.)", after) and not re.match(rf" {_AFTER_A_WHOLE_NAME}\b", after))
        or (previous and written[0] != "@" and not re.fullmatch(rf"{_BEFORE_A_NAME}|\w+ed", previous[1].lower()))
    )
    return None if guessed and longer else guessed or longer
