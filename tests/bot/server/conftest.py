from tests.bot.cli.conftest import repo, shell  # noqa: F401
