"""`tabletop deck`."""

from argparse import Namespace
from dataclasses import asdict

from tabletop.cli.console import Complaint, print_json
from tabletop.decks.shelf import Shelf
from tabletop.store.folders import folders
from tabletop.wording.language import language, tr


def list_decks(options: Namespace) -> int:
    labels = Shelf(folders().data).labels()
    if options.json:
        print_json([asdict(label) for label in labels])
    else:
        for label in labels:
            print(tr("{id}  {name}  (cards: {cards})").format(**asdict(label)))
    return 0


def show_deck(options: Namespace) -> int:
    shelf = Shelf(folders().data)
    deck = shelf.deck(options.id)
    if deck is None:
        raise Complaint(
            tr("There is no deck “{id}”: “tabletop deck list” shows those there are.").format(id=options.id)
        )
    cards = []
    for number, card in enumerate(deck.cards, 1):
        words, picture = card.read(language()), shelf.pictures.of(card)
        image = str(picture) if picture else None
        cards.append(
            {"number": number, "title": words.title, "text": words.text, "details": words.details, "image": image}
        )
    if options.json:
        print_json({"id": options.id, "cards": cards})
    else:
        print("\n".join("{number:>4}  {title}  {text}".format(**card) for card in cards))
    return 0
