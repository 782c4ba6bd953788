pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// One round, on parchment. The tabs above it are widgets.
Rectangle {
    id: reader

    required property RowModel story
    required property RowModel whispers
    required property RoundFacts facts
    property int tab: 0
    property PassageRow closeUp // whose cards are shown large

    readonly property Flickable page: [storyList, whisperList, finalePage, hallPage][tab]
    readonly property real column: Math.min(width - 48, Theme.px(860))

    function rewind(): void {
        closeUp = null;
        storyList.positionViewAtBeginning();
        whisperList.positionViewAtBeginning();
        finalePage.contentY = hallPage.contentY = 0;
    }

    function reveal(row: int): void {
        const list = page as ListView;
        list.forceLayout();
        list.positionViewAtIndex(row, ListView.Center);
    }

    function scroll(by: real): void {
        const list = page as ListView;
        if (list && Math.abs(by) === Infinity)
            by < 0 ? list.positionViewAtBeginning() : list.positionViewAtEnd();
        else
            page.contentY = page.originY + Math.max(0, Math.min(page.contentHeight - page.height, page.contentY - page.originY + by));
    }

    function inspectInSight(): void {
        const list = page as ListView;
        for (let y = 0; list && y < list.height && !closeUp; y += 20) {
            const passage = list.itemAt(list.width / 2, list.contentY + y) as Passage;
            closeUp = passage?.item.cards.length ? passage.item : null;
        }
    }

    color: Colour.parchment
    focus: true
    activeFocusOnTab: true
    onTabChanged: closeUp = null
    Keys.onPressed: event => {
        const steps = { [Qt.Key_Up]: -60, [Qt.Key_Down]: 60, [Qt.Key_PageUp]: 60 - height, [Qt.Key_PageDown]: height - 60, [Qt.Key_Space]: height - 60, [Qt.Key_Home]: -Infinity, [Qt.Key_End]: Infinity };
        const enter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = enter || event.key in steps || event.key === Qt.Key_Escape;
        if (closeUp)
            closeUp = null;
        else if (enter)
            inspectInSight();
        else if (event.key in steps)
            scroll(steps[event.key]);
    }

    component Passages: ListView {
        anchors.horizontalCenter: parent.horizontalCenter
        width: reader.column
        height: parent.height
        spacing: 4
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
        footer: Item {
            height: 20
        }
        delegate: Passage {
            width: reader.column
            onInspected: reader.closeUp = item
        }
    }

    component Sheet: Flickable {
        anchors.horizontalCenter: parent.horizontalCenter
        width: reader.column
        height: parent.height
        boundsBehavior: Flickable.StopAtBounds
    }

    Passages {
        id: storyList
        objectName: "story"
        visible: reader.tab === 0
        model: reader.story
        header: Column {
            visible: !!reader.facts.byline
            width: reader.column
            topPadding: 18
            bottomPadding: 10
            spacing: 8

            Rectangle {
                width: parent.width
                height: Math.max(100, mission.height + 28)
                radius: 14
                color: Colour.abyss
                border.color: Colour.blood
                border.width: 2

                Picture {
                    x: 16
                    y: parent.height - height - 2
                    width: 108
                    height: 90
                    source: Theme.art("lord")
                }
                Words {
                    id: mission
                    objectName: "mission"
                    x: 142
                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width - x - 18
                    text: reader.facts.mission
                    font.family: Theme.serif
                    font.italic: true
                    font.pixelSize: Theme.px(22)
                    wrapMode: Text.Wrap
                    Accessible.role: Accessible.Heading
                    Accessible.name: text
                }
            }
            Caption {
                quiet: true
                text: reader.facts.byline
                font.pixelSize: Theme.px(14)
            }
        }
    }

    Passages {
        id: whisperList
        objectName: "whispers"
        visible: reader.tab === 1
        model: reader.whispers
        header: Item {
            height: 14
        }

        Caption {
            y: 40
            visible: !whisperList.count
            quiet: true
            text: qsTr("Nobody said a word, and you rolled no dice.")
        }
    }

    Sheet {
        id: finalePage
        visible: reader.tab === 2
        contentHeight: finale.height + 12

        Finale {
            id: finale
            width: reader.column
            facts: reader.facts
            onInspected: passage => reader.closeUp = passage
        }
    }

    Sheet {
        id: hallPage
        visible: reader.tab === 3
        contentHeight: shame.height + 20

        Column {
            id: shame
            width: reader.column
            spacing: 14

            Caption {
                text: qsTr("The evening's hall of shame")
            }
            Hall {
                width: parent.width
                columns: reader.facts.columns
                culprits: reader.facts.hall
            }
        }
    }

    Scroller {
        anchors.right: parent.right
        height: parent.height
        view: reader.page
    }

    Rectangle {
        anchors.fill: parent
        visible: reader.activeFocus
        color: "transparent"
        border.color: Colour.focus_on_paper
        border.width: 2
    }

    Rectangle {
        objectName: "closeUp"
        anchors.fill: parent
        visible: !!reader.closeUp
        color: Qt.alpha(Colour.abyss, 0.85)

        Row {
            anchors.centerIn: parent
            spacing: 16

            Repeater {
                id: enlarged
                model: reader.closeUp?.cards ?? []

                Card {
                    required property LabelledFace modelData
                    face: modelData.face
                    width: Math.min(420, (reader.height - 48) / 1.42, (reader.width - 32) / Math.max(1, enlarged.count) - 16)
                }
            }
        }
        MouseArea {
            anchors.fill: parent
            onClicked: reader.closeUp = null
            onWheel: wheel => wheel.accepted = true
        }
    }
}
