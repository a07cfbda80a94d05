import random
import string

import pytest

from pipeline.domain.evidence import ChangelogEntry, Obstacle, Status, Tracking
from pipeline.domain.masking import MASK, mask, mask_evidence, mask_known
from tests.samples import commit


def noise(length, seed=0, letters=string.ascii_letters + string.digits):
    return "".join(random.Random(seed).choices(letters, k=length))


# Built here, so that no scanner takes this file for a leak.
TOKENS = [
    *(
        prefix + noise(36)
        for prefix in ("ghp_", "github_pat_", "glpat-", "lin_api_", "sk-proj-", "ATATT", "hf_", "t-g1")
    ),
    f"xoxb-1234567890-{noise(24)}",
    "AKIA" + noise(16, letters=string.ascii_uppercase),
    f"eyJ{noise(20)}.eyJ{noise(30)}.{noise(40)}",
    f"-----BEGIN RSA PRIVATE KEY-----\n{noise(64)}\n-----END RSA PRIVATE KEY-----",
]


@pytest.mark.parametrize("token", TOKENS, ids=lambda token: token[:6])
@pytest.mark.parametrize("frame", ["Rotate {} today", "换掉{}这个令牌", '"{}"'])
def test_a_known_kind_of_token_is_masked_even_in_a_persons_own_words(token, frame):
    assert mask_known(frame.format(token)) == mask(frame.format(token)) == frame.format(MASK)


@pytest.mark.parametrize(
    "text",
    [
        "set password={} for staging",
        "数据库密码：{}，请勿外传",
        'api_key: "{}"',
        "curl -H 'Authorization: Bearer {}'",
        "https://ci.example.com/hook?token={}&page=2",
    ],
)
def test_a_value_given_to_a_secrets_name_is_masked(text):
    assert mask(text.format("Tr0ub4dor-3x")) == text.format(MASK)


def test_a_password_in_an_address_and_the_bots_own_secret_are_masked():
    assert mask("use postgres://app:hunter@db/pay") == f"use postgres://{MASK}@db/pay"
    assert mask("it was plainlowercasewords", ["plainlowercasewords"]) == f"it was {MASK}"


def test_nearly_every_long_random_string_is_masked():
    assert sum(mask(f"use {noise(40, seed)} now") == f"use {MASK} now" for seed in range(300)) >= 285


@pytest.mark.parametrize(
    "text",
    [
        "Revert 9fceb02d0ae598e95dc970b74767f19372d61af8",
        "fix(token): refresh on expiry; password: must be 12 characters",
        "Rename AbstractOAuth2ClientCredentialsTokenProviderV2Factory",
        "token = os.environ.get('TOKEN2')",
        "secret: ${{ secrets.DEPLOY_KEY_2 }}",
        "Bump sk-learn-pipeline-helpers-extra to 1.2",
        "Trace 123e4567-e89b-12d3-a456-426614174000 in test_token_refresh_is_retried_after_401_and_403",
        f"See https://docs.example.com/document/d/{noise(44)}/edit and https://example.com:8443/@ann",
        "修复密码为空时的报错",
    ],
)
def test_ordinary_work_is_left_as_it_is(text):
    assert mask(text) == text


def test_every_text_of_a_piece_of_evidence_is_masked():
    token = TOKENS[0]
    tracking = Tracking(Status.TO_DO, obstacles=(Obstacle(token),))
    assert token not in repr(
        mask_evidence(commit(token, detail=token, branch=token, notes=(ChangelogEntry(token),), tracking=tracking))
    )
