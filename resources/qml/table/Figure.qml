pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A goblin in a chair, with what they hold, behind a plaque with their name and glare meter.
// It reaches a little past its seat on both sides.
Item {
    id: figure

    required property SeatRow item
    required property real seatWidth
    required property real elbowRoom
    property bool focused
    property bool countsActions

    readonly property real u: seatWidth / 100
    readonly property int overhang: Math.round(14 * u)
    readonly property bool doomed: item.pleads || item.executed
    readonly property bool golden: item.speaks && !item.target

    component Back: Picture {
        height: width * 1.5
        source: Theme.art("back")
        sharpness: 2
    }

    width: seatWidth + 2 * overhang
    height: Math.round(134 * u)

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        y: 14 * figure.u
        width: 66 * figure.u
        height: 84 * figure.u
        visible: figure.opacity === 1 && !figure.item.lost // or it would show through the face
        radius: 22 * figure.u
        color: figure.item.target ? Colour.leaf : figure.item.you ? Colour.crimson : Colour.walnut
        border.color: Colour.ink
        border.width: 2.5 * figure.u
    }

    Repeater {
        model: figure.item.hints

        Back {
            required property int index

            x: figure.overhang + 85 * figure.u
            y: 66 * figure.u
            width: 16 * figure.u
            transformOrigin: Item.Bottom
            rotation: (index - (figure.item.hints - 1) / 2) * Math.min(20, 60 / figure.item.hints) + 4
        }
    }

    Picture {
        x: figure.overhang - 2 * figure.u
        y: 69 * figure.u
        width: 21 * figure.u
        height: width
        visible: figure.item.token
        source: Theme.art("token")
    }

    Repeater {
        model: Math.min(4, figure.item.actions)

        Back {
            required property int index

            x: figure.overhang - figure.u
            y: 66 * figure.u
            width: 16 * figure.u
            source: Theme.art("actions/back")
            transformOrigin: Item.Bottom
            rotation: 12 - 13 * index
        }
    }

    Picture {
        objectName: "face"
        anchors.horizontalCenter: parent.horizontalCenter
        width: 2 * Math.round(46 * figure.u)
        height: width
        source: Theme.art(figure.item.executed ? "skull" : figure.item.portrait)
        opacity: figure.item.lost ? 0.35 : 1
    }

    Rectangle {
        id: plaque
        x: Math.max(0, Math.round(figure.overhang - figure.elbowRoom))
        y: Math.round(88 * figure.u)
        width: figure.width - 2 * x
        height: figure.height - y
        radius: 8 * figure.u
        color: figure.item.target ? Colour.goblin : figure.doomed ? Colour.crimson : figure.golden ? Colour.gold : Colour.edge
        border.color: figure.focused ? Colour.focus : Colour.ink
        border.width: (figure.focused ? 4 : 2.5) * figure.u

        FittedWords {
            objectName: "name"
            x: 4 * figure.u
            y: figure.u
            width: plaque.width - 2 * x
            height: 23 * figure.u
            text: figure.item.name
            color: figure.item.target || figure.golden ? Colour.ink : figure.item.you ? Colour.candle : Colour.parchment
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: Theme.px(Math.max(13, 16 * figure.u))
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Math.max(9, 8.5 * figure.u)
            elide: Text.ElideRight
        }

        Repeater {
            model: 3

            Rectangle {
                id: socket
                required property int index

                x: Math.round(plaque.width / 2 + (29 * index - 42) * figure.u)
                y: Math.round(23 * figure.u)
                width: Math.round(26 * figure.u)
                height: Math.round(16 * figure.u)
                radius: height / 2
                color: Colour.ink

                Picture {
                    anchors.centerIn: parent
                    width: 3 * Math.round(10.4 * figure.u)
                    height: width / 1.5
                    visible: socket.index < figure.item.glares
                    source: Theme.art("eye-" + (socket.index + 1))
                }
            }
        }
    }

    Rectangle {
        objectName: "actions"
        x: figure.overhang - 7 * figure.u
        y: plaque.y - height + 2 * figure.u
        width: Math.round(Math.max(13, 17 * figure.u))
        height: width
        visible: figure.countsActions
        radius: width / 2
        color: figure.item.actions ? Colour.parchment : Colour.rose
        border.color: Colour.ink
        border.width: Math.max(1, 1.5 * figure.u)

        Words {
            anchors.centerIn: parent
            text: figure.item.actions
            color: Colour.ink
            font.bold: true
            font.pixelSize: parent.width * 0.8
        }
    }

    Picture {
        x: figure.overhang - width * 0.62
        y: plaque.y + 22 * figure.u
        width: 20 * figure.u
        height: width
        visible: figure.item.pardons > 0
        source: Theme.art("heart")

        Words {
            anchors.centerIn: parent
            visible: figure.item.pardons > 1
            text: figure.item.pardons
            font.bold: true
            font.pixelSize: Math.max(1, 12 * figure.u)
        }
    }
}
