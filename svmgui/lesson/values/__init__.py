"""The numbers that each step shows, one module a chapter. Typst receives them as data."""
