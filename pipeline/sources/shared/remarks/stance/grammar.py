"""What the reader needs to know about a language. Every pattern is matched without regard to letter case."""

from dataclasses import dataclass

from pipeline.domain.evidence import Stance

SELF = "\ue000"
"""Stands for the person whose work is in question. A name is replaced by a run of these, as long as itself."""
OTHER = "\ue001"
"""Stands for anyone else."""


def either(words: str) -> str:
    """A pattern for any of these words, longest first. An underscore is a space."""
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True)).replace('_', ' ')})"


@dataclass(frozen=True)
class Rule:
    stance: Stance
    pattern: str
    """How a clause goes on after its subject."""
    plain: bool = False
    """The words are used of anything, so the clause must also name something that belongs to work."""
    whole: bool = False
    """The clause holds its own topic, and needs no object after the pattern."""
    subjectless: bool = False
    """It names no doer, so it is someone's only where they are speaking."""
    listed: bool = False
    """It is too terse to trust outside a person's own list."""


@dataclass(frozen=True)
class Grammar:
    first_person: str
    joint: str
    """What parts two clauses."""
    filler: str
    """What may stand before a subject or a verb without changing the claim."""
    company: str
    """What may follow the subject to name those who shared the work."""
    rules: tuple[Rule, ...]
    mute: str
    """Makes a whole sentence nothing: a question, a condition, hearsay, a joke, something taken back."""
    doubt: dict[Stance, str]
    """Makes a clause of that stance nothing."""
    other_clause: str
    """A clause with a subject of its own, after which a bare verb is no longer the person's."""
    thin: str
    """An object that says nothing without the conversation around it."""
    nothing: str
    """What people write under a label to say that there is nothing, or that is addressed to someone."""
    negation: str
    """Keeps a line from taking its stance from the label above it. A blocker, though, is often put so."""
    later: str
    """Opens a clause in which the present tense is a plan."""
    work: str
    """Something that belongs to work."""
    work_object: str
    """An object that is itself such a thing, and does not only have one somewhere after it."""
    life: str
    """Small talk."""
