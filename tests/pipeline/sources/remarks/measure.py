"""Precision and recall of the stance rules: `python -m tests.pipeline.sources.remarks.measure FILE`."""

import sys
from datetime import UTC, datetime
from pathlib import Path

from pipeline.domain.evidence import Actor, Role
from pipeline.sources.base import SourceContext
from pipeline.sources.shared.remarks.chat import Post
from pipeline.sources.slack import SlackSource

NOW = datetime(2026, 4, 8, tzinfo=UTC)
TEAM = SourceContext(Path(), {}, names=frozenset({"Bo", "Chen", "李四", "王五"}))


def labelled(file):
    rows = (line.split(" | ", 1) for line in file.read_text("utf-8").splitlines() if not line.startswith("# "))
    return [(text, set(stances.split()) - {"-"}) for stances, text in rows]


def stances_in(message):
    post = Post("chat", "1", Actor(Role.AUTHOR, "Ann", ()), NOW, message, "#team", None, private=False)
    found = SlackSource(name="chat", channels=["team"]).remarks([post], NOW, TEAM)
    return {str(each.statement.stance) for each in found}


def main(file):
    results = [(text, expected, stances_in(text)) for text, expected in labelled(file)]
    for text, expected, found in results:
        if found != expected:
            print("false " if found - expected else "missed", sorted(found), text)
    for language, chinese in (("English", False), ("Chinese", True)):
        rows = [row for row in results if any("\u4e00" <= letter <= "\u9fff" for letter in row[0]) == chinese]
        right = sum(len(expected & found) for _, expected, found in rows)
        claimed, true = sum(len(row[2]) for row in rows), sum(len(row[1]) for row in rows)
        print(f"{language}: {len(rows)} messages, precision {right}/{claimed}, recall {right}/{true}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
