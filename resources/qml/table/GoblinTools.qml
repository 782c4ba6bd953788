pragma Translator: "tabletop"
import QtQuick
import ".."

// A goblin's token and Blame, either side of the hand.
Item {
    id: tools

    required property Board board
    required property Plan plan
    readonly property Scene now: board.now

    Rectangle {
        id: token

        readonly property bool ready: tools.now.open.includes("interrupt")

        objectName: "token"
        x: 10 * tools.plan.u + (tools.plan.seatWidth - width) / 2
        y: tools.plan.floor - height - 8 * tools.plan.u
        width: 124 * tools.plan.u
        height: 112 * tools.plan.u
        radius: 12 * tools.plan.u
        color: ready ? Colour.gold : Colour.idle
        border.color: activeFocus ? Colour.focus : Colour.ink
        border.width: (activeFocus ? 5 : 3) * tools.plan.u
        activeFocusOnTab: true
        Accessible.role: Accessible.Button
        Accessible.name: qsTr("Wait a Minute!")
        Accessible.onPressAction: tools.board.table.gestures?.interrupt()
        Keys.onSpacePressed: tools.board.table.gestures?.interrupt()
        Keys.onReturnPressed: tools.board.table.gestures?.interrupt()
        Keys.onEnterPressed: tools.board.table.gestures?.interrupt()

        Picture {
            x: 12 * tools.plan.u
            y: 7 * tools.plan.u
            width: token.width - 2 * x
            height: width * 0.8
            source: Theme.art("wait")
            opacity: token.ready ? 1 : tools.now.token ? 0.55 : 0.15
        }

        FittedWords {
            x: 6 * tools.plan.u
            y: 87 * tools.plan.u
            width: token.width - 2 * x
            height: 21 * tools.plan.u
            text: tools.now.token || token.ready ? qsTr("Wait a Minute!") : qsTr("token spent")
            color: token.ready ? Colour.ink : Colour.lilac
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: 15 * tools.plan.u
        }

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            onClicked: tools.board.table.gestures?.interrupt()
        }
    }

    Piece {
        id: blame

        readonly property bool ready: tools.now.open.includes("blame")

        objectName: "blame"
        board: tools.board
        kind: "blame"
        width: 108 * tools.plan.u
        height: width
        homeX: tools.plan.width - 10 * tools.plan.u - (tools.plan.seatWidth + width) / 2
        homeY: tools.plan.floor - height - 7 * tools.plan.u
        Accessible.name: qsTr("Blame")

        Rectangle {
            // Resized and not scaled, which would fray its rim.
            anchors.centerIn: parent
            width: 2 * Math.round(blame.width / 2 * (blame.dragging ? 0.75 : blame.ready && (blame.looked || blame.held) ? 1.08 : 1))
            height: width
            radius: width / 2
            color: blame.ready ? Colour.danger : Colour.idle
            border.color: blame.activeFocus ? Colour.focus : blame.held ? Colour.gold : Colour.ink
            border.width: (blame.activeFocus || blame.held ? 5 : 3) * tools.plan.u

            Picture {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height * 0.04
                width: parent.width * 0.6
                height: width
                source: Theme.art("blame")
                mirror: blame.dragging && blame.pointer.x < tools.width / 2
                opacity: blame.ready ? 1 : 0.45
            }

            FittedWords {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height * 0.55
                width: parent.width * 0.74
                height: parent.height * 0.3
                text: qsTr("Blame!")
                color: blame.ready ? Colour.paper : Colour.lilac
                font.bold: true
                font.pixelSize: 16 * tools.plan.u
                lineHeight: 0.9
                wrapMode: Text.WordWrap
            }
        }
    }

    PushButton {
        objectName: "plead"
        anchors.horizontalCenter: parent.horizontalCenter
        y: tools.plan.speechTop - height - 6 * tools.plan.u
        visible: tools.now.pleads
        unit: 1.4 * tools.plan.u
        look: "primary"
        text: qsTr("Plead")
        onPressed: tools.board.table.plead()
    }
}
