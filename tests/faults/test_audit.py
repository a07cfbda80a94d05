"""Each of the audit's checks can fail."""

import json
from dataclasses import dataclass, replace

import pytest

from tests.fakes.driver import Seen
from tests.faults.audit import audit, audit_log
from tests.faults.evidence import Shown, Stored
from tests.faults.ledger import Due, Ledger, Words
from tests.faults.week import CHANNEL, week_of

WEEK, _ = week_of(0)
REPORT, TITLE, LINE = ("ann", WEEK.id), f"Ann Li · {WEEK.label}", "Ship the importer"
MESSAGES = {
    "drafts": ("ann", f"{TITLE}\n{LINE}"),
    "team drafts": ("bo", f"payments · {WEEK.label}"),
    "reviews": ("bo", f"{TITLE}\nWaiting for your review"),
    "reminders": ("ann", f"Your report for {WEEK.label} is waiting"),
    "digests": (CHANNEL, "payments"),
    "undos": ("ann", "Undone: Removed 1"),
    "notices": ("ann", "Bo Chen commented"),
}


@dataclass
class Run:
    ledger: Ledger
    stored: Stored
    shown: dict[str, Shown]

    def post(self, id, place, text):
        self.shown[id] = Shown(place, WEEK.id, Seen(id, text, "", (), (), (), 0))
        self.stored.messages[id] = self.shown[id].message

    def lose(self, id):
        del self.shown[id], self.stored.messages[id]

    def outdate(self, id):
        self.stored.messages[id] = replace(self.shown[id].message, text="Newer")

    @property
    def failed(self):
        return [check for check, found in audit(self.ledger, self.stored, [*self.shown.values()]).items() if found]


@pytest.fixture
def run():
    run = Run(Ledger(words=[Words("ann", WEEK, LINE)]), Stored({REPORT: [LINE]}, {REPORT: [(None, "draft", None)]}), {})
    run.ledger.step("ann", WEEK, "draft", None)
    for kind, (place, text) in MESSAGES.items():
        run.ledger.due.append(Due(place, WEEK, kind, text.partition("\n")[0]))
        run.post(kind, place, text)
    assert run.failed == []
    return run


HARMS = {
    "Acknowledged texts missing from storage": lambda run: run.stored.words.clear(),
    "Acknowledged texts missing from the final message": lambda run: run.post("drafts", "ann", TITLE),
    "Texts stored twice": lambda run: run.stored.words[REPORT].append(LINE),
    "Lines that were taken back and are still there": lambda run: run.ledger.taken_back.extend(run.ledger.words),
    "Drafts that ignored a reload": lambda run: run.ledger.early.append(TITLE),
    "Transitions doubled, or asked for by nobody": lambda run: run.stored.steps[REPORT].append((None, "draft", None)),
    "Acknowledged transitions missing": lambda run: run.stored.steps.clear(),
    "Due drafts that did not arrive": lambda run: (run.lose("drafts"), run.ledger.words.clear()),
    "Other due messages that did not arrive": lambda run: run.lose("digests"),
    "Messages that do not match what is stored": lambda run: run.outdate("reviews"),
    "Messages that nobody was owed": lambda run: run.post("stray", "cy", "Hello"),
    "Work that did not go on by itself": lambda run: run.stored.unfinished.append("a running deliver job"),
    **{f"Duplicate {kind}": lambda run, kind=kind: run.post("copy", *MESSAGES[kind]) for kind in MESSAGES},
}


@pytest.mark.parametrize("check", HARMS)
def test_each_harm_fails_its_own_check(run, check):
    HARMS[check](run)
    assert run.failed == [check]


def test_a_traceback_is_excused_only_if_it_says_that_the_database_is_away_while_it_is():
    away, other = (json.dumps({"trace": f"Traceback:\n{error}"}) for error in ("OperationalError", "KeyError"))
    findings, excused = audit_log([(5, away), (5, other), (50, away), (5, "xoxb-1")], [(4, 6)], ["xoxb-1"])
    assert excused == 1
    assert findings == {
        "Other tracebacks in the log": [other, away],
        "Secrets or people's text in the log": ["xoxb-1 in xoxb-1"],
    }
