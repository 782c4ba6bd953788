pragma Translator: "tabletop"
import QtQuick
import ".."

// A goblin's seals, either side of the hand.
Item {
    id: tools

    required property Board board
    required property Plan plan
    readonly property Scene now: board.now

    Seal {
        objectName: "token"
        x: Math.round((tools.plan.wing - width) / 2)
        y: tools.plan.sealTop(width)
        width: tools.plan.seal(available && !tools.now.speaks)
        visible: !tools.now.action_cards // which lie in its place
        captionWidth: tools.plan.wing * 0.8
        art: "token"
        tone: Colour.teal
        available: tools.now.open.includes("interrupt")
        text: tools.now.token || available ? qsTr("Wait a Minute!") : qsTr("token spent")
        Accessible.name: qsTr("Wait a Minute!")
        onPressed: tools.board.table.gestures?.interrupt()
    }

    Piece {
        id: blame

        readonly property bool ready: tools.now.open.includes("blame")

        objectName: "blame"
        board: tools.board
        kind: "blame"
        visible: tools.now.speaks && tools.now.phase !== "plea" && !tools.now.must_concede
        width: tools.plan.seal(ready)
        height: width
        homeX: tools.plan.mainSealX(width)
        homeY: tools.plan.sealTop(width)
        Accessible.name: qsTr("Blame")

        Wax {
            width: blame.width
            captionWidth: tools.plan.wing / 2
            art: "blame"
            tone: Colour.danger
            text: tools.now.free_blame ? qsTr("Blame for free!") : qsTr("Blame!")
            available: blame.ready
            lit: blame.looked || blame.held
            focused: blame.activeFocus
            mirrored: blame.dragging && blame.pointer.x < tools.width / 2
        }
    }

    Seal {
        objectName: "concede"
        x: tools.plan.mainSealX(width)
        y: tools.plan.sealTop(width)
        width: tools.plan.seal(true)
        visible: tools.now.must_concede
        art: "flag"
        tone: Colour.ember
        text: qsTr("Concede")
        onPressed: tools.board.table.command("concede")
    }

    Seal {
        objectName: "plead"
        x: tools.plan.mainSealX(width)
        y: tools.plan.sealTop(width)
        width: tools.plan.seal(true)
        visible: tools.now.pleads
        art: "heart"
        tone: Colour.gold
        text: qsTr("Plead")
        onPressed: tools.board.table.plead()
    }
}
