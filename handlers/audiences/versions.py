"""Versions of an author's report for other readers, such as a director. Only the author receives them."""

from handlers.audiences.actions import AudienceAction
from handlers.core import outbox
from handlers.core.access import access_as_author
from handlers.core.context import RenderContext, RequestContext, Services
from handlers.core.labels import COPY
from handlers.core.messages import Block, Buttons, Message, Notice, Tone, Verbatim, notice
from handlers.core.outbox import Topic
from handlers.core.sections import report_message, sections, warning_blocks
from handlers.drafts.polishing import glossary_for, trace_calls
from pipeline.audiences.version import make_audience_version
from pipeline.domain.evidence import stable_id
from pipeline.domain.report import Report
from pipeline.language.text import Refusal, Text
from pipeline.output.originals import marked, originals
from pipeline.output.outline import field_text, outline
from storage.jobs import Job, JobKind

_FOR_WHOM = Text("Whom is it for? Only you get the version.", "写给谁看？生成的版本只会发给你。")
_MAKING = Text("Your version for “{reader}” will arrive in our DM.", "给“{reader}”看的版本会私信发给你。")
_GONE = Text("That version is no longer on offer. Choose another.", "这个版本已不可用，请重新选择。")
_READY = Text("Ready to paste", "可直接粘贴")

_STATUS = Text("Version for “{reader}”, only you see it", "给“{reader}”看的版本，仅你可见")


def choose_reader(ctx: RequestContext, report_id: str) -> Notice:
    report, cards = access_as_author(ctx, report_id), ctx.org.audiences.values()
    return notice(
        _FOR_WHOM(ctx.language),
        *(AudienceAction.VERSION.button(each.title, ctx.language, report.id, each.name) for each in cards),
    )


def ask_for_version(ctx: RequestContext, report_id: str, name: str) -> Notice:
    report, audience = access_as_author(ctx, report_id), ctx.org.audiences.get(name)
    if audience is None:
        raise Refusal(_GONE)
    ctx.store.posts.open(ctx.person.id, Topic.VERSION.about(report.id, name), ctx.address)
    ctx.store.enqueue(Job(JobKind.VERSION, report.id, name))
    return notice(_MAKING(ctx.language, reader=audience.title), passing=True)


def copy_version(ctx: RequestContext, report_id: str, name: str) -> None:
    version = ctx.store.versions.get(access_as_author(ctx, report_id).id, name)
    if version is None:
        raise Refusal(_GONE)
    text = version_text(version)
    message = Message(_READY(ctx.language), (Verbatim(text),))
    outbox.send_notice(ctx.store, ctx.person.id, message, ctx.address, once=stable_id(text, f"{ctx.now:%F %R}"))


def make_version(services: Services, job: Job) -> None:
    """Write the version that the job names, and send it to the author alone, who decides whom to give it to."""
    with services.db.read() as store:
        report = store.reports.get(job.subject)
        glossary = glossary_for(services, store, report.author) if report else {}
    audience = services.org.audiences.get(job.detail)
    if report is None or audience is None:
        return
    made = make_audience_version(report, audience, services.writer, glossary)
    with services.db.write() as store:
        store.versions.keep(report.id, audience.name, made.report)
        trace_calls(store, report.id, made.steps)
        subject = Topic.VERSION.about(report.id, audience.name)
        for post in store.posts.of(subject, report.author):
            outbox.repost(store, report.author, subject, post.address)


def render_version(view: RenderContext, report_id: str, name: str) -> Message | None:
    version, audience = view.store.versions.get(report_id, name), view.org.audiences.get(name)
    if not (version and audience and version.person == view.viewer):
        return None
    language = view.language
    outlines = (outline(version, field.key, language) for field in version.template.fields)
    shown = (*map(marked, outlines), *originals(version, language))
    fields = [section for each in shown for section in sections(version, each, language)]
    copy = AudienceAction.COPY_VERSION.button(COPY, language, report_id, audience.name, primary=True)
    blocks: list[Block] = [*warning_blocks(version, language, view.now), *fields, Buttons((copy,))]
    return report_message(version, _STATUS.fill(reader=audience.title), Tone.PLAIN, blocks, language)


def version_text(version: Report) -> str:
    """Return the text to paste. It omits the last field, which only tells the author what was left out."""
    language = version.language
    fields = (f"{field.label(language)}\n{field_text(version, field.key)}" for field in version.template.fields[:-1])
    return "\n\n".join([f"{version.author_name} · {version.period.label(language)}", *fields])
