"""An iCalendar file, on disk and at a secret address."""

import re

from pipeline.domain.people import Account
from tests.fakes.service import TOKEN, Reply, Service, route
from tests.fakes.sources import Setup, Trait

ANN_AND_BO = "ORGANIZER;CN=Ann Li:mailto:Ann@example.com\nATTENDEE;CN=Bo Chen:mailto:bo@example.com"


def ics(*events, head=""):
    """Each event is the lines of a VEVENT, to which a UID is added where it has none."""
    bodies = [each if "UID:" in each else f"UID:{number}\n{each}" for number, each in enumerate(events)]
    text = "".join(f"BEGIN:VEVENT\n{body}\nEND:VEVENT\n" for body in bodies)
    return f"BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//tests//EN\n{head}{text}END:VCALENDAR\n".replace(
        "\n", "\r\n"
    ).encode()


def meeting(title, more="", day="20260408", people=ANN_AND_BO):
    return f"SUMMARY:{title}\nDTSTART:{day}T120000Z\nDTEND:{day}T130000Z\n{people}\n{more}".strip()


def reviews(count):
    return ics(meeting("Planning", day="20260415"), *(meeting(f"Design review {number}") for number in range(count)))


class CalendarFile(Setup):
    type = "calendar"
    lacks = frozenset({Trait.NETWORK, Trait.TOKEN})
    ann = Account.email("ann@example.com")

    def __init__(self, folder):
        super().__init__(folder)
        self.file = folder / "team.ics"
        self.add_work(0)

    def settings(self):
        return {"path": self.file}

    def add_work(self, count):
        self.file.write_bytes(reviews(count))

    def remove(self):
        self.file.unlink()

    def damage(self):
        self.file.write_bytes(self.file.read_bytes()[:-40])


class Feed(Service):
    content = reviews(0)

    @route("GET", "/ical/{key}/basic.ics", "user")
    def feed(self, request, key):
        assert request.query == {"user": "team"}
        if key != self.token:
            return Reply(401)
        return Reply(200, self.content, {"Content-Type": "text/calendar"}) if self.content else Reply(404)

    @route("GET", "/owa/calendar/{mailbox}/{key}/calendar.ics")
    def outlook(self, request, mailbox, key):
        if not re.match(r"Mozilla/5\.0 \(.+\) .*(Chrome|Firefox)/\d+", request.headers["User-Agent"]):
            return Reply(500, b"<html>Unsupported browser</html>", {"Content-Type": "text/html"})
        return Reply(200, self.content, {"Content-Type": "text/calendar"})


class CalendarFeed(Setup):
    type = "calendar"
    ann = CalendarFile.ann
    many = 3

    def __init__(self, folder):
        super().__init__(folder)
        self.service = Feed()

    def settings(self):
        return {"url_env": "CALENDAR_URL"}

    def environ(self):
        return {"CALENDAR_URL": f"{self.service.url}/ical/{TOKEN}/basic.ics?user=team"}

    def add_work(self, count):
        self.service.content = reviews(count)

    def remove(self):
        self.service.content = None
