"""Animated GIFs: the scenes of their frames, their encoding, and their commands."""
