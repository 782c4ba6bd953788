import QtQuick
import ".."

// Where everything in the room belongs. It only works out places: the things glide there themselves.
// Goblins sit in the two wings. Down the middle come the throne, the cards told, the bubble and the hand.
// Pictures sit on whole pixels, or they blur.
QtObject {
    required property real width
    required property real height
    required property Scene now
    required property int goblins
    required property int slots // cards on the table, with the place for one more

    readonly property real u: Math.max(0.3, Math.min(width / 920, height / 640))
    readonly property bool plays: now.role === "goblin" || now.role === "lord"
    readonly property real promptHeight: Math.round(Math.max(32, 38 * u, Theme.px(34 * u)))
    readonly property real floor: height - promptHeight

    readonly property real wing: Math.round(Math.min(width * 0.245, 290 * u))
    readonly property real left: Math.round(wing + 8 * u)
    readonly property real middleWidth: width - 2 * left
    readonly property real cornerTop: floor - 130 * u // the seals lie below this, under each wing

    readonly property real throneHeight: Math.round(Math.min(floor * (plays ? 0.29 : 0.33), 240 * u))
    readonly property real missionHeight: Math.round(46 * u)
    readonly property real hintWidth: Math.round((now.spoken ? 150 : 128) * u)
    // A hint shows its title and picture, and the rest of it when it is looked at.
    readonly property real handHeight: now.role === "goblin" ? hintWidth + 6 * u : now.role === "lord" ? 126 * u : 14 * u
    readonly property real speechHeight: (now.spoken ? 44 : plays ? 72 : 104) * u * Math.min(Theme.textScale, 1.2)
    readonly property real speechTop: floor - handHeight - speechHeight - 10 * u
    readonly property real stageTop: Math.round(throneHeight + 8 * u)
    readonly property real stageHeight: speechTop - stageTop - 6 * u
    readonly property int pileWidth: Math.min(42 * u, (stageHeight - 38 * u) / 3)
    readonly property real stageWidth: middleWidth - (now.piles.length ? 2 * (pileWidth + 8 * u) : 0)
    readonly property rect middle: Qt.rect(left, stageTop, middleWidth, speechTop + speechHeight - stageTop)
    readonly property real cardWidth: Math.floor(Math.min(stageHeight / 1.42, stageWidth / Math.min(Math.max(slots, 1), 3) - 8 * u))
    readonly property real cardTop: Math.round(stageTop + (stageHeight - cardWidth * 1.42) / 2)

    // More than three to a wing sit in a zigzag.
    readonly property int rows: Math.max(1, Math.ceil(goblins / 2))
    readonly property bool zigzag: rows > 3
    readonly property real seatsHeight: cornerTop - 8 * u
    readonly property real seatShape: 1.5
    readonly property real figureWidth: 2 * Math.floor(Math.min(zigzag ? (wing - 12 * u) / 2 : wing * 0.68, seatsHeight / seatShape / (zigzag ? (rows + 1) / 2 : rows) - 2, (rows > 1 ? 140 : 160) * u) / 2)
    readonly property real figureHeight: Math.round(figureWidth * seatShape)
    readonly property real elbowRoom: zigzag ? Math.max(0, (wing - 2 * figureWidth) / 4 - 2 * u) : 0 // which a long name may use

    // Clockwise from the bottom left. Those at the far end sit nearer the throne, along the table's edge.
    function seatAt(index: int): point {
        const onLeft = index < rows;
        const count = onLeft ? rows : goblins - rows;
        const row = onLeft ? rows - 1 - index : index - rows;
        const step = Math.min((seatsHeight - figureHeight) / Math.max(1, count - 1), figureHeight * (zigzag ? 0.62 : 1.04));
        const top = cornerTop - figureHeight - (count - 1) * step;
        const inward = zigzag ? 1 - row % 2 : count > 1 ? 1 - row / (count - 1) : 0.5;
        const margin = zigzag ? Math.max(5 * u, (wing - 2 * figureWidth) / 4) : figureWidth * 0.13;
        const x = margin + inward * (wing - figureWidth - 2 * margin);
        return Qt.point(Math.round(onLeft ? x : width - x - figureWidth), Math.round(top * (count > 1 ? 0.8 : 0.62) + row * step));
    }

    function slotX(index: int): real {
        const step = Math.min(cardWidth + 10 * u, (stageWidth - cardWidth) / Math.max(1, slots - 1));
        return Math.round((width - cardWidth) / 2 + (index - (slots - 1) / 2) * step);
    }

    // The move that matters now is the biggest.
    function seal(matters: bool): int {
        return 2 * Math.round((matters ? 58 : 43) * u);
    }

    readonly property int sharedSeal: 2 * Math.round(53 * u) // of two that both matter

    function sealTop(size: real): int {
        return Math.round(floor - size - 4 * u);
    }

    // Between the hand and the applause.
    function mainSealX(size: real): int {
        return Math.round(width - wing * 0.74 - size / 2);
    }

    // A size for words, which stay legible in the smallest window.
    function type(size: real): int {
        return Theme.px(Math.max(12, size * u));
    }
}
