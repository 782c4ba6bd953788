"""Tables opened as they were last chosen."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject

from tabletop.protocol import limits
from tabletop.protocol.cards import STANDARD_DECK
from tabletop.rules.moves import Mode
from tabletop.session.launch_options import HostOptions
from tabletop.store.settings import Settings
from tabletop.widgets.context import Context


def table_options(settings: Settings) -> HostOptions:
    return HostOptions(
        decks=settings.decks,
        rules=settings.rules,
        length=settings.length,
        hand=settings.hand,
        swap=settings.swap,
        fresh=settings.fresh,
        countdown=settings.countdown,
        council=settings.council,
    )


def practice_options(settings: Settings, as_goblin: bool) -> HostOptions:
    return HostOptions(
        practice=True,
        as_goblin=as_goblin,
        rules=settings.practice_rules,
        mode=Mode(settings.practice_mode),
        bots=settings.practice_bots,
        decks=settings.practice_decks,
    )


def with_usable_decks(
    context: Context, options: HostOptions, page: QObject, go: Callable[[HostOptions], object]
) -> None:
    """A deck may have been deleted or cut down since it was chosen, and that must not stop the game."""

    def usable() -> HostOptions:
        decks = {id: len(deck.cards) for id in options.decks if (deck := context.shelf.deck(id))}
        enough = limits.FEWEST_CARDS <= sum(decks.values()) <= limits.MOST_CARDS
        return replace(options, decks=tuple(decks) if enough else ())

    if options.decks == (STANDARD_DECK,):
        go(options)
    else:
        context.in_background(usable, page, go)
