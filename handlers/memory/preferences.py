"""Proposing a preference after a submission, the author's answer to it, and the `memory` command."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from handlers.core import outbox, report_writes
from handlers.core.context import RequestContext
from handlers.core.messages import Notice, Reply, notice
from handlers.core.outbox import Topic
from handlers.drafts.requests import RECENT
from handlers.memory.views import entries_on_page, find_preference, forget_form, memory_message
from pipeline.domain.report import Body, Report
from pipeline.language.text import Refusal, Text
from pipeline.memory.corrections import Correction, reason_for, undo_correction
from pipeline.memory.learning import WINDOW, propose_preference
from pipeline.memory.preferences import Preference, PreferenceState
from pipeline.memory.recall import apply_memory
from storage.db import Store
from storage.jobs import Job, JobKind

_ANSWERED = Text(
    "That question is no longer open. Ask for “memory” to see what I remember.",
    "这个问题已经处理过了。发送“记忆”可以查看我记住的内容。",
)
_WHICH_PAGE = Text(
    "Ask for “memory”, or “memory 2” for older entries. Its Forget button undoes any of them.",
    "请发送“记忆”，或发送“记忆 2”查看更早的内容；点其中的“忘记”可以撤销。",
)
_FORGOTTEN = Text(
    "I forgot {n} {n:entry|entries}. Reports that you have submitted stay as they are.",
    "已忘记 {n} 条。已提交的周报保持不变。",
)
_NONE_TICKED = Text(
    "Nothing was forgotten. Ask for “memory” to see the list.", "没有忘记任何内容。发送“记忆”可查看列表。"
)


def decide(ctx: RequestContext, preference_id: str, answer: str) -> None:
    """Handle Yes or No on a proposed preference. An accepted one replaces older ones on the same subject."""
    memory = ctx.store.memories.of(ctx.person.id)
    asked, answers = find_preference(memory, preference_id), (PreferenceState.ACCEPTED, PreferenceState.DECLINED)
    if not asked or asked.state is not PreferenceState.PROPOSED or answer not in answers:
        raise Refusal(_ANSWERED)
    _settle(ctx, asked, PreferenceState(answer))
    outbox.show(ctx.store, ctx.person.id, Topic.PROPOSAL.about(asked.id), ctx.address)
    if answer == PreferenceState.ACCEPTED:
        for older in (each for each in memory.accepted if each.subject == asked.subject):
            _settle(ctx, older, PreferenceState.SUPERSEDED)
        _update_drafts(ctx, ())


def is_a_page(words: str) -> bool:
    return not words or (words.isdecimal() and len(words) < 6 and int(words) > 0)


def show(ctx: RequestContext, page: str) -> Notice:
    if not is_a_page(page):
        raise Refusal(_WHICH_PAGE)
    memory, template = ctx.store.memories.of(ctx.person.id), ctx.org.template_of(ctx.person.id)
    return Notice(memory_message(memory, int(page or 1), ctx.person, template))


def open_forgetting(ctx: RequestContext, page: str) -> Reply:
    entries = entries_on_page(ctx.store.memories.of(ctx.person.id), int(page) if page and is_a_page(page) else 1)
    return forget_form(entries, ctx.org.template_of(ctx.person.id), ctx.language) if entries else show(ctx, "")


def forget(ctx: RequestContext, values: Mapping[str, str]) -> Reply:
    memory = ctx.store.memories.of(ctx.person.id)
    preferences = [each for each in memory.accepted if values.get(f"forget_{each.id}")]
    corrections = [each for each in memory.corrections if values.get(f"forget_{each.id}")]
    if not (preferences or corrections):
        return notice(_NONE_TICKED(ctx.language))
    for preference in preferences:
        _settle(ctx, preference, PreferenceState.FORGOTTEN)
    for correction in corrections:
        ctx.store.memories.drop(correction)
    _update_drafts(ctx, corrections)
    return notice(_FORGOTTEN(ctx.language, n=len(preferences) + len(corrections)))


def _settle(ctx: RequestContext, preference: Preference, state: PreferenceState) -> None:
    ctx.store.memories.keep(ctx.person.id, replace(preference, state=state, at=ctx.now))
    outbox.mark_changed(ctx.store, Topic.PROPOSAL.about(preference.id))


def _update_drafts(ctx: RequestContext, forgotten: Sequence[Correction]) -> None:
    """Apply the changed memory to open drafts, and queue a refresh of those that were never submitted."""
    memory = ctx.store.memories.of(ctx.person.id)
    for report in ctx.store.reports.drafts(ctx.person.id, ctx.this_week.shifted(-WINDOW)):
        if report.body is not Body.WRITTEN:
            continue
        for correction in forgotten:
            report = undo_correction(report, correction)
        ctx.store.memories.note_places(report_writes.save(ctx.store, apply_memory(report, memory)))
        if not report.revision:
            ctx.store.enqueue(Job(JobKind.DRAFT, report.id, (ctx.now - RECENT).isoformat()))


def learn_from(store: Store, report: Report, now: datetime) -> None:
    """Propose a preference if the submitted report repeats an edit. Asking only now does not interrupt the writing."""
    if report.team or not any(item.rule_text and (item.held or reason_for(item)) for item in report.items):
        return
    memory, week = store.memories.of(report.person), report.period
    # If the author brought a removed line back and submitted it, the correction that removed it no longer applies.
    for correction in (each for each in memory.corrections if each.takes_out_of(week.id)):
        if correction.period <= week.id and any(i.held and correction.covers(i, report) for i in report.lines):
            store.memories.drop(correction)
    submitted = list(store.memories.submitted_reports([report.person], week.shifted(1 - WINDOW).id, week.id))
    if found := propose_preference(submitted, memory, now):
        store.memories.keep(report.person, found)
        for post in store.posts.of(Topic.REPORT.about(report.id), report.person):
            outbox.show(store, report.person, Topic.PROPOSAL.about(found.id), post.address)
