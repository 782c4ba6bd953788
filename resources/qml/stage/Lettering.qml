pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Display letters in a thick ink line, fitted to their box. Qt's own outline is one pixel at any size.
Item {
    id: lettering

    property string text
    property color color: Colour.gold
    property real size: height * 0.7
    property int lines: 1

    Accessible.role: Accessible.StaticText
    Accessible.name: text

    Repeater {
        model: 9

        FittedWords {
            required property int index
            readonly property real reach: index < 8 ? Math.max(1, fontInfo.pixelSize * 0.07) : 0

            x: Math.round(reach * Math.cos(index * Math.PI / 4))
            y: Math.round(reach * Math.sin(index * Math.PI / 4))
            width: lettering.width
            height: lettering.height
            text: lettering.text
            color: index < 8 ? Colour.ink : lettering.color
            font.family: Theme.serif
            font.weight: Font.ExtraBold
            font.pixelSize: Math.max(1, lettering.size)
            minimumPixelSize: Math.max(1, lettering.size / 3)
            wrapMode: lettering.lines > 1 ? Text.WordWrap : Text.NoWrap
            lineHeight: lettering.lines > 1 ? 0.8 : 1
            Accessible.ignored: true
        }
    }
}
