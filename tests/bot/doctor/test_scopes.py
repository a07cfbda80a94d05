"""`doctor` asks for a source's Feishu scope exactly when the source cannot be read without it."""

import pytest

from bot import settings
from bot.doctor import scopes
from bot.doctor.findings import Verdict
from pipeline.clients.errors import SourceError
from tests.fakes.feishu.platform import read_scopes
from tests.fakes.sources.feishu_content import ACCEPTED_SCOPES, FeishuCalendar, FeishuChat, FeishuDocs
from tests.office import PEOPLE, write_settings

WIDE = {scope for accepted in ACCEPTED_SCOPES.values() for scope in accepted[1:]}


def is_read_whole(setup):
    try:
        return setup.read().gap is None
    except SourceError:
        return False


@pytest.mark.parametrize("kind", [FeishuCalendar, FeishuChat, FeishuDocs])
def test_doctor_and_feishu_agree_on_a_sources_scopes(tmp_path, kind):
    with kind(tmp_path) as setup:
        setup.add_work(1)
        org = settings.load(write_settings(tmp_path, PEOPLE, setup.table("work"))).config.organisation()
        needed = set(org.sources[0].needed_scopes())
        short_of_one = [needed - {each} for each in needed]
        stand_ins = [
            granted | {wide} for granted in short_of_one for wide in WIDE if wide[:2] == min(needed - granted)[:2]
        ]
        for granted in (needed, *short_of_one, *stand_ins):
            setup.service.scopes = granted
            objections = [each for each in scopes.compare("feishu", org, granted) if "source work" in each.text.en]
            assert is_read_whole(setup) == (not objections), granted


@pytest.mark.parametrize(
    ("wide", "serves"), [("contact:contact:readonly_as_app", True), ("contact:contact:readonly", False)]
)
def test_only_one_wide_contacts_scope_lets_the_bot_list_its_contacts_range(tmp_path, wide, serves):
    org = settings.load(write_settings(tmp_path, PEOPLE)).config.organisation()
    granted = read_scopes() - {"contact:contact.base:readonly"} | {wide}
    assert all(each.verdict is Verdict.FINE for each in scopes.compare("feishu", org, granted)) is serves
