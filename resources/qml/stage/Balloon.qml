pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import ".."

// One page of a post, with a tail toward whoever says it.
Item {
    id: balloon

    required property Speaking speaking
    required property real u
    required property point mouth // in this item's own terms
    readonly property color paper: speaking.kind === "interrupt" ? Colour.interrupt_paper : speaking.kind === "blame" ? Colour.blame_paper : speaking.kind === "plead" ? Colour.plea_paper : Colour.parchment

    Accessible.role: Accessible.StaticText
    Accessible.name: speaking.heading

    Rectangle {
        id: body
        anchors.fill: parent
        radius: 26 * balloon.u
        color: balloon.paper
        border.color: Colour.ink
        border.width: Math.round(5 * balloon.u)
    }

    Shape {
        id: tail

        readonly property real edge: balloon.mouth.y < 0 ? body.border.width + 1 : balloon.height - body.border.width - 1
        readonly property real root: Math.max(70 * balloon.u, Math.min(balloon.width - 170 * balloon.u, balloon.mouth.x))
        readonly property real lean: Math.max(-70 * balloon.u, Math.min(130 * balloon.u, balloon.mouth.x - root))

        ShapePath {
            fillColor: balloon.paper
            strokeColor: Colour.ink
            strokeWidth: body.border.width
            joinStyle: ShapePath.RoundJoin
            capStyle: ShapePath.FlatCap
            startX: tail.root - 30 * balloon.u
            startY: tail.edge
            PathLine { x: tail.root + tail.lean; y: tail.edge + (balloon.mouth.y < 0 ? -26 : 36) * balloon.u }
            PathLine { x: tail.root + 30 * balloon.u; y: tail.edge }
        }
    }

    Picture {
        id: teller
        x: Math.round(20 * balloon.u)
        y: heading.y + heading.height - height
        width: Math.round(76 * balloon.u)
        height: width
        source: balloon.speaking.portrait ? Theme.art(balloon.speaking.portrait) : ""
    }

    Words {
        id: heading
        x: teller.x + teller.width + 8 * balloon.u
        y: balloon.speaking.html ? 12 * balloon.u : (balloon.height - height) / 2
        width: (dots.visible ? dots.x : balloon.width - prose.x) - x
        text: balloon.speaking.heading
        color: Theme.toneOf(balloon.speaking.kind)
        font.bold: true
        font.pixelSize: (balloon.speaking.html ? 34 : 46) * balloon.u
        elide: Text.ElideRight
    }

    Words {
        id: dots
        objectName: "page"
        x: balloon.width - width - prose.x
        y: heading.y + 4 * balloon.u
        visible: balloon.speaking.pages > 1
        text: `${balloon.speaking.page + 1} / ${balloon.speaking.pages}`
        color: Colour.pencil
        font.bold: true
        font.pixelSize: 28 * balloon.u
    }

    FittedProse {
        id: prose
        objectName: "speech"
        x: Math.round(30 * balloon.u)
        y: heading.y + heading.height
        width: balloon.width - 2 * x
        height: balloon.height - y - 20 * balloon.u
        html: balloon.speaking.html
        largest: (balloon.speaking.kind === "writing" || balloon.speaking.pages > 1 ? 44 : 62) * balloon.u
    }

    Claps {
        objectName: "claps"
        x: balloon.width - width * 0.85
        y: balloon.height - height * 0.5
        height: Math.round(72 * balloon.u)
        count: balloon.speaking.applause
    }
}
