import QtQuick
import ".."
import "../story"

// The story so far, beside a replay's table.
Rectangle {
    id: script

    required property StoryModel story

    color: Colour.parchment

    Scroll {
        objectName: "story"
        posts: script.story
    }
}
