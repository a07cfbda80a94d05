"""The model's stored output: its sentences, so that none is asked for twice, and versions for other readers."""

import sqlalchemy as sa

from pipeline.domain.report import Report
from storage.engines import Repository, upsert
from storage.stored_values import from_json, to_json
from storage.tables import verdicts, versions


class Verdicts(Repository):
    """One person's cached sentences, and the marks for lines whose sentences were refused."""

    def __init__(self, connection: sa.Connection, person: str) -> None:
        super().__init__(connection)
        self._person = person

    def get(self, fingerprint: str, /) -> str | None:
        theirs = verdicts.c.person == self._person, verdicts.c.fingerprint == fingerprint
        text: str | None = self._db.scalar(sa.select(verdicts.c.text).where(*theirs))
        return text

    def put(self, fingerprint: str, verdict: str, /) -> None:
        upsert(self._db, verdicts, person=self._person, fingerprint=fingerprint, text=verdict)


class Versions(Repository):
    def keep(self, report_id: str, audience: str, version: Report) -> None:
        upsert(self._db, versions, report=report_id, audience=audience, body=to_json(version))

    def get(self, report_id: str, audience: str) -> Report | None:
        body = self._db.scalar(
            sa.select(versions.c.body).where(versions.c.report == report_id, versions.c.audience == audience)
        )
        return from_json(Report, body) if body else None
