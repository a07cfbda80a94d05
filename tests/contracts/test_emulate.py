"""Our clients against `emulate`, a stand-in for Slack, GitHub and Linear that others wrote.

It checks no blocks and has no Socket Mode, so it is a second opinion on requests and replies, and no more. Its Linear
has too little of the real schema to answer for issues. Install emulate@0.12.2, with Node 24: version 1 is another
package.
"""

import json
import os
import shutil
import socket
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path
from secrets import token_hex

import httpx
import pytest

from bot.doctor import samples
from bot.platforms.slack.api import SCOPES, Api
from bot.platforms.slack.chat import SlackChat
from handlers.core.chat import MessageGone, Misconfigured, Unreachable
from handlers.core.messages import Message
from pipeline.clients.errors import SourceError
from pipeline.clients.http import Http, HttpError
from pipeline.domain.evidence import EvidenceKind, SourceState, Status
from pipeline.domain.people import Account
from pipeline.domain.period import Span
from pipeline.sources.base import SourceContext
from pipeline.sources.github import GitHubSource
from pipeline.sources.github.rest import GitHubRest
from pipeline.sources.linear import LinearSource
from pipeline.sources.slack import SlackSource
from tests.fakes.gitea_server import until

pytestmark = pytest.mark.service

BOT, NARROW, ANN = (f"{kind}-{token_hex(16)}" for kind in ("xoxb", "xoxb", "xoxp"))
LOGINS = {login: f"ghp_{token_hex(16)}" for login in ("ann", "bo")}
SEEDS = {
    "slack": {
        "slack": {
            "strict_scopes": True,
            "users": [{"name": "ann", "real_name": "Ann Li", "email": "ann@example.com"}, {"name": "weekly"}],
            "channels": [{"name": "payments"}],
            "tokens": [
                {"token": BOT, "type": "bot", "user": "weekly", "bot_id": "B0BOT", "scopes": SCOPES},
                {"token": NARROW, "type": "bot", "user": "weekly", "bot_id": "B0BOT", "scopes": ["chat:write"]},
                {"token": ANN, "type": "user", "user": "ann", "scopes": ["chat:write"]},
            ],
        }
    },
    "linear": {"tokens": {"lin_api_test": {"login": "ann"}}, "linear": {"teams": [{"key": "PAY", "name": "Payments"}]}},
    "github": {
        "tokens": {token: {"login": login, "scopes": ["repo"]} for login, token in LOGINS.items()},
        "github": {
            "users": [{"login": login} for login in LOGINS],
            "repos": [{"owner": "ann", "name": "payments", "auto_init": True}],
        },
    },
}


def running(service, folder):
    program = os.environ.get("EMULATE") or shutil.which("emulate")
    assert program, "emulate is not installed: put it on PATH, name it in EMULATE, or run `make test`."
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (folder / "seed.json").write_text(json.dumps(SEEDS[service]))
    command = [
        program,
        "start",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--service",
        service,
        "--seed",
        "seed.json",
    ]
    # The Node that it was installed with comes first.
    environ = {"PATH": f"{Path(program).parent}{os.pathsep}{os.environ['PATH']}"}

    def listens():
        assert process.poll() is None, "emulate stopped; it needs Node 24"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, cwd=folder, env=environ, stdout=subprocess.DEVNULL) as process:
        try:
            until(listens, "listen")
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.fixture(scope="module")
def slack(tmp_path_factory):
    for url in running("slack", tmp_path_factory.mktemp("slack")):
        yield f"{url}/api/"


@pytest.fixture(scope="module")
def github(tmp_path_factory):
    yield from running("github", tmp_path_factory.mktemp("github"))


@pytest.fixture(scope="module")
def linear(tmp_path_factory):
    yield from running("linear", tmp_path_factory.mktemp("linear"))


def read(source, context):
    now = datetime.now(UTC)
    return source.read(Span(now - timedelta(days=3), now + timedelta(days=4)), now, context)


def test_slack_finds_a_person_and_posts_finds_updates_and_deletes_in_their_dm(slack):
    chat, now = SlackChat(BOT, slack), datetime.now(UTC)
    chat.check()
    ann = chat.find_account("ann@example.com")
    assert (chat.profile(ann).name, chat.profile(ann).email) == ("Ann Li", "ann@example.com")
    assert chat.find_account("nobody@example.com") is None
    parts = [*chat.render(samples.literal("zh")), *chat.render(samples.largest("en"))]
    refs = [chat.post(ann, part, f"key{number}") for number, part in enumerate(parts)]
    assert [chat.find_post(ann, f"key{number}", now) for number in range(len(parts) + 1)] == [*refs, None]

    (changed,) = chat.render(Message.saying("Changed"))
    reply = chat.post(ann, changed, "reply", refs[0])
    assert chat.find_post(ann, "reply", now, refs[0]) == reply
    chat.update(refs[0], changed)
    channel, ts = refs[0].split(":")
    shown = next(
        each for each in Api(BOT, slack).conversations_history(channel=channel)["messages"] if each["ts"] == ts
    )
    assert shown["blocks"] == json.loads(changed)["blocks"]
    assert chat.find_post(ann, "key0", now) == refs[0]
    for _ in range(2):
        chat.delete(refs[1])
    with pytest.raises(MessageGone):
        chat.update(refs[1], changed)


def test_slacks_refusals_get_their_kinds(slack):
    with pytest.raises(Unreachable):
        SlackChat(BOT, slack).profile("U0NOBODY")
    with pytest.raises(Misconfigured, match="C0NOWHERE"):
        SlackChat(BOT, slack).members("C0NOWHERE")
    with pytest.raises(Misconfigured, match=r"lacks the scope users:read\.email"):
        SlackChat(NARROW, slack).find_account("ann@example.com")


def test_a_slack_channel_gives_its_members_and_what_they_said(slack, tmp_path, monkeypatch):
    # Slack takes a method by GET or by POST, and this only by POST.
    monkeypatch.setattr(Http, "get", lambda http, shape, path, params, about: http.post(shape, path, dict(params)))
    chat = SlackChat(BOT, slack)
    channel = next(
        each["id"] for each in Api(BOT, slack).conversations_list()["channels"] if each["name"] == "payments"
    )
    ann, said = chat.find_account("ann@example.com"), "I fixed the refund replay bug"
    assert ann in chat.members(channel)
    message = {"channel": channel, "text": said}
    httpx.post(f"{slack}chat.postMessage", json=message, headers={"Authorization": f"Bearer {ANN}"}, trust_env=False)
    context = SourceContext(tmp_path, {"SLACK_BOT_TOKEN": BOT}, slack_url=slack)
    reading = read(SlackSource(name="chat", channels=(channel,)), context)
    (remark,) = reading.evidence
    assert (remark.title, reading.gap) == (said, None)
    assert Account.of("slack", ann) in remark.actors[0].accounts


def test_github_gives_a_merged_pull_request_its_review_and_a_closed_issue(github, tmp_path, monkeypatch):
    def call(login, method, path, **body):
        headers = {"Authorization": f"Bearer {LOGINS[login]}"}
        url = f"{github}/repos/ann/payments/{path}"
        return httpx.request(method, url, json=body or None, headers=headers, trust_env=False).raise_for_status()

    call("ann", "PUT", "collaborators/bo", permission="push")
    main = call("ann", "GET", "git/ref/heads/main").json()["object"]["sha"]
    numbers = []
    for branch in ("refunds", "payouts"):
        call("ann", "POST", "git/refs", ref=f"refs/heads/{branch}", sha=main)
        call("ann", "PUT", f"contents/{branch}.py", message=f"Mend {branch}", content="eAo=", branch=branch)
        numbers.append(call("ann", "POST", "pulls", title=f"Mend {branch}", head=branch, base="main").json()["number"])
    call("bo", "POST", f"pulls/{numbers[0]}/reviews", event="APPROVE")
    call("ann", "PUT", f"pulls/{numbers[0]}/merge", merge_method="squash")
    issue = call("ann", "POST", "issues", title="Refunds are replayed", assignees=["ann"]).json()["number"]
    call("ann", "PATCH", f"issues/{issue}", state="closed")

    # It serves the API at its root, as only github.com's own API host does.
    monkeypatch.setattr(GitHubRest, "address", staticmethod(lambda site: site))
    # It has no GraphQL, so this tries the REST requests alone.
    monkeypatch.setattr(GitHubSource, "api", GitHubRest)
    context = SourceContext(tmp_path, {"TOKEN": LOGINS["ann"]})
    table = {"name": "forge", "url": github, "token_env": "TOKEN"}
    reading = read(GitHubSource(**table, repositories=("ann/payments",)), context)
    # It has no commit statuses or assignees, which must show as a gap and spoil nothing else.
    assert reading.gap.en.startswith("CI results and members of ann/payments could not be read")
    found = {(each.kind, each.title): each for each in reading.evidence}
    assert found[EvidenceKind.PULL_REQUEST, "Mend refunds"].tracking.status is Status.DONE
    assert found[EvidenceKind.PULL_REQUEST, "Mend payouts"].tracking.status is not Status.DONE
    assert found[EvidenceKind.TICKET, "Refunds are replayed"].tracking.status is Status.DONE
    assert found[EvidenceKind.REVIEW, "Mend refunds"].actors[0].name == "bo"
    with pytest.raises(SourceError) as missing:
        read(GitHubSource(**table, repositories=("ann/nothing",)), context)
    assert missing.value.state is SourceState.NOT_FOUND


def test_linear_gives_its_teams_and_people_and_a_query_that_it_refuses_is_no_empty_week(linear, tmp_path):
    def refusal(team):
        source = LinearSource(name="tickets", url=linear, teams=(team,))
        with pytest.raises(HttpError) as refused:
            read(source, SourceContext(tmp_path, {"LINEAR_API_KEY": "lin_api_test"}))
        return refused.value

    assert refusal("NONE").state is SourceState.NOT_FOUND
    error = refusal("PAY")
    assert error.state is SourceState.UNAVAILABLE
    # Only the query for issues fails, on parts of Linear's published schema that the stand-in lacks.
    assert json.loads(error.reply.request.content)["query"].startswith("query Listing")
    assert all(lacking in error.reply.text for lacking in ("DateTimeOrDuration", "includeArchived"))
