"""Scores the fact check on a file of true and false claims."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from pydantic import BaseModel, Field, StrictBool

from pipeline.evaluation.json_lines import read_json_lines
from pipeline.evaluation.scores import Score
from pipeline.writing.checker import passes_of
from pipeline.writing.claims import FactClaim, Progress
from pipeline.writing.factcheck.check import check_facts

if TYPE_CHECKING:
    from pipeline.clients.model import Model


class LabelledClaim(BaseModel):
    """One line of the file. Other keys, such as a data set's own ids, are ignored."""

    evidence: tuple[Annotated[str, Field(max_length=40_000)], ...] = Field(min_length=1, max_length=200)
    sentence: str = Field(min_length=1, max_length=4000)
    supported: StrictBool
    status: Progress = Progress.FINISHED

    @property
    def claim(self) -> FactClaim:
        return FactClaim(self.evidence, self.sentence, self.status)


@dataclass(frozen=True)
class ClaimScore:
    """How many of the false claims and of the faithful ones a check passed."""

    false: Score
    faithful: Score

    @classmethod
    def of(cls, claims: Sequence[LabelledClaim], passes: Sequence[bool]) -> "ClaimScore":
        marks = [(each.supported, passed) for each, passed in zip(claims, passes, strict=True)]
        faithful = sum(each.supported for each in claims)
        return cls(
            Score(marks.count((False, True)), len(claims) - faithful), Score(marks.count((True, True)), faithful)
        )

    @property
    def balanced_accuracy(self) -> float | None:
        """The mean of the two shares that were judged rightly. It is None unless the file has both kinds."""
        if self.false.share is None or self.faithful.share is None:
            return None
        return (1 - self.false.share + self.faithful.share) / 2


def read_claims(file: Path) -> list[LabelledClaim]:
    return [claim for _, claim in read_json_lines(file, LabelledClaim, "claim")]


def run_checks(claims: Sequence[LabelledClaim], model: "Model") -> dict[str, list[bool]]:
    """Return whether each claim passes "code", the "checker" and "both". Raise ModelError if the checker is down.

    The checker need not have passed the entrance test, and is asked about every claim, so that it has its own score.
    """
    plain = [each.claim for each in claims]
    by_checker = [*map(bool, passes_of(model, model.config.checkers[0], plain, "the evaluation"))]
    by_code = [check_facts(each) is None for each in plain]
    both = [first and second for first, second in zip(by_code, by_checker, strict=True)]
    return {"both": both, "checker": by_checker, "code": by_code}
