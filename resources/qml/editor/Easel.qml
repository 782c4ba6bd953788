pragma Translator: "tabletop"
import QtQuick
import ".."

// The card being edited, as large as there is room for.
Item {
    id: easel

    property var face: ({})
    property bool landing: false // a picture is being dragged over it

    Card {
        id: card
        anchors.centerIn: parent
        width: Math.max(20, Math.min(easel.width - 16, (easel.height - 12) / 1.42))
        face: easel.face

        Column {
            anchors.centerIn: parent
            width: parent.width * 0.8
            spacing: 8 * card.unit
            visible: !easel.face.title && !easel.face.text && !easel.face.picture

            Picture {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 100 * card.unit
                height: width
                source: Theme.art("goblins/05-0")
            }

            Words {
                width: parent.width
                text: qsTr("Type a title below, or drop or paste a picture here")
                color: Theme.wood
                font.family: Theme.serif
                font.italic: true
                font.pixelSize: Math.max(1, 15 * card.unit)
                wrapMode: Text.WordWrap
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    Landing {
        anchors.fill: card
        visible: easel.landing
        text: qsTr("Drop to put it on this card")
    }
}
