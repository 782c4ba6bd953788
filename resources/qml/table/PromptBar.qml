pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The one line that says what you can do, and beside it the moves that are seldom needed.
Rectangle {
    id: bar

    required property Board board
    required property Plan plan
    property real timeLeft // the share of a countdown
    readonly property Scene now: board.now
    readonly property bool urgent: now.urgent && now.phase !== "over"

    color: urgent ? Colour.gold : Colour.ink

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true // the foot of the hand lies under it
    }

    Rectangle {
        width: parent.width
        height: Math.max(2, 3 * bar.plan.u)
        color: bar.urgent ? Colour.ink : Colour.bronze
    }

    // The countdown burns down like a fuse.
    Rectangle {
        objectName: "fuse"
        y: -height / 2
        width: parent.width * bar.timeLeft
        height: Math.round(8 * bar.plan.u)
        visible: bar.timeLeft > 0
        color: bar.timeLeft > 0.25 ? Colour.goblin : Colour.blood
        border.color: Colour.ink
        border.width: Math.max(1, 1.5 * bar.plan.u)
    }

    FittedWords {
        objectName: "prompt"
        x: 10 * bar.plan.u
        y: 3 * bar.plan.u
        width: extras.x - 2 * x
        height: bar.height - y
        text: bar.now.prompt
        color: bar.urgent ? Colour.ink : Colour.candle
        font.pixelSize: bar.plan.type(20)
        font.bold: true
        minimumPixelSize: 11
        lineHeight: 0.85
        wrapMode: Text.Wrap
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }

    Row {
        id: extras
        x: bar.width - width - 4 * bar.plan.u
        y: 5 * bar.plan.u
        spacing: 4 * bar.plan.u

        Repeater {
            model: bar.now.extras

            PushButton {
                required property Extra modelData

                objectName: modelData.move
                height: bar.height - 7 * bar.plan.u
                unit: Math.max(0.8, 0.9 * bar.plan.u)
                text: modelData.caption
                look: modelData.look
                onPressed: bar.board.table.command(modelData.move)
            }
        }
    }
}
