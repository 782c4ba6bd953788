"""Choosing a name and a face."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from tabletop.protocol import limits
from tabletop.store.settings import usable_name
from tabletop.widgets.context import Context
from tabletop.widgets.parts import art, button, dialog, named, portrait_art, row, tooltip
from tabletop.wording.language import tr


class Identity(QWidget):
    """What is chosen here is remembered. With no face chosen, the table gives one that nobody is wearing."""

    def __init__(self, context: Context, name: str, portrait: int | None) -> None:
        super().__init__()
        self.portrait = portrait
        self._context = context
        hint = tr("Your name")
        self.field = named(QLineEdit(name, maxLength=limits.NAME, placeholderText=hint), "name", hint)
        self.field.setProperty("look", "name")
        self.field.editingFinished.connect(self.name)
        self._face = button("", self._offer_faces, "face", "face")
        self._face.setAutoDefault(False)
        self._face.setToolTip(tooltip(tr("Choose your face")))
        self._face.setAccessibleName(tr("Choose your face"))
        self._face.setIcon(art(portrait_art((portrait or 0) % limits.PORTRAITS)))
        self.setLayout(row(self._face, self.field))

    def name(self) -> str:
        name = usable_name(self.field.text())
        self._context.change(name=name)
        return name

    def _offer_faces(self) -> None:
        grid = QGridLayout()
        for portrait in range(limits.PORTRAITS):
            face = button("", partial(self._choose, portrait), "portrait", f"face-{portrait}")
            face.setIcon(art(portrait_art(portrait)))
            face.setAccessibleName(tr("Face {number}").format(number=portrait + 1))
            grid.addWidget(face, *divmod(portrait, 4), Qt.AlignmentFlag.AlignCenter)
        self._choosing = dialog(self, tr("Choose your face"), grid)

    def _choose(self, portrait: int) -> None:
        self.portrait = portrait
        self._face.setIcon(art(portrait_art(portrait)))
        self._context.change(portrait=portrait)
        self._choosing.accept()
