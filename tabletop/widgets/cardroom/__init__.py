"""The card room: browsing, notes and practice, alone and offline."""
