pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Who blamed whom, as laid out by tabletop/chronicle/diagram.py. Set its width.
Picture {
    id: ring

    required property BlameRing drawn
    readonly property real unit: width / drawn.side

    height: width
    source: drawn.arrows
    Accessible.role: Accessible.Chart
    Accessible.name: drawn.summary

    Repeater {
        model: ring.drawn.spots

        Item {
            id: spot

            required property RingSpot modelData

            x: modelData.x * ring.unit

            Picture {
                x: -width / 2
                y: spot.modelData.y * ring.unit - height / 2
                width: ring.drawn.face * ring.unit
                height: width
                source: spot.modelData.portrait
            }
            Words {
                x: -width / 2
                y: spot.modelData.name_top * ring.unit
                width: ring.drawn.name_width * ring.unit
                height: ring.drawn.name_height * ring.unit
                text: spot.modelData.name
                color: spot.modelData.colour
                font.bold: true
                font.pixelSize: Math.max(1, ring.drawn.name_size * ring.unit)
                wrapMode: Text.Wrap
                elide: Text.ElideRight
                horizontalAlignment: Text.AlignHCenter
                verticalAlignment: spot.modelData.name_above ? Text.AlignBottom : Text.AlignTop
            }
        }
    }
}
