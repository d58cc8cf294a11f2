"""A lecture: a list of scenes, its file and its slides."""
