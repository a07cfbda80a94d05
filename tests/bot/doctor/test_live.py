"""`doctor --live` writes to one admin, and reports what the platform did with it."""

import re

import pytest

from bot.doctor import samples
from bot.doctor.walkthrough import POINTS
from bot.platforms.slack.chat import SlackChat
from tests.fakes.driver import Fault
from tests.fakes.feishu import FakeFeishu
from tests.fakes.slack import FakeSlack
from tests.office import PEOPLE, ROOT, TEAM, write_settings


@pytest.fixture(params=[FakeSlack, FakeFeishu], ids=["slack", "feishu"])
def fake(request, tmp_path):
    with request.param() as fake:
        fake.ann, fake.bo = (
            fake.add_user(f"U0{n}", email=f"{each}@example.com") for n, each in enumerate(("ann", "bo"))
        )
        write_settings(tmp_path, fake.settings, PEOPLE, TEAM, top='admins = ["bo", "cy"]', env=fake.env)
        yield fake


def numbered_lines(user):
    return [int(each) for message in user.messages for each in re.findall(rf"(\d+)/{samples.LINES} ", message.text)]


def test_the_admin_alone_gets_every_test_once_and_is_told_what_to_look_for(fake, shell):
    done = shell("doctor", "--live")
    assert (done.returncode, fake.ann.messages) == (0, []), done.stdout
    assert numbered_lines(fake.bo) == list(range(1, samples.LINES + 1))
    assert len([each for each in fake.bo.messages if f"/{samples.LINES} " in each.text]) > 1, "no part was full"
    assert len([each for each in fake.bo.messages if "<at id=all></at> <at user_id" in each.text]) == 3
    (changed,) = [each for each in fake.bo.messages if "Test 4" in each.text]
    assert ("updated in place" in changed.text, changed.edits, len(fake.bo.replies(changed))) == (True, 1, 1)
    assert done.stdout.count(f"\n? {fake.service} ") == len(POINTS[fake.service])


def test_a_lower_size_limit_is_measured_and_a_refusal_does_not_end_the_tests(fake, shell):
    fake.size_cap = 5000
    fake.inject(Fault.OUTAGE, on="update")
    done = shell("doctor", "--live")
    assert f"⚠ {fake.service} test 2, size" in done.stdout
    assert numbered_lines(fake.bo) == list(range(1, samples.LINES + 1))
    assert (done.returncode, f"✗ {fake.service} test 4, updating" in done.stdout) == (1, True)
    assert f"✓ {fake.service} test 5" in done.stdout


@pytest.mark.parametrize("fake", [FakeSlack], indirect=True)
def test_a_post_that_cannot_be_found_again_is_a_failure(fake, shell, monkeypatch):
    monkeypatch.setattr(SlackChat, "find_post", lambda *_: None)
    assert "✗ slack test 4, finding" in shell("doctor", "--live").stdout


@pytest.mark.parametrize("fake", [FakeSlack], indirect=True)
def test_nobody_but_an_admin_can_be_chosen(fake, shell):
    assert shell("doctor", "--live", "--person", "ann").returncode == 2
    assert shell("doctor", "--person", "bo").returncode == 2
    assert "✗ slack live: Cy Park has no account" in shell("doctor", "--live", "--person", "cy").stdout
    assert fake.ann.messages == fake.bo.messages == []


@pytest.mark.parametrize("platform", POINTS)
def test_the_manual_sends_an_admin_to_the_walkthrough_for_what_is_untried(platform):
    untried = (ROOT / "docs" / f"{platform}.md").read_text(encoding="utf-8").partition("## Not tried")[2]
    assert "`weekly-report doctor --live`" in untried
