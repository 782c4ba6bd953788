pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One goblin: face, name, glare meter, hints, token and connection.
Item {
    id: seat

    required property SeatRow item
    property int seconds
    property bool aimedAt
    property bool dimmed
    signal tapped

    readonly property real u: Math.min(height / 76, width / 193)
    readonly property bool lit: item.speaks || item.pleads
    readonly property color accent: item.target ? Colour.goblin : item.pleads || item.executed ? Colour.blood : item.speaks ? Colour.gold : item.owes ? Colour.ember : Colour.plum
    readonly property string clock: Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, "0")

    // Level 0 is a nudge; a glare scorches.
    function flinch(level: int): void {
        if (Theme.calm)
            return;
        shudder.reach = (2 + 3 * level) * u;
        scorch.color = level ? Colour.ember : Colour.parchment;
        shudder.restart();
    }

    objectName: "seat-" + item.key
    activeFocusOnTab: true
    scale: aimedAt && item.target ? 1.06 : 1
    Accessible.role: Accessible.Button
    Accessible.name: item.spoken
    Accessible.onPressAction: tapped()
    Keys.onSpacePressed: tapped()
    Keys.onReturnPressed: tapped()
    Keys.onEnterPressed: tapped()

    Behavior on scale {
        NumberAnimation { duration: Theme.quick }
    }

    SequentialAnimation {
        id: shudder
        property real reach

        PauseAnimation { duration: 300 }
        ParallelAnimation {
            NumberAnimation { target: scorch; property: "opacity"; from: 0.7; to: 0; duration: 700 }
            SequentialAnimation {
                loops: 3
                NumberAnimation { target: plate; property: "x"; to: shudder.reach; duration: 40 }
                NumberAnimation { target: plate; property: "x"; to: -shudder.reach; duration: 80 }
                NumberAnimation { target: plate; property: "x"; to: 0; duration: 40 }
            }
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.margins: -5 * seat.u
        visible: seat.activeFocus
        radius: 17 * seat.u
        color: Colour.focus
    }

    Rectangle {
        id: plate
        width: seat.width
        height: seat.height
        radius: 13 * seat.u
        color: seat.item.pleads || seat.item.executed ? Colour.wine : seat.item.speaks ? Colour.bronze : seat.item.target ? Colour.moss : Colour.night
        border.color: seat.accent
        border.width: (seat.lit || seat.item.target ? 4 : 2) * seat.u

        Picture {
            id: face
            x: Math.round(2 * seat.u)
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(70 * seat.u)
            height: width
            source: Theme.art(seat.item.executed ? "skull" : seat.item.portrait)
            opacity: seat.item.lost ? 0.35 : 1
        }

        Column {
            x: Math.round(73 * seat.u)
            anchors.verticalCenter: parent.verticalCenter
            anchors.verticalCenterOffset: Math.round(-2 * seat.u)
            width: parent.width - x - 7 * seat.u
            spacing: Math.round(seat.u)

            Words {
                objectName: "name"
                width: parent.width
                height: Math.round(20 * seat.u)
                text: seat.item.name
                color: seat.item.you ? Colour.candle : Colour.parchment
                font.bold: true
                font.pixelSize: Theme.px(15 * seat.u)
                fontSizeMode: Text.Fit
                minimumPixelSize: 11 * seat.u
                elide: Text.ElideRight
                verticalAlignment: Text.AlignVCenter
            }

            Row {
                visible: seat.item.dealt
                spacing: Math.round(2 * seat.u)

                Repeater {
                    model: 3

                    Picture {
                        required property int index
                        width: 3 * Math.floor(11.8 * seat.u)
                        height: width / 1.5
                        source: Theme.art("eye-" + (index < seat.item.glares ? index + 1 : 0))
                    }
                }
            }

            Row {
                visible: seat.item.dealt
                height: 17 * seat.u
                spacing: Math.round(2 * seat.u)

                Repeater {
                    model: 3

                    Rectangle {
                        required property int index
                        width: 12 * seat.u
                        height: 17 * seat.u
                        radius: 3 * seat.u
                        color: index < seat.item.hints ? Colour.violet : "transparent"
                        border.color: index < seat.item.hints ? Colour.parchment : Colour.edge
                        border.width: 1.2 * seat.u
                    }
                }

                Picture {
                    width: 27 * seat.u
                    height: 17 * seat.u
                    source: Theme.art("token")
                    opacity: seat.item.token ? 1 : 0
                }

                Picture {
                    visible: seat.item.pardons > 0
                    width: 15 * seat.u
                    height: 17 * seat.u
                    source: visible ? Theme.art("heart") : ""
                }

                Words {
                    visible: seat.item.pardons > 0
                    text: "×" + seat.item.pardons
                    font.pixelSize: 13 * seat.u
                    font.bold: true
                }
            }
        }

        Rectangle {
            id: scorch
            anchors.fill: parent
            radius: parent.radius
            opacity: 0
        }

        Rectangle {
            anchors.fill: parent
            visible: seat.dimmed
            radius: parent.radius
            color: Qt.alpha(Colour.abyss, 0.5)
        }

        Ribbon {
            objectName: "presence"
            x: 8 * seat.u
            y: -height * 0.42
            u: 0.72 * seat.u
            limit: seat.width * 0.8
            text: seat.item.tag
            color: seat.item.lost ? Colour.ember : seat.item.you ? Colour.gold : Colour.lilac
        }

        Ribbon {
            objectName: "status"
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height - height * 0.45
            u: Math.min(seat.u, 1.1 * seat.width / 193)
            limit: seat.width
            text: seat.item.target || (seat.item.speaks ? seat.item.status + " · " + seat.clock : seat.item.status)
            color: Qt.colorEqual(seat.accent, Colour.plum) ? Colour.lilac : Qt.colorEqual(seat.accent, Colour.blood) ? Colour.rose : seat.accent
        }
    }

    MouseArea {
        anchors.fill: parent
        anchors.bottomMargin: -8 * seat.u
        cursorShape: seat.item.target ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: seat.tapped()
    }
}
