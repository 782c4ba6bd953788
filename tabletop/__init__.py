"""Yes, Dark Lord! A card table for a storytelling party game."""

__version__ = "1.1.0"
