"""Checks on the names by which the tables refer to one another."""

from collections import Counter
from collections.abc import Iterable

from pipeline.domain.config import nearest


def all_different(what: str, names: Iterable[str]) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise ValueError(f"{what} “{repeated[0]}” is taken. Give each its own.")


def all_known(what: str, names: Iterable[str], known: Iterable[str], where: str = "") -> None:
    choices = dict.fromkeys(known)
    if unknown := [name for name in names if name not in choices]:
        raise ValueError(f"{where}unknown {what} “{unknown[0]}”. {nearest(unknown[0], list(choices))}")
