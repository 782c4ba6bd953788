pragma Translator: "tabletop"
import QtQuick
import ".."

// A favourite has a full heart on a light seal; any other card, an outline on a dark one.
Rectangle {
    id: heart

    required property bool full
    signal pressed

    height: width
    radius: width / 2
    color: full ? Colour.paper : mouse.containsMouse ? Colour.plum : Colour.dusk
    border.color: full ? Colour.ink : Colour.lilac
    border.width: 2

    Accessible.role: Accessible.CheckBox
    Accessible.name: qsTr("Favourite")
    Accessible.checked: full
    Accessible.onPressAction: pressed()
    Accessible.onToggleAction: pressed()

    Picture {
        id: picture
        anchors.fill: parent
        anchors.margins: heart.width * 0.17
        source: !heart.visible ? "" : heart.full ? Theme.art("heart") : "heart-outline.svg"
    }

    SequentialAnimation {
        id: beat
        NumberAnimation { target: picture; property: "scale"; to: 1.5; duration: Theme.quick }
        NumberAnimation { target: picture; property: "scale"; to: 1; duration: Theme.glide; easing.type: Easing.OutBack }
    }

    ClickArea {
        id: mouse
        onClicked: {
            beat.restart();
            heart.pressed();
        }
    }
}
