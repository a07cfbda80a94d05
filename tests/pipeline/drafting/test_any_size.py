"""However much was done, a draft is short, and all of the work is in it."""

from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.domain.evidence import Obstacle, Parent, Status
from pipeline.domain.item import DONE
from pipeline.output.outline import MOST_DETAILS, outlines
from tests.pipeline.drafting.facts import commit, draft, shown, ticket

VERBS = [
    "Add",
    "Fix",
    "feat(ledger): add",
    "fix(web):",
    "docs: explain",
    "chore(deps): bump",
    "Refactor",
    "WIP:",
    "修复",
]
NOUNS = ["payout retries", "the webhook", "ledger export", "XSS in notes", "login", "a typo", "代码生成", "PAY-7", ""]
FILES = ["src/webhook.py", "src/ledger/a.py", "src/ledger/b.py", "docs/a.md", "tests/test_a.py", "poetry.lock"]


@st.composite
def commits(draw, n):
    subject = f"{draw(st.sampled_from(VERBS))} {draw(st.sampled_from(NOUNS))} {draw(st.sampled_from(['', f'v{n}']))}"
    facts = {
        "id": f"c{n}",
        "url": f"https://git.example.com/{n}",
        "paths": tuple(draw(st.sets(st.sampled_from(FILES), min_size=1, max_size=2).map(sorted))),
        "changed_lines": draw(st.sampled_from([1, 30, 900])),
        "project": draw(st.sampled_from(["payments", "payments", "web"])),
        "anchors": (f"change:{n}", *draw(st.sampled_from([(), (), ("branch:pay:a",), ("branch:pay:b",)]))),
    }
    return commit(subject.strip(), **facts, **draw(st.sampled_from([{}, {}, {"finished_at": None}])))


@st.composite
def tickets(draw, n):
    status = draw(st.sampled_from([Status.DONE, Status.IN_PROGRESS, Status.TO_DO]))
    parent = draw(st.sampled_from([None, Parent("OPS-900", "Payout retries"), Parent("OPS-901")]))
    return ticket(f"OPS-{n}", f"Add {draw(st.sampled_from(NOUNS))} {n}", status, parent=parent, due=date(2026, 4, 15))


weeks = st.integers(1, 60).flatmap(
    lambda size: st.tuples(*((tickets if n % 4 == 3 else commits)(n) for n in range(size)))
)


@settings(max_examples=40)
@given(weeks, st.sampled_from(["en", "zh"]))
def test_every_piece_of_evidence_is_cited_or_counted_on_at_most_fourteen_lines(evidence, language):
    report = draft(*evidence, language=language)
    assert len(report.lines) <= 14
    assert sum(line.kind in DONE for line in report.lines) <= 8
    entries = [entry for field in outlines(report, language) for entry in field.entries]
    assert all(len(entry.first_details) <= MOST_DETAILS == 3 for entry in entries)

    pieces = [piece for item in report.items for piece in item.pieces]
    assert {each.id for each in evidence} <= {each for piece in pieces for each in piece.evidence}
    assert all(piece.cited for piece in pieces)
    assert len({piece.id for piece in pieces}) == len(pieces)
    assert shown(draft(*evidence, language=language, onto=report)) == shown(report)


def test_blockers_are_never_folded():
    blocked = [
        ticket(f"OPS-{n}", f"Add step {n}", Status.IN_PROGRESS, obstacles=(Obstacle(f"Key {n} expired", f"SEC-{n}"),))
        for n in range(16)
    ]
    report = draft(*blocked, *(commit(f"Add report {n}") for n in range(20)))
    assert len(report.blockers) == len(report.items_in("risks")) == 16
