class Complaint(Exception):
    """One plain sentence, already in the player's language."""
