"""The values that everything else works with: reports, items, evidence, periods, people and teams."""
