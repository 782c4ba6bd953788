import QtQuick
import ".."

// The latest words, or those being typed.
Rectangle {
    id: speech

    required property Utterance words
    required property real u

    radius: 12 * u
    color: words.kind === "interrupt" ? Colour.interrupt_paper : Colour.parchment
    border.color: words.kind === "writing" ? Colour.gold : Colour.ink
    border.width: 3 * u

    Words {
        id: heading
        x: 12 * speech.u
        y: speech.words.html ? 5 * speech.u : (speech.height - height) / 2
        width: speech.width - 2 * x
        text: speech.words.heading
        color: Theme.toneOf(speech.words.kind)
        font.bold: true
        font.pixelSize: Theme.px((speech.words.html ? 13 : 18) * speech.u)
        wrapMode: Text.Wrap
        maximumLineCount: speech.words.html ? 1 : 2
        elide: Text.ElideRight
        horizontalAlignment: speech.words.html ? Text.AlignLeft : Text.AlignHCenter
    }

    Item {
        id: window
        x: heading.x
        y: heading.y + heading.height
        width: heading.width
        height: speech.height - y - 5 * speech.u
        clip: true

        Prose {
            objectName: "speech"
            // What is being typed keeps its end in sight.
            y: speech.words.kind === "writing" ? Math.min(0, window.height - height) : 0
            width: window.width
            html: speech.words.html
            // About as large as lets it all fit.
            font.pixelSize: Math.max(11 * speech.u, Math.min(Theme.px(17 * speech.u), Math.sqrt(Math.abs(window.width * window.height) / Math.max(1, html.length))))
        }
    }
}
