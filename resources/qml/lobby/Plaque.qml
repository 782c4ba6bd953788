import QtQuick
import ".."

// One of the table's choices, and what it stands at.
Thing {
    id: plaque

    required property LobbyPlaque item
    required property real unit
    readonly property bool roomy: width > 170 * unit

    objectName: item.key
    spoken: item.title + ", " + item.detail
    radius: 10 * unit
    color: lit ? Colour.wood : Colour.walnut
    border.width: Math.round(2.5 * unit)

    Picture {
        id: emblem
        x: Math.round(8 * plaque.unit)
        y: Math.round((plaque.height - height) / 2)
        width: Math.round(Math.min(40 * plaque.unit, 0.21 * plaque.width))
        height: Math.round(width * 1.1)
        source: Theme.art(plaque.item.art)
    }

    FittedWords {
        id: title
        x: emblem.x + emblem.width + 6 * plaque.unit
        y: 9 * plaque.unit
        width: plaque.width - x - 7 * plaque.unit
        height: 0.44 * plaque.height
        text: plaque.item.title
        font.family: Theme.serif
        font.bold: true
        font.pixelSize: Theme.px(18 * plaque.unit)
        minimumPixelSize: 10
        lineHeight: 0.8
        horizontalAlignment: Text.AlignLeft
        wrapMode: plaque.roomy ? Text.NoWrap : Text.WordWrap
        elide: Text.ElideRight
    }

    FittedWords {
        x: title.x
        y: title.y + title.height - 4 * plaque.unit
        width: title.width
        height: plaque.height - y - 6 * plaque.unit
        text: plaque.item.detail
        color: plaque.item.stands_out ? Colour.honey : Colour.sand
        font.pixelSize: Theme.px(15 * plaque.unit)
        minimumPixelSize: 10
        lineHeight: 0.9
        horizontalAlignment: Text.AlignLeft
        wrapMode: Text.WordWrap
        elide: Text.ElideRight
    }
}
