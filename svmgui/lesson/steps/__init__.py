"""One module a step: its values, controls and background tasks. `course` puts them in order."""
