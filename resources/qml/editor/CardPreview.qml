import QtQuick
import ".."

// The card being edited, as large as there is room for.
Item {
    id: preview

    required property Face face
    required property string invitation // on a blank card
    property string dropHint // what the picture that is being dragged over it will do

    Card {
        id: card
        anchors.centerIn: parent
        width: Math.max(20, Math.min(preview.width - 16, (preview.height - 12) / 1.42))
        face: preview.face

        Column {
            anchors.centerIn: parent
            width: parent.width * 0.8
            spacing: 8 * card.unit
            visible: !preview.face.title && !preview.face.text && !preview.face.picture

            Picture {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 100 * card.unit
                height: width
                source: Theme.art("goblins/05-0")
            }

            Words {
                width: parent.width
                text: preview.invitation
                color: Colour.wood
                font.family: Theme.serif
                font.italic: true
                font.pixelSize: Math.max(1, 15 * card.unit)
                wrapMode: Text.WordWrap
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    DropHint {
        anchors.fill: card
        text: preview.dropHint
    }
}
