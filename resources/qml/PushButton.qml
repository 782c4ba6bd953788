import QtQuick

// A plaque. An unavailable one can still be pressed, so that it can say why.
Rectangle {
    id: button

    property string text
    property string look // "primary", "danger", "quiet" or plain wood
    property bool available: true
    property real unit: 1
    signal pressed

    readonly property color tone: !available ? Colour.idle : look === "primary" ? Colour.gold : look === "danger" ? Colour.danger : look === "quiet" ? Colour.dusk : Colour.wood
    readonly property real edge: Math.max(1, Math.round(2 * unit))

    implicitWidth: unshrunk.advanceWidth + 26 * unit
    implicitHeight: unshrunk.height + 12 * unit
    radius: 10 * unit
    color: activeFocus ? Colour.focus : Colour.ink
    activeFocusOnTab: true

    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.onPressAction: pressed()
    Keys.onSpacePressed: pressed()
    Keys.onReturnPressed: pressed()
    Keys.onEnterPressed: pressed()

    TextMetrics {
        id: unshrunk
        font: caption.font
        text: button.text
    }

    Rectangle {
        id: face
        x: button.edge
        y: button.edge * (mouse.pressed ? 2 : 1)
        width: button.width - 2 * x
        height: button.height - 3 * button.edge
        radius: button.radius - button.edge
        color: mouse.containsMouse && button.available ? Qt.lighter(button.tone, 1.15) : button.tone

        Rectangle {
            x: face.radius
            y: button.edge
            width: face.width - 2 * x
            height: button.edge
            radius: height / 2
            visible: button.available
            color: Qt.alpha(Colour.paper, button.look === "primary" ? 0.6 : 0.2)
        }
    }

    Words {
        id: caption
        anchors.centerIn: face
        anchors.verticalCenterOffset: 1.8 * button.unit
        width: button.width - 10 * button.unit
        text: button.text
        color: !button.available ? Colour.faded : button.look === "primary" ? Colour.ink : Colour.paper
        font.family: Theme.serif
        font.bold: true
        font.pixelSize: Theme.px(15 * button.unit)
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10 * button.unit
        elide: Text.ElideRight
        horizontalAlignment: Text.AlignHCenter
    }

    ClickArea {
        id: mouse
        onClicked: button.pressed()
        onDoubleClicked: {} // its second half must not press whatever the first has brought up
    }
}
