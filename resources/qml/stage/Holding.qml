import QtQuick
import ".."

// The back of a card with the number of them that a goblin holds. Set its width.
Item {
    id: holding

    required property int count
    required property string art

    height: Math.round(width * 1.42)

    Picture {
        anchors.fill: parent
        opacity: holding.count ? 1 : 0.35
        source: Theme.art(holding.art)
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: holding.height - height * 0.85
        width: holding.width
        height: width
        radius: width / 2
        color: holding.count ? Colour.parchment : Colour.rose
        border.color: Colour.ink
        border.width: width / 14

        Words {
            anchors.centerIn: parent
            text: holding.count
            color: Colour.ink
            font.bold: true
            font.pixelSize: Math.max(1, holding.width * 0.85)
        }
    }
}
