"""Answers a question: with the lines found or, with a model, with checked sentences about the best of them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import TYPE_CHECKING

from handlers.core.context import Services
from handlers.history.finding import Findings, find_lines
from pipeline.asking.question import Question, read_question
from pipeline.domain.people import Person
from pipeline.language.text import shorten
from pipeline.organisation import Organisation

if TYPE_CHECKING:
    from pipeline.writing.writer import Writer

_MOST_STEPS, _MOST_SENTENCES, _LONGEST_LINE = 3, 5, 400


@dataclass(frozen=True)
class Answer:
    question: Question
    findings: Findings
    is_written: bool = False
    """A model has reworded some of the lines."""


def understood(org: Organisation, asker: Person, text: str, now: datetime) -> Question:
    week = org.week_of(asker, now)
    return read_question(text, org, asker.id, week.local(now).date(), week)


def answer(services: Services, asker: Person, text: str) -> Answer:
    """Return the answer, or raise Refusal. It may call a model, so no transaction may be open."""
    question = understood(services.org, asker, text, services.clock())

    def find(asked: Question) -> Findings:
        with services.db.read() as store:
            return find_lines(store, services.org, asker.id, asked)

    plain = Answer(question, find(question))
    if services.writer and services.writer.model.config.embeddings and question.terms:
        from handlers.history.by_meaning import with_lines_by_meaning

        fused = with_lines_by_meaning(services, services.writer.model, asker.id, text, question, plain.findings)
        plain = Answer(question, fused)
    # With no words to search for, the list is the answer, and a model could only leave some of it out.
    return _with_a_model(services.writer, text, plain, find) if services.writer and question.terms else plain


def _with_a_model(writer: "Writer", text: str, plain: Answer, find: Callable[[Question], Findings]) -> Answer:
    """Let the model search on, choose and reword. It sees only what `find` returns, and any fault leaves the list."""
    from pipeline.writing import prompts
    from pipeline.writing.briefs import for_a_question
    from pipeline.writing.calls import Calls
    from pipeline.writing.instructions import gives_orders
    from pipeline.writing.writer import NoCheckerError

    try:
        writer.checker()
    except NoCheckerError:
        return plain
    calls, searches = Calls(writer.model, "a question"), [text]
    lines, chosen = {each.key: each for each in plain.findings.lines}, None
    for step in range(1, _MOST_STEPS + 1):
        shown = [each for each in lines.values() if not gives_orders(each.entry.text)]
        prompt = prompts.for_searcher(text, searches, [shorten(each.entry.text, _LONGEST_LINE) for each in shown])
        if not (reply := calls.ask(writer.model.config.writers[0], prompt, "search").get(0)):
            break
        numbers = dict.fromkeys(map(int, re.findall(r"\b\d{1,3}\b", reply["relevant"])))
        chosen = [shown[n - 1] for n in numbers if 0 < n <= len(shown)][:_MOST_SENTENCES]
        again = plain.question.searching_for(reply["search"])
        if step == _MOST_STEPS or not again.terms or reply["search"] in searches:
            break
        searches.append(reply["search"])
        lines |= {each.key: each for each in find(again).lines}
    if not chosen:
        return plain if chosen is None else replace(plain, findings=Findings([]))
    briefs = [for_a_question(e.key, e.entry.text, e.report.template.kind_of(e.item), text) for e in chosen]
    sentences = writer.write("a question", briefs, "answer").accepted
    written = [replace(e, entry=replace(e.entry, text=sentences.get(e.key) or e.entry.text)) for e in chosen]
    return Answer(plain.question, Findings(written), is_written=any(sentences.values()))
