"""A working in words and formulas, a line at a time: the one source for screen, paper and text."""
