"""An empty QMainWindow, of the size that the game opens at."""

from PySide6.QtWidgets import QApplication, QMainWindow

application = QApplication([])
window = QMainWindow()
window.resize(1440, 900)
window.show()
QApplication.exec()
