from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.domain.evidence import Stance
from pipeline.sources.shared.remarks.stance import OTHER, SELF, Voice, clauses, sentences
from tests.pipeline.sources.remarks.measure import labelled, stances_in

WORDS = f'I {SELF} {OTHER} fixed will not the bug and , if blocked on " ` 我 修复了 接口 ， 没 的 Ａ ﬁ'.split()


def test_each_known_sentence_is_read_as_labelled():
    examples = labelled(Path(__file__).with_name("sentences.txt"))
    assert {text: found for text, expected in examples if (found := stances_in(text)) != expected} == {}


def test_each_stance_keeps_its_own_words():
    sentence = "Fixed login and updated the docs, but I'm blocked on the certificate"
    assert [(sentence[part.start : part.end], part.stance) for part in clauses(sentence)] == [
        ("Fixed login and updated the docs", Stance.DONE),
        ("I'm blocked on the certificate", Stance.BLOCKED),
    ]


@pytest.mark.parametrize(
    ("line", "label", "expected"),
    [
        ("Ledger export", Stance.DONE, [Stance.DONE]),
        ("Will finish the export", Stance.DONE, [Stance.WILL_DO]),
        ("Export, not finished", Stance.DONE, []),
        ("Started the export, will finish this week", Stance.DONE, [Stance.DOING]),
        ("Testing the export", Stance.WILL_DO, [Stance.WILL_DO]),
        ("Still testing the export", Stance.WILL_DO, [Stance.DOING]),
        ("Cut a release", Stance.WILL_DO, [Stance.WILL_DO]),
        ("Will update the docs and cut a release", None, [Stance.WILL_DO]),
        ("Updated the docs and cut a release", None, [Stance.DONE]),
        ("完成对账接口", Stance.WILL_DO, [Stance.WILL_DO]),
        ("Certificate not renewed", Stance.BLOCKED, [Stance.BLOCKED]),
        ("No access to staging", Stance.BLOCKED, [Stance.BLOCKED]),
        ("https://x.test/pull/7", Stance.BLOCKED, [Stance.BLOCKED]),
        ("`null`", Stance.BLOCKED, []),
        ("没有生产环境权限", Stance.BLOCKED, [Stance.BLOCKED]),
        *(
            (none, Stance.BLOCKED, [])
            for none in ("None", "no blockers", "N/A", "none so far", "暂无", "没有", "无阻塞", "-")
        ),
    ],
)
def test_a_label_gives_its_stance_only_to_a_line_that_does_not_say_otherwise(line, label, expected):
    assert [part.stance for part in clauses(line, Voice.LISTED, label)] == expected


def test_a_sentence_does_not_end_within_a_version_an_address_or_a_quotation():
    text = 'Shipped 2.4, e.g. at https://x.test/a?b=1. He wrote "No. Wait." today! 好了。下一个'
    assert sentences(text) == [
        "Shipped 2.4, e.g. at https://x.test/a?b=1.",
        'He wrote "No. Wait." today!',
        "好了。",
        "下一个",
    ]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join), st.sampled_from(Voice))
def test_parts_are_in_order_within_the_sentence_and_a_question_has_none(sentence, voice):
    edges = [edge for part in clauses(sentence, voice) for edge in (part.start, part.end)]
    assert [0, *edges, len(sentence)] == sorted([0, *edges, len(sentence)])
    assert clauses(f"{sentence}?", voice) == []
