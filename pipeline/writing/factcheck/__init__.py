"""Code that decides whether a rewrite says what its line says. docs/model.md tells what it cannot see."""
