pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The Dark Lord's Glare card, the reasons that may follow it, and his seals.
Item {
    id: tools

    required property Board board
    required property Plan plan
    readonly property Scene now: board.now
    readonly property real u: plan.u
    readonly property bool judging: now.phase === "plea"

    component Command: Seal {
        required property string move

        objectName: move
        y: tools.plan.sealTop(width)
        width: tools.plan.seal(false)
        available: tools.now.open.includes(move)
        onPressed: tools.board.table.command(move)
    }

    Piece {
        id: glare

        objectName: "glare"
        board: tools.board
        kind: "glare"
        z: 1
        visible: !tools.judging
        width: Math.round(122 * tools.u)
        height: width * 1.42
        homeX: Math.round((tools.plan.width - width) / 2)
        homeY: Math.round(tools.plan.floor - (held ? 130 : looked ? 128 : 122) * tools.u)
        Accessible.name: qsTr("Withering Glare")

        Rectangle {
            anchors.fill: parent
            anchors.margins: -3 * tools.u
            // It rides below the pointer, so that the victim's face stays in sight.
            transformOrigin: Item.Bottom
            scale: glare.dragging ? 0.5 : 1
            radius: 10 * tools.u
            color: glare.activeFocus ? Colour.focus : glare.held || glare.looked ? Colour.honey : Colour.ember

            Behavior on scale {
                NumberAnimation { duration: Theme.quick }
            }

            GlareCard {
                anchors.centerIn: parent
                width: glare.width
                level: tools.board.seatOf(tools.board.hovered) ? Math.min(3, tools.board.seatOf(tools.board.hovered).item.glares + 1) : tools.now.glare_level
                Accessible.ignored: true
            }
        }
    }

    Repeater {
        model: tools.judging || !tools.now.reasons.length ? [] : [...tools.now.reasons, ""]

        PushButton {
            required property string modelData
            required property int index

            objectName: "reason-" + index
            x: index < 3 ? glare.homeX - width - 10 * tools.u : glare.homeX + glare.width + 10 * tools.u
            y: Math.round(tools.plan.floor - (118 - 38 * (index % 3)) * tools.u)
            width: Math.round(Math.min(170 * tools.u, glare.homeX - tools.plan.left - 10 * tools.u))
            height: Math.round(35 * tools.u)
            unit: tools.u
            text: modelData || qsTr("Say why…")
            look: modelData ? "quiet" : ""
            onPressed: modelData ? tools.board.table.gestures?.give_reason(modelData) : tools.board.table.gestures?.ask_for_reason()
        }
    }

    Command {
        move: "pardon"
        x: Math.round(tools.width / 2 - width - 22 * tools.u)
        width: tools.plan.seal(true)
        visible: tools.judging
        art: "heart"
        tone: Colour.leaf
        text: qsTr("Pardon")
    }

    Command {
        move: "execute"
        x: Math.round(tools.width / 2 + 22 * tools.u)
        width: tools.plan.seal(true)
        visible: tools.judging
        art: "axe"
        tone: Colour.danger
        text: qsTr("Execute")
    }

    Command {
        move: tools.now.silence ? "resume" : "silence"
        x: Math.round(tools.plan.wing * 0.27 - width / 2)
        width: tools.plan.seal(tools.now.silence)
        captionWidth: tools.plan.wing / 2
        art: "silence"
        tone: tools.now.silence ? Colour.gold : Colour.teal
        text: tools.now.silence ? qsTr("Resume play") : qsTr("Silence!")
    }

    Command {
        move: "demand"
        x: Math.round(tools.plan.wing * 0.77 - width / 2)
        captionWidth: tools.plan.wing / 2
        art: "blame"
        tone: tools.now.held === move ? Colour.gold : Colour.ember
        text: qsTr("Demand")
    }

    Command {
        move: "take_back"
        x: tools.plan.mainSealX(width)
        visible: available
        captionWidth: tools.plan.wing / 2
        art: "eye-0"
        tone: Colour.damson
        text: qsTr("Take back")
    }
}
