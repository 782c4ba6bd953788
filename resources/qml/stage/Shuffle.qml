pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A bad hand is thrown in, and a new one comes back.
Item {
    id: shuffle

    required property real u
    required property point pile
    property point hand
    property real age: 1

    function play(face: point): void {
        hand = face;
        flight.restart();
    }

    objectName: "shuffle"
    visible: flight.running

    NumberAnimation { id: flight; target: shuffle; property: "age"; from: 0; to: 1; duration: 1700 }

    Repeater {
        model: 3

        Picture {
            required property int index
            readonly property real away: Math.sin(Math.PI * Math.max(0, Math.min(1, 1.24 * shuffle.age - 0.12 * index)))

            x: shuffle.hand.x + away * (shuffle.pile.x + (index - 1) * width * 0.6 - shuffle.hand.x) - width / 2
            y: shuffle.hand.y + away * (shuffle.pile.y - shuffle.hand.y) - height / 2
            width: Math.round(110 * shuffle.u)
            height: width * 1.42
            scale: Math.min(1, 2 * away)
            rotation: (index - 1) * 14 * away
            source: Theme.art("back")
        }
    }
}
