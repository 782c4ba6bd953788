"""`tabletop deck`."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict
from typing import TYPE_CHECKING

from tabletop.cli.console import load_fonts, print_json
from tabletop.decks.custom_deck import CustomDeck
from tabletop.decks.shelf import Shelf
from tabletop.protocol import limits
from tabletop.protocol.cards import CASTLE_DECK, Deck, in_language
from tabletop.store.folders import folders
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import language, tr

if TYPE_CHECKING:
    from tabletop.decks.importers.plan import Plan


def list_decks(options: Namespace) -> None:
    shelf = Shelf(folders().data)
    labels = shelf.labels()
    for sentence in shelf.unreadable():
        print(sentence, file=sys.stderr)
    if options.json:
        print_json([asdict(label) for label in labels])
    else:
        for label in labels:
            print(tr("{id}  {name}  (cards: {cards})").format(**asdict(label)))


def _deck(shelf: Shelf, id: str) -> Deck:
    deck = shelf.deck(id)
    if deck is None:
        raise Complaint(tr("There is no deck “{id}”: “tabletop deck list” shows those there are.").format(id=id))
    return deck


def show_deck(options: Namespace) -> None:
    shelf = Shelf(folders().data)
    deck = _deck(shelf, options.id)
    cards = []
    for number, card in enumerate(deck.cards, 1):
        words, picture = card.read(language()), shelf.pictures.of(card)
        shown = {"number": number, "title": words.title, "text": words.text, "details": words.details}
        cards.append(shown | {"image": str(picture) if picture else None})
    if options.json:
        missions = [in_language(mission, language()) for mission in deck.missions]
        print_json({"id": options.id, "cards": cards, "missions": missions})
    else:
        print("\n".join("{number:>4}  {title}  {text}".format(**card) for card in cards))


def import_deck(options: Namespace) -> None:
    # Listing decks need not load the readers.
    from tabletop.decks.cut import Cut
    from tabletop.decks.importers.columns import Role
    from tabletop.decks.importers.import_job import Import
    from tabletop.decks.importers.plan import Choices

    shelf = Shelf(folders().data)
    if options.id is not None:
        shelf.check_free(options.id)
    choices = Choices(
        encoding=options.encoding or "",
        roles=[Role(name) if name else None for name in options.columns],
        header=options.header,
        outside_pictures=options.outside_pictures,
        cuts=[Cut(*options.grid)] if options.grid else [],
    )
    with closing(Import(_show_progress if sys.stderr and sys.stderr.isatty() else None, choices)) as job:
        try:
            job.read([options.path])
        except Complaint as error:
            raise Complaint(" ".join([str(error), *_advice(job.plan, options)])) from error
        with job.keeping(shelf.pictures):
            wished = job.plan.id if shelf.is_free(job.plan.id) else shelf.free_id(job.plan.id or job.deck.name)
            id = shelf.add(job.deck, options.id or wished)
    count = len(job.deck.cards)
    print(tr("Imported “{name}” with the id {id} (cards: {count}).").format(name=job.deck.name, id=id, count=count))
    for note in (*job.notes, *_advice(job.plan, options)):
        print(note)
    if count < limits.FEWEST_CARDS:
        print(tr("A round needs {fewest} cards: add more, or mix decks.").format(fewest=limits.FEWEST_CARDS))


def _advice(plan: "Plan", options: Namespace) -> Iterator[str]:
    if plan.encoding and not plan.encoding.startswith("utf") and not options.encoding:
        yield tr("If the letters are wrong, import it again with --encoding, such as --encoding cp1250.")
    if any(layout.guessed and (len(layout.roles) > 1 or layout.header is not None) for _, layout in plan.sheets):
        yield tr("If the guess is wrong, import it again with --columns, such as title,skip,text, or with --header.")
    if plan.outside_pictures:
        sentence = tr("Pictures outside the table's folder: {count}. To use them, add --outside-pictures.")
        yield sentence.format(count=plan.outside_pictures)


def _show_progress(done: int, total: int) -> None:
    line = tr("Pictures: {done} of {total}").format(done=done, total=total)
    print(line if done < total else " " * len(line), end="\r", file=sys.stderr, flush=True)


def export_deck(options: Namespace) -> None:
    from tabletop.decks.exporters.deck_file import export

    shelf = Shelf(folders().data)
    deck = _deck(shelf, options.id)
    if options.format != "pdf" and (options.paper or options.backs or options.kit):
        raise Complaint(tr("--paper, --backs and --kit go with --format pdf."))
    if options.format != "deck":
        _print_deck(shelf, deck, options)
        return
    copy = tr("Copy of the castle deck") if options.id == CASTLE_DECK else tr("Copy of the standard deck")
    own = shelf.own(options.id) or CustomDeck(copy, deck.cards, deck.missions)
    export(shelf, options.id, own, options.output)
    print(tr("Saved to {file}").format(file=options.output))


def _print_deck(shelf: Shelf, deck: Deck, options: Namespace) -> None:
    from tabletop.decks.exporters import pdf, tts

    if options.output.is_dir():
        raise Complaint(tr("“{file}” is a folder: name a file to write.").format(file=options.output))
    load_fonts()
    name = next((label.name for label in shelf.labels() if label.id == options.id), options.id)
    named, files = CustomDeck(name, deck.cards, deck.missions), [options.output]
    if options.format == "tts":
        files += tts.export(shelf.pictures, named, options.output)
    else:
        printing = pdf.Printing(options.paper or "a4", options.backs, options.kit)
        pdf.export(shelf.pictures, named, options.output, printing)
    for file in files:
        print(tr("Saved to {file}").format(file=file))
