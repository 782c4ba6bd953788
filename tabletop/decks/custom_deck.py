"""A deck that players made, and the one error that reading, importing or saving it raises."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct, structs

from tabletop.protocol import limits
from tabletop.protocol.cards import ANY_LANGUAGE, Card, CardWords, new_card_id
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import tr

LONGEST_NAME = 60
LONGEST_MISSION = 20_000  # in a file. The editor keeps more than the table shows


class DeckError(Complaint):
    """It names the place and the cause."""


class CustomDeck(Struct, frozen=True):
    name: str
    cards: tuple[Card, ...] = ()
    missions: tuple[dict[str, str], ...] = ()


def new_card(title: str = "", text: str = "", picture: str | None = None) -> Card:
    return Card(new_card_id(), {ANY_LANGUAGE: CardWords(title, text)}, picture)


def is_blank(card: Card) -> bool:
    return not card.picture and not any(words.title or words.text.strip() for words in card.words.values())


def playable(deck: CustomDeck) -> CustomDeck:
    """Nobody could tell a story from a card with neither words nor a picture."""
    return structs.replace(deck, cards=tuple(card for card in deck.cards if not is_blank(card)))


def check_count(cards: int) -> None:
    if cards > limits.MOST_CARDS:
        sentence = tr("That makes {count} cards, and a deck holds at most {most}.")
        raise DeckError(sentence.format(count=cards, most=limits.MOST_CARDS))


def check_missions(missions: int) -> None:
    if missions > limits.MOST_MISSIONS:
        sentence = tr("That makes {count} missions, and a deck holds at most {most}.")
        raise DeckError(sentence.format(count=missions, most=limits.MOST_MISSIONS))


def check_mission_lengths(missions: Sequence[dict[str, str]]) -> None:
    for number, mission in enumerate(missions, 1):
        if any(len(text) > LONGEST_MISSION for text in mission.values()):
            sentence = tr("Mission {number} has more than {most} characters.")
            raise DeckError(sentence.format(number=number, most=LONGEST_MISSION))


def merged(deck: CustomDeck, more: CustomDeck) -> CustomDeck:
    """A card that the deck already has comes in as a copy, with an id of its own."""
    check_count(len(deck.cards) + len(more.cards))
    cards = {card.id: card for card in deck.cards}
    for card in more.cards:
        id = new_card_id() if card.id in cards else card.id
        cards[id] = structs.replace(card, id=id)
    known = {frozenset(mission.items()) for mission in deck.missions}
    missions = deck.missions + tuple(mission for mission in more.missions if frozenset(mission.items()) not in known)
    if more.missions:
        check_missions(len(missions))
    return CustomDeck(deck.name, tuple(cards.values()), missions)


@contextmanager
def at(place: object) -> Iterator[None]:
    """Say in which file or row things went wrong."""
    try:
        yield
    except DeckError as error:
        raise DeckError(f"{place}: {error}") from error
    except OSError as error:
        raise DeckError(f"{place}: {_cause(error)}") from error


def _cause(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return tr("There is no such file or folder.")
    if isinstance(error, PermissionError):
        return tr("Access is denied. Another program may have the file open.")
    return tr("The disk reports an error ({error}).").format(error=error.strerror or error)
