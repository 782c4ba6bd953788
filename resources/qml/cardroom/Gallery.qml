pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."
import "keys.js" as Typing

// Every card, in a grid.
Backdrop {
    id: gallery

    required property Browser browser
    property real wanted: Theme.px(200 * Theme.zoom) // a tile's width, before it is stretched to fill the row
    property bool settled: false
    readonly property int fewest: Math.max(1, Math.ceil(grid.width / Math.max(126 * Theme.zoom, Math.min(520 * Theme.zoom, grid.height / 1.42))))
    readonly property int most: Math.max(1, Math.floor(grid.width / 126 / Theme.zoom))
    readonly property int columns: Math.min(most, Math.max(fewest, Math.round(grid.width / wanted)))
    signal opened
    signal typed(text: string)
    signal unmarked
    signal filled

    function zoom(step: int): void {
        wanted = grid.width / Math.min(most, Math.max(fewest, columns - step));
    }

    function toggleFavourite(): void {
        browser.toggleFavourite();
        if (!browser.favourite)
            unmarked();
    }

    function follow(): void {
        grid.forceLayout();
        grid.currentIndex = browser.count ? browser.current : -1;
        grid.positionViewAtIndex(grid.currentIndex, GridView.Contain);
    }

    function checkFilled(): void {
        if (!settled && grid.count && !grid.contentItem.children.some(child => (child as Tile)?.loading)) {
            settled = true;
            filled();
        }
    }

    gloom: 0.5
    onColumnsChanged: Qt.callLater(follow)

    Connections {
        target: gallery.browser
        function onMoved(): void {
            gallery.follow();
            Qt.callLater(gallery.checkFilled);
        }
    }

    GridView {
        id: grid
        objectName: "grid"

        readonly property int page: gallery.columns * Math.max(1, Math.floor(height / cellHeight))

        x: 12
        y: 8
        width: gallery.width - 32
        height: ledge.y - 2 * y
        displayMarginBeginning: y
        displayMarginEnd: y
        cellWidth: Math.max(32 * Theme.zoom, Math.floor(width / gallery.columns))
        cellHeight: Math.round((cellWidth - 16 * Theme.zoom) * 1.42 + 16 * Theme.zoom)
        cacheBuffer: gallery.settled ? cellHeight : 0 // the first page waits for no picture that is out of sight
        model: gallery.browser
        focus: true
        activeFocusOnTab: true
        keyNavigationEnabled: false
        highlightFollowsCurrentItem: false
        boundsBehavior: Flickable.StopAtBounds

        Accessible.role: Accessible.List
        Accessible.name: qsTr("All cards")

        delegate: Tile {
            width: grid.cellWidth
            height: grid.cellHeight
            keyed: grid.activeFocus
            onLoadingChanged: Qt.callLater(gallery.checkFilled)
            onOpened: {
                gallery.browser.go(index);
                gallery.opened();
            }
            onHearted: {
                gallery.browser.go(index);
                gallery.toggleFavourite();
            }
        }

        Keys.onPressed: event => {
            const step = {
                [Qt.Key_Left]: -1,
                [Qt.Key_Right]: 1,
                [Qt.Key_Up]: currentIndex < gallery.columns ? 0 : -gallery.columns,
                [Qt.Key_Down]: gallery.columns,
                [Qt.Key_PageUp]: -page,
                [Qt.Key_PageDown]: page,
                [Qt.Key_Home]: -count,
                [Qt.Key_End]: count
            }[event.key];
            if (step !== undefined)
                gallery.browser.go(currentIndex + step);
            else if (Typing.isEnter(event))
                gallery.opened();
            else if (event.key === Qt.Key_Space)
                gallery.toggleFavourite();
            else if (Typing.writes(event))
                gallery.typed(event.text);
            else
                return;
            event.accepted = true;
        }
    }

    MouseArea {
        property real turned: 0 // a touchpad sends a notch in many small pieces

        anchors.fill: grid
        acceptedButtons: Qt.NoButton
        cursorShape: undefined
        onWheel: wheel => {
            if (wheel.modifiers & Qt.ControlModifier) {
                turned += wheel.angleDelta.y;
                if (Math.abs(turned) >= 120) {
                    gallery.zoom(Math.sign(turned));
                    turned = 0;
                }
            } else if (wheel.pixelDelta.y === 0 && wheel.phase === Qt.NoScrollPhase) {
                // Half a row to a notch. Qt's own step suits lines of text.
                const y = grid.contentY - grid.originY - Math.round(wheel.angleDelta.y / 240 * grid.cellHeight);
                grid.contentY = grid.originY + Math.max(0, Math.min(y, grid.contentHeight - grid.height));
            } else {
                wheel.accepted = false;
            }
        }
    }

    Scroller {
        anchors { top: grid.top; bottom: grid.bottom; right: parent.right }
        view: grid
    }

    Column {
        anchors.centerIn: grid
        spacing: 16
        visible: !!gallery.browser.whyEmpty

        Picture {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 200
            height: 200
            source: visible ? Theme.art("goblins/00-2") : ""
        }

        Words {
            objectName: "empty"
            width: Math.min(grid.width, Theme.px(520 * Theme.zoom))
            text: gallery.browser.whyEmpty
            font { family: Theme.serif; italic: true; pixelSize: Theme.px(22 * Theme.zoom) }
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
            Accessible.role: Accessible.StaticText
            Accessible.name: text
        }
    }

    Rectangle {
        id: ledge
        anchors { left: parent.left; right: parent.right; bottom: parent.bottom }
        height: Math.round(zoomer.height) + 10
        color: Colour.abyss

        MouseArea { anchors.fill: parent } // the cards run on underneath

        Words {
            anchors { left: parent.left; right: zoomer.left; margins: 20; verticalCenter: parent.verticalCenter }
            text: qsTr("Cards: %1").arg(gallery.browser.count) + "   ·   " + qsTr("Enter opens a card, Space makes it a favourite. Type to search.")
            color: Colour.lilac
            font.pixelSize: Theme.px(15 * Theme.zoom)
            elide: Text.ElideRight
        }

        Row {
            id: zoomer
            anchors { right: parent.right; margins: 10; verticalCenter: parent.verticalCenter }
            spacing: 6

            PushButton {
                objectName: "smaller"
                text: "− " + qsTr("Smaller")
                look: "quiet"
                unit: 0.9 * Theme.zoom
                available: gallery.columns < gallery.most
                activeFocusOnTab: false
                onPressed: gallery.zoom(-1)
            }

            PushButton {
                objectName: "larger"
                text: "+ " + qsTr("Larger")
                look: "quiet"
                unit: 0.9 * Theme.zoom
                available: gallery.columns > gallery.fewest
                activeFocusOnTab: false
                onPressed: gallery.zoom(1)
            }
        }
    }
}
