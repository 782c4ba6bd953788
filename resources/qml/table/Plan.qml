import QtQuick
import ".."

// Where everything on the table belongs. It only works out places: the things glide there themselves.
// Pictures sit on whole pixels, or they blur.
QtObject {
    required property real width
    required property real height
    required property string role
    required property int goblins
    required property int slots // cards on the table, with the place for one more

    // One unit is a pixel in the smallest window.
    readonly property real u: Math.max(0.3, Math.min(width / 920, height / 680))
    readonly property bool plays: role === "goblin" || role === "lord"
    readonly property real promptHeight: Math.max(38 * u, Theme.px(34 * u))
    readonly property real floor: height - promptHeight

    readonly property real seatWidth: Math.round(Math.min(width * 0.21, 240 * u))
    readonly property int rows: Math.max(1, Math.ceil(goblins / 2))
    readonly property real seatsTop: 8 * u
    readonly property real seatsHeight: floor - seatsTop - (plays ? 130 * u : role === "screen" ? 110 * u : 24 * u)
    readonly property real rowHeight: Math.min(seatsHeight / rows, 170 * u)
    readonly property real seatHeight: Math.round(Math.min(rowHeight - 15 * u, seatWidth * 0.5))

    readonly property real left: Math.round(seatWidth + 22 * u)
    readonly property real middleWidth: width - 2 * left
    readonly property real throneHeight: 100 * u
    readonly property real handHeight: role === "goblin" ? 198 * u : role === "lord" ? 132 * u : 22 * u
    readonly property real speechHeight: (plays ? 88 : 112) * u * Math.min(Theme.textScale, 1.2)
    readonly property real speechTop: floor - handHeight - speechHeight - 6 * u
    readonly property real stageTop: Math.round(throneHeight + 14 * u)
    readonly property real stageHeight: speechTop - stageTop - 10 * u
    readonly property real cardWidth: Math.min(stageHeight / 1.42, middleWidth / Math.min(Math.max(slots, 1), 3.2) - 8 * u)
    readonly property real cardTop: stageTop + (stageHeight - cardWidth * 1.42) / 2
    readonly property real hintWidth: 136 * u

    // Clockwise from the bottom left.
    function seatAt(index: int): point {
        const onLeft = index < rows;
        const row = onLeft ? rows - 1 - index : index - rows;
        const column = onLeft ? rows : goblins - rows;
        const top = seatsTop + (seatsHeight - column * rowHeight) / 2 + (rowHeight - seatHeight - 15 * u) / 2;
        return Qt.point(Math.round(onLeft ? 10 * u : width - seatWidth - 10 * u), Math.round(top + row * rowHeight));
    }

    function slotX(index: int): real {
        const step = Math.min(cardWidth + 10 * u, (middleWidth - cardWidth) / Math.max(1, slots - 1));
        return (width - cardWidth) / 2 + (index - (slots - 1) / 2) * step;
    }
}
