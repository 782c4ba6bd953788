pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A pile on the table, face down, with the number of its cards. Discards lie askew. Set its width.
Item {
    id: pile

    required property PileRow item
    required property real u

    objectName: "pile-" + item.key
    height: Math.round(width * 1.5)
    Accessible.role: Accessible.StaticText
    Accessible.name: item.spoken

    Rectangle {
        anchors.fill: parent
        radius: 4 * pile.u
        color: Qt.alpha(Colour.ink, 0.35)
    }

    Repeater {
        model: Math.min(4, Math.ceil(pile.item.count / 8))

        Picture {
            required property int index

            y: -Math.round(2.5 * pile.u) * index
            width: pile.width
            height: pile.height
            opacity: pile.item.discards ? 0.55 : 1
            rotation: pile.item.discards ? [-9, 7, -3, 12][index] : 0
            source: Theme.art(pile.item.art)
        }
    }

    HoverHandler {
        id: look
    }

    Ribbon {
        x: Math.round(!look.hovered ? (pile.width - width) / 2 : pile.x < pile.parent.width / 2 ? 0 : pile.width - width)
        y: pile.height - height * 0.6
        u: 0.9 * pile.u
        text: look.hovered ? pile.item.spoken : pile.item.count
        color: Colour.parchment
    }
}
