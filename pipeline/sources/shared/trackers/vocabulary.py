"""What teams call their statuses, resolutions and priorities, in English and Chinese."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import Field

from pipeline.domain.evidence import CLOSED, Status
from pipeline.sources.base import Source

Meaning = Literal["to_do", "in_progress", "in_review", "blocked", "done", "dropped"]


@lru_cache(maxsize=4096)
def fold(name: str) -> str:
    """Return a name's letters and digits in lower case, so that "WONT_DO" and "🚫 Won't Do" are equal."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return re.sub(r"[\W_]+", "", plain) or plain.strip().removesuffix("\ufe0f")


def words(listing: str) -> tuple[str, ...]:
    """Return the names in a list that is written as one string. Each must be written as `fold` would give it."""
    return tuple(listing.split())


YES = words("true yes y x 1 ✓ ✔ √ ✅ ☑ 是 checked impediment")
NO = words("false no n 0 ✗ ✘ × ❌ ☐ 否 unchecked")
NOTHING = words(
    """- -- — —— – / ? na none null nan nat tbd tba tbc unassigned notassigned unresolved nobody
    无 暂无 待定 未定 未分配 未指派 未解决"""
)

_STATUSES: Mapping[Meaning, str] = {
    "to_do": """todo open new backlog triage planned notstarted unstarted ready next upnext nextup reopened notdone
        selectedfordevelopment readyfordev readyfordevelopment sprintbacklog productbacklog icebox ideas later pending
        reopen proposed unscheduled queued inqueue notyetstarted yettostart 新 激活
        false no ☐ 待办 待办事项 待处理 待开始 待开发 待排期 未开始 未完成 未启动 新建 打开 开放 重新打开 计划中
        规划中 已排期 需求池 否""",
    "in_progress": """inprogress doing started wip active ongoing working workingonit indevelopment indev development
        implementing ontrack atrisk 进行中 正在进行 处理中 开发中 执行中 设计中 修复中 实现中 联调中 已开始 在做
        committed 接受处理 延期 已延期 开发自测 rolledback reverted failedqa qafailed 已回滚 验收不通过 测试不通过""",
    "in_review": "qa inqa uat test intest readyforqa readyfortest verifying 待测试 提测 已提测 待验证 验证中",
    "done": """done complete completed finished closed resolved fixed shipped released deployed delivered
        true yes ✓ ✔ √ ✅ ☑ 完成 已完成 已解决 已关闭 关闭 已上线 已发布 已交付 已修复 已验收 已结束 已办 是
        implemented verified published 已实现 已验证""",
    "dropped": """wontdo wontfix willnotdo willnotfix canceled cancelled duplicate duplicated rejected declined invalid
        removed obsolete abandoned dropped discarded withdrawn notplanned notabug notaproblem notneeded outofscope
        cannotreproduce cantreproduce notreproducible worksforme worksasdesigned asdesigned bydesign
        取消 已取消 不做 不予处理 不处理 不予修复 不修复 不会修复 不予解决 不解决 暂不修改 重复 重复提交 重复问题
        无效 无效的 已拒绝 拒绝 被否决 已废弃 废弃 作废 已作废 已终止 无法重现 无法复现 不能重现 无法再次复现
        设计如此 notadefect notanissue notapplicable notgoingtodo wontimplement nolongerneeded nolongerrelevant
        unabletoreproduce couldnotreproduce worksasintended workingasintended worksasexpected workingasexpected
        workingasdesigned superseded duplicateissue closedduplicate closedasduplicate 非问题 不是问题 不是bug 非bug
        重复bug 不需要 无需处理""",
}
_MEANINGS = {name: meaning for meaning, names in _STATUSES.items() for name in words(names)}
# These count anywhere in a name.
_SIGNS: Mapping[Meaning, str] = {
    "blocked": "(?<!un)(?<!not)block(?:ed|er)|onhold|stuck|impeded|^paused$|^waiting$|^hold$"
    "|(?<![无未不])阻塞|受阻|挂起|暂停|搁置",
    "in_review": "(?<!p)review(?!ed)|testing|评审|审核|审查|测试中|验收中|待验收",
    "in_progress": "(?<!not)inprogress",
}
# As resolutions, these say that the work was not done. As statuses, they say that it is not done yet.
_GIVEN_UP = words(
    """incomplete later deferred postponed timedout moved stale outofdate outdated expired autoclosed
    未完成 不完整 延期处理 外部原因 转为需求 已驳回 驳回"""
)
# Mantis gives every ticket a resolution, which begins as "open".
_UNRESOLVED = (*NOTHING, "open", "reopened")
# As resolutions, these say that it was done, as the names of finished statuses do.
_CARRIED_OUT = words("merged answered 已处理 已修改 解决 修复")

_PRIORITIES = (
    "p0 highest urgent blocker critical immediate 最高 紧急 非常紧急 重要紧急 重要且紧急 致命 阻塞",
    "p1 high major important 高 较高 重要 严重 高优 重要不紧急",
    "p2 p3 p4 p5 medium normal low lowest minor trivial 中 中等 普通 一般 低 较低 最低 次要 轻微",
)
_RANKS = {name: rank for rank, names in enumerate(_PRIORITIES) for name in words(names)}
_CATEGORIES = {"new": Status.TO_DO, "indeterminate": Status.IN_PROGRESS}


def _parts(name: str) -> list[str]:
    """Return the parts of a longer name: "done" and "sprint12" for "3. Done (sprint 12)"."""
    return [fold(part).lstrip("0123456789") for part in re.split(r"[(（:：/|]|\s[-–—]\s", name)]


@lru_cache(maxsize=256)
def priority(name: str) -> int | None:
    """Return the rank of a priority's name, from 0 (most urgent) to 2, or None if it is not known."""
    forms = (*re.findall(r"^p\d(?![a-z\d])", name.casefold()), fold(name), *_parts(name))
    return next((_RANKS[each] for form in forms if (each := re.sub("priority|优先级", "", form)) in _RANKS), None)


@lru_cache(maxsize=1024)
def usual_meaning(name: str) -> Meaning | None:
    """Return what a status of this name usually means, or None if it is not known."""
    whole, (head, *rest) = fold(name), map(_MEANINGS.get, _parts(name))
    by_sign = next((meaning for meaning, sign in _SIGNS.items() if re.search(sign, whole)), None)
    return _MEANINGS.get(whole) or by_sign or ("dropped" if head == "done" and "dropped" in rest else head)


@lru_cache(maxsize=1024)
def says_blocked(label: str) -> bool:
    """Return whether a label says that the ticket is blocked. "Blocker" does not: it marks what blocks others."""
    return fold(label) in ("blocked", "statusblocked", "onhold", "阻塞", "已阻塞", "被阻塞", "受阻")


@lru_cache(maxsize=256)
def category(name: str) -> Status | None:
    """Return the status for one of Jira's three status categories, given its key or its name."""
    meaning = usual_meaning(name)
    return _CATEGORIES.get(name) or (Status(meaning) if meaning and meaning != "blocked" else None)


class Verdict(NamedTuple):
    """What a tracker's status and resolution mean."""

    status: Status
    blocked: bool = False
    understood: bool = True
    unsure: str = ""
    """The status or resolution that leaves it unclear whether closed work was done. See `Tracking.unsure`."""

    @property
    def is_over(self) -> bool:
        """Return whether the ticket is certainly closed, and so no longer blocks others."""
        return self.status in CLOSED and not self.unsure


class Workflow:
    """Interprets statuses. A team's own names for them win over the usual meanings."""

    def __init__(self, own: Mapping[str, Meaning]) -> None:
        self._own = {fold(name): meaning for name, meaning in own.items()}

    def judge(self, name: str, group: Status | None = None, resolution: str = "") -> Verdict:
        """Return what a status and a resolution mean.

        `group` is the tracker's own category for the status. A name such as "Done" never counts as finished against
        it, unless the team's settings say so.
        """
        own = self._own.get(fold(name))
        meaning = own or usual_meaning(name)
        closed = group in CLOSED and not own
        # Some workflows forget to clear the resolution of a ticket that is opened again.
        reopened = meaning not in (None, "done", "dropped") and not closed
        resolved = resolution != "" and fold(resolution) not in _UNRESOLVED and not reopened
        if meaning == "dropped" or (closed and group is Status.DROPPED) or (resolved and self._gives_up(resolution)):
            return Verdict(Status.DROPPED)
        if resolved:
            return self._resolved_as(resolution)
        if closed:
            # Trackers put every last status in their "done" category, whatever became of the work.
            return Verdict(Status.DONE, unsure=name if fold(name) in (*_GIVEN_UP, "archived", "已归档") else "")
        if meaning == "blocked":
            return Verdict(Status.TO_DO if group is Status.TO_DO else Status.IN_PROGRESS, blocked=True)
        if meaning and (own or group is None or meaning in ("in_progress", "in_review")):
            return Verdict(Status(meaning))
        return Verdict(group or Status.TO_DO, understood=group is not None)

    def _resolved_as(self, resolution: str) -> Verdict:
        if fold(resolution) in self._own:
            return self.judge(resolution)
        is_known = usual_meaning(resolution) == "done" or fold(resolution) in _CARRIED_OUT
        return Verdict(Status.DONE, unsure="" if is_known else resolution)

    def _gives_up(self, resolution: str) -> bool:
        """Return whether a resolution says that the work was not done."""
        if own := self._own.get(fold(resolution)):
            return own == "dropped"
        return usual_meaning(resolution) == "dropped" or fold(resolution) in _GIVEN_UP


class WorkflowSource(Source):
    """A source whose statuses are named by its users."""

    done: tuple[str, ...] = ()
    statuses: dict[str, Meaning] = Field(default_factory=dict)

    def workflow(self) -> Workflow:
        return Workflow({**dict.fromkeys(self.done, "done"), **self.statuses})
