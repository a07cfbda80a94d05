"""The form of “This is wrong”, a proposal, and the list of what is remembered."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from handlers.core.context import RenderContext
from handlers.core.labels import DISMISSING, build_form
from handlers.core.messages import (
    Block,
    Buttons,
    Control,
    Form,
    Input,
    Message,
    Option,
    Paragraph,
    Section,
    Span,
    plain,
)
from handlers.core.sections import footnote
from handlers.memory.actions import MemoryAction
from pipeline.authoring.edit import fingerprint
from pipeline.domain.change_type import Type
from pipeline.domain.item import REMOVED, Item, Kind
from pipeline.domain.people import Person
from pipeline.domain.report import Report
from pipeline.domain.template import Template
from pipeline.language.text import Language, Text
from pipeline.memory.corrections import Correction, CorrectionReason
from pipeline.memory.preferences import Aspect, Preference, PreferenceState
from pipeline.memory.recall import Memory

PAGE = 30
"""Entries in one answer to `memory`, and so in one form."""
_LONGEST_QUOTE = 120

WRONG = Text("This is wrong", "这条不对")
_HOW = Text(
    "Choose a reason under each line that is wrong. I change it now and remember it; “memory” undoes it.",
    "在有误的内容下面选择原因。我会立即改正并记住；发送“记忆”可以撤销。",
)
_RIGHT, _WORDING = Text("It is right", "没问题"), Text("Right wording of line {n}", "第 {n} 条的正确写法")
_ONLY_FACTS = Text("Only for a wrong fact.", "仅在“事实有误”时填写。")
_REASONS = {
    CorrectionReason.NOT_MINE: Text("Not mine", "不是我做的"),
    CorrectionReason.EARLIER_WEEK: Text("Not this week: it was earlier", "不是本周的：是之前做的"),
    CorrectionReason.LATER_WEEK: Text("Not this week: keep it for my next report", "不是本周的：留到下一份周报"),
    CorrectionReason.NOT_WORTH: Text("Not worth reporting", "不值得写"),
    CorrectionReason.WRONG_FACT: Text("Wrong fact", "事实有误"),
}

_SORTS: dict[str, Text] = {
    Type.FEATURE: Text("new features", "新功能"),
    Type.PERFORMANCE: Text("performance work", "性能优化"),
    Type.FIX: Text("fixes", "缺陷修复"),
    Type.REVERT: Text("reverts", "回滚"),
    Type.REFACTOR: Text("refactoring", "重构"),
    Type.DOCS: Text("changes to docs", "文档改动"),
    Type.TESTS: Text("changes to tests", "测试改动"),
    Type.DEPENDENCIES: Text("dependency bumps", "依赖升级"),
    Type.BUILD: Text("changes to tooling", "构建配置改动"),
    Type.STYLE: Text("changes of code style", "代码风格改动"),
    Type.CHORE: Text("chores", "杂项改动"),
    Kind.ROUTINE: Text("routine work", "日常维护"),
    Kind.COLLABORATION: Text("reviews, merges and other collaboration", "评审、合并等协作"),
}
_NAMED = {
    Aspect.SCOPE: Text("work in the scope “{name}”", "“{name}”模块的改动"),
    Aspect.PATH: Text("work that changes only {name}", "只涉及 {name} 的改动"),
}
_CALL = Text("Always call “{term}” “{name}”", "以后把“{term}”都写成“{name}”")
_LEAVE_OUT = Text("Always leave out {what}", "以后都不写{what}")
_PUT = Text("Always put {what} in “{field}”", "以后把{what}都放到“{field}”")
_ASK = Text("{wish}?", "{wish}？")
_BECAUSE = Text("You made this edit in {n} reports", "你在 {n} 份周报里做过这样的修改")
_SAFE = Text(
    "Your draft will count what is left out, and you can bring it back. High-impact work and blockers always stay.",
    "略去的内容会在草稿里计数，随时可以恢复；重要工作和阻塞项不受影响。",
)
_YES, _NO = Text("Yes, always", "好，以后都这样"), Text("No, do not ask again", "不用，别再问了")
_ANSWERED = {
    PreferenceState.ACCEPTED: Text(
        "Remembered: {wish}. Ask for “memory” to undo it.", "已记住：{wish}。发送“记忆”可以撤销。"
    ),
    PreferenceState.DECLINED: Text("Declined: {wish}. I will not ask again.", "已拒绝：{wish}。我不会再问。"),
    PreferenceState.SUPERSEDED: Text("Replaced by a newer preference: {wish}.", "已被新的偏好取代：{wish}。"),
    PreferenceState.FORGOTTEN: Text("Forgotten: {wish}.", "已忘记：{wish}。"),
}

_TITLE = Text("What I remember", "我记住的内容")
_NOTHING = Text(
    "I remember nothing here yet. Use “This is wrong” on a draft; when you make the same edit in two reports, "
    "I will ask whether to make it for you.",
    "这里还没有记住任何内容。可以在草稿上点“这条不对”；如果你在两份周报里做了同样的修改，我会问你以后是否照做。",
)
_PREFERENCES, _CORRECTIONS = Text("Preferences", "偏好"), Text("Corrections", "纠正")
_SOURCE = Text("version {n}, {day}, from your edits in {weeks}", "第 {n} 版，{day}，来自你在 {weeks} 的修改")
_MADE = Text("{day}, in {week}", "{day}，{week} 的周报")
_CORRECTED, _PUT_RIGHT = Text("{reason} – “{line}”", "{reason} – “{line}”"), Text("{what} → “{to}”", "{what} → “{to}”")
_FORGET, _OLDER = Text("Forget", "忘记"), Text("Older ones: “memory {n}”", "更早的内容：“记忆 {n}”")
_TICK = Text("Tick what I should forget. Your open drafts follow.", "勾选要忘记的内容，未提交的草稿会随之更新。")


def reason_input(item: Item) -> str:
    """Return the input's name. It holds a hash of the line's evidence, so that work added since is noticed on save."""
    return f"why_{item.id}_{fingerprint(' '.join(sorted(item.evidence)))}"


def wording_input(item_id: str) -> str:
    return f"right_{item_id}"


def wrong_form(report: Report, lines: Sequence[Item], language: Language) -> Form:
    options = (Option("", _RIGHT(language)), *(Option(key, label(language)) for key, label in _REASONS.items()))
    inputs = []
    for n, item in enumerate(lines, 1):
        label, hint = _WORDING(language, n=n), _ONLY_FACTS(language)
        inputs.append(Input(reason_input(item), f"{n}. {_short(item.text)}", Control.CHOICE, options=options))
        inputs.append(Input(wording_input(item.id), label, Control.TEXT, hint=hint, attached=True))
    warning = DISMISSING(language) if any(item.blocker for item in lines) else ""
    return build_form(WRONG, MemoryAction.WRONG.on(report.id), inputs, language, _HOW(language), warning)


def render_proposal(view: RenderContext, preference_id: str) -> Message | None:
    preference = find_preference(view.store.memories.of(view.viewer), preference_id)
    return _proposal(preference, view.org.template_of(view.viewer), view.language) if preference else None


def find_preference(memory: Memory, preference_id: str) -> Preference | None:
    return next((each for each in memory.preferences if each.id == preference_id), None)


def _proposal(preference: Preference, template: Template, language: Language) -> Message:
    wish = _describe_preference(preference, template)
    if preference.state in _ANSWERED:
        return Message.saying(_ANSWERED[preference.state](language, wish=wish))
    question = _ASK(language, wish=wish)
    edits = tuple((Span(f"{each.period} ", muted=True), Span(_short(each.text))) for each in preference.sources[-5:])
    yes = MemoryAction.DECIDE_PREFERENCE.button(_YES, language, preference.id, PreferenceState.ACCEPTED, primary=True)
    no = MemoryAction.DECIDE_PREFERENCE.button(_NO, language, preference.id, PreferenceState.DECLINED)
    blocks: list[Block] = [
        Paragraph((Span(question, bold=True),)),
        Section(_BECAUSE(language, n=len({each.period for each in preference.sources})), edits),
        *footnote(_SAFE(language) if preference.value == REMOVED else ""),
    ]
    return Message(question, (*blocks, Buttons((yes, no))))


def entries_on_page(memory: Memory, page: int) -> list[Preference | Correction]:
    entries: list[Preference | Correction] = [*memory.accepted, *memory.corrections]
    return entries[(page - 1) * PAGE : page * PAGE]


def memory_message(memory: Memory, page: int, person: Person, template: Template) -> Message:
    language, entries = person.language, entries_on_page(memory, page)
    waiting = [each for each in memory.preferences if each.state is PreferenceState.PROPOSED]
    blocks: list[Block] = [] if entries or waiting else [Paragraph(plain(_NOTHING(language)))]
    for title, sort in ((_PREFERENCES, Preference), (_CORRECTIONS, Correction)):
        lines = tuple(
            (Span(_entry(each, template)(language)), Span(f" · {_origin(each, person)}", muted=True))
            for each in entries
            if isinstance(each, sort)
        )
        blocks += [Section(title(language), lines)] if lines else []
    blocks += [Buttons((MemoryAction.FORGET.button(_FORGET, language, page),))] if entries else []
    blocks += footnote(_OLDER(language, n=page + 1)) if entries_on_page(memory, page + 1) else []
    blocks += [block for each in waiting for block in _proposal(each, template, language).blocks]
    return Message(_TITLE(language), tuple(blocks))


def forget_form(entries: Sequence[Preference | Correction], template: Template, language: Language) -> Form:
    boxes = tuple(Input(f"forget_{each.id}", _entry(each, template)(language), Control.CHECK) for each in entries)
    return build_form(_FORGET, MemoryAction.FORGET.on(), boxes, language, _TICK(language), submit=_FORGET)


def _describe_preference(preference: Preference, template: Template) -> Text:
    subject = preference.subject
    if subject.aspect is Aspect.TERM:
        return _CALL.fill(term=subject.name, name=preference.value)
    what = _NAMED[subject.aspect].fill(name=subject.name) if subject.aspect in _NAMED else _SORTS[subject.name]
    if preference.value == REMOVED:
        return _LEAVE_OUT.fill(what=what)
    field = template.field(preference.value)
    return _PUT.fill(what=what, field=field.label if field else preference.value)


def _entry(entry: Preference | Correction, template: Template) -> Text:
    if isinstance(entry, Preference):
        return _describe_preference(entry, template)
    what = _CORRECTED.fill(reason=_REASONS[entry.reason], line=_short(entry.line.text))
    return _PUT_RIGHT.fill(what=what, to=_short(entry.wording)) if entry.wording else what


def _origin(entry: Preference | Correction, person: Person) -> str:
    day = entry.at.astimezone(ZoneInfo(person.zone)).date()
    if isinstance(entry, Correction):
        return _MADE(person.language, day=day, week=entry.period)
    return _SOURCE(person.language, n=entry.version, day=day, weeks=sorted({each.period for each in entry.sources}))


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[: _LONGEST_QUOTE - 1]}…"
