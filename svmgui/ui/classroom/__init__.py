"""Practice, problem sheets, handouts and presenting."""
