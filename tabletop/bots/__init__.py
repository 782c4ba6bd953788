"""Scripted goblins and a scripted Dark Lord. They see what any guest sees, and nothing more."""
