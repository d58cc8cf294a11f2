"""Formulas that a person types: parsed into a tree, which is evaluated or printed, never run."""
