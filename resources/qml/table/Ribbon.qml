import QtQuick
import ".."

// A short word pinned to a seat or a card.
Rectangle {
    id: ribbon

    property string text
    property real u: 1
    property real limit: 400 * u

    visible: !!text
    width: Math.min(limit, caption.implicitWidth + 18 * u)
    height: 20 * u
    radius: height / 2
    color: Colour.gold
    border.color: Colour.ink
    border.width: 1.5 * u

    Words {
        id: caption
        anchors.centerIn: parent
        width: Math.min(implicitWidth, ribbon.limit - 10 * ribbon.u)
        text: ribbon.text
        color: Colour.ink
        font.bold: true
        font.pixelSize: Math.max(1, 13 * ribbon.u)
        elide: Text.ElideRight
    }
}
