"""Keeps the remarks found in each document, so that one which nobody has edited is not opened again that day.

The documents themselves are not kept. Remarks depend on the span, so each span has its own.
"""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime, timedelta

from pydantic import BaseModel, ValidationError

from pipeline.domain.evidence import Evidence, stable_id
from pipeline.domain.masking import mask_evidence
from pipeline.domain.period import Span
from pipeline.sources.base import Source, SourceContext
from pipeline.sources.store import Partition, Record

_FORMAT = "1"
"""A part of the store's key. Raise it when what is kept changes."""
_PARTITION = "remarks"
_SETTLED_AFTER = timedelta(minutes=15)
"""A document that was edited more recently is opened every time, since its text and its time of editing may lag."""


class Remarks(BaseModel):
    evidence: tuple[Evidence, ...]
    mentioned: tuple[str, ...]
    """The ids of the accounts that the document mentions."""


class KeptRemarks:
    """The kept remarks of one source during one read. A `version` names a document as of one edit."""

    def __init__(self, source: Source, span: Span, now: datetime, context: SourceContext) -> None:
        self._now, self._context = now, context
        self._key = stable_id("remarks", _FORMAT, source.model_dump_json())
        self._reading = stable_id(span.start.isoformat(), span.end.isoformat(), context.zone, *sorted(context.names))
        self._loaded = context.store.load(self._key).get(_PARTITION, Partition())
        self._records = dict(self._loaded.records)

    def get(self, version: str) -> Remarks | None:
        if record := self._records.get(self._record_key(version)):
            with suppress(ValidationError):
                kept = Remarks.model_validate_json(record.data)
                kept.evidence = tuple(replace(each, fetched_at=self._now) for each in kept.evidence)
                return kept
        return None

    def put(self, version: str, edited: datetime, evidence: Iterable[Evidence], mentioned: Iterable[str]) -> None:
        if self._now - edited >= _SETTLED_AFTER:
            masked = tuple(mask_evidence(each, self._context.secrets) for each in evidence)
            data = Remarks(evidence=masked, mentioned=tuple(sorted(mentioned))).model_dump_json(exclude_defaults=True)
            self._records[self._record_key(version)] = Record(data, self._now)

    def save(self, versions: Collection[str]) -> None:
        """Store the remarks of these versions, and drop those of documents that were since edited or are gone."""
        current = set(map(self._todays, versions))
        records = {key: each for key, each in self._records.items() if key.partition("/")[0] in current}
        if records != self._loaded.records:
            self._context.store.save(self._key, {_PARTITION: replace(self._loaded, records=records)}, self._now)

    def _todays(self, version: str) -> str:
        # What a document only refers to, such as a person's name, changes without an edit.
        return stable_id(version, self._now.date().isoformat())

    def _record_key(self, version: str) -> str:
        return f"{self._todays(version)}/{self._reading}"
