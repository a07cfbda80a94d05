"""How a sentence says that a person's work stands: done, doing, will do or blocked.

A rule holds only from the start of a clause, so a negation, a modal or another subject keeps it from matching
without being listed. A false line costs far more than a missed one: whatever no rule knows is nothing.
"""

from pipeline.sources.shared.remarks.stance.grammar import OTHER, SELF
from pipeline.sources.shared.remarks.stance.reader import Clause, Voice, clauses, sentences

__all__ = ["OTHER", "SELF", "Clause", "Voice", "clauses", "sentences"]
