"""Building a lecture in the window, showing its scenes, and drawing its slides."""
