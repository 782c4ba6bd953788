pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The evening's titles, a podium at a time, over its best lines. They take turns until somebody turns them by hand.
Rectangle {
    id: awards

    required property AwardsModel model
    property bool controls // the big screen has none
    property int turn
    property bool byHand
    readonly property bool begun: model.gala.begun
    readonly property list<Podium> podiums: model.gala.podiums
    readonly property list<Quote> lines: model.gala.lines
    readonly property int turns: Math.max(1, podiums.length, lines.length)
    readonly property int line: turn % Math.max(1, lines.length)
    readonly property Podium podium: podiums.length ? podiums[turn % podiums.length] as Podium : null
    readonly property real floor: controls ? buttons.y : height
    readonly property real u: Math.max(0.1, Math.min(width / 1500, floor / 900))

    function leaf(by: int): void {
        byHand = true;
        turn = (turn + by + turns) % turns;
    }

    objectName: "awards"
    color: Colour.night
    clip: true
    onBegunChanged: {
        turn = 0;
        byHand = false;
    }
    Keys.onLeftPressed: leaf(-1)
    Keys.onRightPressed: leaf(1)

    Timer {
        interval: 11000
        repeat: true
        running: awards.begun && !awards.byHand
        onTriggered: awards.turn = (awards.turn + 1) % awards.turns
    }

    Backdrop {}

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(Colour.abyss, 0.35)
    }

    Repeater {
        id: winners
        model: awards.podium?.winners ?? []

        Pedestal {
            required property Winner modelData
            required property int index
            readonly property real step: Math.min(440 * awards.u, (awards.width - 30 * awards.u) / Math.max(1, winners.count))

            x: Math.round((awards.width - winners.count * step) / 2 + index * step + 12 * awards.u)
            y: title.y + title.height
            width: Math.round(step - 24 * awards.u)
            height: (quotes.count ? awards.floor - 236 * awards.u : awards.floor - 90 * awards.u) - y
            winner: modelData
            u: awards.u
            delay: 700 + 900 * index
            raised: index > 0 && index < winners.count - 1 ? 36 * awards.u : 0
        }
    }

    Streamer {
        id: title
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.round(26 * awards.u)
        height: Math.round(84 * awards.u)
        widest: awards.width
        text: qsTr("The evening's disgraces")
    }

    Repeater {
        id: quotes
        model: awards.lines.slice(awards.line, awards.line + 1)

        QuoteBox {
            required property Quote modelData

            x: Math.round((awards.width - width) / 2)
            y: Math.round(awards.floor - height - 20 * awards.u)
            width: Math.round(Math.min(awards.width - 54 * awards.u, 1400 * awards.u))
            height: Math.round(196 * awards.u)
            unit: 1.25 * awards.u
            quote: modelData
        }
    }

    Rectangle {
        id: buttons

        readonly property real unit: Math.max(0.9, Math.min(awards.width / 900, awards.height / 600))

        y: awards.height - height
        width: awards.width
        height: Math.round(row.height + 14 * unit)
        visible: awards.controls
        color: Colour.abyss

        Row {
            id: row
            anchors.centerIn: parent
            spacing: 8 * buttons.unit
            scale: Math.min(1, (buttons.width - 12) / Math.max(1, width))

            PushButton {
                objectName: "earlier"
                visible: awards.turns > 1
                text: qsTr("Back")
                look: "quiet"
                unit: buttons.unit
                onPressed: awards.leaf(-1)
            }

            PushButton {
                objectName: "later"
                visible: awards.turns > 1
                text: qsTr("Next")
                look: "quiet"
                unit: buttons.unit
                focus: awards.controls
                onPressed: awards.leaf(1)
            }

            PushButton {
                objectName: "save-line"
                visible: awards.lines.length > 0
                text: qsTr("Save as a picture…")
                unit: buttons.unit
                onPressed: awards.model.saveLine(awards.line)
            }

            PushButton {
                objectName: "save-evening"
                text: qsTr("Take the evening home")
                look: "primary"
                unit: buttons.unit
                onPressed: awards.model.saveEvening()
            }

            PushButton {
                objectName: "play-on"
                visible: awards.model.gala.may_play_on
                text: qsTr("Play on")
                unit: buttons.unit
                onPressed: awards.model.playOn()
            }
        }
    }
}
