"""Finds the lines that mean what a question does, by their embeddings, and fuses them with those found by its words."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from math import hypot
from operator import mul
from time import monotonic
from typing import TYPE_CHECKING

from handlers.core.access import access_shared
from handlers.core.context import Services
from handlers.history.finding import MOST_LINES, Findings, Found, authors_for, may_answer
from pipeline.asking.question import Question
from pipeline.clients.errors import ModelError
from pipeline.domain.evidence import stable_id
from storage.search import askable

if TYPE_CHECKING:
    from pipeline.clients.model import Model

log = logging.getLogger(__name__)

MOST_REPORTS = 2000
"""Only the newest so many of those that a question is about are compared with it."""
_TEXTS_AT_ONCE, _LONGEST_TEXT, _MOST_TRIED = 64, 500, 60
_RANK_OFFSET = 60
"""The usual constant of reciprocal rank fusion."""


def with_lines_by_meaning(
    services: Services, model: "Model", asker: str, text: str, question: Question, by_words: Findings
) -> Findings:
    """Return both kinds of finding, fused by rank. If the embeddings fail, those by words stand alone."""
    try:
        by_meaning = _nearest(services, model, asker, text, question)
    except ModelError as error:
        log.warning("A question was answered without embeddings: %s", error)
        return by_words
    ranks: Counter[str] = Counter()
    for lines in (by_words.lines, by_meaning):
        ranks.update({each.key: 10**6 // (_RANK_OFFSET + place) for place, each in enumerate(lines)})
    found = {each.key: each for each in (*by_meaning, *by_words.lines)}
    return Findings([found[key] for key, _ in ranks.most_common(MOST_LINES)], by_words.has_more)


def _nearest(services: Services, model: "Model", asker: str, text: str, question: Question) -> list[Found]:
    config, endpoint, deadline = (
        model.config.embeddings,
        model.config.embedder,
        monotonic() + model.config.max_seconds / 2,
    )
    assert config
    assert endpoint
    (wanted,) = model.embed(endpoint, [text], seconds=model.config.max_seconds / 2)
    name = f"{endpoint.name} {len(wanted)}"
    with services.db.read() as store:
        shared = store.vectors.newest(authors_for(store, services.org, asker, question), question.weeks, MOST_REPORTS)
        known = store.vectors.of(shared, name)
    _embed(services, model, name, {each: n for each, n in shared.items() if each not in known}, deadline)
    with services.db.read() as store:
        size = hypot(*wanted) or 1
        similarities = [
            (sum(map(mul, wanted, vector)) / size / (hypot(*vector) or 1), report, line)
            for report, lines in store.vectors.of(shared, name).items()
            for line, vector in lines.items()
        ]
        found: dict[str, Found] = {}
        for similarity, report_id, line in sorted(similarities, reverse=True)[:_MOST_TRIED]:
            visible = (
                access_shared(store, services.org, asker, report_id) if similarity >= config.min_similarity else None
            )
            # A line is found again by its words, so one that is hidden from the asker is not.
            for item, entry, _ in askable(visible.report) if visible else ():
                if visible and stable_id(entry.text) == line and may_answer(item, visible.report, question, shared):
                    found.setdefault(line, Found(visible.report, item, entry, similarity))
            if len(found) >= MOST_LINES:
                break
    return [*found.values()]


def _embed(services: Services, model: "Model", name: str, revisions: Mapping[str, int], deadline: float) -> None:
    """Store the vectors of these reports, the newest first, until the time is up. The next question goes on."""
    waiting = [*revisions.items()]
    while waiting and monotonic() < deadline:
        batch: dict[tuple[str, int], Sequence[str]] = {}
        with services.db.read() as store:
            while waiting and sum(map(len, batch.values())) < _TEXTS_AT_ONCE:
                frozen = store.reports.revision(*(revision := waiting.pop(0)))
                batch[revision] = [entry.text for _, entry, _ in askable(frozen[0])] if frozen else []
        texts, made = [*dict.fromkeys(text for each in batch.values() for text in each)], []
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            assert model.config.embedder
            some = [text[:_LONGEST_TEXT] for text in texts[start : start + _TEXTS_AT_ONCE]]
            made += model.embed(model.config.embedder, some, seconds=model.config.max_seconds / 2)
        vectors = dict(zip(texts, made, strict=True))
        with services.db.write() as store:
            for (report_id, number), its_texts in batch.items():
                # The report may have been withdrawn or erased while the endpoint worked.
                if (live := store.reports.get(report_id)) and live.shared == number:
                    store.vectors.keep(report_id, name, {stable_id(text): vectors[text] for text in its_texts})
