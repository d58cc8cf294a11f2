"""The steps of the lecture, their live values and their typesetting. No Qt."""
