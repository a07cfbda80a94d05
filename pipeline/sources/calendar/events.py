"""Which events are leave or a meeting that someone ran, whatever calendar they come from."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from pipeline.domain.anchor import AnchorKind
from pipeline.domain.evidence import Actor, Evidence, EvidenceKind, Role, Visibility, stable_id
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.language.text import fold, printable
from pipeline.sources.base import Reading, Source, SourceContext
from pipeline.sources.shared.remarks.labels import is_personal_meeting
from pipeline.sources.shared.remarks.names import Name, Roster, mask_names
from pipeline.sources.shared.remarks.stance import OTHER

AHEAD = timedelta(days=14)
"""Leave is read this far past the week, for next week's plan and for deadlines that fall in it."""
_DAY = timedelta(days=1)
_WORKING_DAY = (time(10), time(17))
"""Leave with times counts for a day if it covers these hours."""

_KIND_OF_LEAVE = (
    "(?:annual|sick|parental|maternity|paternity|personal|paid|unpaid|bereavement|compassionate|medical|family|study"
    "|shared|flexible|summer|winter)"
)
_AWAY = (
    rf"(?:\b(?:(?:{_KIND_OF_LEAVE} ){{0,2}}(?:leave|vacation|holidays?|(?:days?|time)[- ]off)|ooo|ooto|oof|pto|a/l"
    r"|out[- ]of[- ](?:the )?office|(?:personal|sick|comp|vacation|wellness) days?|(?:day|time off) in lieu|sabbatical"
    r"|jury duty|(?:out |off )?sick|off|out|away)\b"
    r"(?!-(?-i:[a-z]))"
    r"|(?:请|休)?(?:带薪)?(?:陪产|育儿|探亲|护理|年休|调休|[年病事婚产丧])假|[请休]假|[调补倒]休)"
)
# All that a title of leave may hold besides a name: "Ann OOO", "Vacation in Spain", "年假（3天）".
_LEAVE = (
    rf"(?i)[^\w{OTHER}]*(?:{OTHER}(?:'s|\W|and|和)*+)?(?:(?:is|are|on|my|全天) ?)*{_AWAY}"
    rf"(?P<rest>(?: (?:in|to|until|till|back|for|from)\b| ?[\d{OTHER}]|\s*[^\w\s]|中|[一两二三四五]天).*)?\s*"
)
_PART_OF_A_DAY = (
    r"(?i)(?:half|1[/⁄]2|½|partial)[- ]?(?:a )?day|\b(?:mornings?|afternoons?|early)\b|(?<![a-z])[ap]m\b|\d:\d\d"
    r"|(?<![\d.])(?:0\.5|[0-7](?:\.\d+)? ?(?:h|hrs?|hours?)\b)|半天|[上下]午|(?<!\d\d)(?<!8)小时"
)
_NOT_AWAY = r"(?i)\?|tentative|待定|wfh|remote"
_CANCELLED = r"(?i)\W*(?:cancell?ed|declined|已取消|取消)\s*[:\]】)]"
_SOCIAL = (
    r"(?i)\b(?:lunch|dinner|coffee|drinks|birthday|party|happy hour|focus time|gym)\b|午餐|午饭|聚餐|团建|生日|下午茶"
)


Guest = Literal["person", "group"]
"""Someone other than the organiser who is invited and has not declined."""


@dataclass(frozen=True)
class Event:
    """One occurrence that is neither private nor cancelled. It has dates if it lasts all day, and times otherwise."""

    id: str
    series: str
    title: str
    start: date
    end: date
    url: str | None = None
    organiser: Actor | None = None
    guests: tuple[Guest, ...] = ()
    out_of_office: bool = False

    @property
    def is_personal(self) -> bool:
        """Return whether the meeting is about a person. A meeting of two is, whatever its title."""
        return is_personal_meeting(self.title) or self.guests == ("person",)


class CalendarEventSource(Source):
    """A source that reads calendar events. A subclass fetches them, and this class makes them evidence."""

    gives_leave = True

    owner: str | None = None

    def window(self, span: Span) -> Span:
        """Return the times to fetch events for: the span and the leave ahead, with a day spare at each end."""
        return Span(span.start - _DAY, span.end + AHEAD + _DAY)

    def reading(self, events: Iterable[Event], span: Span, now: datetime, context: SourceContext) -> Reading:
        """Return the leave and the finished meetings among the events."""
        roster, zone = Roster(context.names), ZoneInfo(context.zone)
        account = Account.email if "@" in (self.owner or "") else Account.called
        owner = Actor(Role.AUTHOR, self.owner, (account(self.owner),)) if self.owner else None
        # A title can name anyone on the roster, so all of them count as known to the calendar.
        known = set(roster.accounts).union(owner.accounts if owner else ())
        evidence = {}
        for event in events:
            known.update(event.organiser.accounts if event.organiser else ())
            for kind, people, start, end in _classify(replace(event, organiser=event.organiser or owner), roster, zone):
                is_leave, id_ = kind == EvidenceKind.LEAVE, stable_id("calendar", event.id)
                if (start < span.end + AHEAD and end > span.start) if is_leave else (start in span and end <= now):
                    evidence[id_] = Evidence(
                        id=id_,
                        source=self.name,
                        kind=kind,
                        ref=event.id,
                        title=printable(event.title),
                        label=f"{start.astimezone(zone):%Y-%m-%d}",
                        url=event.url,
                        occurred_at=start,
                        finished_at=end,
                        fetched_at=now,
                        actors=people,
                        anchors=() if is_leave else (AnchorKind.MEETING.of(event.series),),
                        visibility=Visibility.PRIVATE if is_leave or event.is_personal else Visibility.TEAM,
                    )
        return Reading(tuple(evidence.values()), frozenset(known))


def _classify(
    event: Event, roster: Roster, zone: ZoneInfo
) -> Iterator[tuple[EvidenceKind, tuple[Actor, ...], datetime, datetime]]:
    """Yield the kind, people, start and end of the event if it is whole days of leave or a work meeting."""
    if not event.title or re.match(_CANCELLED, fold(event.title)):
        return
    away = _who_is_away(event, roster)
    if away is not None:
        first, after = _whole_days(event)
        # Times that run over several days say which are whole. Otherwise the title may know better than the event.
        has_exact_times = isinstance(event.start, datetime) and event.end - event.start > _DAY
        is_partial = not has_exact_times and re.search(_PART_OF_A_DAY, fold(event.title))
        if away and first < after and not is_partial and not re.search(_NOT_AWAY, fold(event.title)):
            yield EvidenceKind.LEAVE, away, datetime.combine(first, time(), zone), datetime.combine(after, time(), zone)
        return
    host = event.organiser if event.guests and not re.search(_SOCIAL, event.title) else None
    if host and isinstance(event.start, datetime) and isinstance(event.end, datetime):
        yield EvidenceKind.MEETING, (host,), event.start, event.end


def _who_is_away(event: Event, roster: Roster) -> tuple[Actor, ...] | None:
    """Return who is on leave, or None if the event is not leave. It is empty if the person is not known."""
    names = _names_in(event, roster)
    said = re.fullmatch(_LEAVE, fold(mask_names(event.title, names, None)))
    if said and names:
        # In "OOO, ask Bo" and "Ann OOO (cover: Bo)", Bo is at work.
        rest = said["rest"] or ""
        leading = [name for name in names if name.start < len(event.title) - len(rest)]
        named = leading or (names if not re.search(r"[^\W\d]", rest.replace("and", "")) else [])
        if named:
            return tuple(name.actor(Role.AUTHOR) for name in named if not name.doubtful)
    if said:
        names_someone_unknown = re.fullmatch(r"\W+(?:[A-Z]\w+ ?){1,2}\W*|\W+[^\W\da-zA-Z]{2,3}\W*", said["rest"] or "")
        return (event.organiser,) if event.organiser and not names_someone_unknown else ()
    if event.out_of_office and not event.guests:
        return (event.organiser,) if event.organiser and not names else ()
    return None


def _names_in(event: Event, roster: Roster) -> list[Name]:
    """Return the names in the title. A first name that the roster leaves in doubt is sure if it is the organiser's."""
    names, host = roster.find(event.title), event.organiser
    first = re.match(r"[A-Za-z]{2,}", host.name) if host else None
    if not (host and host.accounts and first) or re.fullmatch(_AWAY, first[0], re.IGNORECASE):
        return names
    own = re.search(rf"(?i)\b{first[0]}\b", event.title)
    if not own or any(name.start <= own.start() < name.end and not name.doubtful for name in names):
        return names
    others = (name for name in names if name.start != own.start())
    return sorted([*others, Name(*own.span(), host.name, host.accounts[0])], key=lambda name: name.start)


def _whole_days(event: Event) -> tuple[date, date]:
    """Return the first day that the event covers, and the day after the last."""
    start, end = event.start, event.end
    if not (isinstance(start, datetime) and isinstance(end, datetime)):
        return start, max(end, start + _DAY)
    first = start.date() + _DAY if start.time() > _WORKING_DAY[0] else start.date()
    return first, end.date() + _DAY if end.time() >= _WORKING_DAY[1] else end.date()
