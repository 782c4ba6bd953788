import QtQuick
import ".."

// One goblin's place: the figure, a word on what they are doing, and the target for whatever is dropped on them.
Item {
    id: seat

    required property SeatRow item
    required property real elbowRoom
    property string clock
    property bool late // the countdown is nearly out
    property alias countsActions: figure.countsActions
    property bool aimedAt
    property bool dimmed
    signal tapped

    readonly property real u: width / 100
    readonly property point face: Qt.point(x + width / 2, y + 50 * u)

    // Level 0 is a nudge; a glare shakes them.
    function flinch(level: int): void {
        if (Theme.calm)
            return;
        shudder.reach = (2 + 3 * level) * u;
        shudder.restart();
    }

    objectName: "seat-" + item.key
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: item.spoken
    Accessible.onPressAction: tapped()
    Keys.onSpacePressed: tapped()
    Keys.onReturnPressed: tapped()
    Keys.onEnterPressed: tapped()

    SequentialAnimation {
        id: shudder
        property real reach

        PauseAnimation { duration: 300 }
        SequentialAnimation {
            loops: 3
            NumberAnimation { target: figure; property: "shift"; to: shudder.reach; duration: 40 }
            NumberAnimation { target: figure; property: "shift"; to: -shudder.reach; duration: 80 }
            NumberAnimation { target: figure; property: "shift"; to: 0; duration: 40 }
        }
    }

    Figure {
        id: figure
        property real shift

        x: shift - overhang
        y: seat.aimedAt && seat.item.target ? -Math.round(6 * seat.u) : 0
        item: seat.item
        seatWidth: seat.width
        elbowRoom: seat.elbowRoom
        focused: seat.activeFocus
        opacity: seat.dimmed ? 0.5 : 1
    }

    Ribbon {
        objectName: "status"
        anchors.horizontalCenter: parent.horizontalCenter
        y: figure.height - Math.round(4 * seat.u)
        u: 0.85 * seat.u
        limit: seat.width * 1.08 + 2 * seat.elbowRoom
        text: seat.item.target || [seat.late ? "" : seat.item.status, seat.item.tag, seat.clock].filter(part => part).join(" · ")
        color: seat.item.target ? seat.aimedAt ? Colour.paper : Colour.pardon_paper : figure.doomed || seat.late ? Colour.rose : seat.item.owes || seat.item.lost ? Colour.peach : seat.item.speaks ? Colour.parchment : seat.item.you ? Colour.gold : Colour.lilac
    }

    MouseArea {
        anchors.fill: parent
        cursorShape: seat.item.target ? Qt.PointingHandCursor : Qt.ArrowCursor
        onClicked: seat.tapped()
    }
}
