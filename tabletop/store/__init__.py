"""What is kept on this computer. `folders` and `settings` load no SQLAlchemy, so a window can use them at once."""
