pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A deck laid out on the table. While it is editable, cards are dragged into order and empty places invite more.
Rectangle {
    id: table

    required property CardGridModel model
    required property bool editable
    property int cards: 0
    property int current: -1
    property string invitation // on the first empty place
    property string dropHint // what the files that are being dragged over it will do

    property int held: -1
    property Face heldFace
    property point hand
    readonly property int target: {
        const column = Math.max(0, Math.min(grid.columns - 1, Math.floor((hand.x - grid.x) / grid.cellWidth)));
        const row = Math.max(0, Math.floor((hand.y - grid.y + grid.contentY - grid.originY) / grid.cellHeight));
        return Math.min(cards - 1, row * grid.columns + column);
    }

    function step(by: int, carry: bool) {
        if (!editable)
            grid.scroll(Math.sign(by) * (Math.abs(by) > grid.count ? grid.contentHeight : grid.cellHeight));
        else if (carry)
            model.moved(current, current + by);
        else
            model.chosen(current + by);
    }

    onCurrentChanged: Qt.callLater(grid.reveal)

    radius: 18
    border.color: activeFocus ? Colour.focus : Colour.peat
    border.width: activeFocus ? 3 : 6
    gradient: Gradient {
        GradientStop { position: 0; color: Colour.garnet }
        GradientStop { position: 1; color: Colour.wine }
    }
    activeFocusOnTab: true
    Accessible.role: Accessible.List

    Keys.onPressed: event => {
        const by = {
            [Qt.Key_Left]: -1,
            [Qt.Key_Right]: 1,
            [Qt.Key_Up]: -grid.columns,
            [Qt.Key_Down]: grid.columns,
            [Qt.Key_PageUp]: -2 * grid.columns,
            [Qt.Key_PageDown]: 2 * grid.columns,
            [Qt.Key_Home]: -grid.count - 1,
            [Qt.Key_End]: grid.count + 1
        }[event.key];
        event.accepted = true;
        if (by)
            step(by, event.modifiers & Qt.ControlModifier);
        else if (editable && (event.key === Qt.Key_Delete || event.key === Qt.Key_Backspace))
            model.removed();
        else if (editable && (event.key === Qt.Key_Return || event.key === Qt.Key_Enter))
            model.opened();
        else
            event.accepted = false;
    }

    GridView {
        id: grid

        readonly property int columns: Math.max(1, Math.floor(width / Theme.px(142 * Theme.zoom)))
        readonly property real hidden: Math.max(0, contentHeight - height)

        function scroll(by: real) {
            contentY = originY + Math.max(0, Math.min(hidden, contentY - originY + by));
        }

        function reveal() {
            if (table.held < 0)
                positionViewAtIndex(table.current, GridView.Contain);
        }

        anchors.fill: parent
        anchors.margins: 8
        anchors.leftMargin: 14
        anchors.rightMargin: 22
        cellWidth: Math.max(30, Math.floor(width / columns))
        cellHeight: Math.round((cellWidth - 16) * 1.42) + 16
        clip: true
        keyNavigationEnabled: false
        boundsBehavior: Flickable.StopAtBounds
        // The held card's place must live on while it is scrolled out of sight, or the drag would end.
        currentIndex: table.held
        highlightFollowsCurrentItem: false
        model: table.model

        delegate: MouseArea {
            id: place

            required property int index
            required property Face item
            readonly property bool filled: !!item.number
            readonly property bool lit: index === (table.held < 0 ? table.current : table.target)
            property point pressedAt

            width: grid.cellWidth
            height: grid.cellHeight
            enabled: table.editable
            preventStealing: filled
            cursorShape: !table.editable ? Qt.ArrowCursor : filled ? Qt.OpenHandCursor : Qt.PointingHandCursor

            onPressed: mouse => {
                pressedAt = Qt.point(mouse.x, mouse.y);
                table.forceActiveFocus();
            }
            onPositionChanged: mouse => {
                table.hand = mapToItem(table, mouse.x, mouse.y);
                if (filled && table.held < 0 && Math.hypot(mouse.x - pressedAt.x, mouse.y - pressedAt.y) > 10) {
                    table.heldFace = item;
                    table.held = index;
                }
            }
            onReleased: {
                const from = table.held;
                table.held = -1;
                table.model.chosen(index);
                if (from >= 0)
                    table.model.moved(from, table.target);
                else if (!filled)
                    table.model.opened();
            }
            onCanceled: table.held = -1
            onDoubleClicked: table.model.opened()

            Rectangle {
                anchors.fill: parent
                anchors.margins: place.lit ? 2 : 8
                radius: place.lit ? 13 : 8
                color: place.lit && place.filled ? Colour.gold : Qt.alpha(Colour.shadow, 0.13)
                border.color: place.lit ? Colour.gold : Qt.alpha(Colour.peach, 0.4)
                border.width: place.lit ? 4 : 2

                Words {
                    anchors.fill: parent
                    anchors.margins: 10
                    visible: !place.filled
                    text: place.index === table.cards ? "+\n" + table.invitation : place.index + 1
                    color: place.index === table.cards ? Colour.gold : Colour.peach
                    font.family: Theme.serif
                    font.bold: true
                    font.pixelSize: Theme.px(19 * Theme.zoom)
                    wrapMode: Text.WordWrap
                    horizontalAlignment: Text.AlignHCenter
                    verticalAlignment: Text.AlignVCenter
                }
            }

            Card {
                anchors.centerIn: parent
                width: parent.width - 16
                visible: place.filled
                opacity: place.index === table.held ? 0.3 : 1
                face: place.item
            }
        }
    }

    Scroller {
        x: parent.width - 25
        y: 16
        height: parent.height - 32
        view: grid
        tint: Colour.peach
    }

    Timer {
        interval: 30
        repeat: true
        running: table.held >= 0 && (table.hand.y < 40 || table.hand.y > table.height - 40)
        onTriggered: grid.scroll(table.hand.y < 40 ? -24 : 24)
    }

    Card {
        x: table.hand.x - width / 2
        y: table.hand.y - height / 2
        width: grid.cellWidth * 0.7
        rotation: 6
        visible: table.held >= 0
        face: table.heldFace
    }

    DropHint {
        anchors.fill: parent
        text: table.dropHint
    }
}
