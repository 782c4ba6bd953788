"""The built-in decks, players' own decks, and their pictures."""
