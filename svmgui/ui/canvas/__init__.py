"""The plot: its geometry, its layers and its gestures."""
