pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A voter's seals under a Council: the frown, and the two verdicts either side of whoever pleads.
Item {
    id: ballots

    required property Board board
    required property Plan plan
    readonly property Scene now: board.now

    component Verdict: Seal {
        required property string verdict

        objectName: "vote-" + verdict
        y: Math.round(ballots.plan.stageTop + (ballots.plan.stageHeight - height) / 2)
        width: ballots.plan.seal(ballots.now.vote === verdict || !ballots.now.vote)
        visible: ballots.now.open.includes("vote_" + verdict)
        Accessible.checkable: true
        Accessible.checked: ballots.now.vote === verdict
        onPressed: ballots.board.table.gestures?.vote(verdict)

        Ribbon {
            anchors.horizontalCenter: parent.horizontalCenter
            y: parent.height + 2 * u
            u: ballots.plan.u
            text: ballots.now.vote === (parent as Verdict).verdict ? qsTr("your vote") : ""
        }
    }

    Seal {
        objectName: "frown"
        x: ballots.plan.mainSealX(width)
        y: ballots.plan.sealTop(width)
        width: ballots.plan.sharedSeal
        captionWidth: ballots.plan.wing * 0.54
        visible: ballots.now.open.includes("frown") || ballots.now.open.includes("unfrown")
        art: "frown"
        tone: ballots.now.frowning ? Colour.gold : Colour.danger
        text: ballots.now.frowning ? qsTr("Stop frowning") : qsTr("Frown")
        onPressed: ballots.board.table.gestures?.frown()
    }

    Verdict {
        verdict: "pardon"
        x: ballots.plan.left
        art: "heart"
        tone: Colour.leaf
        text: qsTr("Pardon")
    }

    Verdict {
        verdict: "execute"
        x: ballots.width - ballots.plan.left - width
        art: "axe"
        tone: Colour.danger
        text: qsTr("Execute")
    }
}
