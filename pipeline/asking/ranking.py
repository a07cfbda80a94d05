"""Scores lines against a question's terms, in the manner of BM25."""

from collections.abc import Collection, Mapping
from math import log

_USUAL_LENGTH = 10
_LENGTH_MATTERS = 0.2


def weights_of(counts: Mapping[str, int]) -> dict[str, float]:
    """Return each term's weight from the number of reports that have it. The rarer, the weightier."""
    total = 4 * max([*counts.values(), 25])
    return {term: log(1 + total / (count + 1)) for term, count in counts.items()}


def score(terms: Collection[str], weights: Mapping[str, float]) -> float:
    """Return how well a line with these terms answers. Of two with the same ones, the shorter wins."""
    found = sum(weight for term, weight in weights.items() if term in terms)
    return found / (1 - _LENGTH_MATTERS + _LENGTH_MATTERS * max(1, len(terms) / _USUAL_LENGTH))
