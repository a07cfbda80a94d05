import os

import pytest

from pipeline.sources.base import SourceContext
from pipeline.sources.notes import NotesSource
from tests.fakes.sources import NOW, SPAN

NAMES = frozenset({"Ann", "Bo", "Chen Wu", "Will", "张三", "李四", "李四光", "小明"})


@pytest.fixture
def read(tmp_path):
    def read(files, **settings):
        for name, content in ({"2026-04-08.md": files} if isinstance(files, str | bytes) else files).items():
            (file := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
            os.utime(file, (NOW.timestamp(), NOW.timestamp()))
        source = NotesSource(**{"name": "meetings", "path": tmp_path, **settings})
        return source.read(SPAN, NOW, SourceContext(tmp_path, {}, "Asia/Shanghai", NAMES))

    return read
