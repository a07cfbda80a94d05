"""The part of the check that needs no model: figures, dates, keys, identifiers, names and status."""
