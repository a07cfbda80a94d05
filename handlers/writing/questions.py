"""Three short questions, for a week of which the sources show little: done, next, and in the way."""

import re
from collections.abc import Mapping
from dataclasses import replace

from handlers.core import report_writes
from handlers.core.access import access_draft
from handlers.core.context import RequestContext
from handlers.core.labels import build_form
from handlers.core.messages import Block, Buttons, Control, Form, FormErrors, Input, Reply, Section, plain
from handlers.writing.actions import WritingAction
from pipeline.authoring.edit import Change, apply_edits, fingerprint, typed_lines, work_field
from pipeline.authoring.field_names import key_for
from pipeline.authoring.own_lines import says_none, with_finished_lines, with_own_lines
from pipeline.domain.item import DONE, OPEN, Item, Kind
from pipeline.domain.report import Report
from pipeline.language.text import Language, Text

_DONE, _NEXT, _IN_THE_WAY = "done", "next", "in_the_way"
_MOST_PLANS = 20
_ENOUGH = 3
"""Pieces of work from which someone who writes no code gets a draft alone."""

_TITLE = Text("Three questions", "三个小问题")
_LITTLE_FOUND = Text("I found little of your week, so three questions", "这周能找到的记录不多，想问你三个问题")
_QUESTIONS = {
    _DONE: Text("What did you get done?", "这周完成了什么？"),
    _NEXT: Text("What is next?", "接下来做什么？"),
    _IN_THE_WAY: Text("Is anything in the way?", "有什么阻碍吗？"),
}
_HINTS = {
    _DONE: Text("One thing on each line.", "每行一件事。"),
    _NEXT: Text("What you did not tick stays in the plan.", "没有勾选的计划会保留。"),
    _IN_THE_WAY: Text("Write “no” if nothing is.", "没有就写“无”。"),
}
_OR_REPLY = Text("Or reply “done: …”, “next: …” and “in the way: …”.", "也可以直接回复“完成：……”“下周：……”“阻塞：……”。")
_ANSWER = Text("Answer the questions", "回答问题")
_FROM_THE_PLAN = Text("Start from last week's plan: tick what is done.", "先看上周的计划，勾选已完成的。")
_IS_DONE = Text("Done: {plan}", "已完成：{plan}")
_SAY_SOMETHING = Text("Answer at least one question.", "请至少回答一个问题。")


def needs_questions(report: Report, *, writes_code: bool) -> bool:
    """Return whether the draft is too thin to stand alone, and its author has not begun on it."""
    if report.team or report.revision or any(item.held and not item.is_unchanged_copy for item in report.items):
        return False
    work = [each for each in report.pieces if each.kind in (*DONE, Kind.ONGOING) and each.stage]
    return not work if writes_code else len(work) < _ENOUGH


def question_blocks(report: Report, language: Language) -> list[Block]:
    questions = tuple(plain(each(language)) for each in _QUESTIONS.values())
    button = WritingAction.QUESTIONS.button(_ANSWER, language, report.id, primary=True)
    return [Section(_LITTLE_FOUND(language), questions, (plain(_OR_REPLY(language)),)), Buttons((button,))]


def open_questions(ctx: RequestContext, report_id: str) -> Form:
    report, language = access_draft(ctx, report_id), ctx.language
    ticks = [
        Input(f"plan_{each.id}", _IS_DONE(language, plan=each.text), Control.CHECK) for each in _last_plans(report)
    ]
    boxes = [
        Input(name, question(language), Control.TEXT, hint=_HINTS[name if ticks or name != _NEXT else _DONE](language))
        for name, question in _QUESTIONS.items()
    ]
    intro = _FROM_THE_PLAN(language) if ticks else ""
    return build_form(_TITLE, WritingAction.QUESTIONS.on(report.id), [*ticks, *boxes], language, intro)


def save_answers(ctx: RequestContext, values: Mapping[str, str], report_id: str) -> Reply:
    before = access_draft(ctx, report_id)
    ticked = {found[1] for name, value in values.items() if value and (found := re.fullmatch(r"plan_(\w+)", name))}
    done = [each for each in _last_plans(before) if each.id in ticked]
    report = apply_edits(before, (Change(e.id, fingerprint(e.text), e.text, e.field, work_field(before)) for e in done))
    report = with_finished_lines(report, typed_lines(values.get(_DONE, "")))
    plans = [each for each in typed_lines(values.get(_NEXT, "")) if not says_none(each)]
    report, _ = with_own_lines(report, plans, key_for(Kind.PLAN, report.template))
    if says_none(in_the_way := values.get(_IN_THE_WAY, "")):
        report = replace(report, no_blockers=True)
    else:
        report, _ = with_own_lines(report, typed_lines(in_the_way), key_for(Kind.RISK, report.template))
    if not any(value.strip() for value in values.values()):
        return FormErrors({_DONE: _SAY_SOMETHING(ctx.language)})
    report_writes.save(ctx.store, report)
    return None


def _last_plans(report: Report) -> list[Item]:
    """Return the lines that an earlier report planned, and that are still open."""
    return [each for each in report.lines if each.since and report.template.kind_of(each) in OPEN][:_MOST_PLANS]
