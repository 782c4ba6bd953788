import QtQuick
import ".."
import "../table"

// A pardon's card is turned over slowly beside the goblin whose life it decides. With reduced motion it waits, and is face up.
Rectangle {
    id: draw

    required property Gamble gamble
    readonly property real u: Math.min(width / 1100, height / 800)
    property real turned: 0
    readonly property bool known: turned === 1

    objectName: "draw"
    color: Qt.alpha(Colour.abyss, 0.94)

    // It all but turns, thinks better of it, and then does.
    SequentialAnimation {
        running: !Theme.calm
        PauseAnimation { duration: 700 }
        NumberAnimation { target: draw; property: "turned"; to: 0.3; duration: 800; easing.type: Easing.InOutSine }
        NumberAnimation { target: draw; property: "turned"; to: 0.18; duration: 350; easing.type: Easing.InOutSine }
        NumberAnimation { target: draw; property: "turned"; to: 0.5; duration: 950; easing.type: Easing.InOutSine }
        NumberAnimation { target: draw; property: "turned"; to: 1; duration: 400; easing.type: Easing.OutQuad }
        NumberAnimation { target: verdict; property: "scale"; from: 1.8; to: 1; duration: 260; easing.type: Easing.OutBack }
    }

    Timer {
        interval: 3200
        running: Theme.calm
        onTriggered: draw.turned = 1
    }

    Spotlight {
        x: card.x - card.width * 0.25
        width: card.width * 1.5
        height: card.y + card.height
    }

    Picture {
        x: Math.round(card.x - width - 50 * draw.u + shiver)
        y: Math.round(card.y + card.height - height)
        width: Math.round(400 * draw.u)
        height: width
        source: Theme.art(!draw.known ? draw.gamble.worried : draw.gamble.card.skull ? draw.gamble.terrified : draw.gamble.relieved)

        readonly property real shiver: draw.known ? 0 : 4 * draw.u * Math.sin(400 * draw.turned)
    }

    Item {
        id: card
        x: Math.round(draw.width / 2 + 60 * draw.u)
        y: Math.round((draw.height - height) / 2 - 10 * draw.u)
        width: Math.round(340 * draw.u)
        height: Math.round(width * 1.42)
        layer.enabled: true
        layer.smooth: true
        transform: Scale {
            origin.x: card.width / 2
            xScale: Math.abs(Math.cos(Math.PI * draw.turned))
        }

        ActionFace {
            objectName: "drawn"
            width: card.width
            visible: draw.turned > 0.5
            look: draw.gamble.card
        }

        Picture {
            anchors.fill: parent
            visible: draw.turned <= 0.5
            fillMode: Image.Stretch
            source: Theme.art("actions/back")
        }
    }

    Streamer {
        anchors.horizontalCenter: parent.horizontalCenter
        y: card.y - height - 44 * draw.u
        height: Math.round(70 * draw.u)
        widest: draw.width * 0.96
        text: draw.gamble.stakes
    }

    Lettering {
        id: verdict
        objectName: "outcome"
        y: card.y + card.height + 10 * draw.u
        width: draw.width
        height: 140 * draw.u
        visible: draw.known
        text: draw.gamble.card.skull ? qsTranslate("tabletop", "A skull!") : qsTranslate("tabletop", "No skull!")
        color: draw.gamble.card.skull ? Colour.blood : Colour.goblin
    }

    // The table beneath is out of date until the card has turned.
    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
    }
}
