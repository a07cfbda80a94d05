"""Leave, and the meetings that people ran, from an iCalendar (ICS) file or feed.

    [[sources]]
    name = "leave"
    type = "calendar"
    url_env = "TEAM_CALENDAR_URL"   # a secret address; or url = "https://…", or path = "team.ics"
    owner = "ann"                   # only for one person's own calendar

docs/sources/meetings.md lists every setting.
"""

from pipeline.sources.calendar.source import CalendarSource

__all__ = ["CalendarSource"]
