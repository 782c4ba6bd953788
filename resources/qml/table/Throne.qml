import QtQuick
import ".."

// The Dark Lord or the Council, looming over the scroll with his mission.
Item {
    id: throne

    required property Scene now
    required property Plan plan
    readonly property real u: plan.u
    readonly property point eyes: Qt.point(x + width / 2, y + lord.y + lord.height * 0.45)

    Picture {
        id: lord
        x: Math.round((throne.width - width) / 2)
        y: Math.round(-height * 0.04)
        width: Math.round(height * 1.5)
        height: Math.round(scroll.y / 0.77)
        source: Theme.art(throne.now.council ? "council" : "lord-looming")
    }

    Drawing {
        readonly property real from: scroll.y + 14 * throne.u
        readonly property real to: throne.height + 4 * throne.u

        function tail(tip: real, inward: real): string {
            const root = tip + inward * 50 * throne.u;
            return `M ${tip} ${from} H ${root} V ${to} H ${tip} L ${tip + inward * 12 * throne.u} ${(from + to) / 2} Z`;
        }

        y: Math.floor(from - 2 * throne.u)
        width: throne.width
        height: Math.ceil(to + 2 * throne.u - y)
        visible: scroll.visible
        parts: [{ path: tail(2 * throne.u, 1) + tail(width - 2 * throne.u, -1), fill: Colour.crimson, line: Colour.ink, width: 3 * throne.u }]
    }

    Rectangle {
        id: scroll

        property bool unrolled: false // a long mission unrolls under the pointer

        x: Math.round(22 * throne.u)
        y: throne.height - throne.plan.missionHeight
        height: unrolled ? 260 * throne.u : throne.plan.missionHeight
        width: throne.width - 2 * x
        visible: !!throne.now.mission && throne.now.phase !== "over" // the finale's title takes its place
        radius: 7 * throne.u
        color: Colour.parchment
        border.color: Colour.ink
        border.width: 3 * throne.u

        HoverHandler {
            onHoveredChanged: scroll.unrolled = hovered && mission.truncated
        }

        FittedWords {
            id: mission
            objectName: "mission"
            anchors.fill: parent
            anchors.margins: 3 * throne.u
            anchors.leftMargin: 10 * throne.u
            anchors.rightMargin: 10 * throne.u
            text: throne.now.mission
            color: Colour.ink
            font.family: Theme.serif
            font.italic: true
            font.weight: Font.DemiBold
            font.pixelSize: throne.plan.type(21)
            minimumPixelSize: Math.max(11, 13 * throne.u)
            lineHeight: 0.75
            wrapMode: Text.Wrap
            elide: Text.ElideRight
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
    }

    // At his shoulder, clear of his face.
    Ribbon {
        objectName: "lord"
        x: Math.round(lord.x + lord.width * 0.78)
        y: Math.round(scroll.y - height + 3 * throne.u)
        u: throne.u
        limit: throne.width - x
        text: throne.now.lord
        color: Colour.crimson
        ink: Colour.candle
    }
}
