"""The application's mutable state: the store, its background worker and autosave."""
