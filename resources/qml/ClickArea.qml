import QtQuick

// Makes its parent something to click. The parent lights up by `containsMouse`.
MouseArea {
    anchors.fill: parent
    hoverEnabled: true
    cursorShape: Qt.PointingHandCursor
}
