"""The entrance test: true and false claims that a checker must tell apart before any model's words are used."""

import json
import logging
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from threading import Lock
from time import monotonic
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from pipeline.clients.errors import Fault, ModelError
from pipeline.clients.model_settings import Endpoint
from pipeline.domain.evidence import stable_id
from pipeline.language.text import Text
from pipeline.writing import prompts
from pipeline.writing.checker import passes_of
from pipeline.writing.claims import FactClaim, Progress

if TYPE_CHECKING:
    from pipeline.clients.model import Model

log = logging.getLogger(__name__)

MOST_FALSE_PASSED, MOST_TRUE_REFUSED = 1, 6
"""Of 40 each. A checker that passes one false claim in a hundred gets in 94 times in 100; with one in ten, 8 times."""

_SCORE = Text(
    "it passed {false_passed} of {false} false claims and refused {true_refused} of {true} true ones",
    "{false} 条不实表述中放过了 {false_passed} 条，{true} 条属实表述中拒绝了 {true_refused} 条",
)


@dataclass(frozen=True)
class EntranceResult:
    """How a checker did. A test that cannot be passed any more is ended, so it may have seen only some claims."""

    false: int
    false_passed: int
    true: int
    true_refused: int

    @property
    def passed(self) -> bool:
        return self.false_passed <= MOST_FALSE_PASSED and self.true_refused <= MOST_TRUE_REFUSED

    @property
    def score(self) -> Text:
        return _SCORE.fill(**asdict(self))


@cache
def entrance_claims() -> dict[FactClaim, bool]:
    """Return the shipped claims, each with whether it is true."""
    rows = map(json.loads, (files(__package__) / "entrance.jsonl").read_text(encoding="utf-8").splitlines())
    return {
        FactClaim(tuple(row["evidence"]), row["sentence"], Progress(row.get("status", "finished"))): row["supported"]
        for row in rows
    }


class Entrance:
    """Tests each checker once, and keeps the result as a file in `folder`. It serves every thread."""

    def __init__(self, model: "Model", folder: Path) -> None:
        self._model, self._folder, self._lock = model, folder, Lock()
        self._unsaved: dict[Path, EntranceResult] = {}
        self._outages: dict[Path, tuple[float, ModelError]] = {}

    def result(self, endpoint: Endpoint) -> EntranceResult:
        """Return the checker's result, testing it if it has none. An outage raises ModelError, and is not kept."""
        file, asked = self.file_of(endpoint), monotonic()
        if known := self._known(file):
            return known
        with self._lock:
            if known := self._known(file):
                return known
            # Those who waited for a test that failed to run share its fault, and do not each wait for their own.
            if (outage := self._outages.get(file)) and outage[0] > asked:
                raise outage[1]
            try:
                result = self._take(endpoint)
            except ModelError as error:
                self._outages[file] = monotonic(), error
                raise
            self._keep(file, result)
            return result

    def file_of(self, endpoint: Endpoint) -> Path:
        """Return the file of the result. Its name is a hash of the endpoint, the model, the prompt and the claims."""
        prompt, size = prompts.for_checker([*entrance_claims()]), self._model.config.lines_per_call
        asked = [endpoint.base_url, endpoint.name, endpoint.extra, size, prompt.messages, [*entrance_claims().values()]]
        return self._folder / f"entrance-test-{stable_id(json.dumps(asked, sort_keys=True))}.json"

    def _take(self, endpoint: Endpoint) -> EntranceResult:
        claims = entrance_claims()
        marks: list[tuple[bool, bool]] = []
        passes = passes_of(self._model, endpoint, [*claims], "the entrance test")
        for is_true, passed in zip(claims.values(), passes, strict=True):
            if passed is None:
                # A proxy that is down may answer with prose, as if it were the model.
                raise ModelError(Fault.BAD_REPLY)
            marks.append((is_true, passed))
            if len(marks) % self._model.config.lines_per_call == 0 and not _result(marks).passed:
                break
        return _result(marks)

    def _known(self, file: Path) -> EntranceResult | None:
        with suppress(OSError, ValidationError):
            return TypeAdapter(EntranceResult).validate_json(file.read_bytes())
        return self._unsaved.get(file)

    def _keep(self, file: Path, result: EntranceResult) -> None:
        try:
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.write_text(json.dumps(asdict(result)))
        except OSError as error:
            self._unsaved[file] = result
            log.warning(
                "The entrance test's result cannot be kept in %s (%s); set `mirrors`", file.parent, error.strerror
            )


def _result(marks: list[tuple[bool, bool]]) -> EntranceResult:
    """Return the result for these pairs of whether a claim is true and whether the checker passed it."""
    true = sum(is_true for is_true, _ in marks)
    return EntranceResult(len(marks) - true, marks.count((False, True)), true, marks.count((True, False)))
