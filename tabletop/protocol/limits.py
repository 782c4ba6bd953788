"""Every limit, once. docs/protocol.md lists them."""

from tabletop.rules import events, house

PROTOCOL = 1

GOBLINS = house.MOST_GOBLINS
WATCHERS = 32
WEBSOCKETS = 64
SILENT_WEBSOCKETS = 48  # from one address, which a whole party may share
HTTP_CONNECTIONS = 256  # a phone's browser opens six at once
HTTP_HEADER_BYTES = 16 * 1024

NAME = 24
MISSION = 500
POST = events.LONGEST_POST
DRAFT = 600  # of a post being typed, the others see the end
PORTRAITS = 12
CODE_DIGITS = 4
SHORTEST_SECRET = 22  # 128 bits in base 64
ADDRESSES = 16  # of the host's, in a view
DECKS_IN_HELLO = 256
POSTS_TO_APPLAUD = 200  # the latest
BEST_LINES = 5  # at the awards,
BEST_LINE = 600  # and the length of each

BYTES_TO_HOST = 512 * 1024  # a story and a blame of full length, with every letter a run of its own
BYTES_TO_GUEST = 1024 * 1024
BYTES_IN_A_PIECE = 128 * 1024  # of history or cards; the view rides along with the last piece
BYTES_UNSENT = 256 * 1024  # past this, a guest gets nothing more until it has read
BYTES_IN_A_DATAGRAM = 512

MESSAGES = 100
MESSAGES_SECONDS = 10.0
OWN_MESSAGES = 45  # under half, so that two windows' worth, bunched by a stalled link, still pass
DRAFT_SECONDS = 0.3

GREETING_SECONDS = 5.0
PING_SECONDS = 5.0
SILENCE_SECONDS = 15.0
GIVE_UP_SECONDS = 120.0  # of trying to reach a table again
RESUME_SECONDS = 1800.0  # of looking, now and then, whether a closed table is open again
STORY_QUIET_SECONDS = 1.5  # that a closing host waits for a phone to ask for another story,
STORY_GRACE_SECONDS = 10.0  # and for all of them

HOLD_UP_SECONDS = 20.0  # by an absent player, before bots act
IDLE_LORD_SECONDS = 60.0  # of a Dark Lord's dozing while the goblins can play on
NAMESAKE_SECONDS = 60.0  # for a newcomer to say whether they are the player of that name
FORGET_SECONDS = 300.0  # of absence, after which someone who holds no hand is no longer listed

COUNCIL_PEOPLE = 3
VOTE_SECONDS = 30.0  # from the first vote on a plea
DOZING_VOTER_SECONDS = 40.0  # for which a phone that sleeps still counts; longer than a vote

WRONG_CODES = 5
WRONG_CODES_SECONDS = 60.0

MADE_BY_A_GUEST = 10  # cards, and as many missions
MADE_AT_A_TABLE = 200
UPLOAD_BYTES = 2 * 1000 * 1000  # of a guest's picture
UPLOAD_PIXELS = 25 * 1000 * 1000
UPLOAD_PIECE = 96 * 1024  # small, so that a slow link still lets pings through

MOST_CARDS = 1000
MOST_MISSIONS = 20_000  # in one deck. The first release set no limit, so this is far more than anybody writes
FEWEST_CARDS = 10
SMALL_DECK = 40  # under this, the lobby suggests fresh cards
DECK_BYTES = 32 * 1024 * 1024  # of words; several times what a thousand wordy cards take
CARD_TITLE = 80
CARD_TEXT = 500  # also of one detail or excuse
CARD_EXTRAS = 12  # details, and excuses
CARD_LANGUAGES = 8
PICTURE_BYTES = 50 * 1000 * 1000
PICTURE_PIXELS = 120 * 1000 * 1000
IMPORT_BYTES = 4 * 1000 * 1000 * 1000
