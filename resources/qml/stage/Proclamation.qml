import QtQuick
import ".."

// News for the whole room, in huge letters on a band across it.
Rectangle {
    id: proclamation

    required property real u
    property alias text: words.text

    function play(): void {
        proclaiming.restart();
    }

    objectName: "proclamation"
    visible: opacity > 0
    opacity: 0
    color: Colour.crimson
    border.color: Colour.ink
    border.width: 5 * u
    radius: 14 * u

    Picture {
        id: eye
        anchors.horizontalCenter: parent.horizontalCenter
        y: -height * 0.55
        width: Math.round(210 * proclamation.u)
        height: width / 1.5
        source: Theme.art("eye-2")
    }

    Lettering {
        id: words
        anchors.fill: parent
        anchors.margins: 14 * proclamation.u
        anchors.topMargin: eye.y + eye.height * 0.8
        size: 56 * proclamation.u
        lines: 2
    }

    SequentialAnimation {
        id: proclaiming
        PauseAnimation { duration: 700 } // the blame that did it lands first
        NumberAnimation { target: proclamation; property: "opacity"; to: 1; duration: 120 }
        PauseAnimation { duration: 2400 }
        NumberAnimation { target: proclamation; property: "opacity"; to: 0; duration: 300 }
    }
}
