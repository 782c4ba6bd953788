import QtQuick
import ".."

// A seal to press. An unavailable one can still be pressed, so that it can say why.
Wax {
    id: seal

    signal pressed

    lit: mouse.containsMouse
    focused: activeFocus
    scale: mouse.pressed ? 0.94 : 1
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: pressed()
    Keys.onSpacePressed: pressed()
    Keys.onReturnPressed: pressed()
    Keys.onEnterPressed: pressed()

    ClickArea {
        id: mouse
        onClicked: seal.pressed()
        onDoubleClicked: {} // its second half must not press whatever the first has brought up
    }
}
