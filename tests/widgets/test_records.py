import pytest
from PySide6.QtCore import QEvent, QUrl
from PySide6.QtQml import QQmlComponent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from tabletop.widgets.qml_types import to_qml
from tabletop.widgets.quick import Face, LabelledFace, take_turns
from tests.support.windows import read, until


@pytest.fixture
def holder(context):
    component = QQmlComponent(context.quick.engine)
    component.setData(
        b"import QtQml; import Tabletop; QtObject { property LabelledFace card; property Face face }", QUrl()
    )
    made = component.create()
    made.setParent(context.quick.engine)
    return made


def test_a_record_lives_while_qml_holds_it_though_the_one_around_it_goes(context, holder):
    engine = context.quick.engine
    outer = to_qml(LabelledFace(Face(7, "Kept"), "Label"), engine)
    holder.setProperty("card", outer)
    read(holder, "face = card.face, card = null")
    for number in range(1000):  # more than are remembered
        to_qml(Face(number), engine)
    engine.collectGarbage()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert not isValid(outer)
    assert read(holder, "face.title") == "Kept"


def test_what_has_not_changed_is_the_same_object(context, holder):
    holder.setProperty("face", to_qml(Face(7), context.quick.engine))
    for number, same in ((7, True), (8, False)):
        holder.setProperty("card", to_qml(LabelledFace(Face(number), "Label"), context.quick.engine))
        assert read(holder, "card.face === face") is same


def test_a_misspelt_property_cannot_be_given(context):
    view = context.quick.view("editor/CardPreview.qml", face=Face(), invitation="")
    view.give("dropHint", "Here")
    assert view.rootObject().property("dropHint") == "Here"
    with pytest.raises(AttributeError, match="landng"):
        view.give("landng", "Here")
    view.unload()


def test_a_view_is_made_when_shown_or_in_its_turn_with_what_it_was_given(context, qtbot):
    shown, waiting = (context.quick.view("editor/CardPreview.qml", face=Face(), invitation="") for _ in range(2))
    waiting.waits_its_turn = True
    take_turns([waiting.load], context)
    for view in (shown, waiting):
        qtbot.addWidget(view)
        view.give("dropHint", "Here")
        assert view.source().isEmpty()
        view.show()
    assert (shown.source().isEmpty(), waiting.source().isEmpty()) == (False, True)
    until(lambda: not waiting.source().isEmpty())
    assert [view.rootObject().property("dropHint") for view in (shown, waiting)] == ["Here", "Here"]
    for view in (shown, waiting):
        view.unload()
