"""Translation, and how numbers are written and read."""
