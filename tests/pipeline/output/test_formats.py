"""In every format, text stays text and every line keeps its link."""

import json
from dataclasses import replace
from datetime import timedelta
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pipeline.authoring.edit import one_line
from pipeline.domain.evidence import SourceState, SourceStatus
from pipeline.domain.template import ENGINEERING
from pipeline.language.text import Text
from pipeline.output import Format
from pipeline.output.caveats import warnings
from pipeline.output.outline import field_text
from tests.pipeline.drafting.facts import draft, ticket
from tests.pipeline.drafting.test_themes import EPIC
from tests.product_text import product_words
from tests.samples import NOW, report_of

PIECES = [
    *"*_`[]()<>&#!\\~|-+.=\"' 中",
    "1.",
    "<script>",
    "</textarea>",
    "&amp;",
    "https://evil.example",
    "![x](y)",
    "    ",
]
hostile = st.lists(st.sampled_from(PIECES), min_size=1, max_size=10).map("".join).map(one_line).filter(bool)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.links += [value for name, value in attributes if name in ("href", "src")]

    def handle_data(self, data):
        self.text += data


def page(output, text):
    report = replace(report_of(progress=[text]), reflection=f"{text}\n{text}", author_name=text)
    rendered = output.render([report], NOW)
    if output is Format.MARKDOWN:
        rendered = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(rendered)
    return Page(rendered), report


@pytest.mark.parametrize("output", [Format.MARKDOWN, Format.HTML])
@given(text=hostile)
def test_any_text_adds_no_markup_and_loses_no_character(output, text):
    shown, report = page(output, text)
    assert shown.tags == page(output, "plain")[0].tags
    assert shown.links == [report.evidence[0].url]
    assert shown.text.count(text) >= 4


@pytest.mark.parametrize("output", Format)
@pytest.mark.parametrize("state", [state for state in SourceState if not state.complete])
def test_every_gap_reaches_the_reader_with_its_cause(output, state):
    status = SourceStatus("wiki", state, Text.same("the folder is not shared"), NOW)
    rendered = output.render([replace(report_of(), sources=(status,))], NOW)
    assert "wiki" in rendered
    assert "the folder is not shared" in rendered


def test_sources_with_one_cause_share_one_warning():
    causes = {"api": "it is locked", "wiki": "it is gone", "web": "it is locked"}
    sources = tuple(SourceStatus(name, SourceState.UNLINKED, Text.same(cause)) for name, cause in causes.items())
    assert warnings(replace(report_of(), sources=sources), "en", NOW) == [
        "Nothing could be matched in api and web: it is locked.",
        "Nothing could be matched in wiki: it is gone.",
    ]


@pytest.mark.parametrize("output", Format)
def test_old_data_is_marked_and_a_removed_line_is_nowhere(output):
    report = report_of(progress=["Added retries"], removed=["Tried a rewrite"])
    assert product_words("two hours") not in output.render([report], NOW + timedelta(minutes=119))
    rendered = output.render([report], NOW + timedelta(hours=2))
    assert "two hours" in rendered
    assert report.evidence[0].url in rendered
    assert "rewrite" not in rendered


def test_a_template_may_leave_links_out_of_copied_text():
    report = report_of(progress=["Added retries"])
    assert field_text(report, "progress") == f"1. Added retries {report.evidence[0].url}"
    assert field_text(replace(report, template=replace(ENGINEERING, links=False)), "progress") == "1. Added retries"


def test_the_json_report_has_every_published_key():
    report = report_of(progress=["Added retries"])
    (evidence,) = report.evidence
    found = json.loads(Format.JSON.render([report], NOW))
    item = {"id": report.items[0].id, "text": "Added retries", "origin": "rules", "original": None, "impact": "medium"}
    item |= {"confidence": 0.9, "flags": [], "evidence": [evidence.id]}
    item |= {"project": None, "status": "done", "details": []}
    published = {
        "schema": 1,
        "person": "ann",
        "state": "draft",
        "revision": 0,
        "template": "engineering",
        "quiet": False,
        "period": {"id": "2026-W15", "start": "2026-04-06T00:00:00+00:00", "end": "2026-04-13T00:00:00+00:00"},
        "mode": {"kind": "rules", "reason": "no model configured"},
        "sources": [{"name": "code", "state": "ok", "detail": "", "fetched_at": "2026-04-10T16:00:00Z"}],
        "fields": [
            {"key": "progress", "label": "Key progress", "items": [item]},
            {"key": "other", "label": "Also done", "items": []},
            {"key": "ongoing", "label": "In progress", "items": []},
            {"key": "collaboration", "label": "Collaboration", "items": []},
            {"key": "risks", "label": "Risks and blockers", "items": []},
            {"key": "plan", "label": "Next week", "items": []},
        ],
        "summary": None,
        "summary_origin": None,
        "reference": [],
        "reflection": None,
        "blocker_plans": [],
        "evidence": [
            {"id": evidence.id, "source": "code", "kind": "commit", "ref": evidence.ref, "title": "Added retries"}
            | {"url": evidence.url, "occurred_at": "2026-04-10T16:00:00Z", "fetched_at": "2026-04-10T16:00:00Z"}
        ],
        "warnings": [],
    }
    assert {key: found[key] for key in published} == published


def test_a_themes_details_are_in_every_format_and_all_of_them_in_json_and_html():
    report = draft(*(ticket(f"PAY-{n}", f"Add step <{n}>", parent=EPIC) for n in range(5)))
    shown = {each: each.render([report], NOW).count("Added step") for each in Format}
    assert (shown[Format.TEXT], shown[Format.MARKDOWN]) == (3, 3)
    assert "Added step &lt;4&gt;" in Format.HTML.render([report], NOW)
    (item,) = json.loads(Format.JSON.render([report], NOW))["fields"][0]["items"]
    assert [each["text"] for each in item["details"]] == [f"Added step <{n}>" for n in range(5)]
    assert field_text(report, "progress").splitlines()[-1] == "   - and 2 more"
