"""How well a classifier does on rows that it never saw. docs/evaluation.md gives the method."""
