import QtQuick

Rectangle {
    color: "#1c4a47"

    Repeater {
        model: 20

        Rectangle {
            id: card
            required property int index

            objectName: "hint-" + index
            x: 40 + index % 7 * 195
            y: 40 + Math.floor(index / 7) * 280
            z: mouse.pressed ? 1 : 0
            width: 180
            height: 256
            radius: 11
            color: "#f4e9cf"
            border.width: 3

            Text {
                anchors.centerIn: parent
                text: "Card " + card.index
                font.pixelSize: 18
            }

            MouseArea {
                id: mouse
                anchors.fill: parent
                drag.target: card
                drag.threshold: 0
                drag.smoothed: false
            }
        }
    }
}
