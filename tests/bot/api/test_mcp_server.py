"""The MCP server, driven by the SDK's own client."""

import asyncio

import httpx
import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


def with_assistant(site, token, ask, mode="auto"):
    async def connected():
        async with (
            httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}) as http,
            Client(streamable_http_client(f"{site.url}/mcp", http_client=http), mode=mode) as client,
        ):
            return await ask(client)

    return asyncio.run(connected())


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_assistant_reads_its_persons_week_and_adds_a_note(site, mode):
    async def ask(client):
        tools = {tool.name: tool.annotations.read_only_hint for tool in (await client.list_tools()).tools}
        reading = ["get_evidence", "get_report", "get_team_report", "get_history", "search_reports", "ask"]
        assert tools == dict.fromkeys(reading, True) | {"add_note": False}
        noted = await client.call_tool("add_note", {"text": "主持了故障复盘"})
        assert "Noted for 6–12 April" in noted.structured_content["message"]
        week = (await client.call_tool("get_evidence", {"week": "2026-W15"})).structured_content
        assert {"主持了故障复盘", "perf: cut login p95 from 850 to 320 ms"} < {
            each["title"] for each in week["evidence"]
        }
        assert [each["state"] for each in week["sources"]] == ["ok"]
        assert site.office.report() is None

        site.office.draft()
        report = (await client.call_tool("get_report", {})).structured_content
        assert (report["schema"], report["person"], report["state"]) == (1, "ann", "draft")
        assert (await client.call_tool("get_report", {"user_id": "me"})).structured_content == report
        history = (await client.call_tool("get_history", {"weeks": "April"})).structured_content
        assert "主持了故障复盘" in [line["text"] for line in history["reports"][0]["lines"]]
        wrong = await client.call_tool("get_report", {"week": "soon"})
        assert (wrong.is_error, "is not a week" in wrong.content[0].text) == (True, True)

    with_assistant(site, site.token(site.office.ann), ask, mode)


def test_a_leads_assistant_cannot_tell_a_draft_from_none_and_ends_with_its_token(site):
    office, bo = site.office, site.token(site.office.bo)

    async def ask(client):
        report = await client.call_tool("get_report", {"user_id": "ann"})
        found = await client.call_tool("search_reports", {"words": "login"})
        return report.is_error, report.content[0].text, found.structured_content["reports"]

    missing = with_assistant(site, bo, ask)
    assert (missing[0], missing[2]) == (True, [])
    office.draft()
    assert with_assistant(site, bo, ask) == missing
    office.finish()
    refused, report, found = with_assistant(site, bo, ask)
    assert (refused, "login p95" in report, len(found)) == (False, True, 1)

    office.bo.command("token revoke laptop")
    answer = httpx.post(f"{site.url}/mcp", json={}, headers={"Authorization": f"Bearer {bo}"})
    assert (answer.status_code, answer.headers["WWW-Authenticate"]) == (401, "Bearer")


def test_a_leads_assistant_asks_a_question_and_reads_the_teams_report_which_a_members_cannot(site):
    async def ask(client):
        answer = await client.call_tool("ask", {"question": "who made logins faster?"})
        report = await client.call_tool("get_team_report", {"team_id": "payments"})
        return [line["name"] for line in answer.structured_content["lines"]], report.structured_content

    office = site.office
    office.draft()
    office.finish()
    office.bo.command("team report")
    names, report = with_assistant(site, site.token(office.bo), ask)
    assert (names, report["team"]["reports"]) == (["Ann Li"], 1)
    assert with_assistant(site, site.token(office.cy), ask) == ([], None)
