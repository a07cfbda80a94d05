import logging

import pytest
from sqlalchemy import make_url

from bot import settings
from bot.server import logs
from bot.settings import UsageError
from tests.office import PEOPLE, SOURCE, TEAM, write_settings

WHOLE = PEOPLE + TEAM + SOURCE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('timezon = "UTC"', "unknown key “timezon”. Did you mean “timezone”?"),
        ('timezone = "Shanghai"', "timezone: “Shanghai” is not a time zone. Write a name such as Asia/Shanghai"),
        ('database = "mysql://x"', 'database: write "sqlite:///weekly-report.db"'),
        ("language = en", "is not valid TOML"),
        (WHOLE.replace("required", "requierd"), "sources[code]: unknown key “requierd”. Did you mean “required”?"),
        (WHOLE.replace('"git"', '"gti"'), "unknown type “gti”. Did you mean “git”?"),
        (
            WHOLE.replace('lead = "bo"', 'lead = "bob"'),
            "teams[payments].lead: unknown person “bob”. Did you mean “bo”?",
        ),
        (WHOLE.replace("bo@", "ANN@"), "“ann@example.com (email)” is taken"),
        (WHOLE.replace('["ann@example.com"]', '"ann@example.com"'), "people[ann].emails: write a list"),
        (WHOLE.replace("[[teams]]", "[teams]"), "teams: write a list"),
        (WHOLE + 'admins = ["bo"]', "sources[code]: “admins” is not a key of this table. Move it to the top"),
        (WHOLE + "peers = 1", "“peers” is a team's key. Move it under that team's [[teams]] line"),
        ('[slack]\nbot_token = "x"', "slack: “bot_token” does not go in this file. Secrets go in .env"),
        (WHOLE + 'token = "x"', "unknown key “token”. Did you mean “token_env”?"),
        ('language = "en-US"', 'language: write "en" or "zh".'),
        (PEOPLE + TEAM + 'deadline = "Fryday 18:00"', "Write one such as 16:00 or Friday 18:00"),
        (
            PEOPLE + TEAM + 'draft_at = "18:00"\ndeadline = "周五 18:00"',
            "The deadline (Friday 18:00) is not after the draft (18:00 on the week's last working day)",
        ),
        (PEOPLE + TEAM + 'draft_at = "Mon 2pm"', "is not after the draft (Monday 14:00)"),
        ('week_start = "friday"' + PEOPLE + TEAM + 'draft_at = "16:00"\ndeadline = "Thu 9:00"', "is not after"),
        (WHOLE + SOURCE, "sources[code].name: “code” is taken"),
    ],
)
def test_a_bad_setting_is_named_with_its_fix(tmp_path, text, message):
    with pytest.raises(UsageError) as refusal:
        settings.load(write_settings(tmp_path, text))
    assert message in str(refusal.value)


def test_a_secret_typed_into_the_settings_is_not_repeated(tmp_path):
    with pytest.raises(UsageError) as refusal:
        settings.load(write_settings(tmp_path, '[slack]\ntoken = "xoxb-123456"', SOURCE + 'timeout = "xoxb-123456"'))
    assert "xoxb" not in str(refusal.value)


def test_files_saved_by_notepad_read_like_clean_ones(tmp_path):
    file = write_settings(tmp_path, WHOLE)
    clean = settings.load(file).config
    file.write_text(WHOLE, encoding="utf-8-sig", newline="\r\n")
    (tmp_path / ".env").write_text(
        'SLACK_BOT_TOKEN = "xoxb-$1"\nexport SLACK_APP_TOKEN=xapp-2 \n', "utf-8-sig", newline="\r\n"
    )
    loaded = settings.load(file)
    assert loaded.config == clean
    assert (loaded.secret("SLACK_BOT_TOKEN"), loaded.secret("SLACK_APP_TOKEN")) == ("xoxb-$1", "xapp-2")
    file.write_text(WHOLE, encoding="utf-16")
    with pytest.raises(UsageError, match="Save it again as UTF-8"):
        settings.load(file)


def test_paths_are_relative_to_the_file_and_the_environment_wins_over_dot_env(tmp_path, monkeypatch):
    monkeypatch.setenv("SLACK_BOT_TOKEN", "xoxb-outer")
    loaded = settings.load(write_settings(tmp_path, WHOLE, env={"SLACK_BOT_TOKEN": "xoxb-file"}))
    assert (loaded.config.sources[0].path, loaded.config.database_file.parent) == (tmp_path / "payments", tmp_path)
    assert loaded.secret("SLACK_BOT_TOKEN") == "xoxb-outer"


@pytest.mark.parametrize(
    ("given", "read"), [("'a$b'", "a$b"), ('"a$b"', "a$b"), ("'a", "'a"), ("'a' 'b'", "'a' 'b'"), ("''", "")]
)
def test_quotes_that_docker_passes_on_are_no_part_of_a_secret(tmp_path, monkeypatch, given, read):
    monkeypatch.setenv("FEISHU_ENCRYPT_KEY", given)
    assert settings.environment(tmp_path)["FEISHU_ENCRYPT_KEY"] == read


def test_no_secret_reaches_the_log(tmp_path, capsys):
    top = 'database = "postgresql://bot:hunter22@db/reports"'
    source = SOURCE.replace("fetch = false", 'token_env = "FORGE"')
    loaded = settings.load(
        write_settings(tmp_path, source, top=top, env={"FORGE": "glpat-1", "SLACK_BOT_TOKEN": "xoxb-1"})
    )
    logs.start(loaded.secrets, service=True)
    logging.getLogger("bot").error("failed: hunter22 glpat-1 xoxb-1")
    assert "failed: [secret] [secret] [secret]" in capsys.readouterr().err


def test_the_databases_password_may_be_in_dot_env(tmp_path):
    file = write_settings(tmp_path, top='database = "postgresql://bot@db/reports"', env={"PGPASSWORD": "p@ss/w&rd"})
    assert make_url(settings.load(file).config.database).query == {"password": "p@ss/w&rd"}
