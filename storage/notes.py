"""Text that people give the bot: their notes, and messages that they have not said what to do with yet."""

from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from pipeline.domain.period import Span
from pipeline.drafting.notes import Note
from storage.engines import Repository
from storage.tables import notes

AS_NOTE, AS_REPLY = "note", "reply"

_DURING = (
    notes.select()
    .where(notes.c.person == sa.bindparam("person"), notes.c.saved_as == AS_NOTE)
    .where(notes.c.written_at >= sa.bindparam("start"), notes.c.written_at < sa.bindparam("end"))
    .order_by(notes.c.written_at)
)


@dataclass(frozen=True)
class StoredText:
    """A note or a typed message, and what it was saved as, if anything."""

    note: Note
    saved_as: str | None


class Notes(Repository):
    def keep(self, person: str, note: Note, saved_as: str | None) -> None:
        row = {"id": note.id, "person": person, "text": note.text, "written_at": note.written_at, "saved_as": saved_as}
        self._db.execute(notes.insert().values(row))

    def get(self, person: str, note_id: str) -> StoredText | None:
        row = self._db.execute(notes.select().where(notes.c.person == person, notes.c.id == note_id)).first()
        return StoredText(Note(row.id, row.text, row.written_at), row.saved_as) if row else None

    def reword_unsaved(self, person: str, before: str, after: str) -> list[str]:
        """Change the messages with this text that have not been put to any use, and return their ids."""
        same = notes.update().where(notes.c.person == person, notes.c.text == before, notes.c.saved_as.is_(None))
        return list(self._db.scalars(same.values(text=after).returning(notes.c.id)))

    def has_saved(self, person: str, text: str) -> bool:
        saved = sa.exists().where(notes.c.person == person, notes.c.text == text, notes.c.saved_as.is_not(None))
        return bool(self._db.scalar(sa.select(saved)))

    def save_as(self, person: str, note_id: str, use: str, at: datetime) -> bool:
        """Record what a typed message was used for, or return False if it has been saved already."""
        unsaved = notes.update().where(notes.c.person == person, notes.c.id == note_id, notes.c.saved_as.is_(None))
        return bool(self._db.execute(unsaved.values(saved_as=use, written_at=at)).rowcount)

    def delete(self, person: str, note_id: str) -> None:
        self._db.execute(notes.delete().where(notes.c.person == person, notes.c.id == note_id))

    def during(self, person: str, span: Span) -> tuple[Note, ...]:
        rows = self._db.execute(_DURING, {"person": person, "start": span.start, "end": span.end})
        return tuple(Note(row.id, row.text, row.written_at) for row in rows)
