"""The menu bar. Its keys are function keys and digits, which every keyboard layout has."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from tabletop.rules.house import HAND_SIZES
from tabletop.widgets.context import Context
from tabletop.widgets.game.reading_aloud import ReadAloud
from tabletop.widgets.parts import inform
from tabletop.widgets.shell.rooms import Rooms
from tabletop.wording.language import LANGUAGES, tr

if TYPE_CHECKING:
    from tabletop.widgets.game.page import GamePage

Action = Callable[[], object]

TEXT_SIZES = (85, 100, 115, 130, 150, 200)


def _add(menu: QMenu, caption: str, action: Action, key: str = "", name: str = "") -> QAction:
    added = menu.addAction(caption)
    added.setObjectName(name)
    added.setShortcut(QKeySequence(key))
    added.setAutoRepeat(False)
    added.triggered.connect(lambda: action())
    return added


def build_menus(
    window: QWidget,
    context: Context,
    rooms: Rooms,
    game: "GamePage | None",
    big_screen: Action,
    leave: Action,
    rules: Action,
) -> QMenuBar:
    bar = QMenuBar()
    first = bar.addMenu(tr("Game"))
    if game is not None:
        _table(first, game, big_screen, leave)
        _moves(bar.addMenu(tr("Moves")), game)
    _add(first, tr("Quit"), window.close)
    cards = bar.addMenu(tr("Cards"))
    _add(cards, tr("Card room"), rooms.cards, "F7", "cards")
    _add(cards, tr("My decks"), rooms.decks, name="my-decks")
    _add(cards, tr("Chronicle"), rooms.chronicle, name="chronicle")
    _view(bar.addMenu(tr("View")), window, context)
    help = bar.addMenu(tr("Help"))
    _add(help, tr("How to play"), rules, "F1", "rules")
    _add(help, tr("Show the tips again"), lambda: context.change(tips_seen=[]))
    _add(help, tr("Check the network"), rooms.doctor)
    _add(help, tr("About"), rooms.about)
    return bar


def _table(menu: QMenu, game: "GamePage", big_screen: Action, leave: Action) -> None:
    if not game.state.practice:
        _add(menu, tr("Invite: code and QR…"), game.show_invitation, "F8", "invite")
    _add(menu, tr("Players…"), game.show_players, "F9", "players")
    _add(menu, tr("Our own cards…"), game.show_studio, name="studio")
    _add(menu, tr("Open the big screen"), big_screen, name="big-screen")
    menu.addSeparator()
    state = game.state

    def end_the_evening() -> None:
        for offer in state.view.may("end_evening"):
            state.accept(offer)

    end = _add(menu, tr("End the evening"), end_the_evening, name="end-evening")
    menu.aboutToShow.connect(lambda: end.setEnabled(bool(state.view.may("end_evening"))))
    _add(menu, tr("Leave the table"), leave, name="leave")


def _moves(menu: QMenu, game: "GamePage") -> None:
    for place in range(HAND_SIZES[-1]):
        caption = tr("Play hint {number}").format(number=place + 1)
        _add(menu, caption, partial(game.play_hint, place), f"Ctrl+{place + 1}")
    _add(menu, tr("Wait a Minute!"), game.gestures.interrupt, "F2")
    _add(menu, tr("Blame"), partial(game.aim, "blame"), "F3")
    _add(menu, tr("Glare, or frown in a Council"), partial(game.aim, "glare"), "F4")
    _add(menu, tr("Applaud"), game.gestures.applaud, "F5")
    menu.addSeparator()
    _add(menu, tr("Switch between the table and your words"), game.swap_focus, "F6")


def _view(menu: QMenu, window: QWidget, context: Context) -> None:
    def one_of(title: str, setting: str, choices: dict[object, str]) -> None:
        submenu = menu.addMenu(title)
        group = QActionGroup(submenu)
        for value, caption in choices.items():
            choice = _add(submenu, caption, partial(context.change, **{setting: value}), name=f"{setting}-{value}")
            choice.setCheckable(True)
            choice.setChecked(getattr(context.settings, setting) == value)
            group.addAction(choice)

    def switch(caption: str, setting: str) -> QAction:
        added = _add(menu, caption, lambda: context.change(**{setting: added.isChecked()}), name=setting)
        added.setCheckable(True)
        added.setChecked(getattr(context.settings, setting))
        return added

    one_of("Language · Язык", "language", {"": tr("As the system"), **dict(LANGUAGES.items())})
    one_of(tr("Text size"), "text_size", {size: f"{size}%" for size in TEXT_SIZES})
    switch(tr("Mute"), "mute")
    menu.addAction(ReadAloud(context, menu, window))
    switch(tr("Reduce motion"), "reduced_motion")
    gpu, note = tr("Draw with the graphics card"), tr("This takes effect when you next start the game.")
    switch(gpu, "gpu").triggered.connect(lambda: inform(window, gpu, note))
    menu.addSeparator()
    full = Qt.WindowState.WindowFullScreen
    _add(menu, tr("Full screen"), lambda: window.setWindowState(window.windowState() ^ full), "F11")
