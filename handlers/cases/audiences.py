"""An author's report, cut for another reader."""

from handlers import outbox
from handlers.access import access_as_author
from handlers.actions import Act
from handlers.messages import Message, Notice, Reply, Verbatim, notice
from handlers.outbox import Topic
from handlers.views.versions import version_text
from handlers.workspace import Turn
from pipeline.evidence import stable_id
from pipeline.text import Refusal, Text
from storage.jobs import Job, Task

_FOR_WHOM = Text("Whom is it for? Only you get the version.", "写给谁看？生成的版本只会发给你。")
_MAKING = Text("Your version for “{reader}” will arrive in our DM.", "给“{reader}”看的版本会私信发给你。")
_GONE = Text("That version is no longer on offer. Choose another.", "这个版本已不可用，请重新选择。")
_READY = Text("Ready to paste", "可直接粘贴")


def choose_reader(turn: Turn, report_id: str) -> Notice:
    report, cards = access_as_author(turn, report_id), turn.org.audiences.values()
    return notice(
        _FOR_WHOM(turn.language),
        *(Act.VERSION.button(each.title, turn.language, report.id, each.name) for each in cards),
    )


def ask_for_version(turn: Turn, report_id: str, name: str) -> Notice:
    report, audience = access_as_author(turn, report_id), turn.org.audiences.get(name)
    if audience is None:
        raise Refusal(_GONE)
    turn.store.posts.open(turn.person.id, Topic.VERSION.about(report.id, name), turn.address)
    turn.store.enqueue(Job(Task.VERSION, report.id, name))
    return notice(_MAKING(turn.language, reader=audience.title), passing=True)


def copy_version(turn: Turn, report_id: str, name: str) -> Reply:
    version = turn.store.versions.get(access_as_author(turn, report_id).id, name)
    if version is None:
        raise Refusal(_GONE)
    text = version_text(version)
    message = Message(_READY(turn.language), (Verbatim(text),))
    outbox.tell(turn.store, turn.person.id, message, turn.address, once=stable_id(text, f"{turn.now:%F %R}"))
    return None
