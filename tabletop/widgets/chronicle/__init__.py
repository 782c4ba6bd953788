"""The chronicle's window."""
