"""One week of a small team. Ann is sent back, Cy waits for the lead over the weekend, and Dee is late."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from functools import partial

from pipeline.domain.period import Period
from tests.fakes.repo import Repo
from tests.faults.ledger import Due, Ledger, Week, Words
from tests.faults.people import Person

NAMES = {"ann": "Ann Li", "cy": "Cy Park", "dee": "Dee Rao", "eve": "Eve Moss", "bo": "Bo Chen"}
CHANNEL = "the channel"
PASSED_ON = "This report is no longer open to you"
FIRST_MONDAY = datetime(2026, 4, 6, tzinfo=UTC)

_REFLECTIONS = (
    "Writing the rollback steps first made migration {} calm.",
    "Small changes get reviewed faster, as experiment {} showed.",
)
"""They take turns: a reflection that is nearly last week's is refused."""


def settings(channel: str) -> str:
    people = "".join(
        f'[[people]]\nid = "{id}"\nname = "{name}"\nemails = ["{id}@example.com"]\n' for id, name in NAMES.items()
    )
    team = 'id = "payments"\nmembers = ["ann", "cy", "dee"]\nlead = "bo"\npeers = ["eve"]\ndraft_at = "16:00"\n'
    return f'{people}[[teams]]\n{team}digest = "{channel}"\n'


def week_of(number: int) -> tuple[Week, datetime]:
    monday = FIRST_MONDAY + timedelta(weeks=number)
    period = Period.named(f"{monday:%G-W%V}", "UTC", 0)
    return Week(period.id, period.label("en")), monday


class Play:
    def __init__(
        self, number: int, people: dict[str, Person], repo: Repo, ledger: Ledger, go_to: Callable[[datetime], None]
    ) -> None:
        self._week, self._monday = week_of(number)
        self._number, self._people, self._repo, self._ledger, self._go_to = number, people, repo, ledger, go_to
        self._peer, self._lead = people["eve"], people["bo"]

    def run(self) -> None:
        authors = ann, cy, dee = [self._people[each] for each in ("ann", "cy", "dee")]
        self._at(day=2, hour=11)
        for each in authors:
            subject = f"feat: add {self._mark(each)} export"
            self._repo.commit_many([subject], author=f"{each.name} <{each.id}@example.com>", at=self._time(1, 10))
        _together(*(partial(self._take_notes, each) for each in authors))

        for each in authors:
            self._owe(each.id, "drafts", self._title(each))
            self._ledger.step(each.id, self._week, "draft", None)
        self._at(day=4, hour=16)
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
        self._ledger.step("team:payments", self._week, "draft", None)
        self._at(day=7, hour=12)
        for text in (f"payments · {self._week.label}", "The reports in full"):
            self._owe(CHANNEL, "digests", text)
        self._at(day=7, hour=13)
        _together(partial(self._approve, cy), partial(self._submit, dee))
        self._owe(CHANNEL, "digests", "1 more report has come in")
        self._owe(self._lead.id, "notices", "1 more report has come in since this draft")
        self._pass_on(dee)
        self._approve(dee)
        for text in (PASSED_ON, self._title(cy), self._title(dee)):
            self._owe(self._peer.id, "reviews", text)

    def _take_notes(self, author: Person) -> None:
        noted, typed = f"Ran the {self._mark(author)} incident review", f"Taught the {self._mark(author)} workshop"
        author.note(noted)
        self._wrote(author, noted)
        author.say(typed)
        self._owe(author.id, "notices", typed)
        author.click("Save as note", partial(author.sees, typed), partial(author.showing, "Saved as a note", typed))
        self._wrote(author, typed)

    def _write(self, author: Person) -> None:
        mark, title = self._mark(author), self._title(author)
        if self._number:
            # Last week's blocker has been carried over.
            author.fill("Edit", author.sees(title), _resolving, near="Risks")
        self._add_line(author, f"Ship the {mark} importer")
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

    def _time(self, day: int, hour: int) -> datetime:
        return self._monday + timedelta(days=day, hours=hour)

    def _at(self, day: int, hour: int) -> None:
        self._go_to(self._time(day, hour))


def _resolving(form) -> dict[str, str]:
    return {name: "Resolved" for name in form.values if name.startswith("where_")}


def _together(*works: Callable[[], None]) -> None:
    with ThreadPoolExecutor(len(works)) as pool:
        for each in [pool.submit(work) for work in works]:
            each.result()
