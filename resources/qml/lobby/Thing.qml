import QtQuick
import ".."

// Anything in the lobby that is pressed, by mouse, key or screen reader.
Rectangle {
    id: thing

    property string spoken
    readonly property bool lit: mouse.containsMouse || activeFocus
    signal pressed

    border.color: activeFocus ? Colour.focus : Colour.ink
    activeFocusOnTab: true

    Accessible.role: Accessible.Button
    Accessible.name: spoken
    Accessible.onPressAction: pressed()
    Keys.onSpacePressed: pressed()
    Keys.onReturnPressed: pressed()
    Keys.onEnterPressed: pressed()

    ClickArea {
        id: mouse
        onClicked: thing.pressed()
        onDoubleClicked: {} // its second half must not press whatever the first has brought up
    }
}
