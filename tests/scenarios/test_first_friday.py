"""From nothing to a company's drafts, as a new admin who has read only the README."""

import pytest

from bot import settings
from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import command_line
from tests.scenarios.company import Company

SCREEN = 50
"""Lines."""
QUESTION = {FakeSlack: "Are these yours?", FakeFeishu: "这些是你的吗？"}
MINE = {FakeSlack: "Yes, it is mine", FakeFeishu: "是我的"}


@pytest.mark.thorough
@pytest.mark.parametrize("platform", [FakeSlack, FakeFeishu])
def test_forty_people_in_four_teams_are_set_up_in_twelve_answers_with_no_file_edited(tmp_path, platform):
    with platform() as fake:
        company = Company(tmp_path, fake)
        terminal = company.set_up()
        assert terminal.answers <= 12
        assert terminal.screen.split()[-2:] == ["weekly-report", "serve"]

        (draft,) = company.admin.user.messages
        assert [each for each in company.people if each.work in draft.text] == [company.admin]
        assert [each for each in company.people if each.user.messages] == [company.admin]
        assert all(channel.has_bot for channel in company.channels.values())

        file = company.home / "weekly-report.toml"
        text, leads = file.read_text(encoding="utf-8"), company.people[1::10]
        assert len(text.splitlines()) <= SCREEN
        assert [each for each in company.people if each.name in text or each.email in text] == [company.admin, *leads]
        teams = settings.load(file).config.organisation().teams
        assert [(each.id, each.lead) for each in teams.values()] == [
            (each.team, f"{fake.service}-{each.user.id}") for each in leads
        ]
        assert all(each.schedule.draft_at and each.schedule.deadline for each in teams.values())

        secrets = [value for name, value in fake.env.items() if name != "FEISHU_APP_ID"]
        assert [each for each in secrets if each in terminal.screen + text] == []
        assert settings.environment(company.home).items() >= fake.env.items()
        assert (company.home / ".env").stat().st_mode & 0o777 == 0o600

        doctor = command_line("doctor", cwd=company.home)
        assert doctor.returncode == 0, doctor.stdout
        assert sum(1 + len(line) // 100 for line in doctor.stdout.splitlines()) <= 24

        with company.serving():
            for each in company.people[1:]:
                each.user.command("")
            for each in company.people[1:]:
                if each.commits_as != each.email:
                    each.user.wait_for(QUESTION[platform])
                    each.user.click(MINE[platform])
                text = each.user.wait_for(each.work).text
                assert [other for other in company.people if other.work in text] == [each]
