import QtQuick
import ".."

// The throne room, dimmed, so that the cards stand out.
Rectangle {
    id: backdrop

    property real gloom: 0.35

    color: Colour.night

    Picture {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.max(backdrop.width, backdrop.height * 16 / 9)
        height: width * 9 / 16
        source: Theme.art("throne-room")
    }
    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(Colour.night, backdrop.gloom)
    }
}
