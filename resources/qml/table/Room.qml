import QtQuick
import QtQuick.Shapes
import ".."

// The throne room, its long table and the light on whoever has the floor. It is kept as one picture, so a drag
// over it costs no more than a drag over a plain colour.
Item {
    id: room

    required property Plan plan
    property rect lit // the speaker's seat
    property bool inviting // the hint in hand may land on the table

    readonly property real u: plan.u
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

    component Part: ShapePath {
        id: part
        property string outline

        strokeColor: Colour.ink
        joinStyle: ShapePath.RoundJoin

        PathSvg { path: part.outline }
    }

    layer.enabled: true

    Rectangle {
        anchors.fill: parent
        color: Colour.dusk
    }

    Picture {
        x: Math.round((room.width - width) / 2)
        width: Math.ceil(Math.max(room.width, room.height * 16 / 9))
        height: Math.ceil(width * 9 / 16)
        source: Theme.art("throne-room")
    }

    Shape {
        anchors.fill: parent
        preferredRendererType: Shape.CurveRenderer

        Part { outline: room.apron(1.02, 44); fillColor: Qt.alpha(Colour.abyss, 0.5); strokeWidth: -1 }
        Part { outline: room.apron(1, 22); fillColor: Colour.walnut; strokeWidth: 4 * room.u }
        Part {
            outline: room.strip(-1, 1)
            strokeWidth: 4 * room.u
            fillGradient: LinearGradient {
                y1: room.far
                y2: room.near
                GradientStop { position: 0; color: Colour.walnut }
                GradientStop { position: 0.55; color: Colour.wood }
            }
        }
        Part { outline: room.lines([-0.87, -0.74, -0.62, 0.62, 0.74, 0.87]); fillColor: "transparent"; strokeColor: Qt.alpha(Colour.peat, 0.45); strokeWidth: 2 * room.u }
        Part { outline: room.apron(0.52, 40); fillColor: room.inviting ? Colour.pine : Colour.wine; strokeWidth: 3 * room.u }
        Part {
            outline: room.strip(-0.52, 0.52)
            strokeWidth: 3 * room.u
            fillGradient: LinearGradient {
                y1: room.far
                y2: room.near
                GradientStop { position: 0; color: room.inviting ? Colour.pine : Colour.wine }
                GradientStop { position: 0.7; color: room.inviting ? Colour.felt_lit : Colour.lord_ink }
            }
        }
        Part { outline: room.lines([-0.485, 0.485]); fillColor: "transparent"; strokeColor: Colour.gold; strokeWidth: 2 * room.u }
    }

    Shape {
        id: beam

        readonly property real middle: room.lit.x + room.lit.width / 2
        readonly property real foot: room.lit.y + room.lit.height * 0.86
        readonly property real reach: room.lit.width * 0.8

        objectName: "spotlight"
        anchors.fill: parent
        visible: room.lit.width > 0
        preferredRendererType: Shape.CurveRenderer

        ShapePath {
            strokeWidth: -1
            fillGradient: LinearGradient {
                y2: beam.foot
                GradientStop { position: 0; color: Qt.alpha(Colour.spotlight, 0.12) }
                GradientStop { position: 1; color: Qt.alpha(Colour.spotlight, 0.55) }
            }
            startX: beam.middle - beam.reach * 0.3
            PathLine { x: beam.middle + beam.reach * 0.3; y: 0 }
            PathLine { x: beam.middle + beam.reach; y: beam.foot }
            PathArc { x: beam.middle - beam.reach; y: beam.foot; radiusX: beam.reach; radiusY: beam.reach * 0.28 }
        }
    }
}
