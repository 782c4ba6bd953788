"""How the next round is played: the lobby's plaques, and the sheet behind each. Anyone may read them."""

from typing import Any

from PySide6.QtWidgets import QWidget

from tabletop.protocol import requests
from tabletop.protocol.cards import BUILT_IN_DECKS
from tabletop.rules.house import HAND_SIZES
from tabletop.rules.moves import Mode
from tabletop.rules.round import FORUM
from tabletop.widgets import options
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import Part, button, label
from tabletop.widgets.qml_types import Record
from tabletop.widgets.sheet import Sheet
from tabletop.widgets.side_windows import show_side_window
from tabletop.wording.choices import HOUSE_RULES, LENGTHS, MODES, RULE_SETS, clock_time, house_rules_in_force
from tabletop.wording.decks import mix_in_brief
from tabletop.wording.language import tr

_COUNTDOWNS = (0, 30, 60, 90, 120, 180)


class LobbyPlaque(Record, frozen=True):
    key: str
    art: str
    title: str
    detail: str
    stands_out: bool = False


class TableChoices(options.Chooser):
    """What this computer chooses, and the host accepts, is remembered for the next table that it opens."""

    def __init__(self, state: TableState, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = state
        state.changed.connect(self.changed)

    def chosen(self, name: str) -> Any:
        view = self._state.view
        return getattr(view.house if name in HOUSE_RULES else view, name)

    def may_choose(self, name: str) -> bool:
        return bool(self._state.view.may("choose_decks" if name == "decks" else "prepare"))

    def choose(self, name: str, value: Any) -> None:
        state = self._state

        def answered(why: str | None) -> None:
            state.explain(why)
            if why is None and not state.practice:
                state.context.change(**{"spoken": value == Mode.SPOKEN} if name == "mode" else {name: value})

        if name == "decks":
            state.ask(requests.ChooseDecks(value), answered)
        elif name in HOUSE_RULES:
            state.ask(requests.Prepare(house={name: value}), answered)
        else:
            state.ask(requests.Prepare(**{name: value}), answered)

    def plaques(self) -> list[LobbyPlaque]:
        view = self._state.view

        def plaque(key: str, described: options.Described, detail: str) -> LobbyPlaque:
            return LobbyPlaque(key, described[0], tr(described[1]), detail)

        # A later version may have rules or a mode that this one has no words for.
        rules = RULE_SETS.get(view.rules, ("scroll", view.rules, ""))
        length = LENGTHS.get(view.length, ("hourglass", tr("Patience runs out"), ""))
        mode = MODES.get(view.mode, ("speech", view.mode, ""))
        patience = tr("blames to spare: {count}").format(count=view.house.patience)
        decks = mix_in_brief(view.decks)
        cards = tr("Cards: {count}").format(count=view.deck_size)
        house = ", ".join(house_rules_in_force(view.house))
        return [
            plaque("rules", rules, tr("or action cards") if view.rules == FORUM else tr("or forum rules")),
            plaque("length", length, patience if view.house.patience else tr("or a shorter one")),
            plaque("mode", mode, tr("or told aloud") if view.mode == Mode.WRITTEN else tr("or typed")),
            LobbyPlaque("decks", "back", cards, tr("few: try Fresh cards") if self._few else decks, self._few),
            LobbyPlaque("house", "scroll", tr("House rules"), house or tr("none"), bool(house)),
        ]

    def show_sheet(self, name: str, page: QWidget) -> None:
        note = [] if self.may_choose(name) else [label(self._who_chooses(name), "quiet")]
        match name:
            case "rules":
                Sheet(page, tr("Rules"), options.one_of(self, name, RULE_SETS), *note, width=640)
            case "length":
                Sheet(page, tr("How long a round lasts"), options.one_of(self, name, LENGTHS), *note)
            case "mode":
                Sheet(page, tr("How excuses are told"), options.one_of(self, name, MODES), *note, width=600)
            case "house":
                Sheet(page, tr("House rules"), *self._house_rules(), *note)
            case "decks":
                decks: list[Part] = [*note] or [options.Decks(self._state.context, self)]
                fresh = options.switch(self, "fresh", HOUSE_RULES["fresh"])
                mine = button(tr("My decks"), self._edit_decks, name="my-decks")
                Sheet(page, tr("Cards"), *decks, fresh, beside=mine, width=640)

    @property
    def _few(self) -> bool:
        return self._state.view.suggests_fresh and not self._state.view.house.fresh

    def _who_chooses(self, name: str) -> str:
        if name == "decks":
            return tr("The host chooses the decks.")
        return tr("The Dark Lord chooses this.") if self._state.view.lord else tr("The host chooses this.")

    def _house_rules(self) -> list[Part]:
        countdowns = sorted({*_COUNTDOWNS, self.chosen("countdown")})  # the command line takes any
        times = {seconds: clock_time(seconds) if seconds else tr("Off") for seconds in countdowns}
        return [
            *(options.switch(self, name, HOUSE_RULES[name]) for name in ("council", "swap", "fresh")),
            options.number(self, "hand", HOUSE_RULES["hand"], {size: str(size) for size in HAND_SIZES}),
            options.number(self, "countdown", HOUSE_RULES["countdown"], times),
        ]

    def _edit_decks(self) -> None:
        from tabletop.widgets.editor.window import DeckEditor

        own = next((deck for deck in self.chosen("decks") if deck not in BUILT_IN_DECKS), "")
        show_side_window(DeckEditor, self._state.context, own)
