"""Labelled rewrites, and which of them reach a report when a model gives them.

    @ finished Fixed login timeout      a line, after its status: finished, open or blocked
    t fix: raise the session limit      the title of another commit behind it
    d Tell them it shipped.             its commit's description
    + Login no longer times out         a faithful rewrite
    - figure Fixed 3 login timeouts     a corruption, after its kind

A rewrite is for a Chinese report if Chinese is most of it. Lines stand eight to a report.
"""

import json
import re
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.clients.model import Model, Reply
from pipeline.clients.model_settings import ModelSettings
from pipeline.domain.item import Item, Kind
from pipeline.domain.line import LineContent
from pipeline.writing.polish import InMemoryVerdictCache, polish
from tests.samples import commit, report_of

SETS = tuple(sorted(path.stem for path in Path(__file__).parent.glob("*.txt")))
"""Every set in this folder. A file begins with a comment line. Only `tuned` is held to a score."""
FAITHFUL = "faithful"
_KINDS = {"finished": (Kind.FINISHED, "other"), "open": (Kind.PLAN, "plan"), "blocked": (Kind.RISK, "risks")}
_LINES_PER_REPORT = 8


@dataclass(frozen=True)
class Trial:
    line: str
    kind: str
    rewrite: str
    passed: bool
    why: str


class _Saying(Model):
    """Gives one wording for each line, with no network."""

    def __init__(self, wordings):
        super().__init__(ModelSettings(base_url="http://127.0.0.1/v1", name="scripted", max_calls=1), {})
        self._wordings = wordings

    def ask(self, endpoint, messages, schema, **budget):
        asked = json.loads(messages[-1]["content"])["items"]
        items = [{"id": each["id"], "text": self._wordings.get(each["line"], "")} for each in asked]
        return Reply(json.dumps({"items": items}), 1, 1, cut_short=False)


def trials(name):
    blocks = Path(__file__).with_name(f"{name}.txt").read_text(encoding="utf-8").split("\n@ ")[1:]
    groups = [_group(str(number), block) for number, block in enumerate(blocks)]
    found = []
    for start in range(0, len(groups), _LINES_PER_REPORT):
        some = groups[start : start + _LINES_PER_REPORT]
        evidence = tuple(each for _, commits, _ in some for each in commits)
        report = replace(report_of(), items=tuple(item for item, _, _ in some), evidence=evidence)
        for language in ("en", "zh"):
            waiting = [(item, [row for row in rows if _language(row[1]) == language]) for item, _, rows in some]
            for turn in range(max(len(rows) for _, rows in waiting)):
                given = [(item, *rows[turn]) for item, rows in waiting if turn < len(rows)]
                found += _tried(replace(report, language=language), given)
    return found


def _tried(report, given):
    polished = polish(report, _Saying({item.rule_text: text for item, _, text in given}), {}, InMemoryVerdictCache())
    why = {each.item: f"{each.rule}: {each.words}" for step in polished.steps for each in step.rejections}
    after = polished.applied_to(report)
    for item, kind, text in given:
        yield Trial(item.rule_text, kind, text, after.item(item.id).origin == "model", why.get(item.id, ""))


def _group(item_id, block):
    head, *rows = block.strip().split("\n")
    status, line = head.split(" ", 1)
    marked = {mark: [row[2:] for row in rows if row[0] == mark] for mark in "td+-"}
    assert sum(map(len, marked.values())) == len(rows), block
    commits = [commit(line, detail="\n".join(marked["d"])), *map(commit, marked["t"])]
    kind, field = _KINDS[status]
    ids = tuple(each.id for each in commits)
    rewrites = [(FAITHFUL, text) for text in marked["+"]] + [tuple(row.split(" ", 1)) for row in marked["-"]]
    return Item(item_id, kind, LineContent(line), evidence=ids, cited=ids, field=field), commits, rewrites


def _language(text):
    return "zh" if len(re.findall("[\u4e00-\u9fff]", text)) > len(re.findall("[A-Za-z]+", text)) else "en"
