pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The story's cards and its words side by side. With no words, the cards have the middle to themselves.
Item {
    id: telling

    required property ScreenModel model
    required property real u
    required property Faces faces // in the parent's terms
    property string pleader // a portrait, which takes the cards' place
    readonly property Speaking speaking: model.speaking
    readonly property bool worded: !!speaking.html || speaking.kind === "writing"
    readonly property bool bare: !worded && !cards.count && !pleader
    readonly property real cardWidth: Math.floor(Math.min(height / 1.42, worded ? width * 0.26 : width / 1.08 / Math.max(1, cards.count)))
    readonly property real faceSize: Math.round(Math.min(height, width * 0.4))
    readonly property real step: cardWidth * (!worded ? 1.08 : cards.count > 2 ? 0.42 : 0.84)
    readonly property real pictures: pleader ? faceSize : cards.count ? cardWidth + (cards.count - 1) * step : 0
    readonly property real gap: pictures && worded ? 30 * u : 0
    readonly property real words: worded ? Math.min(width - pictures - gap, 1180 * u) : 0
    readonly property real margin: Math.round((width - pictures - gap - words) / 2)
    // The cards go to the right when they would come between the words and whoever says them.
    readonly property bool swapped: worded && faces.centreOf(speaking.by).x - x < margin + pictures
    readonly property real start: swapped ? Math.round(margin + words + gap) : margin

    Repeater {
        id: cards
        model: telling.model.cards

        Item {
            id: told

            required property ScreenCard item
            required property int index
            property real home: telling.start + Math.round(index * telling.step)
            property real arrived: 1
            property point from

            objectName: "told-" + item.face.number
            x: home + (1 - arrived) * (from.x - telling.x - width / 2 - home)
            y: arrived * Math.round((telling.height - height) / 2) + (1 - arrived) * (from.y - telling.y - height / 2)
            width: telling.cardWidth
            height: width * 1.42
            visible: !telling.pleader
            scale: 0.25 + 0.75 * arrived
            Component.onCompleted: {
                from = telling.faces.centreOf(item.player);
                if (!Theme.calm)
                    flight.start();
            }

            NumberAnimation { id: flight; target: told; property: "arrived"; from: 0; to: 1; duration: 420; easing.type: Easing.OutCubic }

            Behavior on home {
                NumberAnimation { duration: Theme.glide; easing.type: Easing.OutCubic }
            }

            Card {
                width: told.width
                visible: told.item.face.number > 0
                face: told.item.face
                covered: told.index < cards.count - 1 ? Math.max(0, told.width - telling.step) : 0
            }

            Picture {
                anchors.fill: parent
                fillMode: Image.Stretch
                source: told.item.face.number ? "" : Theme.art("back")
            }
        }
    }

    Picture {
        objectName: "pleader"
        x: telling.start
        y: Math.round((telling.height - height) / 2)
        width: telling.faceSize
        height: width
        visible: !!telling.pleader
        source: visible ? Theme.art(telling.pleader) : ""
    }

    Claps {
        x: Math.min(telling.start + telling.pictures + 20 * telling.u, telling.width - width)
        y: telling.height - height
        height: Math.round(110 * telling.u)
        count: telling.worded ? 0 : telling.speaking.applause
    }

    Balloon {
        readonly property point face: telling.faces.centreOf(speaking.by)

        x: Math.round(telling.margin + (telling.swapped ? 0 : telling.pictures + telling.gap))
        width: Math.round(telling.words)
        height: telling.height
        visible: telling.worded
        speaking: telling.speaking
        u: telling.u
        mouth: Qt.point(face.x - telling.x - x, face.y - telling.y)
    }
}
