"""What the doctor can find out about the network."""

from dataclasses import dataclass
from enum import Enum, auto


class Sign(Enum):
    CONNECTED = auto()
    CONFINED = auto()
    CAN_HOST = auto()
    TABLE_WELL = auto()
    OWN_TABLE = auto()
    HOST_NEWER = auto()
    NO_NETWORK = auto()
    CANNOT_LISTEN = auto()
    CANNOT_BE_FOUND = auto()
    NONE_FOUND = auto()
    DISCOVERY_BLOCKED = auto()
    PORT_BLOCKED = auto()
    WRONG_PORT = auto()
    HOST_TOO_OLD = auto()
    TABLE_FULL = auto()
    NO_TABLE_THERE = auto()
    NOT_A_TABLE = auto()
    NO_SUCH_HOST = auto()
    OTHER_NETWORK = auto()
    SILENCE = auto()


_GOOD = {Sign.CONNECTED, Sign.CONFINED, Sign.CAN_HOST, Sign.TABLE_WELL, Sign.OWN_TABLE, Sign.HOST_NEWER}


@dataclass(frozen=True)
class Finding:
    sign: Sign
    address: str = ""
    name: str = ""  # of the table

    @property
    def good(self) -> bool:
        return self.sign in _GOOD
