"""What the reader needs to know about a language. Every pattern is matched without regard to letter case."""

from dataclasses import dataclass

from pipeline.domain.evidence import Stance

SELF = "\ue000"
"""Stands for the person whose work is in question. A name is replaced by a run of these, as long as itself."""
OTHER = "\ue001"
"""Stands for anyone else."""


def either(words: str) -> str:
    """Return a pattern for any of these words, longest first. An underscore in a word stands for a space."""
    return f"(?:{'|'.join(sorted(words.split(), key=len, reverse=True)).replace('_', ' ')})"


@dataclass(frozen=True)
class Rule:
    """A pattern that gives a clause its stance."""

    stance: Stance
    pattern: str
    """Matches the clause from just after its subject."""
    plain: bool = False
    """Its verbs are everyday ones, so the clause must also name something to do with work."""
    whole: bool = False
    """The pattern covers the clause's topic too, so no object need follow it."""
    subjectless: bool = False
    """The clause does not say who did the work, so it counts only for the person who is speaking."""
    listed: bool = False
    """The clause is so terse that it counts only in a person's own list."""
    reported: bool = False
    """It counts only where someone else names the person, as minutes do when they hand out a task."""


@dataclass(frozen=True)
class Grammar:
    """The rules and patterns of one language."""

    first_person: str
    separator: str
    """Separates two clauses."""
    filler: str
    """Words that may come before a subject or a verb without changing the claim."""
    companions: str
    """Words after the subject that name those who shared the work."""
    rules: tuple[Rule, ...]
    ignored_sentence: str
    """Rules out a whole sentence: a question, a condition, hearsay, a joke, or something taken back."""
    doubt: dict[Stance, str]
    """For each stance, the words that rule out a clause, such as "almost" for finished work."""
    other_clause: str
    """A clause with a subject of its own, after which a bare verb is no longer the person's."""
    passive: str
    """Tells what was done to a thing, as in "build cache moved to S3", although it looks like `other_clause`."""
    vague_object: str
    """An object such as "it", which means nothing without the conversation around it."""
    nothing: str
    """A line under a label that says there is nothing to report, or is addressed to someone."""
    negation: str
    """Stops a line from taking the stance of the label above it, except for a blocker, which is often negative."""
    later: str
    """Opens a clause in which the present tense is a plan."""
    work: str
    """A word that has to do with work."""
    work_object: str
    """An object that is itself about work, and is not merely followed by such a word."""
    small_talk: str
    """A word that shows the clause to be small talk."""
