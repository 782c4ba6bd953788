pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A goblin on the big screen: a bust on a plate with a name and three sockets. Set its width.
Item {
    id: actor

    required property SeatRow item
    required property real u
    property bool dimmed
    property bool countsCards // under the rules where they run out
    readonly property bool lit: item.speaks || item.pleads
    readonly property real faceSize: Math.round(Math.min(width * 1.04, (item.dealt ? 150 : 190) * u))
    readonly property real plateWidth: Math.round(Math.min(width - 6 * u, 210 * u))

    function flinch(level: int): void {
        shudder.reach = (2 + 3 * level) * u;
        shudder.restart();
    }

    objectName: "seat-" + item.key
    height: faceSize - 6 * u + plate.height
    Accessible.role: Accessible.StaticText
    Accessible.name: item.spoken

    SequentialAnimation {
        id: shudder
        property real reach

        PauseAnimation { duration: 350 }
        SequentialAnimation {
            loops: 4
            NumberAnimation { target: shaken; property: "x"; to: shudder.reach; duration: 40 }
            NumberAnimation { target: shaken; property: "x"; to: -shudder.reach; duration: 80 }
            NumberAnimation { target: shaken; property: "x"; to: 0; duration: 40 }
        }
    }

    Picture {
        x: Math.round((actor.width - width) / 2)
        width: actor.faceSize
        height: width
        source: Theme.art(actor.item.executed ? "skull" : actor.item.portrait)
        opacity: actor.item.lost ? 0.3 : actor.dimmed ? 0.55 : 1
        transformOrigin: Item.Bottom
        transform: Translate { id: shaken }

        NumberAnimation on scale {
            from: 0
            to: 1
            duration: 2 * Theme.glide
            easing.type: Easing.OutBack
        }
    }

    Picture {
        objectName: "token"
        x: plate.x
        y: plate.y - height
        width: Math.round(Math.min(40 * actor.u, actor.width * 0.25))
        height: width
        visible: actor.item.token
        source: Theme.art("token")
    }

    Holding {
        objectName: "actions"
        x: plate.x + Math.round(2 * actor.u)
        y: plate.y - height - Math.round(4 * actor.u)
        width: Math.round(Math.min(36 * actor.u, actor.width * 0.21))
        visible: actor.countsCards
        count: actor.item.actions
        art: "actions/back"
    }

    Holding {
        objectName: "hints"
        x: plate.x + plate.width - width - Math.round(2 * actor.u)
        y: plate.y - height - Math.round(4 * actor.u)
        width: Math.round(Math.min(36 * actor.u, actor.width * 0.21))
        visible: actor.countsCards
        count: actor.item.hints
        art: "back"
    }

    Rectangle {
        id: plate
        x: Math.round((actor.width - width) / 2)
        y: Math.round(actor.faceSize - 6 * actor.u)
        width: actor.plateWidth
        height: Math.round((actor.item.dealt ? 72 : 48) * actor.u)
        radius: 10 * actor.u
        color: actor.item.pleads || actor.item.executed ? Colour.lord_ink : actor.item.speaks ? Colour.gold : Colour.damson
        border.color: actor.item.owes ? Colour.ember : Colour.ink
        border.width: 3 * actor.u

        FittedWords {
            objectName: "name"
            x: 5 * actor.u
            y: 3 * actor.u
            width: plate.width - 2 * x
            height: (actor.item.dealt ? 37 : 42) * actor.u
            text: actor.item.name
            color: actor.item.speaks ? Colour.ink : Colour.parchment
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: 28 * actor.u
            minimumPixelSize: 14 * actor.u
            lineHeight: lineCount > 1 ? 0.7 : 1
            wrapMode: Text.WordWrap
            elide: Text.ElideRight
        }

        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            y: Math.round(38 * actor.u)
            visible: actor.item.dealt

            Repeater {
                model: 3

                Item {
                    id: socket

                    required property int index

                    width: Math.floor(Math.min(44 * actor.u, (plate.width - 10 * actor.u) / 3))
                    height: Math.round(28 * actor.u)

                    Rectangle {
                        anchors.centerIn: parent
                        width: parent.width * 0.8
                        height: parent.height * 0.66
                        radius: height / 2
                        color: Colour.ink
                    }

                    Picture {
                        anchors.fill: parent
                        source: socket.index < actor.item.glares ? Theme.art("eye-" + (socket.index + 1)) : ""
                    }
                }
            }
        }
    }
}
