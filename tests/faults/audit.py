"""Holds what is stored and shown against the ledger. Every finding fails the run."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from tests.faults.admin import NAMES
from tests.faults.evidence import Shown, Stored
from tests.faults.ledger import Ledger, Words
from tests.faults.people import TROUBLE
from tests.faults.week import BY_PROJECT, CHANNEL, PASSED_ON, WRITERS

Findings = dict[str, list[str]]

KINDS = ("drafts", "team drafts", "reviews", "reminders", "digests", "undos", "notices")
_REMINDER = re.compile(r"Your report for .* is (waiting|due)|\d+ reports? waits? for you")
_TEAM_TITLE = re.compile(r"(payments|engineering) · [^:]+")
_DATABASE_AWAY = re.compile(r"^(?:[\w.]+: )?(OperationalError|InternalError: 25006|Busy)\b", re.MULTILINE)
_AFTERMATH = 10
"""Seconds after an outage in which an error may still be its doing."""


def audit(ledger: Ledger, stored: Stored, shown: Sequence[Shown]) -> Findings:
    # Neither stored nor owed: a listener's answer in the DM, and a moved card that was too old to recall.
    shown = [each for each in shown if not TROUBLE.search(each.message.text) and each.message.text != "↓"]
    in_storage = {each: stored.words.get((each.author, each.week.id), []).count(each.text) for each in ledger.words}
    missing = [each for each in ledger.due if not any(_meets(message, each) for message in shown)]
    return {
        "Acknowledged texts missing from storage": [each.text for each, times in in_storage.items() if not times],
        "Acknowledged texts missing from the final message": [
            each.text for each in ledger.words if each.text not in _final_message(each, shown)
        ],
        "Texts stored twice": [each.text for each, times in in_storage.items() if times > 1],
        "Lines that were taken back and are still there": [
            each.text for each in ledger.taken_back if each.text in _final_message(each, shown)
        ],
        "Texts not handed back with a refusal": ledger.not_handed_back,
        "Transitions doubled, or asked for by nobody": list(_surplus(stored.steps, ledger.steps)),
        "Acknowledged transitions missing": list(_surplus(ledger.steps, stored.steps)),
        "Due drafts that did not arrive": [str(each) for each in missing if each.kind == "drafts"],
        "Drafts that ignored a reload": ledger.early,
        "Other due messages that did not arrive": [str(each) for each in missing if each.kind != "drafts"],
        "Messages that do not match what is stored": list(_mismatches(stored, shown)),
        **{f"Duplicate {kind}": list(_duplicates(kind, ledger, shown)) for kind in KINDS},
        "Messages that nobody was owed": [
            _named(each) for each in shown if not _is_queue(each) and not any(_meets(each, due) for due in ledger.due)
        ],
        "Work that did not go on by itself": [*ledger.stalls, *stored.unfinished],
    }


def audit_log(
    log: Iterable[tuple[float, str]], outages: Sequence[Sequence[float]], private: Iterable[str]
) -> tuple[Findings, int]:
    """With the number of tracebacks that only say that the database is away or full, while it is."""
    findings: Findings = {"Other tracebacks in the log": [], "Secrets or people's text in the log": []}
    excused, private = 0, [*private]
    for at, line in log:
        findings["Secrets or people's text in the log"] += [f"{each} in {line}" for each in private if each in line]
        if "Traceback" in line:
            fields = json.loads(line) if line.startswith("{") else {}
            trace = fields.get("trace") or fields.get("message", "")
            if _DATABASE_AWAY.search(trace) and any(began <= at <= ended + _AFTERMATH for began, ended in outages):
                excused += 1
            else:
                findings["Other tracebacks in the log"].append(line)
    return findings, excused


def _title(shown: Shown) -> str:
    return shown.message.text.partition("\n")[0]


def _is_queue(shown: Shown) -> bool:
    return _title(shown) == "Review queue"


def _kind(shown: Shown) -> str:
    author = _title(shown).partition(" · ")[0]
    if shown.place == CHANNEL or BY_PROJECT in shown.message.text:
        return "digests"
    if _TEAM_TITLE.fullmatch(_title(shown)):
        return "team drafts"
    if author in NAMES.values() or _is_queue(shown) or PASSED_ON in shown.message.text:
        return "drafts" if author == NAMES[shown.place] else "reviews"
    if shown.message.text.startswith("Undone: "):
        return "undos"
    return "reminders" if _REMINDER.match(shown.message.text) else "notices"


def _meets(shown: Shown, due) -> bool:
    text = f"{shown.message.summary}\n{shown.message.text}"
    return (shown.place, shown.week, _kind(shown)) == (due.place, due.week.id, due.kind) and due.text in text


def _final_message(words: Words, shown: Sequence[Shown]) -> str:
    name, writer = WRITERS[words.author]
    wanted = writer, f"{name} · {words.week.label}"
    return "\n".join(each.message.text for each in shown if (each.place, _title(each)) == wanted)


def _surplus(these: dict, those: dict) -> Iterator[str]:
    for report, steps in these.items():
        for step in (Counter(steps) - Counter(those.get(report, ()))).elements():
            yield f"{report}: {step}"


def _mismatches(stored: Stored, shown: Sequence[Shown]) -> Iterator[str]:
    for each in shown:
        seen, wanted = each.message, stored.messages.get(each.message.id)
        if seen.id not in stored.messages:
            yield f"the bot does not know of {_named(each)}"
        elif wanted and (seen.text, seen.links, seen.buttons) != (wanted.text, wanted.links, wanted.buttons):
            yield f"{each.place} sees {seen.text!r} and not {wanted.text!r}"
    yield from (f"nobody sees {id}" for id in stored.messages.keys() - {each.message.id for each in shown})


def _duplicates(kind: str, ledger: Ledger, shown: Sequence[Shown]) -> Iterator[str]:
    """Told by what a person reads, and not by the bot's own records. A copy may be an earlier version."""
    for due in (each for each in ledger.due if each.kind == kind):
        copies = [each for each in shown if _meets(each, due) and not _is_queue(each)]
        yield from map(_named, copies[due.most :])
    queues = [each for each in shown if _is_queue(each) and kind == "reviews"]
    yield from (_named(each) for n, each in enumerate(queues) if each.place in [other.place for other in queues[:n]])


def _named(shown: Shown) -> str:
    return f"{_title(shown)!r} to {shown.place} in {shown.week}"
