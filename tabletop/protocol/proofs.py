"""How a returning guest and its host show each other that they know a seat's secret, without sending it."""

import hashlib
import hmac
import secrets
from typing import Literal


def fingerprint(secret: str) -> str:
    """All that a host keeps of a secret, and so the key of both proofs."""
    return hashlib.sha256(secret.encode()).hexdigest()


def new_challenge() -> str:
    return secrets.token_urlsafe(16)


def proof(key: str, by: Literal["guest", "host"], hosts_challenge: str, guests_challenge: str) -> str:
    return hmac.new(key.encode(), f"{by} {hosts_challenge} {guests_challenge}".encode(), "sha256").hexdigest()


def pass_for(key: str) -> str:
    """The same after a restart, since a browser keeps each picture under an address that has it."""
    return hmac.new(key.encode(), b"pass", "sha256").hexdigest()[:32]


def agree(given: str, due: str) -> bool:
    return hmac.compare_digest(given.encode(), due.encode())
