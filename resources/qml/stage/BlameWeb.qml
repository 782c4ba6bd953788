pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes
import ".."

// Who blamed whom: the goblins in a ring, and an arrow that thickens with each blame.
Item {
    id: web

    required property list<WebGoblin> goblins
    required property list<WebArrow> blames
    required property real u
    readonly property real face: Math.min(76 * u, height / 3.4, width / 3.6, (width + height) * 0.8 / Math.max(6, goblins.length)) // leaves room for an arrow between neighbours
    readonly property real tall: (height - caption.height) / 2 - face * 0.7
    readonly property real wide: Math.min(width / 2 - face * 0.8, 1.7 * tall)

    function place(index: int): vector2d {
        const angle = 2 * Math.PI * index / goblins.length + (goblins.length > 2 ? -Math.PI / 2 : 0);
        return Qt.vector2d(width / 2 + wide * Math.cos(angle), (height + caption.height - face * 0.3) / 2 + tall * Math.sin(angle));
    }

    function spoken(blame: WebArrow): string {
        return `${(goblins[blame.start] as WebGoblin)?.name} → ${(goblins[blame.end] as WebGoblin)?.name}: ${blame.count}`;
    }

    Accessible.role: Accessible.Chart
    Accessible.name: caption.text
    Accessible.description: blames.map(blame => spoken(blame)).join("; ")

    Words {
        id: caption
        width: parent.width
        text: qsTr("Who blamed whom")
        color: Colour.lilac
        font.bold: true
        font.pixelSize: 17 * web.u
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
        horizontalAlignment: Text.AlignHCenter
    }

    Repeater {
        model: web.blames

        Shape {
            id: arrow

            required property WebArrow modelData
            readonly property vector2d along: web.place(modelData.end).minus(web.place(modelData.start)).normalized()
            // Each keeps to its right, so that a blame and its return do not overlap.
            readonly property vector2d aside: Qt.vector2d(-along.y, along.x).times(web.face * 0.13)
            readonly property vector2d tail: web.place(modelData.start).plus(along.times(web.face * 0.5)).plus(aside)
            readonly property vector2d tip: web.place(modelData.end).minus(along.times(web.face * 0.55)).plus(aside)
            readonly property vector2d neck: tip.minus(along.times(web.face * 0.24))

            ShapePath {
                strokeColor: Colour.ember
                strokeWidth: Math.min(1 + arrow.modelData.count, 6) * web.face / 48
                fillColor: Colour.ember
                joinStyle: ShapePath.RoundJoin
                startX: arrow.tail.x
                startY: arrow.tail.y
                PathLine { x: arrow.neck.x; y: arrow.neck.y }
                PathLine { x: arrow.neck.x + arrow.aside.x * 0.7; y: arrow.neck.y + arrow.aside.y * 0.7 }
                PathLine { x: arrow.tip.x; y: arrow.tip.y }
                PathLine { x: arrow.neck.x - arrow.aside.x * 0.7; y: arrow.neck.y - arrow.aside.y * 0.7 }
                PathLine { x: arrow.neck.x; y: arrow.neck.y }
            }
        }
    }

    Repeater {
        model: web.goblins

        Picture {
            id: portrait

            required property WebGoblin modelData
            required property int index

            x: web.place(index).x - width / 2
            y: web.place(index).y - height / 2
            width: web.face
            height: width
            source: Theme.art(modelData.portrait)

            Words {
                anchors.horizontalCenter: parent.horizontalCenter
                y: parent.height * 0.88
                width: web.face * 1.8
                text: portrait.modelData.name
                style: Text.Outline
                styleColor: Colour.abyss
                font.pixelSize: Math.max(12 * web.u, web.face * 0.26)
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
