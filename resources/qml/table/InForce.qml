pragma ComponentBehavior: Bound
import QtQuick
import ".."

// What the rules in force add to the room: the decree and the gauges beside the throne, and the piles beside the cards.
Item {
    id: rules

    required property Board board
    required property Plan plan
    readonly property Scene now: board.now
    readonly property real u: plan.u
    readonly property int plaque: plan.middleWidth * 0.27
    readonly property int shelf: plan.throneHeight - plan.missionHeight - 3 * u // the gauges stand on the mission's scroll
    readonly property int voteSeconds: board.table.clocks.vote

    Decree {
        visible: lines.length > 0 && rules.now.phase !== "over"
        x: rules.plan.left
        y: Math.round(6 * rules.u)
        width: rules.plaque
        tallest: (patience.visible ? patience.y : rules.shelf) - y - 3 * rules.u
        lines: rules.now.in_force
        u: rules.u
        onPressed: rules.board.table.gestures?.show_rules()
    }

    Gauge {
        id: patience
        objectName: "patience"
        x: rules.plan.left
        y: rules.shelf - height
        width: rules.plaque
        reading: rules.now.patience
        u: rules.u
        art: reading.share ? "hourglass" : "eye-2"
        tone: reading.share > 0.3 ? Colour.gold : Colour.blood
    }

    Gauge {
        id: poll
        objectName: "poll"
        x: rules.width - rules.plan.left - width
        y: rules.shelf - height
        width: rules.plaque * 1.15
        reading: rules.now.poll
        u: rules.u
        art: rules.now.phase === "plea" ? "heart" : "frown"
        tone: rules.now.phase === "plea" ? Colour.goblin : Colour.ember
    }

    Ribbon {
        objectName: "vote-closes"
        anchors.horizontalCenter: poll.horizontalCenter
        y: poll.y - height - 2 * u
        u: rules.u
        limit: poll.width
        text: rules.voteSeconds ? qsTranslate("tabletop", "Seconds left: %1").arg(rules.voteSeconds) : ""
        color: rules.voteSeconds > 10 ? Colour.gold : Colour.rose
    }

    Repeater {
        model: rules.now.phase === "plea" || rules.now.phase === "over" ? [] : rules.now.piles

        Pile {
            required property PileRow modelData
            required property int index

            x: index < 2 ? rules.plan.left : rules.width - rules.plan.left - width
            y: Math.round(rules.plan.stageTop + (modelData.discards ? height + 28 * u : 12 * u))
            width: rules.plan.pileWidth
            item: modelData
            u: rules.u
        }
    }
}
