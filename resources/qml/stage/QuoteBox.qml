import QtQuick
import ".."

// A line worth repeating, with its card or its teller. Set its size; everything else follows.
Rectangle {
    id: box

    required property Quote quote
    property real unit: height / 140

    radius: 14 * unit
    color: Colour.parchment
    border.color: Colour.ink
    border.width: Math.max(2, 4 * unit)

    Picture {
        id: picture
        x: Math.round(14 * box.unit)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(height * (box.quote.picture ? 1.25 : 1))
        height: Math.round(Math.min(box.height - 2 * x, box.width * 0.18))
        source: box.quote.picture || (box.quote.portrait ? Theme.art(box.quote.portrait) : "")

        Rectangle {
            anchors.centerIn: parent
            width: picture.paintedWidth + border.width
            height: picture.paintedHeight + border.width
            visible: !!box.quote.picture
            radius: 4 * box.unit
            color: "transparent"
            border.color: Colour.ink
            border.width: 3 * box.unit
        }
    }

    Words {
        id: heading
        x: picture.x + picture.width + 18 * box.unit
        y: 10 * box.unit
        width: (claps.visible ? claps.x : box.width - 16 * box.unit) - x
        text: box.quote.heading
        color: Colour.lord_ink
        font.bold: true
        font.pixelSize: Math.max(13, 25 * box.unit)
        elide: Text.ElideRight
    }

    FittedProse {
        objectName: "quote"
        x: heading.x
        y: heading.y + heading.height
        width: heading.width
        height: box.height - y - 10 * box.unit
        html: box.quote.html
        italic: true
        largest: 36 * box.unit
    }

    Claps {
        id: claps
        x: box.width - width - 10 * box.unit
        anchors.verticalCenter: parent.verticalCenter
        height: Math.round(64 * box.unit)
        count: box.quote.applause
    }
}
