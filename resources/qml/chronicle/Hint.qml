import QtQuick
import ".."

// A played card, lying on its side under a post.
Rectangle {
    id: hint

    required property LabelledFace modelData
    readonly property Face face: modelData.face
    readonly property bool untitled: !face.title && !!face.picture
    signal pressed

    height: Math.max(face.picture ? picture.height : 0, lines.height + 6 * Theme.zoom) + 12 * Theme.zoom
    radius: 9 * Theme.zoom
    color: Colour.paper
    border.color: mouse.containsMouse ? Colour.plum : Colour.ink
    border.width: 2 * Theme.zoom
    Accessible.role: Accessible.Button
    Accessible.name: modelData.label + ". " + face.text
    Accessible.onPressAction: pressed()

    Picture {
        id: picture
        objectName: "hintPicture"
        x: 6 * Theme.zoom
        anchors.verticalCenter: parent.verticalCenter
        width: (hint.untitled ? 200 : 120) * Theme.zoom
        height: width * 0.8
        source: hint.face.picture
    }
    Column {
        id: lines
        x: hint.face.picture ? picture.width + 16 * Theme.zoom : 12 * Theme.zoom
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - 8 * Theme.zoom
        spacing: 3 * Theme.zoom

        Paragraph {
            visible: !hint.untitled
            text: hint.modelData.label
            color: Colour.ink
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: Theme.px(16 * Theme.zoom)
        }
        Paragraph {
            visible: !!text
            text: hint.face.text
            color: Colour.ink
            font.family: Theme.serif
            font.italic: true
            font.pixelSize: Theme.px(15 * Theme.zoom)
        }
    }
    ClickArea {
        id: mouse
        onClicked: hint.pressed()
    }
}
