pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "../cardroom" as Room

// The saved rounds, evening by evening.
FocusScope {
    id: pane

    required property RowModel rounds
    property int current: -1
    signal chosen(int row)
    signal deleteRequested

    function step(rows: int): void {
        const row = Math.max(0, Math.min(list.count - 1, current + rows));
        if (row !== current)
            chosen(row);
    }

    focus: true
    activeFocusOnTab: true
    onCurrentChanged: list.positionViewAtIndex(current, ListView.Contain)
    Accessible.role: Accessible.List
    Keys.onDeletePressed: deleteRequested()
    Keys.onPressed: event => {
        const steps = { [Qt.Key_Up]: -1, [Qt.Key_Down]: 1, [Qt.Key_PageUp]: -6, [Qt.Key_PageDown]: 6, [Qt.Key_Home]: -list.count, [Qt.Key_End]: list.count };
        event.accepted = event.key in steps;
        if (event.accepted)
            step(steps[event.key]);
    }

    Room.Backdrop {
        anchors.fill: parent
        gloom: 0.5
    }

    ListView {
        id: list
        anchors.fill: parent
        anchors.leftMargin: 12 * Theme.zoom
        anchors.rightMargin: 18 * Theme.zoom
        bottomMargin: 12 * Theme.zoom
        spacing: 6 * Theme.zoom
        model: pane.rounds
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds

        delegate: Column {
            id: round

            required property RoundRow item
            required property int index
            readonly property bool current: index === pane.current

            width: list.width

            Words {
                visible: !!round.item.evening
                width: parent.width
                topPadding: 14 * Theme.zoom
                text: round.item.evening
                color: Colour.gold
                font.family: Theme.serif
                font.bold: true
                font.pixelSize: Theme.px(20 * Theme.zoom)
                elide: Text.ElideRight
            }
            Words {
                visible: !!round.item.evening
                width: parent.width
                bottomPadding: 8 * Theme.zoom
                text: round.item.table
                color: Colour.lilac
                font.pixelSize: Theme.px(15 * Theme.zoom)
                elide: Text.ElideRight
            }
            Rectangle {
                objectName: "round"
                width: parent.width
                height: lines.height + 20 * Theme.zoom
                radius: 11 * Theme.zoom
                color: round.current ? Colour.gold : mouse.containsMouse ? Colour.paper : Colour.vellum
                border.width: 3 * Theme.zoom
                border.color: round.current && pane.activeFocus ? Colour.focus : Colour.ink
                Accessible.role: Accessible.ListItem
                Accessible.name: round.item.mission + ". " + round.item.facts
                Accessible.selected: round.current
                Accessible.focused: round.current && pane.activeFocus
                Accessible.onPressAction: pane.chosen(round.index)

                Picture {
                    x: 10 * Theme.zoom
                    anchors.verticalCenter: parent.verticalCenter
                    width: 32 * Theme.zoom
                    height: 32 * Theme.zoom
                    source: round.item.seal
                }
                Column {
                    id: lines
                    x: 52 * Theme.zoom
                    y: 10 * Theme.zoom
                    width: parent.width - x - 10 * Theme.zoom
                    spacing: 3 * Theme.zoom

                    Paragraph {
                        text: round.item.mission
                        color: Colour.ink
                        font.bold: round.current
                        font.pixelSize: Theme.px(16 * Theme.zoom)
                        lineHeight: 0.9
                        font.family: Theme.serif
                        maximumLineCount: 3
                        elide: Text.ElideRight
                    }
                    Paragraph {
                        text: round.item.facts
                        color: Colour.walnut
                        font.pixelSize: Theme.px(15 * Theme.zoom)
                    }
                }
                ClickArea {
                    id: mouse
                    onClicked: {
                        pane.forceActiveFocus();
                        pane.chosen(round.index);
                    }
                }
            }
        }
    }

    Scroller {
        anchors.right: parent.right
        height: parent.height
        view: list
    }
}
