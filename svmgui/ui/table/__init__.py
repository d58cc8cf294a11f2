"""The table of points."""
