import QtQuick
import ".."

// The latest words, or those being typed, with a tail towards whoever said them. Long ones grow upwards, then shrink.
Item {
    id: bubble

    required property Utterance words
    required property Plan plan
    required property Seat teller // none for the Dark Lord

    readonly property real u: plan.u
    readonly property real rim: Math.max(2, Math.round(3 * u))
    readonly property bool lordly: !teller
    readonly property color paper: lordly ? Colour.gloaming : words.kind === "interrupt" ? Colour.interrupt_paper : words.kind === "blame" ? Colour.blame_paper : Colour.paper
    readonly property color outline: lordly ? Colour.gold : Colour.ink
    readonly property real tallest: Math.max(plan.speechHeight, 72 * u) + (plan.now.waiting ? 8 : 38) * u // a waiting hint lies over it
    readonly property bool onLeft: !!teller && teller.x < x
    readonly property point tip: teller ? Qt.point(teller.x + teller.width * (onLeft ? 1.12 : -0.12) - x, teller.y + teller.width * 0.95 - y) : Qt.point(width * 0.16, -20 * u)
    readonly property string tail: {
        const root = Qt.point(!teller ? width * 0.1 : onLeft ? 24 * u : width - 24 * u, Math.max(21 * u, Math.min(height - 21 * u, tip.y)));
        const along = Math.atan2(tip.y - root.y, tip.x - root.x);
        const [dx, dy] = [15 * u * Math.sin(along), 15 * u * Math.cos(along)];
        return `M ${root.x - dx} ${root.y + dy} L ${tip.x} ${tip.y} L ${root.x + dx} ${root.y - dy} Z`;
    }

    objectName: "bubble"
    x: Math.round((plan.width - width) / 2)
    y: Math.round(plan.speechTop + plan.speechHeight / 2 + Math.min(height, plan.speechHeight) / 2 - height)
    width: plan.middleWidth - Math.round(14 * u)
    height: Math.round(words.html ? Math.min(tallest, window.y + prose.height + 7 * u) : 40 * u)

    Drawing {
        readonly property int round: 18 * bubble.u
        readonly property string body: `M ${round} 0 H ${bubble.width - round} q ${round} 0 ${round} ${round} V ${bubble.height - round} q 0 ${round} ${-round} ${round} H ${round} q ${-round} 0 ${-round} ${-round} V ${round} q 0 ${-round} ${round} ${-round} Z`

        x: Math.floor(Math.min(0, bubble.tip.x)) - bubble.rim
        y: Math.floor(Math.min(0, bubble.tip.y)) - bubble.rim
        width: Math.ceil(Math.max(bubble.width, bubble.tip.x)) + bubble.rim - x
        height: Math.ceil(Math.max(bubble.height, bubble.tip.y)) + bubble.rim - y
        parts: [
            { path: body + bubble.tail, line: bubble.outline, width: 2 * bubble.rim },
            { path: body, fill: bubble.paper },
            { path: bubble.tail, fill: bubble.paper }
        ]
    }

    FittedWords {
        id: heading
        x: 16 * bubble.u
        y: bubble.words.html ? 2 * bubble.u : 21 * bubble.u - height / 2
        width: bubble.width - 2 * x
        text: bubble.words.heading
        color: bubble.lordly ? Colour.candle : Theme.toneOf(bubble.words.kind)
        font.family: bubble.words.html ? Theme.sans : Theme.serif
        font.bold: true
        font.pixelSize: bubble.plan.type(bubble.words.html ? 14 : 21)
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 11
        elide: Text.ElideRight
    }

    Item {
        id: window

        readonly property real room: width * (bubble.tallest - y - 7 * bubble.u)

        x: heading.x
        y: heading.y + heading.height - 2 * bubble.u
        width: heading.width
        height: bubble.height - y - 5 * bubble.u
        clip: true

        Prose {
            id: prose
            objectName: "speech"
            // What is being typed keeps its end in sight.
            y: bubble.words.kind === "writing" ? Math.min(0, window.height - height) : 0
            width: window.width
            html: bubble.words.html
            color: bubble.lordly ? Colour.parchment : Colour.ink
            horizontalAlignment: Text.AlignHCenter
            lineHeight: 0.88
            // About as large as lets it all fit.
            font.pixelSize: Math.max(11, Math.min(bubble.plan.type(html.length > 90 ? 17 : 20), Math.sqrt(Math.abs(window.room) / Math.max(1, html.length) / 0.8)))
        }
    }

    Rectangle {
        objectName: "claps"
        x: bubble.width - width - 12 * bubble.u
        y: -height / 2
        width: claps.width + 14 * bubble.u
        height: 28 * bubble.u
        visible: bubble.words.claps > 0
        radius: height / 2
        color: Colour.gold
        border.color: Colour.ink
        border.width: 2 * bubble.u

        Row {
            id: claps
            anchors.centerIn: parent

            Picture {
                width: 22 * bubble.u
                height: width
                source: Theme.art("clap")
            }

            Words {
                anchors.verticalCenter: parent.verticalCenter
                text: bubble.words.claps
                color: Colour.ink
                font.bold: true
                font.pixelSize: 19 * bubble.u
            }
        }
    }
}
