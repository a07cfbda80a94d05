"""Meeting notes in Markdown or plain text.

    [[sources]]
    name = "meetings"
    type = "notes"
    path = "minutes/"       # a folder, or one file
    title = "【周会】"       # optional filter

docs/sources/meetings.md lists every setting.
"""

import os
from datetime import datetime
from pathlib import Path
from urllib.parse import quote
from zoneinfo import ZoneInfo

from pipeline.clients.errors import SourceError
from pipeline.dates.prose import day_in
from pipeline.domain.config import ConfigPath, Encoding
from pipeline.domain.evidence import SourceState
from pipeline.domain.links import SiteUrl
from pipeline.domain.period import Span
from pipeline.language.text import Text
from pipeline.sources.base import Reading, Source, SourceContext
from pipeline.sources.shared.remarks.markdown import outline
from pipeline.sources.shared.remarks.minutes import NO_NOTES, NONE_TITLED, Document, Minutes, has_title
from pipeline.sources.shared.remarks.names import Roster

MOST_FILES = 5000
MOST_BYTES = 2 * 2**20
_TEXT = (".md", ".markdown", ".txt", ".text")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pdf", ".rtf", ".pages", ".html")

_MISSING = Text("{path} does not exist; check the source's “path”", "{path} 不存在，请检查该数据源的“path”")
_TOO_MANY = Text(
    "{path} holds more than 5,000 notes; point “path” at this year's folder",
    "{path} 中的纪要超过 5000 个，请把“path”指向今年的文件夹",
)
_TOO_LARGE = Text(
    "{names} {count:is|are} larger than 2 MB; move older meetings to another file",
    "{names} 超过 2 MB，请把较早的会议移到其他文件",
)
_NO_ACCESS = Text(
    "{names} cannot be opened; give the bot's user the right to read there",
    "无法打开 {names}，请为机器人的用户授予读取权限",
)
_NOT_TEXT = Text(
    "{names} {count:is|are} not Markdown or text; save the notes as .md or .txt",
    "{names} 不是 Markdown 或纯文本，请另存为 .md 或 .txt",
)
_ENCODING = Text(
    '{names} {count:is|are} not in the expected encoding; save as UTF-8, or give the source encoding = "gbk", '
    '"utf-16" or the like',
    '{names} 的编码与配置不符，请另存为 UTF-8，或为该数据源设置 encoding = "gbk"、"utf-16" 等',
)


class NotesSource(Source):
    """A source of `type = "notes"`."""

    holds_conversations = True
    parses_files = True

    type: str = "notes"
    path: ConfigPath
    title: str = ""
    encoding: Encoding = "utf-8"
    web_url: SiteUrl | None = None

    def read(self, span: Span, now: datetime, context: SourceContext) -> Reading:
        roster = Roster(context.names)
        minutes = Minutes(self.name, span, now, context.zone, self.title)
        files, opened = self._files(), False
        today = now.astimezone(ZoneInfo(context.zone)).date()
        for name, file in files.items():
            document = self._document(name, file, roster, now)
            if isinstance(document, Document):
                minutes.read(document, roster)
                opened = True
                continue
            # An unreadable file is not reported if the date in its name is of another week.
            found = day_in(name, today)
            day = found.day if found else None
            matters = minutes.noon(day) in span if day else document is not _NOT_TEXT
            if file == self.path or (matters and (document is not _NOT_TEXT or has_title(name, self.title))):
                minutes.gaps.add(document, name)
        if not opened and (cause := minutes.gaps.text):
            raise SourceError(cause)
        if not minutes.has_text and not minutes.gaps.text:
            minutes.gaps.add(NO_NOTES.fill(place=self.path.name))
        elif opened and not minutes.titled:
            minutes.gaps.add(NONE_TITLED.fill(title=self.title))
        return Reading(tuple(minutes.evidence.values()), roster.accounts, minutes.gaps.text)

    def _files(self) -> dict[str, Path]:
        """Return the notes by their path within the folder. Hidden files, Office lock files and READMEs are skipped."""
        if not self.path.exists():
            raise SourceError(_MISSING.fill(path=self.path.name), SourceState.NOT_FOUND)
        if not self.path.is_dir():
            return {self.path.name: self.path}
        files = {}
        for folder, inner, names in os.walk(self.path, onerror=_refuse_folder):
            inner[:] = [name for name in inner if not name.startswith(".")]
            for file in (Path(folder, name) for name in names if not name.startswith((".", "~$"))):
                if file.suffix.lower() in _TEXT + _DOCUMENTS and file.stem.lower() != "readme":
                    files[file.relative_to(self.path).as_posix()] = file
            if len(files) > MOST_FILES:
                raise SourceError(_TOO_MANY.fill(path=self.path.name))
        return dict(sorted(files.items()))

    def _document(self, name: str, file: Path, roster: Roster, now: datetime) -> Document | Text:
        """Return the file as a document, or the reason why it cannot be read."""
        if file.suffix.lower() in _DOCUMENTS:
            return _NOT_TEXT
        try:
            facts = file.stat()
            if facts.st_size > MOST_BYTES:
                return _TOO_LARGE
            text = file.read_text(self.encoding)
        except UnicodeError:
            return _ENCODING
        except OSError:
            return _NO_ACCESS
        if "\0" in text:
            return _ENCODING
        page = self.web_url if file == self.path else f"{self.web_url}/{quote(name, errors='replace')}"
        # GitHub, GitLab and Gitea number a Markdown file's lines only in its plain view.
        lines = outline(text, roster, lambda number: f"{page}?plain=1#L{number}" if self.web_url else None)
        return Document(name, name, lines, min(now, datetime.fromtimestamp(facts.st_mtime, now.tzinfo)).date())


def _refuse_folder(error: OSError) -> None:
    raise SourceError(_NO_ACCESS.fill(names=Path(error.filename).name))
