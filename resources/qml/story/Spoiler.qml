pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A card's name, which opens to its picture.
Column {
    id: spoiler

    required property LabelledFace card
    signal toggled

    spacing: 3

    Paragraph {
        objectName: "spoiler"
        text: (spoiler.card.open ? "▾ " : "▸ ") + spoiler.card.label
        color: Colour.damson
        font.bold: true
        font.underline: mouse.containsMouse
        font.pixelSize: Theme.px(13)
        Accessible.role: Accessible.Button
        Accessible.name: spoiler.card.label
        Accessible.onPressAction: spoiler.toggled()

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
            width: Math.min(spoiler.width, Theme.px(220))
            face: spoiler.card.face
            paper: Colour.paper
        }
    }
}
