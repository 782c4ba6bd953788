pragma ComponentBehavior: Bound
import QtQuick
import ".."

// Applause: hands and confetti fly out of one point. The more have clapped, the more of them.
Item {
    id: burst

    required property real u
    property int level: 1
    property real age: 1

    function play(at: point, applause: int): void {
        x = at.x;
        y = at.y;
        level = applause;
        flying.restart();
    }

    objectName: "burst"
    visible: age < 1
    opacity: Math.min(1, 4 * (1 - age))

    NumberAnimation { id: flying; target: burst; property: "age"; from: 0; to: 1; duration: 1300 }

    Repeater {
        model: burst.visible ? Math.min(42, 15 + 6 * burst.level) : 0

        Item {
            id: scrap

            required property int index
            readonly property real angle: -Math.PI / 2 + (index % 2 ? 1 : -1) * (0.45 + Math.random() * 1.1) // to the sides, clear of the words
            readonly property real speed: (110 + Math.random() * (240 + 20 * Math.min(burst.level, 6))) * burst.u
            readonly property real flown: speed * (1 - Math.pow(1 - burst.age, 3))

            x: flown * Math.cos(angle)
            y: flown * Math.sin(angle) + 110 * burst.u * burst.age * burst.age
            rotation: (index % 3 ? 500 : 40) * burst.age * (index % 2 ? 1 : -1)

            Image {
                anchors.centerIn: parent
                visible: scrap.index % 3 === 0
                source: visible ? Theme.art("clap") : ""
                sourceSize.width: Math.round(58 * burst.u)
                asynchronous: true
            }

            Rectangle {
                width: 15 * burst.u
                height: 8 * burst.u
                visible: scrap.index % 3 > 0
                antialiasing: true
                color: [Colour.gold, Colour.blood, Colour.goblin, Colour.focus, Colour.paper][scrap.index % 5]
            }
        }
    }
}
