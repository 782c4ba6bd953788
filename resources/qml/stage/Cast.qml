pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The goblins in a row along the bottom of its box, or in two where one would make them small.
Item {
    id: cast

    required property QtObject seats
    required property real u
    property bool twoRows
    property bool countsCards
    property bool dimmed // all but whoever pleads
    readonly property int count: actors.count
    readonly property int across: Math.max(1, twoRows && count > 6 ? Math.ceil(count / 2) : count)
    readonly property real step: Math.min(width / across, 270 * u)

    function actorOf(player: string): Actor {
        for (let index = 0; index < count; ++index) {
            const actor = actors.itemAt(index) as Actor;
            if (actor && actor.item.key === player)
                return actor;
        }
        return null;
    }

    Repeater {
        id: actors
        model: cast.seats

        Actor {
            id: actor

            required property int index
            readonly property int row: Math.floor(index / cast.across)
            readonly property int beside: Math.min(cast.across, cast.count - row * cast.across)

            x: Math.round((cast.width - beside * cast.step) / 2 + (index % cast.across) * cast.step)
            y: Math.round(cast.height - height * (cast.across < cast.count && !row ? 2 : 1))
            width: Math.round(cast.step)
            u: cast.u
            countsCards: cast.countsCards
            dimmed: cast.dimmed && !item.pleads

            Behavior on x {
                NumberAnimation { duration: Theme.glide; easing.type: Easing.OutCubic }
            }

            Spotlight {
                z: -1
                x: (actor.width - width) / 2
                y: actor.faceSize - height
                width: Math.max(actor.plateWidth, actor.faceSize * 1.3)
                height: cast.y + actor.y + actor.faceSize
                visible: actor.lit
                strength: 0.55
            }
        }
    }
}
