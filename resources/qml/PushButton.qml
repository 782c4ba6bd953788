import QtQuick

// An unavailable button can still be pressed, so that it can say why.
Rectangle {
    id: button

    property string text
    property string look // "primary", "danger", "quiet" or plain
    property bool available: true
    property real unit: 1
    signal pressed

    readonly property color tone: !available ? Colour.idle : look === "primary" ? Colour.gold : look === "danger" ? Colour.danger : look === "quiet" ? Colour.dusk : Colour.plum

    implicitWidth: unshrunk.advanceWidth + 26 * unit
    implicitHeight: unshrunk.height + 16 * unit
    radius: 9 * unit
    color: mouse.containsMouse && available ? Qt.lighter(tone, 1.18) : tone
    border.color: activeFocus ? Colour.focus : look === "quiet" ? Colour.plum : Colour.ink
    border.width: (activeFocus ? 3 : 2) * unit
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

    Words {
        id: caption
        anchors.centerIn: parent
        width: button.width - 10 * button.unit
        text: button.text
        color: !button.available ? Colour.faded : button.look === "primary" ? Colour.ink : Colour.paper
        font.bold: true
        font.pixelSize: Theme.px(16 * button.unit)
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
