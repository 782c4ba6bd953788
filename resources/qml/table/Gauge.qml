import QtQuick
import ".."

// A plaque with an emblem, a caption and a bar: the Dark Lord's patience, or the Council's frowns.
Rectangle {
    id: gauge

    required property Reading reading
    required property real u
    property string art
    property color tone

    height: Math.round(Math.max(27, 36 * u))
    visible: !!reading.caption
    radius: 8 * u
    color: Colour.ink
    border.color: tone
    border.width: Math.max(1, 1.5 * u)
    Accessible.role: Accessible.StaticText
    Accessible.name: reading.spoken

    Picture {
        id: emblem
        x: Math.round(3 * gauge.u)
        anchors.verticalCenter: parent.verticalCenter
        width: Math.round(27 * gauge.u)
        height: width
        source: Theme.art(gauge.art)
    }

    FittedWords {
        id: caption
        x: emblem.x + emblem.width + gauge.u
        y: gauge.u
        width: gauge.width - x - 6 * gauge.u
        height: gauge.height * 0.6
        text: gauge.reading.caption
        font.bold: true
        font.pixelSize: Math.max(12, 15 * gauge.u)
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 8
    }

    Rectangle {
        x: caption.x
        y: gauge.height * 0.66
        width: caption.width
        height: gauge.height * 0.18
        radius: height / 2
        color: Colour.edge

        Rectangle {
            width: parent.width * gauge.reading.share
            height: parent.height
            radius: parent.radius
            color: gauge.tone

            Behavior on width {
                NumberAnimation { duration: Theme.glide }
            }
        }
    }
}
