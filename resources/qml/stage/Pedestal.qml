import QtQuick
import ".."

// One player in a spotlight, with their trophy, their title and what earned it. Its box reaches up to the light.
Item {
    id: pedestal

    required property Winner winner
    required property real u
    required property int delay // before the light comes on
    property real raised
    property real revealed: Theme.calm ? 1 : 0

    objectName: "award-" + winner.name
    Accessible.role: Accessible.StaticText
    Accessible.name: `${winner.title}: ${winner.name}. ${winner.citation}`

    SequentialAnimation {
        running: !Theme.calm
        PauseAnimation { duration: pedestal.delay }
        NumberAnimation { target: pedestal; property: "revealed"; to: 1; duration: 420; easing.type: Easing.OutBack }
    }

    Spotlight {
        width: pedestal.width
        height: block.y
        visible: pedestal.revealed > 0
    }

    Picture {
        id: face
        x: Math.round((pedestal.width - width - trophy.width * 0.7) / 2)
        y: Math.round(block.y - height * 0.97)
        width: Math.round(Math.min(pedestal.width * 0.76, block.y, 300 * pedestal.u))
        height: width
        scale: pedestal.revealed
        transformOrigin: Item.Bottom
        source: Theme.art(pedestal.winner.portrait)
    }

    Picture {
        id: trophy
        x: Math.round(face.x + face.width - width * 0.3)
        y: Math.round(block.y - height * 0.97)
        width: Math.round(face.width * 0.48)
        height: width
        source: Theme.art(pedestal.winner.trophy)
    }

    Rectangle {
        id: block
        y: pedestal.height - height
        width: pedestal.width
        height: Math.round(190 * pedestal.u + pedestal.raised)
        radius: 10 * pedestal.u
        color: Colour.damson
        border.color: Colour.ink
        border.width: Math.max(2, 4 * pedestal.u)

        Column {
            x: 12 * pedestal.u
            y: 8 * pedestal.u
            width: block.width - 2 * x

            Lettering {
                width: parent.width
                height: 62 * pedestal.u
                text: pedestal.winner.title
                size: 46 * pedestal.u
                Accessible.ignored: true
            }

            FittedWords {
                width: parent.width
                height: 48 * pedestal.u
                opacity: pedestal.revealed
                text: pedestal.winner.name
                font.family: Theme.serif
                font.bold: true
                font.pixelSize: 38 * pedestal.u
            }

            FittedWords {
                width: parent.width
                height: 66 * pedestal.u
                text: pedestal.winner.citation
                color: Colour.plea_paper
                font.pixelSize: Math.max(13, 28 * pedestal.u)
                wrapMode: Text.Wrap
            }
        }
    }
}
