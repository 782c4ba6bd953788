pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../table"

// The big screen: everything that the room may see, in letters that it can read from across the room.
Rectangle {
    id: root

    required property TableModel table
    required property ScreenModel model
    readonly property Scene now: table.state
    readonly property real u: Math.max(0.1, Math.min(width / 1600, height / 900))
    readonly property bool lobby: now.phase === "lobby"
    readonly property bool over: now.phase === "over"
    readonly property bool pleading: now.phase === "plea"
    // A story that is told aloud has only its cards to show, so the throne makes way for them.
    readonly property bool closeUp: now.spoken && !lobby && !over && !telling.bare
    readonly property real wing: lobby && invite.visible ? invite.x + invite.width : 0 // the poster's

    function centreOf(player: string): point {
        const actor = cast.actorOf(player);
        return actor ? Qt.point(cast.x + actor.x + actor.width / 2, cast.y + actor.y + actor.faceSize / 2) : Qt.point(lord.x + lord.width / 2, lord.y + lord.height * 0.45);
    }

    color: Colour.night
    clip: true

    Backdrop {
        middle: (root.width + root.wing) / 2
    }

    Rectangle {
        anchors.fill: parent
        color: Colour.abyss
        opacity: root.pleading || root.now.silence ? 0.7 : 0

        Behavior on opacity {
            NumberAnimation { duration: Theme.glide }
        }
    }

    Picture {
        id: lord
        x: Math.round(root.closeUp ? root.width - width - 8 * root.u : (root.width + root.wing - width) / 2)
        y: Math.round(root.closeUp ? 370 * root.u : 0)
        width: 3 * Math.round((root.closeUp ? 92 : root.lobby || telling.bare ? 165 : 108) * root.u)
        height: width / 1.5
        visible: !root.over
        source: Theme.art(root.now.council ? "council" : "lord-looming")
    }

    Lettering {
        objectName: "lord"
        x: root.closeUp ? lord.x + (lord.width - width) / 2 : lord.x - width + 10 * root.u
        y: root.closeUp ? lord.y + lord.height : mission.y - height
        width: 250 * root.u
        height: 48 * root.u
        visible: !root.over && !root.now.council
        text: root.now.lord
        color: Colour.candle
        size: 30 * root.u
    }

    Cast {
        id: cast
        x: root.wing + 14 * root.u
        width: root.width - x - 14 * root.u
        height: strip.y - 8 * root.u
        seats: root.table.seats
        u: root.u
        twoRows: root.lobby
        countsCards: root.now.action_cards && !root.lobby && !root.over
        dimmed: root.pleading || root.now.silence
    }

    Scoreboard {
        anchors.fill: parent
        visible: !root.over
        table: root.table
        billing: root.model.billing
        u: root.u
        aside: root.closeUp
        throne: lord.x + lord.width / 2
        edge: (invite.visible ? invite.x : root.width) - 10 * root.u
    }

    Streamer {
        id: mission
        objectName: "mission"
        x: Math.round((root.width + root.wing - width) / 2)
        y: Math.round(root.closeUp ? 8 * root.u : lord.height - 30 * root.u)
        height: Math.round(58 * root.u)
        widest: (root.lobby || root.closeUp ? 1000 : 1160) * root.u
        visible: !!text && !root.over
        text: root.now.silence ? qsTranslate("tabletop", "SILENCE!") : root.now.mission
        paper: root.now.silence ? Colour.blood : Colour.parchment
        italic: !root.now.silence
    }

    Picture {
        anchors.horizontalCenter: lord.horizontalCenter
        y: mission.y + mission.height + 20 * root.u
        width: 640 * root.u
        height: (cast.count ? 220 : 440) * root.u
        visible: root.lobby && cast.count <= 6
        source: visible ? Theme.art(root.model.billing.title) : ""
    }

    Telling {
        id: telling
        x: Math.round((root.closeUp ? 296 : 36) * root.u)
        y: Math.round((root.closeUp ? 86 : 266) * root.u)
        width: root.width - 2 * x
        height: Math.round(Math.min(strip.y - 236 * root.u - y, (root.closeUp ? 560 : 460) * root.u))
        visible: !root.lobby && !root.over
        model: root.model
        u: root.u
        faces: Faces {
            find: id => root.centreOf(id)
        }
        pleader: root.now.pleader_portrait
    }

    Invite {
        id: invite
        x: Math.round(root.lobby ? 30 * root.u : root.width - width - 14 * root.u)
        y: Math.round(root.lobby ? (strip.y - height) / 2 : 12 * root.u)
        width: Math.round((root.lobby ? 520 : 170) * root.u)
        invitation: root.now.invitation
        large: root.lobby
    }

    WifiNote {
        x: Math.round(root.width - width - 14 * root.u)
        y: Math.round((standings.visible ? standings.y + standings.height : 0) + 12 * root.u)
        width: Math.round((standings.visible ? 170 : 230) * root.u)
        visible: root.lobby && !!invitation.wifi_qr
        invitation: root.now.invitation
    }

    Standings {
        id: standings
        x: root.width - width - 12 * root.u
        y: 12 * root.u
        u: 0.85 * root.u
        standings: root.model.billing.standings
    }

    Loader {
        x: Math.round((root.width - width) / 2)
        y: Math.round(14 * root.u)
        width: Math.round(1200 * root.u)
        height: strip.y - 226 * root.u - y
        active: root.over && !!root.table.finale.title
        sourceComponent: Finale {
            table: root.table
            u: 1.35 * root.u
        }
    }

    Rectangle {
        id: strip
        y: root.height - height
        width: root.width
        height: Math.round(52 * root.u)
        color: Colour.abyss

        Row {
            anchors.centerIn: parent
            spacing: 36 * root.u
            scale: Math.min(1, (strip.width - 30 * root.u) / Math.max(1, width))

            Words {
                objectName: "news"
                visible: !!text
                text: root.model.billing.news
                color: Colour.gold
                font.bold: true
                font.pixelSize: 34 * root.u
            }

            Words {
                objectName: "prompt"
                text: root.now.prompt
                font.pixelSize: 34 * root.u
                Accessible.role: Accessible.StaticText
                Accessible.name: text
            }

            Words {
                objectName: "onlookers"
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(implicitWidth, 420 * root.u)
                visible: !!text
                text: root.now.onlookers
                color: Colour.lilac
                font.pixelSize: 24 * root.u
                elide: Text.ElideRight
            }
        }
    }

    Moments {
        anchors.fill: parent
        show: root.table.show
        u: 1.3 * root.u
        area: Qt.rect(36 * root.u, 196 * root.u, root.width - 72 * root.u, Math.min(strip.y - 432 * root.u, 530 * root.u))
        faces: Faces {
            find: id => root.centreOf(id)
        }
        fromAbove: true
        onStruck: (goblin, level) => cast.actorOf(goblin)?.flinch(level)
    }

    Loader {
        anchors.fill: parent
        active: root.model.awards.gala.begun
        sourceComponent: Awards {
            model: root.model.awards
        }
    }
}
