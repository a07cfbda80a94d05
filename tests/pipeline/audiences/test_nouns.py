import pytest

from pipeline.audiences.nouns import mentions


@pytest.mark.parametrize(
    ("text", "subject", "found"),
    [
        ("修复退款金额", "refund", True),
        ("Fixed rounding of refunds", "退款", True),
        ("修复订单的退款", "order refunds", True),
        ("Fixed sign-in on Safari", "登录", True),
        ("Added SLAs", "SLA", True),
        ("修复退款金额", "order refunds", False),
        ("修复退款金额", "instant refund", False),
        ("Translated the menu", "SLA", False),
    ],
)
def test_a_subject_is_found_as_written_or_by_its_nouns_in_the_other_language(text, subject, found):
    assert mentions(text, subject) is found
