"""Sentences for players, in the language that they chose."""
