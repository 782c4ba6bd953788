pragma ComponentBehavior: Bound
import QtQuick
import ".."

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

    ListView {
        id: list
        anchors.fill: parent
        anchors.leftMargin: 12
        anchors.rightMargin: 18
        bottomMargin: 12
        spacing: 6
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
                topPadding: 14
                text: round.item.evening
                color: Colour.gold
                font.family: Theme.serif
                font.bold: true
                font.pixelSize: Theme.px(17)
                elide: Text.ElideRight
            }
            Words {
                visible: !!round.item.evening
                width: parent.width
                bottomPadding: 8
                text: round.item.table
                color: Colour.lilac
                font.pixelSize: Theme.px(13)
                elide: Text.ElideRight
            }
            Rectangle {
                objectName: "round"
                width: parent.width
                height: lines.height + 20
                radius: 11
                color: round.current ? Colour.plum : mouse.containsMouse ? Qt.lighter(Colour.dusk, 1.3) : Colour.dusk
                border.width: 2
                border.color: !round.current ? Colour.edge : pane.activeFocus ? Colour.focus : Colour.gold
                Accessible.role: Accessible.ListItem
                Accessible.name: round.item.mission + ". " + round.item.facts
                Accessible.selected: round.current
                Accessible.focused: round.current && pane.activeFocus
                Accessible.onPressAction: pane.chosen(round.index)

                Picture {
                    x: 10
                    anchors.verticalCenter: parent.verticalCenter
                    width: 32
                    height: 32
                    source: round.item.seal
                }
                Column {
                    id: lines
                    x: 52
                    y: 10
                    width: parent.width - x - 10
                    spacing: 3

                    Paragraph {
                        text: round.item.mission
                        color: Colour.paper
                        font.family: Theme.serif
                        maximumLineCount: 3
                        elide: Text.ElideRight
                    }
                    Paragraph {
                        text: round.item.facts
                        color: round.current ? Colour.parchment : Colour.lilac
                        font.pixelSize: Theme.px(12)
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
