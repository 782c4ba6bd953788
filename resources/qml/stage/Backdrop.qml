import QtQuick
import ".."

// The throne room, cropped to fill any screen.
Picture {
    width: Math.ceil(Math.max(parent.width, parent.height * 16 / 9))
    height: Math.ceil(width * 9 / 16)
    x: Math.round((parent.width - width) / 2)
    source: Theme.art("throne-room")
}
