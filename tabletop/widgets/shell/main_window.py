"""The main window. It shows one page at a time, as `states.py` says.

Whatever the first frame does not need is imported where it is used.
"""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QWidget
from shiboken6 import isValid

from tabletop.lifetime import later
from tabletop.protocol.reasons import Failure, Reason
from tabletop.widgets.context import Context
from tabletop.widgets.double_clicks import guard_against_double_clicks
from tabletop.widgets.parts import confirm, dialog, inform, label, replace_page, room_on_screen
from tabletop.widgets.shell.first_frame import FirstFrame
from tabletop.widgets.shell.preloading import compile_views, preload_the_table
from tabletop.widgets.shell.rooms import Room, Rooms
from tabletop.widgets.shell.states import Page, State, Trigger, next_state
from tabletop.widgets.side_windows import close_side_windows
from tabletop.wording.language import tr
from tabletop.wording.reasons import sentence

if TYPE_CHECKING:
    from tabletop.client.notices import Parted
    from tabletop.session.launch_options import HostOptions, JoinOptions, LaunchOptions
    from tabletop.session.unfinished import Unfinished, UnfinishedTable
    from tabletop.widgets.game.big_screen import BigScreen
    from tabletop.widgets.game.game_session import GameSession
    from tabletop.widgets.game.page import GamePage
    from tabletop.widgets.game.sounds import Sounds
    from tabletop.widgets.shell.home import Home
    from tabletop.widgets.shell.join import JoinPage

_FIREWALL_EXPLAINED = "firewall"
_SMALLEST = QSize(900, 450)  # what a frame and a task bar leave of 1080p at 200%
_USUAL = QSize(1440, 900)
_SHARE_OF_A_LARGE_SCREEN = 0.85
_RESIZING_ENDS_MS = 250
_FLUSHED_MS = 1


class MainWindow(QMainWindow):
    def __init__(self, context: Context, at_home: bool = True) -> None:
        super().__init__()
        self.context = context
        self.rooms = Rooms(context, self, self._turn_to, self.leave, self._try_deck)
        self.state = State.STARTING
        self.session: GameSession | None = None
        self.game: GamePage | None = None
        self.home: Home | None = None
        self.joining: JoinPage | None = None
        self.big_screen: BigScreen | None = None
        self.firewall_asks = sys.platform in ("win32", "darwin")
        self._sounds: Sounds | None = None
        self._trouble: QDialog | None = None
        self._painted = self._may_close = False
        self._returns_by_itself = True  # only when the program has just started
        self.setMinimumSize(_SMALLEST)
        if not self.restoreGeometry(QByteArray.fromBase64(context.settings.window.encode())):
            first = (self.screen().availableSize() * _SHARE_OF_A_LARGE_SCREEN).expandedTo(_USUAL)
            self.resize(first.boundedTo(room_on_screen(self)))
        context.zoom_to(self.size())
        self._resized = QTimer(self, singleShot=True, interval=_RESIZING_ENDS_MS)
        self._resized.timeout.connect(lambda: context.zoom_to(self.size()))
        context.restyled.connect(self._restyle, Qt.ConnectionType.QueuedConnection)
        self.setWindowTitle(tr("Yes, Dark Lord!"))
        guard_against_double_clicks(self)
        if at_home:
            self.leave()

    # Pages.

    def _go(self, trigger: Trigger, for_good: bool = False, options: "JoinOptions | None" = None) -> bool:
        """The only way to another state. False if the trigger means nothing in this one."""
        if (state := next_state(self.state, trigger)) is None:
            return False
        old, self.state = self.state, state
        if not state.has_session or trigger is Trigger.CONNECT:
            self._end_session(for_good)
        if state.page is not old.page or trigger is Trigger.RESTYLE:
            match state.page:
                case Page.HOME:
                    self._show_home()
                case Page.JOIN:
                    self._show_joining(options)
                case Page.GAME:
                    self._show_game()
        return True

    def _turn_to(self, room: Callable[[], Room]) -> bool:
        if turned := self._go(Trigger.BROWSE):
            self._show(room())
        return turned

    def come_home(self) -> None:
        """At the program's start. The window appears first, and its controls a moment later."""

        def go_on() -> None:
            if self.state is State.STARTING:
                self.context.style()
                self.leave()

        self.setCentralWidget(frame := FirstFrame())
        frame.drawn.connect(lambda: later(_FLUSHED_MS, frame, go_on))

    def _show_home(self) -> None:
        from tabletop.widgets.shell.home import Home

        home = Home(self.context)
        home.chosen.connect(self._choose)
        home.resumed.connect(self._go_back)
        home.dismissed.connect(self._dismiss)
        self._show(home)
        self.home = home
        self._look_for_unfinished()

    def _show_joining(self, options: "JoinOptions | None") -> None:
        from tabletop.widgets.shell.join import JoinPage

        joining = JoinPage(self.context, options)
        joining.submitted.connect(self.connect_to)
        joining.left.connect(self.leave)
        self._show(joining)
        self.joining = joining

    def _show_game(self) -> None:
        from tabletop.widgets.game.page import GamePage

        assert self.session is not None
        chat = self.game.story.chat.text() if self.game else ()
        game = GamePage(self.session.state, self.session.draft, self.session.gestures, self.leave, self)
        game.story.chat.set_text(chat)
        self._show(game, game)

    def _show(self, page: QWidget, game: "GamePage | None" = None) -> None:
        replace_page(self, page)
        self.game, self.home, self.joining = game, None, None
        self._dress()
        page.show()  # now, or an empty frame would come between
        page.setFocus()

    def _dress(self) -> None:
        from tabletop.widgets.shell.menus import build_menus

        self.setWindowTitle(tr("Yes, Dark Lord!"))
        self._status = label(look="status", wrap=False)
        self.setMenuBar(
            build_menus(
                self, self.context, self.rooms, self.game, self.open_big_screen, self.ask_to_leave, self.show_rules
            )
        )
        self.menuBar().setCornerWidget(self._status)

    def _restyle(self) -> None:
        self._go(Trigger.RESTYLE)
        if self.state is State.BROWSING:
            self._dress()  # a room rewords itself
        self._follow_the_table()

    def _choose(self, choice: str) -> None:
        match choice:
            case "host":
                from tabletop.widgets.shell.remembered import table_options, with_usable_decks

                assert self.home is not None
                with_usable_decks(self.context, table_options(self.context.settings), self.home, self.host)
            case "goblin" | "lord":
                self._practise(as_goblin=choice == "goblin")
            case "join":
                self.show_joining()
            case "rules":
                self.show_rules()
            case "cards" | "decks" | "chronicle":
                getattr(self.rooms, choice)()

    def _try_deck(self, deck: str) -> None:
        self.leave()
        self._practise(as_goblin=True, decks=(deck,))

    def _practise(self, as_goblin: bool, decks: tuple[str, ...] = ()) -> None:
        """Practice has no lobby, so someone new to this role reads its lesson first."""
        from tabletop.widgets.help import show_lesson
        from tabletop.widgets.shell.remembered import practice_options, with_usable_decks

        home = self.home
        assert home is not None

        def start() -> None:
            options = practice_options(self.context.settings, as_goblin)
            with_usable_decks(self.context, replace(options, decks=decks or options.decks), home, self.host)

        lesson = "goblins_lesson" if as_goblin else "lords_lesson"
        if lesson in (seen := self.context.settings.tips_seen):
            start()
        else:
            self.context.change(tips_seen=[*seen, lesson])
            show_lesson(home, as_goblin, start)

    # Coming and going.

    def host(self, options: "HostOptions") -> None:
        from tabletop.rules.moves import Mode

        settings = self.context.settings
        if self.firewall_asks and not options.practice and _FIREWALL_EXPLAINED not in settings.tips_seen:
            from tabletop.wording.diagnosis import firewall_notice

            def go_on() -> None:
                self.context.change(tips_seen=[*settings.tips_seen, _FIREWALL_EXPLAINED])
                self.host(options)

            choices = [(tr("Open the table"), go_on, "primary")]
            dialog(self, tr("Before you host"), label(firewall_notice()), choices=choices)
            return
        name = options.name or settings.name or (tr("Grub") if options.as_goblin else tr("Rigor Mortis"))
        spoken = settings.spoken and not options.practice and not options.resume
        mode = options.mode or (Mode.SPOKEN if spoken else None)
        self.connect_to(replace(options, name=name, portrait=settings.portrait, mode=mode))

    def show_joining(self, options: "JoinOptions | None" = None) -> None:
        self._go(Trigger.JOIN, options=options)
        if self.joining is not None and options is not None and options.addresses:
            self.joining.submit()

    def connect_to(self, options: "LaunchOptions") -> None:
        from tabletop.session.launch_options import HostOptions
        from tabletop.session.table_thread import TableThread
        from tabletop.widgets.game.game_session import GameSession
        from tabletop.widgets.game.sounds import Sounds

        double_click = self.session is not None and self.session.state.table_thread.options == options
        if double_click or not self._go(Trigger.CONNECT):
            return
        self._returns_by_itself = False
        compile_views(self.context, lobby=not (isinstance(options, HostOptions) and options.practice))
        table_thread = TableThread(options, self.context.folders, self)
        self._sounds = self._sounds or Sounds(self)
        self.session = GameSession(self.context, table_thread, self._sounds, self)
        self.session.state.changed.connect(self._follow_the_table)
        self.session.state.troubled.connect(self.report)
        self.session.state.ended.connect(self._turned_away)

    def ask_to_leave(self) -> None:
        if self.session is not None and (cost := self.session.cost_of_leaving()):
            confirm(self, tr("Leave the table?"), cost, tr("Leave"), self.leave)
        else:
            self.leave()

    def leave(self) -> None:
        self._go(Trigger.LEAVE, for_good=True)

    def open_big_screen(self) -> None:
        from tabletop.widgets.game.big_screen import BigScreen

        if self.session is not None:
            self._close_big_screen()
            self.big_screen = BigScreen(self.session.state, self)
            self.big_screen.open_beside(self)

    def show_rules(self) -> None:
        from tabletop.widgets.help import show_rules

        show_rules(self, self.game.state.view if self.game else None)

    def report(self, trouble: str) -> None:
        """One at a time, so that a fault that repeats does not bury the table."""
        if self._trouble is None or not isValid(self._trouble):
            self._trouble = inform(self, tr("Something went wrong"), trouble)

    def finish(self) -> None:
        """Wait for the table's thread, once the window has gone."""
        from tabletop.session.table_thread import TableThread

        self._go(Trigger.CLOSE)
        for table_thread in self.findChildren(TableThread):
            table_thread.wait()
        if self._sounds is not None:
            self._sounds.finish()

    def _follow_the_table(self) -> None:
        session = self.session
        if session is None:
            return
        if session.state.view.you and not session.is_being_dealt:
            self._go(Trigger.SEATED)
            if session.status() != self._status.text():
                self._status.setText(session.status())
                self._status.adjustSize()
                self.menuBar().setCornerWidget(self._status)  # lays it out again
        elif self.home is not None and session.state.lost is not None:
            self.home.say(tr("Waiting for the table to come back…"))

    def _turned_away(self, parted: "Parted") -> None:
        self._go(Trigger.TURNED_AWAY)
        if self.joining is not None:
            self.joining.turned_away(parted)
        elif self.home is not None:
            self.home.say(sentence(parted.why, parted.detail))

    def _end_session(self, for_good: bool) -> None:
        session, self.session = self.session, None
        if session is not None:
            self._close_big_screen()
            if self.game is not None:
                self.game.unload()
            session.state.table_thread.ended.connect(self._look_for_unfinished)
            session.end(for_good)

    def _close_big_screen(self) -> None:
        if self.big_screen is not None and isValid(self.big_screen):
            self.big_screen.close()

    # Unfinished tables.

    def _look_for_unfinished(self, dismiss: int = 0) -> None:
        def look() -> "Unfinished":
            from tabletop.session.unfinished import unfinished

            return unfinished(self.context.folders, dismiss)

        if self.home is not None and self._painted and self.isVisible():
            self.context.in_background(look, self.home, self._offer, self._cannot_look)

    def _offer(self, unfinished: "Unfinished") -> None:
        if unfinished.set_aside:
            self.report(sentence(Reason.DATABASE_DAMAGED, unfinished.set_aside))
        if self.home is not None:
            self.home.offer(unfinished.tables)
            if self._returns_by_itself and (seat := unfinished.tonights_seat):
                self._go_back(seat)
        self._returns_by_itself = False

    def _go_back(self, table: "UnfinishedTable") -> None:
        from tabletop.session.launch_options import HostOptions

        if isinstance(options := table.way_back, HostOptions):
            self.host(options)
        else:
            self.connect_to(replace(options, name=self.context.settings.name))

    def _dismiss(self, table: "UnfinishedTable") -> None:
        if self.home is not None:
            self._go(Trigger.TURNED_AWAY)  # it may be the one that is being waited for
            self.home.say("")
            self._look_for_unfinished(table.place.id)

    def _cannot_look(self, error: BaseException) -> None:
        if not isinstance(error, Failure):
            raise error
        if self.home is not None:
            self.home.say(sentence(error.why, error.detail))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted and self.state is not State.STARTING:
            self._painted = True
            later(50, self, self._settle_in)

    def _settle_in(self) -> None:
        self._look_for_unfinished()
        if self.session is None:
            preload_the_table(self.context, self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._resized.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        session = self.session
        if self.state is State.BROWSING and not self._may_close:
            event.ignore()
            self.rooms.leave_for(lambda: QTimer.singleShot(0, self, self.close_now))
            return
        if session and not self._may_close and session.state.view.host and (cost := session.cost_of_leaving()):
            event.ignore()
            confirm(self, tr("Close the table?"), cost, tr("Close the table"), self.close_now)
            return
        self.context.change(window=bytes(self.saveGeometry().toBase64().data()).decode())
        close_side_windows()
        # Someone who closes the window in mid-round is only away, and is taken back to their seat next time.
        self._go(Trigger.CLOSE, for_good=session is not None and not session.in_a_round)

    def close_now(self) -> None:
        self._may_close = True
        self.close()
