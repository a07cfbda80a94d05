"""The author's answer to a proposed preference, and `memory`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from handlers import changes, outbox
from handlers.cases.drafting import RECENT
from handlers.memory.views import forget_form, listed, memory_message
from handlers.messages import Notice, Reply, notice
from handlers.outbox import Topic
from handlers.workspace import Turn
from pipeline.memory.corrections import Correction, undone
from pipeline.memory.learning import WINDOW
from pipeline.memory.preferences import Preference, Standing
from pipeline.memory.recall import applied
from pipeline.report import Body
from pipeline.text import Refusal, Text
from storage.jobs import Job, Task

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


def decide(turn: Turn, preference_id: str, answer: str) -> Reply:
    memory = turn.store.memories.of(turn.person.id)
    asked = next((each for each in memory.preferences if each.id == preference_id), None)
    if not asked or asked.standing is not Standing.PROPOSED or answer not in (Standing.ACCEPTED, Standing.DECLINED):
        raise Refusal(_ANSWERED)
    _settle(turn, asked, Standing(answer))
    outbox.show(turn.store, turn.person.id, Topic.PROPOSAL.about(asked.id), turn.address)
    if answer == Standing.ACCEPTED:
        for older in (each for each in memory.accepted if each.subject == asked.subject):
            _settle(turn, older, Standing.SUPERSEDED)
        _update_drafts(turn, ())
    return None


def is_a_page(words: str) -> bool:
    return not words or (words.isdecimal() and len(words) < 6 and int(words) > 0)


def show(turn: Turn, page: str) -> Notice:
    if not is_a_page(page):
        raise Refusal(_WHICH_PAGE)
    memory, template = turn.store.memories.of(turn.person.id), turn.org.template_of(turn.person.id)
    return Notice(memory_message(memory, int(page or 1), turn.person, template))


def open_forgetting(turn: Turn, page: str) -> Reply:
    entries = listed(turn.store.memories.of(turn.person.id), int(page) if page and is_a_page(page) else 1)
    return forget_form(entries, turn.org.template_of(turn.person.id), turn.language) if entries else show(turn, "")


def forget(turn: Turn, values: Mapping[str, str]) -> Reply:
    memory = turn.store.memories.of(turn.person.id)
    preferences = [each for each in memory.accepted if values.get(f"forget_{each.id}")]
    corrections = [each for each in memory.corrections if values.get(f"forget_{each.id}")]
    if not (preferences or corrections):
        return notice(_NONE_TICKED(turn.language))
    for preference in preferences:
        _settle(turn, preference, Standing.FORGOTTEN)
    for correction in corrections:
        turn.store.memories.drop(correction)
    _update_drafts(turn, corrections)
    return notice(_FORGOTTEN(turn.language, n=len(preferences) + len(corrections)))


def _settle(turn: Turn, preference: Preference, standing: Standing) -> None:
    turn.store.memories.keep(turn.person.id, replace(preference, standing=standing, at=turn.now))
    outbox.changed(turn.store, Topic.PROPOSAL.about(preference.id))


def _update_drafts(turn: Turn, forgotten: Sequence[Correction]) -> None:
    """Whole lines change now, and the rest with a refresh. A report that has been submitted gets none unasked."""
    memory = turn.store.memories.of(turn.person.id)
    for report in turn.store.reports.drafts(turn.person.id, turn.this_week.shifted(-WINDOW)):
        if report.body is not Body.WRITTEN:
            continue
        for correction in forgotten:
            report = undone(report, correction)
        turn.store.memories.note_places(changes.save(turn.store, applied(report, memory)))
        if not report.revision:
            turn.store.enqueue(Job(Task.DRAFT, report.id, (turn.now - RECENT).isoformat()))
