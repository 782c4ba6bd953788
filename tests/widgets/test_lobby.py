import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QMenu, QScrollArea

from tabletop.decks.custom_deck import CustomDeck
from tabletop.protocol.cards import Card, CardWords
from tabletop.protocol.requests import AddBot, Crown, EndEvening
from tabletop.rules.house import House
from tabletop.store.settings import load_settings
from tests.support.windows import OFFSCREEN_CHATTER, centre, items, scanned, until

pytestmark = pytest.mark.qt_log_ignore(OFFSCREEN_CHATTER)


def pick(player, plaque, *options):
    player.press(plaque)
    for option in options:
        player.press(option)
        until(player.widget(option).isChecked)
    player.press("done")


def says(player, plaque):
    return until(lambda: player.in_lobby(plaque)).property("spoken")


def taught(player):
    player.key(Qt.Key.Key_F1)
    text = " ".join(label.text() for label in player.dialog().findChildren(QLabel))
    player.dialog().close()
    return text


def own_deck(player, cards):
    deck = CustomDeck("Attic", tuple(Card(f"c{n}", {"*": CardWords(f"Thing {n}")}) for n in range(cards)))
    player.context.shelf.save("attic", deck)


def test_choices_reach_the_guests_and_f1_and_are_remembered(party):
    lord, ann = party.host(), party.join("Ann")
    lord.ask(AddBot())
    assert "token" in taught(ann) and "Patience" not in taught(ann)
    pick(lord, "rules", "rules-actions")
    pick(lord, "length", "length-short")
    pick(lord, "mode", "mode-spoken")
    pick(lord, "house", "swap", "hand-4", "countdown-90")

    until(lambda: says(ann, "house") == "House rules, Swap a bad hand, Hints in a hand: 4, Countdown 1:30")
    assert says(ann, "rules").startswith("Action cards") and says(ann, "length").startswith("Short")
    lessons = taught(ann)
    assert "4 secret hints" in lessons and f"blame number {ann.view.house.patience}," in lessons
    assert "token" not in lessons and "Fresh cards" not in lessons
    ann.press("house")
    assert ann.widget("swap").isChecked() and not ann.widget("swap").isEnabled()
    party.start()
    assert len(ann.view.hand) == 4

    until(lambda: load_settings(lord.context.folders.config).countdown)
    lord.window.leave()
    lord.press("host")
    until(lambda: lord.game)
    assert (lord.view.rules, lord.view.length, lord.view.mode) == ("actions", "short", "spoken")
    assert (lord.view.house.hand, lord.view.house.swap, lord.view.house.countdown) == (4, True, 90)


def test_a_council_seats_the_host_among_the_goblins(party):
    lord = party.host()
    pick(lord, "house", "council")
    assert (says(lord, "lord"), says(lord, f"player-{lord.id}")) == ("The Council", "Rigor, you")
    lessons = taught(lord)
    assert "Frown" in lessons and "Bench" in lessons and "Dark Lord" not in lessons
    example = [item.property("text") or "" for item in items(lord.game.story.pages.rootObject())]
    assert any("Make an excuse" in text for text in example)


def test_the_evening_ends_from_the_lobby_or_the_menu_and_never_in_mid_round(party):
    lord = party.host(bots=2, pace=3600)
    party.start()
    end = lord.window.findChild(QAction, "end-evening")
    end.parent().aboutToShow.emit()
    assert not end.isEnabled()
    lord.move("adjourn")
    end.parent().aboutToShow.emit()
    end.trigger()
    lord.sees(lambda view: view.ceremony)
    lord.ask(EndEvening(False))
    lord.ask(Crown(1, lord.id))
    lord.press("end-evening")
    until(lambda: lord.game.awards.isVisible())


def test_the_castle_deck_is_mixed_in_or_played_alone(party):
    lord, ann = party.host(), party.join("Ann")
    pick(lord, "decks", "deck-dark.castle")
    until(lambda: says(ann, "decks") == "Cards: 154, both decks")
    lord.press("decks")
    lord.press("deck-standard")
    until(lambda: says(ann, "decks") == "Cards: 77, the castle deck")


def test_a_small_deck_suggests_fresh_cards_and_a_deleted_one_is_forgotten(party):
    lord = party.host()
    own_deck(lord, 12)
    lord.press("decks")
    lord.press("deck-attic")
    lord.sees(lambda view: view.deck_size == 89)
    lord.press("deck-standard")
    until(lambda: says(lord, "decks") == "Cards: 12, few: try Fresh cards")
    lord.press("fresh")
    until(lambda: says(lord, "decks") == "Cards: 12, with our own")

    for size in (12, 77):
        lord.window.leave()
        lord.press("host")
        until(lambda: lord.game)
        assert lord.view.deck_size == size
        lord.context.shelf.delete("attic")


def test_practice_starts_in_one_click_as_it_was_last_chosen(party):
    alone = party.computer("Ann")
    pick(alone, "practice", "rules-actions", "mode-spoken", "bots-5")
    alone.press("lord")
    assert "1. Summon a goblin" in [label.text() for label in alone.dialog().findChildren(QLabel)]
    alone.key(Qt.Key.Key_Escape)
    alone.press("lord")
    until(lambda: alone.game and alone.view.round)
    view = alone.view
    assert (view.role, view.rules, view.mode, len(view.goblins)) == ("lord", "actions", "spoken", 5)
    assert view.house == House()


def test_tab_stays_on_a_sheet_and_esc_returns_to_the_lobby(party):
    lord = party.host()
    lord.press("mode")
    visited = []
    for _ in range(3):
        lord.key(Qt.Key.Key_Tab)
        visited.append(lord.window.focusWidget().objectName())
    assert visited == ["mode-spoken", "done", "mode-written"]
    lord.key(Qt.Key.Key_Tab)
    lord.enter()
    lord.sees(lambda view: view.mode == "spoken")
    lord.key(Qt.Key.Key_Escape)
    assert lord.game.lobby.view.hasFocus()


def test_a_full_lobby_with_standings_fits_the_smallest_window(party):
    lord = party.host(bots=11, pace=3600)
    ann = party.extra("Ann")
    party.start()
    lord.move("summon", ann)
    for _ in range(3):
        lord.move("glare", ann)
    lord.move("execute", ann)
    lord.ask(Crown(1, lord.id))
    lord.context.change(language="ru")
    lord.window.resize(lord.window.minimumSize())
    until(lambda: lord.game.lobby and says(lord, "house").startswith("Свои правила") and scanned(lord.window))

    view = lord.game.lobby.view
    worst = lord.game.lobby.model._scene.standings[0]
    assert (worst.name, worst.executions, worst.glares) == ("Ann", 1, 3)
    names = ("player-", "qr", "code", "mission", "standings", "rules", "house", "prompt", "end-evening", "start")
    things = [item for item in items(view.rootObject()) if item.objectName().startswith(names)]
    centre(view, things[0])
    boxes = {item.objectName(): item.mapRectToScene(QRectF(QPointF(), item.size())) for item in things}
    assert len(boxes) == 12 + len(names) - 1
    assert [name for name, box in boxes.items() if not QRectF(view.rect()).contains(box)] == []
    assert [(a, b) for a in boxes for b in boxes if a < b and boxes[a].intersects(boxes[b])] == []

    bot = next(seat.player.id for seat in lord.view.goblins if seat.player.bot)
    lord.press(f"player-{bot}")
    menu = until(lambda: lord.game.lobby.findChild(QMenu))
    assert menu.actions()
    menu.close()


@pytest.mark.parametrize("language", ["en", "ru"])
def test_home_needs_no_scrolling_at_960_by_540(party, language):
    ann = party.computer("Ann")
    ann.context.change(language=language)
    ann.window.resize(944, 500)
    until(lambda: ann.widget("language-ru" if language == "en" else "language-en") and ann.window.home.width() == 944)
    column = ann.window.home.findChild(QScrollArea)
    ann.window.grab()
    assert (column.horizontalScrollBar().maximum(), column.verticalScrollBar().maximum()) == (0, 0)
