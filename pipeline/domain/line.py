"""What the rules say on one line of a report, as data, and the only code that turns it into words."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto
from functools import cached_property

from pipeline.language.measurements import figures, is_measured
from pipeline.language.text import Language, Text, has_words, is_chinese, name_some


class LineState(StrEnum):
    """How the work stands. These names are stored."""

    DONE = auto()
    PLANNED = auto()
    BLOCKED = auto()
    """The title is a ticket's, whose tracker gives no reason. A detail names the ticket that is in its way."""
    UNBLOCKED = auto()
    RELEASED = auto()
    """The title lists the versions, and the scope names what they are versions of."""


class Prefix(StrEnum):
    """What a subject's prefix or a ticket's type said, where the title alone does not. These names are stored."""

    FIXED = auto()
    FIX = auto()
    RESOLVED = auto()
    DONE = auto()
    FEATURE = auto()
    PERFORMANCE = auto()
    REFACTORING = auto()
    DOCS = auto()
    TESTS = auto()
    TOOLING = auto()


_PREFIXES = {
    Prefix.FIXED: Text("Fixed: ", "修复："),
    Prefix.FIX: Text("Fix: ", "修复："),
    Prefix.RESOLVED: Text("Resolved: ", "解决："),
    Prefix.DONE: Text("Done: ", "完成："),
    Prefix.FEATURE: Text("New: ", "新增："),
    Prefix.PERFORMANCE: Text("Performance: ", "优化："),
    Prefix.REFACTORING: Text("Refactoring: ", "重构："),
    Prefix.DOCS: Text("Docs: ", "文档："),
    Prefix.TESTS: Text("Tests: ", "测试："),
    Prefix.TOOLING: Text("Tooling: ", "构建："),
}


class LabelKind(StrEnum):
    """These names are stored. `_LABELS` has the words of each."""

    MORE = auto()
    PRIORITY = auto()
    DUE = auto()
    OVERDUE = auto()
    VERBATIM = auto()
    """A ticket's key or the like, shown as it is."""
    CHANGES = auto()
    FIXES = auto()
    PULL_REQUESTS = auto()
    MERGE_REQUESTS = auto()
    SOME_AWAIT_REVIEW = auto()
    """These five count a theme's pieces."""
    RELEASES = auto()
    IN_PROGRESS = auto()
    UNFINISHED = auto()
    RESULT = auto()
    """A measured result from the change's description."""
    WITH = auto()
    STARTED = auto()
    CARRIED = auto()
    REBASED = auto()
    COPIED = auto()
    REVERTED = auto()
    AWAITING_REVIEW = auto()
    CHECKS_FAILING = auto()
    IN_REVIEW = auto()
    BLOCKED = auto()
    ONCE_UNBLOCKED = auto()
    AS_TESTER = auto()
    TICKET_OPEN = auto()
    TICKET_DROPPED = auto()
    PART_OF_TICKET = auto()
    PART_OF_THEIR_TICKET = auto()
    UNDATED = auto()
    UNKNOWN_STATUS = auto()
    UNDEPLOYED = auto()
    HAS_IMAGE = auto()
    DOUBTFUL_NAME = auto()
    ONLY_MENTIONED = auto()
    UNCLEAR = auto()
    LAPSED = auto()
    UNCONFIRMED_FIGURE = auto()
    LOW_CONFIDENCE = auto()
    NO_LONGER_OPEN = auto()
    MOVED = auto()
    BY = auto()
    RAISED_BY = auto()
    OPEN_FOR = auto()
    """These three are in a team's report."""

    @property
    def is_a_deadline(self) -> bool:
        return self in (LabelKind.DUE, LabelKind.OVERDUE)

    @property
    def counts_pieces(self) -> bool:
        counts = (LabelKind.CHANGES, LabelKind.FIXES, LabelKind.PULL_REQUESTS, LabelKind.MERGE_REQUESTS)
        return self in (*counts, LabelKind.SOME_AWAIT_REVIEW)

    @property
    def is_weighty(self) -> bool:
        """Whether a model's sentence for a theme may not hide it."""
        troubles = (LabelKind.CHECKS_FAILING, LabelKind.BLOCKED, LabelKind.REVERTED)
        return self.is_a_deadline or self in (LabelKind.RESULT, LabelKind.AS_TESTER, *troubles)

    def of(self, *values: str) -> "Label":
        return Label(self, values)


_LABELS = {
    LabelKind.MORE: Text("; and {count} more {count:change|changes}", "；另有 {count} 项改动"),
    LabelKind.PRIORITY: Text(", P{count}", "，P{count}"),
    LabelKind.DUE: Text(", due {day}", "，{day}截止"),
    LabelKind.OVERDUE: Text(", overdue since {day}", "，已逾期（{day}截止）"),
    LabelKind.VERBATIM: Text.same("{values}"),
    LabelKind.CHANGES: Text("{count} {count:change|changes}", "{count} 项改动"),
    LabelKind.FIXES: Text("{count} {count:fix|fixes}", "{count} 项修复"),
    LabelKind.PULL_REQUESTS: Text("{count} pull {count:request|requests}", "{count} 个 PR"),
    LabelKind.MERGE_REQUESTS: Text("{count} merge {count:request|requests}", "{count} 个合并请求"),
    LabelKind.SOME_AWAIT_REVIEW: Text("{count} waiting for review", "{count} 个待评审"),
    LabelKind.RELEASES: Text("{count} releases", "共 {count} 个版本"),
    LabelKind.IN_PROGRESS: Text("in progress", "进行中"),
    LabelKind.RESULT: Text.same("{values}"),
    LabelKind.UNFINISHED: Text("not finished", "未完成"),
    LabelKind.WITH: Text("with {people}", "与 {people} 合作"),
    LabelKind.STARTED: Text("started {day}", "始于{day}"),
    LabelKind.CARRIED: Text("carried over from {day}", "补记{day}的工作"),
    LabelKind.REBASED: Text("written {day}, only rebased this week", "写于{day}，本周仅变基"),
    LabelKind.COPIED: Text("finished earlier, copied to another branch this week", "此前已完成，本周同步到其他分支"),
    LabelKind.REVERTED: Text("reverted", "已回滚"),
    LabelKind.AWAITING_REVIEW: Text("waiting for review", "等待评审"),
    LabelKind.CHECKS_FAILING: Text("checks are failing", "检查未通过"),
    LabelKind.IN_REVIEW: Text("in review", "评审中"),
    LabelKind.BLOCKED: Text("blocked", "受阻"),
    LabelKind.ONCE_UNBLOCKED: Text("once unblocked", "待阻塞解除"),
    LabelKind.AS_TESTER: Text("as tester", "担任测试"),
    LabelKind.TICKET_OPEN: Text("the ticket is still open", "工单尚未完成"),
    LabelKind.TICKET_DROPPED: Text("the ticket was dropped", "工单已取消"),
    LabelKind.PART_OF_TICKET: Text("part of the ticket", "工单的一部分"),
    LabelKind.PART_OF_THEIR_TICKET: Text("part of {values}'s ticket", "属于 {values} 的工单"),
    LabelKind.UNDATED: Text(
        "marked as done, but {values} does not say when", "已标记完成，但 {values} 没有记录完成时间"
    ),
    LabelKind.UNKNOWN_STATUS: Text(
        "is “{values[0]}” in {values[1]}, which may not mean done; the admin can list it in “done” or “statuses”",
        "在 {values[1]} 中为“{values[0]}”，无法确定是否算完成；管理员可把它写入“done”或“statuses”",
    ),
    LabelKind.UNDEPLOYED: Text("marked as done, but not deployed yet", "已标记完成，但尚未部署"),
    LabelKind.HAS_IMAGE: Text("with an image, which was not read", "附有图片，未读取其内容"),
    LabelKind.DOUBTFUL_NAME: Text("the name may be someone else's", "名字可能指的是别人"),
    LabelKind.ONLY_MENTIONED: Text("only mentions you", "只是提到了你"),
    LabelKind.UNCLEAR: Text("does not say clearly how the work stands", "无法判断这项工作的状态"),
    LabelKind.LAPSED: Text("meant for {day}; nothing shows whether it happened", "原定{day}，无法确认是否已完成"),
    LabelKind.UNCONFIRMED_FIGURE: Text("no other source confirms the figure", "该数字尚无其他来源印证"),
    LabelKind.LOW_CONFIDENCE: Text(
        "confidence {values[0]}, below the team's {values[1]}", "置信度 {values[0]}，低于团队要求的 {values[1]}"
    ),
    LabelKind.NO_LONGER_OPEN: Text(
        " (planned earlier, no longer among your open work)", "（此前的计划，现已不在你的待办中）"
    ),
    LabelKind.BY: Text.same(" — {people}"),
    LabelKind.RAISED_BY: Text("raised by {people}", "{people} 提出"),
    LabelKind.OPEN_FOR: Text("open for {count} {count:week|weeks}", "已持续 {count} 周"),
    LabelKind.MOVED: Text(" (moved here from {values})", "（从 {values} 移来）"),
}
_NAMING_PEOPLE = (LabelKind.WITH, LabelKind.BY, LabelKind.RAISED_BY)
_BEFORE_THE_BRACKET = (LabelKind.MORE, LabelKind.PRIORITY, LabelKind.DUE, LabelKind.OVERDUE)
_AFTER_THE_BRACKET = (LabelKind.NO_LONGER_OPEN, LabelKind.MOVED, LabelKind.BY)
"""The words of these two groups bring their own punctuation. All other labels share one bracket."""
_BRACKET, _COMMA, _SEMICOLON = Text(" ({labels})", "（{labels}）"), Text(", ", "，"), Text("; ", "；")
_STATES = {
    LineState.BLOCKED: Text("“{title}” is blocked", "“{title}”受阻"),
    LineState.RELEASED: Text("Released {title}", "发布 {title}"),
    LineState.UNBLOCKED: Text("No longer blocked: {title}", "阻塞已解除：{title}"),
}
_BLOCKED_BY = Text("“{title}” is blocked by {details}", "“{title}”被 {details} 阻塞")
_WITH_YEAR = Text("{day} {day.year}", "{day.year}年{day}")
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
OTHER_PEOPLE = Text("{en} and {rest} others", "{zh} 等 {total} 人")


@dataclass(frozen=True)
class Label:
    """A fact that code adds to a line, such as its due date. No model sees or rewords one."""

    kind: LabelKind
    values: tuple[str, ...] = ()
    count: int = 0
    day: date | None = None
    shows_year: bool = False

    def is_told_by(self, sentence: str) -> bool:
        """Return whether a model's sentence makes the label needless: it sums up all the titles, or has the result."""
        if self.kind is not LabelKind.RESULT:
            return self.kind is LabelKind.MORE
        return is_measured(sentence) and set(_NUMBER.findall(self.values[0])) <= figures(sentence)

    def render(self, language: Language) -> str:
        day = _WITH_YEAR.fill(day=self.day) if self.shows_year else self.day
        people = name_some(self.values, OTHER_PEOPLE) if self.kind in _NAMING_PEOPLE else None
        return _LABELS[self.kind](language, values=self.values, count=self.count, day=day, people=people)


@dataclass(frozen=True)
class LineContent:
    title: str = ""
    language: Language = "en"
    """The report's when the line was drafted. Labels are rendered in it."""
    state: LineState = LineState.DONE
    details: tuple[str, ...] = ()
    """What else the same piece of work did, such as a pull request's second changelog entry."""
    scope: str = ""
    """The part of the product that its subject names, as in “fix(auth)”."""
    labels: tuple[Label, ...] = ()
    prefix: Prefix | None = None

    @cached_property
    def body(self) -> str:
        """The words for the work itself. A model may replace them."""
        semicolon = _SEMICOLON("zh" if is_chinese(self.title) else "en")
        sentence = _BLOCKED_BY if self.state is LineState.BLOCKED and self.details else _STATES.get(self.state)
        if sentence:
            title = f"{self.scope} {self.title}".strip() if self.state is LineState.RELEASED else self.title
            return sentence(self.language, title=title, details=semicolon.join(self.details))
        text = semicolon.join((self.title, *self.details))
        if self.prefix:
            return _PREFIXES[self.prefix]("zh" if is_chinese(self.title) else self.language) + text
        return f"{self.scope}：{text}" if self._opens_with_scope else text

    @cached_property
    def suffix(self) -> str:
        """The words for the labels, which follow the body."""
        before, after = "", ""
        inside = [self.scope] if self._shows_scope and not self._opens_with_scope else []
        for label in self.labels:
            if label.kind in _BEFORE_THE_BRACKET:
                before += label.render(self.language)
            elif label.kind in _AFTER_THE_BRACKET:
                after += label.render(self.language)
            else:
                inside.append(label.render(self.language))
        bracket = _BRACKET(self.language, labels=_COMMA(self.language).join(inside)) if inside else ""
        return before + bracket + after

    @property
    def text(self) -> str:
        return self.body + self.suffix

    @property
    def _shows_scope(self) -> bool:
        return bool(self.scope) and self.state is not LineState.RELEASED and not has_words(self.title, self.scope)

    @property
    def _opens_with_scope(self) -> bool:
        """Chinese reports put the module first: “支付：修复退款金额”."""
        return self._shows_scope and is_chinese(self.title) and not self.prefix

    def with_label(self, label: Label) -> "LineContent":
        return replace(self, labels=(*self.labels, label))

    def with_only(self, kind: LabelKind) -> "LineContent":
        """Return the line without its scope, and with no labels of another kind."""
        scope = self.scope if self.state is LineState.RELEASED else ""
        return replace(self, scope=scope, labels=tuple(each for each in self.labels if each.kind is kind))

    def without_labels(self, *kinds: LabelKind) -> "LineContent":
        return replace(self, labels=tuple(each for each in self.labels if each.kind not in kinds))

    def reworded(self, change: Callable[[str], str]) -> "LineContent":
        """Return the line with `change` applied to all the words that came from a source."""
        labels = tuple(replace(each, values=tuple(map(change, each.values))) for each in self.labels)
        details = tuple(map(change, self.details))
        return replace(self, title=change(self.title), details=details, scope=change(self.scope), labels=labels)
