"""One week of a small team. Ann is sent back, Cy waits for the lead over the weekend, and Dee is late.

The admin moves the draft time in midweek. At the end the lead writes the team's report, and the director approves it.
"""

import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial

from pipeline.domain.period import Period
from tests.fakes.driver import Seen
from tests.fakes.repo import Repo
from tests.faults.admin import NAMES, SettingsFile
from tests.faults.chaos import Chaos
from tests.faults.ledger import Due, Ledger, Week, Words
from tests.faults.people import Person

TEAM = "team:payments"
WRITERS = {id: (name, id) for id, name in NAMES.items()} | {TEAM: ("payments", "bo")}
"""For each author's id, the name on their reports and who writes them."""
CHANNEL = "the channel"
PASSED_ON = "This report is no longer open to you"
BY_PROJECT = "By project, from"
FIRST_MONDAY = datetime(2026, 4, 6, tzinfo=UTC)

_NOT_RELOADED = "The settings were not reloaded"
_ONE_MORE = "1 more report has come in since this draft"
_REFLECTIONS = (
    "Writing the rollback steps first made migration {} calm.",
    "Small changes get reviewed faster, as experiment {} showed.",
)
"""They take turns: a reflection that is nearly last week's is refused."""


def week_of(number: int) -> tuple[Week, datetime]:
    monday = FIRST_MONDAY + timedelta(weeks=number)
    period = Period.named(f"{monday:%G-W%V}", "UTC", 0)
    return Week(period.id, period.label("en")), monday


class Play:
    def __init__(
        self,
        number: int,
        people: dict[str, Person],
        repo: Repo,
        ledger: Ledger,
        file: SettingsFile,
        chaos: Chaos,
        go_to: Callable[[datetime], None],
    ) -> None:
        self._week, self._monday = week_of(number)
        self._number, self._people, self._repo, self._ledger, self._go_to = number, people, repo, ledger, go_to
        self._file, self._chaos = file, chaos
        self._peer, self._lead, self._director, self._admin = (people[each] for each in ("eve", "bo", "gil", "ada"))

    def run(self) -> None:
        authors = ann, cy, dee = [self._people[each] for each in ("ann", "cy", "dee")]
        self._at(day=2, hour=11)
        for each in authors:
            subject = f"feat: add {self._mark(each)} export"
            self._repo.commit_many([subject], author=f"{each.name} <{each.id}@example.com>", at=self._time(1, 10))
        _together(*(partial(self._take_notes, each) for each in authors))
        hour = 15 + self._number % 2
        self._move_drafts(f"{hour}:00")

        self._at(day=4, hour=hour - 0.75)
        self._at(day=4, hour=hour - 0.5)
        self._ledger.early += [self._title(each) for each in authors if each.showing(self._title(each))]
        for each in authors:
            self._owe(each.id, "drafts", self._title(each))
            self._ledger.step(each.id, self._week, "draft", None)
        self._at(day=4, hour=hour)
        _together(*(partial(self._write, each) for each in authors))
        _together(partial(self._submit, ann), partial(self._submit, cy))
        self._comment(cy)
        self._pass_on(ann)
        self._pass_on(cy)
        self._send_back(ann)
        self._add_line(ann, f"Add the {self._mark(ann)} figures")
        self._submit(ann, to=self._lead)
        self._approve(ann)

        self._owe(dee.id, "reminders", f"{self._week.label} is waiting")
        self._at(day=4, hour=20)
        self._owe(dee.id, "reminders", f"{self._week.label} is due")
        self._owe(self._lead.id, "reminders", "1 report waits for you")
        self._at(day=7, hour=10)
        self._lead.sees("1 report waits for you")
        self._owe(self._lead.id, "team drafts", f"payments · {self._week.label}")
        self._ledger.step(TEAM, self._week, "draft", None)
        self._at(day=7, hour=12)
        for text in (f"payments · {self._week.label}", "The reports in full"):
            self._owe(CHANNEL, "digests", text)
        self._at(day=7, hour=13)
        _together(partial(self._approve, cy), partial(self._submit, dee))
        self._owe(CHANNEL, "digests", "1 more report has come in")
        self._pass_on(dee)
        self._approve(dee)
        for text in (PASSED_ON, self._title(cy), self._title(dee)):
            self._owe(self._peer.id, "reviews", text)
        self._write_the_teams_report(late=dee)

    def _move_drafts(self, time: str) -> None:
        """The admin mistypes it first. If the bot is killed meanwhile it cannot start, and may tell nobody."""
        admin, failed_starts = self._admin, self._file.failed_starts()
        before = max((each.order for each in admin.user.messages), default=0)

        def is_told() -> bool:
            return any(each.order > before and _NOT_RELOADED in each.text for each in admin.user.messages)

        self._chaos.at_a_reload()
        self._file.set_draft_time("25:00")
        admin.waits_for(lambda: is_told() or self._file.failed_starts() > failed_starts, "that the file is broken")
        self._chaos.at_a_reload()
        self._file.set_draft_time(time)
        self._at(day=2, hour=12)
        if is_told():
            self._owe(admin.id, "notices", _NOT_RELOADED)
            self._owe(admin.id, "notices", "The settings are fine again")

    def _write_the_teams_report(self, late: Person) -> None:
        lead, director, title = self._lead, self._director, f"payments · {self._week.label}"
        mark, draft = self._mark(lead), partial(lead.sees, title, "only you see it")
        line, reflection = f"Agreed the {mark} roadmap", _REFLECTIONS[self._number % 2].format(mark)
        self._owe(lead.id, "notices", _ONE_MORE)
        lead.sees(f"{title}: {_ONE_MORE}")
        self._reply(lead, f"add: {line}", f"“{line}” to", to=draft())
        lead.click("Refresh", draft, partial(lead.showing, title, "only you see it", late.name))
        lead.fill("Submit for review", draft(), lambda _: {"takeaway": reflection})
        self._ledger.words += [Words(TEAM, self._week, text) for text in (line, reflection)]
        self._ledger.step(TEAM, self._week, "tl_approval", lead.id)
        self._owe(director.id, "team drafts", title)
        done = partial(lead.showing, title, f"Approved by {director.name}")
        director.click("Approve", partial(director.sees, title, "Waiting for your review"), done)
        self._ledger.step(TEAM, self._week, "final", director.id)
        self._owe(director.id, "digests", BY_PROJECT)
        self._owe(director.id, "team drafts", f"engineering · {self._week.label}")
        self._ledger.step("team:engineering", self._week, "draft", None)
        self._at(day=8, hour=13)

    def _take_notes(self, author: Person) -> None:
        noted, typed = f"Ran the {self._mark(author)} incident review", f"Taught the {self._mark(author)} workshop"
        author.note(noted)
        self._wrote(author, noted)
        self._reply(author, typed, typed)
        author.click("Save as note", partial(author.sees, typed), partial(author.showing, "Saved as a note", typed))
        self._wrote(author, typed)

    def _write(self, author: Person) -> None:
        mark, title = self._mark(author), self._title(author)
        if self._number:
            # Last week's blocker has been carried over.
            author.fill("Edit", author.sees(title), _resolving, near="Risks")
        self._add_line(author, f"Ship the {mark} importer")
        self._edit_by_reply(author)
        reflection = _REFLECTIONS[self._number % 2].format(mark)
        author.fill("Add reflection", author.sees(title), lambda _: {"takeaway": reflection})
        self._wrote(author, reflection)
        blocker, plan = f"Certificate {mark} has expired", f"Ask the platform team for a new {mark} key on Monday."
        author.fill("Add blocker plan", author.sees(title, reflection), lambda _: {"blocker": blocker, "plan": plan})
        self._wrote(author, blocker, plan)
        author.sees(title, plan)

    def _add_line(self, author: Person, line: str) -> None:
        draft = author.sees(self._title(author), "Reflection")
        author.fill("Edit", draft, lambda _: {"Add lines": line}, near="Next week")
        self._wrote(author, line)
        author.sees(self._title(author), line)

    def _edit_by_reply(self, author: Person) -> None:
        """If a reply took effect twice, a line would be doubled, or the second undo would take the kept line too."""
        mark, title = self._mark(author), self._title(author)
        first, kept, undone = (f"{verb} the {mark} runbook" for verb in ("Drafted", "Published", "Misfiled"))
        self._reply(author, f"add: {first}", f"“{first}” to")
        number = re.search(rf"(\d+)\. {first}", author.sees(title, first).text)[1]
        self._reply(author, f"{number}: {kept}", f"“{kept}”", to=author.sees(title))
        self._reply(author, f"add: {undone}", f"“{undone}” to")
        self._reply(author, "undo", f"“{undone}” to")
        self._wrote(author, kept)
        self._ledger.taken_back += [Words(author.id, self._week, text) for text in (first, undone)]

    def _reply(self, person: Person, text: str, answer: str, to: Seen | None = None) -> None:
        times = person.say(text, answer, to=to)
        self._ledger.due.append(Due(person.id, self._week, "undos" if text == "undo" else "notices", answer, times))

    def _submit(self, author: Person, to: Person | None = None) -> None:
        title, reviewer = self._title(author), to or self._peer
        done = partial(author.showing, title, f"waiting for {reviewer.name}")
        author.click("Submit for review", partial(author.sees, title, "✓ Blocker plan"), done)
        self._ledger.step(author.id, self._week, "tl_approval" if to else "peer_review", author.id)

    def _comment(self, author: Person) -> None:
        comment = f"Share the {self._mark(author)} checklist"
        self._peer.fill("Comment", self._to_review(self._peer, author), lambda _: {"Your comment": comment})
        self._wrote(author, comment)
        self._owe(author.id, "notices", f"“{comment}”")
        self._answer(author, author.sees(f"“{comment}”"))

    def _answer(self, author: Person, comment: Seen) -> None:
        """If the bot was killed before it recorded the comment's message, it asks what a reply to that is for."""
        answer = f"The {self._mark(author)} checklist is in the wiki"
        sent, question = f"Sent {self._peer.name} your answer", f"with this? “{answer}”"
        author.say(answer, sent, question, to=comment)
        if asked := author.showing(question):
            self._owe(author.id, "notices", question)
            author.click(f"Answer {self._peer.name}", lambda: asked, partial(self._peer.showing, answer))
        else:
            self._owe(author.id, "notices", sent)
        self._wrote(author, answer)
        self._owe(self._peer.id, "notices", f"“{answer}”")

    def _pass_on(self, author: Person) -> None:
        done = partial(self._peer.showing, self._title(author), f"waiting for {self._lead.name}")
        self._peer.click("Approve", partial(self._to_review, self._peer, author), done)
        self._ledger.step(author.id, self._week, "tl_approval", self._peer.id)

    def _send_back(self, author: Person) -> None:
        reason = f"Which {self._mark(author)} figures changed?"
        self._owe(self._lead.id, "reviews", self._title(author))
        self._lead.fill("Ask for rework", self._to_review(self._lead, author), lambda _: {"as a whole": reason})
        self._ledger.step(author.id, self._week, "draft", self._lead.id)
        self._wrote(author, reason)
        author.sees(self._title(author), "Sent back by", reason)

    def _approve(self, author: Person) -> None:
        """Only the week's first report comes to the lead in full. The others are in the queue."""
        title = self._title(author)
        in_full = ("Waiting for your review", "revision 2") if author.id == "ann" else ("Review queue",)
        done = partial(author.showing, title, f"Approved by {self._lead.name}")
        self._lead.click(
            "Approve", partial(self._lead.sees, title, *in_full), done, None if author.id == "ann" else title
        )
        self._ledger.step(author.id, self._week, "final", self._lead.id)

    def _to_review(self, reviewer: Person, author: Person):
        return reviewer.sees(self._title(author), "Waiting for your review")

    def _wrote(self, author: Person, *texts: str) -> None:
        self._ledger.words += [Words(author.id, self._week, text) for text in texts]

    def _owe(self, place: str, kind: str, text: str) -> None:
        self._ledger.due.append(Due(place, self._week, kind, text))

    def _title(self, author: Person) -> str:
        return f"{author.name} · {self._week.label}"

    def _mark(self, author: Person) -> str:
        """Makes every text of a run unlike all others."""
        return f"{author.id}{self._number:03}"

    def _time(self, day: int, hour: float) -> datetime:
        return self._monday + timedelta(days=day, hours=hour)

    def _at(self, day: int, hour: float) -> None:
        self._go_to(self._time(day, hour))


def _resolving(form) -> dict[str, str]:
    return {name: "Resolved" for name in form.values if name.startswith("where_")}


def _together(*works: Callable[[], None]) -> None:
    with ThreadPoolExecutor(len(works)) as pool:
        for each in [pool.submit(work) for work in works]:
            each.result()
