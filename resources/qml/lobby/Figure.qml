import QtQuick
import ".."

// A goblin who has come: it pops up from behind its name.
Thing {
    id: figure

    required property LobbyGoblin item
    property real risen

    objectName: "player-" + item.key
    spoken: [item.name, item.tag].filter(part => part).join(", ")
    radius: 10
    color: "transparent"
    border.width: activeFocus ? 2 : 0

    NumberAnimation on risen {
        from: 0
        to: 1
        duration: 2 * Theme.glide
        easing.type: Easing.OutBack
    }

    Picture {
        x: Math.round((figure.width - width) / 2)
        y: plate.y - height + 2
        width: Math.round(Math.min(figure.width, plate.y + 2))
        height: width
        scale: figure.risen
        transformOrigin: Item.Bottom
        opacity: figure.item.absent ? 0.4 : 1
        source: Theme.art(figure.item.portrait)
    }

    Rectangle {
        id: plate
        x: Math.round(figure.width * 0.04)
        y: figure.height - height - 3
        width: figure.width - 2 * x
        height: Math.round(Math.max(22, figure.height * 0.21))
        radius: height / 4
        color: figure.item.you ? Colour.gold : figure.lit ? Colour.plum : Colour.dusk
        border.color: Colour.ink
        border.width: Math.max(2, height / 14)

        FittedWords {
            x: 4
            y: plate.height * 0.06
            width: parent.width - 2 * x
            height: parent.height
            text: figure.item.name
            color: figure.item.you ? Colour.ink : Colour.parchment
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: Theme.px(Math.max(14, plate.height * 0.58))
            minimumPixelSize: Math.max(10, plate.height * 0.36)
            elide: Text.ElideRight
        }
    }

    // On the shoulder, clear of the face and the name.
    Rectangle {
        x: plate.x + plate.width - width - 2
        y: plate.y - height + 3
        width: Math.min(plate.width - 4, tag.implicitWidth + height * 0.7)
        height: Math.round(Math.max(13, plate.height * 0.5))
        visible: !!figure.item.tag
        radius: height / 2
        color: figure.item.absent ? Colour.peach : Colour.lilac
        border.color: Colour.ink

        Words {
            id: tag
            anchors.centerIn: parent
            width: parent.width - 4
            text: figure.item.tag
            color: Colour.ink
            font.bold: true
            font.pixelSize: parent.height * 0.85
            horizontalAlignment: Text.AlignHCenter
            elide: Text.ElideRight
        }
    }
}
