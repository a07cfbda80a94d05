"""Scheduled work does not spend a call on each person."""

from datetime import timedelta

import pytest

from bot.platforms.slack.chat import SlackChat
from handlers.core.chat import Profile, Unreachable
from handlers.core.messages import Message
from pipeline.batching import batch
from tests.samples import NOW


@pytest.fixture
def clock():
    return [NOW]


@pytest.fixture
def chat(fake, clock):
    return SlackChat(fake.bot_token, fake.api_url, clock=lambda: clock[-1])


def company(fake, size):
    for n in range(size):
        fake.add_user(f"U{n}", name=f"Dev {n}", email=f"Dev{n}@example.com", zone="Asia/Shanghai", locale="zh-CN")
    return range(size)


def calls(fake):
    return [len(fake.calls_to(f"users.{each}")) for each in ("lookupByEmail", "info", "list")]


def test_a_large_company_is_read_from_the_member_list(chat, fake):
    with batch():
        for n in reversed(company(fake, 1000)):
            assert chat.find_account(f"dev{n}@example.com") == f"U{n}"
            assert chat.profile(f"U{n}") == Profile(f"Dev {n}", f"Dev{n}@example.com", "Asia/Shanghai", "zh")
    assert calls(fake) == [38, 37, 6]


def test_a_small_team_costs_one_look_up_a_draft_and_the_workspace_is_not_listed(chat, fake):
    (part,) = chat.render(Message.saying("Hello"))
    with batch():
        for n in company(fake, 10):
            chat.profile(f"U{n}")
            chat.post(f"U{n}", part, f"key{n}")
    assert calls(fake) == [0, 10, 0]


def test_the_list_vouches_for_no_more_than_a_look_up_does(chat, fake):
    people = company(fake, 60)
    fake.deactivate("U58")
    fake.workspace.members["U59"].email_confirmed = False
    with batch():
        found = [chat.find_account(f"dev{n}@example.com") for n in people]
        assert found[57:] == ["U57", None, None]
        assert chat.profile("U59").email is None
        with pytest.raises(Unreachable):
            chat.profile("U58")


def test_a_list_that_fails_leaves_the_look_ups_to_answer(chat, fake):
    fake.fail("users.list", "internal_error", times=9)
    with batch():
        assert [chat.profile(f"U{n}").name for n in company(fake, 60)][-1] == "Dev 59"
    assert calls(fake) == [0, 60, 3]


@pytest.mark.parametrize("waiting", [True, False])
def test_someone_who_has_left_is_seen_at_once_for_an_answer_and_within_an_hour_for_a_batch(chat, fake, clock, waiting):
    company(fake, 1)
    with batch():
        chat.profile("U0")
    fake.deactivate("U0")
    if waiting:
        with pytest.raises(Unreachable):
            chat.profile("U0")
    else:
        clock.append(NOW + timedelta(hours=1))
    with batch(), pytest.raises(Unreachable):
        chat.profile("U0")
