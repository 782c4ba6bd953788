"""Commits each message to SQLite, as durably as the game does, and sends it as it came to every WebSocket."""

import json
import os
import sqlite3
from pathlib import Path

from PySide6.QtCore import QCoreApplication
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWebSockets import QWebSocket, QWebSocketServer

database = sqlite3.connect(Path(os.environ["TABLETOP_HOME"], "floor.sqlite3"), isolation_level=None)
database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE moves (move TEXT)")
guests: list[QWebSocket] = []


def accept() -> None:
    guests.append(guest := server.nextPendingConnection())
    guest.textMessageReceived.connect(pass_on)


def pass_on(move: str) -> None:
    database.execute("INSERT INTO moves VALUES (?)", (move,))
    for guest in guests:
        guest.sendTextMessage(move)


application = QCoreApplication([])
server = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode)
server.newConnection.connect(accept)
server.listen(QHostAddress.SpecialAddress.LocalHost)
print(json.dumps({"port": server.serverPort()}), flush=True)
application.exec()
