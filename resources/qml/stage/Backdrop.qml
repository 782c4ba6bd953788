import QtQuick
import ".."

// The throne room, cropped to fill any screen.
Picture {
    property real middle: parent.width / 2 // where the throne stands

    width: Math.ceil(Math.max(2 * middle, parent.height * 16 / 9))
    height: Math.ceil(width * 9 / 16)
    x: Math.round(middle - width / 2)
    y: -Math.round((height - parent.height) * 0.4)
    source: Theme.art("throne-room")
}
