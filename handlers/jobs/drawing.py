"""What a post shows, as of now and for its viewer alone."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from handlers import outbox
from handlers.access import Sight, access_earlier_revision, access_for_digest, access_report
from handlers.archive.rollups import draw_rollup
from handlers.history import last_reflection
from handlers.memory.views import proposal_message
from handlers.messages import Message
from handlers.outbox import Topic
from handlers.reader_preview import reader_preview
from handlers.team.accounts import proposals_for
from handlers.team.standing import standings
from handlers.views import digest, offers, queue
from handlers.views.draft import Setting, draft_message
from handlers.views.matches import matches_message
from handlers.views.submitted import Review, no_longer_open, submitted_message
from handlers.views.versions import version_message
from pipeline.authoring.review import Part
from pipeline.organisation import Organisation
from pipeline.period import Period
from pipeline.report import Report
from pipeline.text import Language, Refusal, Text
from storage.db import Store
from storage.posts import Post
from storage.tables import from_json

_DIGESTS: dict[str, Callable[[digest.Digest, Language], Message | None]] = {
    Topic.DIGEST: digest.summary,
    Topic.DETAILS: digest.details,
    Topic.NEWS: digest.news,
}


@dataclass(frozen=True)
class _Easel:
    store: Store
    org: Organisation
    viewer: str
    language: Language
    now: datetime


def draw(store: Store, org: Organisation, post: Post, now: datetime) -> Message | None:
    topic, _, identifier = post.subject.partition(":")
    if topic == Topic.NOTICE:
        overtaken = post.expires_at is not None and post.expires_at <= now
        return from_json(Message, post.message) if post.message and not overtaken else None
    person = store.people.get(post.viewer)
    easel = _Easel(store, org, post.viewer, person.language if person else org.language, now)
    if topic in _DIGESTS:
        gathered = _digest(easel, *identifier.split(":"))
        return _DIGESTS[topic](gathered, easel.language) if gathered else None
    if person is None:
        return None
    if topic == Topic.TYPED:
        return offers.typed_offer(store, person.id, identifier, person.language)
    if topic == Topic.LINK:
        return offers.link_request(store, identifier, person.language)
    if topic == Topic.PROPOSAL:
        asked = next((each for each in store.memories.of(person.id).preferences if each.id == identifier), None)
        return proposal_message(asked, org.template_of(person.id), person.language) if asked else None
    if topic == Topic.MATCHES:
        return matches_message(proposals_for(store, org, person.id), store.people.name, person.language)
    if topic == Topic.VERSION:
        return _version(easel, *identifier.split(":"))
    if topic == Topic.ROLLUP:
        return draw_rollup(store, org, person, identifier)
    if topic == Topic.QUEUE:
        return queue.queue_message(queue.waiting_for(store, org, person.id), person.language)
    try:
        sight = access_report(store, org, person.id, identifier)
    except Refusal:
        return no_longer_open(person.language) if post.shown_at else None
    return _report(easel, sight, whole=topic == Topic.WHOLE)


def _report(easel: _Easel, sight: Sight, *, whole: bool) -> Message | None:
    store, org, report = easel.store, easel.org, sight.report
    if sight.part is not Part.AUTHOR:
        earlier = None if whole else access_earlier_revision(store, org, easel.viewer, sight)
        return submitted_message(sight, Review(easel.language, store.people.name, earlier=earlier))
    if report.state.submitted:
        unreached = tuple((each, cause) for each in report.awaited if (cause := _why_unreached(store, report, each)))
        return submitted_message(sight, Review(easel.language, store.people.name, unreached))
    last = last_reflection(store, report.person, report.period) if report.reflection else None
    before = store.reports.unsent(report.person, report.period.shifted(-1))
    left_open = before if before and before.lines else None
    deadline = org.schedule_of(report.person).deadline_of(report.period)
    readers = reader_preview(store, org, report, easel.now)
    return draft_message(report, Setting(easel.language, easel.now, readers, last, deadline, left_open))


def _version(easel: _Easel, report_id: str, name: str) -> Message | None:
    version, audience = easel.store.versions.get(report_id, name), easel.org.audiences.get(name)
    if not (version and audience and version.person == easel.viewer):
        return None
    return version_message(report_id, audience, version, easel.language, easel.now)


def _why_unreached(store: Store, report: Report, reviewer: str) -> Text | None:
    posts = store.posts.of(Topic.REPORT.about(report.id), reviewer) or store.posts.of(
        Topic.QUEUE.about(reviewer), reviewer
    )
    return posts[0].failure if posts and all(each.due for each in posts) else None


def _digest(easel: _Easel, team_id: str, period_id: str) -> digest.Digest | None:
    team = easel.org.teams.get(team_id)
    if team is None or not (easel.viewer == outbox.channel_of(team.id) or team.is_led_by(easel.viewer)):
        return None
    period = Period.named(period_id, team.schedule.zone, team.schedule.week_start)
    members = standings(easel.store, easel.org, team, period, easel.now)
    handed_in = [each.outcome.report for each in members if each.outcome and each.outcome.handed_in_at]
    lead = easel.viewer if team.is_led_by(easel.viewer) else None
    sights = [sight for each in handed_in if (sight := access_for_digest(easel.store, team, lead, each))]
    return digest.Digest(team, period, members, sights, by_name=team.name_late or team.is_led_by(easel.viewer))
