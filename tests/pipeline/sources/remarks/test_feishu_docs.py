from datetime import date, timedelta

import pytest
from pydantic import ValidationError

from pipeline.clients.errors import SourceError
from pipeline.domain.evidence import SourceState
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.sources.store import InMemorySourceStore
from tests.fakes.sources import LONG_AGO, MIDWEEK, NOW, SPAN
from tests.fakes.sources.feishu_content import SITE, FeishuDocs, block, refusal, table

TITLE = "【周会】4月8日"
FIXED = block("text", "Ann Li fixed the build.")


@pytest.fixture
def docs(tmp_path):
    with FeishuDocs(tmp_path) as setup:
        yield setup


def claimed(reading):
    stated = [each for each in reading.evidence if each.statement.stance != "mention"]
    return [(each.actors[0].accounts[0].name, each.statement.stance, each.title) for each in stated]


def test_a_mention_is_an_account_and_the_link_leads_to_the_block(docs):
    reminder = {"reminder": {"expire_time": f"{(MIDWEEK + timedelta(days=7)).timestamp() * 1000:.0f}"}}
    docs.service.write(
        TITLE,
        block("text", "参会人：", "ou_ann", "ou_bo"),
        block("bullet", "ou_ann", children=[block("bullet", "#BLO", "CKER 证书未续期 ", "ou_bo", reminder)]),
    )
    blocker = docs.read().evidence[0]
    assert (blocker.title, blocker.url) == ("证书未续期", f"{SITE}/docx/doc1#doc1b3")
    assert blocker.actors[0].accounts == (Account.of("feishu", "ou_ann"),)
    assert (blocker.statement.owner, blocker.statement.due) == ("Bo Chen", date(2026, 4, 15))


def test_mentions_stand_without_the_right_to_read_names(docs):
    docs.service.fail(refusal(99991672), where="contact")
    docs.service.write(TITLE, block("text", "ou_bo", "修复了", "ou_ann", "发现的缓存问题"))
    assert [each[:2] for each in claimed(docs.read())] == [("ou_bo", "done")]


def test_to_dos_and_tables_are_read_and_quotes_code_and_struck_text_are_not(docs):
    struck = {"text_run": {"content": "Ann Li fixed the cache.", "text_element_style": {"strikethrough": True}}}
    docs.service.write(
        TITLE,
        block("todo", "轮换密钥 ", "ou_ann", done=True),
        table(("姓名", "下周计划"), ("ou_bo", "扩容")),
        *(block(kind, "Ann Li fixed the cache.") for kind in ("quote", "code")),
        block("text", struck),
    )
    assert claimed(docs.read()) == [("ou_ann", "done", "轮换密钥"), ("ou_bo", "will_do", "扩容")]


def test_only_titled_docs_that_may_be_of_the_week_are_opened(docs):
    docs.service.folders["fld1"].append({"token": "fld2", "name": "Q2", "type": "folder"})
    wanted = docs.service.write(TITLE, FIXED, folder="fld2")
    docs.service.write("Design 2026-04-08", FIXED)
    docs.service.write("【周会】1月14日", FIXED, edited=LONG_AGO)
    assert len(docs.read().evidence) == 1
    assert [each.path.split("/")[-2] for each in docs.service.requests if "blocks" in each.path] == [wanted]


def test_docs_are_found_in_a_wiki_and_by_link(docs):
    token = docs.service.write(
        "【周会】记录", block("heading1", "2026-04-08"), FIXED, block("heading1", "2026-04-01"), FIXED
    )
    node = {"node_token": "wik2", "obj_token": token, "obj_type": "docx", "title": "【周会】记录"}
    docs.service.nodes = {
        "70": [{**node, "node_token": "wik1", "obj_token": "x", "title": "Home", "has_child": True}],
        "wik1": [node],
    }
    for place in (
        {"wikis": ["70"]},
        {"docs": [f"{SITE}/wiki/wik2"]},
        {"docs": [f"{SITE}/docx/{token}#b"], "title": "other"},
    ):
        reading = docs.read(folders=[], **place)
        assert (claimed(reading), reading.gap) == ([("ann li", "done", "Ann Li fixed the build.")], None)


def test_docs_that_cannot_be_used_are_a_gap_that_names_them(docs):
    docs.service.write(TITLE, FIXED)
    docs.service.write("【周会】支付组", FIXED)
    docs.service.write("【周会】旧版", kind="doc")
    del docs.service.blocks[docs.service.write("【周会】保密", FIXED)]
    reading = docs.read()
    assert len(reading.evidence) == 1
    assert all(name in reading.gap.zh for name in ("支付组 没有日期", "旧版 不是新版", "保密，或它没有共享"))


def test_a_link_that_is_wrong_or_not_shared_says_so(docs):
    with pytest.raises(ValidationError, match="/docx/ or /wiki/"):
        docs.read(docs=[f"{SITE}/sheets/abc"])
    with pytest.raises(SourceError) as caught:
        docs.read(folders=[], docs=[f"{SITE}/docx/abc"])
    assert caught.value.state is SourceState.NOT_FOUND


def opened(docs, *when):
    """The reading, and the tokens of the docs that it opened."""
    docs.service.requests.clear()
    return docs.read(*when), [each.path.split("/")[-2] for each in docs.service.requests if "/blocks" in each.path]


def test_a_doc_is_opened_again_only_for_an_edit_another_span_or_another_day(docs):
    site, later = docs.service, NOW + timedelta(hours=1)
    edited, removed, _ = (site.write(TITLE, FIXED, block("text", "ou_bo", "修复了缓存问题")) for _ in range(3))
    fresh = docs.read(SPAN, later)
    docs.store = InMemorySourceStore()
    docs.read()
    assert opened(docs, SPAN, later) == (fresh, [])

    site.blocks[edited][1] |= {"text": block("text", "Ann Li fixed the ledger.")["text"]}
    site.docs[edited]["latest_modify_time"] = f"{NOW.timestamp():.0f}"
    site.folders["fld1"] = [each for each in site.folders["fld1"] if each["token"] != removed]
    reading, tokens = opened(docs, SPAN, later)
    assert (tokens, len(reading.evidence), "ledger" in reading.evidence[0].title) == ([edited], 4, True)
    assert len(opened(docs, Span(SPAN.start, later), later)[1]) == 2
    assert len(opened(docs, SPAN, NOW + timedelta(days=1))[1]) == 2


def test_a_doc_with_a_warning_or_that_is_being_edited_is_opened_every_time(docs):
    docs.store = InMemorySourceStore()
    tokens = [docs.service.write("【周会】", FIXED), docs.service.write(TITLE, FIXED, edited=NOW)]
    first = docs.read()
    assert "no date" in first.gap.en
    assert opened(docs) == (first, tokens)


def test_only_remarks_are_kept_and_with_secrets_masked(docs):
    docs.store = InMemorySourceStore()
    elsewhere = [block("heading2", "Budget"), *[block("text", "Nothing new.")] * 3, block("text", "Salaries rise.")]
    docs.service.write(TITLE, block("text", f"Ann Li replaced the key ghp_{'Zq7' * 12}."), *elsewhere)
    docs.read()
    stored = str(docs.store._sources)
    assert ("[secret]" in stored, "ghp_" in stored, "Salaries" in stored) == (True, False, False)
