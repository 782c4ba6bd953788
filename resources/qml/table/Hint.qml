import QtQuick
import ".."

// A hint in your own hand, or on the table waiting for its words.
Piece {
    id: hint

    required property HintRow item
    required property Plan plan
    property int firstSlot

    readonly property real spread: item.place - (item.fan - 1) / 2
    readonly property real step: Math.min(width * 1.04, (plan.middleWidth - width - (item.fan > 3 ? 8 : 16) * plan.u) / Math.max(1, item.fan - 1))
    readonly property bool enlarged: !dragging && (looked || (activeFocus && !board.now.held))
    readonly property real zoom: 220 * plan.u / width
    readonly property real sunk: Math.max(0, homeY + height - plan.floor) // behind the prompt
    property real dealt: 1 // 0: a tumbling die; 1: a card

    objectName: "hint-" + item.face.number
    kind: "hint"
    key: item.key
    waits: item.waits
    reach: enlarged && !item.waits ? height * (zoom - 1) + sunk : 0
    width: item.waits ? plan.cardWidth : Math.min(plan.hintWidth, Math.round(1.2 * plan.middleWidth / Math.max(1, item.fan)))
    height: width * 1.42
    homeX: item.waits ? plan.slotX(firstSlot + item.place) : (plan.width - width) / 2 + spread * step
    homeY: item.waits ? plan.cardTop : plan.floor - plan.hintWidth - (held ? 26 : 4 - 3 * spread * spread) * plan.u
    z: dragging ? 30 : enlarged ? 25 : held ? 15 : 10 + item.place / 100
    Accessible.name: card.Accessible.name + (item.ribbon ? ". " + item.ribbon : "")
    Accessible.description: item.face.details
    Component.onCompleted: if (item.rolled && !Theme.calm) tumble.start()

    SequentialAnimation {
        id: tumble
        PropertyAction { target: hint; property: "dealt"; value: 0 }
        ParallelAnimation {
            NumberAnimation { target: die; property: "rotation"; from: -620 - 90 * hint.item.place; to: 0; duration: 650; easing.type: Easing.OutCubic }
            NumberAnimation { target: die; property: "lift"; from: (170 + 45 * hint.item.place) * hint.plan.u; to: 0; duration: 650; easing.type: Easing.OutBounce }
        }
        PauseAnimation { duration: 180 + 70 * hint.item.place }
        NumberAnimation { target: hint; property: "dealt"; to: 1; duration: 220; easing.type: Easing.OutBack }
    }

    Picture {
        id: die
        property real lift

        anchors.centerIn: parent
        anchors.verticalCenterOffset: -lift
        width: 84 * hint.plan.u
        height: width
        visible: hint.dealt < 0.5
        source: Theme.art("die")

        Words {
            anchors.centerIn: parent
            text: hint.item.face.number
            color: Colour.ink
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: parent.width * (text.length > 2 ? 0.19 : 0.27)
        }
    }

    Item {
        y: hint.enlarged ? -hint.sunk : 0
        width: hint.width
        height: hint.height
        visible: hint.dealt > 0
        transformOrigin: hint.dragging || hint.item.waits ? Item.Center : Item.Bottom
        scale: hint.dealt * (hint.dragging ? 0.72 : !hint.enlarged ? 1 : hint.item.waits ? 1.3 : hint.zoom)
        rotation: hint.dragging || hint.enlarged || hint.held || hint.item.waits ? 0 : hint.spread * (hint.item.fan > 3 ? 1.2 : 4)

        Behavior on scale {
            enabled: !tumble.running
            NumberAnimation { duration: Theme.quick }
        }

        Behavior on rotation {
            NumberAnimation { duration: Theme.quick }
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: -4 * hint.plan.u
            visible: hint.activeFocus || hint.held || hint.item.free || hint.item.waits
            radius: card.radius - anchors.margins
            color: hint.activeFocus ? Colour.focus : hint.item.free ? Colour.goblin : Colour.gold
            antialiasing: true
        }

        Card {
            id: card
            width: hint.width
            face: hint.item.face
            covered: hint.z < 15 && !hint.item.waits && hint.item.place < hint.item.fan - 1 ? Math.max(0, hint.width - hint.step) : 0
            sharpness: hint.item.waits ? 1.3 : hint.zoom
            Accessible.ignored: true
        }

        Ribbon {
            anchors.horizontalCenter: parent.horizontalCenter
            y: -height * 0.6
            u: 0.85 * hint.plan.u
            limit: hint.width * 1.2
            text: hint.item.ribbon
            color: hint.item.free ? Colour.goblin : Colour.lilac
        }
    }
}
