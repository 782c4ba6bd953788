import QtQuick
import ".."

// Waved beside the face of a goblin who concedes.
Picture {
    id: flag

    required property real u

    function wave(face: point): void {
        x = Math.min(face.x + 24 * u, parent.width - width);
        y = Math.max(0, face.y - height);
        waving.restart();
    }

    objectName: "white-flag"
    width: Math.round(130 * u)
    height: width
    visible: scale > 0
    scale: 0
    transformOrigin: Item.BottomLeft
    source: Theme.art("flag")

    SequentialAnimation {
        id: waving
        NumberAnimation { target: flag; property: "scale"; from: 0; to: 1; duration: 260; easing.type: Easing.OutBack }
        SequentialAnimation {
            loops: 4
            NumberAnimation { target: flag; property: "rotation"; to: -16; duration: 280; easing.type: Easing.InOutSine }
            NumberAnimation { target: flag; property: "rotation"; to: 10; duration: 280; easing.type: Easing.InOutSine }
        }
        NumberAnimation { target: flag; property: "scale"; to: 0; duration: 200 }
    }
}
