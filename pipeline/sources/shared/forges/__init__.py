"""What GitHub, GitLab and Gitea have in common: settings, the order of a read, and the evidence that it gives.

Each forge's own module only knows where things are asked for. docs/sources/forges.md lists every setting.
"""
