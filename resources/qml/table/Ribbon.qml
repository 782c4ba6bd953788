import QtQuick
import ".."

// A short word pinned to a seat or a card.
Rectangle {
    id: ribbon

    property string text
    property color ink: Colour.ink
    property real u: 1
    property real limit: 400 * u

    visible: !!text
    width: Math.round(Math.min(limit, unshrunk.advanceWidth + 16 * u))
    height: Math.round(Math.max(14, 21 * u))
    radius: height / 2
    color: Colour.gold
    border.color: Colour.ink
    border.width: Math.max(1, 2 * u)

    TextMetrics {
        id: unshrunk
        font: caption.font
        text: ribbon.text
    }

    FittedWords {
        id: caption
        anchors.centerIn: parent
        width: ribbon.width - 8 * ribbon.u
        text: ribbon.text
        color: ribbon.ink
        font.bold: true
        font.pixelSize: Math.max(11, 15 * ribbon.u)
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Math.max(9, 11 * ribbon.u)
        elide: Text.ElideRight
    }
}
