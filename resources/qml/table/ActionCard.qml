import QtQuick
import ".."

// An action card in your own hand. One that can be played now stands out of the fan.
Piece {
    id: action

    required property ActionRow item
    required property Plan plan

    readonly property real spread: item.place - (item.fan - 1) / 2
    readonly property real step: Math.min(width * 1.04, (plan.wing - width - 12 * plan.u) / Math.max(1, item.fan - 1))
    readonly property bool enlarged: !dragging && (looked || (activeFocus && !board.now.held))
    readonly property real zoom: 1.9

    objectName: "action-" + item.look.kind
    kind: item.key
    reach: enlarged ? height * (zoom - 1) : 0
    width: Math.round(82 * plan.u)
    height: width * 1.42
    homeX: Math.round((plan.wing - width) / 2 + spread * step)
    homeY: Math.round(plan.floor - height + (item.ready ? -3 : 12) * plan.u)
    z: dragging ? 30 : enlarged ? 25 : held ? 15 : 10 + item.place / 100
    Accessible.name: item.spoken

    Item {
        // An enlarged one stays inside the window.
        x: action.enlarged ? Math.max(0, action.width * (action.zoom - 1) / 2 + 4 * action.plan.u - action.homeX) : 0
        y: action.enlarged ? Math.min(0, action.plan.floor - action.homeY - action.height) : 0
        width: action.width
        height: action.height
        transformOrigin: Item.Bottom
        scale: action.dragging ? 0.6 : action.enlarged ? action.zoom : 1
        rotation: action.dragging || action.enlarged ? 0 : action.spread * 5 / Math.max(3, action.item.fan)

        Behavior on scale {
            NumberAnimation { duration: Theme.quick }
        }

        Rectangle {
            anchors.fill: parent
            anchors.margins: -3 * action.plan.u
            visible: action.activeFocus || action.held || action.item.ready
            radius: card.radius - anchors.margins
            color: action.activeFocus ? Colour.focus : action.held ? Colour.paper : Colour.gold
            antialiasing: true
        }

        ActionFace {
            id: card
            width: action.width
            look: action.item.look
            covered: action.z < 15 && action.item.place < action.item.fan - 1 ? Math.max(0, action.width - action.step) : 0
            sharpness: action.zoom
            Accessible.ignored: true
        }
    }
}
