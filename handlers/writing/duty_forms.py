"""The forms for the two things that only the author can write."""

from handlers.core.labels import CANCEL, DUTIES, SAVE
from handlers.core.messages import CHECKED, Control, Form, Input, plain
from handlers.core.sections import PAGE
from handlers.writing.actions import WritingAction
from pipeline.authoring.edit import fingerprint
from pipeline.authoring.gate import Duty
from pipeline.authoring.placeholder_check import PLAN_EXAMPLE
from pipeline.domain.item import Item
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text

NEW_BLOCKER, NEW_PLAN, OWNER, EXPECTED, NONE = "blocker", "plan", "owner", "expected", "none"

_QUESTION = Text("Your biggest takeaway, beyond the code?", "除了代码，这周你最大的收获是什么？")
_QUESTION_HINT = Text("A sentence or two in your own words.", "用自己的话写一两句就好。")
_PLAN_ONE = Text(
    "Give at least one blocker a plan: what you will do, with whom, by when.",
    "至少为一个阻塞写出应对计划：做什么、找谁、何时完成。",
)
_NONE_LISTED = Text(
    "No blocker is listed. Add one with a plan, or confirm that there is none.",
    "目前没有阻塞项。请添加一个并写出应对计划，或确认本周没有阻塞。",
)
_PLAN_FOR = Text("Plan for: {blocker}", "应对计划：{blocker}")
_FOR_EXAMPLE = Text("For example: {example}", "例如：{example}").fill(example=PLAN_EXAMPLE)
_LAST_PLAN = Text("Your last plan: {plan}", "上次的计划：{plan}")
_NO_BLOCKERS = Text("Nothing blocks me this week", "本周没有阻塞")
_BLOCKER, _ANOTHER = Text("What blocks you?", "遇到了什么阻塞？"), Text("Another blocker", "其他阻塞")
_YOUR_PLAN = Text("What will you do about it?", "你打算怎么应对？")
_OWNER, _EXPECTED = Text("Who can clear it?", "谁能解决？"), Text("Expected by", "预计解决日期")


def reflection_input(report: Report) -> str:
    """Like a line's box, it remembers what it showed."""
    return f"reflection_{fingerprint(report.reflection or '')}"


def plan_of(item: Item) -> str:
    return (item.blocker and item.blocker.plan) or ""


def plan_input(item: Item) -> str:
    return f"plan_{item.id}_{fingerprint(plan_of(item))}"


def reflection_form(report: Report, readers: Text, language: Language, typed_id: str = "", lead_in: str = "") -> Form:
    box = Input(
        reflection_input(report), _QUESTION(language), Control.TEXT, report.reflection or "", _QUESTION_HINT(language)
    )
    return _form(
        Duty.REFLECTION, WritingAction.REFLECT, report, [box], [lead_in, readers(language)], language, typed_id
    )


def plan_form(report: Report, language: Language, typed_id: str = "", lead_in: str = "") -> Form:
    # Those with a plan come first, so that a plan is always within reach however many blockers there are.
    blockers = sorted(report.blockers, key=lambda item: not plan_of(item))[: 2 * PAGE]
    inputs = [
        Input(
            plan_input(item),
            _PLAN_FOR(language, blocker=item.text),
            Control.TEXT,
            plan_of(item),
            _hint(item, language) or ("" if n else _FOR_EXAMPLE(language)),
        )
        for n, item in enumerate(blockers)
    ]
    if not blockers:
        inputs.append(Input(NONE, _NO_BLOCKERS(language), Control.CHECK, CHECKED if report.no_blockers else ""))
    inputs += [
        Input(NEW_BLOCKER, (_ANOTHER if blockers else _BLOCKER)(language), attached=not blockers),
        Input(
            NEW_PLAN, _YOUR_PLAN(language), Control.TEXT, hint="" if blockers else _FOR_EXAMPLE(language), attached=True
        ),
        Input(OWNER, _OWNER(language), attached=True),
        Input(EXPECTED, _EXPECTED(language), Control.DAY, attached=True),
    ]
    intro = [lead_in, (_PLAN_ONE if blockers else _NONE_LISTED)(language)]
    return _form(Duty.BLOCKER_PLAN, WritingAction.PLAN, report, inputs, intro, language, typed_id)


def _hint(item: Item, language: Language) -> str:
    return _LAST_PLAN(language, plan=item.blocker.last_plan) if item.blocker and item.blocker.last_plan else ""


def _form(
    duty: Duty,
    act: WritingAction,
    report: Report,
    inputs: list[Input],
    intro: list[str],
    language: Language,
    typed_id: str,
) -> Form:
    lines = tuple(plain(line) for line in intro if line)
    action = act.on(report.id, typed_id)
    return Form(DUTIES[duty](language), action, tuple(inputs), SAVE(language), CANCEL(language), language, lines)
