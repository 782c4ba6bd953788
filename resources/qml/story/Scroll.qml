pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// A list of posts that follows the newest, unless the reader has scrolled up.
Item {
    id: scroll

    required property StoryModel posts
    property string empty
    property Component header
    property bool following: true
    property bool missed: false
    property bool unrolled: false // until then it has no room, and so makes no posts that nobody will see

    function follow(): void {
        if (following && visible) {
            list.positionViewAtEnd();
            if (!unrolled) {
                unrolled = true;
                list.positionViewAtEnd();
            }
            list.forceLayout(); // or the post that is partly in sight at the top may stay undrawn
        }
    }

    function moved(): void {
        following = list.contentY - list.originY >= list.contentHeight - list.height - 4;
        missed = missed && !following;
    }

    function slide(by: real): void {
        const last = list.originY + Math.max(0, list.contentHeight - list.height);
        list.contentY = Math.max(list.originY, Math.min(last, list.contentY + by));
        moved();
    }

    function toEnd(): void {
        following = true;
        missed = false;
        follow();
    }

    anchors.fill: parent
    onVisibleChanged: settled.restart()
    Component.onCompleted: settled.restart()

    // Not Qt.callLater, whose call can outlive the pane.
    Timer {
        id: settled
        interval: 0
        onTriggered: scroll.follow()
    }

    ListView {
        id: list

        function read(by: int): void {
            const from = currentIndex < 0 ? count : currentIndex;
            currentIndex = Math.max(0, Math.min(count - 1, from + by));
            positionViewAtIndex(currentIndex, ListView.Contain);
            scroll.moved();
        }

        objectName: "list"
        width: parent.width - 17
        height: scroll.unrolled ? parent.height : 1
        model: scroll.posts
        currentIndex: -1
        interactive: false
        keyNavigationEnabled: false
        highlightFollowsCurrentItem: false
        activeFocusOnTab: true
        cacheBuffer: 0
        displayMarginBeginning: 120
        onCountChanged: {
            scroll.missed = !scroll.following;
            settled.restart();
        }
        onContentHeightChanged: settled.restart()
        onHeightChanged: settled.restart()
        onActiveFocusChanged: activeFocus ? read(0) : currentIndex = -1
        Accessible.role: Accessible.List
        Keys.onUpPressed: read(-1)
        Keys.onDownPressed: read(1)
        Keys.onReturnPressed: (currentItem as Post)?.toggleAll()
        Keys.onRightPressed: (currentItem as Post)?.openMenu()
        Keys.onMenuPressed: (currentItem as Post)?.openMenu()
        Keys.onSpacePressed: if ((currentItem as Post)?.item.applaudable) scroll.posts.applaud(currentIndex)
        Keys.onPressed: event => {
            const leaps = { [Qt.Key_PageUp]: -5, [Qt.Key_PageDown]: 5, [Qt.Key_Home]: -count, [Qt.Key_End]: count };
            if (event.key in leaps)
                read(leaps[event.key]);
        }

        header: scroll.header

        delegate: Post {
            width: list.width
            posts: scroll.posts
            current: ListView.isCurrentItem && list.activeFocus
        }

        footer: Item {
            height: 6
        }
    }

    WheelHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => scroll.slide(-(event.pixelDelta.y || event.angleDelta.y * 0.75))
    }

    Scroller {
        anchors.right: parent.right
        height: parent.height
        view: list
        onSlid: scroll.moved()
    }

    Words {
        anchors.centerIn: parent
        width: parent.width - 60
        visible: list.count === 0 && !scroll.header
        text: scroll.empty
        color: Colour.wood
        font.family: Theme.serif
        font.italic: true
        font.pixelSize: Theme.grown(16)
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }

    PushButton {
        objectName: "newer"
        anchors.horizontalCenter: parent.horizontalCenter
        y: parent.height - height - 8
        visible: scroll.missed
        unit: Theme.zoom
        text: qsTr("New posts ↓")
        onPressed: scroll.toEnd()
    }
}
