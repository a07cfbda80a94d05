"""Whole weeks on real `serve` processes, under faults that a seed chooses. See docs/maintainers/reliability.md."""
