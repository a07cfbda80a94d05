"""The link that creates the Slack app."""

import re
from importlib.resources import files
from urllib.parse import quote


def creation_link() -> str:
    """Return the address of Slack's page for a new app, with the manifest filled in."""
    manifest = files(__package__).joinpath("manifest.yaml").read_text(encoding="utf-8")
    without_comments = re.sub(r"(?m)^\s*#.*\n", "", manifest)
    return f"https://api.slack.com/apps?new_app=1&manifest_yaml={quote(without_comments, safe='')}"
