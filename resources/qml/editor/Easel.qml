import QtQuick
import ".."

// The card being edited, as large as there is room for.
Item {
    id: easel

    required property Face face
    required property string invitation // on a blank card
    property string landing // what the picture that is being dragged over it will do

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
                text: easel.invitation
                color: Colour.wood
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
        text: easel.landing
    }
}
