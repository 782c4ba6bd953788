"""What can be done with one post of the story."""

from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QMenu, QWidget

from tabletop.client.transcript import Post, Section
from tabletop.lifetime import discard_when_closed
from tabletop.protocol.cards import in_language
from tabletop.protocol.events import RoundBegan
from tabletop.protocol.requests import Hide
from tabletop.widgets.double_clicks import guard_against_double_clicks
from tabletop.widgets.game.table_state import TableState
from tabletop.widgets.parts import confirm
from tabletop.wording.language import language, tr


def has_menu(state: TableState, post: Post) -> bool:
    return _is_a_line(post) or _can_be_hidden(state, post)


def _can_be_hidden(state: TableState, post: Post) -> bool:
    return bool(post.text and state.view.may("hide"))


def _ask_to_hide(state: TableState, post: Post, parent: QWidget) -> None:
    def hide() -> None:
        state.ask(Hide(post.n))

    text = tr("Its words vanish from every screen, the chronicle and exports. This cannot be undone.")
    confirm(parent.window(), tr("Hide this post?"), text, tr("Hide"), hide)


def show_menu(state: TableState, post: Post, parent: QWidget, at: QPoint) -> None:
    menu = QMenu(parent)
    discard_when_closed(menu)
    if _is_a_line(post):
        menu.addAction(tr("Save as a picture…"), partial(offer_picture, state, post, parent))
    if _can_be_hidden(state, post):
        menu.addAction(tr("Hide this post…"), partial(_ask_to_hide, state, post, parent))
    guard_against_double_clicks(menu)
    menu.popup(at)


def _is_a_line(post: Post) -> bool:
    return post.section is Section.STORY and post.is_move and bool(post.text or post.cards)


def offer_picture(state: TableState, post: Post, parent: QWidget) -> None:
    from tabletop.chronicle.line import line_of
    from tabletop.widgets.chronicle import sharing

    setups = (p.event.setup for p in state.posts if isinstance(p.event, RoundBegan) and p.round == post.round)
    mission = next((in_language(setup.mission, language()) or "" for setup in setups if setup), "")
    story, pictures = state.transcript, state.context.shelf.pictures
    line = line_of(post, story.players, state.deck(post.round), pictures, mission, story.tally.applause_for(post.n))
    sharing.offer_picture(state.context, parent.window(), line)
