pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A card's thumbnail and name, which open to the whole card. With no title, a larger picture stands alone.
Column {
    id: spoiler

    required property LabelledFace card
    readonly property bool untitled: !card.face.title && !!card.face.picture
    signal toggled

    spacing: 3

    Item {
        objectName: "spoiler"
        width: spoiler.width
        height: Math.max(thumbnail.visible ? thumbnail.height : 0, label.height)
        Accessible.role: Accessible.Button
        Accessible.name: spoiler.card.label
        Accessible.onPressAction: spoiler.toggled()

        Rectangle {
            id: thumbnail
            objectName: "thumbnail"
            width: Math.min(spoiler.width, Theme.grown(spoiler.untitled ? 190 : 64))
            height: picture.height + 4
            visible: !spoiler.card.open && !!spoiler.card.face.picture
            radius: 4
            color: spoiler.untitled ? "transparent" : Colour.ink

            Picture {
                id: picture
                x: 2
                y: 2
                width: thumbnail.width - 4
                height: Math.round(width * 0.8)
                horizontalAlignment: spoiler.untitled ? Image.AlignLeft : Image.AlignHCenter
                source: spoiler.card.face.picture
            }
        }

        Words {
            id: label
            anchors.verticalCenter: parent.verticalCenter
            x: thumbnail.visible ? thumbnail.width + 8 : 0
            width: parent.width - x
            text: (spoiler.card.open ? "▾ " : thumbnail.visible ? "" : "▸ ") + (spoiler.untitled ? "" : spoiler.card.label)
            color: Colour.damson
            font.bold: true
            font.underline: mouse.containsMouse
            font.pixelSize: Theme.grown(15)
            wrapMode: Text.Wrap
        }

        ClickArea {
            id: mouse
            onClicked: spoiler.toggled()
        }
    }

    Loader {
        active: spoiler.card.open
        visible: active
        sourceComponent: Card {
            objectName: "opened"
            width: Math.min(spoiler.width, Theme.grown(220))
            face: spoiler.card.face
            paper: Colour.paper
        }
    }
}
