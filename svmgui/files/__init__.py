"""What the app reads and writes, one module a format. No Qt."""
