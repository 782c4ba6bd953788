pragma ComponentBehavior: Bound
pragma Translator: "tabletop"
import QtQuick
import ".."

// The throne room between rounds.
Item {
    id: room

    required property LobbyModel lobby
    readonly property LobbyScene scene: lobby.scene
    readonly property real u: Math.max(0.5, Math.min(width / 980, height / 660))
    readonly property real type: Math.max(u, 0.78) // words shrink less than things do
    readonly property real gap: Math.round(12 * u)
    readonly property real floor: plaques.y - gap
    readonly property real hallLeft: poster.visible ? poster.x + poster.width + gap : gap
    readonly property real throneRight: standings.visible ? standings.x - gap / 2 : width - gap
    readonly property real middle: (hallLeft + throneRight) / 2

    function offer(name: string, under: Item): void {
        const corner = under.mapToItem(room, 0, under.height);
        lobby.offerDeeds(name, corner.x, corner.y);
    }

    clip: true

    Picture {
        x: Math.round(room.middle - width / 2)
        width: Math.ceil(Math.max(2 * room.middle, 2 * (room.width - room.middle), room.height * 16 / 9))
        height: width * 9 / 16
        source: Theme.art("throne-room")
    }

    Picture {
        x: Math.round(room.middle - width / 2)
        y: Math.round(mission.y + 4 * room.u - height)
        width: Math.round(Math.min((mission.y - 4 * room.u) * 1.5, mission.width * 0.9))
        height: width / 1.5
        source: Theme.art(room.scene.throne)
    }

    MissionRibbon {
        id: mission
        x: Math.round(room.middle - width / 2)
        y: Math.round(room.floor * (crowd.rows > 1 ? 0.33 : 0.46))
        width: Math.round(Math.min(room.throneRight - room.hallLeft - 44 * room.u, 640 * room.u))
        height: Math.round(60 * room.type)
        lobby: room.lobby
        unit: room.type
    }

    Thing {
        id: lord
        objectName: "lord"
        x: Math.round(room.middle - width / 2)
        y: mission.y + mission.height - 2 * room.type
        width: Math.min(lordsName.implicitWidth + 28 * room.type, mission.width)
        height: Math.round(27 * room.type)
        radius: 7 * room.type
        color: lit ? Colour.crimson : Colour.wine
        border.width: 2 * room.type
        spoken: room.scene.lord
        onPressed: room.scene.lord_key ? room.offer(room.scene.lord_key, lord) : room.lobby.choose("house")

        FittedWords {
            id: lordsName
            anchors.centerIn: parent
            width: parent.width - 12 * room.type
            fontSizeMode: Text.FixedSize
            text: room.scene.lord
            color: Colour.candle
            font.bold: true
            font.pixelSize: 17 * room.type
            elide: Text.ElideRight
        }
    }

    Crowd {
        id: crowd
        x: room.hallLeft
        y: lord.y + lord.height + 2 * room.u
        width: room.width - x - room.gap
        height: (watchers.visible ? watchers.y : room.floor) - y
        lobby: room.lobby
        unit: room.u
        onPicked: (key, figure) => room.offer(key, figure)
    }

    PushButton {
        id: watchers
        objectName: "watchers"
        x: room.width - room.gap - width
        y: room.floor - height + room.gap / 2
        width: Math.min(implicitWidth, crowd.width)
        visible: !!text
        text: room.scene.watchers
        look: "quiet"
        unit: 0.85 * room.type / Theme.textScale
        onPressed: room.lobby.choose("players")
    }

    Standings {
        id: standings
        x: room.width - room.gap - width
        y: room.gap
        width: Math.round(Math.max(170, 0.235 * room.width))
        height: Math.min(implicitHeight, lord.y + lord.height - y)
        visible: room.scene.standings.length > 0
        scene: room.scene
        unit: room.type
    }

    Row {
        id: plaques
        x: room.gap
        y: foot.y - height - room.gap
        spacing: Math.round(8 * room.u)

        Repeater {
            id: choices
            model: room.lobby.plaques

            Plaque {
                width: Math.floor((room.width - 2 * room.gap + plaques.spacing) / Math.max(1, choices.count)) - plaques.spacing
                height: Math.round(68 * room.type)
                unit: room.type
                onPressed: room.lobby.choose(item.key)
            }
        }
    }

    Rectangle {
        id: foot
        y: room.height - height
        width: room.width
        height: Math.round(66 * room.type)
        color: Qt.alpha(Colour.abyss, 0.9)

        FittedWords {
            objectName: "prompt"
            x: 1.5 * room.gap
            width: buttons.x - x - room.gap
            height: parent.height
            text: room.scene.prompt
            color: Colour.gold
            font.bold: true
            font.pixelSize: Theme.px(21 * room.type)
            minimumPixelSize: 11
            horizontalAlignment: Text.AlignLeft
            wrapMode: Text.Wrap
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }

        Row {
            id: buttons
            x: parent.width - width - room.gap
            anchors.verticalCenter: parent.verticalCenter
            spacing: room.gap

            PushButton {
                objectName: "make"
                anchors.verticalCenter: parent.verticalCenter
                visible: !!text
                text: room.scene.make
                unit: room.type / Theme.textScale
                onPressed: room.lobby.choose("make")
            }

            PushButton {
                objectName: "end-evening"
                anchors.verticalCenter: parent.verticalCenter
                visible: room.scene.may_end
                text: qsTr("End the evening")
                look: "quiet"
                unit: room.type / Theme.textScale
                onPressed: room.lobby.choose("end")
            }

            PushButton {
                objectName: "start"
                height: foot.height - 12 * room.type
                visible: room.scene.presides
                available: room.scene.may_start
                text: qsTr("Start the round")
                look: "primary"
                unit: 1.55 * room.type / Theme.textScale
                onPressed: room.lobby.start()
            }
        }
    }

    Poster {
        id: poster
        x: room.gap
        y: room.gap
        visible: !!room.scene.invitation.code
        widest: 0.31 * room.width
        tallest: room.floor - y
        scene: room.scene
        unit: room.type
        onChosen: name => name === "qr" ? heldUp.active = !heldUp.active : room.lobby.choose(name)
        Keys.onEscapePressed: heldUp.active = false
    }

    // As far from the poster as there is room, so that a camera takes in one code at a time.
    WifiNote {
        objectName: "wifi-note"
        x: standings.visible ? room.hallLeft : room.width - room.gap - width
        y: room.gap
        width: Math.round(Math.min(170 * room.u, 0.75 * (mission.y - y)))
        invitation: room.scene.invitation

        ClickArea {
            onClicked: room.lobby.choose("invite")
            onDoubleClicked: {}
        }
    }

    // The poster as large as the room allows, for a phone at the far wall.
    Loader {
        id: heldUp
        anchors.fill: parent
        active: false

        sourceComponent: Rectangle {
            objectName: "held-up"
            color: Qt.alpha(Colour.abyss, 0.9)

            Poster {
                x: Math.round((room.width - width) / 2)
                y: Math.round((room.height - height) / 2)
                enabled: false
                bare: true
                widest: room.width - 2 * room.gap
                tallest: room.height - 2 * room.gap
                scene: room.scene
                unit: room.type
            }

            ClickArea {
                onClicked: heldUp.active = false
            }
        }
    }
}
