"""Builds Margin Lab for people who have no Python: a real interpreter, with the wheels in it."""
