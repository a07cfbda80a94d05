"""The message that offers to keep text typed into the DM, and then says what it was saved as."""

from handlers.core.context import RenderContext
from handlers.core.messages import Message
from handlers.writing.actions import WritingAction
from pipeline.authoring.gate import Duty
from pipeline.language.text import Text
from storage.notes import AS_NOTE

_QUOTED = 200
"""Characters of a typed message that are repeated, to say which one is meant; the message stands just above."""

_KEEP = Text("Shall I keep this for your report? “{text}”", "要把这段话放进周报吗？“{text}”")
_AS = {
    WritingAction.TYPED_AS_REFLECTION: Text("Save as reflection", "存为本周思考"),
    WritingAction.TYPED_AS_PLAN: Text("Save as blocker plan", "存为阻塞应对"),
    WritingAction.TYPED_AS_NOTE: Text("Save as note", "存为记录"),
}
_SAVED = {
    Duty.REFLECTION: Text("Saved as your reflection: “{text}”", "已存为本周思考：“{text}”"),
    Duty.BLOCKER_PLAN: Text("Saved as a blocker plan: “{text}”", "已存为阻塞应对：“{text}”"),
    AS_NOTE: Text("Saved as a note: “{text}”", "已存为记录：“{text}”"),
}


def render_offer(view: RenderContext, typed_id: str) -> Message | None:
    kept, language = view.store.notes.get(view.viewer, typed_id), view.language
    if kept is None:
        return None
    text = kept.note.text if len(kept.note.text) <= _QUOTED else kept.note.text[:_QUOTED] + "…"
    if kept.saved_as:
        return Message.saying(_SAVED[kept.saved_as](language, text=text))
    return Message.saying(
        _KEEP(language, text=text), *(act.button(label, language, typed_id) for act, label in _AS.items())
    )
