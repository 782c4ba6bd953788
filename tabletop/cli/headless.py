"""`--headless`: a bot plays this program's seat, with no window and no display."""

import contextlib
import random
import sys
from argparse import Namespace
from dataclasses import replace
from typing import TextIO

from PySide6.QtCore import QEventLoop

from tabletop.bots.auto_host import AutoHost
from tabletop.bots.bot import Bot
from tabletop.bots.phrasebook import Phrasebook
from tabletop.bots.voice import bot_names
from tabletop.cli.console import event_loop, on_interrupt
from tabletop.cli.discover import find_tables
from tabletop.client.notices import Admitted, News, Notice, Parted, Trouble
from tabletop.client.transcript import Transcript
from tabletop.protocol.reasons import Failure, Reason
from tabletop.protocol.view import View
from tabletop.rules.round import Phase
from tabletop.session.hosting import Hosting
from tabletop.session.joining import Joining
from tabletop.session.launch_options import HostOptions, JoinOptions, LaunchOptions
from tabletop.store.database import Database
from tabletop.store.folders import folders
from tabletop.store.places import Role, find_places
from tabletop.wording.complaint import Complaint
from tabletop.wording.language import language, tr
from tabletop.wording.reasons import sentence
from tabletop.wording.story import heading

_SEARCHES = 10  # of a second and a half each
_SEARCHES_WITH_A_SEAT = 80  # its host may be restarting too


def play(launch: LaunchOptions, options: Namespace) -> None:
    rng = random.Random()
    if not launch.name:
        name = tr("Rigor Mortis") if isinstance(launch, HostOptions) else rng.choice(bot_names(language()))
        launch = replace(launch, name=name)
    if isinstance(launch, JoinOptions) and not launch.addresses:
        launch = _find_the_table(launch)
    with event_loop() as loop:
        seat = _Seat(launch, options, rng, loop)
        try:
            on_interrupt(seat.stop, loop)
            seat.start()
            loop.exec()
        finally:
            seat.table.release()
    if seat.failure is not None:
        raise seat.failure


def _tables_with_a_seat(launch: JoinOptions) -> set[str]:
    try:
        with Database(folders().data) as database:
            if database.set_aside:
                _say(sentence(Reason.DATABASE_DAMAGED, str(database.set_aside)), sys.stderr)
            places = find_places(database, Role.WATCHER if launch.watch else Role.GUEST)
    except Failure:
        return set()  # joining will say what is wrong with it
    return {place.table_id for place in places if place.you and not place.closed}


def _find_the_table(launch: JoinOptions) -> JoinOptions:
    """The one where this player has a seat, or else the only one."""
    own = _tables_with_a_seat(launch)
    for _ in range(_SEARCHES_WITH_A_SEAT if own else _SEARCHES):
        tables = find_tables()
        for found in tables:
            if found.table in own:
                return replace(launch, addresses=found.addresses, table=found.table)
        if len(tables) == 1:
            return replace(launch, addresses=tables[0].addresses)
        if tables:
            listed = ", ".join(f"{found.addresses[0]} ({found.name})" for found in tables)
            raise Complaint(tr("Several tables are open, so give an address: {tables}.").format(tables=listed))
    raise Failure(Reason.NO_TABLE_FOUND)


def _say(line: str, stream: TextIO) -> None:
    # The others play on, even if nobody reads this any more or its disk is full.
    with contextlib.suppress(OSError):
        print(line, file=stream, flush=True)


class _Seat:
    def __init__(self, launch: LaunchOptions, options: Namespace, rng: random.Random, loop: QEventLoop) -> None:
        self.failure: Failure | None = None
        self.table: Hosting | Joining
        self._loop = loop
        self._transcript = Transcript()
        self._invitation = self._trouble = ""
        self._stopping = False
        if isinstance(launch, HostOptions):
            self.table = Hosting(launch, folders(), self._hear, loop)
            phrasebook, auto_host = self.table.host_bots.phrasebook, AutoHost(options.goblins)
            self._rounds: int | None = options.rounds or 1
        else:
            self.table = Joining(launch, folders(), self._hear, loop)
            phrasebook, auto_host = Phrasebook(rng), AutoHost()
            self._rounds = options.rounds
        self._bot = Bot(phrasebook, language(), rng, self.table.clock, launch.pace, auto_host)

    def start(self) -> None:
        self.table.start()
        self._bot.guest = self.table.guest

    def stop(self) -> None:
        if not self._stopping:
            self._stopping, self._bot.guest = True, None
            self.table.stop(self._loop.quit)

    def _hear(self, notice: Notice) -> None:
        self._bot.hear(notice)
        match notice:
            case Admitted():
                self._trouble = ""
                if notice.afresh:
                    self._transcript = Transcript()
            case News():
                self._narrate(notice)
                if notice.view is not None:
                    self._see(notice.view)
            case Trouble(why=why, detail=detail) | Parted(why=why, detail=detail, for_good=False):
                if why != self._trouble:  # each retry would say it again
                    self._trouble = why
                    _say(sentence(why, detail), sys.stderr)
            case Parted(why=why, detail=detail):
                self.failure = None if why == Reason.CLOSED else Failure(why, detail)
                self.stop()

    def _narrate(self, news: News) -> None:
        for post in self._transcript.add(news.entries):
            if news.live and (line := heading(post, self._transcript.players)):
                _say(f"{post.n:>4}  {line}", sys.stdout)

    def _see(self, view: View) -> None:
        addresses = ", ".join(view.addresses)
        invitation = tr("Join at {address} with the code {code}").format(address=addresses, code=view.code)
        if view.host and invitation != self._invitation:
            self._invitation = invitation
            _say(invitation, sys.stdout)
        if self._rounds is not None and view.round >= self._rounds and view.phase == Phase.OVER:
            self.stop()
