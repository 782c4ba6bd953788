import QtQuick
import ".."

// What the pieces know of the table. It is apart from Table.qml because two QML types cannot name each other.
FocusScope {
    required property TableModel table
    required property Repeater seating
    required property point throneEyes
    readonly property Scene now: table.state
    property string hovered // the target under a dragged piece
    signal aim
    signal draggedOver(at: point)

    function seatOf(player: string): Seat {
        for (let index = 0; index < seating.count; ++index) {
            const seat = seating.itemAt(index) as Seat;
            if (seat && seat.item.key === player)
                return seat;
        }
        return null;
    }

    function centreOf(player: string): point {
        const seat = seatOf(player);
        return seat ? seat.face : throneEyes;
    }
}
