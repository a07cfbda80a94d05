"""Small messages that ask for one decision, and then show what was decided."""

from handlers.actions import Act
from handlers.messages import Message
from handlers.views.words import APPROVE
from pipeline.authoring.gate import Duty
from pipeline.text import Language, Text
from storage.db import Store
from storage.notes import AS_NOTE

_QUOTED = 200
"""Characters of a typed message that are repeated, to say which one is meant; the message stands just above."""

_KEEP = Text("Shall I keep this for your report? “{text}”", "要把这段话放进周报吗？“{text}”")
_AS = {
    Act.TYPED_AS_REFLECTION: Text("Save as reflection", "存为本周思考"),
    Act.TYPED_AS_PLAN: Text("Save as blocker plan", "存为阻塞应对"),
    Act.TYPED_AS_NOTE: Text("Save as note", "存为记录"),
}
_SAVED = {
    Duty.REFLECTION: Text("Saved as your reflection: “{text}”", "已存为本周思考：“{text}”"),
    Duty.BLOCKER_PLAN: Text("Saved as a blocker plan: “{text}”", "已存为阻塞应对：“{text}”"),
    AS_NOTE: Text("Saved as a note: “{text}”", "已存为记录：“{text}”"),
}
_ASKS = Text(
    "{who} says that {name} ({service}) is theirs. If you approve, its work counts in their reports.",
    "{who} 申请关联 {name}（{service}）。批准后，该账号的工作会计入对方的周报。",
)
_DECLINE = Text("Decline", "拒绝")
_DECIDED = {
    True: Text("{by} confirmed that {name} belongs to {who}.", "{by} 已确认 {name} 属于 {who}。"),
    False: Text("{by} declined to link {name} to {who}.", "{by} 已拒绝把 {name} 关联到 {who}。"),
}


def typed_offer(store: Store, person: str, typed_id: str, language: Language) -> Message | None:
    kept = store.notes.get(person, typed_id)
    if kept is None:
        return None
    text = kept.note.text if len(kept.note.text) <= _QUOTED else kept.note.text[:_QUOTED] + "…"
    if kept.saved_as:
        return Message.saying(_SAVED[kept.saved_as](language, text=text))
    return Message.saying(
        _KEEP(language, text=text), *(act.button(label, language, typed_id) for act, label in _AS.items())
    )


def link_request(store: Store, request_id: str, language: Language) -> Message | None:
    request = store.links.get(request_id)
    if request is None:
        return None
    facts = {"who": store.people.name(request.person), "name": request.account.name, "service": request.account.service}
    if request.approved is not None:
        return Message.saying(
            _DECIDED[request.approved](language, by=store.people.name(request.decided_by or ""), **facts)
        )
    return Message.saying(
        _ASKS(language, **facts),
        Act.DECIDE_LINK.button(APPROVE, language, request.id, "yes", primary=True),
        Act.DECIDE_LINK.button(_DECLINE, language, request.id, "no"),
    )
