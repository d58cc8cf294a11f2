"""Widgets. They read a scene and send edits to the store."""
