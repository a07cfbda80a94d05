"""The HTTP API, through a real server, with tokens that people got in chat."""

import re
from datetime import UTC, datetime

import httpx
import jsonschema

from handlers.api.tokens import create_token
from handlers.drafts import jobs
from pipeline.output.json import document
from tests.fakes.driver import Fault
from tests.office import REFLECTION

REPORT = "/reports/ann/2026-W15"


def outcome(answer):
    run = answer.json()
    return answer.status_code, run["state"], run["generated"], run["saved"], run["notified"]


def test_a_run_is_started_once_and_followed_until_its_author_has_the_draft(site):
    office, bo = site.office, site.token(site.office.bo)
    office.time.paused = True
    first, again = site.generate(bo), site.generate(bo, "Ann Li", "2026-W15")
    assert outcome(first) == (202, "running", False, False, False)
    assert again.json() == first.json()
    office.fake.inject(Fault.OUTAGE, times=1)
    office.time.settle()
    run = first.headers["Location"]
    assert outcome(site.get(bo, run)) == (200, "done", True, True, False)
    assert "has not arrived" in site.get(bo, run).json()["why_not_notified"]
    office.time.advance(minutes=1)
    assert outcome(site.get(bo, run)) == (200, "done", True, True, True)

    office.commit("feat: add payout retries")
    version = office.report().version
    assert site.generate(bo, "U01").json() == site.get(bo, run).json()
    office.time.settle()
    assert (office.report().version, len(office.ann.showing("Key progress"))) == (version, 1)

    cy = site.token(office.cy)
    assert site.get(cy, run).json() == site.get(cy, "/runs/none").json()
    assert (site.generate(cy).status_code, site.generate(cy, "nobody").status_code) == (404, 404)


def test_a_token_knows_its_person_and_starts_only_recent_weeks_for_others(site):
    bo = site.token(site.office.bo)
    me = site.get(bo, "/me").json()
    assert (me["user_id"], me["teams"], me["week"]) == ("bo", ["payments"], "2026-W15")
    old = site.generate(bo, "ann", "2026-W13")
    assert (old.status_code, "Ann Li can ask for 2026-W13" in old.json()["message"]) == (422, True)
    assert site.generate(bo, "ann", "last").status_code == 202
    assert site.generate(bo, "me", "2026-W13").json()["user_id"] == "bo"
    site.office.time.settle()
    assert site.office.report("ann", "2026-W13") is None
    assert site.get(bo, "/reports/me/2026-W13").json()["person"] == "bo"


def test_a_run_without_a_draft_says_why_and_can_be_tried_again(site, monkeypatch):
    office, ann = site.office, site.token(site.office.ann)

    def ended():
        run = site.generate(ann).headers["Location"]
        office.time.settle()
        return site.get(ann, run)

    with monkeypatch.context() as broken:
        broken.setattr(jobs, "gather_inputs", None)
        assert outcome(ended()) == (200, "failed", False, False, False)
    moved = (office.folder / "payments").rename(office.folder / "elsewhere")
    withheld = ended()
    assert outcome(withheld) == (200, "withheld", False, True, True)
    assert withheld.json()["cause"].startswith("Could not read code: ")
    for path in (REPORT, "/evidence"):
        assert site.get(ann, path).json() == {"error": "no_draft", "message": withheld.json()["cause"]}
    moved.rename(office.folder / "payments")
    office.time.advance(seconds=1)
    assert outcome(ended()) == (200, "done", True, True, True)


def test_a_draft_is_refused_to_others_exactly_as_a_missing_one_is(site):
    office = site.office
    ann, bo, cy = map(site.token, (office.ann, office.bo, office.cy))

    def seen_by(token):
        calls = [(REPORT, {}), ("/reports", {"user_id": "ann"}), ("/search", {"q": "login"})]
        return [(each.status_code, each.json()) for each in (site.get(token, path, **more) for path, more in calls)]

    missing = seen_by(bo)
    assert missing[0] == (404, site.get(bo, "/reports/nobody/2026-W15").json())
    office.draft()
    assert seen_by(bo) == seen_by(cy) == missing
    assert [each["state"] for each in site.get(ann, "/reports").json()["reports"]] == ["draft"]

    office.finish()
    (_, report), (_, history), (_, found) = seen_by(bo)
    assert (report["state"], report["reflection"]) == ("tl_approval", REFLECTION)
    assert [(each["user_id"], each["week"]) for each in history["reports"]] == [("ann", "2026-W15")]
    assert [line["text"] for line in found["reports"][0]["lines"]] == ["Cut login p95 from 850 to 320 ms"]
    assert site.get(bo, "/search", q="login", weeks="2026-Q1").json()["reports"] == []
    assert seen_by(cy) == missing
    office.ann.click("Withdraw")
    assert seen_by(bo) == missing


def test_answers_are_the_json_report_and_fit_the_published_schemas(site):
    office, ann = site.office, site.token(site.office.ann)
    office.draft()
    noted = site.post(ann, "/notes", text=f"blocker: 网关证书未续期 {ann}")
    office.time.settle()
    assert "网关证书未续期 [secret]" in office.ann.wait_for("Key progress").text
    as_stored = httpx.Response(200, json=document(office.report(), office.time.now())).json()
    as_stored["period"] = {key: value.replace("+00:00", "Z") for key, value in as_stored["period"].items()}
    assert site.get(ann, REPORT).json() == as_stored

    api, run = httpx.get(f"{site.url}/openapi.json").json(), site.generate(ann)
    for schema in api["components"]["schemas"].values():
        schema["additionalProperties"] = False
    answers = {
        ("/generate-report", "post"): run,
        ("/notes", "post"): noted,
        ("/runs/{run_id}", "get"): site.get(ann, run.headers["Location"]),
        ("/reports/{user_id}/{week}", "get"): site.get(ann, REPORT),
        ("/search", "get"): site.get(ann, "/search", q="login"),
        **{(path, "get"): site.get(ann, path) for path in ("/me", "/reports", "/evidence", "/export")},
    }
    # So a call that submits or approves cannot be added unseen.
    assert set(answers) == {(path, method) for path, methods in api["paths"].items() for method in methods}
    page = httpx.get(f"{site.url}/docs").text
    for (path, method), answer in answers.items():
        schema = api["paths"][path][method]["responses"][str(answer.status_code)]["content"]["application/json"]
        jsonschema.validate(answer.json(), schema["schema"] | {"components": api["components"]})
        assert f"{method.upper()} {path}" in page
    assert not re.search("<script|https?:", page)


def test_bad_calls_name_the_cause_and_the_fix(site):
    office, ann = site.office, site.token(site.office.ann)
    signed = {"Authorization": f"Bearer {ann}"}
    as_json = signed | {"Content-Type": "application/json"}
    for answer, status, words in [
        (httpx.post(f"{site.url}/generate-report", content="{"), 401, "token new NAME"),
        (httpx.post(f"{site.url}/generate-report", data={"user_id": "ann"}, headers=signed), 422, "application/json"),
        (httpx.post(f"{site.url}/notes", content='{"text": "中"}'.encode("gbk"), headers=as_json), 422, "UTF-8"),
        (site.post(ann, "/generate-report", user_id="ann"), 422, "week_start: Field required"),
        (site.generate(ann, week="2026-04-05"), 422, "Its week starts on 2026-03-30"),
        (site.generate(ann, week="2026-04-13"), 422, "has not begun"),
        (site.generate(ann, week="soon"), 422, "is not a week"),
        (site.post(ann, "/notes", text=" "), 422, "is empty"),
        (site.post(ann, "/notes", text="x" * 100_000), 422, "Shorten it"),
        (site.get(ann, "/reports", page=0), 422, "Pages are numbered"),
        (site.post(ann, f"{REPORT}/submit"), 404, "/docs"),
    ]:
        assert (answer.status_code, words in answer.json()["message"]) == (status, True), answer.text
    with office.services.db.write() as store:
        store.people.choose("ann", None, "zh", None)
    assert "不是一周的第一天" in site.generate(ann, week="2026-04-05").json()["message"]


def test_a_token_ends_when_revoked_or_its_person_leaves_and_one_from_the_shell_only_starts_drafts(site):
    office = site.office
    ann, bo, cy = map(site.token, (office.ann, office.bo, office.cy))
    with office.services.db.write() as store:
        from_shell = create_token(store, "ann", "cron", datetime(2026, 4, 1, tzinfo=UTC), from_shell=True)
    assert site.generate(from_shell).status_code == 202
    office.time.settle()
    refused = [site.get(from_shell, path, q="a") for path in (REPORT, "/reports", "/search", "/evidence", "/export")]
    assert {each.status_code for each in [*refused, site.post(from_shell, "/notes", text="Not Ann's words")]} == {403}
    listed = office.ann.command("token")
    assert "cron – made 1 April in the admin's shell, expires in 81 days, last used 10 April 16:00" in listed

    assert {site.get(each, "/reports").status_code for each in (ann, bo, cy)} == {200}
    office.ann.command("token revoke laptop")
    with office.services.db.write() as store:
        store.people.deactivate("bo", office.time.now())
        store.people.retire_all_but(["ann", "bo"])
    assert {site.get(each, "/reports").status_code for each in (ann, bo, cy)} == {401}


def test_a_token_expires_after_90_days_with_one_warning_and_its_name_can_be_used_again(site):
    office, ann = site.office, site.token(site.office.ann)
    with office.services.db.write() as store:
        from_shell = create_token(store, "ann", "cron", office.time.now(), from_shell=True)
    assert site.get(ann, "/me").json()["token_expires_at"].startswith("2026-07-09T16:00:00")
    for moment, warnings in [("06-25T15:00", 0), ("06-26T17:00", 1), ("07-09T15:59", 1)]:
        office.time.go_to(f"2026-{moment}:00Z")
        assert site.get(ann, "/me").status_code == site.get(from_shell, "/me").status_code == 200
        office.time.settle()
        assert len(office.ann.showing("is in use, and expires in")) == warnings
    office.ann.wait_for("“laptop” is in use, and expires in 13 days")

    office.time.advance(minutes=2)
    for refused in site.get(ann, "/me"), site.post(ann, "/mcp"):
        assert refused.status_code == 401
        assert "has expired. Send the bot “token new laptop”" in refused.json()["message"]
    assert "--person ann --new" in site.generate(from_shell).json()["message"]
    assert "laptop – made 10 April, expired, last used 9 July" in office.ann.command("token")
    assert [site.get(each, "/me").status_code for each in (site.token(office.ann), ann)] == [200, 401]


def test_a_reviewer_gets_a_note_only_as_it_was_submitted(site):
    office = site.office
    office.ann.command("note Ran the incident review, since Cy botched it")
    office.draft()
    form = office.ann.click("Edit", near="Key progress")
    assert form.fill({"Line 3": "Ran the incident review"}).submit().closed
    office.finish()
    theirs, own = (site.get(site.token(user), REPORT) for user in (office.bo, office.ann))
    assert "Ran the incident review" in [each["title"] for each in theirs.json()["evidence"]]
    assert ("botched" in theirs.text, "botched" in own.text) == (False, True)


def test_a_day_that_starts_no_week_is_refused_in_either_spelling(site):
    ann = site.token(site.office.ann)
    assert [site.generate(ann, week=day).status_code for day in ("2026-04-07", "20260407")] == [422, 422]
