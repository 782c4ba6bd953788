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
    required property EveningFacts evening
    property int tab: 0
    property PassageRow closeUp // whose cards are shown large
    property int chosen: -1 // the post that ← and → have come to
    signal pictureWanted(row: int)

    readonly property Flickable page: [storyList, whisperList, finalePage, eveningPage][tab]
    readonly property real column: Math.min(width - 48, Theme.px(980 * Theme.zoom))

    function rewind(): void {
        closeUp = null;
        chosen = -1;
        (storyList.headerItem as Column).forceLayout();
        storyList.positionViewAtBeginning();
        whisperList.positionViewAtBeginning();
        finalePage.contentY = eveningPage.contentY = 0;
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

    function putBack(): bool {
        const any = !!closeUp;
        closeUp = null;
        return any;
    }

    // The first post in sight of which `wanted` is true, or -1.
    function inSight(wanted: var): int {
        const list = page as ListView;
        for (let y = 0; list && y < list.height; y += 20) {
            const row = list.indexAt(list.width / 2, list.contentY + y);
            if (row >= 0 && wanted((list.itemAtIndex(row) as Passage).item))
                return row;
        }
        return -1;
    }

    function choose(step: int): void {
        const list = page as ListView;
        if (list) {
            chosen = chosen < 0 ? inSight(() => true) : Math.max(0, Math.min(list.count - 1, chosen + step));
            list.positionViewAtIndex(chosen, ListView.Contain);
        } else if (page === eveningPage && summary.lines.count) {
            chosen = Math.max(0, Math.min(summary.lines.count - 1, chosen + step));
            scroll(summary.lines.itemAt(chosen).y - page.contentY - 12);
        }
    }

    function inspect(): void {
        const list = page as ListView, row = chosen < 0 ? inSight(item => item.cards.length) : chosen;
        const passage = (list ? list.itemAtIndex(row) : page === eveningPage ? summary.lines.itemAt(row) : null) as Passage;
        closeUp = passage?.item.cards.length ? passage.item : null;
    }

    function pictureChosen(): void {
        const row = chosen >= 0 ? chosen : page as ListView ? inSight(item => item.quotable) : 0;
        if (row >= 0)
            pictureWanted(row);
    }

    color: Colour.parchment
    focus: true
    activeFocusOnTab: true
    onTabChanged: {
        closeUp = null;
        chosen = -1;
    }
    Keys.onPressed: event => {
        const steps = { [Qt.Key_Up]: -60, [Qt.Key_Down]: 60, [Qt.Key_PageUp]: 60 - height, [Qt.Key_PageDown]: height - 60, [Qt.Key_Space]: height - 60, [Qt.Key_Home]: -Infinity, [Qt.Key_End]: Infinity };
        const enter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        const across = event.key === Qt.Key_Right ? 1 : event.key === Qt.Key_Left ? -1 : 0;
        event.accepted = enter || event.key in steps || across !== 0;
        if (closeUp)
            closeUp = null;
        else if (enter)
            inspect();
        else if (across)
            choose(across);
        else if (event.key in steps)
            scroll(steps[event.key]);
    }

    component Passages: ListView {
        anchors.horizontalCenter: parent.horizontalCenter
        width: reader.column
        height: parent.height
        spacing: 4 * Theme.zoom
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
        footer: Item {
            height: 20 * Theme.zoom
        }
        delegate: Passage {
            required property int index
            width: reader.column
            chosen: index === reader.chosen
            onInspected: reader.closeUp = item
            onPictureWanted: reader.pictureWanted(index)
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
            topPadding: 18 * Theme.zoom
            bottomPadding: 10 * Theme.zoom
            spacing: 8 * Theme.zoom

            Column {
                width: parent.width

                Picture {
                    anchors.horizontalCenter: parent.horizontalCenter
                    width: Math.min(144 * Theme.zoom, reader.height / 4)
                    height: width / 1.2
                    source: reader.facts.crest
                }
                Ribbon {
                    objectName: "mission"
                    width: parent.width
                    text: reader.facts.mission
                    italic: true
                }
            }
            Caption {
                quiet: true
                text: reader.facts.byline
            }
        }
    }

    Passages {
        id: whisperList
        objectName: "whispers"
        visible: reader.tab === 1
        model: reader.whispers
        header: Item {
            height: 14 * Theme.zoom
        }

        Caption {
            y: 40 * Theme.zoom
            visible: !whisperList.count
            quiet: true
            text: qsTr("Nobody said a word, and you were dealt no cards.")
        }
    }

    Sheet {
        id: finalePage
        visible: reader.tab === 2
        contentHeight: finale.height + 12 * Theme.zoom

        Finale {
            id: finale
            width: reader.column
            facts: reader.facts
            room: reader.height
            onInspected: passage => reader.closeUp = passage
            onPictureWanted: reader.pictureWanted(0)
        }
    }

    Sheet {
        id: eveningPage
        visible: reader.tab === 3
        contentHeight: summary.height + 20 * Theme.zoom

        Evening {
            id: summary
            width: reader.column
            facts: reader.evening
            chosen: reader.chosen
            onInspected: passage => reader.closeUp = passage
            onPictureWanted: row => reader.pictureWanted(row)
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
        border.width: 2 * Theme.zoom
    }

    Rectangle {
        objectName: "closeUp"
        anchors.fill: parent
        visible: !!reader.closeUp
        color: Qt.alpha(Colour.abyss, 0.85)

        Row {
            anchors.centerIn: parent
            spacing: 16 * Theme.zoom

            Repeater {
                id: enlarged
                model: reader.closeUp?.cards ?? []

                Card {
                    required property LabelledFace modelData
                    face: modelData.face
                    width: Math.min(520 * Theme.zoom, (reader.height - 48) / 1.42, (reader.width - 32) / Math.max(1, enlarged.count) - 16)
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
