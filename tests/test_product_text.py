import pytest

from tests import product_text
from tests.product_text import product_label, product_words

MODULE = '''
"""A module's docstring."""
# A comment.
LATER = Text("Remind me " "Later", "稍后提醒我")
"""A constant's docstring."""
TALLY = Text("{n} {n:line|lines} left out", "略去 {n} 条")

def warn(name):
    """A function's docstring."""
    return f"⚠ Could not read {name}"
'''
PAGE = "{# A template's remark #}<!-- A page's remark -->{% if hidden %}<p>Copy {{ what }} now</p>{% endif %}"


@pytest.fixture(autouse=True)
def _small_product(tmp_path, monkeypatch):
    (tmp_path / "pages").mkdir()
    (tmp_path / "views.py").write_text(MODULE, encoding="utf-8")
    (tmp_path / "pages" / "report.html").write_text(PAGE, encoding="utf-8")
    monkeypatch.setattr(product_text, "PACKAGES", (tmp_path,))


@pytest.mark.parametrize("words", ["me Later", "提醒", "⚠", "Could not read", "left out", "Copy"])
def test_words_of_a_literal_or_a_template_are_returned(words):
    assert product_words(words) == words


@pytest.mark.parametrize("words", ["Snooze", "remind", "Late", "ater", "docstring", "comment", "remark", "hidden"])
def test_other_words_fail_and_are_named(words):
    with pytest.raises(AssertionError, match=f"no longer says “{words}”"):
        product_words(words)


def test_an_empty_fragment_fails():
    with pytest.raises(AssertionError, match="no words"):
        product_words(" ")


def test_placeholders_are_checked_as_written_and_returned_filled():
    assert product_words("{n} {n:line|lines} left", n=2) == "2 lines left"
    with pytest.raises(AssertionError, match="no longer says"):
        product_words("{n} {n:item|items} left", n=2)


def test_a_common_word_is_checked_in_the_sentence_that_is_meant():
    assert product_words("read", within="Could not read") == "read"
    with pytest.raises(AssertionError, match="no longer says “Nobody read”"):
        product_words("read", within="Nobody read")
    with pytest.raises(AssertionError, match="not part of"):
        product_words("write", within="Could not read")


def test_a_label_must_be_a_whole_string():
    assert product_label("Remind me Later") == "Remind me Later"
    with pytest.raises(AssertionError, match="no longer has the label “Later”"):
        product_label("Later")
