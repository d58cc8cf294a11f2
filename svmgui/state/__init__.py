"""The one place where things change."""
