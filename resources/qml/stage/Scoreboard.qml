pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../table"

// The wall on both sides of the throne: what is in force, patience, the Council's count, the countdown and the piles.
Item {
    id: wall

    required property TableModel table
    required property Billing billing
    required property real u
    required property real throne // its middle
    required property real edge // where the wall ends on the right
    property bool aside // the middle is taken, so all of it hangs on the left
    readonly property Scene now: table.state
    readonly property bool playing: now.phase !== "lobby"
    readonly property bool timed: now.countdown > 0 && now.lit >= 0
    readonly property bool voting: table.clocks.vote > 0
    readonly property int seconds: table.clocks.vote || Math.max(0, now.countdown - table.clocks.turn)

    Decree {
        x: Math.round(wall.playing ? 14 * wall.u : wall.throne - width - 228 * wall.u)
        y: Math.round(14 * wall.u)
        width: Math.round((wall.playing ? 270 : 250) * wall.u)
        u: 1.75 * wall.u
        tallest: (wall.playing ? 150 : 225) * wall.u
        lines: wall.now.in_force.concat(wall.billing.to_come)
    }

    Column {
        x: Math.round(wall.aside ? 14 * wall.u : wall.throne - width - 164 * wall.u)
        y: Math.round((wall.aside ? 260 : 10) * wall.u)
        width: Math.round((wall.aside ? 270 : 340) * wall.u)
        spacing: Math.round(8 * wall.u)

        Gauge {
            objectName: "patience"
            width: parent.width
            u: 2 * wall.u
            reading: wall.now.patience
            art: reading.share ? "hourglass" : "eye-2"
            tone: reading.share > 0.3 ? Colour.gold : Colour.blood
        }

        Gauge {
            objectName: "poll"
            width: parent.width
            u: 2.2 * wall.u
            reading: wall.now.poll
            art: wall.now.phase === "plea" ? "heart" : "frown"
            tone: wall.now.phase === "plea" ? Colour.goblin : Colour.ember
        }
    }

    Rectangle {
        id: clock

        readonly property bool late: wall.seconds <= (wall.voting ? 10 : wall.now.countdown / 4)

        x: Math.round(14 * wall.u)
        y: Math.round(174 * wall.u)
        width: Math.round(190 * wall.u)
        height: Math.round(76 * wall.u)
        visible: wall.timed || wall.voting
        radius: 14 * wall.u
        color: late ? Colour.rose : Colour.parchment
        border.color: Colour.ink
        border.width: 4 * wall.u

        Picture {
            id: glass
            x: Math.round(6 * wall.u)
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(56 * wall.u)
            height: width
            source: Theme.art("hourglass")
        }

        FittedWords {
            objectName: "countdown"
            x: glass.x + glass.width
            width: clock.width - x - 12 * wall.u
            height: clock.height
            text: wall.seconds ? Math.floor(wall.seconds / 60) + ":" + String(wall.seconds % 60).padStart(2, "0") : qsTranslate("tabletop", "Time!")
            color: Colour.ink
            font.bold: true
            font.pixelSize: 56 * wall.u
        }
    }

    Row {
        x: Math.round(wall.aside ? 14 * wall.u : wall.throne + 215 * wall.u)
        y: Math.round((wall.aside ? 450 : 22) * wall.u)
        spacing: Math.round(12 * wall.u)
        visible: wall.playing
        scale: Math.min(1, ((wall.aside ? 284 * wall.u : wall.edge) - x) / Math.max(1, width))
        transformOrigin: Item.TopLeft

        Repeater {
            model: wall.now.piles.filter(pile => !(pile as PileRow).discards)

            Pile {
                required property PileRow modelData

                width: Math.round(86 * wall.u)
                item: modelData
                u: 2 * wall.u
            }
        }

        Repeater {
            model: wall.billing.spent

            ActionFace {
                required property ActionLook modelData

                objectName: "last-action"
                y: -Math.round(10 * wall.u)
                width: Math.round(116 * wall.u)
                look: modelData
            }
        }
    }
}
