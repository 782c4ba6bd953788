import QtQuick

// A card's face. Set its width; everything else follows.
Rectangle {
    id: card

    property Face face // one of the game's own cards has none, and sets the next three
    property string title: face?.title ?? ""
    property string line: face?.text ?? ""
    property string art: face?.picture ?? ""
    property color paper: Colour.parchment
    property color ink: Colour.ink
    property real sharpness: 1
    property real covered: 0 // on the right, by the next card of a fan: the words keep clear of it

    readonly property real unit: width / 200
    readonly property bool pictured: !!art
    readonly property bool bare: pictured && !title && !line
    readonly property bool roomy: pictured && !line // the picture takes the line's place
    readonly property bool loading: picture.status === Image.Loading

    height: width * 1.42
    radius: 12 * unit
    color: paper
    border.color: Colour.ink
    border.width: Math.max(1.5, 3 * unit)
    antialiasing: true

    Accessible.role: Accessible.Graphic
    Accessible.name: [title, line, face?.number].filter(part => part).join(". ")
    Accessible.description: face?.details ?? ""

    // On whole pixels, or it would be blurred.
    Picture {
        id: picture
        x: Math.round(10 * card.unit)
        y: card.bare ? x : Math.round(51 * card.unit)
        width: Math.round(card.width) - 2 * x
        height: Math.ceil(card.roomy ? card.height - 28 * card.unit - y : width * 0.8)
        visible: card.pictured
        source: card.art
        sharpness: card.sharpness
    }

    // Over the picture's edge, which is jagged when the card is turned.
    Rectangle {
        anchors.centerIn: picture
        width: Math.round(picture.paintedWidth) + border.width - 2
        height: Math.ceil(picture.paintedHeight) + border.width - 2
        visible: card.pictured && picture.paintedWidth > 0
        radius: border.width
        color: "transparent"
        border.color: Colour.ink
        border.width: 2 * Math.max(1, Math.round(1.2 * card.unit))
        antialiasing: true
    }

    FittedWords {
        x: 9 * card.unit
        y: card.pictured || card.line ? 6 * card.unit : 16 * card.unit
        width: card.width - 2 * x - card.covered
        height: (card.pictured ? 43 : card.line ? 80 : 236) * card.unit
        objectName: "title"
        text: card.title
        color: card.ink
        font.family: Theme.serif
        font.bold: true
        font.pixelSize: Math.max(1, (card.pictured ? 22 : 26) * card.unit)
        minimumPixelSize: Math.max(1, 8 * card.unit)
        lineHeight: 0.75
        wrapMode: /\S{19}/.test(text) ? Text.Wrap : Text.WordWrap
        elide: Text.ElideRight
    }

    FittedWords {
        x: 11 * card.unit
        y: (card.pictured ? 199 : card.title ? 88 : 16) * card.unit
        width: card.width - 2 * x - card.covered
        height: 261 * card.unit - y
        objectName: "line"
        text: card.line.replace(/(^|\s)([авикосуяАВИКОСУЯ]) /g, "$1$2\u00a0") // Russian ends no line on these
        color: card.ink
        font.family: Theme.serif
        font.italic: true
        font.pixelSize: Math.max(1, (card.pictured ? 17 : 20) * card.unit)
        minimumPixelSize: Math.max(1, 7 * card.unit)
        lineHeight: 0.82
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }

    Words {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 261 * card.unit
        text: card.face?.number ? "· " + card.face.number + " ·" : ""
        color: Colour.wood
        font.family: Theme.serif
        font.bold: true
        font.pixelSize: Math.max(1, 13 * card.unit)
    }
}
