pragma Translator: "tabletop"
pragma ComponentBehavior: Bound
import QtQuick
import ".."

// The story pane's three lists. Each keeps its own place while another is shown.
Rectangle {
    id: pages

    required property StoryModel story
    required property StoryModel discussion
    required property StoryModel dice
    required property Comic example // for a newcomer
    property int page: 0
    property bool inLobby

    color: Colour.parchment

    Component {
        id: panels

        Example {
            width: pages.width - 17
            panels: pages.example.panels
        }
    }

    Scroll {
        objectName: "story"
        visible: pages.page === 0
        posts: pages.story
        header: pages.example.panels.length ? panels : null
        empty: qsTr("The excuses will be written down here.")
    }

    Scroll {
        objectName: "discussion"
        visible: pages.page === 1
        posts: pages.discussion
        header: pages.inLobby && pages.example.panels.length ? panels : null
        empty: qsTr("Talk out of character here.")
    }

    Scroll {
        objectName: "dice"
        visible: pages.page === 2
        posts: pages.dice
        empty: qsTr("The hints that you are dealt appear here. Nobody else sees them.")
    }
}
