pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A title on a banner with two red tails. Set its width.
Item {
    id: ribbon

    property alias text: words.text
    property alias italic: words.font.italic
    property color colour: Colour.paper
    readonly property real tail: 34 * Theme.zoom

    height: plaque.height + 8 * Theme.zoom

    Repeater {
        model: 2

        Picture {
            required property int index
            x: index ? ribbon.width - width : 0
            y: ribbon.height - height
            width: 1.4 * ribbon.tail
            height: width
            mirror: !!index
            source: "tail.svg"
        }
    }
    Rectangle {
        id: plaque
        x: ribbon.tail
        width: ribbon.width - 2 * x
        height: Math.max(words.height + 14 * Theme.zoom, 1.4 * ribbon.tail)
        radius: 8 * Theme.zoom
        color: ribbon.colour
        border { color: Colour.ink; width: 3 * Theme.zoom }

        Words {
            id: words
            objectName: "title"
            anchors.centerIn: parent
            width: parent.width - 28 * Theme.zoom
            color: Colour.ink
            font { family: Theme.serif; bold: true; pixelSize: Theme.px((text.length > 160 ? 17 : 23) * Theme.zoom) }
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            Accessible.role: Accessible.Heading
            Accessible.name: text
        }
    }
}
