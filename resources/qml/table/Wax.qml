import QtQuick
import ".."

// How a seal looks: a blob of wax with an emblem, and its caption across the foot. Set its width.
Item {
    id: wax

    property string art
    property string text
    property color tone: Colour.plum
    property bool available: true
    property bool lit
    property bool focused
    property bool mirrored
    property real captionWidth: width * 1.2

    readonly property real radius: width * 0.44
    readonly property int lift: (caption.lineCount - 1) * caption.font.pixelSize * 0.7 // clear of a second line
    readonly property real middle: width * 0.48 - lift
    readonly property color shade: !available ? Colour.idle : lit ? Qt.lighter(tone, 1.2) : tone
    readonly property string rim: {
        const at = (step, reach) => (width / 2 + reach * Math.sin(step * Math.PI / 13)) + " " + (middle - reach * Math.cos(step * Math.PI / 13));
        const lobes = Array.from({ length: 13 }, (_, lobe) => `Q ${at(2 * lobe + 1, radius * 1.14)} ${at(2 * lobe + 2, radius * 0.93)}`);
        return `M ${at(0, radius * 0.93)} ${lobes.join(" ")} Z`;
    }

    height: width

    Drawing {
        readonly property real inner: wax.radius * 0.76

        y: -wax.lift
        width: wax.width
        height: width
        parts: [
            { path: wax.rim, fill: wax.shade, line: wax.focused ? Colour.focus : Colour.ink, width: width * (wax.focused ? 0.05 : 0.032) },
            { path: `M ${width / 2 - inner} ${wax.middle} a ${inner} ${inner} 0 0 0 ${2 * inner} 0 a ${inner} ${inner} 0 0 0 ${-2 * inner} 0`, fill: Qt.darker(wax.shade, 1.15), line: Qt.darker(wax.shade, 1.45), width: width * 0.022 }
        ]
    }

    Picture {
        x: Math.round((wax.width - width) / 2)
        y: Math.round(wax.middle - height * 0.54)
        width: Math.round(wax.width * 0.54)
        height: width
        source: Theme.art(wax.art)
        mirror: wax.mirrored
        opacity: wax.available ? 1 : 0.4
    }

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        width: Math.round(caption.contentWidth + wax.width * 0.12)
        height: Math.round(caption.font.pixelSize * (0.45 + 0.92 * caption.lineCount))
        radius: wax.width * 0.07
        color: Colour.ink

        Words {
            id: caption
            x: (parent.width - width) / 2
            width: wax.captionWidth - wax.width * 0.08
            text: wax.text
            color: wax.available ? Colour.parchment : Colour.faded
            font.family: Theme.serif
            font.bold: true
            font.pixelSize: Math.max(11, Math.min(wax.width * 0.175, wax.captionWidth * 0.15))
            lineHeight: 0.68
            wrapMode: Text.WordWrap
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
