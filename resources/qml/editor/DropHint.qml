import QtQuick
import ".."

// Lights up where a dragged file will land.
Rectangle {
    property alias text: words.text

    visible: text !== ""
    radius: 14
    color: Qt.alpha(Colour.night, 0.78)
    border.color: Colour.gold
    border.width: 4

    Words {
        id: words
        anchors.fill: parent
        anchors.margins: 16
        color: Colour.gold
        font.family: Theme.serif
        font.bold: true
        font.pixelSize: Theme.px(22)
        wrapMode: Text.WordWrap
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
    }
}
