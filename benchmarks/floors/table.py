"""A bare QQuickWidget with 20 cards, on the software backend as the game is."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtQuick import QQuickWindow, QSGRendererInterface
from PySide6.QtQuickWidgets import QQuickWidget
from PySide6.QtWidgets import QApplication

application = QApplication([])
QQuickWindow.setGraphicsApi(QSGRendererInterface.GraphicsApi.Software)
view = QQuickWidget()
view.setResizeMode(QQuickWidget.ResizeMode.SizeRootObjectToView)
view.setSource(QUrl.fromLocalFile(Path(__file__).with_name("Table.qml")))
view.resize(1440, 900)
view.show()
QApplication.exec()
