pragma ComponentBehavior: Bound
import QtQuick
import ".."

// What is in force, nailed to the wall beside the throne. Pressed, it is explained.
Rectangle {
    id: decree

    required property list<string> lines
    required property real u
    required property real tallest
    signal pressed

    readonly property real lineHeight: Math.min(Math.max(13, 17 * u), (tallest - 12 * u) / Math.max(1, lines.length))

    objectName: "decree"
    height: Math.round(lines.length * lineHeight + 12 * u)
    radius: 3 * u
    color: Colour.vellum
    border.color: activeFocus ? Colour.focus : Colour.ink
    border.width: (activeFocus ? 4 : 2) * u
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: lines.join(". ")
    Accessible.onPressAction: pressed()
    Keys.onSpacePressed: pressed()
    Keys.onReturnPressed: pressed()
    Keys.onEnterPressed: pressed()

    ClickArea {
        onClicked: decree.pressed()
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: -4 * decree.u
        width: 9 * decree.u
        height: width
        radius: width / 2
        color: Colour.blood
        border.color: Colour.ink
        border.width: 1.5 * decree.u
    }

    Repeater {
        model: decree.lines

        FittedWords {
            required property string modelData
            required property int index

            x: 4 * decree.u
            y: 8 * decree.u + index * decree.lineHeight
            width: decree.width - 2 * x
            height: decree.lineHeight
            text: modelData
            color: index ? Colour.ink : Colour.lord_ink
            font.bold: !index
            font.pixelSize: Math.max(1, decree.lineHeight * 0.88)
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: 8
        }
    }
}
