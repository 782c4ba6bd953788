import QtQuick
import ".."

// The curtains open on the loser's end. A click skips it.
Rectangle {
    id: execution

    required property End end
    property real parted: 0
    signal finished

    objectName: "execution"
    color: Colour.abyss
    clip: true

    SequentialAnimation {
        running: true
        PauseAnimation { duration: 1100 } // the layers are being drawn
        NumberAnimation { target: execution; property: "parted"; to: 1; duration: 600; easing.type: Easing.InOutQuad }
        NumberAnimation { target: scene; property: "progress"; to: 1; duration: 2600 }
        NumberAnimation { target: caption; property: "scale"; to: 1; duration: 320; easing.type: Easing.OutBack }
        PauseAnimation { duration: 2400 }
        NumberAnimation { target: execution; property: "opacity"; to: 0; duration: 300 }
        onFinished: execution.finished()
    }

    EndScene {
        id: scene
        anchors.centerIn: parent
        width: Math.round(Math.min(parent.width, parent.height * 800 / 450))
        end: execution.end
        progress: 0
    }

    Streamer {
        id: caption
        anchors.horizontalCenter: parent.horizontalCenter
        y: Math.min(scene.y + scene.height - height / 2, execution.height - height * 1.35)
        height: Math.round(44 * scene.unit)
        widest: scene.width * 0.94
        scale: 0
        text: execution.end.caption
    }

    Curtain {
        x: -width * execution.parted
    }

    Curtain {
        x: width * (1 + execution.parted)
    }

    Lettering {
        anchors.centerIn: parent
        width: parent.width * 0.9
        height: 200 * scene.unit
        visible: opacity > 0
        opacity: 1 - 3 * execution.parted
        text: execution.end.title
        size: 72 * scene.unit
        lines: 2
    }

    // The second half of the double click that gave the verdict must not skip it.
    MouseArea {
        anchors.fill: parent
        onClicked: if (execution.parted === 1) execution.finished()
    }
}
