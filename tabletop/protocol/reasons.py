"""Stable codes for what goes wrong outside the rules. Each has a sentence in every language."""

from enum import StrEnum


class Reason(StrEnum):
    # A request is refused.
    STALE = "stale"
    NOT_NOW = "not_now"
    NOT_THE_HOST = "not_the_host"
    NO_SUCH_PLAYER = "no_such_player"
    NOT_AWAY = "not_away"
    ALREADY_PLAYING = "already_playing"
    OWN_POST = "own_post"
    NAME_NEEDED = "name_needed"
    NAME_TOO_LONG = "name_too_long"
    MISSION_TOO_LONG = "mission_too_long"
    POST_TOO_LONG = "post_too_long"
    MESSAGE_TOO_LARGE = "message_too_large"
    NO_SUCH_DECK = "no_such_deck"
    TOO_FEW_CARDS = "too_few_cards"
    TOO_MANY_CARDS = "too_many_cards"
    NOT_SAVED = "not_saved"
    UNKNOWN_REQUEST = "unknown_request"
    CLAIM_PENDING = "claim_pending"
    CANNOT_DRAW = "cannot_draw"
    BAD_HOUSE_RULE = "bad_house_rule"
    TOO_FEW_PEOPLE = "too_few_people"
    MAKING_IS_OFF = "making_is_off"
    MADE_ENOUGH = "made_enough"
    TABLE_MADE_ENOUGH = "table_made_enough"
    TITLE_NEEDED = "title_needed"
    TITLE_TOO_LONG = "title_too_long"
    PICTURE_TOO_LARGE = "picture_too_large"
    PICTURE_LOST = "picture_lost"
    BAD_PICTURE = "bad_picture"
    # The host ends a connection.
    WRONG_CODE = "wrong_code"
    TOO_MANY_TRIES = "too_many_tries"
    FULL = "full"
    LOCKED = "locked"
    KICKED = "kicked"
    REPLACED = "replaced"
    CLOSED = "closed"
    MALFORMED = "malformed"
    FLOODING = "flooding"
    NO_GREETING = "no_greeting"
    LINK_LOST = "link_lost"
    UNPROVEN = "unproven"
    # A guest finds out by itself.
    HOST_TOO_OLD = "host_too_old"
    CONNECTION_REFUSED = "connection_refused"
    NO_ANSWER = "no_answer"
    NO_SUCH_HOST = "no_such_host"
    NO_NETWORK = "no_network"
    NOT_A_TABLE = "not_a_table"
    ANOTHER_TABLE = "another_table"
    NO_TABLE_FOUND = "no_table_found"
    TABLE_GONE = "table_gone"
    # On this computer.
    WORDS_UNSEEN = "words_unseen"
    CANNOT_LISTEN = "cannot_listen"
    NOTHING_TO_RESUME = "nothing_to_resume"
    TABLE_IN_USE = "table_in_use"
    STORY_NOT_SAVED = "story_not_saved"
    ENTRY_DAMAGED = "entry_damaged"
    DATABASE_DAMAGED = "database_damaged"
    DATABASE_BUSY = "database_busy"
    DATABASE_TOO_NEW = "database_too_new"
    DATABASE_UNREADABLE = "database_unreadable"
    DATABASE_READ_ONLY = "database_read_only"
    DISK_FULL = "disk_full"
    DATABASE_UNUSABLE = "database_unusable"
    UNEXPECTED = "unexpected"


class Failure(Exception):
    """Something that a player can be told in one sentence. `detail` is a file's name or the system's own words."""

    def __init__(self, why: str, detail: str = "") -> None:
        super().__init__(why, detail)
        self.why = why
        self.detail = detail


# After these, a guest who had a seat tries again by itself.
PASSING = frozenset(
    {
        Reason.FLOODING,
        Reason.NO_GREETING,
        Reason.LINK_LOST,
        Reason.FULL,
        Reason.NOT_SAVED,
        Reason.CONNECTION_REFUSED,
        Reason.NO_ANSWER,
        Reason.NO_SUCH_HOST,
        Reason.NO_NETWORK,
        Reason.NOT_A_TABLE,
        Reason.ANOTHER_TABLE,
        Reason.UNPROVEN,
    }
)
