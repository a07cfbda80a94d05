"""What holds for any mixture of evidence."""

from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.domain.evidence import Stance, Status
from pipeline.domain.item import Kind
from tests.pipeline.drafting import test_remarks, test_tickets
from tests.pipeline.drafting.facts import draft, shown

EVIDENCE = [each for module in (test_tickets, test_remarks) for facts, _ in module.CASES.values() for each in facts]


@settings(max_examples=120)
@given(st.lists(st.sampled_from(EVIDENCE), max_size=10, unique_by=lambda each: each.id), st.sampled_from(["en", "zh"]))
def test_every_line_has_a_link_and_nothing_unfinished_makes_an_achievement(evidence, language):
    report = draft(*evidence, language=language)
    kept = {each.id: each for each in report.evidence}
    for item in report.items:
        assert item.cited
        assert item.kind is not Kind.FINISHED or any(_is_finished(kept[each]) for each in item.evidence)
    anchors = [anchor for item in report.items for anchor in item.anchors]
    assert len(anchors) == len(set(anchors))
    assert shown(draft(*evidence, language=language, onto=report)) == shown(report)
    after = draft(*evidence, language=language, after=report)
    assert not [item for item in after.lines if item.kind is Kind.FINISHED and item.claims & report.claims]


def _is_finished(evidence):
    if evidence.statement:
        return evidence.statement.stance is Stance.DONE
    return evidence.finished_at is not None and (not evidence.tracking or evidence.tracking.status is Status.DONE)
