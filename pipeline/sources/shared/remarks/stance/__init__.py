"""Reads a sentence's stance: whether it says that a person's work is done, under way, planned or blocked.

A rule matches only from the start of a clause, so a negation, a modal verb or another subject stops it without having
to be listed. A false line costs far more than a missed one, so a clause that no rule matches is ignored.
"""

from pipeline.sources.shared.remarks.stance.grammar import OTHER, SELF
from pipeline.sources.shared.remarks.stance.reader import Clause, Voice, clauses, may_tell_of_work, sentences

__all__ = ["OTHER", "SELF", "Clause", "Voice", "clauses", "may_tell_of_work", "sentences"]
