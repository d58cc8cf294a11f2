"""The document, its edits and what follows from it. No Qt."""
