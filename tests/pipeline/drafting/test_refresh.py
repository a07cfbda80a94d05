"""Whatever the author has done to a draft, and whatever arrives afterwards, a refresh loses nothing."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from pipeline.authoring.edit import Change, apply_edits, destinations, fingerprint
from pipeline.domain.evidence import Snapshot, SourceState, SourceStatus
from pipeline.domain.impact_rules import ImpactRules
from pipeline.domain.item import REMOVED
from pipeline.domain.report import Report
from pipeline.domain.template import ENGINEERING
from pipeline.drafting.compose import compose
from pipeline.drafting.inputs import History, Rules
from tests.samples import ANN, NOW, WEEK, commit

WORK = [
    commit("feat: add payout retries"),
    commit("feat: add ledger export"),
    commit("fix(security): close the refund replay vulnerability"),
    commit("perf: cut login p95 from 850 to 320 ms"),
    commit("PAY-7: add the dispute form"),
    commit("PAY-7: validate the dispute amount"),
    commit("docs: fix a typo", paths=("README.md",)),
    commit("chore(deps): bump requests", paths=("requirements.txt",)),
    commit("feat: add chargeback alerts", finished_at=None),
]
BLANK = Report.blank(ANN, WEEK, ENGINEERING)
some_work = st.lists(st.sampled_from(WORK), unique=True, min_size=1)


def drafted(report, evidence):
    snapshot = Snapshot(SourceStatus("code", SourceState.OK, fetched_at=NOW), tuple(evidence), ANN.accounts)
    return compose(report, ANN, [snapshot], Rules(ImpactRules()), History())


@st.composite
def edited_drafts(draw):
    seen = draw(some_work)
    report = drafted(BLANK, seen)
    changes = [
        Change(
            item.id,
            fingerprint(item.text),
            draw(st.sampled_from([item.text, f"My words {item.id}"])),
            item.field,
            draw(st.sampled_from([item.field, *destinations(report)[1:]])),
        )
        for item in report.items
    ]
    return apply_edits(report, changes), seen


@given(edited_drafts(), some_work)
def test_every_edit_stays_and_every_new_piece_of_work_appears_once(draft, more):
    before, seen = draft
    everything = list(dict.fromkeys([*seen, *more]))
    after = drafted(before, everything)
    for item in before.items:
        if item.held:
            assert (after.item(item.id).author_text, after.item(item.id).field) == (item.author_text, item.field)
    assert sorted(each for item in after.items for each in item.evidence) == sorted(each.id for each in everything)
    assert len(after.items_in("progress")) <= 3


@given(edited_drafts())
def test_a_refresh_with_nothing_new_changes_no_word_and_no_id(draft):
    before, seen = draft
    assert {item.id: item.text for item in drafted(before, seen).items} == {item.id: item.text for item in before.items}


@given(some_work)
def test_every_generated_line_cites_evidence_that_the_report_keeps(work):
    report = drafted(BLANK, work)
    kept = {each.id for each in report.evidence if each.url}
    assert report.items
    assert all(item.cited and kept.issuperset(item.cited) for item in report.items)


def test_a_removal_outlives_a_rebase():
    report = drafted(BLANK, WORK[:1])
    (item,) = report.items
    report = apply_edits(report, [Change(item.id, fingerprint(item.text), item.text, item.field, REMOVED)])
    rebased = replace(WORK[0], id="another", ref="another")
    assert [(each.id, each.field) for each in drafted(report, [rebased]).items] == [(item.id, REMOVED)]
