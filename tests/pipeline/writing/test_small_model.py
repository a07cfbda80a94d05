import shutil

import pytest

from pipeline.clients.model import Model
from pipeline.clients.model_settings import ModelSettings
from pipeline.writing.briefs import Briefing
from pipeline.writing.calls import Calls
from pipeline.writing.polish import InMemoryVerdictCache, polish
from pipeline.writing.prompts import for_writer
from pipeline.writing.writer import Writer
from tests.fakes.small_model import small_model
from tests.samples import report_of

pytestmark = pytest.mark.service


def test_a_real_small_model_speaks_the_protocol_and_fails_the_entrance_test(tmp_path):
    assert shutil.which("llama-server"), "Install llama.cpp: docs/maintainers/evaluation.md says how."
    report = report_of(progress=["Cut login p95 from 850 to 320 ms", "Added CSV export to the billing page"])
    with small_model(tmp_path / "server.log") as url:
        config = ModelSettings(base_url=url, name="small", lines_per_call=2, reply_tokens=400, max_seconds=300)
        model = Model(config, {})
        calls = Calls(model, "a test")
        answers = calls.ask(config.writers[0], for_writer(Briefing(report, {}, with_details=False).briefs()), "write")
        after = polish(report, Writer(model, tmp_path), {}, InMemoryVerdictCache()).applied_to(report)
    (step,) = calls.steps
    print(after.mode, f"{step.seconds} s, {step.prompt_tokens}+{step.reply_tokens}: {step.reply}")
    assert answers or step.fault.is_answer
    assert min(step.prompt_tokens, step.reply_tokens) > 0
    assert (after.items, "entrance test" in after.mode.reason) == (report.items, True)
