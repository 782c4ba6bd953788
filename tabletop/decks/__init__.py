"""The standard deck, players' own decks, and their pictures."""
