"""What the student has made, as an immutable value, and the pure edits on it."""
