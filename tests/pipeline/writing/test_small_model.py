import re
import shutil

import pytest

from pipeline.clients.model import Model
from pipeline.clients.model_settings import ModelSettings
from pipeline.writing.polish import InMemoryVerdictCache, polish
from tests.fakes.small_model import small_model
from tests.samples import report_of

pytestmark = pytest.mark.service

FACTS = {
    "Cut login p95 from 850 to 320 ms (started 31 March)": r"850.*320.*\(started 31 March\)$",
    "Added CSV export to the billing page": "CSV",
    "Fixed crash when the cart is empty": "cart",
    "Continue payout retries": "(?i)continu",
}


def test_a_real_small_model_speaks_the_protocol_and_changes_no_fact(tmp_path):
    assert shutil.which("llama-server"), "Install llama.cpp: docs/model.md says how."
    *done, planned = FACTS
    report = report_of(progress=done, plan=[planned])
    with small_model(tmp_path / "server.log") as url:
        config = ModelSettings(
            base_url=url, name="small", max_calls=3, lines_per_call=2, reply_tokens=120, max_seconds=300
        )
        polished = polish(report, Model(config, {}), {}, InMemoryVerdictCache())
    print(polished.mode, *(f"{s.seconds} s, {s.prompt_tokens}+{s.reply_tokens}: {s.reply}" for s in polished.steps))
    assert any(step.fault is None and step.prompt_tokens and step.reply_tokens for step in polished.steps)
    assert all(step.fault is None or step.fault.is_answer for step in polished.steps)
    for item in polished.applied_to(report).items:
        assert re.search(FACTS[item.rule_text], item.text)
        assert re.findall(r"\d+", item.text) == re.findall(r"\d+", item.rule_text)
