import QtQuick
import ".."

// The throne room, its long table and the light on whoever has the floor.
Item {
    id: room

    required property Plan plan
    property rect lit // the speaker's seat
    property bool inviting // the hint in hand may land on the table

    readonly property real u: plan.u
    readonly property color cloth: inviting ? Colour.felt_lit : Colour.lord_ink
    readonly property color shade: inviting ? Colour.pine : Colour.wine
    readonly property real far: plan.throneHeight - plan.missionHeight / 2
    readonly property real near: plan.floor - 62 * u
    readonly property real farReach: plan.middleWidth / 2 + 30 * u
    readonly property real nearReach: width / 2 - 46 * u

    // A line down the table, from -1 at its left edge to 1 at its right.
    function farEnd(across: real): string {
        return (width / 2 + across * farReach) + " " + far;
    }

    function nearEnd(across: real, drop: real): string {
        return (width / 2 + across * nearReach) + " " + (near + drop * u);
    }

    function strip(from: real, to: real): string {
        return `M ${farEnd(from)} L ${farEnd(to)} L ${nearEnd(to, 0)} L ${nearEnd(from, 0)} Z`;
    }

    function apron(half: real, drop: real): string {
        return `M ${nearEnd(-half, 0)} L ${nearEnd(half, 0)} L ${nearEnd(half, drop)} L ${nearEnd(-half, drop)} Z`;
    }

    function lines(places: var): string {
        return places.map(across => `M ${farEnd(across)} L ${nearEnd(across, 0)}`).join(" ");
    }

    Picture {
        x: Math.round((room.width - width) / 2)
        width: Math.ceil(Math.max(room.width, room.height * 16 / 9))
        height: Math.ceil(width * 9 / 16)
        source: Theme.art("throne-room")
    }

    Drawing {
        y: Math.floor(room.far - 4 * room.u)
        width: room.width
        height: Math.ceil(room.plan.floor - y)
        parts: [
            { path: room.apron(1.02, 44), fill: Qt.alpha(Colour.abyss, 0.5) },
            { path: room.apron(1, 22), fill: Colour.walnut, line: Colour.ink, width: 4 * room.u },
            { path: room.strip(-1, 1), fade: [room.far, Colour.walnut, room.near * 0.7, Colour.wood], line: Colour.ink, width: 4 * room.u },
            { path: room.lines([-0.87, -0.74, -0.62, 0.62, 0.74, 0.87]), line: Qt.alpha(Colour.peat, 0.45), width: 2 * room.u },
            { path: room.apron(0.52, 40), fill: room.shade, line: Colour.ink, width: 3 * room.u },
            { path: room.strip(-0.52, 0.52), fade: [room.far, room.shade, room.near * 0.8, room.cloth], line: Colour.ink, width: 3 * room.u },
            { path: room.lines([-0.485, 0.485]), line: Colour.gold, width: 2 * room.u }
        ]
    }

    Drawing {
        readonly property real middle: room.lit.x + room.lit.width / 2
        readonly property real foot: room.lit.y + room.lit.height * 0.86
        readonly property int reach: room.lit.width * 0.8

        objectName: "spotlight"
        x: middle - reach
        width: 2 * reach
        height: Math.ceil(foot + reach * 0.3)
        visible: reach > 0
        parts: [{
            path: `M ${middle - reach * 0.3} 0 H ${middle + reach * 0.3} L ${middle + reach} ${foot} A ${reach} ${reach * 0.28} 0 0 1 ${x} ${foot} Z`,
            fade: [0, Qt.alpha(Colour.spotlight, 0.12), foot, Qt.alpha(Colour.spotlight, 0.55)]
        }]
    }
}
