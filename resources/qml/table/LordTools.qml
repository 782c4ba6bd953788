pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The Dark Lord's Glare card and his other moves.
Item {
    id: tools

    required property Board board
    required property Plan plan
    readonly property Scene now: board.now
    readonly property bool judging: now.phase === "plea"

    component Command: PushButton {
        required property string move

        objectName: move
        unit: tools.plan.u
        available: tools.now.open.includes(move)
        look: tools.now.held === move ? "primary" : ""
        onPressed: tools.board.table.command(move)
    }

    component Stack: Column {
        id: stack

        readonly property real rowHeight: 34 * tools.plan.u

        y: tools.plan.floor - height - 8 * tools.plan.u
        width: Math.min(200 * tools.plan.u, (tools.plan.middleWidth - glare.width) / 2 - 14 * tools.plan.u)
        spacing: 5 * tools.plan.u
    }

    Piece {
        id: glare

        objectName: "glare"
        board: tools.board
        kind: "glare"
        z: 1
        visible: !tools.judging
        width: 104 * tools.plan.u
        height: width * 1.42
        homeX: (tools.plan.width - width) / 2
        homeY: tools.plan.floor - 126 * tools.plan.u
        Accessible.name: qsTr("Withering Glare")

        Rectangle {
            anchors.fill: parent
            anchors.margins: -4 * tools.plan.u
            transformOrigin: glare.dragging ? Item.Center : Item.Bottom
            scale: glare.dragging ? 0.85 : glare.looked || glare.held ? 1.3 : 1
            radius: 10 * tools.plan.u
            color: glare.activeFocus ? Colour.focus : Colour.ember

            Behavior on scale {
                NumberAnimation { duration: Theme.quick }
            }

            GlareCard {
                anchors.centerIn: parent
                width: glare.width
                level: tools.board.seatOf(tools.board.hovered) ? Math.min(3, tools.board.seatOf(tools.board.hovered).item.glares + 1) : tools.now.glare_level
                sharpness: 1.3
                Accessible.ignored: true
            }
        }
    }

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        y: tools.plan.floor - 104 * tools.plan.u
        visible: tools.judging
        spacing: 16 * tools.plan.u

        Command { move: "pardon"; text: qsTr("Pardon"); look: "primary"; unit: 1.7 * tools.plan.u; height: 72 * tools.plan.u }
        Command { move: "execute"; text: qsTr("Execute"); look: "danger"; unit: 1.7 * tools.plan.u; height: 72 * tools.plan.u }
    }

    Stack {
        id: speaking
        x: tools.judging ? 10 * tools.plan.u : glare.homeX - width - 14 * tools.plan.u

        Command { move: "remark"; text: qsTr("Remark"); width: speaking.width; height: speaking.rowHeight }
        Command { move: "demand"; text: qsTr("Demand"); width: speaking.width; height: speaking.rowHeight }
        Command {
            move: tools.now.silence ? "resume" : "silence"
            text: tools.now.silence ? qsTr("Resume play") : qsTr("Silence!")
            look: tools.now.silence ? "primary" : ""
            width: speaking.width
            height: speaking.rowHeight
        }
    }

    Stack {
        id: ruling
        x: tools.judging ? tools.width - width - 10 * tools.plan.u : glare.homeX + glare.width + 14 * tools.plan.u

        Command { move: "take_back"; text: qsTr("Take back"); width: ruling.width; height: ruling.rowHeight }
        Row {
            spacing: ruling.spacing

            Command { move: "bench"; text: qsTr("Bench"); width: (ruling.width - ruling.spacing) / 2; height: ruling.rowHeight }
            Command { move: "seat"; text: qsTr("Seat"); look: "primary"; width: (ruling.width - ruling.spacing) / 2; height: ruling.rowHeight }
        }
        Command { move: "adjourn"; text: qsTr("Adjourn"); width: ruling.width; height: ruling.rowHeight }
    }
}
