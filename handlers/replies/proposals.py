"""Has a model answer a free request, such as “make 2 shorter”, with new words that the author may accept."""

from dataclasses import replace

from handlers.core import outbox
from handlers.core.context import Services
from handlers.core.messages import Message
from handlers.drafts.polishing import glossary_for, trace_calls
from handlers.replies.actions import ReplyAction
from handlers.replies.editing import Proposal
from pipeline.authoring.replies.apply import find_line
from pipeline.domain.evidence import stable_id
from pipeline.domain.people import Account
from pipeline.language.text import Refusal, Text
from pipeline.writing.briefs import Briefing
from pipeline.writing.writer import NoCheckerError, Written
from storage.jobs import Job
from storage.stored_values import from_json, to_json

_PROPOSED = Text("For {ref}, how about: “{text}”", "第 {ref} 条这样写可以吗：“{text}”")
_APPLY = Text("Use this", "就这样改")
_NOTHING = Text(
    "I have no wording for {ref} that passed the fact check. Send your own, as in “{ref}: …”.",
    "没能为第 {ref} 条拟出通过核查的写法。请直接发送新的文字，例如“{ref}：……”。",
)


def propose(services: Services, job: Job) -> None:
    """Answer one request. The job's subject is the author, and its detail the key of what they asked."""
    with services.db.read() as store:
        stored, person = store.stash.get(job.subject, job.detail), store.people.get(job.subject)
        asked = from_json(Proposal, stored) if stored else None
        report = store.reports.get(asked.report) if asked else None
        glossary = glossary_for(services, store, job.subject)
    if not (asked and report and person and services.writer) or report.state.submitted:
        return
    written, text = Written(), ""
    try:
        line = find_line(report, asked.ref)
        briefing = Briefing(report, glossary, services.writer.model.config.send == "details")
        if brief := briefing.on_request(line, asked.request):
            written = services.writer.write(report.id, [brief])
            sentence = written.accepted.get(line.id)
            text = replace(line, author_text=None, model_text=sentence).text if sentence else ""
    except (Refusal, NoCheckerError):
        text = ""
    with services.db.write() as store:
        trace_calls(store, report.id, written.steps)
        message = Message.saying(_NOTHING(person.language, ref=asked.ref))
        if text:
            key = store.stash.put(person.id, to_json(replace(asked, text=text)), services.clock())
            accept = ReplyAction.APPLY_PROPOSAL.button(_APPLY, person.language, key, primary=True)
            message = Message.saying(_PROPOSED(person.language, ref=asked.ref, text=text), accept)
        outbox.send_notice(store, person.id, message, from_json(Account, asked.address), stable_id(job.detail, text))
