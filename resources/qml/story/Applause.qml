import QtQuick
import ".."

Rectangle {
    id: applause

    property int claps
    property bool given
    property bool noticed
    property bool dark
    signal clapped

    objectName: "applaud"
    width: row.width + 8
    height: Theme.grown(24)
    radius: height / 2
    color: given ? Colour.gold : mouse.containsMouse ? Qt.alpha(Colour.gold, 0.33) : "transparent"
    opacity: claps || noticed ? 1 : 0.4
    Accessible.role: Accessible.Button
    Accessible.name: qsTranslate("tabletop", "Applaud") + (claps ? " " + claps : "")
    Accessible.onPressAction: clapped()

    Row {
        id: row
        anchors.centerIn: parent
        spacing: 2

        Picture {
            width: Theme.grown(20)
            height: width
            source: Theme.art("clap")
        }

        Words {
            anchors.verticalCenter: parent.verticalCenter
            visible: applause.claps > 0
            text: applause.claps
            color: applause.dark && !applause.given ? Colour.parchment : Colour.ink
            font.bold: true
            font.pixelSize: Theme.grown(13)
        }
    }

    ClickArea {
        id: mouse
        onClicked: applause.clapped()
    }
}
