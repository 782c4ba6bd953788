from tests.support.network import party
from tests.support.phones import chromium, new_phone, rolls

__all__ = ["chromium", "new_phone", "party", "rolls"]
