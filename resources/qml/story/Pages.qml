pragma Translator: "tabletop"
import QtQuick
import ".."

// The story pane's three lists. Each keeps its own place while another is shown.
Rectangle {
    id: pages

    required property var story
    required property var discussion
    required property var dice
    property int page: 0

    color: Theme.parchment

    Scroll {
        objectName: "story"
        visible: pages.page === 0
        posts: pages.story
        empty: qsTr("The excuses will be written down here.")
    }

    Scroll {
        objectName: "discussion"
        visible: pages.page === 1
        posts: pages.discussion
        empty: qsTr("Talk out of character here.")
    }

    Scroll {
        objectName: "dice"
        visible: pages.page === 2
        posts: pages.dice
        empty: qsTr("Your own rolls appear here. Nobody else sees them.")
    }
}
