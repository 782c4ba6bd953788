pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import ".."

// A heading on a ribbon with swallowtail ends. It is as wide as its words, up to `widest`.
Item {
    id: streamer

    property string text
    property color paper: Colour.gold
    property bool italic
    required property real widest
    readonly property real tail: height * 0.5

    width: Math.round(Math.min(widest, unshrunk.advanceWidth + 2 * tail + height))
    Accessible.role: Accessible.Heading
    Accessible.name: text

    TextMetrics {
        id: unshrunk
        font: caption.font
        text: streamer.text
    }

    Repeater {
        model: 2

        Shape {
            id: end

            required property int index
            readonly property real edge: index ? streamer.width : 0
            readonly property real inward: (index ? -1 : 1) * streamer.tail

            y: streamer.height * 0.16

            ShapePath {
                fillColor: Colour.lord_ink
                strokeColor: Colour.ink
                strokeWidth: plate.border.width
                joinStyle: ShapePath.RoundJoin
                startX: end.edge
                PathLine { x: end.edge + 1.5 * end.inward; y: 0 }
                PathLine { x: end.edge + 1.5 * end.inward; y: streamer.height }
                PathLine { x: end.edge; y: streamer.height }
                PathLine { x: end.edge + 0.5 * end.inward; y: streamer.height / 2 }
                PathLine { x: end.edge; y: 0 }
            }
        }
    }

    Rectangle {
        id: plate
        x: streamer.tail
        width: streamer.width - 2 * x
        height: streamer.height
        radius: height * 0.1
        color: streamer.paper
        border.color: Colour.ink
        border.width: Math.max(2, height * 0.055)

        FittedWords {
            id: caption
            anchors.fill: parent
            anchors.leftMargin: parent.height * 0.25
            anchors.rightMargin: anchors.leftMargin
            text: streamer.text
            color: Colour.ink
            font.family: Theme.serif
            font.bold: true
            font.italic: streamer.italic
            font.pixelSize: Math.max(1, streamer.height * 0.58)
            minimumPixelSize: Math.max(1, streamer.height * 0.26)
            wrapMode: Text.Wrap
            elide: Text.ElideRight
            Accessible.ignored: true
        }
    }
}
