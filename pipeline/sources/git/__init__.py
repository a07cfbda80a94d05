"""Commits, pull requests and releases from a Git repository.

    [[sources]]
    name = "code"
    type = "git"
    url = "https://github.com/acme/payments.git"   # mirrored and kept fresh; or path = "../payments"
    token_env = "GIT_TOKEN"                        # for a private repository over HTTPS

docs/sources/git.md lists every setting.
"""

from pipeline.sources.git.checkout import Author, configured_email, is_tracked, recent_authors, repository_root
from pipeline.sources.git.source import GitSource

__all__ = ["Author", "GitSource", "configured_email", "is_tracked", "recent_authors", "repository_root"]
