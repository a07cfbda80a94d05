import pytest

from pipeline.clients.errors import SourceError
from tests.fakes.sources.board import Board


class SavedBoard(Board):
    def of(self, text, **settings):
        self.save(text)
        return self.read(**settings)

    def cards(self, text, **settings):
        reading = self.of(text, **settings)
        assert reading.gap is None
        return list(reading.evidence)

    def cause(self, **settings):
        with pytest.raises(SourceError) as caught:
            self.read(**settings)
        return caught.value.cause.en


@pytest.fixture
def board(tmp_path):
    return SavedBoard(tmp_path)
