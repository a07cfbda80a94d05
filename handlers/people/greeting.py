"""Tells a team's new member, once, what the bot does and when their draft comes."""

from datetime import datetime

from handlers.core import outbox
from handlers.core.context import Services
from handlers.core.planning import availability_of
from pipeline.language.text import Text
from storage.db import Store
from storage.scheduled_tasks import ScheduledKind, ScheduledTask

_HELLO = Text(
    "Welcome to {team}. I draft your weekly report from your team's sources, and nobody sees it until you submit it. "
    "{when} Write “help” for more.",
    "欢迎加入 {team}。我会根据团队的数据源为你起草周报，提交之前只有你能看到。{when}发送“帮助”可了解更多。",
)
_NEXT_DRAFT = Text(
    "It comes every week, next on {when}; write “draft” to get it sooner.",
    "草稿每周发给你，下一次是 {when}；想提前看可以发送“周报”。",
)
_ON_REQUEST = Text("Write “draft” whenever you want one.", "需要时发送“周报”即可。")
_WEEKS_AHEAD = 8


def book_greeting(store: Store, person: str, now: datetime, occasion: str = "") -> None:
    """Have the person greeted within their hours. They get one greeting for each `occasion`."""
    store.scheduled.book(ScheduledTask(ScheduledKind.GREET, person, occasion), now, again=True)


def greet(services: Services, task: ScheduledTask) -> None:
    """Greet someone who is still on a team, or put that off until their working hours."""
    services.read_rosters()
    org, now = services.org, services.clock()
    with services.db.write() as store:
        person, team = store.people.get(task.subject), org.home_of(task.subject)
        if not store.scheduled.finish(task) or person is None or team is None:
            return
        availability = availability_of(store, org, person, now)
        if (polite_at := availability.earliest_from(now)) > now:
            store.scheduled.book(task, polite_at, again=True)
            return
        week = org.week_of(person, now)
        weeks = filter(availability.works_in, map(week.shifted, range(_WEEKS_AHEAD)))
        due_at = next((at for at in map(availability.draft_time, weeks) if at and at > now), None)
        when = _NEXT_DRAFT.fill(when=week.local(due_at)) if due_at else _ON_REQUEST
        hello = _HELLO(person.language, team=team.id, when=when)
        outbox.send_notice(store, person.id, hello, once=f"greeting-{task.occasion}")
