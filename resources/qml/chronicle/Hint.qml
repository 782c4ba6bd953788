import QtQuick
import ".."

// A played card, lying on its side under a post.
Rectangle {
    id: hint

    required property LabelledFace modelData
    readonly property Face face: modelData.face
    signal pressed

    height: Math.max(face.picture ? picture.height : 0, lines.height + 6) + 12
    radius: 9
    color: Colour.paper
    border.color: mouse.containsMouse ? Colour.plum : Colour.ink
    border.width: 2
    Accessible.role: Accessible.Button
    Accessible.name: modelData.label + ". " + face.text
    Accessible.onPressAction: pressed()

    Picture {
        id: picture
        objectName: "hintPicture"
        x: 6
        anchors.verticalCenter: parent.verticalCenter
        width: 120
        height: 96
        source: hint.face.picture
    }
    Column {
        id: lines
        x: hint.face.picture ? 136 : 12
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 8
        spacing: 3

        Paragraph {
            text: hint.modelData.label
            color: Colour.ink
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: Theme.px(14)
        }
        Paragraph {
            visible: !!text
            text: hint.face.text
            color: Colour.ink
            font.family: Theme.serif
            font.italic: true
            font.pixelSize: Theme.px(13)
        }
    }
    ClickArea {
        id: mouse
        onClicked: hint.pressed()
    }
}
