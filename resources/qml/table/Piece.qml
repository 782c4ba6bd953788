import QtQuick
import ".."

// Anything that is dragged onto a target. A click or Enter picks it up instead, and a second one puts it there.
Item {
    id: piece

    required property Board board
    required property string kind
    property int key: 0
    property real homeX
    property real homeY
    property bool waits: false
    property real reach: 0 // how far above itself it is drawn, and can be grabbed

    readonly property Gestures gestures: board.table.gestures
    readonly property bool held: board.now.held === (kind === "hint" ? kind + key : kind)
    readonly property bool looked: mouse.containsMouse && !board.now.held
    property bool dragging: false
    property point grip
    property point pointer

    function press(byKeyboard: bool): void {
        if (waits)
            gestures.play_hint(key);
        else if (gestures.choose(kind, key) && byKeyboard)
            board.aim();
    }

    function letGo(): void {
        dragging = false;
        board.hovered = "";
    }

    x: dragging ? pointer.x - width / 2 : homeX
    y: dragging ? pointer.y - height / 2 : homeY
    activeFocusOnTab: true
    onHeldChanged: if (!held && dragging) letGo()
    Accessible.role: Accessible.Button
    Accessible.onPressAction: press(true)
    Keys.onSpacePressed: press(true)
    Keys.onReturnPressed: press(true)
    Keys.onEnterPressed: press(true)

    Behavior on x {
        enabled: !piece.dragging
        NumberAnimation { duration: Theme.glide; easing.type: Easing.OutCubic }
    }

    Behavior on y {
        enabled: !piece.dragging
        NumberAnimation { duration: Theme.glide; easing.type: Easing.OutCubic }
    }

    MouseArea {
        id: mouse

        property bool moved

        anchors.fill: parent
        anchors.topMargin: -piece.reach
        hoverEnabled: true
        cursorShape: piece.dragging ? Qt.ClosedHandCursor : Qt.OpenHandCursor
        onPressed: event => {
            moved = false;
            piece.grip = mapToItem(piece.board, event.x, event.y);
        }
        onPositionChanged: event => {
            if (!pressed)
                return;
            const at = mapToItem(piece.board, event.x, event.y);
            piece.pointer = at;
            const distance = Math.hypot(at.x - piece.grip.x, at.y - piece.grip.y);
            if (!moved && distance > Application.styleHints.startDragDistance) {
                moved = true;
                piece.gestures.pick_up(piece.kind, piece.key);
                piece.dragging = true;
            }
            // An enlarged hint reaches over the felt, where a click that slips must not count as a drop.
            if (piece.dragging && (distance > 36 || piece.waits))
                piece.board.draggedOver(at);
            else if (piece.dragging)
                piece.board.hovered = "";
        }
        onReleased: {
            if (!piece.dragging)
                return;
            const target = piece.board.hovered;
            piece.letGo();
            piece.gestures.drop(target);
        }
        onCanceled: {
            piece.letGo();
            piece.gestures.put_down();
        }
        onClicked: if (!moved) piece.press(false)
        onDoubleClicked: if (piece.kind === "hint" && piece.held) piece.gestures.play_hint(piece.key)
    }
}
