"""Every settings file that release 0.1.0 wrote with `init`, or showed in its manual, still loads."""

import re
from datetime import datetime
from pathlib import Path

import pytest

from bot import settings
from pipeline.domain.period import Period
from tests.office import PEOPLE

FORMATS = Path(__file__).with_name("formats")
_, *_PARTS = re.split(r"(?m)^#: (.*)\n", (FORMATS / "0.1.0-docs.txt").read_text(encoding="utf-8"))
EXAMPLES = [pytest.param(text, id=page) for page, text in zip(_PARTS[::2], _PARTS[1::2], strict=True)]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_what_init_wrote_loads_with_its_meaning(language):
    org = settings.load(FORMATS / f"0.1.0-init-{language}.toml").config.organisation()
    (team,) = org.teams.values()
    assert (org.language, org.zone, org.admins) == (language, "Asia/Shanghai", ("bo-chen",))
    assert set(team.members) == {"ann-li", "ann-li2", "bo-chen", "cy-park", "李-安"}
    monday_noon = datetime.fromisoformat("2026-04-13T12:00:00+08:00")
    assert team.schedule.deadline_of(Period.named("2026-W15", org.zone, 0)) == monday_noon


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_of_the_manual_loads(tmp_path, example):
    """An example that is only a part of a file gets what its page takes for granted."""
    if example.startswith("done = "):
        example = f'[[sources]]\nname = "tickets"\ntype = "linear"\nteams = ["ENG"]\n{example}'
    file = tmp_path / "weekly-report.toml"
    file.write_text(example if "[[people]]" in example else example + PEOPLE, encoding="utf-8")
    assert settings.load(file).config.organisation().teams
