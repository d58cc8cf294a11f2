"""What the app writes, one module a format. No Qt."""
